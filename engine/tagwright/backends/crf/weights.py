"""The CRF's stored weights, and the sizes that they and its kernels must agree on. Reading them needs no Numba."""

from dataclasses import dataclass

import numpy as np

from tagwright.arrays import Array, within
from tagwright.backends.lexicon.counts import Counts
from tagwright.errors import require

# A word plays five roles: itself, left and right neighbour, and left and right neighbour at one remove.
OWN = 0
ROLES = 5
# Words are banded by how often training saw them; listed words have the last band.
BANDS = 5
# Kinds of the lexicon's evidence that are real-valued inputs; and those that also have a weight tied across tags.
INPUT_ROWS = 5
TIED = 3
SPARSE_STEP = 1 / 64

# Only the commonest tags have inputs, so that a tagset of hundreds stays cheap.
_MOST_COLUMNS = 48
_VECTOR_LANES = 32


@dataclass(frozen=True)
class CrfWeights:
    """`sparse` [slots] is addressed by feature hash, and counts in steps of `SPARSE_STEP`.

    `dense` [roles, tags, inputs] meets a word's inputs, `tied` [bands, TIED] weighs the lexicon's evidence for the very
    tag that is scored, and `transitions` is [tags, tags]. With `rare_words`, those have further features.
    """

    sparse: Array
    dense: Array
    tied: Array
    transitions: Array
    rare_words: bool

    def check(self, counts: Counts) -> None:
        sparse = self.sparse
        require(sparse.dtype == np.int8 and sparse.ndim == 1 and len(sparse).bit_count() == 1, "feature weights")
        for array, shape in zip((self.dense, self.tied, self.transitions), shapes(counts), strict=True):
            require(array.dtype == np.float32 and array.shape == shape and within(array, -1e4, 1e4), "weights")


def shapes(counts: Counts) -> list[tuple[int, ...]]:
    """Of `dense`, `tied` and `transitions`."""
    size = len(counts.tags) + 1
    return [(ROLES, size, input_widths(counts)[OWN]), (BANDS, TIED), (size, size)]


def input_columns(counts: Counts) -> int:
    return min(len(counts.tags) - counts.later_tags, _MOST_COLUMNS)


def input_widths(counts: Counts) -> list[int]:
    """How many of a word's inputs each role sees: its likely tags, its vector, then the rest of its evidence."""
    columns, dimensions = input_columns(counts), counts.vectors.values.shape[1]
    near = columns + dimensions
    widths = (INPUT_ROWS * columns + dimensions, near, near, columns, columns)
    return [width + -width % _VECTOR_LANES for width in widths]
