"""Builds a token's part of the lattice from the backend's candidates and the rules that fired on it."""

from tagwright.kernels.arrays import CRF, NONE, PATTERN_RULE, Rules, Weights, Words, Work
from tagwright.kernels.compiling import inline, stage
from tagwright.kernels.scores import EVERY_FEATURE, add_context, own_score

# P(tag | word) for a tag that a rule proposes and the backend had ruled out.
_RULED_OUT = 0.003
# A tag that training never saw has nothing against it: it starts this far below the word's best.
_UNTRAINED_GAP = 1.0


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
            return words.candidates[i].score  # type: ignore[no-any-return]
    if tag < weights.dense.shape[1]:
        return own_score(weights, words, word, tag, _RULED_OUT, EVERY_FEATURE)
    best = words.candidates[row.first]
    return best.score - _UNTRAINED_GAP + weights.log_prior[best.tag] - weights.log_prior[tag]  # type: ignore[no-any-return]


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
                tag, node = rules.gives[i], token.first
                while node < token.first + token.count and nodes[node].tag != tag:
                    node += 1
                if node < token.first + token.count:
                    nodes[node].score += rule.weight * weighing
                elif (token.fixer == NONE or token.fixer == number) and may_take(rules, listing, tag):
                    nodes[node].tag, nodes[node].score = tag, _proposed_score(weights, words, token.word, tag)
                    token.count += 1


@stage
def fill_lattice(weights: Weights, rules: Rules, words: Words, work: Work, start: int, stop: int) -> bool:
    """Give each stale token between two boundaries its nodes. Returns False if they do not fit."""
    nodes, sizes = work.nodes, work.sizes[0]
    for position in range(start + 1, stop):
        token = work.tokens[position]
        if not token.stale:
            continue
        if sizes.nodes + len(weights.log_prior) > len(nodes):
            return False
        row = words.table[token.word]
        token.first, token.count, token.stale = sizes.nodes, row.count, False
        for i in range(row.count):
            node, candidate = nodes[token.first + i], words.candidates[row.first + i]
            node.tag, node.score = candidate.tag, candidate.score
        if token.fired != NONE:
            _apply_rules(weights, rules, words, work, position)
        sizes.nodes += token.count
        if weights.backend == CRF and token.count > 1:
            add_context(
                weights, words, work.tokens, position, nodes[token.first : sizes.nodes], work.pairs, EVERY_FEATURE
            )
    return True
