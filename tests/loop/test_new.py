import json
import re

import tagwright
from tagwright.analysis.check import check_rules
from tagwright.analysis.examples import run_examples
from tagwright.analysis.new import new_pack


def test_the_starter_works_at_once(run):
    assert "rules/rules.yaml" in json.loads(run("new mine --json").stdout)["files"]
    run("rules check --pack mine --strict")
    run("rules test --pack mine --strict")
    assert tagwright.load("mine").predict([["kami", "Bali", "12", "."]]) == [["NOUN", "PROPN", "NUM", "PUNCT"]]


def test_the_rules_that_the_starter_comments_out_are_right(here):
    new_pack("mine")
    file = here / "mine/rules/rules.yaml"
    file.write_text(re.sub(r"(?m)^( *)# (?= |- id|(?:suffixes|prefixes|patterns):$)", r"\1", file.read_text()))
    report = run_examples(tagwright.load("mine"))
    assert {"suffix:ness", "prefix:un", "ordinal", "noun-after-determiner"} <= {row.rule for row in report.results}
    assert (report.failed, check_rules("mine").warnings) == (0, [])


def test_a_copy_tags_as_its_source_does_and_keeps_the_licence(run, here):
    run("new mine --from hi")
    words = ["झीलों", "में", "१२,५००", "बत्तखें", "तैरेंगी", "।"]
    assert tagwright.load("mine", warm=False).tag(words) == tagwright.load("hi", warm=False).tag(words)
    assert "licence" in (here / "mine/lexicons/about.yaml").read_text(encoding="utf-8")


def test_nothing_is_overwritten(run, here):
    (here / "test_pack.py").write_text("# mine")
    run("new .")
    (here / "rules/rules.yaml").write_text("# mine")
    assert "already" in run("new .", 2).stderr
    assert (here / "test_pack.py").read_text() == (here / "rules/rules.yaml").read_text() == "# mine"
    assert "cannot save" in run("new train.txt", 2).stderr
    run("new other --from nowhere", 2)
    assert not (here / "other").exists()
