"""Measures drafts by loading their YAML and tagging with it, and finds each a real example."""

from bisect import bisect
from dataclasses import dataclass

import numpy as np

from tagwright.analysis.concordance import concordance_line
from tagwright.analysis.examples import PASSED, ExampleRunner
from tagwright.analysis.suggestions.conditions import Draft
from tagwright.analysis.suggestions.results import Suggestion
from tagwright.analysis.suggestions.trial import Trial
from tagwright.analysis.suggestions.writing import SECTIONS, entry, example, rule_file
from tagwright.arrays import Array
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.trace import Trace

_EXAMPLES_TRIED = 12
_EXAMPLE_REACH = 2


@dataclass(frozen=True)
class Measured:
    """`entries` has each suggestion's draft and lines in order of precedence, and `right` marks the words now right."""

    suggestions: list[Suggestion]
    entries: list[tuple[Draft, str]]
    right: Array


def _load(trial: Trial, examples: dict[Draft, list[str]]) -> tuple[RuleSet, dict[Draft, Rule]]:
    ruleset, rules = trial.with_rules(rule_file((draft, entry(draft, texts)) for draft, texts in examples.items()))
    in_file_order = [draft for kind in SECTIONS for draft in examples if draft.condition.kind == kind]
    return ruleset, dict(zip(in_file_order, rules, strict=True))


def measure(trial: Trial, drafts: list[Draft], before: Trace, lines: int) -> Measured:
    """Drafts that gain nothing, or have no example that passes, are dropped, and the rest measured again."""
    while True:
        ruleset, rules = _load(trial, {draft: [] for draft in drafts})
        taggers = trial.taggers(ruleset)
        trace = trial.trace(taggers)
        right = trial.right(trace)
        gains, fired, tried = {}, {}, {}
        for draft, rule in rules.items():
            without = trial.trace(taggers, [rule])
            right_without = trial.right(without)
            gains[draft] = int(right.sum() - right_without.sum())
            words = trace.fired_words[trace.fired_rules == trace.rules.index(rule)]
            fired[draft] = words = np.sort(words[trial.gold[words] != ""])
            mended = words[right[words] & ~right_without[words] & (trial.gold[words] == draft.tag)]
            tried[draft] = _examples(trial, without, mended, draft.tag)
        examples = _passing(trial, tried)
        if useless := [draft for draft in drafts if gains[draft] <= 0 or draft not in examples]:
            # Two rules that do the same work each gain nothing, so only one of those goes at a time.
            weakest = min(reversed(useless), key=gains.__getitem__)
            drafts = [draft for draft in drafts if draft != weakest and gains[draft] >= 0]
            continue
        suggestions, entries = [], []
        for number, draft in enumerate(drafts):
            others = [rule for rule in rules.values() if rule is not rules[draft]]
            by_itself = trial.trace(taggers, others)
            alone = int(trial.right(by_itself).sum() - trial.right(before).sum())
            support, precision = len(fired[draft]), float(np.mean(trial.gold[fired[draft]] == draft.tag))
            comment = f"support {support}, precision {precision:.0%}, gain {gains[draft]:+} ({alone:+} alone)"
            entries.append((draft, entry(draft, [examples[draft]], comment)))
            kind = draft.condition.kind
            later = [other for other in drafts[number + 1 :] if other.condition.kind == kind in ("pattern", "context")]
            suggestions.append(
                Suggestion(
                    section=SECTIONS[kind],
                    form=draft.form,
                    tag=draft.tag,
                    weight=draft.weight,
                    support=support,
                    precision=precision,
                    gain=gains[draft],
                    gain_alone=alone,
                    example=examples[draft],
                    yaml=rule_file(entries[-1:]),
                    precedes=tuple(other.form for other in later),
                    lines=[
                        concordance_line(trial.held_out, at, before.tags[at], by_itself.tags[at])
                        for at in fired[draft][:lines].tolist()
                    ],
                )
            )
        return Measured(sorted(suggestions, key=lambda suggestion: -suggestion.gain), entries, right)


def _examples(trial: Trial, without: Trace, mended: Array, tag: str) -> list[str]:
    """Mended words among their neighbours, with the corpus's tags. A known word has the tag that the rule changed."""
    texts = []
    for at in mended[:: len(mended) // _EXAMPLES_TRIED + 1].tolist():
        sentence = bisect(trial.held_out.bounds, at)
        start = max(trial.held_out.bounds[sentence - 1], at - _EXAMPLE_REACH)
        stop = min(trial.held_out.bounds[sentence], at + _EXAMPLE_REACH + 1)
        for source in (trial.gold, without.tags):
            tags = [name if name in trial.tags else "" for name in source[start:stop]]
            tags[at - start] = without.tags[at] if without.known[at] else ""
            texts.append((source is not trial.gold, example(trial.keys[start:stop], tags, at - start, tag)))
    return [text for _, text in sorted(texts, key=lambda pair: pair[0]) if text]


def _passing(trial: Trial, tried: dict[Draft, list[str]]) -> dict[Draft, str]:
    """For each draft, the first example that passes `rules test`."""
    ruleset, rules = _load(trial, tried)
    runner = ExampleRunner(ruleset, trial.tags)
    return {
        draft: result.example
        for draft, rule in rules.items()
        for result in reversed(runner.run(rule))
        if result.outcome == PASSED
    }
