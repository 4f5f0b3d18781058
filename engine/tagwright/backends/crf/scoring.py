"""The CRF's features, and the score that they give a tag. A saved model depends on every hash made here."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, record
from tagwright.backends.crf.weights import BANDS, INPUT_ROWS, OWN, ROLES, TIED
from tagwright.backends.lexicon.lookup import (
    BY_PREFIX,
    BY_SUFFIX,
    CASELESS_KEY,
    EXACT_KEY,
    LONGEST_ADDITION,
    OTHER,
    PROBABILITY,
    SHORTER_KEYS,
    VECTOR_KEY,
    Lexicon,
    character_class,
)
from tagwright.kernels.compiling import inline, kernel, prefetch, stage
from tagwright.kernels.hashing import INFIX, PREFIX, ROOT, SEED, SUFFIX, Index, find, hash_span, mix
from tagwright.lattice.lattice import BOUNDARY

FEATURES = 22
# Each role sees this many of a word's features, counted from the first.
ROLE_FEATURES = (FEATURES, 6, 6, 3, 3)
CONJUNCTIONS = 16
# A rare word has up to so many more features of its own, which share the first ones' bits in a dropout mask.
RARE_FEATURES, _INFIXES = 24, 10
# Training drops features at random: it keeps those whose bit is set in a mask. Tagging keeps all.
EVERY_FEATURE = -1
# Where each role's bits begin: one for each feature that it sees, then one for its inputs. The conjunctions' follow.
ROLE_BITS = tuple(accumulate((count + 1 for count in ROLE_FEATURES), initial=0))
CONJUNCTION_BITS = ROLE_BITS[-1]

_UNLISTED_BANDS = (0.5, 1.5, 4.5)
# A word's ambiguity class is the set of its tags that have more than this probability.
_LEAST_IN_CLASS = 0.15
# Vectors are stored at length 127 and read at about 5, which lets their weights learn quickly.
_VECTOR_STEP = 1 / 25
# A word's score for a neighbour's tag is cached in steps of this size.
_CACHE_STEP = 1 / 512
_MOST_STEPS = (1 << 15) - 1

# The hashes that conjunctions are made of. `best` stands for the word's likeliest tag.
TRAITS = record(form="u4", ambiguity="u4", best="u4", shape="u4", ending="u4", band="i1", rare_features="i1")


class Crf(NamedTuple):
    """`CrfWeights` as kernels read them. `sparse` counts times `scale`, and `dense` times `dense_scale`.

    A role sees `widths` [roles] of a word's inputs. Each kind of evidence has inputs for the first `columns` tags, and
    a word's vector has `dimensions`. A feature's weights for one role are `stride` before those for the next.
    """

    sparse: Array
    scale: float
    dense: Array
    dense_scale: float
    tied: Array
    widths: Array
    columns: int
    dimensions: int
    rare_words: bool
    stride: int


class CrfWords(NamedTuple):
    """What the CRF sees of each word: `traits` [words], `features` [words, features], `inputs` [words, inputs].

    `as_neighbour` [words, ROLES - 1, commonest tags] has the score that a word gives the tags of its neighbours, or 0
    until it is needed. With that, features and inputs are seldom read, so the first words' stay in a table that
    workspaces share.
    """

    traits: Array
    features: Array
    inputs: Array
    as_neighbour: Array
    shared_features: Array
    shared_inputs: Array


@inline
def _features_and_inputs(words: CrfWords, word: int) -> tuple[Array, Array]:
    shared = word < len(words.shared_features)
    features = words.shared_features if shared else words.features
    inputs = words.shared_inputs if shared else words.inputs
    return features[word], inputs[word]


@inline
def word_shape(classes: Array, key: Array) -> np.uint64:
    """The word's runs of capitals, letters and digits, and its other characters."""
    state, last = SEED, -1
    for point in key:
        kind = np.int64(character_class(classes, point))
        kind = kind + point if kind == OTHER else kind
        if kind != last:
            state, last = mix(state, kind), kind
    return state


