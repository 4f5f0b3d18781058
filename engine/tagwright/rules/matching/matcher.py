"""Phase two: the one matcher. It fires rules on a word's form and on its neighbours, as votes in the lattice."""

from typing import Any

import numpy as np

from tagwright.arrays import Array
from tagwright.kernels.compiling import inline, lowest_bit, prefetch, stage
from tagwright.kernels.hashing import ENDING, PATTERN, PREFIX, SEED, STEM, SUFFIX, WORD, Index, find, hash_span, mix
from tagwright.lattice.lattice import BOUNDARY, ENCODER, KEPT, NONE, REMOVED, Lattice, add_once, removed_by, vote
from tagwright.rules.matching.arrays import PATTERN_RULE, REACH, WORD_RULE, Matches, Rules

# A word's bits of the sieve are fetched from memory this many tokens before they are needed.
_AHEAD = 16


@stage
def apply_form_rules(rules: Rules, matches: Matches, lattice: Lattice) -> None:
    """On each unknown word, fire every pattern that it matches, and the first match of each affix table."""
    sizes = matches.sizes[0]
    sizes.firings = lattice.sizes[0].votes = 0
    for position in range(lattice.sizes[0].tokens):
        token = lattice.tokens[position]
        token.votes, token.fixed_by, token.withheld = NONE, NONE, not (rules.guess or token.known)
        if token.known:
            continue
        row, tables = matches.words[token.word], 0
        for number in matches.marks[row.rules : row.tests]:
            kind = rules.table[number].kind
            if matches.enabled[number] and (kind == PATTERN_RULE or not tables >> kind & 1):
                tables |= 1 << kind
                if not _note_firing(matches, lattice, position, number):
                    return
                _cast_votes(rules, matches, lattice, token, number)


@stage
def apply_context_rules(rules: Rules, matches: Matches, lattice: Lattice, pass_: int) -> bool:
    """Fire a pass's rules that match `lattice.tags`. Returns whether any did; tokens that may change are undecided."""
    sizes, lanes = matches.sizes[0], rules.by_scope.shape[2]
    tokens = lattice.tokens[: lattice.sizes[0].tokens if lanes and not lattice.sizes[0].full else 0]
    before = first = sizes.firings
    start = 0
    for position in range(1, len(tokens)):
        token = tokens[position]
        coming = tokens[np.uint64(min(position + _AHEAD, len(tokens) - 1))].word
        prefetch(matches.words, coming)
        prefetch(matches.sieve, coming)
        prefetch(matches.sieve, coming + 1)  # A row may end in the next cache line.
        if token.word == BOUNDARY:
            if sizes.firings > first:
                _fire_where_sides_match(rules, matches, lattice, first, start, position)
            first, start = sizes.firings, position
            continue
        for lane in range(lanes):
            bits = _sift(rules, matches, tokens, lattice.tags, position, np.uint64(pass_), np.uint64(lane))
            while bits:
                place = 64 * lane + lowest_bit(bits)
                bits &= bits - np.uint64(1)
                while place < len(rules.contexts):
                    number, place = rules.contexts[place], place + 64 * lanes
                    due = matches.enabled[number] and rules.table[number].pass_ == pass_
                    if due and _target_matches(rules, matches, lattice, position, number):
                        _note_firing(matches, lattice, position, number)
    return sizes.firings > before


@inline
def _note_firing(matches: Matches, lattice: Lattice, position: int, number: int) -> bool:
    sizes = matches.sizes[0]
    if sizes.firings == len(matches.firings):
        lattice.sizes[0].full = True
        return False
    matches.firings[sizes.firings].token, matches.firings[sizes.firings].rule = position, number
    sizes.firings += 1
    return True


