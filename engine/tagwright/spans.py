"""Where tokens stand in the text that they were cut from."""

from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tagwright.arrays import Array, code_points

Spans = tuple[Array, Array]  # Where each token starts, and where it ends.

# Below this many characters, a plain loop is done before NumPy has started.
_SHORT_TEXT = 500
# Indexed by code point. The last entry stands for everything above U+3000, the highest white space.
_VISIBLE = ~np.strings.isspace(np.arange(0x3002, dtype=np.uint32).view("U1"))


def _visible_positions(text: str) -> NDArray[np.intp]:
    codes = code_points(text)
    visible = codes > ord(" ")
    # Comparing is quicker than looking up, which only these few characters need.
    doubtful = np.flatnonzero((codes < ord(" ")) | (codes == 0x85) | (codes == 0xA0) | (codes >= 0x1680))
    visible[doubtful] = _VISIBLE.take(codes[doubtful], mode="clip")
    return np.flatnonzero(visible)


def find_spans(sentences: list[list[str]], text: str) -> Spans:
    """For running text, which holds the tokens in their order."""
    if len(text) > _SHORT_TEXT:
        # Where the tokens are the text less its white space, counting visible characters finds them.
        visible = _visible_positions(text)
        joined = " ".join(map(" ".join, filter(None, sentences)))
        spaced = code_points(joined + " ")
        gaps = np.flatnonzero(spaced == ord(" "))
        spaceless = len(gaps) == sum(map(len, sentences)) and "\u202f" not in joined
        if spaceless and len(spaced) - len(gaps) == len(visible):
            ends = visible.take(gaps - np.arange(1, len(gaps) + 1)) + 1
            return ends - np.diff(gaps, prepend=-1) + 1, ends
    found: list[int] = []
    position = 0
    for token in chain.from_iterable(sentences):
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
