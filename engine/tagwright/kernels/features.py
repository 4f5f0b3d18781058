"""What the CRF sees of a word and of its neighbours. A saved model depends on every hash made here."""

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, Lexicon, Words
from tagwright.kernels.compiling import inline
from tagwright.kernels.crf_layout import BANDS, INPUT_ROWS
from tagwright.kernels.evidence import (
    BELIEF,
    CASELESS_KEY,
    EXACT_KEY,
    LONGEST_ADDITION,
    OTHER,
    SHORTER_KEYS,
    VECTOR_KEY,
    character_class,
)
from tagwright.kernels.hashing import PREFIX, SEED, SUFFIX, Array, Index, find, hash_span, mix

# A role sees this many of a word's features, counted from the first.
FEATURES = 22
SEEN = (FEATURES, 6, 6, 3, 3)
PAIRS = 16
_UNLISTED_BANDS = (0.5, 1.5, 4.5)
# Words are kin when they have the same tags with at least this probability.
_KIN_BELIEF = 0.15
# Vectors are stored at length 127 and read at about 5, which lets their weights learn quickly.
_VECTOR_STEP = 1 / 25


@inline
def _shape(classes: Array, key: Array) -> np.uint64:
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
def extract_features(
    lexicon: Lexicon, words: Words, word: int, key: Array, lower: Array, count: float, columns: int
) -> None:
    """Fill the word's `features`, its `inputs` and the traits in its row, from `words.evidence`."""
    row, features, inputs, evidence = words.table[word], words.features[word], words.inputs[word], words.evidence
    size, keys = len(lower), words.keys
    row.band = BANDS - 1 if row.listing >= 0 else 0
    for bound in _UNLISTED_BANDS:
        row.band += row.listing < 0 and count > bound
    kin = SEED
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].belief > _KIN_BELIEF:
            kin += mix(SEED, words.candidates[i].tag)
    row.form, row.shape = keys[CASELESS_KEY], _shape(lexicon.classes, key)
    row.kin, row.best = mix(kin, 1), mix(SEED, words.candidates[row.first].tag)
    row.ending = hash_span(lower, max(size - 2, 0), size, SUFFIX)

    features[0], features[1], features[2], features[3] = row.form, row.kin, row.shape, row.ending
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

    dimensions = lexicon.vectors.shape[1]
    for i in range(len(inputs)):
        inputs[i] = 0
    start, stop = find(lexicon.table, keys[VECTOR_KEY])
    for i in range(dimensions if start < stop else 0):
        inputs[columns + i] = lexicon.vectors[lexicon.table.entries[start].value, i] * _VECTOR_STEP
    for kind in range(INPUT_ROWS):
        offset = 0 if kind == BELIEF else kind * columns + dimensions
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
def extract_pairs(table: Array, around: tuple[np.uint32, ...], pairs: Array) -> None:
    """Fill `pairs` [PAIRS] with the features of a token that join traits of several words."""
    own, left, right = table[around[0]], table[around[1]], table[around[2]]
    far_left, far_right = table[around[3]], table[around[4]]
    alike = 0
    for other in (left, right, far_left, far_right):
        alike += (other.shape == own.shape) + 8 * (other.shape == table[BOUNDARY].shape)
    pairs[0] = _join(1, left.form, own.form, 0)
    pairs[1] = _join(2, own.form, right.form, 0)
    pairs[2] = _join(3, left.best, own.form, 0)
    pairs[3] = _join(4, own.form, right.best, 0)
    pairs[4] = _join(5, left.kin, own.kin, 0)
    pairs[5] = _join(6, own.kin, right.kin, 0)
    pairs[6] = _join(7, left.best, own.best, right.best)
    pairs[7] = _join(8, own.form, right.best, far_right.best)
    pairs[8] = _join(9, left.best, own.ending, 0)
    pairs[9] = _join(10, own.ending, right.best, 0)
    pairs[10] = _join(11, left.form, own.shape, 0)
    pairs[11] = _join(12, own.shape, right.form, 0)
    pairs[12] = _join(13, left.shape, own.shape, right.shape)
    pairs[13] = _join(14, left.shape, own.shape, own.band)
    pairs[14] = _join(15, own.shape, alike, 0)
    pairs[15] = _join(16, own.shape, right.shape, far_right.shape)


@inline
def _join(template: int, first: int, second: int, third: int) -> np.uint64:
    return mix(np.uint64(first) << np.uint64(32) | np.uint64(second), mix(third, mix(SEED, template)))
