"""The kernels of a column whose values are bundles of features, or plain labels: candidates, features and scores.

A label is a tag with one value of the column. Its score is the sum of its parts' scores, so `Case=Gen` is learned from
every bundle that has it. A saved model depends on every hash made here.
"""

from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, record
from tagwright.backends.crf.scoring import EVERY_FEATURE, word_shape
from tagwright.backends.lexicon.lookup import interpolate
from tagwright.kernels.compiling import inline, kernel, prefetch, stage
from tagwright.kernels.hashing import (
    PREFIX,
    SEED,
    STEM,
    SUFFIX,
    WORD,
    Index,
    find,
    hash_span,
    mix,
    prefetch_key,
    word_end,
)
from tagwright.lattice.lattice import BOUNDARY, Chain, Lattice, make_boundary
from tagwright.lattice.marginals import marginals
from tagwright.lattice.viterbi import viterbi

# A word's hashes: its lower case, its shape, its suffixes and prefixes from one letter up, and the word less 0 to 3.
_AFFIXES, _STEMS = 6, 4
FORM, SHAPE, SUFFIXES = range(3)
PREFIXES = SUFFIXES + _AFFIXES
STEMS = PREFIXES + _AFFIXES
TRAITS = STEMS + _STEMS

MOST_CANDIDATES = 16
FEATURES = 48
# So many of the features, from the first, also have a weight for each label as a whole.
WHOLE_FEATURES = 12
EVIDENCE, SHARES = 5, 5
_BANDS = (0.5, 1.5, 4.5)
# A word seen so often takes only the values that it was seen with.
_COMMON = 12
_LEAST_RATIO = 0.0005
_BEAM = 4.0
# A word's counts are fetched from memory this many tokens before they are needed.
_AHEAD = 8

# `given` numbers what the earlier stages said, `count` is how often the word was seen with that, `band` roughly so.
ITEM = record(tag="u4", given="u4", count="i4", band="i4")


class Labels(NamedTuple):
    """The labels of tag t are `first[t]` to `first[t + 1]`; label 0 is the boundary, and stands for no value too.

    `parts` [labels, most parts] numbers each label's single features from 1, padded with 0, and `states` [labels] gives
    its row in the chain. `index` has the counts of labels, numbered within their tag, by word, affix and stem.
    """

    first: Array
    parts: Array
    part_count: int
    states: Array
    index: Index


class Batch(NamedTuple):
    """Beside a lattice: `traits` [words, TRAITS], `items` (ITEM) [tokens], and for each node its label and evidence.

    The rest is room for one token: `sums` [parts], `keys` [TRAITS], `shares` [SHARES, labels] and `features`.
    """

    traits: Array
    items: Array
    labels: Array
    evidence: Array
    sums: Array
    keys: Array
    shares: Array
    features: Array


class Weights(NamedTuple):
    """`sparse` counts times `scale`, and `tied` [bands, EVIDENCE] weighs a node's evidence."""

    sparse: Array
    scale: float
    tied: Array


@kernel
def hash_traits(classes: Array, keys: Array, lowers: Array, traits: Array) -> None:
    """Fill `traits` from row 1 on, for NUL-joined `keys` and their lower case. What a word is too short for stays 0."""
    key_start = lower_start = 0
    for word in range(1, len(traits)):
        key, lower = keys[key_start : word_end(keys, key_start)], lowers[lower_start : word_end(lowers, lower_start)]
        key_start, lower_start, size = key_start + len(key) + 1, lower_start + len(lower) + 1, len(lower)
        traits[word, FORM], traits[word, SHAPE] = hash_span(lower, 0, size, WORD), word_shape(classes, key)
        for length in range(1, min(size, _AFFIXES) + 1):
            traits[word, SUFFIXES + length - 1] = hash_span(lower, size - length, size, SUFFIX)
            traits[word, PREFIXES + length - 1] = hash_span(lower, 0, length, PREFIX)
        for less in range(min(size - 2, _STEMS)):
            traits[word, STEMS + less] = hash_span(lower, 0, size - less, STEM)


@kernel
def filing_keys(traits: Array, words: Array, given: Array, keys: Array) -> None:
    """Fill `keys` [sightings, TRAITS] with the hashes that each sighting is counted under."""
    for row in range(len(words)):
        _keys_given(traits[words[row]], given[row], keys[row])


