"""Words that a hyphen breaks across two lines, as in text copied from print."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate

import numpy as np
import regex

from tagwright.document import Document
from tagwright.text.characters import LINE_END

Gap = tuple[int, int]  # Where the characters that are to be left out start and end.

_SOFT = "\u00ad"
# One pattern a hyphen, since a search for a fixed first character is several times faster than for a class.
_BREAKS = {
    hyphen: re.compile(rf"{hyphen}(?<=\S.)[ \t]*+{LINE_END}[ \t]*+(?=[^\W\d_])") for hyphen in ("-", "\u2010", _SOFT)
}
_BREAK = re.compile(rf"[{''.join(_BREAKS)}][ \t]*+{LINE_END}[ \t]*+")
_LONGEST_HALF = 60
_FIRST_HALF = regex.compile(rf"(?r)[\p{{L}}\p{{M}}]{{1,{_LONGEST_HALF}}}")
_SECOND_HALF = regex.compile(rf"[\p{{L}}\p{{M}}]{{1,{_LONGEST_HALF}}}")


def line_break_gaps(text: str, is_known: Callable[[str], bool]) -> list[Gap]:
    """What to leave out so that the broken words are whole. A word that is known with its hyphen keeps it."""

    def gaps(hyphen: str) -> Iterator[Gap]:
        for found in _BREAKS[hyphen].finditer(text):
            start, end = found.span()
            first, second = _FIRST_HALF.match(text, 0, start), _SECOND_HALF.match(text, end)
            if not (first and second):
                continue
            if hyphen == _SOFT or is_known(first[0] + second[0]):
                yield start, end
            elif is_known(first[0] + hyphen + second[0]):
                yield start + 1, end

    return sorted(gap for hyphen in _BREAKS if hyphen in text for gap in gaps(hyphen))


def without_gaps(text: str, gaps: list[Gap]) -> str:
    edges = [0, *(edge for gap in gaps for edge in gap), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def with_gaps(cut: Document, text: str, gaps: list[Gap]) -> Document:
    """The document that was cut from `without_gaps(text)`, with the token of each joined word over both its halves."""
    removed = np.array([0, *accumulate(end - start for start, end in gaps)])
    joins = np.array([start for start, _ in gaps]) - removed[:-1]
    starts, ends = cut.spans()
    multiwords = dict(cut.multiwords)
    for at in np.unique(ends.searchsorted(joins)).tolist():
        start, end = (edge + removed[joins.searchsorted(edge, "right")] for edge in (starts[at], ends[at]))
        count, token = multiwords.get(at, (1, cut.all_words[at]))
        if (typed := text[start:end].rstrip()) != token:
            multiwords[at] = count, typed
    return replace(cut, text=text, multiwords=dict(sorted(multiwords.items())))


def on_one_line(token: str) -> str:
    return _BREAK.sub("", token)
