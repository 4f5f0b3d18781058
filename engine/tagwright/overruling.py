"""Which rules matched a word and did not get their way, and what stopped each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.lattice.lattice import NONE
from tagwright.rules.ruleset import Listing, Rule, Test
from tagwright.trace import Trace

if TYPE_CHECKING:
    from tagwright.tagger import Tagger

_AFFIXES = ("suffix", "prefix")


class Matching(NamedTuple):
    """For each word: the `rules` that would fire if it were unknown and unlisted, with the affixes that those hide;
    and its tag `before` any context rule."""

    rules: list[list[Rule]]
    before: Array


def matching_rules(tagger: "Tagger", unlisted: "Tagger", words: Sequence[str]) -> Matching:
    """`unlisted` has the tagger's rules, less its listed words."""
    contexts = [rule for rule in tagger.ruleset.rules if rule.context and rule.column == "tag"]
    asks_feats = any(test.feats for rule in contexts if rule.context for test in rule.context.tests)
    matching, seen = [_by_form(unlisted, word) for word in words], []
    for number in sorted({rule.pass_number for rule in contexts}) or [1]:
        seen.append(tagger.trace([words], without=[rule for rule in contexts if rule.pass_number >= number]).tags)
        sentence = tagger.fill(Document([list(words)], [list(words)], {"tag": seen[-1]}), ["feats"] * asks_feats)
        found = unlisted.match(words, seen[-1].tolist(), [False] * len(words), feats=sentence.column("feats").tolist())
        for word, rules in enumerate(matching):
            rules += [rule for rule in _fired(found, word) if rule.context and rule.pass_number == number]
    return Matching(matching, seen[0])


def _by_form(unlisted: "Tagger", word: str) -> list[Rule]:
    """A table gives one match, so each affix is switched off in turn to bring out the next."""
    rules: list[Rule] = []
    while True:
        further = [rule for rule in _fired(unlisted.match([word], [""], [False], rules), 0) if not rule.context]
        rules += further
        if not any(rule.kind in _AFFIXES for rule in further):
            return rules


def _fired(found: Trace, word: int) -> list[Rule]:
    entries = (found.rules[number] for number in sorted(found.fired_rules[found.fired_words == word].tolist()))
    return [entry for entry in entries if isinstance(entry, Rule)]


def _is_against(entry: Rule | Listing, tag: str) -> bool:
    if isinstance(entry, Listing):
        return tag not in entry.tags
    return entry.column == "tag" and entry.speaks_for(tag) == (entry.weight is not None and entry.weight < 0)


def _listed(found: Trace, word: int) -> str:
    entry = found.rules[found.listing[word]]
    return f"the word is listed as {'|'.join(entry.tags)}, at {entry.place}"


def remover(acting: Sequence[Rule | Listing], tags: Sequence[str]) -> Rule | None:
    """The first firm rule that takes one of these tags away."""
    rules = (entry for entry in acting if isinstance(entry, Rule) and entry.firm and entry.column == "tag")
    return next((rule for rule in rules if not set(rule.removed).isdisjoint(tags)), None)


def why_outvoted(entry: Rule | Listing, acting: Sequence[Rule | Listing], found: Trace, word: int) -> str:
    """Why one of the entries `acting` on a word did not get its way, or "" if it did."""
    tag, is_listed = found.tags[word], found.listing[word] != NONE
    if not _is_against(entry, tag):
        return ""
    if rival := remover(acting, entry.tags):
        return f"the firm rule {rival.id} removed its tag, at {rival.place}"
    winner = found.rules[found.fixed_by[word]] if found.fixed_by[word] != NONE else None
    if isinstance(winner, Rule) and winner is not entry:
        force = "the firm rule" if winner.firm else "with guessing off, the earlier rule"
        return f"{force} {winner.id} fixed the tag, at {winner.place}"
    only_listed = is_listed and found.rules[found.listing[word]].tags == (tag,)
    if isinstance(entry, Rule) and entry.removed and (entry.firm or only_listed):
        return "a word's last tag is never removed" + (f", and {_listed(found, word)}" if is_listed else "")
    return f"the evidence for {tag} outweighed it"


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
    # A paradigm's guess, or a rule that asks nothing of the word's form, fits most known words and is about none.
    tests = (
        [part.test for step in rule.context.target for part in step.parts if not part.negated] if rule.context else []
    )
    if rule.paradigm or (rule.context and all(test == Test(tags=test.tags, feats=test.feats) for test in tests)):
        return ""
    return f"it is for unknown words, and {_listed(found, word) if is_listed else 'the model knows this one'}"