@inline
def _keys_given(traits: Array, given: int, keys: Array) -> None:
    """The shape's place holds the key that all words share."""
    for i in range(TRAITS):
        keys[i] = mix(traits[i], given) if traits[i] else np.uint64(0)
    keys[SHAPE] = mix(SEED, given)


@kernel
def find_candidates(labels: Labels, batch: Batch, lattice: Lattice, start: int, stop: int) -> None:
    _find_candidates(labels, batch, lattice, start, stop)


@stage
def _find_candidates(labels: Labels, batch: Batch, lattice: Lattice, start: int, stop: int) -> None:
    """Give the tokens from `start` to `stop` their likeliest labels as nodes, best first, with their evidence."""
    sizes = lattice.sizes[0]
    for position in range(start, stop):
        token, coming = lattice.tokens[position], min(position + _AHEAD, stop - 1)
        prefetch_key(labels.index, mix(batch.traits[lattice.tokens[coming].word, FORM], batch.items[coming].given))
        if token.word == BOUNDARY:
            make_boundary(token)
            continue
        token.first, token.undecided = sizes.nodes, True
        token.count = _candidates(labels, batch, position, token.word, sizes.nodes)
        for node in range(token.first, token.first + token.count):
            lattice.nodes[node].tag, lattice.nodes[node].score = labels.states[batch.labels[node]], 0
        sizes.nodes += token.count


@stage
def _candidates(labels: Labels, batch: Batch, position: int, word: int, node: int) -> int:
    item, index, support, keys, shares = batch.items[position], labels.index, batch.sums, batch.keys, batch.shares
    first, size = labels.first[item.tag], labels.first[item.tag + 1] - labels.first[item.tag]
    entry, entry_end = find(index, mix(batch.traits[word, FORM], item.given))
    count = np.float32(0)
    for i in range(entry, entry_end):
        count += index.entries[i].weight
    item.count = count
    if size < 2 or (count >= _COMMON and entry_end - entry == 1):
        batch.labels[node] = 0 if size == 0 else first if size == 1 else first + index.entries[entry].value
        return 1
    item.band = 0
    for bound in _BANDS:
        item.band += count > bound
    best, seen, base = shares[0, :size], shares[1, :size], shares[2, :size]
    by_suffix, by_prefix = shares[3, :size], shares[4, :size]
    _keys_given(batch.traits[word], item.given, keys)
    for key in keys:
        prefetch_key(index, key)
    for label in range(size):
        seen[label] = 0
    interpolate(index, keys[SHAPE : SHAPE + 1], 1e-6, seen, base)
    interpolate(index, keys[SUFFIXES:PREFIXES], 3, base, by_suffix)
    interpolate(index, keys[PREFIXES : PREFIXES + 3], 20, base, by_prefix)
    for i in range(entry, entry_end):
        seen[index.entries[i].value] = index.entries[i].weight
    total = np.float32(1e-20)
    for label in range(size):
        best[label] = by_suffix[label] * np.sqrt(by_prefix[label] / (base[label] + np.float32(1e-12)))
        total += best[label]
    most, borrow = np.float32(0), np.float32(count < _COMMON) / total
    for label in range(size):
        best[label] = (seen[label] + borrow * best[label]) / (count + 1)
        most = max(most, best[label])
    _stem_support(labels, keys, first, count, support)

    found = 0
    for label in range(size):
        if best[label] > _LEAST_RATIO * most:
            place = found
            while place > 0 and best[batch.labels[node + place - 1]] < best[label]:
                batch.labels[node + place] = batch.labels[node + place - 1]
                place -= 1
            batch.labels[node + place] = label
            found = min(found + 1, MOST_CANDIDATES)
    if found == 0:
        batch.labels[node] = 0
        return 1
    for at in range(node, node + found):
        label, evidence = batch.labels[at], batch.evidence[at]
        evidence[0], evidence[1] = np.log(best[label]), np.log(by_suffix[label] + np.float32(1e-4))
        evidence[2], evidence[3] = np.log(by_prefix[label] + np.float32(1e-4)), np.log(base[label] + np.float32(1e-4))
        evidence[4] = 0
        for part in labels.parts[first + label]:
            evidence[4] += support[part] * (part != 0)
        batch.labels[at] = first + label
    return found


