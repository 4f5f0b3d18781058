"""Tags a batch whose words have been looked up: phase one, phase two, and probabilities when they are wanted."""

from typing import Any

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, NONE, Rules, Words, Work
from tagwright.kernels.boxing import Box
from tagwright.kernels.compiling import inline, kernel
from tagwright.kernels.context import fire_context_rules
from tagwright.kernels.hashing import Array
from tagwright.kernels.lattice import fill_lattice, fire_word_rules
from tagwright.kernels.scores import EVERY_FEATURE, lend
from tagwright.kernels.viterbi import forward_backward, settle, viterbi
from tagwright.kernels.words import WORK_FULL


@inline
def open_sentence(work: Work, start: int) -> int:
    """Give the boundaries around a sentence their one node, and return where the second stands."""
    stop = start + 1
    while work.tokens[stop].word != BOUNDARY:
        stop += 1
    for position in (start, stop):
        token = work.tokens[position]
        token.first, token.count, token.tag, token.seen = 0, 1, BOUNDARY, BOUNDARY
    return stop


@inline
def _is_untagged(rules: Rules, token: Any) -> bool:
    return not (rules.guess or token.known or token.fixer != NONE)


@inline
def _begin_tokens(rules: Rules, words: Words, work: Work, given: bool) -> bool:
    sizes = work.sizes[0]
    sizes.nodes, sizes.firings = 1, 0
    for position in range(sizes.tokens):
        token = work.tokens[position]
        token.fired, token.fixer, token.stale = NONE, NONE, token.word != BOUNDARY
        if token.word == BOUNDARY:
            token.first, token.count, token.tag, token.seen, token.known = 0, 1, BOUNDARY, BOUNDARY, True
        elif not given:
            token.known = words.table[token.word].known
        if not token.known:
            if sizes.firings + len(rules.table) > len(work.firings):
                return False
            fire_word_rules(rules, words, work, position)
    return True


@kernel
def decode(box: Box, given: bool) -> int:
    """Tag the batch, and return its length. If `given`, rules see the `known` and `seen` already in the tokens."""
    _, weights, chain, rules, words, work = box.engine
    sizes, untagged = work.sizes[0], len(weights.log_prior)
    if not _begin_tokens(rules, words, work, given):
        return WORK_FULL
    for second in range(2):
        if not (fill_lattice(weights, rules, words, work) and settle(chain, work)):
            return WORK_FULL
        for position in range(sizes.tokens if not (second and rules.guess) else 0):
            token = work.tokens[position]
            if _is_untagged(rules, token):
                token.tag = untagged
            if not (second or given):
                token.seen = token.tag
        fired = sizes.firings
        if not second and len(rules.sifted) and not fire_context_rules(rules, words, work):
            return WORK_FULL
        if sizes.firings == fired:
            break
    return sizes.tokens


@kernel
def remember(box: Box) -> None:
    """Work out now all that the words met so far can lend to their neighbours."""
    _, weights, _, _, words, _ = box.engine
    for word in range(words.sizes[0].described):
        for role in range(words.lent.shape[1]):
            for tag in range(words.lent.shape[2]):
                lend(weights, words, np.uint32(word), role + 1, np.uint32(tag), EVERY_FEATURE)


@kernel
def weigh(box: Box, flows: Array, totals: Array) -> bool:
    """After `decode`: give each node its probability, and each sentence in `totals` the log sum of its paths.

    Returns False if a trellis does not fit.
    """
    _, weights, chain, rules, _, work = box.engine
    for node in range(work.sizes[0].nodes):
        work.nodes[node].share = 0
    start = 0
    for sentence in range(len(totals)):
        stop = open_sentence(work, start)
        if not viterbi(chain, work, start, stop):
            return False
        if not rules.guess:
            # An untagged word has no alternatives: it keeps just the node that carried the best path through it.
            for token in work.tokens[start + 1 : stop]:
                if _is_untagged(rules, token):
                    while work.nodes[token.first].tag != token.tag:
                        token.first += 1
                    token.count = 1
            viterbi(chain, work, start, stop)
        totals[sentence] = forward_backward(chain, work, 1.0, flows)
        for token in work.tokens[start + 1 : stop]:
            if _is_untagged(rules, token):
                token.tag = len(weights.log_prior)
        start = stop
    return True
