"""All that training learns. Tag numbers count from 1, since 0 is the sentence boundary."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tagwright.kernels.crf_layout import BANDS, OWN, ROLES, TIED, input_widths
from tagwright.models.options import Options

COUNT = np.dtype([("word", "<i4"), ("tag", "<i4"), ("count", "<f4")])
TRIGRAM = np.dtype([("first", "<i4"), ("second", "<i4"), ("tag", "<i4"), ("count", "<f4")])


@dataclass(frozen=True)
class Tally:
    """How often lookup keys go with tags: `counts` (COUNT) refers to `words` by position."""

    words: list[str] = field(default_factory=list)
    counts: NDArray[np.void] = field(default_factory=lambda: np.empty(0, COUNT))

    def by_word(self) -> NDArray[np.float64]:
        return np.bincount(self.counts["word"], self.counts["count"], len(self.words)).astype(np.float64)

    def word_counts(self) -> dict[str, float]:
        return dict(zip(self.words, self.by_word().tolist(), strict=True))

    def by_tag(self, size: int, weights: NDArray[np.float64] | None = None) -> NDArray[np.float64]:
        """The counts of each tag, or the sum of `weights`, which has one for each row."""
        return np.bincount(self.counts["tag"], self.counts["count"] if weights is None else weights, size).astype(
            np.float64
        )


@dataclass(frozen=True)
class Vectors:
    """How lower-cased keys behave in untagged text: `values` is [words, dimensions]."""

    words: list[str] = field(default_factory=list)
    values: NDArray[np.int8] = field(default_factory=lambda: np.empty((0, 0), np.int8))


@dataclass(frozen=True)
class CrfWeights:
    """See `kernels.arrays.Weights` for the shapes. `sparse` is in steps of `SPARSE_STEP`."""

    sparse: NDArray[np.int8]
    dense: NDArray[np.float32]
    tied: NDArray[np.float32]
    transitions: NDArray[np.float32]


SPARSE_STEP = 1 / 64


@dataclass(frozen=True)
class Model:
    """The default is the model of a pack that has none.

    `seen` and `trigrams` count the tagged corpus, and `listed` is the word list as training found it. `expected` and
    `expected_pairs` [tags, tags] are Baum-Welch's counts from untagged text. `rule_weights` maps a backend, then what
    a rule says, to its learned weight.
    """

    tags: tuple[str, ...] = ()
    folds: dict[str, str] = field(default_factory=dict)
    options: Options = field(default_factory=lambda: Options(backend="unigram"))
    seen: Tally = field(default_factory=Tally)
    trigrams: NDArray[np.void] = field(default_factory=lambda: np.empty(0, TRIGRAM))
    listed: Tally = field(default_factory=Tally)
    expected: Tally = field(default_factory=Tally)
    expected_pairs: NDArray[np.float32] = field(default_factory=lambda: np.empty((0, 0), np.float32))
    vectors: Vectors = field(default_factory=Vectors)
    crf: CrfWeights | None = None
    rule_weights: dict[str, dict[str, float]] = field(default_factory=dict)


def crf_shapes(model: Model) -> dict[str, tuple[int, ...]]:
    """The shapes of the CRF's real-valued weights."""
    size, inputs = len(model.tags) + 1, input_widths(len(model.tags), model.vectors.values.shape[1])[OWN]
    return {"dense": (ROLES, size, inputs), "tied": (BANDS, TIED), "transitions": (size, size)}
