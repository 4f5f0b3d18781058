import json
from pathlib import Path

import numpy as np
import pytest

import tagwright
from tagwright.analysis.coverage import coverage
from tagwright.document import Document

RULES = "suffixes:\n  ly: ADV\n  ness: NOUN\ncontext:\n  - {id: after-det, rule: unknown -> probably NOUN / DET _}\n"


def test_counts_lines_dead_rules_and_unreached_words(pack, held_out):
    found = coverage(pack(RULES, guess=False), held_out)
    ly, _, after = found.rules
    assert (ly.matched, ly.decided, ly.right, ly.mended, ly.broken, ly.precision) == (3, 3, 1, 1, 2, 1 / 3)
    assert (after.matched, after.decided, after.right, after.mended, after.broken) == (4, 2, 2, 2, 0)
    assert [(line.context, line.before, line.after, line.verdict) for line in ly.lines[:2]] == [
        ("the {filly} waits .", "NOUN", "ADV", "broken"),
        ("the goat sleeps {soundly} .", "", "ADV", "mended"),
    ]
    assert (found.dead, found.unknown, found.reached, found.note) == (["suffix:ness"], 6, 5, "")
    assert [(word.word, word.count, word.gold) for word in found.unreached] == [("grazes", 1, "VERB")]


def test_a_last_resort_does_not_hide_the_unreached_words(pack, held_out):
    found = coverage(pack("context: [unknown -> probably NOUN]"), held_out)
    assert (found.rules[0].matched, found.reached) == (6, 0)
    assert [(word.word, word.count) for word in found.unreached[:2]] == [("yak", 2), ("soundly", 1)]


@pytest.mark.parametrize(
    "rules",
    [
        "suffixes:\n  ly: ADV  # manner",
        "suffixes: {ly: 'ADV', ness: NOUN}",
        "suffixes:\n  ly: [ADV, ADJ]",
        "suffixes:\n  ly:\n    examples: ['{softly}/ADV']\n    tag: ADV|ADJ",
        "patterns:\n  - tag: ADV\n    match: '.+ly'",
        "context:\n  - unknown -> ADV / DET _",
        "context:\n  - rule: 'unknown -\"ly\" → ADV'",
        "words: {goat: VERB, hen: NOUN}",
        "words:\n  goat: [VERB, ADJ]",
    ],
)
def test_the_edit_for_a_harmful_firm_rule_can_be_pasted(pack, held_out, rules):
    tagger = pack(rules)
    old, edit = tagger.ruleset.rules[0], coverage(tagger, held_out).rules[0].edit
    lines = Path(edit.file).read_text(encoding="utf-8").split("\n")
    assert lines[edit.line - 1] == edit.before
    lines[edit.line - 1] = edit.after
    edited = tagger.reloaded({Path(edit.file): "\n".join(lines)}).ruleset.rules
    assert len(edited) == len(tagger.ruleset.rules)
    assert (edited[0].tags, edited[0].firm) == (
        ((*old.tags, "NOUN"), True) if old.kind == "word" else (old.tags, False)
    )


def test_a_helpful_or_probable_rule_gets_no_edit(pack, held_out):
    helpful, probable = coverage(pack("suffixes: {ndly: ADV, ly: {tag: probably ADV, weight: 50}}"), held_out).rules
    assert (helpful.broken, helpful.edit) == (0, None)
    assert (probable.broken > probable.mended, probable.edit) == (True, None)


@pytest.mark.parametrize("option", ["", "--input text", "--input tokens"])
def test_untagged_text_gives_counts_alone(pack, run, here, option):
    pack(RULES)
    (here / "plain.txt").write_text("the filly waits in the barn .\n")
    found = json.loads(run(f"rules coverage plain.txt --pack pack --json {option}").stdout)
    ly = found["rules"][0]
    assert (ly["matched"], ly["decided"], ly["right"], ly["mended"], found["accuracy"]) == (1, 1, None, None, None)
    assert "mended" not in run(f"rules coverage plain.txt --pack pack {option}").stdout


def test_a_folder_of_text_and_text_in_another_script(pack, run, here):
    pack("script: Latin")
    (here / "plain").mkdir()
    (here / "plain/a.txt").write_text("बारिश हुई।\nहम रुके।", encoding="utf-8")
    assert "--input text" in run("rules coverage plain --pack pack", 2).stderr
    assert "--no-script-check" in run("rules coverage plain --pack pack --input text", 2).stderr
    assert "6 words" in run("rules coverage plain --pack pack --input text --no-script-check").stdout


