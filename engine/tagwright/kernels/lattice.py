"""Builds a token's part of the lattice from the backend's candidates and the rules that fired on it."""

from typing import Any

import numpy as np

from tagwright.kernels.arrays import CRF, NONE, PATTERN_RULE, Rules, Weights, Words, Work
from tagwright.kernels.compiling import inline, prefetch, stage
from tagwright.kernels.crf_layout import OWN
from tagwright.kernels.features import PAIRS, extract_pairs, window
from tagwright.kernels.hashing import Array
from tagwright.kernels.scores import EVERY_FEATURE, neighbour_score, own_score, pair_score, slot

# P(tag | word) for a tag that is not among the candidates.
RULED_OUT = 0.002
# A tag that training never saw has nothing against it: it starts this far below the word's best.
_UNTRAINED_GAP = 1.0
# Memory is fetched for the token this far ahead.
_AHEAD = 8


@inline
def may_take(rules: Rules, listing: int, tag: int) -> bool:
    """Whether a tag is among a word's listed tags, if it has any."""
    allowed = listing == NONE
    if not allowed:
        for i in range(rules.table[listing].gives, rules.table[listing].gives_end):
            allowed |= rules.gives[i] == tag
    return allowed


@inline
def fire_word_rules(rules: Rules, words: Words, work: Work, position: int) -> None:
    """Fire every pattern that an unknown word matches, and the first match of each affix table."""
    token, sizes = work.tokens[position], work.sizes[0]
    row = words.table[token.word]
    tables = 0
    for i in range(row.marks, row.tests):
        rule = rules.table[words.marks[i]]
        if rule.enabled and (rule.kind == PATTERN_RULE or not tables >> rule.kind & 1):
            tables |= 1 << rule.kind
            firing = work.firings[sizes.firings]
            firing.token, firing.rule, firing.next = position, words.marks[i], token.fired
            token.fired = sizes.firings
            sizes.firings += 1


@inline
def _find_fixer(rules: Rules, work: Work, position: int) -> int:
    """The first firm rule that fired; with guessing off, failing that, an unknown word's first probable one."""
    token, beyond = work.tokens[position], len(rules.table)
    firm = probable = beyond
    link = token.fired
    while link != NONE:
        rule, link = work.firings[link].rule, work.firings[link].next
        if rules.table[rule].firm:
            firm = min(firm, rule)
        elif not rules.guess and not token.known:
            probable = min(probable, rule)
    return firm if firm < beyond else probable if probable < beyond else NONE


@inline
def _proposed_score(weights: Weights, words: Words, word: int, tag: int) -> float:
    row = words.table[word]
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag == tag:
            return words.candidates[i].score
    if tag < weights.dense.shape[1]:
        return own_score(weights, words, word, tag, RULED_OUT, EVERY_FEATURE)
    best = words.candidates[row.first]
    return best.score - _UNTRAINED_GAP + weights.log_prior[best.tag] - weights.log_prior[tag]


@inline
def _apply_rules(weights: Weights, rules: Rules, words: Words, work: Work, position: int) -> None:
    token, nodes = work.tokens[position], work.nodes
    listing = words.table[token.word].listing
    token.fixer = _find_fixer(rules, work, position)
    if token.fixer != NONE:
        token.count = 0
    # The first round adds the tags that rules propose; the second adds the weights of the probable ones.
    for weighing in range(2):
        link = token.fired
        while link != NONE:
            number, link = work.firings[link].rule, work.firings[link].next
            rule = rules.table[number]
            for i in range(rule.gives, rule.gives_end):
                tag, node = rules.gives[i], np.int64(token.first)
                while node < token.first + token.count and nodes[node].tag != tag:
                    node += 1
                if node < token.first + token.count:
                    nodes[node].score += rule.weight * weighing
                elif (token.fixer == NONE or token.fixer == number) and may_take(rules, listing, tag):
                    nodes[node].tag, nodes[node].score = tag, _proposed_score(weights, words, token.word, tag)
                    token.count += 1


