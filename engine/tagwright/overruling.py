"""Which rules matched a word and did not get their way, and what stopped each."""

from collections.abc import Callable, Sequence

from tagwright.lattice.lattice import NONE
from tagwright.rules.ruleset import Listing, Rule, RuleSet, Test
from tagwright.trace import Trace

_AFFIXES = ("suffix", "prefix")


def matching_rules(
    ruleset: RuleSet, words: Sequence[str], trace: Callable[..., Trace], match_freely: Callable[..., Trace]
) -> list[list[Rule]]:
    """For each word, the rules that would fire if it were unknown and unlisted, and the affixes that those hide.

    `trace` is the tagger's own. `match_freely` is `Tagger.match` for the same rules with no listed word.
    """
    seen_by_rules = trace([words], without=[rule for rule in ruleset.rules if rule.context]).tags
    found = match_freely(words, seen_by_rules, [False] * len(words))
    matching = [_fired(found, word) for word in range(len(words))]
    for word, rules in zip(words, matching, strict=True):
        # A table gives one match, so each is switched off in turn to bring out the next.
        hidden = affixes = [rule for rule in rules if rule.kind in _AFFIXES]
        while hidden:
            found = match_freely([word], [""], [False], affixes)
            hidden = [rule for rule in _fired(found, 0) if rule.kind in _AFFIXES]
            affixes = affixes + hidden
            rules += hidden
    return matching


def _fired(found: Trace, word: int) -> list[Rule]:
    entries = (found.rules[number] for number in sorted(found.fired_rules[found.fired_words == word].tolist()))
    return [entry for entry in entries if isinstance(entry, Rule)]


def _is_against(rule: Rule, tag: str) -> bool:
    return rule.column == "tag" and rule.speaks_for(tag) == (rule.weight is not None and rule.weight < 0)


def _listed(found: Trace, word: int) -> str:
    entry = found.rules[found.listing[word]]
    return f"the word is listed as {'|'.join(entry.tags)}, at {entry.place}"


def why_outvoted(entry: Rule | Listing, found: Trace, word: int) -> str:
    """Why a rule that fired on a word did not get its way, or "" if it did."""
    if isinstance(entry, Listing) or not _is_against(entry, found.tags[word]):
        return ""
    if found.fixed_by[word] != NONE:
        winner = found.rules[found.fixed_by[word]]
        if isinstance(winner, Rule) and winner is not entry:
            force = "the firm rule" if winner.firm else "with guessing off, the earlier rule"
            return f"{force} {winner.id} fixed the tag, at {winner.place}"
    return f"the evidence for {found.tags[word]} outweighed it"


def why_barred(rule: Rule, acting: Sequence[Rule | Listing], found: Trace, word: int) -> str:
    """Why a rule that matches a word did not fire on it, or "" if it did or if that made no difference."""
    if rule in acting or not _is_against(rule, found.tags[word]):
        return ""
    is_listed = found.listing[word] != NONE
    if not found.known[word]:
        rival = next((other for other in acting if isinstance(other, Rule) and other.kind == rule.kind), None)
        return f"a table gives one match, and {rival.id} comes first, at {rival.place}" if rival and rule.form else ""
    if rule.scope == "any":
        return f"{_listed(found, word)}, and a rule only chooses among listed tags" if is_listed else ""
    # A rule that asks nothing of the word's own form matches most known words, and is not about any of them.
    tests = [step.test for step in rule.context.target if not step.negated] if rule.context else []
    if rule.context and all(test == Test(tags=test.tags) for test in tests):
        return ""
    return f"it is for unknown words, and {_listed(found, word) if is_listed else 'the model knows this one'}"
