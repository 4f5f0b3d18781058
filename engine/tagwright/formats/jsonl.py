"""Reading JSON Lines as tagging writes it: one sentence a line."""

import json
from collections.abc import Sequence
from typing import Any

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.annotations import from_rows
from tagwright.formats.cells import NumberedLines, is_blank
from tagwright.formats.tagnames import PairMaker

_SHAPE = 'Write one sentence a line, as {"tokens": [{"text": "goat", "tag": "NOUN"}]}.'


def parse_jsonl(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Document:
    with NumberedLines(lines, name) as numbered:
        rows = (_tokens(line) for line in numbered if not is_blank(line))
        sentences = [[(*make_pair(word, tag), *others) for word, tag, *others in tokens] for tokens in rows]
    return from_rows([*sentences, []], ("xpos", "lemma", "feats"), name)


def _row(token: Any) -> tuple[str, ...]:
    word, tag, feats = token["text"], token["tag"], token.get("feats")
    if isinstance(feats, dict):
        feats = "|".join(map("=".join, feats.items())) or "_"
    return word, tag, token.get("xpos") or "", token.get("lemma") or "", feats or ""


def _tokens(line: str) -> list[tuple[str, ...]]:
    try:
        sentence = json.loads(line.lstrip("\ufeff").strip())
    except (ValueError, RecursionError):
        raise TagwrightError("this is not valid JSON", _SHAPE) from None
    try:
        tokens = list(map(_row, sentence["tokens"]))
        "".join(map("".join, tokens)).encode()  # Fails unless all are strings, with no halves of surrogate pairs.
    except (KeyError, TypeError, UnicodeEncodeError):
        raise TagwrightError("each token needs a text and a tag, and all values are strings", _SHAPE) from None
    if "\\u0000" in line and any("\0" in "".join(token) for token in tokens):
        raise TagwrightError("a token holds the control character NUL", "Remove it.")
    return tokens
