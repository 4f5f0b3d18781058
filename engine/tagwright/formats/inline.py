"""Corpora with one sentence a line: word/TAG, word_TAG, and ILCI's word\\TAG."""

import re
from collections.abc import Sequence
from itertools import groupby

from tagwright.errors import Place, TagwrightError, notify
from tagwright.formats.cells import LineError, is_blank, is_comment
from tagwright.formats.sentence_ends import TERMINAL
from tagwright.formats.tagnames import Pair, PairMaker, Sentences

# An element's name is a plain word, so `<b>/SYM` and `</s>_X` are tokens.
_ELEMENT = r"""<[/?]?[A-Za-z]\w*(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+))*+\s*[/?]?>"""
_MARKUP_LINE = re.compile(rf"\s*(?:{_ELEMENT}\s*)+")
_ONE_LINE_SENTENCE = re.compile(r"\s*<(s|sentence)\b[^<>]*>(.*)</\1>\s*", re.IGNORECASE)
_SENTENCE_MARK = re.compile(r"<(/?)(?:s|sentence)\b", re.IGNORECASE)
# ILCI's files open each line with an id and a tab, under the header `ID`, `Value`.
_ILCI_ID = re.compile(r"^(?:ID\tValue\s*$|[^\s\\]+ *\t)", re.IGNORECASE)
_NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_SPACED_PIECE = re.compile(rf"(\S+)([{_NO_BREAK_SPACES}]+(?=\S))?")


def is_markup(line: str) -> bool:
    return "<" in line and _MARKUP_LINE.fullmatch(line) is not None


def split_tokens(line: str, separator: str) -> list[str]:
    """A line's tokens. A no-break space parts two tokens after a tag, and is inside the word before one."""
    if separator == "\\":
        line = _ILCI_ID.sub("", line)
    if line.isascii() or not any(space in line for space in _NO_BREAK_SPACES):
        return line.split()
    tokens, pending = [], []
    for piece, space in _SPACED_PIECE.findall(line):
        pending.append(piece)
        if space and separator not in piece:
            pending.append(space)
        else:
            tokens.append("".join(pending))
            pending = []
    return tokens


class _Pairs(dict[str, Pair | None]):
    """Each distinct token is cut once."""

    def __init__(self, separator: str, make_pair: PairMaker) -> None:
        self._separator, self._make_pair = separator, make_pair

    def __missing__(self, token: str) -> Pair | None:
        word, found, tag = token.rpartition(self._separator)
        if not found and not is_blank(token):
            raise LineError(
                f"{token[:40]!r} has no tag. Write {token[:40]}{self._separator}TAG, "
                f"or {token[:40]}{self._separator} to leave it untagged."
            )
        pair = self[token] = self._make_pair(word, tag) if found else None
        return pair


def parse_inline(lines: Sequence[str], name: str, column: str, make_pair: PairMaker, separator: str) -> Sentences:
    """Each line is a sentence, except that all lines inside a <Sentence> element are one."""
    pair_of = _Pairs(separator, make_pair).__getitem__
    sentences: Sentences = []
    inside = marked = False
    for number, line in enumerate(lines, 1):
        if is_markup(line):
            for closing in _SENTENCE_MARK.findall(line):
                inside, marked = not closing, True
                sentences.append([])
        elif not is_comment(line):
            if "</" in line and (element := _ONE_LINE_SENTENCE.fullmatch(line)):
                line, marked = element[2], True
            try:
                pairs = list(filter(None, map(pair_of, split_tokens(line, separator))))
            except LineError as error:
                raise TagwrightError(f"{Place(name, number)}: {error}") from None
            if inside:
                sentences[-1] += pairs
            else:
                sentences.append(pairs)
    if marked:
        return [*sentences, []]
    filled = list(filter(None, sentences))
    if len(filled) > 2 and max(map(len, filled)) == 1 and any(TERMINAL.fullmatch(word) for [(word, _)] in filled):
        if name:
            notify(f"{name}: every line has one word, so lines were joined up to each blank line.")
        return [[pair for [pair] in run] if has_words else [] for has_words, run in groupby(sentences, bool)]
    return filled
