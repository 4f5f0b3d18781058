"""Compiles a rule set into the tables that kernels match with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from tagwright.kernels import arrays, hashing
from tagwright.kernels.hashing import Array
from tagwright.rules.ruleset import Context, Listing, Pattern, Rule, RuleSet, Step, Test

DEFAULT_WEIGHT = 2.5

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


def _anchors(target: list[Step], left: list[Step], right: list[Step]) -> Iterator[tuple[int, Test]]:
    """The tests that must pass at a fixed offset from the target."""
    yield from ((0, step.test) for step in target if not step.negated)
    for direction, side in ((-1, left), (1, right)):
        for distance, step in enumerate(side[::-1][: arrays.REACH], 1):
            if step.optional:
                break
            if not step.negated:
                yield direction * distance, step.test


class RuleTables:
    """`ranked[n]` is rule number n, `arrays` is what kernels read, and `patterns[n]` is pattern number n."""

    def __init__(self, ruleset: RuleSet, tags: Sequence[str], learned: Mapping[str, float], guess: bool) -> None:
        self.ranked = _ranked(ruleset)
        self._numbers = {tag: number for number, tag in enumerate(tags, 1)}
        self._atoms = len(tags) + 2
        self._tests: dict[Test, int] = {}
        self._steps: list[tuple[int, bool, bool, bool]] = []
        self._filed: list[tuple[int, int, int, int]] = []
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
        self.arrays = arrays.Rules(*self._index_forms(), table, gives, steps, passes, *self._drawers(), guess)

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
                self._steps.append((test, step.negated, step.optional, step.repeated))
                row["has_gap"] |= step.repeated
        row["end"] = len(self._steps)
        # The rule is filed under the test that the fewest words pass, and so is seldom tried in vain.
        anchor = min(_anchors(*sides), key=lambda pair: (len(pair[1].tags), abs(pair[0])), default=None)
        offset, atoms = (anchor[0], self._atoms_of(anchor[1])) if anchor else (0, list(range(1, self._atoms)))
        if anchor and _asks_form(anchor[1]):
            atoms.append(self._atoms + self._tests[anchor[1]])
        for scope in range(1 + context.known_too):
            self._filed += [(scope, offset + arrays.REACH, atom, number) for atom in atoms]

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
        kinds, forms, marks = ([entry[column] for entry in self._forms] for column in range(3))
        lengths = np.zeros(hashing.PATTERN + 1, np.int64)
        np.maximum.at(lengths, np.array(kinds, np.intp), np.fromiter(map(len, forms), np.int64))
        return hashing.build_index(
            hashing.hash_words(forms, kinds), np.array(marks, np.int32), np.ones(len(marks))
        ), lengths

    def _drawers(self) -> tuple[Array, Array]:
        shape = (2, 2 * arrays.REACH + 1, self._atoms + len(self._tests) + 1)
        filed = np.array(sorted(self._filed), np.int64).reshape(-1, 4)
        places = np.ravel_multi_index(tuple(filed[:, :3].T), shape)
        drawers = np.searchsorted(places, np.arange(np.prod(shape))).reshape(shape)
        return drawers.astype(np.int32), filed[:, 3].astype(np.int32)
