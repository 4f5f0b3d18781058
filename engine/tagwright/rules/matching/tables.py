"""Compiles a rule set into the tables that kernels match with."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.kernels import hashing
from tagwright.lattice.lattice import BOUNDARY, NONE
from tagwright.rules.matching import arrays
from tagwright.rules.matching.paradigms import Known, ParadigmSet
from tagwright.rules.matching.patterns import PatternSet
from tagwright.rules.ruleset import KINDS, Context, Listing, Pattern, Rule, RuleSet, Step, Test
from tagwright.text.keys import KeyMaker

DEFAULT_WEIGHT = 2.5
# Beyond 64 context rules a lane, rules share bits of the sieve.
_MOST_LANES = 16

_FORMS = {"word": hashing.WORD, "suffix": hashing.SUFFIX, "prefix": hashing.PREFIX}


def weight_of(rule: Rule, learned: Mapping[str, float]) -> tuple[float, str]:
    """A probable rule's weight, and whether it is "set" by hand, "learned" or the "default"."""
    if rule.weight is not None:
        return rule.weight, "set"
    return (learned[rule.weight_key], "learned") if rule.weight_key in learned else (DEFAULT_WEIGHT, "default")


@lru_cache(maxsize=20_000)
def _pattern_code(numbers: tuple[int, ...], first: int) -> str:
    """Spells the numbers of the patterns that a word matched, so that they travel to the kernel with the word."""
    return "".join(chr(number + first) for number in numbers)


def _tags_named(rule: Rule) -> tuple[str, ...]:
    return rule.tags or (rule.removed if rule.column == "tag" else ())


def _asks_form(test: Test) -> bool:
    return bool(test.words or test.suffixes or test.prefixes or test.patterns)


def _sides(context: Context) -> Iterator[list[Step]]:
    """The target's steps, then each side's from its far end. Only the edge that a side can reach passes its tests."""
    yield list(context.target)
    yield [_blind_to(step, end=False) for step in context.left]
    yield [_blind_to(step, start=False) for step in reversed(context.right)]


def _blind_to(step: Step, **edge: Any) -> Step:
    also = tuple(_blind_to(part, **edge) for part in step.also)
    return replace(step, test=replace(step.test, **edge), also=also)


def _is_plain(side: Sequence[Step]) -> bool:
    """Whether the sieve alone settles a side: it is short and fixed, and negates nothing but tags."""
    return len(side) <= arrays.REACH and not any(
        step.optional
        or step.also
        or step.test.feats
        or (step.negated and _asks_form(step.test))
        or (len(side) > 1 and (step.test.start or step.test.end))
        for step in side
    )


def _needs(target: list[Step], left: list[Step], right: list[Step]) -> Iterator[tuple[int, list[Step]]]:
    """For offsets near the target, steps of which the word there must pass at least one."""
    if target:
        yield 0, [min(target, key=lambda step: (step.negated, len(step.test.tags)))]
    for direction, side in ((-1, left[::-1]), (1, right[::-1])):
        places = {0}
        for distance in range(1, arrays.REACH + 1):
            for place, step in enumerate(side):
                if place in places and step.optional:
                    places.add(place + 1)
            if len(side) in places:
                break
            yield direction * distance, [side[place] for place in places]
            places = {place + (not side[place].repeated) for place in places}


class Pass(NamedTuple):
    """Context rules that are matched together. Those for tags come before those for features."""

    gives_feats: bool
    number: int
    asks_feats: bool


def _passes(rules: Iterable[Rule]) -> list[Pass]:
    asking: dict[tuple[bool, int], bool] = {}
    for rule in rules:
        if rule.context:
            key = rule.column == "feats", rule.pass_number
            asking[key] = asking.get(key, False) or any(test.feats for test in rule.context.tests)
    return sorted(Pass(*key, asks) for key, asks in asking.items())


