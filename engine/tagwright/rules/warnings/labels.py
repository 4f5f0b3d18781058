"""Finds context rules that test for, or remove, a tag or a feature that no word can have."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tagwright.document import feature_values
from tagwright.rules.problems import Finding, shown, suggest
from tagwright.rules.ruleset import Rule, RuleSet, Test

if TYPE_CHECKING:
    from tagwright.packs.model import Model


def never_given(ruleset: RuleSet, model: "Model") -> Iterator[Finding]:
    """Before training, any declared tag may yet come from the corpus."""
    tags = {*(model.tags or ruleset.tags), *(tag for entry in ruleset.ranked for tag in entry.tags)}
    possible = {"tag": tags, "feature": _features(_bundles(ruleset, model))}
    for rule in ruleset.rules:
        for kind, names in _needed(rule):
            if names and possible[kind].isdisjoint(names):
                name = min(names)
                fault = f"{shown(rule.id)} can never act: no rule, listed word or model gives the {kind} {shown(name)}"
                advice = (
                    suggest(name, possible[kind], "") + " If it is meant, list some words with it, or train on some."
                )
                yield rule.place, fault, advice.strip()


def _needed(rule: Rule) -> Iterator[tuple[str, frozenset[str]]]:
    """Sets of tags or features. The rule can act only if some word has a member of each."""
    yield "tag" if rule.column == "tag" else "feature", frozenset(rule.removed)
    for parts in rule.context.required if rule.context else ():
        for test in (part.test for part in parts if not part.negated):
            if test == Test(tags=test.tags):
                yield "tag", test.tags
            elif test == Test(feats=test.feats):
                yield "feature", test.feats


def _bundles(ruleset: RuleSet, model: "Model") -> Iterator[str]:
    yield from model.morphology.feats.values if model.morphology.feats else ()
    yield from (analysis.feats for listing in ruleset.listings for analysis in listing.analyses)
    for rule in ruleset.rules:
        yield from rule.feats
        if paradigm := rule.paradigm:
            yield from paradigm.feats
            yield from (bundle for slot in paradigm.slots for bundles in slot.values() for bundle in bundles)


def _features(bundles: Iterable[str]) -> set[str]:
    """A word with `PronType=Int,Rel` passes a test for that, and for each of the two."""
    pairs = (pair for bundle in set(bundles) for pair in feature_values(bundle).items())
    return {f"{name}={each}" for name, value in pairs for each in (value, *value.split(","))}
