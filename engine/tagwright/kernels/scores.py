"""The score that each backend gives a tag, before transitions and rules."""

from itertools import accumulate

import numpy as np

from tagwright.kernels.arrays import CRF, HMM, Weights, Words
from tagwright.kernels.compiling import inline
from tagwright.kernels.crf_layout import OWN, ROLES, TIED
from tagwright.kernels.evidence import BY_PREFIX, BY_SUFFIX
from tagwright.kernels.features import PAIRS, SEEN
from tagwright.kernels.hashing import Array

# Training drops features at random: it keeps those whose bit is set. Tagging keeps all.
EVERY_FEATURE = -1
# Where each role's bits begin: one for each feature that it sees, then one for its inputs. The pairs' follow.
ROLE_BITS = tuple(accumulate((seen + 1 for seen in SEEN), initial=0))
PAIR_BITS = ROLE_BITS[-1]
# What a word lends to a neighbour is kept in steps of this size.
_LENT_STEP = 1 / 512
FORGOTTEN = -(1 << 15)


@inline
def slot(weights: Weights, feature: int, role: int, tag: int) -> np.uint64:
    """Where a feature's weight lies. One feature's weights are neighbours, so they share a cache line."""
    return np.uint64((np.int64(feature) + role * weights.dense.shape[1] + tag) & (len(weights.sparse) - 1))


@inline
def role_score(weights: Weights, words: Words, word: int, role: int, tag: int, kept: int) -> float:
    """What a word adds to a tag in one role."""
    sparse, dense, bits = weights.sparse[0] * np.int8(0), np.float32(0), kept >> ROLE_BITS[role]
    for i in range(SEEN[role]):
        sparse += weights.sparse[slot(weights, words.features[word, i], role, tag)] * np.int8(bits >> i & 1)
    for i in range(weights.widths[role] if bits >> SEEN[role] & 1 else 0):
        dense += weights.dense[role, tag, i] * words.inputs[word, i]
    return sparse * weights.scale + dense * weights.dense_scale


@inline
def tied_input(weights: Weights, inputs: Array, tag: int, belief: float, kind: int) -> float:
    """The evidence for this very tag. Its weight is shared by all tags, so that a few sentences can teach it."""
    if kind == 0:
        return np.log(np.float32(belief))
    if tag > weights.columns:
        return 0.0
    row = BY_SUFFIX if kind == 1 else BY_PREFIX
    return np.log(inputs[row * weights.columns + weights.dimensions + tag - 1] + np.float32(0.01))


@inline
def own_score(weights: Weights, words: Words, word: int, tag: int, belief: float, kept: int) -> float:
    """A tag's score from the word alone. `belief` is the lexicon's P(tag | word)."""
    if weights.backend != CRF or tag >= weights.dense.shape[1]:
        score: float = np.log(np.float32(belief))
        if weights.backend == HMM:
            score += words.table[word].log_count - weights.log_tokens - weights.log_prior[tag]
        return score
    score = role_score(weights, words, word, OWN, tag, kept)
    for kind in range(TIED):
        score += weights.tied[words.table[word].band, kind] * tied_input(weights, words.inputs[word], tag, belief, kind)
    return score


@inline
def lend(weights: Weights, words: Words, word: int, role: int, tag: int, kept: int) -> int:
    """Work out what a word adds to a neighbour's tag, in steps, and remember it if there is a place for it."""
    score = role_score(weights, words, word, role, tag, kept) if tag < weights.dense.shape[1] else 0.0
    steps = np.int16(max(min(np.rint(score / _LENT_STEP), -FORGOTTEN - 1), FORGOTTEN + 1))
    if tag < words.lent.shape[2]:
        words.lent[word, role - 1, tag] = steps
    return steps


@inline
def neighbour_score(weights: Weights, words: Words, around: tuple[np.uint32, ...], tag: int, kept: int) -> float:
    """What the four words around a token add to one of its tags."""
    steps, missing = 0, tag >= words.lent.shape[2]
    if not missing:
        for role in range(1, ROLES):
            lent = words.lent[around[role], role - 1, tag]
            steps, missing = steps + lent, missing | (lent == FORGOTTEN)
    if missing:
        steps = 0
        for role in range(1, ROLES):
            lent = words.lent[around[role], role - 1, tag] if tag < words.lent.shape[2] else FORGOTTEN
            steps += lend(weights, words, around[role], role, tag, kept) if lent == FORGOTTEN else lent
    return steps * _LENT_STEP


@inline
def pair_score(weights: Weights, pairs: Array, tag: int, kept: int) -> float:
    total = weights.sparse[0] * np.int8(0)  # A whole number when tagging, a real one when training.
    for i in range(PAIRS):
        total += weights.sparse[slot(weights, pairs[i], OWN, tag)] * np.int8(kept >> (PAIR_BITS + i) & 1)
    return total * weights.scale if tag < weights.dense.shape[1] else 0.0
