"""Trains a column of feature bundles or of XPOS, by the CRF's learner on a lattice of labels."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.crf.training import DROPOUT, dropout_masks
from tagwright.document import Document
from tagwright.kernels.compiling import inline, kernel
from tagwright.lattice.gradient import LEAST_GRADIENT, UNTAGGED, adagrad, node_gradients
from tagwright.lattice.lattice import Chain, Lattice, sentence_end
from tagwright.morphology import bundles
from tagwright.morphology.bundles import (
    EVIDENCE,
    FEATURES,
    WHOLE_FEATURES,
    Batch,
    Labels,
    Weights,
    extract_features,
    score_nodes,
    slot,
    transition,
    transition_slots,
)
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.stored import ColumnModel, in_steps, table_size
from tagwright.morphology.words import Words, sightings, without

_FOLDS = 6
_TOKENS_PASSED, _FEWEST_PASSES, _MOST_PASSES = 1_000_000, 8, 12
_RATE, _TRANSITION_RATE = 0.06, 3.0
# Wrong labels get this head start, so that the right one learns to win by a margin. That exaggerates scores, which
# `_CALIBRATION` undoes.
_MARGIN, _CALIBRATION = 3.0, 0.6
# Before learning anything, the lexicon is half trusted.
_FIRST_TIED = 0.5


class _Examples(NamedTuple):
    """For each token: its `features` [tokens, FEATURES], its right label, and its dropout mask in this pass."""

    features: Array
    gold: Array
    masks: Array


def train_labeller(corpus: Document, words: Words, given: Array, values: Array, seed: int) -> ColumnModel:
    """Learn `values` from what is `given` for each word. A word with "" in either is context and no more."""
    model, row_of = sightings(words, given, values)
    labeller = Labeller(model)
    batch, lattice = labeller.lay_out(words, corpus.bounds, given)
    edges = np.flatnonzero(lattice.tokens["word"] == 0)
    # Each fold's candidates come from the other folds' counts, so that training meets unknown words as tagging will.
    for fold in corpus.with_columns(tag=np.where(row_of < 0, "", given)).folds(_FOLDS):
        others = without(model.rows, row_of[corpus.bounds[fold.start] : corpus.bounds[fold.stop]])
        labels = labeller.labels._replace(index=labeller.index(others))
        bundles.find_candidates(labels, batch, lattice, int(edges[fold.start]), int(edges[fold.stop]) + 1)
    gold = np.insert(np.where(row_of < 0, UNTAGGED, labeller.label_of(model.rows)[row_of]), corpus.bounds, UNTAGGED)
    features = np.zeros((len(gold), FEATURES), np.uint64)
    _prepare(batch, lattice, gold, features)

    weights = Weights(np.zeros(table_size(len(gold) * 16), np.float32), 1 / (1 - DROPOUT), model.tied.copy())
    weights.tied[:, 0] = _FIRST_TIED
    squares = Weights(np.ones_like(weights.sparse), 1.0, np.ones_like(weights.tied))
    size, random = len(labeller.states), np.random.default_rng(seed)
    chain, pairs = Chain(1, np.zeros((size, size), np.float32)), np.zeros((size, size))
    stock, taught = dropout_masks(random), edges[:-1][np.diff(np.cumsum(gold != UNTAGGED)[edges]) > 0]
    passes = int(np.clip(_TOKENS_PASSED // len(gold), _FEWEST_PASSES, _MOST_PASSES))
    labels, states, slots = labeller.labels, labeller.states, labeller.transition_room()
    for rates in np.linspace(_RATE, 0, passes * len(taught), endpoint=False).reshape(passes, len(taught)):
        examples, starts = _Examples(features, gold, random.choice(stock, len(gold))), random.permutation(taught)
        _learn(labels, states, weights, squares, chain, pairs, batch, lattice, examples, starts, rates, slots)
    return replace(model, weights=in_steps(weights.sparse * _CALIBRATION), tied=weights.tied * np.float32(_CALIBRATION))


@kernel
def _prepare(batch: Batch, lattice: Lattice, gold: Array, features: Array) -> None:
    """Extract the features, then put each token's right label first. One that is no candidate teaches nothing."""
    for position in range(len(gold)):
        if lattice.tokens[position].count > 1:
            extract_features(batch, lattice, position, features[position])
    for position in range(len(gold)):
        token, label = lattice.tokens[position], gold[position]
        gold[position] = UNTAGGED
        for node in range(token.first, token.first + token.count):
            if batch.labels[node] == label != UNTAGGED:
                first, gold[position] = token.first, label
                batch.labels[node], batch.labels[first] = batch.labels[first], label
                lattice.nodes[node].tag, lattice.nodes[first].tag = lattice.nodes[first].tag, lattice.nodes[node].tag
                for kind in range(EVIDENCE):
                    evidence = batch.evidence
                    evidence[node, kind], evidence[first, kind] = evidence[first, kind], evidence[node, kind]