@inline
def _cast_votes(rules: Rules, matches: Matches, lattice: Lattice, token: Any, number: int) -> None:
    """Vote for a rule's tags. The first firm rule fixes the token; with guessing off, else the first probable."""
    rule, listing, rival = rules.table[number], matches.words[token.word].listing, token.fixed_by
    weight = rule.weight * matches.sizes[0].weight_scale
    if rule.removes:
        _vote_against(rules, lattice, token, number, listing, np.float32(REMOVED if rule.firm else -weight))
    for i in range(rule.tags_end - 1, rule.tags - 1, -1):  # Votes are read back latest first.
        if not rule.removes and (rule.overrules or may_take(rules, listing, rules.tags[i])):
            vote(lattice, token, number, rules.tags[i], weight)
    firmly_fixed = rival != NONE and rules.table[rival].firm
    if rule.firm and not rule.removes and rule.tags < rule.tags_end:
        if number < rival or not firmly_fixed:
            token.fixed_by, token.withheld = number, False
    elif not (firmly_fixed or rules.guess or token.known):
        token.fixed_by = _first_probable(rules, lattice, token)
        token.withheld = token.fixed_by == NONE


@stage
def _vote_against(rules: Rules, lattice: Lattice, token: Any, number: int, listing: int, weight: float) -> None:
    """Every other tag that the word may take gets an empty vote, which brings it back if it was pruned."""
    rule, others = rules.table[number], 0
    listed = listing != NONE and not rules.table[listing].of_paradigm
    first, end = (rules.table[listing].tags, rules.table[listing].tags_end) if listed else (1, rules.trained + 1)
    for i in range(end - 1, first - 1, -1):
        tag = rules.tags[i] if listed else i
        if not _names(rules, number, tag):
            vote(lattice, token, number, tag, 0.0)
            others += 1
    for i in range(rule.tags, rule.tags_end):
        last_left = listed and others == 0 and rules.tags[i] == rules.tags[end - 1]
        if may_take(rules, listing, rules.tags[i]):
            vote(lattice, token, number, rules.tags[i], 0.0 if last_left else weight)


@stage
def _first_probable(rules: Rules, lattice: Lattice, token: Any) -> int:
    """The earliest rule with a vote for a tag that has not been removed."""
    first, link = NONE, token.votes
    while link != NONE:
        entry, link = lattice.votes[link], lattice.votes[link].next
        gives = entry.rule != ENCODER and not rules.table[entry.rule].removes
        if gives and (first == NONE or entry.rule < first) and removed_by(lattice, token, entry.tag) == KEPT:
            first = entry.rule
    return first


@inline
def _names(rules: Rules, number: int, tag: int) -> bool:
    named = False
    for i in range(rules.table[number].tags, rules.table[number].tags_end):
        named |= rules.tags[i] == tag
    return named


@inline
def may_take(rules: Rules, listing: int, tag: int) -> bool:
    """Whether a tag is among a word's listed tags, if it has any."""
    return listing == NONE or rules.table[listing].of_paradigm or _names(rules, listing, tag)


@inline
def _sift(
    rules: Rules, matches: Matches, tokens: Array, tags: Array, position: int, pass_: int, lane: int
) -> np.uint64:
    """The bits of the rules that the words and tags around a token allow. Beyond the batch, its end stands in."""
    bits = rules.by_scope[pass_, np.uint8(tokens[np.uint64(position)].known), lane]
    if bits:
        for offset in range(2 * REACH + 1):
            other = np.uint64(min(max(position + offset - REACH, 0), len(tokens) - 1))
            bits &= rules.by_tag[tags[other], lane, offset] | matches.sieve[tokens[other].word, lane, offset]
    return bits


@inline
def _passes(rules: Rules, matches: Matches, lattice: Lattice, position: int, step: Any) -> bool:
    word = lattice.tokens[position].word
    while True:
        passed: bool = rules.passes[step.test, lattice.tags[position]]
        if step.feats != NONE and word != BOUNDARY:
            passed |= matches.feats[position, step.feats]
        if step.asks_form:
            for i in range(matches.words[word].tests, matches.words[word].end):
                passed |= matches.marks[i] == len(rules.table) + step.test
        if passed == step.negated or (step.negated and word == BOUNDARY):
            return False
        if step.also == NONE:
            return True
        step = rules.steps[step.also]


