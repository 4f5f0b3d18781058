"""The score that each backend gives a tag, before transitions and rules."""

import numpy as np

from tagwright.kernels.arrays import CRF, HMM, Weights, Words
from tagwright.kernels.compiling import inline
from tagwright.kernels.evidence import BY_PREFIX, BY_SUFFIX
from tagwright.kernels.crf_layout import OWN, ROLES, TIED
from tagwright.kernels.features import PAIRS, SEEN, extract_pairs, neighbour
from tagwright.kernels.hashing import Array

EVERY_FEATURE = -1


@inline
def slot(weights: Weights, feature: int, role: int, tag: int) -> np.uint64:
    """Where a feature's weight lies. One feature's weights are neighbours, so they share a cache line."""
    return np.uint64((np.int64(feature) + role * weights.dense.shape[1] + tag) & (len(weights.sparse) - 1))


@inline
def role_score(weights: Weights, features: Array, inputs: Array, role: int, tag: int, kept: int) -> float:
    """What a word adds to a tag in one role. `kept` has a bit for each feature; training drops some."""
    sparse = np.float32(0)
    for i in range(SEEN[role]):
        sparse += weights.sparse[slot(weights, features[i], role, tag)] * np.float32(kept >> i & 1)
    dense, row = np.float32(0), weights.dense[role, tag]
    for i in range(weights.widths[role]):
        dense += row[i] * inputs[i]
    return sparse * weights.scale + dense  # type: ignore[return-value]


@inline
def tied_input(weights: Weights, inputs: Array, tag: int, belief: float, kind: int) -> float:
    """The evidence for this very tag. Its weight is shared by all tags, so that a few sentences can teach it."""
    if kind == 0:
        return np.log(np.float32(belief))  # type: ignore[no-any-return]
    if tag > weights.columns:
        return 0.0
    row = BY_SUFFIX if kind == 1 else BY_PREFIX
    return np.log(inputs[row * weights.columns + weights.dimensions + tag - 1] + np.float32(0.01))  # type: ignore[no-any-return]


@inline
def own_score(weights: Weights, words: Words, word: int, tag: int, belief: float, kept: int) -> float:
    """A tag's score from the word alone. `belief` is the lexicon's P(tag | word)."""
    if weights.backend != CRF or tag >= weights.dense.shape[1]:
        score: float = np.log(np.float32(belief))
        if weights.backend == HMM:
            score += words.table[word].log_count - weights.log_tokens - weights.log_prior[tag]
        return score
    score = role_score(weights, words.features[word], words.inputs[word], OWN, tag, kept)
    for kind in range(TIED):
        score += weights.tied[words.table[word].band, kind] * tied_input(weights, words.inputs[word], tag, belief, kind)
    return score


@inline
def add_context(
    weights: Weights, words: Words, tokens: Array, position: int, nodes: Array, pairs: Array, kept: int
) -> None:
    """Add to each of a token's lattice `nodes` what the CRF makes of the words around it."""
    trained, remembered = weights.dense.shape[1], words.lent.shape[2]
    extract_pairs(words.table, tokens, position, pairs)
    for node in nodes:
        total = np.float32(0)
        for i in range(PAIRS):
            total += weights.sparse[slot(weights, pairs[i], OWN, node.tag)] * np.float32(kept >> (48 + i) & 1)
        node.score += total * weights.scale if node.tag < trained else 0
    for role in range(1, ROLES):
        word = neighbour(tokens, position, role)
        for node in nodes:
            tag = node.tag
            score = words.lent[word, role - 1, tag] if tag < remembered else np.float32(np.nan)
            if np.isnan(score):
                features, inputs = words.features[word], words.inputs[word]
                score = np.float32(
                    role_score(weights, features, inputs, role, tag, kept >> role_shift(role)) if tag < trained else 0
                )
                if tag < remembered:
                    words.lent[word, role - 1, tag] = score
            node.score += score


@inline
def role_shift(role: int) -> int:
    return 0 if role == 0 else 22 + 6 * min(role, 3) + 2 * (role == 4)
