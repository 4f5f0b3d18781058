"""The sizes that the CRF's kernels and its saved weights must agree on. Reading a model needs them without Numba."""

# A word plays five roles: itself, left and right neighbour, and left and right neighbour at one remove.
OWN = 0
ROLES = 5
# Words are banded by how often training saw them; listed words have the last band.
BANDS = 5
# Kinds of evidence that are inputs, each with a column for every common tag; and those with a weight tied across tags.
INPUT_ROWS = 5
TIED = 3

# Only the commonest tags have columns, so that a tagset of hundreds stays cheap.
_MOST_COLUMNS = 48
_VECTOR_LANES = 32


def input_columns(tags: int) -> int:
    return min(tags, _MOST_COLUMNS)


def input_widths(tags: int, dimensions: int) -> list[int]:
    """How many of a word's inputs each role sees: its likely tags, its vector, then the rest of its evidence."""
    columns = input_columns(tags)
    near = columns + dimensions
    widths = (INPUT_ROWS * columns + dimensions, near, near, columns, columns)
    return [width + -width % _VECTOR_LANES for width in widths]
