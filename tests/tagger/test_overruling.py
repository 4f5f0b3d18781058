"""`explain` names each rule that matched a word and did not get its way."""

import pytest

import tagwright

CORPUS = [[("the", "DET"), ("family", "NOUN"), ("ran", "VERB")]] * 3


def overruled(tmp_path, rules, text):
    """For the last word, what overruled each rule that was."""
    (path := tmp_path / "rules.yaml").write_text("tags: [DET, NOUN, VERB, X]\n" + rules)
    tagwright.train(CORPUS, backend="unigram").save(tmp_path / "pack")
    reason = tagwright.load(tmp_path / "pack", rules=path).explain(text.split())[-1]
    causes = {rule.id: rule.overruled for rule in (*reason.rules, *reason.barred) if rule.overruled}
    assert all(f"Overruled: {cause}." in str(reason) for cause in causes.values())
    return causes


def rule(text, more=""):
    return f"context:\n  - {{id: it, rule: {text}{more}}}\n"


@pytest.mark.parametrize(
    ("rules", "text", "name", "cause"),
    [
        (rule('any "so" -> X / DET _') + "words: {so: NOUN|VERB}", "the so", "it", "listed as NOUN|VERB, at "),
        (rule('unknown "family" -> X'), "family", "it", "the model knows this one"),
        ("suffixes: {ly: X}\nwords: {only: DET}", "only", "suffix:ly", "for unknown words, and the word is listed"),
        ("suffixes: {s: X, ness: NOUN}", "cats oddness", "suffix:s", "suffix:ness comes first"),
        (rule("unknown -> X") + "suffixes: {ness: NOUN}", "oddness", "it", "the firm rule suffix:ness fixed the tag"),
        (rule("any -> probably VERB", ", weight: 0.1"), "the", "it", "the evidence for DET outweighed it"),
        (rule('any "so" -> not VERB') + "words: {so: VERB}", "so", "it", "last tag is never removed, and the word is"),
        (rule('any "so" -> probably not VERB') + "words: {so: VERB}", "so", "it", "last tag is never removed"),
        (rule("unknown -> not X") + "suffixes: {ly: probably X}", "oddly", "suffix:ly", "rule it removed its tag"),
        ("phrases: {the so: DET X}\nwords: {so: VERB}", "the so", "word:so", "phrase:the so:2 fixed the tag"),
        # A rule of a later pass saw the tag that the earlier one left.
        (
            rule("any -> X / DET _", ", pass: 2") + "  - any NOUN -> DET\nwords: {so: VERB}",
            "family so",
            "it",
            "listed as VERB",
        ),
        # The rule saw its neighbour's tag before another rule changed that.
        (rule("any -> X / NOUN _") + "  - any NOUN -> DET\nwords: {so: VERB}", "family so", "it", "listed as VERB"),
    ],
)
def test_a_rule_that_matched_in_vain_is_shown_with_what_stopped_it(tmp_path, rules, text, name, cause):
    found = overruled(tmp_path, rules, text)
    assert list(found) == [name]
    assert cause in found[name]


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (rule('any "so" -> X / DET _') + "words: {so: NOUN|VERB}", "ran so"),
        (rule("unknown -> X"), "family"),
        ("suffixes: {ly: NOUN}", "family"),
        ("suffixes: {s: NOUN, ness: NOUN}", "oddness"),
    ],
)
def test_a_rule_that_did_not_match_or_that_agrees_is_not(tmp_path, rules, text):
    assert overruled(tmp_path, rules, text) == {}


def test_a_removal_that_changes_the_tag_is_named_as_deciding(tmp_path):
    overruled(tmp_path, rule("any -> not NOUN"), "family")
    changed, untouched = tagwright.load(tmp_path / "pack", rules=tmp_path / "rules.yaml").explain(["family", "ran"])
    assert (changed.decided_by, changed.rule.id, untouched.decided_by) == ("firm rule", "it", "unigram")
