"""Matches context rules against a tagged sentence."""

from typing import Any

from tagwright.kernels.arrays import BOUNDARY, REACH, Rules, Words, Work
from tagwright.kernels.compiling import inline, stage
from tagwright.kernels.hashing import Array
from tagwright.kernels.lattice import may_take


@inline
def _passes(rules: Rules, words: Words, token: Any, step: Any) -> bool:
    passed: bool = rules.passes[step.test, token.seen]
    if token.word == BOUNDARY:
        return passed and not step.negated
    row = words.table[token.word]
    for i in range(row.tests, row.marks_end):
        passed |= words.marks[i] == len(rules.table) + step.test
    return passed != step.negated  # type: ignore[no-any-return]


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
    for i in range(rule.target, rule.left):
        if not _passes(rules, words, token, rules.steps[i]):
            return False
    possible = False
    for i in range(rule.gives, rule.gives_end):
        possible |= may_take(rules, words.table[token.word].listing, rules.gives[i])
    return possible


@inline
def _gather(rules: Rules, words: Words, work: Work, position: int, start: int, stop: int) -> None:
    """Note, as firings still to be checked, the rules that are filed under what stands at and around a token."""
    token, sizes, tags = work.tokens[position], work.sizes[0], rules.passes.shape[1]
    sizes.scans += 1
    for offset in range(max(-REACH, start - position), min(REACH, stop - position) + 1):
        drawers = rules.drawers[1 if token.known else 0, offset + REACH]
        if drawers[0] == drawers[len(drawers) - 1]:
            continue
        other = work.tokens[position + offset]
        row = words.table[other.word]
        for i in range(row.tests - 1, row.marks_end):
            atom = other.seen if i < row.tests else tags + words.marks[i] - len(rules.table)
            for filed in range(drawers[atom], drawers[atom + 1]):
                rule = rules.table[rules.filed[filed]]
                if rule.tried != sizes.scans and rule.enabled and _target_matches(rules, words, token, rule):
                    rule.tried = sizes.scans
                    work.firings[sizes.firings].token, work.firings[sizes.firings].rule = position, rules.filed[filed]
                    sizes.firings += 1


@stage
def fire_context_rules(rules: Rules, words: Words, work: Work, start: int, stop: int) -> int:
    """Fire the rules that match between two boundaries. Returns how many did, or -1 if they do not fit."""
    firings, sizes = work.firings, work.sizes[0]
    first = sizes.firings
    for position in range(start + 1, stop):
        if sizes.firings + len(rules.table) > len(firings):
            return -1
        _gather(rules, words, work, position, start, stop)
    # Left sides are checked from the start of the sentence, then right sides from its end. Survivors close ranks.
    low, high = first, sizes.firings
    for side in range(2):
        sizes.scans += 1
        kept, direction = (high - 1, -1) if side else (low, 1)
        for i in range(kept, kept + direction * (high - low), direction):
            target, rule = firings[i].token, firings[i].rule
            if _side_matches(
                rules, words, work.tokens, rules.table[rule], target, stop if side else start, sizes.scans
            ):
                firings[kept].token, firings[kept].rule = target, rule
                kept += direction
        low, high = (kept + 1, high) if side else (low, kept)
    for i in range(high - low):
        firing = firings[first + i]
        firing.token, firing.rule = firings[low + i].token, firings[low + i].rule
        token = work.tokens[firing.token]
        firing.next, token.fired, token.stale = token.fired, first + i, True
    sizes.firings = first + high - low
    return high - low
