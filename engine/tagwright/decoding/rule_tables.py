"""Compiles a rule set into the tables that kernels match with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from tagwright.kernels import arrays, hashing
from tagwright.kernels.hashing import Array
from tagwright.models.model import Model
from tagwright.rules.ruleset import Context, Listing, Pattern, Rule, RuleSet, Step, Test

DEFAULT_WEIGHT = 2.5
# Beyond 64 context rules a lane, rules share bits of the sieve.
_MOST_LANES = 16

_KINDS = {
    "pattern": arrays.PATTERN_RULE,
    "suffix": arrays.SUFFIX_RULE,
    "prefix": arrays.PREFIX_RULE,
    "context": arrays.CONTEXT_RULE,
    "word": arrays.WORD_RULE,
}
_FORMS = {"word": hashing.WORD, "suffix": hashing.SUFFIX, "prefix": hashing.PREFIX}


def weight_of(rule: Rule, learned: Mapping[str, float]) -> tuple[float, str]:
    """A probable rule's weight, and whether it is "set" by hand, "learned" or the "default"."""
    if rule.weight is not None:
        return rule.weight, "set"
    return (learned[rule.says], "learned") if rule.says in learned else (DEFAULT_WEIGHT, "default")


def tagset(model: Model, ruleset: RuleSet) -> tuple[str, ...]:
    """The model's tags, then those that only the rules declare or give."""
    given = [tag for rule in ruleset.rules for tag in rule.tags]
    given += [tag for entry in ruleset.listings for tag in entry.tags]
    return tuple(dict.fromkeys((*model.tags, *ruleset.tags, *given)))


def _ranked(ruleset: RuleSet) -> list[Rule | Listing]:
    """Listed words, then the other rules, each in order of precedence. An exact form comes before a lower-case one."""
    words: list[Rule | Listing] = [rule for rule in ruleset.rules if rule.kind == "word"]
    words += ruleset.listings
    words.sort(key=lambda entry: (entry.layer, _form(entry).islower()))
    others = [rule for rule in ruleset.rules if rule.kind != "word"]
    others.sort(key=lambda rule: (rule.layer, _KINDS[rule.kind], -len(rule.form), rule.form.islower()))
    return [*words, *others]


def _form(entry: Rule | Listing) -> str:
    return entry.word if isinstance(entry, Listing) else entry.form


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
    """`ranked[n]` is rule number n, `arrays` is what kernels read, and `patterns[n]` is pattern number n."""

    def __init__(self, ruleset: RuleSet, tags: Sequence[str], learned: Mapping[str, float], guess: bool) -> None:
        self.ranked = _ranked(ruleset)
        self._numbers = {tag: number for number, tag in enumerate(tags, 1)}
        self._atoms = len(tags) + 2
        self._tests: dict[Test, int] = {}
        self._steps: list[tuple[int, bool, bool, bool, bool]] = []
        self._needs: dict[int, dict[int, list[Step]]] = {}
        self._patterns: dict[Pattern, int] = {}
        self._forms = [(hashing.ENDING, ending.lower(), 0) for ending in ruleset.endings]
        self._forms += [(hashing.BEGINNING, beginning.lower(), 0) for beginning in ruleset.beginnings]

        table = np.zeros(len(self.ranked), arrays.RULE)
        table["enabled"], table["kind"] = True, arrays.WORD_RULE
        sizes = [len(entry.tags) for entry in self.ranked]
        table["gives_end"] = np.cumsum(sizes)
        table["gives"] = table["gives_end"] - sizes
        for number, entry in enumerate(self.ranked):
            if isinstance(entry, Listing):
                self._forms.append((hashing.WORD, entry.word, number))
            else:
                self._add_rule(number, entry, table[number], 0.0 if entry.firm else weight_of(entry, learned)[0])
        passes = self._add_tests()
        self.patterns = list(self._patterns)
        gives = np.array([self._numbers[tag] for entry in self.ranked for tag in entry.tags], np.int32)
        steps = np.array(self._steps, arrays.STEP)
        self.arrays = arrays.Rules(
            *self._index_forms(), table, gives, steps, passes, *self._sieve(table, passes), guess
        )

    def _add_pattern(self, pattern: Pattern, mark: int) -> None:
        self._forms.append((hashing.PATTERN, chr(self._patterns.setdefault(pattern, len(self._patterns)) + 1), mark))

    def _add_rule(self, number: int, rule: Rule, row: np.void, weight: float) -> None:
        row["kind"], row["firm"], row["weight"] = _KINDS[rule.kind], rule.firm, weight
        if rule.pattern:
            self._add_pattern(rule.pattern, number)
        elif rule.context:
            self._add_context(number, rule.context, row)
        else:
            self._forms.append((_FORMS[rule.kind], rule.form, number))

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
        edges = [arrays.BOUNDARY] if test.start or test.end else []
        return edges + [self._numbers[tag] for tag in test.tags if tag in self._numbers]

    def _add_tests(self) -> Array:
        passes = np.zeros((len(self._tests), self._atoms), np.bool_)
        for test, number in self._tests.items():
            passes[number, self._atoms_of(test)] = True
            mark = len(self.ranked) + number
            for kind, forms in zip(_FORMS.values(), (test.words, test.suffixes, test.prefixes), strict=True):
                self._forms += [(kind, form, mark) for form in forms]
            for pattern in test.patterns:
                self._add_pattern(pattern, mark)
        return passes

    def _index_forms(self) -> tuple[hashing.Index, Array]:
        kinds, forms = [entry[0] for entry in self._forms], [entry[1] for entry in self._forms]
        marks = [entry[2] for entry in self._forms]
        lengths = np.zeros(hashing.PATTERN + 1, np.int64)
        np.maximum.at(lengths, np.array(kinds, np.intp), np.fromiter(map(len, forms), np.int64))
        return hashing.build_index(
            hashing.hash_words(forms, kinds), np.array(marks, np.int32), np.ones(len(marks))
        ), lengths

    def _sieve(self, table: Array, passes: Array) -> tuple[Array, Array, Array, Array]:
        sifted = sorted(self._needs, key=lambda number: not table["known_too"][number])
        lanes, offsets = min(-(-len(sifted) // 64), _MOST_LANES), 2 * arrays.REACH + 1
        if len(sifted) > 64 * lanes:
            table["sieved"] = False
        by_scope = np.zeros((2, lanes), np.uint64)
        by_tag, by_test = (np.zeros((size, lanes, offsets), np.uint64) for size in (self._atoms, len(self._tests)))
        for place, number in enumerate(sifted):
            lane, bit = place // 64 % lanes, np.uint64(1 << place % 64)
            by_scope[: 1 + table["known_too"][number], lane] |= bit
            for offset in range(offsets):
                for step in self._needs[number].get(offset - arrays.REACH, [None]):
                    if step is None:
                        by_tag[:, lane, offset] |= bit
                        continue
                    test = self._tests[step.test]
                    allowed = passes[test] != step.negated
                    allowed[arrays.BOUNDARY] &= not step.negated
                    by_tag[allowed, lane, offset] |= bit
                    if not step.negated:
                        by_test[test, lane, offset] |= bit
        return by_scope, by_tag, by_test, np.array(sifted, np.int32)
