"""What training learns of the columns after the tag, as the model file stores it. Reading it needs no Numba."""

from dataclasses import dataclass, field

import numpy as np

from tagwright.arrays import Array, within
from tagwright.errors import require
from tagwright.text.keys import lower_case

# How often a word had a value, such as a feature bundle or a lemma, given what the earlier stages said of it.
SIGHTING = np.dtype([("word", "<i4"), ("given", "<i4"), ("value", "<i4"), ("count", "<i4")])
WEIGHT_STEP = 1 / 32
# Frequency bands, and kinds of evidence.
TIED_SHAPE = (4, 5)


@dataclass(frozen=True)
class ColumnModel:
    """`rows` (SIGHTING) refer to `words`, which are lookup keys, to `given` and to `values` by position.

    An item of `given` is a tag, a space and the features, if those are known. `weights` are addressed by feature hash
    and count in steps of `WEIGHT_STEP`; `tied` weigh real-valued evidence. With `dotless`, the lower case of I is ı.
    """

    words: list[str]
    given: list[str]
    values: list[str]
    rows: Array
    dotless: bool
    weights: Array
    tied: Array

    def check(self) -> None:
        """Kernels trust every index and shape, so each is checked here."""
        rows, weights, tied = self.rows, self.weights, self.tied
        require(rows.dtype == SIGHTING and rows.ndim == 1 and len(rows) and within(rows["count"], 1, 1 << 30), "counts")
        for name, items in (("word", self.words), ("given", self.given), ("value", self.values)):
            require(within(rows[name], 0, len(items) - 1) and all(items) and "\0" not in "".join(items), f"{name}s")
        require(weights.dtype == np.int8 and weights.ndim == 1 and len(weights).bit_count() == 1, "weights")
        require(tied.dtype == np.float32 and tied.shape == TIED_SHAPE and within(tied, -1e4, 1e4), "tied weights")


def table_size(weights: int) -> int:
    """A power of two with room for about so many hashed weights."""
    return 1 << min(max(weights.bit_length(), 14), 21)


def in_steps(weights: Array) -> Array:
    return np.clip(np.rint(weights / WEIGHT_STEP), -127, 127).astype(np.int8)


@dataclass(frozen=True)
class LemmaModel:
    """`change_of` gives each of the column's rows the one of `changes` that makes its lemma of its word, in lower case.

    A change is four parts with tabs between: the beginning removed, that added, the ending removed and that added.
    """

    column: ColumnModel
    changes: list[str]
    change_of: Array

    def check(self) -> None:
        self.column.check()
        require(all(change.count("\t") == 3 and "\0" not in change for change in self.changes), "changes")
        require(self.change_of.dtype == np.int32 and self.change_of.shape == self.column.rows.shape, "changes")
        require(within(self.change_of, 0, len(self.changes) - 1), "changes")


@dataclass(frozen=True)
class MorphologyModel:
    """A column that the corpus lacked is None."""

    feats: ColumnModel | None = None
    xpos: ColumnModel | None = None
    lemma: LemmaModel | None = None

    def lemmas_of(self, tag: str) -> set[str]:
        """The corpus's lemmas with a tag, in lower case."""
        if not self.lemma:
            return set()
        seen = self.lemma.column
        given = np.array([each.partition(" ")[0] == tag for each in seen.given])[seen.rows["given"]]
        return {lower_case(seen.values[value], seen.dotless) for value in seen.rows["value"][given].tolist()}

    def check(self) -> None:
        for part in (self.feats, self.xpos, self.lemma):
            if part:
                part.check()


@dataclass(frozen=True)
class Revisions:
    """What teaching changes in the stages' values, by column.

    Each of `labellers` is given a word's tag and its stage's value. `exceptions` map a tag and a word's context,
    joined by NUL, to a value.
    """

    labellers: dict[str, ColumnModel] = field(default_factory=dict)
    exceptions: dict[str, dict[str, str]] = field(default_factory=dict)

    def check(self, model: MorphologyModel) -> None:
        for name, labeller in self.labellers.items():
            require(name in ("feats", "xpos") and getattr(model, name), "revised columns")
            labeller.check()
        require(all(context.count("\0") % 2 for each in self.exceptions.values() for context in each), "exceptions")