class RuleTables:
    """`ranked[n]` is rule number n, `names[n]` is tag number n, and `arrays` is what the matcher reads.

    Tag 0 is the sentence boundary, and the number after the tagset stands for "untagged". The first so many
    tags were `trained`, on the words that are `known`.
    """

    def __init__(
        self,
        ruleset: RuleSet,
        tags: Sequence[str],
        learned: Mapping[str, float],
        guess: bool,
        trained: int = 0,
        known: Iterable[Known] = (),
    ) -> None:
        self.ranked, self.names = ruleset.ranked, np.array(["", *tags, ""], object)
        self.key_of, self.lower = KeyMaker(ruleset.text.folds), ruleset.lower
        self._numbers = {tag: number for number, tag in enumerate(tags, 1)}
        self._atoms = len(tags) + 2
        self._tests: dict[Test, int] = {}
        self._steps: list[tuple[int, int, int, bool, bool, bool, bool]] = []
        self.passes, self.feature_tests = _passes(ruleset.rules), list[frozenset[str]]()
        self._needs: dict[int, dict[int, list[Step]]] = {}
        self._patterns: dict[Pattern, int] = {}
        self._of_paradigms: dict[Rule, int] = {}
        self._forms: list[tuple[str, int, int]] = []

        table = np.zeros(len(self.ranked), arrays.RULE)
        table["kind"] = arrays.WORD_RULE
        named = [entry.tags if isinstance(entry, Listing) else _tags_named(entry) for entry in self.ranked]
        sizes = list(map(len, named))
        table["tags_end"] = np.cumsum(sizes)
        table["tags"] = table["tags_end"] - sizes
        for number, entry in enumerate(self.ranked):
            if isinstance(entry, Listing):
                self._forms.append((entry.word, hashing.WORD, number))
            else:
                self._add_rule(number, entry, table[number], 0.0 if entry.firm else weight_of(entry, learned)[0])
        passes = self._add_tests()
        listed = ((row.word.lower(), tag, len(row.word)) for row in ruleset.listings for tag in row.tags)
        self.paradigms = ParadigmSet(
            list(self._of_paradigms), ruleset.endings, ruleset.beginnings, chain(known, listed)
        )
        self._add_paradigms()
        given = np.array([self._numbers[tag] for tags in named for tag in tags], np.int32)
        forms = hashing.index_of_forms(*([entry[at] for entry in self._forms] for at in range(3)))  # type: ignore[arg-type]
        steps, sieve = np.array(self._steps, arrays.STEP), self._sieve(table, passes)
        self.arrays = read_only(
            arrays.Rules(*forms, table, given, steps, passes, *sieve, len(self.feature_tests), trained, guess)
        )
        self._pattern_set = PatternSet(list(self._patterns))

    def patterns_matched(self, keys: str, lowers: str) -> str:
        """For each of the NUL-ended keys, the patterns and paradigms that match it, spelt as the matcher takes them."""
        codes = self._pattern_set.match(keys[:-1].split("\0"))
        found = map(self.paradigms.match, lowers[:-1].split("\0")) if self._matches_paradigms else ()
        for at, numbers in filter(itemgetter(1), enumerate(found)):
            codes[at] += _pattern_code(numbers, len(self._patterns) + 1)
        return "\0".join(codes)

    def _add_paradigms(self) -> None:
        numbers, parts = list(self._of_paradigms.values()), self.paradigms.stems_and_endings()
        self._matches_paradigms = parts is None
        if parts is None:
            codes = enumerate(numbers, len(self._patterns) + 1)
            self._forms += [(chr(code), hashing.PATTERN, number) for code, number in codes]
        for kind, part in zip((hashing.STEM, hashing.ENDING), parts or (), strict=False):
            self._forms += [(text, kind, numbers[rule]) for text, rules in part.items() for rule in rules]

    def _add_pattern(self, pattern: Pattern, mark: int) -> None:
        self._forms.append((chr(self._patterns.setdefault(pattern, len(self._patterns)) + 1), hashing.PATTERN, mark))

    def _add_rule(self, number: int, rule: Rule, row: np.void, weight: float) -> None:
        row["kind"], row["firm"], row["weight"] = KINDS.index(rule.kind), rule.firm, weight
        row["removes"], row["overrules"] = bool(rule.removed) and rule.column == "tag", bool(rule.phrase)
        if rule.paradigm:
            row["of_paradigm"], self._of_paradigms[rule] = True, number
        elif rule.pattern:
            self._add_pattern(rule.pattern, number)
        elif rule.context:
            self._add_context(number, rule.context, row)
        else:
            self._forms.append((rule.form, _FORMS[rule.kind], number))

    def _add_context(self, number: int, context: Context, row: np.void) -> None:
        sides = list(_sides(context))
        further = [[self._add_steps(step.also) for step in steps] for steps in sides]
        for name, steps, links in zip(("target", "left", "right"), sides, further, strict=True):
            row[name] = len(self._steps)
            for step, also in zip(steps, links, strict=True):
                self._add_step(step, also)
                row["has_gap"] |= step.repeated
        row["end"] = len(self._steps)
        row["known_too"] = context.known_too
        self._needs[number] = dict(_needs(*sides))
        row["target_sieved"] = len(context.target) < 2 and _is_plain(context.target)
        row["sieved"] = _is_plain(context.left) and _is_plain(context.right)

    def _add_step(self, step: Step, also: int) -> int:
        test, feats = self._tests.setdefault(step.test, len(self._tests)), step.test.feats
        if feats and feats not in self.feature_tests:
            self.feature_tests.append(feats)
        column = self.feature_tests.index(feats) if feats else NONE
        self._steps.append((test, column, also, _asks_form(step.test), step.negated, step.optional, step.repeated))
        return len(self._steps) - 1

    def _add_steps(self, steps: Sequence[Step]) -> int:
        """Steps for one word, each linked to the next. Returns the first."""
        return self._add_step(steps[0], self._add_steps(steps[1:])) if steps else NONE

    def _atoms_of(self, test: Test) -> list[int]:
        edges = [BOUNDARY] if test.start or test.end else []
        return edges + [self._numbers[tag] for tag in test.tags if tag in self._numbers]

    def _add_tests(self) -> Array:
        passes = np.zeros((len(self._tests), self._atoms), np.bool_)
        for test, number in self._tests.items():
            passes[number, self._atoms_of(test)] = True
            mark = len(self.ranked) + number
            for kind, forms in zip(_FORMS.values(), (test.words, test.suffixes, test.prefixes), strict=True):
                self._forms += [(form, kind, mark) for form in forms]
            for pattern in test.patterns:
                self._add_pattern(pattern, mark)
        return passes

    def _sieve(self, table: Array, passes: Array) -> tuple[Array, Array, Array, Array]:
        contexts = sorted(self._needs, key=lambda number: not table["known_too"][number])
        lanes, offsets = min(-(-len(contexts) // 64), _MOST_LANES), 2 * arrays.REACH + 1
        if len(contexts) > 64 * lanes:
            table["sieved"] = table["target_sieved"] = False
        by_scope = np.zeros((len(self.passes), 2, lanes), np.uint64)
        passes_by_key = {each[:2]: at for at, each in enumerate(self.passes)}
        by_tag, by_test = (np.zeros((size, lanes, offsets), np.uint64) for size in (self._atoms, len(self._tests)))
        for place, number in enumerate(contexts):
            lane, bit = place // 64 % lanes, np.uint64(1 << place % 64)
            rule = self.ranked[number]
            assert isinstance(rule, Rule)
            table["pass_"][number] = at = passes_by_key[rule.column == "feats", rule.pass_number]
            by_scope[at, : 1 + table["known_too"][number], lane] |= bit
            for offset in range(offsets):
                for step in self._needs[number].get(offset - arrays.REACH, [None]):
                    if step is None or step.test.feats:
                        by_tag[:, lane, offset] |= bit
                        continue
                    test = self._tests[step.test]
                    allowed = passes[test] != step.negated
                    allowed[BOUNDARY] &= not step.negated
                    by_tag[allowed, lane, offset] |= bit
                    if not step.negated:
                        by_test[test, lane, offset] |= bit
        return by_scope, by_tag, by_test, np.array(contexts, np.int32)
