"""Reading JSON Lines as tagging writes it: one sentence a line."""

import json
from collections.abc import Sequence

from tagwright.errors import Place, TagwrightError
from tagwright.formats.cells import LineError, is_blank
from tagwright.formats.tagnames import Pair, PairMaker, Sentences

_SHAPE = 'Write one sentence a line, as {"tokens": [{"text": "goat", "tag": "NOUN"}]}.'


def parse_jsonl(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Sentences:
    sentences = []
    for number, line in enumerate(lines, 1):
        try:
            if not is_blank(line):
                sentences.append([make_pair(word, tag) for word, tag in _tokens(line)])
        except LineError as error:
            raise TagwrightError(f"{Place(name, number)}: {error}") from None
    return [*sentences, []]


def _tokens(line: str) -> list[Pair]:
    try:
        sentence = json.loads(line.lstrip("\ufeff").strip())
    except (ValueError, RecursionError):
        raise LineError(f"this is not valid JSON. {_SHAPE}") from None
    try:
        tokens = [(token["text"], token["tag"]) for token in sentence["tokens"]]
        "".join(map("".join, tokens)).encode()  # Fails unless all are strings, with no halves of surrogate pairs.
    except (KeyError, TypeError, UnicodeEncodeError):
        raise LineError(f"each token needs a text and a tag, both strings. {_SHAPE}") from None
    if "\\u0000" in line and any("\0" in word + tag for word, tag in tokens):
        raise LineError("a token holds the control character NUL. Remove it.")
    return tokens