@inline
def _target_matches(rules: Rules, matches: Matches, lattice: Lattice, position: int, number: int) -> bool:
    token, rule = lattice.tokens[position], rules.table[number]
    if token.known and not rule.known_too:
        return False
    for i in range(rule.left if rule.target_sieved else rule.target, rule.left):
        if not _passes(rules, matches, lattice, position, rules.steps[i]):
            return False
    possible: bool = rule.overrules or rule.tags == rule.tags_end
    for i in range(rule.tags, rule.tags_end):
        possible |= may_take(rules, matches.words[token.word].listing, rules.tags[i])
    return possible


@inline
def _side_matches(rules: Rules, matches: Matches, lattice: Lattice, number: int, target: int, edge: int) -> bool:
    """Whether the side that lies towards `edge` matches, scanning inwards. Bit i of the state: i steps are done.

    Each rule's last scan is kept, so that a gap costs one pass over a sentence, not one for each target.
    """
    rule, last, direction = rules.table[number], matches.scans[number], 1 if edge < target else -1
    steps = rules.steps[rule.left : rule.right] if direction == 1 else rules.steps[rule.right : rule.end]
    position, state = edge, 0
    if not rule.has_gap:
        position = target - direction * min(len(steps), abs(target - edge))
    elif last.number == matches.sizes[0].scans:
        position, state = last.position, last.state
    while True:
        state |= 1
        for i in range(len(steps)):
            if steps[i].optional and state >> i & 1:
                state |= 2 << i
        if position == target:
            break
        reached = 0
        for i in range(len(steps)):
            if state >> i & 1 and _passes(rules, matches, lattice, position, steps[i]):
                reached |= 1 << i if steps[i].repeated else 2 << i
        position, state = position + direction, reached
    last.number, last.position, last.state = matches.sizes[0].scans, position, state
    return state >> len(steps) & 1 == 1


@inline
def _fire_where_sides_match(
    rules: Rules, matches: Matches, lattice: Lattice, first: int, start: int, stop: int
) -> None:
    """Of one sentence's firings, from `first` on, keep those whose sides match, and cast their votes."""
    firings, sizes = matches.firings, matches.sizes[0]
    # Left sides are checked from the start of the sentence, then right sides from its end. Those kept are moved up.
    low, high = first, sizes.firings
    for side in range(2):
        sizes.scans += 1
        kept, direction = (high - 1, -1) if side else (low, 1)
        origin, edge = kept, stop if side else start
        for step in range(high - low):
            target, number = firings[origin + direction * step].token, firings[origin + direction * step].rule
            if rules.table[number].sieved or _side_matches(rules, matches, lattice, number, target, edge):
                firings[kept].token, firings[kept].rule = target, number
                kept += direction
        low, high = (kept + 1, high) if side else (low, kept)
    for i in range(high - low):
        firing = firings[first + i]
        firing.token, firing.rule = firings[low + i].token, firings[low + i].rule
        token = lattice.tokens[firing.token]
        _cast_votes(rules, matches, lattice, token, firing.rule)
        token.undecided |= not _reinforce(rules, matches, lattice.nodes, token, rules.table[firing.rule])
    sizes.firings = first + high - low


@inline
def _reinforce(rules: Rules, matches: Matches, nodes: Array, token: Any, rule: Any) -> bool:
    """Apply a probable rule that speaks for the tag a token has already, which needs no second decoding."""
    agrees, weight = False, rule.weight * matches.sizes[0].weight_scale
    for i in range(rule.tags, rule.tags_end):
        agrees |= rules.tags[i] == token.tag
    if not agrees or rule.firm or rule.removes or weight < 0 or not (rules.guess or token.known):
        return False
    for i in range(rule.tags, rule.tags_end):
        for node in range(token.first, token.first + token.count):
            nodes[node].score += weight * (nodes[node].tag == rules.tags[i])
    return True


