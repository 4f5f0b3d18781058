"""Where tokens stand in the text that they were cut from."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, code_points

Spans = tuple[Array, Array]  # Where each token starts, and where it ends.

# Below this many characters, a plain loop is done before NumPy has started.
_SHORT_TEXT = 500


def find_spans(tokens: list[str], text: str) -> Spans:
    """For running text, which holds the tokens in their order."""
    if len(text) > _SHORT_TEXT and len((letters := "".join(tokens)).split(maxsplit=1)) == 1:
        # Where the tokens are the text less its white space, counting visible characters finds them.
        visible = np.flatnonzero(~np.strings.isspace(code_points(text).view("U1")))
        if len(visible) == len(letters):
            lengths = np.fromiter(map(len, tokens), np.int64, len(tokens))
            ends = visible[lengths.cumsum() - 1] + 1
            return ends - lengths, ends
    found: list[int] = []
    position = 0
    for token in tokens:
        start = text.index(token, position)
        position = start + len(token)
        found += (start, position)
    return np.array(found[::2], np.int64), np.array(found[1::2], np.int64)


class SourceLines(NamedTuple):
    """Input with one word a line: its `format`, its `lines` with their ends, and the index of each word's line."""

    format: str
    lines: list[str]
    word_lines: list[int]

    def spans(self, words: list[str]) -> Spans:
        line_starts, numbered = list(accumulate(map(len, self.lines), initial=0)), self.format == "conllu"
        starts = [
            line_starts[at] + self.lines[at].index(word, self.lines[at].index("\t") if numbered else 0)
            for at, word in zip(self.word_lines, words, strict=True)
        ]
        return np.array(starts, np.int64), np.fromiter(map(len, words), np.int64) + np.array(starts, np.int64)
