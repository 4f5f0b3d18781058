"""Context rules as written, before tags and sets are looked up. Parses are kept on disk, as Lark is slow to start."""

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

_CACHE_CHARACTERS = 1_000_000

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
    """Parses rules through the cache. Each entry carries a checksum, so a damaged one is just parsed again."""

    def __init__(self) -> None:
        self._used: dict[str, str] = {}
        self._has_news = False

    def read(self, text: str) -> Notation:
        if len(text) > limits.RULE_LENGTH:
            raise Mistake(f"this rule is over {limits.RULE_LENGTH:,} characters long", "Move its words into a set.")
        entry = self._used.get(text) or str(self._stored.get(text))
        if entry != _sealed(text, entry[8:]):
            from tagwright.rules.reading.grammar import parse

            entry = _sealed(text, json.dumps(parse(text, self._grammar), separators=(",", ":")))
            self._has_news = True
        self._used[text] = entry
        return Notation(*json.loads(entry[8:]))

    def save(self) -> None:
        """Stores new parses, and as many of the latest older ones as there is room for."""
        if not self._has_news:
            return
        kept, room = {}, _CACHE_CHARACTERS
        for text, entry in (self._used | self._stored | self._used).items():
            room -= len(text) + len(str(entry))
            if room < 0:
                break
            kept[text] = entry
        with suppress(OSError, RuntimeError, TagwrightError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with atomic_writer(self._path) as file:
                file.write(json.dumps(kept).encode())

    @cached_property
    def _grammar(self) -> str:
        return Path(__file__).with_name("context.lark").read_text(encoding="utf-8")

    @cached_property
    def _path(self) -> Path:
        from platformdirs import user_cache_path

        # The name changes with the grammar, and with the code that gives a parse its form.
        version = zlib.crc32(self._grammar.encode() + Path(__file__).with_name("grammar.py").read_bytes())
        return user_cache_path("tagwright") / f"context-rules-{version:08x}.json"

    @cached_property
    def _stored(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._path.read_bytes()).items())
        except (OSError, RuntimeError, ValueError, AttributeError):
            return {}


def _sealed(text: str, parse: str) -> str:
    return f"{zlib.crc32((text + parse).encode(errors='replace')):08x}{parse}"