@inline
def match_word(rules: Rules, matches: Matches, word: int, key: Array, lower: Array, patterns: Array) -> int:
    """Note, once for a new word, the rules that its form matches and the tests that it passes.

    `patterns` has the number, from 1, of each pattern that it matches. Returns how many tags it is listed with,
    and puts them in `matches.listed`: those of its one entry, or else of all the paradigms that it is a form of.
    """
    row, marks = matches.words[word], matches.marks
    start = stop = matches.used[0]
    for i in range(len(patterns)):
        stop = _mark(rules.forms, hash_span(patterns, i, i + 1, PATTERN), marks, start, stop)
    whole = hash_span(key, 0, len(key), WORD), hash_span(lower, 0, len(lower), WORD)
    for attempt in range(1 + (whole[0] != whole[1])):
        form = lower if attempt else key
        size = len(form)
        stop = _mark(rules.forms, whole[attempt], marks, start, stop)
        for kind in (SUFFIX, PREFIX):
            affix = SEED
            for length in range(min(rules.lengths[kind], size - 1)):
                affix = mix(affix, form[np.uint64(length if kind == PREFIX else size - 1 - length)])
                stop = _mark(rules.forms, mix(affix, kind), marks, start, stop)
    stop = start if word == BOUNDARY else _mark_paradigms(rules, lower, marks, start, stop)
    row.listing, row.first, row.rules, row.tests, row.end = NONE, start, start, start, stop
    for i in range(start, stop):
        if marks[i] >= len(rules.table):
            for lane in range(matches.sieve.shape[1]):
                for offset in range(2 * REACH + 1):
                    matches.sieve[word, lane, offset] |= rules.by_test[marks[i] - len(rules.table), lane, offset]
        else:
            row.tests = i + 1
            if rules.table[marks[i]].kind == WORD_RULE:
                row.rules = i + 1
                if row.listing == NONE and matches.enabled[marks[i]]:
                    row.listing = marks[i]
    matches.used[0] = stop
    count = 0
    for number in marks[start : row.rules]:
        entry = rules.table[number]
        if matches.enabled[number] and (number == row.listing or rules.table[row.listing].of_paradigm):
            for i in range(entry.tags, entry.tags_end):
                count = add_once(matches.listed, count, rules.tags[i])
    return count


@inline
def _mark_paradigms(rules: Rules, lower: Array, marks: Array, start: int, stop: int) -> int:
    """As `_mark`, for the paradigms that have both a stem which starts the word, and the rest of it as an ending."""
    forms, head = rules.forms, SEED
    for size in range(min(rules.lengths[STEM], len(lower)) + 1):
        head = mix(head, lower[size - 1]) if size else head
        stem, stems_end = find(forms, mix(head, STEM))
        ending, endings_end = find(forms, _hash_ending(lower, size)) if stem < stems_end else (0, 0)
        for i in range(stem, stems_end):
            for j in range(ending, endings_end):
                if forms.entries[i].value == forms.entries[j].value:
                    stop = _insert(np.int64(forms.entries[i].value), marks, start, stop)
    return stop


@inline
def _hash_ending(lower: Array, start: int) -> np.uint64:
    state = SEED
    for i in range(len(lower) - 1, start - 1, -1):
        state = mix(state, lower[i])
    return mix(state, ENDING)


@inline
def _mark(forms: Index, key: np.uint64, marks: Array, start: int, stop: int) -> int:
    """Merge a form's marks into the sorted `marks[start:stop]`, and return their new end."""
    entry, entry_end = find(forms, key)
    for i in range(entry, entry_end):
        stop = _insert(np.int64(forms.entries[i].value), marks, start, stop)
    return stop


@stage
def _insert(mark: int, marks: Array, start: int, stop: int) -> int:
    place = stop
    while place > start and marks[place - 1] > mark:
        place -= 1
    if place > start and marks[place - 1] == mark:
        return stop
    for later in range(stop, place, -1):
        marks[later] = marks[later - 1]
    marks[place] = mark
    return stop + 1