@inline
def _commonest_tag(index: Index, key: np.uint64) -> int:
    start, stop = find(index, key)
    tag, most = 0, 0.0
    for i in range(start, stop):
        if index.entries[i].weight > most:
            tag, most = np.int64(index.entries[i].value), index.entries[i].weight
    return tag


@inline
def extract_traits(words: CrfWords, word: int, candidates: Array, count: float, listed: bool) -> None:
    """The traits that come from a word's candidate tags, best first, and from how often it was seen."""
    row = words.traits[word]
    row.band, row.rare_features = BANDS - 1 if listed else 0, 0
    for bound in _UNLISTED_BANDS:
        row.band += not listed and count > bound
    ambiguity = SEED
    for candidate in candidates:
        if candidate.probability > _LEAST_IN_CLASS:
            ambiguity += mix(SEED, candidate.tag)
    row.ambiguity, row.best = mix(ambiguity, 1), mix(SEED, candidates[0].tag)


@inline
def extract_features(lexicon: Lexicon, words: CrfWords, word: int, key: Array, lower: Array, keys: Array) -> None:
    """After `extract_traits`: the word's other traits and its features. `keys` [KEYS] are its hashes in the lexicon."""
    row, features, size = words.traits[word], words.features[word], len(lower)
    row.form, row.shape = keys[CASELESS_KEY], word_shape(lexicon.spelling.classes, key)
    row.ending = hash_span(lower, max(size - 2, 0), size, SUFFIX)

    features[0], features[1], features[2], features[3] = row.form, row.ambiguity, row.shape, row.ending
    features[4] = hash_span(lower, max(size - 3, 0), size, SUFFIX)
    features[5] = hash_span(lower, max(size - 1, 0), size, SUFFIX)
    features[6] = hash_span(lower, max(size - 4, 0), size, SUFFIX)
    for length in range(1, 4):
        features[6 + length] = hash_span(lower, 0, min(length, size), PREFIX)
    features[10] = keys[EXACT_KEY]
    features[11], features[12] = row.band, min(size, 12)
    features[13], features[14] = mix(row.best, row.band), mix(row.shape, row.band)
    features[15], features[16] = mix(row.shape, row.ending), mix(row.shape, min(size, 6))
    features[17] = mix(features[14], _commonest_tag(lexicon.table, keys[CASELESS_KEY]))
    # A known word that this one extends by a few characters, at either end.
    for side in range(2):
        features[18 + 2 * side] = features[19 + 2 * side] = 0
        for length in range(1, LONGEST_ADDITION + 1):
            tag = _commonest_tag(lexicon.table, keys[SHORTER_KEYS + side * LONGEST_ADDITION + length - 1])
            if tag:
                added = hash_span(lower, 0 if side else size - length, length if side else size, tag)
                features[18 + 2 * side], features[19 + 2 * side] = tag, added
                break
    for i in range(FEATURES):
        features[i] = mix(mix(SEED, i), features[i])


@inline
def extract_rare_features(lexicon: Lexicon, words: CrfWords, word: int, lower: Array, roots: Array) -> None:
    """What a rare word has besides: the known roots that it starts with, longer affixes, and the letters within it."""
    row, features, size, count = words.traits[word], words.features[word], len(lower), np.int64(FEATURES)
    for place in range(len(roots)):
        length = roots[place]
        if length:
            tag = _commonest_tag(lexicon.table, hash_span(lower, 0, length, ROOT))
            kind = mix(mix(SEED, place), tag)
            features[count], features[count + 1] = mix(kind, row.band), mix(kind, row.best)
            features[count + 2] = mix(kind, hash_span(lower, length, size, SUFFIX))
            features[count + 3] = mix(kind, hash_span(lower, length, min(size, length + 2), INFIX))
            features[count + 4] = mix(kind, 8 * min(length, 7) + min(size - length, 6))
            count += 5
    for length in range(4, min(size, 6)):
        features[count] = hash_span(lower, 0, length, PREFIX)
        features[count + 1] = hash_span(lower, size - length - 1, size, SUFFIX)
        count += 2
    for start in range(size - 4, max(size - 4 - _INFIXES, 0), -1):
        features[count] = hash_span(lower, start, start + 3, INFIX)
        count += 1
    row.rare_features = count - FEATURES


