"""Matches context rules against a tagged sentence."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from tagwright.kernels.arrays import BOUNDARY, REACH, Rules, Words, Work
from tagwright.kernels.compiling import inline, stage
from tagwright.kernels.hashing import Array
from tagwright.kernels.lattice import may_take, reinforce


@inline
def _passes(rules: Rules, words: Words, token: Any, step: Any) -> bool:
    passed: bool = rules.passes[step.test, token.seen]
    if token.word == BOUNDARY:
        return passed and not step.negated
    row = words.table[token.word]
    for i in range(row.tests, row.marks_end if step.asks_form else 0):
        passed |= words.marks[i] == len(rules.table) + step.test
    return passed != step.negated


@inline
def _side_matches(rules: Rules, words: Words, tokens: Array, rule: Any, target: int, edge: int, scan: int) -> bool:
    """Whether the side that lies towards `edge` matches, scanning inwards. Bit i of the state: i steps are done.

    A rule remembers how far it has scanned, so that a gap costs one pass over a sentence, not one for each target.
    """
    direction = 1 if edge < target else -1
    steps = rules.steps[rule.left : rule.right] if direction == 1 else rules.steps[rule.right : rule.end]
    position, state = edge, 0
    if not rule.has_gap:
        position = target - direction * min(len(steps), abs(target - edge))
    elif rule.scan == scan:
        position, state = rule.scan_position, rule.scan_state
    while True:
        state |= 1
        for i in range(len(steps)):
            if steps[i].optional and state >> i & 1:
                state |= 2 << i
        if position == target:
            break
        reached = 0
        for i in range(len(steps)):
            if state >> i & 1 and _passes(rules, words, tokens[position], steps[i]):
                reached |= 1 << i if steps[i].repeated else 2 << i
        position, state = position + direction, reached
    rule.scan, rule.scan_position, rule.scan_state = scan, position, state
    return state >> len(steps) & 1 == 1


@inline
def _target_matches(rules: Rules, words: Words, token: Any, rule: Any) -> bool:
    if token.known and not rule.known_too:
        return False
    for i in range(rule.target, rule.left):
        if not _passes(rules, words, token, rules.steps[i]):
            return False
    possible = False
    for i in range(rule.gives, rule.gives_end):
        possible |= may_take(rules, words.table[token.word].listing, rules.gives[i])
    return possible


@inline
def _sift(rules: Rules, words: Words, tokens: Array, position: int, lane: int) -> np.uint64:
    """The bits of the rules that the words and tags around a token allow. Beyond the batch, its end stands in."""
    bits = rules.by_scope[np.uint8(tokens[np.uint64(position)].known), lane]
    if bits:
        for offset in range(2 * REACH + 1):
            other = tokens[np.uint64(min(max(position + offset - REACH, 0), len(tokens) - 1))]
            bits &= rules.by_tag[other.seen, lane, offset] | words.sieve[other.word, lane, offset]
    return bits


@inline
def _link_matches(rules: Rules, words: Words, work: Work, first: int, start: int, stop: int) -> None:
    """Of the firings from `first` on, keep those whose sides match, and chain each to its token."""
    firings, sizes = work.firings, work.sizes[0]
    # Left sides are checked from the start of the sentence, then right sides from its end. Survivors close ranks.
    low, high = first, sizes.firings
    for side in range(2):
        sizes.scans += 1
        kept, direction = (high - 1, -1) if side else (low, 1)
        origin, edge = kept, stop if side else start
        for step in range(high - low):
            target, rule = firings[origin + direction * step].token, firings[origin + direction * step].rule
            entry = rules.table[rule]
            if entry.sieved or _side_matches(rules, words, work.tokens, entry, target, edge, sizes.scans):
                firings[kept].token, firings[kept].rule = target, rule
                kept += direction
        low, high = (kept + 1, high) if side else (low, kept)
    for i in range(high - low):
        firing = firings[first + i]
        firing.token, firing.rule = firings[low + i].token, firings[low + i].rule
        token = work.tokens[firing.token]
        firing.next, token.fired = token.fired, first + i
        token.stale |= not reinforce(rules, work.nodes, token, rules.table[firing.rule])
    sizes.firings = first + high - low


@stage
def fire_context_rules(rules: Rules, words: Words, work: Work) -> bool:
    """Fire the rules that match; targets whose tags may change go stale. Returns False if the firings do not fit."""
    firings, sizes = work.firings, work.sizes[0]
    tokens, lanes = work.tokens[: sizes.tokens], rules.by_scope.shape[1]
    first, start = sizes.firings, 0
    for position in range(1, len(tokens)):
        token = tokens[position]
        if token.word == BOUNDARY:
            if sizes.firings > first:
                _link_matches(rules, words, work, first, start, position)
            first, start = sizes.firings, position
            continue
        if sizes.firings + len(rules.sifted) > len(firings):
            return False
        for lane in range(lanes):
            bits = _sift(rules, words, tokens, position, np.uint64(lane))
            while bits:
                place = 64 * lane + np.int64(trailing_zeros(bits))
                bits &= bits - np.uint64(1)
                while place < len(rules.sifted):
                    number, place = rules.sifted[place], place + 64 * lanes
                    rule = rules.table[number]
                    if rule.enabled and _target_matches(rules, words, token, rule):
                        firings[sizes.firings].token, firings[sizes.firings].rule = position, number
                        sizes.firings += 1
    return True
