"""Reasons about the conditions of context rules. It may miss a case, but what it reports is certain."""

from collections.abc import Iterator
from itertools import combinations, product, starmap

from tagwright.rules.ruleset import Context, Rule, Step, Test

_NOTHING = Test()
_MOST_INDEXED = 200


def _parts(test: Test) -> tuple[frozenset[object], ...]:
    edges = frozenset(edge for edge, tested in (("start", test.start), ("end", test.end)) if tested)
    return test.tags, test.words, test.suffixes, test.prefixes, test.patterns, test.feats, edges


def _within(narrow: Test, wide: Test) -> bool:
    return narrow is wide or all(a <= b for a, b in zip(_parts(narrow), _parts(wide), strict=True))


def _implies(narrow: Step, wide: Step) -> bool:
    if (narrow.negated, narrow.optional, narrow.repeated) != (wide.negated, wide.optional, wide.repeated):
        return False
    if not set(wide.also) <= set(narrow.also):
        return False
    return _within(wide.test, narrow.test) if narrow.negated else _within(narrow.test, wide.test)


def _covers(wide: Context, narrow: Context) -> bool:
    """Whether `wide` matches wherever `narrow` does."""
    sides = ((wide.left[::-1], narrow.left[::-1]), (wide.right, narrow.right))
    return (
        wide.known_too >= narrow.known_too
        and all(any(_implies(step, needed) for step in narrow.target) for needed in wide.target)
        and all(len(needed) <= len(steps) and all(map(_implies, steps, needed)) for needed, steps in sides)
    )


def _positive_steps(context: Context) -> Iterator[tuple[int, list[frozenset[object]]]]:
    """Each plain step's distance from the target, and the parts that its test has."""
    placed = [
        *((0, step) for step in context.target),
        *((-distance, step) for distance, step in enumerate(context.left[::-1], 1)),
        *enumerate(context.right, 1),
    ]
    for position, step in placed:
        if not step.negated and step.test != _NOTHING:
            yield position, [part for part in _parts(step.test) if part]


class OpenChoices:
    """Firm rules that give several tags, among which probable rules still have a say."""

    def __init__(self, ranked: list[Rule]) -> None:
        self._ranks = {rule: rank for rank, rule in enumerate(ranked)}
        self._first: dict[frozenset[str], int] = {}
        for rank, rule in enumerate(ranked):
            if rule.firm and rule.kind != "word" and len(rule.tags) > 1:
                self._first.setdefault(frozenset(rule.tags), rank)

    def left_to(self, rule: Rule, firm: Rule) -> bool:
        """Whether `firm`, or a rule that may take a word before it does, leaves a choice that `rule` can tip."""
        choices = (tags for tags, rank in self._first.items() if rank <= self._ranks[firm])
        return not rule.firm and any(0 < len(tags.intersection(rule.tags)) < len(tags) for tags in choices)


class FirmContexts:
    """Firm rules, each filed under the members of one of its tests, so that few pairs need comparing."""

    def __init__(self, listed: set[tuple[str, ...]]) -> None:
        """`listed` has the tags of each listed word."""
        self._listed = list(map(frozenset, listed))
        self._filed: dict[tuple[int, object] | None, list[Rule]] = {}

    def add(self, rule: Rule) -> None:
        assert rule.context
        choices: list[list[tuple[int, object] | None]] = [
            [(position, member) for part in parts for member in part]
            for position, parts in _positive_steps(rule.context)
            if sum(map(len, parts)) <= _MOST_INDEXED
        ]
        keys = min(choices, key=lambda keys: sum(len(self._filed.get(key, ())) + 1 for key in keys), default=None)
        for key in keys or [None]:
            self._filed.setdefault(key, []).append(rule)

    def covering(self, rule: Rule) -> Rule | None:
        assert rule.context
        keys = [(position, next(iter(parts[0]))) for position, parts in _positive_steps(rule.context)]
        others = [
            other
            for key in (None, *keys)
            for other in self._filed.get(key, ())
            if other.context and _covers(other.context, rule.context) and not self._escapes(rule, other)
        ]
        return min(others, key=lambda other: other.place, default=None)

    def _escapes(self, rule: Rule, firm: Rule) -> bool:
        """A firm rule does not fire on a listed word that cannot take its tag, which leaves that word to `rule`."""
        left = (tags for tags in self._listed if len(tags) > 1 and tags.isdisjoint(firm.tags))
        return rule.scope == "any" and any(not tags.isdisjoint(rule.tags) for tags in left)


def contradiction(context: Context) -> tuple[str, str] | None:
    """Why no word can meet the conditions, and what to do."""
    if any(part.test == _NOTHING and not part.negated for parts in context.required for part in parts):
        return "it needs a word from an empty set", "Give the set some members."
    for side, edge, wrong in ((context.left[::-1], "start", "end"), (context.right, "end", "start")):
        tests = [None if step.negated else step.test for step in side if not step.optional]
        outer, inner = (Test(start=name == "start", end=name == "end") for name in (edge, wrong))
        if inner in tests:
            return f"<{wrong}> is on the wrong side of `_`", f"Write <{edge}>, or move it across."
        if outer in tests[:-1]:
            return f"it needs a word beyond <{edge}>", f"Put <{edge}> at the outer end of the context."
    for at, parts in enumerate(context.required):
        wanted, barred = ([part.test for part in parts if part.negated == negated] for negated in (False, True))
        if any(starmap(_exclusive, combinations(wanted, 2))) or any(starmap(_within, product(wanted, barred))):
            which = "joined by `and`" if at else "before the arrow"
            return f"no word can pass all the tests {which}", "They must all hold at once; for either, write X|Y."
    return None


def _exclusive(first: Test, second: Test) -> bool:
    if first == Test(tags=first.tags) and second == Test(tags=second.tags):
        return first.tags.isdisjoint(second.tags)
    if first == Test(words=first.words) and second == Test(words=second.words):
        return {word.lower() for word in first.words}.isdisjoint(word.lower() for word in second.words)
    return False
