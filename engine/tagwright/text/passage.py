"""A run of whole sentences: the unit in which text is read, tagged and written."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tagwright.arrays import code_points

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


@dataclass
class Passage:
    """Sentences as the user wrote them (`words`) and as the tagger looks them up (`forms`).

    The two are one object unless the pack respells a token by its position, as Brown does quotation marks.
    `text` is the stretch of input they were cut from, and `offset` is where it starts in the whole input.
    """

    words: list[list[str]]
    forms: list[list[str]]
    text: str
    offset: int

    def spans(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Where each token starts and ends in `text`, all sentences in a row."""
        if len(self.text) > _SHORT_TEXT:
            # Where the tokens are the text less its white space, counting visible characters finds them.
            visible = _visible_positions(self.text)
            joined = " ".join(map(" ".join, filter(None, self.words)))
            spaced = code_points(joined + " ")
            gaps = np.flatnonzero(spaced == ord(" "))
            spaceless = len(gaps) == sum(map(len, self.words)) and "\u202f" not in joined
            if spaceless and len(spaced) - len(gaps) == len(visible):
                lengths = np.diff(gaps, prepend=-1) - 1
                ends = visible.take(gaps - np.arange(1, len(gaps) + 1)) + 1
                return ends - lengths, ends
        found: list[int] = []
        position = 0
        for word in chain.from_iterable(self.words):
            start = self.text.index(word, position)
            position = start + len(word)
            found += (start, position)
        return np.array(found[::2], np.int64), np.array(found[1::2], np.int64)
