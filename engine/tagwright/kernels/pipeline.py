"""The kernels that a decoder calls, in the order it calls them."""

from typing import Any

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, NONE, Rules, Words, Work
from tagwright.kernels.boxing import Box
from tagwright.kernels.compiling import inline, kernel
from tagwright.kernels.context import fire_context_rules
from tagwright.kernels.evidence import STEMS
from tagwright.kernels.hashing import Array
from tagwright.kernels.lattice import fill_lattice, fire_word_rules
from tagwright.kernels.viterbi import forward_backward, viterbi
from tagwright.kernels.words import WORK_FULL, describe_words, look_up_words
from tagwright.limits import TOKEN_LENGTH


@kernel
def look_up(box: Box, points: Array, lengths: Array) -> int:
    return look_up_words(box.engine.words, box.engine.work, points, lengths, TOKEN_LENGTH)


@kernel
def describe(box: Box, points: Array) -> int:
    lexicon, weights, _, rules, words, _ = box.engine
    return describe_words(lexicon, weights, rules, words, points, np.empty((STEMS, 3), np.int64))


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
def _begin_tokens(rules: Rules, words: Words, work: Work, start: int, stop: int, given: bool) -> bool:
    for position in range(start + 1, stop):
        token = work.tokens[position]
        token.fired, token.fixer, token.stale = NONE, NONE, True
        if not given:
            token.known = words.table[token.word].known
        if not token.known:
            if work.sizes[0].firings + len(rules.table) > len(work.firings):
                return False
            fire_word_rules(rules, words, work, position)
    return True


@kernel
def decode(box: Box, given: bool) -> int:
    """Tag the batch, and return its length. If `given`, rules see the `known` and `seen` already in the tokens."""
    _, weights, chain, rules, words, work = box.engine
    sizes, untagged = work.sizes[0], len(weights.log_prior)
    sizes.nodes, sizes.firings, start = 1, 0, 0
    while start < sizes.tokens - 1:
        stop = open_sentence(work, start)
        if not _begin_tokens(rules, words, work, start, stop, given):
            return WORK_FULL
        for second in range(2):
            if not (fill_lattice(weights, rules, words, work, start, stop) and viterbi(chain, work, start, stop)):
                return WORK_FULL
            for position in range(start + 1, stop):
                token = work.tokens[position]
                if _is_untagged(rules, token):
                    token.tag = untagged
                if not (second or given):
                    token.seen = token.tag
            fired = 0 if second or len(rules.filed) == 0 else fire_context_rules(rules, words, work, start, stop)
            if fired < 0:
                return WORK_FULL
            if fired == 0:
                break
        start = stop
    return sizes.tokens  # type: ignore[no-any-return]


@kernel
def weigh(box: Box, flows: Array, totals: Array) -> None:
    """After `decode`: give each node its probability, and each sentence in `totals` the log sum of its paths."""
    _, weights, chain, rules, _, work = box.engine
    for node in range(work.sizes[0].nodes):
        work.nodes[node].share = 0
    start = 0
    for sentence in range(len(totals)):
        stop = open_sentence(work, start)
        viterbi(chain, work, start, stop)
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
