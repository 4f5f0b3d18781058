"""Context rules as written, before tags and sets are looked up. Parses are kept on disk, as Lark is slow to start."""

import gzip
import json
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.formats.files import atomic_writer
from tagwright.rules.problems import Mistake

_MOST_CACHED = 2_000

Atom = tuple[str, str, int]
"""Kind (tag, word, suffix, prefix or set), text, and offset in the rule."""
Item = tuple[list[Atom], bool, bool]
"""Alternatives, negated, optional. A gap has no alternatives."""


class Notation(NamedTuple):
    known_too: bool
    target: list[Item]
    firm: bool
    result: list[Atom]
    left: list[Item]
    right: list[Item]
    without: list[Atom]


class NotationReader:
    """Parses rules through the cache. Gzip notices a damaged file, whose rules are then just parsed again."""

    def __init__(self) -> None:
        self._used: dict[str, Any] = {}

    def read(self, text: str) -> Notation:
        if text not in self._used:
            self._used[text] = self._stored.get(text) or parse_notation(text)
        return Notation(*self._used[text])

    def save(self) -> None:
        """Stores any new parses. A full cache starts afresh."""
        if any(text not in self._stored for text in self._used):
            kept = self._stored | self._used if len(self._stored) < _MOST_CACHED else self._used
            with suppress(OSError, RuntimeError, TagwrightError):
                _cache_path().parent.mkdir(parents=True, exist_ok=True)
                with atomic_writer(_cache_path()) as file:
                    file.write(gzip.compress(json.dumps(kept).encode(), 1, mtime=0))

    @cached_property
    def _stored(self) -> dict[str, Any]:
        try:
            return dict(json.loads(gzip.decompress(_cache_path().read_bytes())))
        except (OSError, EOFError, RuntimeError, ValueError, zlib.error):
            return {}


def parse_notation(text: str) -> Notation:
    from tagwright.rules.reading.grammar import parse

    if len(text) > limits.RULE_LENGTH:
        raise Mistake(f"this rule is over {limits.RULE_LENGTH:,} characters long", "Move its words into a set.")
    return Notation(*parse(text))


def _cache_path() -> Path:
    from platformdirs import user_cache_path

    # The name changes with the grammar, and with the code that gives a parse its form.
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("context.lark", "grammar.py"))
    return user_cache_path("tagwright") / f"context-rules-{zlib.crc32(sources):08x}.json.gz"
