"""What the CRF sees of a word and of its neighbours. A saved model depends on every hash made here."""

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, Lexicon, Words
from tagwright.kernels.compiling import inline
from tagwright.kernels.crf_layout import BANDS, INPUT_ROWS, OFFSETS
from tagwright.kernels.evidence import BELIEF, OTHER, character_class
from tagwright.kernels.hashing import CASELESS, PREFIX, SEED, SUFFIX, VECTOR, WORD, Array, Index, find, hash_span, mix

# A role sees this many of a word's features, counted from the first.
FEATURES = 26
SEEN = (FEATURES, 6, 6, 2, 2)
PAIRS = 16
_UNLISTED_BANDS = (0.5, 1.5, 4.5)


@inline
def _shape(classes: Array, key: Array) -> np.uint64:
    """The word's runs of capitals, letters and digits, and its other characters."""
    state, last = SEED, -1
    for point in key:
        kind = np.int64(character_class(classes, point))
        kind = kind + point if kind == OTHER else kind
        if kind != last:
            state, last = mix(state, kind), kind  # type: ignore[assignment]
    return state


@inline
def _commonest_tag(index: Index, key: np.uint64) -> int:
    start, stop = find(index, key)
    tag, most = 0, 0.0
    for i in range(start, stop):
        if index.entries[i].weight > most:
            tag, most = index.entries[i].value, index.entries[i].weight
    return tag


@inline
def extract_features(
    lexicon: Lexicon, words: Words, word: int, key: Array, lower: Array, count: float, columns: int
) -> None:
    """Fill the word's `features`, its `inputs` and the traits in its row, from `words.evidence`."""
    row, features, inputs, evidence = words.table[word], words.features[word], words.inputs[word], words.evidence
    size = len(lower)
    row.band = BANDS - 1 if row.listing >= 0 else 0
    for bound in _UNLISTED_BANDS:
        row.band += row.listing < 0 and count > bound
    kin = SEED
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].belief > lexicon.knobs[5]:
            kin += mix(SEED, words.candidates[i].tag)
    row.form, row.shape = hash_span(lower, 0, size, CASELESS), _shape(lexicon.classes, key)
    row.kin, row.best = mix(kin, 1), mix(SEED, words.candidates[row.first].tag)
    row.ending = hash_span(lower, max(size - 2, 0), size, SUFFIX)

    features[0], features[1], features[2], features[3] = row.form, row.kin, row.shape, row.ending
    features[4] = hash_span(lower, max(size - 3, 0), size, SUFFIX)
    features[5] = hash_span(lower, max(size - 1, 0), size, SUFFIX)
    features[6] = hash_span(lower, max(size - 4, 0), size, SUFFIX)
    features[7] = hash_span(lower, max(size - 5, 0), size, SUFFIX)
    for length in range(1, 6):
        features[7 + length] = hash_span(lower, 0, min(length, size), PREFIX)
    features[13] = hash_span(key, 0, len(key), WORD)
    features[14] = row.band
    features[15] = mix(row.best, row.band)
    features[16] = min(size, 12)
    features[17] = mix(row.shape, row.band)
    # A known word that this one extends by a few characters, at either end.
    for side in range(2):
        features[18 + 2 * side] = features[19 + 2 * side] = 0
        for length in range(1, min(5, size - 2)):
            start, stop = (length, size) if side else (0, size - length)
            tag = _commonest_tag(lexicon.index, hash_span(lower, start, stop, CASELESS))
            if tag:
                extra = hash_span(lower, 0, length, tag) if side else hash_span(lower, stop, size, tag)
                features[18 + 2 * side], features[19 + 2 * side] = tag, extra
                break
    features[22] = mix(row.shape, row.ending)
    features[23] = mix(features[9], features[5])
    features[24] = hash_span(lower, min(1, size), min(4, size), PREFIX)
    features[25] = hash_span(lower, max(size - 4, 0), max(size - 1, 0), PREFIX)
    for i in range(FEATURES):
        features[i] = mix(mix(SEED, i), features[i])

    dimensions = lexicon.vectors.shape[1]
    for i in range(len(inputs)):
        inputs[i] = 0
    start, stop = find(lexicon.index, hash_span(lower, 0, size, VECTOR))
    for i in range(dimensions if start < stop else 0):
        inputs[columns + i] = lexicon.vectors[lexicon.index.entries[start].value, i] * lexicon.knobs[6]
    for kind in range(INPUT_ROWS):
        offset = 0 if kind == BELIEF else kind * columns + dimensions
        for tag in range(columns):
            inputs[offset + tag] = evidence[kind, tag + 1]


@inline
def neighbour(tokens: Array, position: int, role: int) -> int:
    """The word that plays a role for a token. Nothing is seen across a sentence boundary."""
    offset = OFFSETS[role]
    if abs(offset) == 2 and tokens[position + offset // 2].word == BOUNDARY:
        return BOUNDARY
    return tokens[position + offset].word  # type: ignore[no-any-return]


@inline
def extract_pairs(table: Array, tokens: Array, position: int, pairs: Array) -> None:
    """Fill `pairs` [PAIRS] with the features of a token that join traits of several words."""
    own, left, right = table[tokens[position].word], table[tokens[position - 1].word], table[tokens[position + 1].word]
    far_left, far_right = table[neighbour(tokens, position, 3)], table[neighbour(tokens, position, 4)]
    pairs[0] = _join(1, left.form, own.form, 0)
    pairs[1] = _join(2, 0, own.form, right.form)
    pairs[2] = _join(3, left.best, own.form, 0)
    pairs[3] = _join(4, 0, own.form, right.best)
    pairs[4] = _join(5, left.kin, own.kin, 0)
    pairs[5] = _join(6, 0, own.kin, right.kin)
    pairs[6] = _join(7, left.best, own.best, right.best)
    pairs[7] = _join(8, left.shape, own.shape, right.shape)
    pairs[8] = _join(9, left.form, own.kin, 0)
    pairs[9] = _join(10, 0, own.kin, right.form)
    pairs[10] = _join(11, own.kin, right.best, far_right.best)
    pairs[11] = _join(12, far_left.best, left.best, own.kin)
    pairs[12] = _join(13, left.best, own.ending, 0)
    pairs[13] = _join(14, 0, own.ending, right.best)
    pairs[14] = _join(15, left.shape, own.shape, own.band)
    pairs[15] = _join(16, own.form, right.best, far_right.best)


@inline
def _join(template: int, first: int, second: int, third: int) -> np.uint64:
    return mix(mix(mix(mix(SEED, template), first), second), third)