@inline
def _stem_support(labels: Labels, keys: Array, first: int, count: float, support: Array) -> None:
    """For each part, the share of known words with this stem that have it: a noun's gender holds in all its cases."""
    for part in range(len(support)):
        support[part] = 0
    for key in keys[STEMS:TRAITS]:
        entry, entry_end = find(labels.index, key)
        total = np.float32(0)
        for i in range(entry, entry_end):
            total += labels.index.entries[i].weight
        if total > (count > 0):
            for i in range(entry, entry_end):
                for part in labels.parts[first + labels.index.entries[i].value]:
                    support[part] += labels.index.entries[i].weight / (total + 1)
            return


@inline
def _beside(tokens: Array, position: int, step: int) -> int:
    """The next position in a direction. None is reached across a boundary."""
    return position if tokens[position].word == BOUNDARY else position + step


@stage
def extract_features(batch: Batch, lattice: Lattice, position: int, features: Array) -> None:
    """Fill `features` [FEATURES] with what is seen of a token: its word, and the words, tags and labels around it."""
    tokens, items, traits = lattice.tokens, batch.items, batch.traits
    own, item, guess = traits[tokens[position].word], items[position], batch.labels[tokens[position].first]
    features[0], features[1], features[2] = item.given, own[FORM], own[SHAPE]
    for i in range(5):
        features[3 + i] = own[SUFFIXES + i]
    features[8], features[9] = items[position - 1].tag, items[position + 1].tag
    features[10], features[11] = guess, own[PREFIXES + 1]
    features[12], features[13], features[14] = own[PREFIXES], own[PREFIXES + 2], own[STEMS + 2]
    features[15] = mix(items[position - 1].tag, np.int64(items[position + 1].tag) << 16)
    at = 16
    for step in (-1, 1):
        near = position + step
        far = _beside(tokens, near, step)
        # The nearest word beyond a run of one tag, such as the noun after several adjectives.
        other = near
        for _ in range(6):
            other = _beside(tokens, other, step) if items[other].tag == items[near].tag else other
        near_word, far_word = traits[tokens[near].word], traits[tokens[far].word]
        near_label = batch.labels[tokens[near].first]
        features[at], features[at + 1] = near_word[FORM], far_word[FORM]
        features[at + 2], features[at + 3] = mix(near_word[SUFFIXES + 1], items[near].tag), near_word[SUFFIXES + 2]
        features[at + 4], features[at + 5] = near_label, batch.labels[tokens[far].first]
        features[at + 6] = mix(mix(SEED, items[near].tag), items[far].tag)
        features[at + 7] = mix(own[FORM], items[near].tag)
        features[at + 8] = mix(own[FORM], near_word[FORM] >> np.uint64(1))
        features[at + 9] = mix(own[SUFFIXES + 1], items[near].tag)
        features[at + 10] = mix(mix(SEED, guess), near_label)
        features[at + 11] = mix(mix(SEED, guess), items[near].tag)
        features[at + 12] = batch.labels[tokens[other].first]
        beyond = _beside(tokens, far, step)
        features[at + 13] = batch.labels[tokens[beyond].first]
        features[at + 14] = traits[tokens[beyond].word, FORM]
        features[at + 15] = mix(mix(mix(SEED, items[near].tag), items[far].tag), items[beyond].tag)
        at += 16
    for i in range(FEATURES):
        features[i] = mix(mix(mix(SEED, i), item.tag), features[i])


@inline
def slot(weights: Array, feature: int, offset: int) -> np.uint64:
    """One feature's weights are neighbours: first one for each part, then one for each label of the tag."""
    return (np.uint64(feature) + np.uint64(offset)) & np.uint64(len(weights) - 1)


