"""One pass of stochastic gradient descent for the CRF."""

from tagwright.arrays import Array
from tagwright.backends.candidates import RULED_OUT, Words
from tagwright.backends.crf.scoring import (
    CONJUNCTION_BITS,
    CONJUNCTIONS,
    FEATURES,
    ROLE_BITS,
    ROLE_FEATURES,
    Crf,
    conjunction_score,
    extract_conjunctions,
    neighbour_score,
    slot,
    tied_input,
    window,
    word_score,
)
from tagwright.backends.crf.weights import OWN, ROLES, TIED
from tagwright.kernels.compiling import inline, kernel
from tagwright.lattice.gradient import LEAST_GRADIENT, UNTAGGED, adagrad, node_gradients
from tagwright.lattice.lattice import Chain, Lattice, make_boundary, sentence_end

# Wrong tags get this head start, so that the right one learns to win by a margin.
_MARGIN = 3.0
_DENSE_RATE, _CONJUNCTION_RATE = 0.7, 1.25


@kernel
def learn(
    crf: Crf,
    squares: Crf,
    chain: Chain,
    chain_squares: Array,
    words: Words,
    lattice: Lattice,
    gold: Array,
    starts: Array,
    rates: Array,
    masks: Array,
    pairs: Array,
) -> None:
    """Learn from the sentences at `starts`, each at its rate. `gold` and the dropout `masks` have an item a token.

    `squares` hold the squared gradients of each weight so far, and `pairs` [tags, tags] is room for the transitions'.
    """
    tokens, nodes = lattice.tokens, lattice.nodes
    for sentence in range(len(starts)):
        start, rate = starts[sentence], rates[sentence]
        stop = sentence_end(lattice, start)
        make_boundary(tokens[start])
        make_boundary(tokens[stop])
        end = 1
        for position in range(start + 1, stop):
            end = _fill(crf, words, lattice, position, end, gold[position], masks[position])
        node_gradients(chain, lattice, start, stop, gold, pairs)
        for position in range(start + 1, stop + 1):
            token, before = tokens[position], tokens[position - 1]
            for node in range(token.first, token.first + token.count):
                tag = nodes[node].tag
                if token.count > 1 and abs(nodes[node].probability) > LEAST_GRADIENT:
                    _update(crf, squares, words, lattice, position, node, masks[position], rate)
                for earlier in nodes[before.first : before.first + before.count]:
                    gradient, pairs[earlier.tag, tag] = pairs[earlier.tag, tag], 0
                    if abs(gradient) > 1e-4:
                        adagrad(chain.transitions[earlier.tag], chain_squares[earlier.tag], tag, gradient, rate)


@kernel
def free_word_pairs(squares: Crf, words: Words, tokens: Array, gold: Array) -> None:
    """Reset the squared gradients of the first two conjunctions, which join a token's word to a neighbouring one.

    Only those for its right tag and its two likeliest: any other feature that shares a slot is freed too.
    """
    conjunctions = words.conjunctions[0]
    for position in range(1, len(tokens) - 1):
        extract_conjunctions(words.crf.traits, window(tokens, position), conjunctions)
        row = words.table[tokens[position].word]
        for pair in conjunctions[:2]:
            squares.sparse[slot(squares, pair, OWN, gold[position])] = 1
            for i in range(row.first, row.first + min(row.count, 2)):
                squares.sparse[slot(squares, pair, OWN, words.candidates[i].tag)] = 1


@inline
def _probability(words: Words, word: int, tag: int) -> float:
    row = words.table[word]
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag == tag:
            return words.candidates[i].probability
    return RULED_OUT


@inline
def _fill(crf: Crf, words: Words, lattice: Lattice, position: int, first: int, gold: int, mask: int) -> int:
    """Give a token its right tag and its candidates as nodes from `first` on, and return where they end."""
    token, nodes, conjunctions = lattice.tokens[position], lattice.nodes, words.conjunctions[0]
    row = words.table[token.word]
    end = first
    if gold != UNTAGGED:
        nodes[end].tag = gold
        end += 1
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag != gold and words.candidates[i].tag < crf.dense.shape[1]:
            nodes[end].tag = words.candidates[i].tag
            end += 1
    if end == first:
        nodes[end].tag = 1
        end += 1
    token.first, token.count = first, end - first
    around = window(lattice.tokens, position)
    extract_conjunctions(words.crf.traits, around, conjunctions)
    for node in nodes[first:end]:
        node.score = node.probability = 0
        if token.count > 1:
            probability = _probability(words, token.word, node.tag)
            node.score = word_score(crf, words.crf, token.word, node.tag, probability, mask)
            node.score += neighbour_score(crf, words.crf, around, node.tag, mask)
            node.score += conjunction_score(crf, conjunctions, node.tag, mask)
            node.score += _MARGIN * (gold != UNTAGGED and node.tag != gold)
    return end


@inline
def _update(
    crf: Crf, squares: Crf, words: Words, lattice: Lattice, position: int, node: int, mask: int, rate: float
) -> None:
    """Move every weight that added to a node's score against that node's gradient."""
    tag, gradient = lattice.nodes[node].tag, lattice.nodes[node].probability
    around, conjunctions = window(lattice.tokens, position), words.conjunctions[0]
    for role in range(ROLES):
        word, bits = around[role], mask >> ROLE_BITS[role]
        for i in range(ROLE_FEATURES[role]):
            if bits >> i & 1:
                adagrad(crf.sparse, squares.sparse, slot(crf, words.crf.features[word, i], role, tag), gradient, rate)
        row, row_squares, inputs = crf.dense[role, tag], squares.dense[role, tag], words.crf.inputs[word]
        for i in range(crf.widths[role] if bits >> ROLE_FEATURES[role] & 1 else 0):
            adagrad(row, row_squares, i, gradient * inputs[i], rate * _DENSE_RATE)
    extract_conjunctions(words.crf.traits, around, conjunctions)
    for i in range(CONJUNCTIONS):
        if mask >> (CONJUNCTION_BITS + i) & 1:
            place = slot(crf, conjunctions[i], OWN, tag)
            adagrad(crf.sparse, squares.sparse, place, gradient, rate * _CONJUNCTION_RATE)
    word = around[OWN]
    for i in range(words.crf.traits[word].rare_features):
        if mask >> i & 1:
            adagrad(
                crf.sparse, squares.sparse, slot(crf, words.crf.features[word, FEATURES + i], OWN, tag), gradient, rate
            )
    band, probability = words.crf.traits[word].band, _probability(words, word, tag)
    for kind in range(TIED):
        value = tied_input(crf, words.crf.inputs[word], tag, probability, kind)
        adagrad(crf.tied[band], squares.tied[band], kind, gradient * value, rate)
