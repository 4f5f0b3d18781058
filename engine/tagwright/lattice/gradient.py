"""The learner's two steps, for any model that scores a lattice: the gradient of its nodes, and a weight's update."""

import numpy as np

from tagwright.arrays import Array
from tagwright.kernels.compiling import inline
from tagwright.lattice.lattice import Chain, Lattice
from tagwright.lattice.marginals import forward_backward
from tagwright.lattice.viterbi import best_path

UNTAGGED = 0
# Skipping nodes that are all but right saves most of the updates.
LEAST_GRADIENT = 0.01


@inline
def node_gradients(chain: Chain, lattice: Lattice, start: int, stop: int, gold: Array, pairs: Array) -> None:
    """Leave each node's gradient in its `probability`, and add that of each pair of tags to `pairs`.

    The gradient is the lattice's probabilities less those of the paths that agree with the `gold` tags, so a partly
    tagged sentence teaches what it can. A tagged token's first node is its right one, and nodes have no gaps.
    """
    tokens = lattice.tokens
    end = tokens[stop - 1].first + tokens[stop - 1].count
    for sign in (1.0, -1.0):
        best_path(chain, lattice, start, stop)
        forward_backward(chain, lattice, sign, pairs)
        for position in range(start + 1, stop):
            token = tokens[position]
            following = tokens[position + 1].first if position + 1 < stop else end
            token.count = 1 if gold[position] != UNTAGGED and sign > 0 else following - token.first


@inline
def adagrad(values: Array, squares: Array, index: int | np.uint64, gradient: float, rate: float) -> None:
    """A weight that has often been pushed moves less."""
    slope = np.float32(gradient)
    squares[index] += slope * slope
    values[index] -= np.float32(rate) * slope / np.sqrt(squares[index])
