import json

import pytest

import tagwright
from tagwright.analysis.examples import run_examples


def suffix(result, example, key="examples"):
    return f"suffixes:\n  ly: {{tag: {result}, {key}: ['{example}']}}\n"


def context(rule, example, key="examples"):
    return f"context:\n  - {{rule: '{rule}', {key}: ['{example}']}}\n"


def pattern(result):
    return f"patterns: [{{id: rival, match: '.+y', tag: {result}}}]\n"


@pytest.mark.parametrize(
    ("rules", "outcome", "by"),
    [
        (suffix("ADV", "{softly}/ADV"), "passed", ""),
        (suffix("ADV", "{soft}/ADV"), "did not fire", ""),
        (suffix("ADV", "{softly/ADV}/ADV"), "did not fire", ""),
        (suffix("ADV", "{softly}/ADJ"), "gave the wrong tag", ""),
        (suffix("ADV", "{ly}", "counterexamples"), "passed", ""),
        (suffix("ADV", "{filly}", "counterexamples"), "fired wrongly", ""),
        (suffix("ADV", "{filly}", "counterexamples") + "  illy: NOUN", "passed", ""),
        (suffix("ADV", "{filly}") + "  illy: probably NOUN\n  lly: ADJ", "overruled", "suffix:illy"),
        (suffix("ADV", "{soft}") + "  ft: ADJ", "did not fire", ""),
        (suffix("ADV", "{softly}") + pattern("ADJ"), "overruled", "rival"),
        (suffix("probably ADV", "{softly}") + pattern("probably ADJ"), "passed", ""),
        (suffix("probably ADV", "{softly}") + pattern("ADJ|ADV"), "passed", ""),
        (suffix("probably ADV", "{softly}") + pattern("ADJ|NOUN"), "overruled", "rival"),
        (suffix("probably ADV", "{softly}") + "context: [{id: all, rule: unknown -> ADJ}]", "overruled", "all"),
        # A bare target is unknown, though the corpus or a word list has it.
        (suffix("ADV", "{loudly}"), "passed", ""),
        (context("unknown -> VERB / DET _", "the/DET {round}"), "passed", ""),
        (context("any -> VERB / DET _", "the/DET {round/ADJ}"), "overruled", "word:round"),
        (context("any ADJ -> NOUN / DET _", "the/DET {round/ADJ}/NOUN"), "passed", ""),
        (context("unknown -> NOUN / DET _", "the {yak}"), "did not fire", ""),
        (context("unknown -> NOUN / DET _", "goat/DET {yak}"), "passed", ""),
        (context("unknown VERB -> NOUN / DET _", "the/DET {yak}"), "passed", ""),
        (context("unknown VERB -> NOUN / DET _", "the/DET {yak}", "counterexamples"), "fired wrongly", ""),
        ("words: {yak: {tag: NOUN, examples: ['{Yak}/NOUN']}}", "passed", ""),
        ("words: {yak: {tag: NOUN, examples: ['{round}']}}", "did not fire", ""),
        ("words: {yak: {tag: NOUN, examples: ['{Yak}']}, Yak: ADJ}", "overruled", "word:Yak"),
    ],
)
def test_outcomes(pack, rules, outcome, by):
    (result,) = run_examples(pack(rules, words="round\tADJ NOUN\n")).results
    assert (result.outcome, result.by) == (outcome, by)


@pytest.mark.parametrize(
    ("tag", "example", "message"),
    [
        ("NOUN", "{yaks}(yak)", "passed"),
        ("NOUN", "{goats}", "overruled by rule word:goats, at "),
        ("probably NOUN", "{goats}", "overruled by rule word:goats, at "),
        ("NOUN", "{news}", "did not fire: this is no form of a word that the paradigm lists"),
        ("probably NOUN", "{gnus}(gnu)", "passed"),
        ("probably NOUN", "{gnus}(gnus)", "gave the wrong lemma or features: gnu,"),
        ("probably NOUN", "{gnus/NOUN}", "did not fire: the rule is for unknown words"),
    ],
)
def test_a_paradigms_example_says_why_it_failed(pack, tag, example, message):
    rules = (
        f"paradigms: {{noun: {{tag: {tag}, forms: {{s: Number=Plur}}, words: [goat, yak], examples: ['{example}']}}}}"
    )
    report = run_examples(pack(rules, words="goats\tNOUN\nnews\tNOUN\n"))
    (result,) = report.results
    assert result.message.startswith(message)
    assert report.untested == []


def test_a_short_suffix_of_an_earlier_layer_overrules(pack, here):
    pack(suffix("ADV", "{softly}"))
    (here / "extra.yaml").write_text("suffixes: {y: probably ADJ}")
    (result,) = run_examples(tagwright.load("pack", rules="extra.yaml")).failures
    assert result.message.startswith("overruled by rule suffix:y, at ")


def test_a_pack_may_overrule_what_it_includes(pack, here):
    (here / "extra.yaml").write_text("patterns: [{match: '.*\\d.*', tag: NOUN, examples: ['{7}']}]")
    pack("include: [{file: common/numbers.yaml, map: {NUM: ADJ}}]")
    report = run_examples(tagwright.load("pack", rules="extra.yaml"))
    assert (report.failed, report.untested) == (0, [])


def test_the_command(pack, run):
    pack(suffix("ADV", "{softly}") + "  ों: NOUN\nwords: {yak: NOUN}")
    assert "suffix:ों" in run("rules test --pack pack").stdout
    assert "1 example passed, 0 failed; 1 rule with no example." in run("rules test -p pack --strict", 1).stdout
    pack(suffix("ADV", "{soft}"))
    assert "rules.yaml:3  suffix:ly  did not fire  {soft}" in run("rules test --pack pack", 1).stdout
    assert json.loads(run("rules test --pack pack --json", 1).stdout)["results"][0]["outcome"] == "did not fire"
