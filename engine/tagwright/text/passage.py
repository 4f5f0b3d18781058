"""A run of whole sentences: the unit in which text is read, tagged and written."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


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
        starts, ends, position = [], [], 0
        for sentence in self.words:
            for word in sentence:
                position = self.text.index(word, position)
                starts.append(position)
                position += len(word)
                ends.append(position)
        return np.array(starts, np.int64), np.array(ends, np.int64)
