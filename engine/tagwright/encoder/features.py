"""The encoder's evidence for bundles of features, added to the lattice of the stage that chooses among them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.encoder.source import Source
from tagwright.encoder.stored import Balance, EncoderModel, Head
from tagwright.encoder.vectors import head_scores
from tagwright.lattice.lattice import BOUNDARY, Lattice
from tagwright.morphology.bundles import Batch
from tagwright.morphology.labeller import Decoded, Labeller
from tagwright.morphology.stored import ColumnModel
from tagwright.morphology.words import Words

# A bundle that the head alone proposes starts at least this far behind the labeller's best.
_UNPROPOSED_GAP = 5.0
# The head's doubts count up to this much.
_FLOOR = 10.0


class EncodedLabeller(Labeller):
    """A labeller whose scores are weighed against a head's. The head's favourite is always a candidate."""

    def __init__(self, model: ColumnModel, source: Source, head: Head, balance: Balance) -> None:
        super().__init__(model)
        self._source, self._head, self._balance, self.weight = source, head, balance, balance.backend
        self._tag_of = np.searchsorted(self.labels.first, np.arange(len(self.names)), "right") - 1
        tags, columns = list(self._tags), {label: column for column, label in enumerate(head.labels)}
        names = (f"{tags[tag]} {name}" for tag, name in zip(self._tag_of.tolist(), self.names, strict=True))
        self._columns = np.array([columns.get(name, -1) for name in names])

    def _evidence(self, words: Words, bounds: Sequence[int], tags: Array) -> Array:
        """[words, labels]: how far each label of the word's tag is behind the head's favourite, as 0 or less."""
        keys = np.array(words.keys, object)[words.numbers].tolist()
        scores = head_scores(self._source, self._head, [keys[start:stop] for start, stop in pairwise(bounds)])
        scores = scores[:, self._columns]
        scores[(self._tag_of != tags[:, None]) | (self._columns < 0)] = -1e9
        scores -= scores.max(1, keepdims=True)
        return np.maximum(scores, -_FLOOR, out=scores)

    def _rescore(self, words: Words, bounds: list[int], batch: Batch, lattice: Lattice) -> None:
        tokens, positions = lattice.tokens, np.flatnonzero(lattice.tokens["word"] != BOUNDARY)
        if not len(positions):
            return
        items, counts = batch.items[positions], tokens["count"][positions].astype(np.intp)
        evidence = self._evidence(words, bounds, items["tag"])
        nodes, starts = ranges(tokens["first"][positions], counts), np.cumsum(counts) - counts
        word, labels, scores = (
            np.repeat(np.arange(len(counts)), counts),
            batch.labels[nodes],
            lattice.nodes["score"][nodes],
        )

        favourite = evidence.argmax(1)
        lacking = np.bincount(word, labels == favourite[word]) == 0
        added = np.flatnonzero(lacking & (favourite > 0) & (self._tag_of[favourite] == items["tag"]))
        last = np.minimum(np.minimum.reduceat(scores, starts), np.maximum.reduceat(scores, starts) - _UNPROPOSED_GAP)
        places = (starts + counts)[added]
        word, labels = np.insert(word, places, added), np.insert(labels, places, favourite[added])
        scores = np.insert(scores, places, last[added])
        counts[added] += 1

        weights = np.where(items["count"] > 0, self._balance.known, self._balance.unknown)
        made = np.s_[1 : len(word) + 1]  # Node 0 is the boundary's.
        tokens["first"][positions], tokens["count"][positions] = 1 + np.cumsum(counts) - counts, counts
        batch.labels[made], lattice.nodes["tag"][made] = labels, self.labels.states[labels]
        lattice.nodes["score"][made] = scores * self.weight + weights[word] * evidence[word, labels]
        lattice.sizes["nodes"] = made.stop

    def reasons(self, decoded: Decoded) -> list[str]:
        return [f"{reason} (with the encoder's evidence)" for reason in super().reasons(decoded)]

    def choices(self, words: Words, bounds: list[int], tags: Array) -> tuple[Array, Array, Array, Array, Array]:
        """For each node: its word's number, its bundle, its probability, the head's score, and if the word is known."""
        self._add_probabilities(decoded := self.decode(words, bounds, tags))
        batch, lattice = decoded.batch, decoded.lattice
        inside = lattice.tokens["word"] != BOUNDARY
        tokens, items = lattice.tokens[inside], batch.items[inside]
        nodes, word = ranges(tokens["first"], tokens["count"]), np.repeat(np.arange(len(tokens)), tokens["count"])
        labels, evidence = batch.labels[nodes], self._evidence(words, bounds, items["tag"])
        probabilities = lattice.nodes["probability"][nodes]
        return word, self.names[labels], probabilities, evidence[word, labels], items["count"][word] > 0


def feature_labeller(encoder: EncoderModel | None, model: ColumnModel) -> Labeller:
    if encoder and encoder.feats and encoder.feats_balance.heeds_head:
        return EncodedLabeller(model, encoder.source, encoder.feats, encoder.feats_balance)
    return Labeller(model)