@inline
def score_nodes(
    labels: Labels, weights: Weights, batch: Batch, lattice: Lattice, position: int, features: Array, mask: int
) -> None:
    """Score a token's nodes by the features whose bit is in `mask`."""
    token, item, sums = lattice.tokens[position], batch.items[position], batch.sums
    for node in range(token.first, token.first + token.count):
        for part in labels.parts[batch.labels[node]]:
            sums[part] = np.nan
    sums[0] = 0
    for node in range(token.first, token.first + token.count):
        label, total = batch.labels[node], np.float32(0)
        for part in labels.parts[label]:
            if np.isnan(sums[part]):
                sums[part] = _sum(weights.sparse, features, FEATURES, part, mask)
            total += sums[part]
        total += _sum(
            weights.sparse, features, WHOLE_FEATURES, labels.part_count + label - labels.first[item.tag], mask
        )
        total *= weights.scale
        for kind in range(EVIDENCE):
            total += weights.tied[item.band, kind] * batch.evidence[node, kind]
        lattice.nodes[node].score = total


@inline
def _sum(weights: Array, features: Array, count: int, offset: int, mask: int) -> float:
    total = weights[0] * np.int8(0)  # A whole number when tagging, a real one when training.
    for i in range(count):
        total += weights[slot(weights, features[i], offset)] * np.int8(mask >> i & 1)
    return np.float32(total)


@kernel
def propose(labels: Labels, weights: Weights, batch: Batch, lattice: Lattice) -> None:
    """Give every token its nodes, scored in context."""
    features = batch.features
    _find_candidates(labels, batch, lattice, 0, len(lattice.tokens))
    for position in range(lattice.sizes[0].tokens):
        if lattice.tokens[position].count > 1:
            extract_features(batch, lattice, position, features)
            for feature in features:
                prefetch(weights.sparse, np.int64(slot(weights.sparse, feature, 0)))
            score_nodes(labels, weights, batch, lattice, position, features, EVERY_FEATURE)


@kernel
def choose(chain: Chain, batch: Batch, lattice: Lattice, chosen: Array) -> None:
    """Fill `chosen` [tokens] with each token's node on the best path. Nodes far behind the best are dropped first."""
    nodes = lattice.nodes
    for token in lattice.tokens[: lattice.sizes[0].tokens]:
        best, kept = np.float32(-np.inf), token.first
        for node in range(token.first, token.first + token.count):
            best = max(best, nodes[node].score)
        for node in range(token.first, token.first + token.count):
            if nodes[node].score >= best - _BEAM:
                nodes[kept].tag, nodes[kept].score = nodes[node].tag, nodes[node].score
                batch.labels[kept] = batch.labels[node]
                kept += 1
        token.count, token.tag = kept - token.first, nodes[token.first].tag
    viterbi(chain, lattice)
    # Several labels may share a state of the chain, which then cannot tell them apart.
    for position in range(lattice.sizes[0].tokens):
        token, best = lattice.tokens[position], np.float32(-np.inf)
        for node in range(token.first, token.first + token.count):
            if nodes[node].tag == token.tag and nodes[node].score > best:
                chosen[position], best = node, nodes[node].score


@kernel
def add_probabilities(chain: Chain, lattice: Lattice, pairs: Array, totals: Array) -> None:
    marginals(chain, lattice, pairs, totals)


@inline
def transition_slots(weights: Array, states: Array, before: int, after: int, slots: Array) -> int:
    """Where the weights of a step between two states lie. Returns how many there are.

    `states` [states, 1 + attributes] has a state's tag, then its value of each attribute that words agree in, or 0.
    """
    tags = mix(mix(SEED, states[before, 0]), states[after, 0])
    slots[0], count = slot(weights, mix(mix(SEED, before + 99_991), after), 0), 1
    for attribute in range(1, states.shape[1]):
        first, second = states[before, attribute], states[after, attribute]
        if first and second:
            slots[count] = slot(weights, mix(mix(tags, first), second), 0)
            slots[count + 1] = slot(weights, mix(tags, -attribute), first == second)
            slots[count + 2] = slot(weights, mix(SEED, -attribute), first == second)
            count += 3
    return count


@inline
def transition(weights: Array, states: Array, before: int, after: int, slots: Array) -> float:
    total = np.float32(0)
    for i in range(transition_slots(weights, states, before, after, slots)):
        total += weights[slots[i]]
    return total


@kernel
def fill_transitions(weights: Array, scale: float, states: Array, slots: Array, transitions: Array) -> None:
    for before in range(len(states)):
        for after in range(len(states)):
            transitions[before, after] = scale * transition(weights, states, before, after, slots)
