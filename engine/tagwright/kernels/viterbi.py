"""The best path through a sentence's lattice, and the probability of each of its nodes."""

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, Chain, Work
from tagwright.kernels.compiling import inline, stage
from tagwright.kernels.hashing import Array


@inline
def viterbi(chain: Chain, work: Work, start: int, stop: int) -> bool:
    """Tag the tokens between two that have one node, by a trellis in `work.states`. Returns False if it is too big.

    A state is a node, and at order 2 also the node before it. Its sources are the states that can lead to it.
    """
    tokens, nodes, states, transitions = work.tokens, work.nodes, work.states, chain.transitions
    states[0].best, states[0].node, states[0].row = 0.0, tokens[start].first, nodes[tokens[start].first].tag
    previous, current, width = 0, 1, 1
    for position in range(start + 1, stop + 1):
        token, before = tokens[position], tokens[position - 1]
        sources = width if chain.order == 2 else current - previous
        width = before.count if chain.order == 2 else 1
        if current + token.count * width > len(states):
            return False
        made = current
        for node in range(token.first, token.first + token.count):
            tag = np.uint32(nodes[node].tag)
            for earlier in range(width):
                source = previous + earlier * sources
                best, back = -np.inf, source
                for i in range(source, source + sources):
                    score = states[np.uint64(i)].best + transitions[np.uint32(states[np.uint64(i)].row), tag]
                    if score > best:
                        best, back = score, i
                state = states[np.uint64(made)]
                state.best, state.back, state.node = best + nodes[node].score, back, node
                state.source, state.source_end = source, source + sources
                state.row = chain.histories[nodes[before.first + earlier].tag, tag] if chain.order == 2 else tag
                made += 1
        previous, current = current, made
    work.sizes[0].last_states, work.sizes[0].states = previous, current
    last = previous
    for i in range(previous, current):
        if states[i].best > states[last].best:
            last = i
    path = states[last].back
    for position in range(stop - 1, start, -1):
        tokens[position].tag = nodes[states[path].node].tag
        path = states[path].back
    return True


@stage
def settle(chain: Chain, work: Work) -> bool:
    """Tag the stale tokens and those that they bear on. Returns False if a trellis does not fit.

    Every path runs through a boundary, and at order 1 through any token with one node, so Viterbi runs from one
    such token to the next.
    """
    start, stale = 0, False
    for position in range(1, work.sizes[0].tokens):
        token = work.tokens[position]
        stale |= token.stale
        if token.word == BOUNDARY or (token.count == 1 and chain.order == 1):
            if stale and position - start > 1 and not viterbi(chain, work, start, position):
                return False
            start, stale = position, token.stale
        token.stale = False
    return True


@stage
def forward_backward(chain: Chain, work: Work, sign: float, flows: Array) -> float:
    """Sum over the trellis that `viterbi` left, and return the log of the total.

    Adds `sign` times its probability to each node's share, and to `flows` [tags, tags] for each pair of tags.
    """
    nodes, states, transitions = work.nodes, work.states, chain.transitions
    last, end = work.sizes[0].last_states, work.sizes[0].states
    states[0].total = states[0].share = 0.0
    for current in range(1, end):
        state = states[current]
        tag = nodes[state.node].tag
        total = -np.inf
        for i in range(state.source, state.source_end):
            total = max(total, states[i].total + transitions[states[i].row, tag])
        if state.source_end - state.source > 1:
            ratio = 0.0
            for i in range(state.source, state.source_end):
                ratio += np.exp(states[i].total + transitions[states[i].row, tag] - total)
            total += np.log(ratio)
        state.total, state.share = total + nodes[state.node].score, 0.0
    whole = -np.inf
    for current in range(last, end):
        whole = np.logaddexp(whole, states[current].total)
    for current in range(end - 1, 0, -1):
        state = states[current]
        node = nodes[state.node]
        if current >= last:
            state.share = np.exp(state.total - whole)
        node.share += sign * state.share
        for i in range(state.source, state.source_end):
            flow = state.share
            if state.source_end - state.source > 1:
                flow *= np.exp(states[i].total + transitions[states[i].row, node.tag] + node.score - state.total)
            states[i].share += flow
            flows[nodes[states[i].node].tag, node.tag] += sign * flow
    return whole
