"""A run of whole sentences: the unit in which text is read, tagged and written."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

# Below this many characters, a plain loop is done before NumPy has started.
_SHORT_TEXT = 500
# Indexed by code point. The last entry stands for everything above U+3000, the highest white space.
_VISIBLE = ~np.strings.isspace(np.arange(0x3002, dtype=np.uint32).view("U1"))


def _code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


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
        words = list(chain.from_iterable(self.words))
        lengths = np.fromiter(map(len, words), np.int64, len(words))
        if len(self.text) > _SHORT_TEXT:
            codes = _code_points(self.text)
            visible = np.flatnonzero(_VISIBLE.take(codes, mode="clip"))
            # Where the tokens are the text less its white space, counting visible characters finds them.
            if np.array_equal(codes.take(visible), _code_points("".join(words))):
                starts = visible.take(lengths.cumsum() - lengths).astype(np.int64, copy=False)
                return starts, starts + lengths
        found, position = [], 0
        for word in words:
            position = self.text.index(word, position)
            found.append(position)
            position += len(word)
        starts = np.array(found, np.int64)
        return starts, starts + lengths
