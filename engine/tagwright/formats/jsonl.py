"""Reading JSON Lines as tagging writes it: one sentence a line."""

import json
from collections.abc import Sequence

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.cells import NumberedLines, is_blank
from tagwright.formats.tagnames import Pair, PairMaker

_SHAPE = 'Write one sentence a line, as {"tokens": [{"text": "goat", "tag": "NOUN"}]}.'


def parse_jsonl(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Document:
    with NumberedLines(lines, name) as numbered:
        sentences = [[make_pair(*token) for token in _tokens(line)] for line in numbered if not is_blank(line)]
    return Document.of([*sentences, []])


def _tokens(line: str) -> list[Pair]:
    try:
        sentence = json.loads(line.lstrip("\ufeff").strip())
    except (ValueError, RecursionError):
        raise TagwrightError("this is not valid JSON", _SHAPE) from None
    try:
        tokens = [(token["text"], token["tag"]) for token in sentence["tokens"]]
        "".join(map("".join, tokens)).encode()  # Fails unless all are strings, with no halves of surrogate pairs.
    except (KeyError, TypeError, UnicodeEncodeError):
        raise TagwrightError("each token needs a text and a tag, both strings", _SHAPE) from None
    if "\\u0000" in line and any("\0" in word + tag for word, tag in tokens):
        raise TagwrightError("a token holds the control character NUL", "Remove it.")
    return tokens