@inline
def extract_inputs(crf: Crf, lexicon: Lexicon, keys: Array, evidence: Array, inputs: Array) -> None:
    """Fill a word's real-valued `inputs` from its vector and the lexicon's `evidence`."""
    columns, dimensions = crf.columns, crf.dimensions
    for i in range(len(inputs)):
        inputs[i] = 0
    start, stop = find(lexicon.table, keys[VECTOR_KEY])
    for i in range(dimensions if start < stop else 0):
        inputs[columns + i] = lexicon.vectors[lexicon.table.entries[start].value, i] * _VECTOR_STEP
    for kind in range(INPUT_ROWS):
        offset = 0 if kind == PROBABILITY else kind * columns + dimensions
        for tag in range(columns):
            inputs[offset + tag] = np.sqrt(evidence[kind, tag + 1])


@inline
def window(tokens: Array, position: int) -> tuple[np.uint32, ...]:
    """The word in each role: the token's own, those beside it, and those beyond. None is seen across a boundary."""
    left, right = tokens[position - 1].word, tokens[position + 1].word
    far_left = tokens[position - 1 - (left != BOUNDARY)].word
    far_right = tokens[position + 1 + (right != BOUNDARY)].word
    return tokens[position].word, left, right, far_left, far_right


@inline
def extract_conjunctions(traits: Array, around: tuple[np.uint32, ...], found: Array) -> None:
    """Fill `found` [CONJUNCTIONS] with the features of a token that join traits of several words."""
    own, left, right = traits[around[0]], traits[around[1]], traits[around[2]]
    far_left, far_right = traits[around[3]], traits[around[4]]
    alike = 0
    for other in (left, right, far_left, far_right):
        alike += (other.shape == own.shape) + 8 * (other.shape == traits[BOUNDARY].shape)
    found[0] = _join(1, left.form, own.form, 0)
    found[1] = _join(2, own.form, right.form, 0)
    found[2] = _join(3, left.best, own.form, 0)
    found[3] = _join(4, own.form, right.best, 0)
    found[4] = _join(5, left.ambiguity, own.ambiguity, 0)
    found[5] = _join(6, own.ambiguity, right.ambiguity, 0)
    found[6] = _join(7, left.best, own.best, right.best)
    found[7] = _join(8, own.form, right.best, far_right.best)
    found[8] = _join(9, left.best, own.ending, 0)
    found[9] = _join(10, own.ending, right.best, 0)
    found[10] = _join(11, left.form, own.shape, 0)
    found[11] = _join(12, own.shape, right.form, 0)
    found[12] = _join(13, left.shape, own.shape, right.shape)
    found[13] = _join(14, left.shape, own.shape, own.band)
    found[14] = _join(15, own.shape, alike, 0)
    found[15] = _join(16, own.shape, right.shape, far_right.shape)


@inline
def _join(template: int, first: int, second: int, third: int) -> np.uint64:
    return mix(np.uint64(first) << np.uint64(32) | np.uint64(second), mix(third, mix(SEED, template)))


@inline
def slot(crf: Crf, feature: int, role: int, tag: int) -> np.uint64:
    """Where a feature's weight lies. One feature's weights are neighbours, so they share a cache line."""
    place = role * crf.stride + tag if tag < crf.stride else ROLES * tag + role  # Tags taught later lie beyond.
    return np.uint64((np.int64(feature) + place) & (len(crf.sparse) - 1))


@inline
def prefetch_weights(crf: Crf, words: CrfWords, word: int) -> None:
    features = words.features[word]
    for i in range(FEATURES + words.traits[word].rare_features):
        prefetch(crf.sparse, slot(crf, features[i], OWN, 0))
    for i in range(ROLE_FEATURES[1]):
        prefetch(crf.sparse, slot(crf, features[i], ROLES - 1, 0))