def test_a_broken_or_empty_corpus_is_not_taken_for_text(pack, run, here):
    pack(RULES)
    (here / "broken.txt").write_text("the/DET goat sleeps/VERB\n")
    (here / "empty.txt").write_text("")
    (here / "other.txt").write_text("the/AT goat/NN\n")
    assert "broken.txt:1" in run("rules coverage broken.txt --pack pack", 2).stderr
    assert "empty.txt" in run("rules coverage empty.txt --pack pack --fail-under 50", 2).stderr
    assert "different tagsets" in run("rules coverage other.txt --pack pack", 2).stderr


def test_training_data_is_cross_validated(pack):
    tagger, corpus = pack(RULES), tagwright.read_corpus("train.txt")
    found = coverage(tagger, corpus)
    assert (found.folds, found.misleading, found.unknown, found.rules[0].matched) == (5, False, 14, 2)
    assert "cross-validated" in found.note
    words = [[word for word, _ in sentence] for sentence in corpus]
    for plain in (
        coverage(tagger, corpus, cross_validate=False),
        coverage(tagger, corpus[:2]),
        coverage(tagger, words),
    ):
        assert (plain.folds, plain.misleading, plain.unknown) == (0, True, 0)
        assert "mislead" in plain.note
        assert plain.shortfall(10)


def test_training_data_is_noticed_after_more_has_been_added(pack, held_out):
    assert coverage(pack(RULES), tagwright.read_corpus("train.txt") + held_out).folds == 5
    assert coverage(pack(RULES), held_out * 3).folds == 0


def test_the_command(pack, run):
    pack(RULES)
    printed = run("rules coverage held-out.txt --pack pack --fail-under 83").stdout
    for part in ("the {filly} waits .", "suffix:ness", "grazes", "-   ly: ADV\n  +   ly: probably ADV", "(83.33%)"):
        assert part in printed
    assert "under the floor of 84%" in run("rules coverage held-out.txt --pack pack --fail-under 84", 1).stderr
    assert "suffix:ly" not in run("rules coverage held-out.txt --pack pack --rule after-det").stdout
    assert "`after-det`" in run("rules coverage held-out.txt --pack pack --rule after-dt", 2).stderr
    assert "cross-validated" in run("rules coverage train.txt --pack pack").stderr


def test_a_file_name_is_not_a_corpus(pack):
    with pytest.raises(TypeError, match="read_corpus"):
        coverage(pack(), "held-out.txt")


def test_removals_and_features_are_measured_by_what_they_say(tmp_path):
    (path := tmp_path / "rules.yaml").write_text(
        "tags: [DET, NOUN, VERB]\ncontext:\n  - any -> not VERB / DET _\n  - any -> Case=Acc / DET _\n"
    )
    tagger = tagwright.train([[("the", "DET"), ("run", "VERB"), ("dog", "NOUN")]] * 3, rules=path, backend="unigram")
    words = [["the", "run"]] * 4
    tags = np.array(["DET", "VERB"] * 3 + ["DET", "NOUN"], object)
    feats = np.array(["_", "Case=Acc|Number=Sing"] * 2 + ["_", "Case=Nom"] * 2, object)
    removal, feature = coverage(tagger, Document(words, words, {"tag": tags, "feats": feats})).rules
    assert (removal.precision, removal.broken, feature.precision) == (0.25, 3, 0.5)
    assert removal.edit.after == "  - any -> probably not VERB / DET _"


def test_what_a_rule_adds_to_lemmas_and_features_is_that_of_deleting_it(pack, run):
    rows = [("ponies", "pony"), ("movies", "movie"), ("flies", "fly"), ("sleeps", "sleep")]
    lines = (f"1\t{word}\t{lemma}\tNOUN\t_\tNumber=Plur\t_\t_\t_\t_\n\n" for word, lemma in rows)
    Path("nouns.conllu").write_text("".join(lines))
    rules = "suffixes:\n  ies: {tag: NOUN, feats: Number=Plur, replace: y}\n  s: {tag: NOUN, replace: ''}\n"
    rules += "  eeps: {tag: VERB, lemma: sleep}\ncontext: [{id: third, rule: any VERB -> Person=3}]\n"
    found = coverage(pack(rules), tagwright.read_corpus("nouns.conllu"))
    effects = {
        (rule.id, name): (each.changed, each.mended, each.broken)
        for rule in found.rules
        for name, each in rule.columns.items()
    }
    # Without `ies`, the shorter `s` gives ponie, movie and flie. `eeps` never fires, as the model knows `sleeps`.
    assert effects == {
        ("suffix:ies", "feats"): (3, 3, 0),
        ("suffix:ies", "lemma"): (3, 2, 1),
        ("suffix:eeps", "lemma"): (1, 1, 0),
        ("third", "feats"): (1, 0, 0),
    }
    assert found.dead == ["suffix:s"]
    assert "movie -> movy  movie  broken" in run("rules coverage nouns.conllu --pack pack --rule suffix:ies").stdout
