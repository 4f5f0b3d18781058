"""One pass of stochastic gradient descent for the CRF."""

import numpy as np

from tagwright.kernels.arrays import Chain, Weights, Words, Work
from tagwright.kernels.compiling import inline, kernel
from tagwright.kernels.crf_layout import OWN, ROLES, TIED
from tagwright.kernels.features import PAIRS, SEEN, extract_pairs, window
from tagwright.kernels.hashing import Array
from tagwright.kernels.lattice import RULED_OUT
from tagwright.kernels.pipeline import open_sentence
from tagwright.kernels.scores import PAIR_BITS, ROLE_BITS, neighbour_score, own_score, pair_score, slot, tied_input
from tagwright.kernels.viterbi import forward_backward, viterbi

UNTAGGED = 0
# Wrong tags get this head start, so that the right one learns to win by a margin.
_MARGIN = 3.0
# Skipping tags that are all but right saves most of the updates.
_LEAST_GRADIENT = 0.01
_DENSE_RATE, _PAIR_RATE = 0.7, 1.25


@inline
def _step(values: Array, squares: Array, index: int | np.uint64, gradient: float, rate: float) -> None:
    """AdaGrad: a weight that has often been pushed moves less."""
    slope = np.float32(gradient)
    squares[index] += slope * slope
    values[index] -= np.float32(rate) * slope / np.sqrt(squares[index])


@inline
def _belief(words: Words, word: int, tag: int) -> float:
    row = words.table[word]
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag == tag:
            return words.candidates[i].belief
    return RULED_OUT


@inline
def _fill(weights: Weights, words: Words, work: Work, position: int, first: int, gold: int, kept: int) -> int:
    """Give a token its candidates and its right tag as nodes from `first` on, and return where they end."""
    token, nodes = work.tokens[position], work.nodes
    row = words.table[token.word]
    end = first
    if gold != UNTAGGED:
        nodes[end].tag = gold
        end += 1
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag != gold and words.candidates[i].tag < weights.dense.shape[1]:
            nodes[end].tag = words.candidates[i].tag
            end += 1
    if end == first:
        nodes[end].tag = 1
        end += 1
    token.first, token.count = first, end - first
    around = window(work.tokens, position)
    extract_pairs(words.table, around, work.pairs[0])
    for node in nodes[first:end]:
        node.score = node.share = 0
        if token.count > 1:
            node.score = own_score(weights, words, token.word, node.tag, _belief(words, token.word, node.tag), kept)
            node.score += neighbour_score(weights, words, around, node.tag, kept)
            node.score += pair_score(weights, work.pairs[0], node.tag, kept)
            node.score += _MARGIN * (gold != UNTAGGED and node.tag != gold)
    return end


@inline
def _update(
    weights: Weights, squares: Weights, words: Words, work: Work, position: int, node: int, kept: int, rate: float
) -> None:
    tag, gradient = work.nodes[node].tag, work.nodes[node].share
    around = window(work.tokens, position)
    for role in range(ROLES):
        word, bits = around[role], kept >> ROLE_BITS[role]
        for i in range(SEEN[role]):
            if bits >> i & 1:
                _step(
                    weights.sparse,
                    squares.sparse,
                    slot(weights, words.features[word, i], role, tag),
                    gradient,
                    rate,
                )
        row, row_squares, inputs = weights.dense[role, tag], squares.dense[role, tag], words.inputs[word]
        for i in range(weights.widths[role] if bits >> SEEN[role] & 1 else 0):
            _step(row, row_squares, i, gradient * inputs[i], rate * _DENSE_RATE)
    extract_pairs(words.table, around, work.pairs[0])
    for i in range(PAIRS):
        if kept >> (PAIR_BITS + i) & 1:
            _step(
                weights.sparse, squares.sparse, slot(weights, work.pairs[0][i], OWN, tag), gradient, rate * _PAIR_RATE
            )
    word = work.tokens[position].word
    band, belief = words.table[word].band, _belief(words, word, tag)
    for kind in range(TIED):
        value = tied_input(weights, words.inputs[word], tag, belief, kind)
        _step(weights.tied[band], squares.tied[band], kind, gradient * value, rate)


@kernel
def learn(
    weights: Weights,
    squares: Weights,
    chain: Chain,
    chain_squares: Array,
    words: Words,
    work: Work,
    gold: Array,
    starts: Array,
    rates: Array,
    kept: Array,
    flows: Array,
) -> None:
    """Learn from the sentences at `starts`, each at its rate. `gold` and `kept` have an item for each token.

    The gradient is the lattice's probabilities less those of the paths that agree with the tags given, so a partly
    tagged sentence teaches what it can.
    """
    tokens, nodes = work.tokens, work.nodes
    for sentence in range(len(starts)):
        start, rate = starts[sentence], rates[sentence]
        stop = open_sentence(work, start)
        end = 1
        for position in range(start + 1, stop):
            end = _fill(weights, words, work, position, end, gold[position], kept[position])
        for agreeing in range(2):
            viterbi(chain, work, start, stop)
            forward_backward(chain, work, -1.0 if agreeing else 1.0, flows)
            for position in range(start + 1, stop):
                token = tokens[position]
                following = tokens[position + 1].first if position + 1 < stop else end
                token.count = 1 if gold[position] != UNTAGGED and not agreeing else following - token.first
        for position in range(start + 1, stop + 1):
            token, before = tokens[position], tokens[position - 1]
            for node in range(token.first, token.first + token.count):
                tag = nodes[node].tag
                if token.count > 1 and abs(nodes[node].share) > _LEAST_GRADIENT:
                    _update(weights, squares, words, work, position, node, kept[position], rate)
                for earlier in nodes[before.first : before.first + before.count]:
                    flow, flows[earlier.tag, tag] = flows[earlier.tag, tag], 0
                    if abs(flow) > 1e-4:
                        _step(chain.transitions[earlier.tag], chain_squares[earlier.tag], tag, flow, rate)