@inline
def _role_score(crf: Crf, words: CrfWords, word: int, role: int, tag: int, mask: int) -> float:
    """What a word adds to a tag in one role."""
    sparse, dense, bits = crf.sparse[0] * np.int8(0), np.float32(0), mask >> ROLE_BITS[role]
    features, inputs = _features_and_inputs(words, word)
    for i in range(ROLE_FEATURES[role]):
        sparse += crf.sparse[slot(crf, features[i], role, tag)] * np.int8(bits >> i & 1)
    for i in range(crf.widths[role] if bits >> ROLE_FEATURES[role] & 1 else 0):
        dense += crf.dense[role, tag, i] * inputs[i]
    return sparse * crf.scale + dense * crf.dense_scale


@inline
def tied_input(crf: Crf, inputs: Array, tag: int, probability: float, kind: int) -> float:
    """The evidence for this very tag. Its weight is shared by all tags, so that a few sentences can teach it."""
    if kind == 0:
        return np.log(np.float32(probability))
    if tag > crf.columns:
        return 0.0
    row = BY_SUFFIX if kind == 1 else BY_PREFIX
    return np.log(inputs[row * crf.columns + crf.dimensions + tag - 1] + np.float32(0.01))


@inline
def word_score(crf: Crf, words: CrfWords, word: int, tag: int, probability: float, mask: int) -> float:
    """A tag's score from the word alone. `probability` is the lexicon's P(tag | word)."""
    score, rare = _role_score(crf, words, word, OWN, tag, mask), crf.sparse[0] * np.int8(0)
    features, inputs = _features_and_inputs(words, word)
    for i in range(words.traits[word].rare_features):
        rare += crf.sparse[slot(crf, features[FEATURES + i], OWN, tag)] * np.int8(mask >> i & 1)
    score += rare * crf.scale
    for kind in range(TIED):
        score += crf.tied[words.traits[word].band, kind] * tied_input(crf, inputs, tag, probability, kind)
    return score


@stage
def _steps_as_neighbour(crf: Crf, words: CrfWords, word: int, role: int, tag: int, mask: int) -> int:
    """What a word adds to a neighbour's tag, in steps. Threads may store it at once, since all store the same."""
    score = _role_score(crf, words, word, role, tag, mask) if tag < crf.dense.shape[1] else 0.0
    steps = np.int16(max(min(np.rint(score / _CACHE_STEP), _MOST_STEPS), -_MOST_STEPS))
    if tag < words.as_neighbour.shape[2]:
        words.as_neighbour[word, role - 1, tag] = steps
    return steps


@kernel
def score_as_neighbours(crf: Crf, words: CrfWords, count: int) -> None:
    """Fill the first rows of `as_neighbour` whole. That pays only for words that are kept: a rare one needs little."""
    for word in range(count):
        for role in range(1, ROLES):
            for tag in range(words.as_neighbour.shape[2]):
                _steps_as_neighbour(crf, words, word, role, tag, EVERY_FEATURE)


@inline
def neighbour_score(crf: Crf, words: CrfWords, around: tuple[np.uint32, ...], tag: int, mask: int) -> float:
    """What the four words around a token add to one of its tags."""
    steps = 0
    for role in range(1, ROLES):
        kept = words.as_neighbour[around[role], role - 1, tag] if tag < words.as_neighbour.shape[2] else 0
        steps += kept or _steps_as_neighbour(crf, words, around[role], role, tag, mask)
    return steps * _CACHE_STEP


@inline
def conjunction_score(crf: Crf, conjunctions: Array, tag: int, mask: int) -> float:
    total = crf.sparse[0] * np.int8(0)  # A whole number when tagging, a real one when training.
    for i in range(CONJUNCTIONS):
        total += crf.sparse[slot(crf, conjunctions[i], OWN, tag)] * np.int8(mask >> (CONJUNCTION_BITS + i) & 1)
    return total * crf.scale if tag < crf.dense.shape[1] else 0.0
