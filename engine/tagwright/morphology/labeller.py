"""Fills a column of feature bundles or of XPOS, given the tags: its tables, and one pass over a document."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, code_points, read_only, room_for
from tagwright.backends.lexicon.building import character_classes
from tagwright.coded import Coded, Values, distinct
from tagwright.kernels.hashing import Index, build_index
from tagwright.lattice.lattice import Chain, Lattice, empty_lattice
from tagwright.morphology import bundles
from tagwright.morphology.bundles import Batch, Labels, Weights
from tagwright.morphology.stored import WEIGHT_STEP, ColumnModel
from tagwright.morphology.words import Words
from tagwright.text.keys import lower_case
from tagwright.wording import counted

# The chain tells labels apart by their commonest attributes, as many as give no more states than this.
_MOST_STATES = 700


Votes = Callable[[Array, Coded, Array], Array]
"""Takes each node's word and value, and whether the corpus has each word. Returns what to add to the nodes' scores."""


class Decoded(NamedTuple):
    """For each word: its value, or "" if its tag never had one; whether it was `seen` with that tag; and its node."""

    coded: Coded
    seen: Array
    batch: Batch
    lattice: Lattice
    chosen: Array


def parts_of(value: str) -> list[str]:
    """`Attribute=Value` for each feature of a bundle. A plain label is its own one part."""
    return [] if value == "_" else value.split("|") if "=" in value else [f"={value}"]


class Labeller:
    """`names[n]` is the value of label n. Tags are numbered from 1, after 0 for one that training never saw."""

    # How far its own scores count, beside those that `_rescore` adds.
    weight = 1.0

    def __init__(self, model: ColumnModel) -> None:
        self.model, rows = model, model.rows
        tags, self._tag_of_given = distinct(["", *(given.partition(" ")[0] for given in model.given)])
        self._tags = {tag: number for number, tag in enumerate(tags)}
        # What was never seen with its features is looked up under its bare tag, which has the tag's own number.
        self._given = self._tags | {given: at for at, given in enumerate(model.given, len(tags)) if " " in given}
        self._pairs = np.unique(np.r_[0, self._pair_of(rows)])
        label_tags, values = np.divmod(self._pairs, len(model.values))
        self.names = np.array(["", *(model.values[value] for value in values[1:].tolist())], object)
        parts = [[], *map(parts_of, self.names[1:])]
        numbers = {part: number for number, part in enumerate(sorted({part for each in parts for part in each}), 1)}
        table = np.zeros((len(parts), max(map(len, parts))), np.int32)
        for label, each in enumerate(parts):
            table[label, : len(each)] = [numbers[part] for part in each]
        weights = np.bincount(self.label_of(rows), rows["count"])
        self.states, state_of = _states(label_tags, parts, numbers, weights)
        first = np.searchsorted(label_tags, np.arange(len(tags) + 1))
        first[0] = 1
        self._first, self._traits = first, self._hashed(model.words)
        self.labels = read_only(Labels(first, table, len(numbers) + 1, state_of, self.index(rows)))

    def _pair_of(self, rows: Array) -> Array:
        pairs: Array = self._tag_of_given[rows["given"] + 1].astype(np.int64) * len(self.model.values) + rows["value"]
        return pairs

    def label_of(self, rows: Array) -> Array:
        return np.searchsorted(self._pairs, self._pair_of(rows))

    def _hashed(self, keys: list[str]) -> Array:
        joined, traits = "\0".join(keys), np.zeros((len(keys) + 1, bundles.TRAITS), np.uint64)
        lowers = code_points(lower_case(joined, self.model.dotless))
        bundles.hash_traits(character_classes(), code_points(joined), lowers, traits)
        return traits

    def index(self, rows: Array) -> Index:
        """A word counts as often as it was seen. Under its affixes and stems it counts once, like a rare word."""
        tags, given = self._tag_of_given[rows["given"] + 1], self._numbered(self.model.given)[1][rows["given"]]
        again = np.flatnonzero(given != tags)
        rows, given, tags = np.r_[rows, rows[again]], np.r_[given, tags[again]], np.r_[tags, tags[again]]
        keys, weights = np.empty((len(rows), bundles.TRAITS), np.uint64), np.empty((len(rows), bundles.TRAITS), "f4")
        bundles.filing_keys(self._traits, rows["word"] + 1, given, keys)
        same = np.unique(keys[:, bundles.FORM], return_inverse=True)[1]
        weights[:] = (rows["count"] / np.bincount(same, rows["count"])[same])[:, None]
        weights[:, bundles.FORM] = rows["count"]
        labels = np.broadcast_to((self.label_of(rows) - self._first[tags])[:, None], keys.shape)
        return read_only(build_index(keys[keys != 0], labels[keys != 0], weights[keys != 0]))

    def _numbered(self, given: list[str]) -> tuple[Array, Array]:
        tags = [self._tags.get(each.partition(" ")[0], 0) for each in given]
        return np.array(tags, np.int32), np.fromiter(map(self._given.get, given, tags), np.int32, len(given))

    def lay_out(self, words: Words, bounds: list[int], given: Values) -> tuple[Batch, Lattice]:
        """The sentences as tokens, still without nodes."""
        given, size = Coded.of(given), len(words.numbers)
        tokens, places = size + len(bounds), np.arange(size) + np.repeat(np.arange(1, len(bounds)), np.diff(bounds))
        room = size * (bundles.MOST_CANDIDATES + 1) + len(bounds) + 1
        states = (int(np.diff(bounds).max(initial=0)) + 2) * (bundles.MOST_CANDIDATES + 1)  # Of one sentence.
        lattice, items = empty_lattice(tokens, room, 0, 0, states), np.zeros(tokens, bundles.ITEM)
        lattice.tokens["word"][places] = words.numbers + 1
        items["tag"][places], items["given"][places] = (each[given.numbers] for each in self._numbered(given.names))
        lattice.sizes["tokens"], lattice.sizes["nodes"] = tokens, 1
        evidence = room_for(np.float32, room, bundles.EVIDENCE)
        sums = np.zeros(self.labels.part_count, np.float32)
        keys, features = np.empty(bundles.TRAITS, np.uint64), np.empty(bundles.FEATURES, np.uint64)
        shares, labels = np.empty((bundles.SHARES, len(self.names)), np.float32), room_for(np.int32, room)
        return Batch(self._hashed(words.keys), items, labels, evidence, sums, keys, shares, features), lattice

    def transition_room(self) -> Array:
        """For the places of one transition's weights."""
        return np.empty(3 * self.states.shape[1], np.uint64)

    def prepared(self) -> "Labeller":
        """With the tables that decoding needs, and without those that only training does."""
        self._chain, self._traits = self._chain, self._traits[:0]
        return self

    @cached_property
    def _chain(self) -> Chain:
        transitions = np.empty((len(self.states),) * 2, np.float32)
        scale = WEIGHT_STEP * self.weight
        bundles.fill_transitions(
            read_only(self.model.weights), scale, read_only(self.states), self.transition_room(), transitions
        )
        return read_only(Chain(1, transitions))

    def decode(self, words: Words, bounds: list[int], given: Values, votes: Votes | None = None) -> Decoded:
        batch, lattice = self.lay_out(words, bounds, given)
        inside = lattice.tokens["word"] != 0
        weights = read_only(Weights(self.model.weights, WEIGHT_STEP, self.model.tied))
        bundles.propose(self.labels, weights, batch, lattice)
        self._rescore(words, bounds, batch, lattice)
        seen = batch.items["count"][inside] > 0
        if votes:
            nodes, owners = (
                np.s_[1 : lattice.sizes["nodes"][0]],
                np.arange(len(seen)).repeat(lattice.tokens["count"][inside]),
            )
            lattice.nodes["score"][nodes] += votes(owners, Coded.picked(self.names, batch.labels[nodes]), seen)
        bundles.choose(self._chain, batch, lattice, chosen := np.zeros(len(lattice.tokens), np.int64))
        return Decoded(Coded.picked(self.names, batch.labels[chosen[inside]]), seen, batch, lattice, chosen[inside])

    def _rescore(self, words: Words, bounds: list[int], batch: Batch, lattice: Lattice) -> None:
        """Where a pack with an encoder adds its evidence."""

    def _add_probabilities(self, decoded: Decoded) -> None:
        sentences = len(decoded.lattice.tokens) - len(decoded.chosen) - 1
        bundles.add_probabilities(
            self._chain, decoded.lattice, np.zeros(self._chain.transitions.shape), np.empty(sentences)
        )

    def predict(self, words: Words, bounds: list[int], given: Array) -> Array:
        return self.decode(words, bounds, given).coded.values

    def reasons(self, decoded: Decoded) -> list[str]:
        """For each word: what its value rests on, how likely it is, and the next likeliest."""
        _, _, batch, lattice, chosen = decoded
        self._add_probabilities(decoded)
        reasons, inside = [], lattice.tokens["word"] != 0
        for token, item, best in zip(lattice.tokens[inside], batch.items[inside], chosen.tolist(), strict=True):
            shares = {
                node: lattice.nodes[node]["probability"]
                for node in range(token["first"], token["first"] + token["count"])
            }
            seen = f"the corpus has this word {counted(int(item['count']), 'time')} with this tag"
            basis = seen if item["count"] else "guessed from the word's affixes, as the corpus lacks it with this tag"
            if not batch.labels[best]:
                basis = "the corpus has none with this tag"
            elif len(shares) > 1:
                rival = max(shares.keys() - {best}, key=shares.__getitem__)
                rival_name = self.names[batch.labels[rival]]
                basis += f"; in this context {shares[best]:.0%} likely, against {shares[rival]:.0%} for {rival_name}"
            reasons.append(basis)
        return reasons


def _states(tags: Array, parts: list[list[str]], numbers: dict[str, int], weights: Array) -> tuple[Array, Array]:
    """The chain's states, as `bundles.transition_slots` takes them, and the state of each label."""
    values = [{part.partition("=")[0]: numbers[part] for part in each} for each in parts]
    uses: Counter[str] = Counter()
    for each, weight in zip(values, weights.tolist(), strict=True):
        uses.update(dict.fromkeys(each, weight))
    table = tags[:, None]
    for attribute, _ in uses.most_common():
        wider = np.column_stack([table, [each.get(attribute, 0) for each in values]])
        table = wider if len(set(map(bytes, wider))) <= _MOST_STATES else table
    states, state_of = np.unique(table, axis=0, return_inverse=True)
    return states, state_of.ravel()
