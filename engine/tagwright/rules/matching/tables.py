"""Compiles a rule set into the tables that kernels match with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.kernels import hashing
from tagwright.lattice.lattice import BOUNDARY
from tagwright.rules.matching import arrays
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
def _pattern_code(numbers: tuple[int, ...]) -> str:
    """Spells the numbers of the patterns that a word matched, so that they travel to the kernel with the word."""
    return "".join(chr(number + 1) for number in numbers)


def _asks_form(test: Test) -> bool:
    return bool(test.words or test.suffixes or test.prefixes or test.patterns)


def _sides(context: Context) -> Iterator[list[Step]]:
    """The target's steps, then each side's from its far end. Only the edge that a side can reach passes its tests."""
    yield list(context.target)
    yield [replace(step, test=replace(step.test, end=False)) for step in context.left]
    yield [replace(step, test=replace(step.test, start=False)) for step in reversed(context.right)]


def _is_plain(side: Sequence[Step]) -> bool:
    """Whether the sieve alone settles a side: it is short and fixed, and negates nothing but tags."""
    return len(side) <= arrays.REACH and not any(
        step.optional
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


class RuleTables:
    """`ranked[n]` is rule number n, `names[n]` is tag number n, and `arrays` is what the matcher reads.

    Tag 0 is the sentence boundary, and the number after the tagset stands for "untagged".
    """

    def __init__(self, ruleset: RuleSet, tags: Sequence[str], learned: Mapping[str, float], guess: bool) -> None:
        self.ranked, self.names = ruleset.ranked, np.array(["", *tags, ""], object)
        self.key_of, self.lower = KeyMaker(ruleset.text.folds), ruleset.lower
        self._numbers = {tag: number for number, tag in enumerate(tags, 1)}
        self._atoms = len(tags) + 2
        self._tests: dict[Test, int] = {}
        self._steps: list[tuple[int, bool, bool, bool, bool]] = []
        self._needs: dict[int, dict[int, list[Step]]] = {}
        self._patterns: dict[Pattern, int] = {}
        self._forms: list[tuple[str, int, int]] = []

        table = np.zeros(len(self.ranked), arrays.RULE)
        table["kind"] = arrays.WORD_RULE
        sizes = [len(entry.tags) for entry in self.ranked]
        table["tags_end"] = np.cumsum(sizes)
        table["tags"] = table["tags_end"] - sizes
        for number, entry in enumerate(self.ranked):
            if isinstance(entry, Listing):
                self._forms.append((entry.word, hashing.WORD, number))
            else:
                self._add_rule(number, entry, table[number], 0.0 if entry.firm else weight_of(entry, learned)[0])
        passes = self._add_tests()
        given = np.array([self._numbers[tag] for entry in self.ranked for tag in entry.tags], np.int32)
        forms = hashing.index_of_forms(*([entry[at] for entry in self._forms] for at in range(3)))  # type: ignore[arg-type]
        steps, sieve = np.array(self._steps, arrays.STEP), self._sieve(table, passes)
        self.arrays = read_only(arrays.Rules(*forms, table, given, steps, passes, *sieve, guess))
        self._pattern_set = PatternSet(list(self._patterns))

    def patterns_matched(self, keys: str) -> str:
        """For each of the NUL-ended keys, the patterns that match it, spelt as the matcher takes them."""
        return "\0".join(map(_pattern_code, self._pattern_set.match(keys[:-1].split("\0"))))

    def _add_pattern(self, pattern: Pattern, mark: int) -> None:
        self._forms.append((chr(self._patterns.setdefault(pattern, len(self._patterns)) + 1), hashing.PATTERN, mark))

    def _add_rule(self, number: int, rule: Rule, row: np.void, weight: float) -> None:
        row["kind"], row["firm"], row["weight"] = KINDS.index(rule.kind), rule.firm, weight
        if rule.pattern:
            self._add_pattern(rule.pattern, number)
        elif rule.context:
            self._add_context(number, rule.context, row)
        else:
            self._forms.append((rule.form, _FORMS[rule.kind], number))

    def _add_context(self, number: int, context: Context, row: np.void) -> None:
        sides = list(_sides(context))
        for name, steps in zip(("target", "left", "right"), sides, strict=True):
            row[name] = len(self._steps)
            for step in steps:
                test = self._tests.setdefault(step.test, len(self._tests))
                self._steps.append((test, _asks_form(step.test), step.negated, step.optional, step.repeated))
                row["has_gap"] |= step.repeated
        row["end"] = len(self._steps)
        row["known_too"] = context.known_too
        self._needs[number] = dict(_needs(*sides))
        row["sieved"] = _is_plain(context.left) and _is_plain(context.right)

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
            table["sieved"] = False
        by_scope = np.zeros((2, lanes), np.uint64)
        by_tag, by_test = (np.zeros((size, lanes, offsets), np.uint64) for size in (self._atoms, len(self._tests)))
        for place, number in enumerate(contexts):
            lane, bit = place // 64 % lanes, np.uint64(1 << place % 64)
            by_scope[: 1 + table["known_too"][number], lane] |= bit
            for offset in range(offsets):
                for step in self._needs[number].get(offset - arrays.REACH, [None]):
                    if step is None:
                        by_tag[:, lane, offset] |= bit
                        continue
                    test = self._tests[step.test]
                    allowed = passes[test] != step.negated
                    allowed[BOUNDARY] &= not step.negated
                    by_tag[allowed, lane, offset] |= bit
                    if not step.negated:
                        by_test[test, lane, offset] |= bit
        return by_scope, by_tag, by_test, np.array(contexts, np.int32)
