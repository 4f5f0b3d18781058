"""The probability of each node of the lattice, by the forward-backward algorithm."""

import numpy as np

from tagwright.arrays import Array
from tagwright.kernels.compiling import stage
from tagwright.lattice.lattice import Chain, Lattice, sentence_end, step_score
from tagwright.lattice.viterbi import best_path


@stage
def marginals(chain: Chain, lattice: Lattice, pairs: Array, totals: Array) -> None:
    """After `viterbi`: give each node its probability, and each sentence in `totals` the log sum of its paths."""
    for node in range(lattice.sizes[0].nodes):
        lattice.nodes[node].probability = 0
    start = 0
    for sentence in range(len(totals)):
        stop = sentence_end(lattice, start)
        # An untagged word has no alternatives: it keeps just the node that carried the best path through it.
        for token in lattice.tokens[start + 1 : stop]:
            if token.withheld:
                while lattice.nodes[token.first].tag != token.tag:
                    token.first += 1
                token.count = 1
        if not best_path(chain, lattice, start, stop):
            lattice.sizes[0].full = True
            return
        totals[sentence] = forward_backward(chain, lattice, 1.0, pairs)
        start = stop


@stage
def forward_backward(chain: Chain, lattice: Lattice, sign: float, pairs: Array) -> float:
    """Sum over the trellis that `best_path` left, and return the log of the total.

    Adds `sign` times the probability of each node to that node, and of each pair of tags to `pairs` [tags, tags].
    """
    nodes, states = lattice.nodes, lattice.states
    last, end = lattice.sizes[0].last_states, lattice.sizes[0].states
    states[0].total = states[0].probability = 0.0
    for current in range(1, end):
        state = states[current]
        tag = nodes[state.node].tag
        total = -np.inf
        for i in range(state.source, state.source_end):
            total = max(total, states[i].total + step_score(chain, states[i].row, tag))
        if state.source_end - state.source > 1:
            ratio = 0.0
            for i in range(state.source, state.source_end):
                ratio += np.exp(states[i].total + step_score(chain, states[i].row, tag) - total)
            total += np.log(ratio)
        state.total, state.probability = total + nodes[state.node].score, 0.0
    whole = -np.inf
    for current in range(last, end):
        whole = np.logaddexp(whole, states[current].total)
    for current in range(end - 1, 0, -1):
        state = states[current]
        node = nodes[state.node]
        if current >= last:
            state.probability = np.exp(state.total - whole)
        node.probability += sign * state.probability
        for i in range(state.source, state.source_end):
            flow = state.probability
            if state.source_end - state.source > 1:
                flow *= np.exp(states[i].total + step_score(chain, states[i].row, node.tag) + node.score - state.total)
            states[i].probability += flow
            pairs[nodes[states[i].node].tag, node.tag] += sign * flow
    return whole
