"""Corpora with one sentence a line: word/TAG, word_TAG, and ILCI's word\\TAG."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby

from tagwright.document import Document
from tagwright.errors import TagwrightError, notify
from tagwright.formats.cells import NumberedLines, is_blank, is_comment
from tagwright.formats.sentence_ends import TERMINAL
from tagwright.formats.tagnames import Pair, PairMaker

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


def _pair(separator: str, make_pair: PairMaker, token: str) -> Pair | None:
    word, found, tag = token.rpartition(separator)
    if not found and not is_blank(token):
        advice = f"Write {token[:40]}{separator}TAG, or {token[:40]}{separator} to leave it untagged."
        raise TagwrightError(f"{token[:40]!r} has no tag", advice)
    return make_pair(word, tag) if found else None


def parse_inline(lines: Sequence[str], name: str, column: str, make_pair: PairMaker, separator: str) -> Document:
    """Each line is a sentence, except that all lines inside a <Sentence> element are one."""
    pair_of = cache(partial(_pair, separator, make_pair))
    sentences: list[list[Pair]] = []
    inside = marked = False
    with NumberedLines(lines, name) as numbered:
        for line in numbered:
            if is_markup(line):
                for closing in _SENTENCE_MARK.findall(line):
                    inside, marked = not closing, True
                    sentences.append([])
            elif not is_comment(line):
                if "</" in line and (element := _ONE_LINE_SENTENCE.fullmatch(line)):
                    line, marked = element[2], True
                if not inside:
                    sentences.append([])
                sentences[-1] += filter(None, map(pair_of, split_tokens(line, separator)))
    if marked:
        return Document.of([*sentences, []])
    filled = list(filter(None, sentences))
    if len(filled) > 2 and max(map(len, filled)) == 1 and any(TERMINAL.fullmatch(word) for [(word, _)] in filled):
        if name:
            notify(f"{name}: every line has one word, so lines were joined up to each blank line.")
        filled = [[pair for [pair] in run] if has_words else [] for has_words, run in groupby(sentences, bool)]
    return Document.of(filled)