@inline
def reinforce(rules: Rules, nodes: Array, token: Any, rule: Any) -> bool:
    """Apply a probable rule that speaks for the tag a token has already, which needs no second decoding."""
    agrees = False
    for i in range(rule.gives, rule.gives_end):
        agrees |= rules.gives[i] == token.tag
    if not agrees or rule.firm or rule.weight < 0 or not (rules.guess or token.known):
        return False
    for i in range(rule.gives, rule.gives_end):
        for node in range(token.first, token.first + token.count):
            nodes[node].score += rule.weight * (nodes[node].tag == rules.gives[i])
    return True


@inline
def _prune(nodes: Array, token: Any, least: float) -> None:
    """Keep a token's nodes that score at least so much."""
    first, kept = np.uint64(token.first), np.uint64(0)
    for i in range(token.count):
        node, place = nodes[first + np.uint64(i)], nodes[first + kept]
        score = node.score
        place.tag, place.score = node.tag, score
        kept += np.uint64(not score < least)
    token.count = kept


@inline
def _add_neighbours(weights: Weights, words: Words, work: Work, position: int, pairs: Array) -> bool:
    """Add what the words around lend, and drop the tags far behind. If a choice is left, send for its `pairs`."""
    token, around, best = work.tokens[position], window(work.tokens, position), np.float32(-np.inf)
    for i in range(token.count):
        node = work.nodes[np.uint64(token.first + i)]
        node.score += neighbour_score(weights, words, around, node.tag, EVERY_FEATURE)
        best = max(best, node.score)
    _prune(work.nodes, token, best - weights.beams[1])
    if token.count == 1:
        return False
    extract_pairs(words.table, around, pairs)
    for i in range(PAIRS):
        prefetch(weights.sparse, slot(weights, pairs[i], OWN, 1))
    return True


@inline
def _add_pairs(weights: Weights, nodes: Array, token: Any, pairs: Array) -> None:
    best = np.float32(-np.inf)
    for i in range(token.count):
        node = nodes[np.uint64(token.first + i)]
        node.score += pair_score(weights, pairs, node.tag, EVERY_FEATURE)
        best = max(best, node.score)
    _prune(nodes, token, best - weights.beams[2])
    token.tag = nodes[token.first].tag


@stage
def fill_lattice(weights: Weights, rules: Rules, words: Words, work: Work) -> bool:
    """Give each stale token its nodes. Returns False if they do not fit."""
    tokens, nodes, sizes = work.tokens, work.nodes, work.sizes[0]
    first, size, waiting = sizes.nodes, sizes.tokens, 0
    for position in range(size):
        # Tokens wait in a queue while the weights of their pairs arrive from memory. The last token is a boundary.
        if waiting == len(work.queue) or position == size - 1:
            for i in range(waiting):
                _add_pairs(weights, nodes, tokens[work.queue[i]], work.pairs[i])
            waiting = 0
        token, coming = tokens[position], tokens[np.uint64(min(position + _AHEAD, size - 1))]
        if coming.stale:
            prefetch(words.candidates, words.table[coming.word].first)
            prefetch(words.sieve, coming.word)
            prefetch(words.lent, coming.word)
            prefetch(words.lent[coming.word], 2)
            prefetch(words.lent, coming.word + 1)
        if not token.stale:
            continue
        if first + len(weights.log_prior) > len(nodes):
            return False
        row = words.table[token.word]
        token.first, token.count = first, row.count
        for i in range(row.count):
            node, candidate = nodes[np.uint64(first + i)], words.candidates[np.uint64(row.first + i)]
            node.tag, node.score = candidate.tag, candidate.score
        if token.fired != NONE:
            _apply_rules(weights, rules, words, work, position)
        if weights.backend == CRF and token.count > 1:
            work.queue[waiting] = position
            waiting += _add_neighbours(weights, words, work, position, work.pairs[waiting])
        token.tag = nodes[np.uint64(first)].tag
        first += token.count
    sizes.nodes = first
    return True
