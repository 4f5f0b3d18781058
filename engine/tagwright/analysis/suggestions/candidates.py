"""Every rule worth weighing, with the held-out words that it would match."""

from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np

from tagwright.analysis.suggestions.conditions import (
    Condition,
    Draft,
    context_conditions,
    form_conditions,
    joined,
    tag_test,
    word_test,
)
from tagwright.analysis.suggestions.trial import Trial
from tagwright.arrays import Array, ranges
from tagwright.trace import Trace

# A rule must be right about this many different words (in different surroundings, for a rule on known words).
_FEWEST_WORDS = 3


class Candidates:
    """Candidate `rules[i]` matches word `words[i]`. Candidate n is `conditions[condition[n]]` with tag `tag[n]`.

    Tags are numbered as in `trial.tags`, and a gold tag outside them gets the next number. `worth` is what each word
    counts for: a name that one text repeats twenty times is less evidence than twenty different words.
    """

    def __init__(self, trial: Trial, trace: Trace, studied: Array) -> None:
        self.tags = trial.tags
        self._numbers = {tag: number for number, tag in enumerate(trial.tags)}
        self.gold = self.numbered(trial.gold)
        self.conditions, words, conditions = _conditions_met(trial, trace, studied)

        known = trace.known.tolist()
        cases = [(key, trial.keys[at - 1] if known[at] else "") for at, key in enumerate(trial.keys)]
        repeats = Counter(cases)
        share = 1 / np.array([repeats[case] for case in cases])
        self.worth = np.sqrt(share)

        size = len(self.tags) + 1
        codes, inverse = np.unique(conditions * size + self.gold[words], return_inverse=True)
        # With guessing off, a rule may also put right what an earlier suggestion broke.
        wrong = ~trial.right(trace) | (not trial.tagger.options.guess)
        firsts = np.zeros(len(cases), bool)
        firsts[list({(cases[at], self.gold[at]): at for at in np.flatnonzero(wrong).tolist()}.values())] = True
        written = {Condition(rule.kind, *rule.conditions) for rule in trial.tagger.ruleset.rules}
        fresh = np.array([condition not in written for condition in self.conditions], bool)
        writable = np.array([*(bool(tag_test(tag)) for tag in self.tags), False])
        enough = np.bincount(inverse, firsts[words], len(codes)) >= _FEWEST_WORDS
        self.condition, self.tag = np.divmod(codes[enough & fresh[codes // size] & writable[codes % size]], size)

        counts = np.bincount(conditions, minlength=len(self.conditions))
        sizes = counts[self.condition]
        by_condition = words[np.argsort(conditions, kind="stable")]
        self.words = by_condition[ranges((np.cumsum(counts) - counts)[self.condition], sizes)]
        self.rules = np.repeat(np.arange(len(sizes)), sizes)
        self._bounds = np.concatenate([[0], np.cumsum(sizes)])
        self.is_right = self.gold[self.words] == self.tag[self.rules]
        self.of = [self.conditions[number] for number in self.condition.tolist()]
        # Of rules that do equally well, the plainest wins.
        self.cost = np.array(
            [0.3 * (kind == "pattern") + 0.01 * len(form + context) for kind, form, context in self.of]
        )

    def numbered(self, tags: Array) -> Array:
        return np.array([self._numbers.get(tag, len(self.tags)) for tag in tags.tolist()], np.intp)

    def matches(self, *candidates: int) -> Array:
        """The words that any of them matches."""
        parts = [self.words[self._bounds[number] : self._bounds[number + 1]] for number in candidates]
        return parts[0] if len(parts) == 1 else np.unique(np.concatenate(parts))

    def totals(self, values: Array) -> Array:
        """For each candidate, the sum of a value over its matches."""
        return np.add.reduceat(values, self._bounds[:-1])

    def draft(self, candidates: list[int], weight: float) -> Draft:
        condition = joined([self.of[number] for number in candidates])
        return Draft(condition, self.tags[self.tag[candidates[0]]], round(weight, 1))


def _conditions_met(trial: Trial, trace: Trace, studied: Array) -> tuple[list[Condition], Array, Array]:
    """All the conditions, then pairs of a word's number and that of a condition it meets."""
    numbers: dict[Condition, int] = {}

    @cache
    def of_form(key: str) -> list[int]:
        return [numbers.setdefault(condition, len(numbers)) for condition in form_conditions(key)]

    word_tests, tag_tests = list(map(cache(word_test), trial.keys)), list(map(cache(tag_test), trace.tags.tolist()))
    met: list[int] = []
    counts = np.zeros(len(studied), np.intp)
    for start, stop in pairwise(trial.held_out.bounds):
        words, tags = ["", *word_tests[start:stop], ""], ["<start>", *tag_tests[start:stop], "<end>"]
        for at in (start + np.flatnonzero(studied[start:stop])).tolist():
            before, known = len(met), trace.known[at]
            for condition in context_conditions(words, tags, at - start + 1, known):
                met.append(numbers.setdefault(condition, len(numbers)))
            if not known:
                met += of_form(trial.keys[at])
            counts[at] = len(met) - before
    return list(numbers), np.repeat(np.arange(len(counts)), counts), np.array(met, np.intp)
