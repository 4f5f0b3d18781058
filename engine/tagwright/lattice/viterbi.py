"""The best path through the lattice."""

import numpy as np

from tagwright.kernels.compiling import inline, stage
from tagwright.lattice.lattice import BOUNDARY, Chain, Lattice, step_score


@stage
def viterbi(chain: Chain, lattice: Lattice) -> None:
    """Tag the undecided tokens and those that they bear on, and write the result to `lattice.tags`.

    Every path runs through a boundary, and at order 1 through any token with one node, so the search runs from one
    such token to the next.
    """
    tokens, sizes = lattice.tokens, lattice.sizes[0]
    if sizes.full:
        return
    start, undecided = 0, False
    for position in range(1, sizes.tokens):
        token = tokens[position]
        undecided |= token.undecided
        if token.word == BOUNDARY or (token.count == 1 and chain.order == 1):
            if undecided and position - start > 1 and not best_path(chain, lattice, start, position):
                sizes.full = True
                return
            start, undecided = position, token.undecided
        token.undecided = False
    for position in range(sizes.tokens):
        lattice.tags[position] = lattice.untagged if tokens[position].withheld else tokens[position].tag


@inline
def best_path(chain: Chain, lattice: Lattice, start: int, stop: int) -> bool:
    """Tag the tokens between two that have one node, by a trellis in `states`. Returns False if it is too big.

    A state is a node, and at order 2 also the node before it. Its sources are the states that can lead to it.
    """
    tokens, nodes, states = lattice.tokens, lattice.nodes, lattice.states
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
                    score = states[np.uint64(i)].best + step_score(chain, states[np.uint64(i)].row, tag)
                    if score > best:
                        best, back = score, i
                state = states[np.uint64(made)]
                state.best, state.back, state.node = best + nodes[node].score, back, node
                state.source, state.source_end = source, source + sources
                state.row = chain.histories[nodes[before.first + earlier].tag, tag] if chain.order == 2 else tag
                made += 1
        previous, current = current, made
    lattice.sizes[0].last_states, lattice.sizes[0].states = previous, current
    last = previous
    for i in range(previous, current):
        if states[i].best > states[last].best:
            last = i
    path = states[last].back
    for position in range(stop - 1, start, -1):
        tokens[position].tag = nodes[states[path].node].tag
        path = states[path].back
    return True
