import json
import subprocess
import sys
from pathlib import Path

import pytest

import tagwright
from tagwright.analysis.check import check_rules


def test_every_mistake_is_reported_in_one_run(pack, run):
    pack("suffixes:\n  ly: AVD\ncontext:\n  - unknown -> NOUN / <animal> _\n", words="yak\tNUON\n", load=False)
    printed = run("rules check --pack pack", 1).stdout
    for place in ("rules.yaml:3:7: ", "rules.yaml:5:23: ", "words.tsv:1:5: "):
        assert place in printed
    assert printed.endswith("3 mistakes.\n")
    found = json.loads(run("rules check --pack pack --json", 1).stdout)
    assert [problem["place"]["line"] for problem in found["errors"]] == [1, 3, 5]


def test_a_warning_fails_only_a_strict_check(pack, run):
    pack("sets: {spare: {words: [x]}}\nsuffixes: {ly: ADV}")
    assert "no rule uses the set `spare`" in run("rules check --pack pack").stdout
    assert "1 rule and 0 listed words: 0 mistakes, 1 warning." in run("rules check --pack pack --strict", 1).stdout


@pytest.mark.parametrize(
    ("setting", "column", "fault"),
    [
        ("stops: {;: often}", 14, "before a capital"),
        ("affixes: {lo: x lo}", 17, "an affix"),
        ("ignore_learned: [x]", 20, "not a key"),
        ("split_contexts: {des: de}", 25, "neighbour"),
        ("splits: {a b: c}", 17, "not one token"),
        ("multiwords: {a: ''}", 19, "0 words"),
        ("quotes: {«: x}", 15, "two forms"),
        ("folds: {w: v}", 3, "`w`"),
    ],
)
def test_bad_text_settings_have_a_place(pack, setting, column, fault):
    pack(f"text:\n  {setting}", load=False)
    (problem,) = check_rules("pack").errors
    assert (Path(problem.place.file).name, problem.place.line, problem.place.column) == ("rules.yaml", 3, column)
    assert fault in problem.message


def test_a_runaway_token_pattern_is_stopped(pack, monkeypatch):
    monkeypatch.setattr("tagwright.limits.PATTERN_SECONDS", 0.05)
    tagger = pack("text: {tokens: ['(a|aa)+(?=b)']}")
    with pytest.raises(tagwright.TagwrightError, match="takes too long"):
        tagger.tag_text("a" * 60 + "-a")


def test_a_missing_pack_is_bad_input_and_not_a_failed_check(run):
    assert "there is no pack" in run("rules check --pack nowhere", 2).stderr


@pytest.mark.parametrize("arguments", [["rules", "check", "--pack", "hi"], ["new", "copy", "--from", "hi"]])
def test_commands_that_tag_nothing_do_without_numba(here, arguments):
    program = (
        f"import sys, tagwright.cli as c; c.commands({arguments}, standalone_mode=False); print(sorted(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert b"'tagwright.rules.reading.loader'" in printed
    assert b"'numba'" not in printed


def test_the_printed_schema_is_the_published_one(run):
    published = Path(__file__).parents[2] / "docs/rules.schema.json"
    assert json.loads(run("rules schema").stdout) == json.loads(published.read_bytes())
