"""What teaching adds to a pack's rules: further tags for listed words, and exceptions in context."""

from collections.abc import Mapping
from dataclasses import replace

from tagwright.errors import Place
from tagwright.rules.ruleset import Context, Rule, RuleSet, Step, Test

# More than any backend, encoder or learned weight can hold against a tag. A firm rule still wins.
_WEIGHT = 50.0
# An exception names at most so many neighbours on each side. Two values for one such context are a slip.
MOST_REACH = 6


def as_taught(ruleset: RuleSet, more: Mapping[str, list[str]] | None, exceptions: Mapping[str, str] | None) -> RuleSet:
    """With `more` tags for some words of the word lists, and a rule for each context in `exceptions`."""
    if not (more or exceptions):
        return ruleset
    listings = (
        replace(entry, tags=tuple(dict.fromkeys([*entry.tags, *more[entry.word]])))
        if more and entry.word in more
        else entry
        for entry in ruleset.listings
    )
    rules = (_exception(context.split("\0"), tag) for context, tag in (exceptions or {}).items())
    return replace(ruleset, listings=tuple(listings), rules=(*ruleset.rules, *rules))


def _exception(keys: list[str], tag: str) -> Rule:
    """The word is the middle one of `keys`, in which "" lies beyond the sentence."""
    reach = len(keys) // 2
    left, target, right = (
        tuple(Step(Test(words=frozenset([key])), terms=(("word", key),)) for key in part if key)
        for part in (keys[:reach], keys[reach : reach + 1], keys[reach + 1 :])
    )
    start = (Step(Test(start=True), terms=(("set", "start"),)),) * (not keys[0])
    end = (Step(Test(end=True), terms=(("set", "end"),)),) * (not keys[-1])
    name = " ".join(filter(None, [*keys[:reach], f"{{{keys[reach]}}}", *keys[reach + 1 :]]))
    context = Context(True, target, start + left, right + end)
    return Rule("context", f"taught:{name}", (tag,), False, Place("taught"), weight=_WEIGHT, context=context)
