"""What a model keeps of an encoder: which it is, the small networks that read its vectors, and how far they count."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tagwright.arrays import Array, within
from tagwright.encoder.source import Source
from tagwright.errors import TagwrightError, require

_CHUNK = 4096


@dataclass(frozen=True)
class Head:
    """Scores `labels` from a word's vector, which is first standardised by `mean` and `spread` [width].

    `hidden` is [width + 1, units] and `output` [units + 1, labels]; the last row of each is its bias.
    """

    labels: list[str]
    mean: Array
    spread: Array
    hidden: Array
    output: Array

    @cached_property
    def _layers(self) -> tuple[Array, Array]:
        return self.hidden.astype(np.float32), self.output.astype(np.float32)

    def scores(self, vectors: Array) -> Array:
        """[words, labels]: log probabilities, but for a constant for each word."""
        if vectors.shape[1] != len(self.mean):
            raise TagwrightError("the pack's model does not fit its encoder", "Train the pack again.")
        hidden, output = self._layers
        scores = np.empty((len(vectors), len(self.labels)), np.float32)
        for start in range(0, len(vectors), _CHUNK):
            inputs = (vectors[start : start + _CHUNK] - self.mean) / self.spread
            scores[start : start + _CHUNK] = np.maximum(inputs @ hidden[:-1] + hidden[-1], 0) @ output[:-1] + output[-1]
        return scores

    def check(self) -> None:
        width, units = len(self.mean), len(self.output) - 1
        shapes = (width,), (width,), (width + 1, units), (units + 1, len(self.labels))
        for array, shape in zip((self.mean, self.spread, self.hidden, self.output), shapes, strict=True):
            require(array.dtype.kind == "f" and array.shape == shape and within(array, -1e4, 1e4), "encoder head")
        require(self.labels and within(self.spread, 1e-4, 1e4), "encoder head")


@dataclass(frozen=True)
class Balance:
    """The weights of the `backend`'s scores, and of the head's for a `known` and an `unknown` word."""

    backend: float = 0.5
    known: float = 0.6
    unknown: float = 0.6

    @property
    def heeds_head(self) -> bool:
        return self.known > 0 or self.unknown > 0

    def check(self) -> None:
        require(1e-3 <= self.backend <= 100 and 0 <= self.known <= 100 and 0 <= self.unknown <= 100, "encoder weights")


@dataclass(frozen=True)
class EncoderModel:
    """`base` was learned from other languages. It tags until there is a `tags` head, and each of those starts from it.

    A label of `feats` is a tag, a space and a bundle of features.
    """

    source: Source
    base: Head | None = None
    tags: Head | None = None
    tag_balance: Balance = field(default_factory=Balance)
    feats: Head | None = None
    feats_balance: Balance = field(default_factory=Balance)

    @property
    def tag_head(self) -> Head:
        head = self.tags or self.base
        if head is None:
            raise ValueError("wrong encoder: it has no head")
        return head

    def check(self) -> None:
        for part in (self.tag_head, self.base, self.feats, self.tag_balance, self.feats_balance):
            if part:
                part.check()
                require(not isinstance(part, Head) or len(part.mean) == len(self.tag_head.mean), "encoder head")
