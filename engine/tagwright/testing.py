"""Regression tests for a pack. In a file that pytest collects:

from tagwright.testing import pack_tests

TestPack = pack_tests("my-pack", corpus="dev.conllu", snapshot="dev.snapshot", accuracy=90, coverage=80)
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import pytest

from tagwright.analysis.check import check_rules, read_rules
from tagwright.analysis.coverage import coverage as measure_coverage
from tagwright.analysis.diff import diff_snapshot
from tagwright.analysis.evaluation import cross_validate, evaluate
from tagwright.analysis.examples import PASSED, ExampleRunner
from tagwright.analysis.gold import ENOUGH_TO_CROSS_VALIDATE, AnyCorpus, gold_document, share_of_training
from tagwright.analysis.reading import read_tagged_or_not
from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.files import FilePath
from tagwright.packs.folder import Location
from tagwright.rules.ruleset import Rule
from tagwright.tagger import Tagger, load

Source = FilePath | Callable[[], AnyCorpus]

_MOST_SHOWN = 30


def pack_tests(
    pack: Location,
    *,
    corpus: Source | None = None,
    raw: Source | None = None,
    snapshot: FilePath | None = None,
    accuracy: float | None = None,
    coverage: float | None = None,
) -> type:
    """A class of tests: assign it to a name that starts with `Test`.

    The files must load with no warning, and each rule, in a test of its own, must have examples that pass. `corpus` is
    a file or folder, or a function that returns sentences. On it, the tags must equal the `snapshot`, and two floors in
    percent must hold: `accuracy`, and `coverage`, the share of unknown words that rules reach. Both are
    cross-validated if the corpus is the model's training data; the folds for accuracy then also learn from the
    untagged text `raw`.
    """
    floors = {"accuracy": accuracy, "coverage": coverage}
    if (corpus is None) != (snapshot is None and accuracy is None and coverage is None):
        raise TagwrightError("give corpus= together with one or more of snapshot=, accuracy= and coverage=")
    for name, floor in floors.items():
        if floor is not None and not 1 < floor <= 100:
            raise TagwrightError(f"{name}={floor} is not a floor in percent, above 1 and up to 100. Write 90 for 90%.")

    @cache
    def tagger() -> Tagger:
        return load(pack, warm=False)

    def read(source: Source | None) -> Document:
        assert source is not None
        return gold_document(source(), tagger()) if callable(source) else read_tagged_or_not(source, tagger())

    sentences = cache(lambda: read(corpus))

    def test_check(self: object) -> None:
        found = check_rules(pack)
        _fail_on([str(problem) for problem in (*found.errors, *found.warnings)])

    def test_snapshot(self: object) -> None:
        assert snapshot is not None
        found = diff_snapshot(tagger(), sentences(), snapshot)
        faults = [str(change) for change in (*found.changes, *found.other_changes)]
        faults += [f"not in the snapshot: {sentence}" for sentence in found.added]
        faults += [f"no longer in the corpus: {sentence}" for sentence in found.removed]
        _fail_on(faults, f"Review with `tagwright rules diff`, and add --accept to keep the changes in {snapshot}.")

    def test_accuracy(self: object) -> None:
        assert accuracy is not None
        trained_on = share_of_training(tagger(), sentences())
        if trained_on >= ENOUGH_TO_CROSS_VALIDATE:
            score = cross_validate(tagger(), sentences(), raw=read(raw).forms if raw else None).overall
        elif trained_on:
            pytest.fail("The corpus looks like a part of the training data. Use held-out text, or all of that data.")
        else:
            score = evaluate(tagger(), sentences()).overall
        if 100 * score.correct < accuracy * score.words:
            _fail_on([f"Accuracy is {score.accuracy:.2%}, which is under the floor of {accuracy:g}%."])

    def test_coverage(self: object) -> None:
        assert coverage is not None
        if fault := measure_coverage(tagger(), sentences(), lines=0).shortfall(coverage):
            _fail_on([fault])

    asked = {test_check: pack, test_snapshot: snapshot, test_accuracy: accuracy, test_coverage: coverage}
    tests = {test.__name__: test for test, setting in asked.items() if setting is not None}
    return type("TestPack", (), tests | _rule_tests(pack))


def _rule_tests(pack: Location) -> dict[str, Any]:
    try:
        ruleset, model = read_rules(pack)
    except TagwrightError:
        return {}  # `test_check` reports it, as a failure and not as an error that stops pytest collecting.
    runner = ExampleRunner(ruleset, model.tags)
    rules = [rule for rule in ruleset.rules if rule.examples or rule.counterexamples or runner.lacks_example(rule)]

    @pytest.mark.parametrize("rule", rules, ids=[rule.id for rule in rules])
    def test_rule(self: object, rule: Rule) -> None:
        faults = [str(result) for result in runner.run(rule) if result.outcome != PASSED]
        if runner.lacks_example(rule):
            faults.append(f"{rule.place}: {rule.id} has no example. Add one, as in examples: ['{{word}}/TAG'].")
        _fail_on(faults)

    return {"test_rule": test_rule} if rules else {}


def _fail_on(faults: list[str], advice: str = "") -> None:
    if faults:
        more = [f"and {len(faults) - _MOST_SHOWN:,} more"] * (len(faults) > _MOST_SHOWN)
        pytest.fail("\n".join([*faults[:_MOST_SHOWN], *more, advice]).rstrip(), pytrace=False)