@kernel
def _learn(
    labels: Labels,
    states: Array,
    weights: Weights,
    squares: Weights,
    chain: Chain,
    pairs: Array,
    batch: Batch,
    lattice: Lattice,
    examples: _Examples,
    starts: Array,
    rates: Array,
    slots: Array,
) -> None:
    """Learn from the sentences at `starts`. The chain's cells are filled as they are needed, from the weights."""
    tokens, nodes = lattice.tokens, lattice.nodes
    features, gold, masks = examples.features, examples.gold, examples.masks
    for sentence in range(len(starts)):
        start, rate = starts[sentence], rates[sentence]
        stop = sentence_end(lattice, start)
        for position in range(start + 1, stop + 1):
            token, before = tokens[position], tokens[position - 1]
            if token.count > 1:
                score_nodes(labels, weights, batch, lattice, position, features[position], masks[position])
            for node in range(token.first, token.first + token.count):
                state, nodes[node].probability = nodes[node].tag, 0
                nodes[node].score += _MARGIN * (gold[position] != UNTAGGED and node > token.first)
                for earlier in nodes[before.first : before.first + before.count]:
                    chain.transitions[earlier.tag, state] = transition(
                        weights.sparse, states, earlier.tag, state, slots
                    )
        node_gradients(chain, lattice, start, stop, gold, pairs)
        for position in range(start + 1, stop + 1):
            token, before = tokens[position], tokens[position - 1]
            if token.count > 1:
                _update(labels, weights, squares, batch, lattice, examples, position, rate)
            for node in nodes[token.first : token.first + token.count]:
                for earlier in nodes[before.first : before.first + before.count]:
                    gradient, pairs[earlier.tag, node.tag] = pairs[earlier.tag, node.tag], 0
                    if abs(gradient) > LEAST_GRADIENT:
                        for i in range(transition_slots(weights.sparse, states, earlier.tag, node.tag, slots)):
                            adagrad(weights.sparse, squares.sparse, slots[i], gradient, rate * _TRANSITION_RATE)


@inline
def _update(
    labels: Labels,
    weights: Weights,
    squares: Weights,
    batch: Batch,
    lattice: Lattice,
    examples: _Examples,
    position: int,
    rate: float,
) -> None:
    """A part's gradient is the sum of those of the labels that have it, so parts that all share do not move."""
    token, item, sums = lattice.tokens[position], batch.items[position], batch.sums
    features, mask = examples.features[position], examples.masks[position]
    for part in range(len(sums)):
        sums[part] = 0
    for node in range(token.first, token.first + token.count):
        gradient, label = lattice.nodes[node].probability, batch.labels[node]
        for part in labels.parts[label]:
            sums[part] += gradient
        whole = labels.part_count + label - labels.first[item.tag]
        _step(weights, squares, features[:WHOLE_FEATURES], whole, mask, gradient, rate)
    for part in range(1, len(sums)):
        _step(weights, squares, features, part, mask, sums[part], rate)
    for kind in range(EVIDENCE):
        gradient = np.float32(0)
        for node in range(token.first, token.first + token.count):
            gradient += lattice.nodes[node].probability * batch.evidence[node, kind]
        adagrad(weights.tied[item.band], squares.tied[item.band], kind, gradient, rate)


@inline
def _step(
    weights: Weights, squares: Weights, features: Array, offset: int, mask: int, gradient: float, rate: float
) -> None:
    for i in range(len(features) if abs(gradient) > LEAST_GRADIENT else 0):
        if mask >> i & 1:
            adagrad(weights.sparse, squares.sparse, slot(weights.sparse, features[i], offset), gradient, rate)
