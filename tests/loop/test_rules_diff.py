import json
import shutil
from pathlib import Path

import pytest

import tagwright
from tagwright.analysis.diff import accept, diff, diff_snapshot
from tagwright.analysis.snapshot import Tagged, read_snapshot

FORMAT_1 = Path(__file__).with_name("format-1.snapshot")
ANIMAL = "context: [{id: animal, rule: unknown <animal> -> NOUN}]\nsets: {animal: {words: [%s]}}\n"
AFTER = "context: [{id: after, rule: unknown -> VERB / NOUN _}]\n"
FIRST, SECOND = "{id: a, match: 'y.+', tag: NOUN}", "{id: b, match: '.+k', tag: ADJ}"


@pytest.mark.parametrize(
    ("old", "new", "word", "verdict", "cause"),
    [
        ("", "suffixes: {ly: ADV}", "soundly", "mended", "suffix:ly (new)"),
        ("suffixes: {ly: ADV}", "", "soundly", "broken", "suffix:ly (gone)"),
        ("suffixes: {ly: ADV}", "suffixes: {ly: ADJ}", "filly", "still wrong", "suffix:ly (edited)"),
        ("suffixes: {ly: ADV}", "suffixes: {ly: ADV, lly: NOUN}", "filly", "mended", "suffix:lly (new)"),
        (ANIMAL % "yak", ANIMAL % "yak, filly", "filly", "mended", "animal (now fires)"),
        (AFTER, AFTER + "words: {yak: NOUN}", "grazes", "mended", "word:yak (new) on yak"),
        (f"patterns: [{FIRST}, {SECOND}]", f"patterns: [{SECOND}, {FIRST}]", "yak", "broken", "the order of b, a"),
    ],
)
def test_a_change_names_its_cause(pack, held_out, old, new, word, verdict, cause):
    old, new = pack(old, guess=False), pack(new, guess=False)
    found = diff(old, new, held_out)
    assert {(change.verdict, change.cause) for change in found.changes if change.word == word} == {(verdict, cause)}
    assert found.mended - found.broken == round((new.accuracy(held_out) - old.accuracy(held_out)) * found.words)
    accept(old, held_out, "kept.snapshot")
    assert diff_snapshot(new, held_out, "kept.snapshot") == found


def test_the_word_list_and_the_model_are_causes_too(pack, held_out):
    old = pack(guess=False)
    assert {change.cause for change in diff(old, pack(), held_out).changes} == {"the model or its settings"}
    assert diff(old, pack(words="yak\tNOUN", guess=False), held_out).changes[0].rules == ["words.tsv:NOUN"]


def test_a_new_id_changes_nothing(pack, held_out):
    assert diff(pack("suffixes: {ly: ADV}"), pack("suffixes: {ly: {tag: ADV, id: manner}}"), held_out).same


def test_a_snapshot_follows_sentences_and_not_their_order(pack, held_out):
    tagger = pack()
    accept(tagger, held_out[1:], "kept.snapshot")
    assert diff_snapshot(tagger, held_out[:0:-1], "kept.snapshot").same
    found = diff_snapshot(tagger, held_out[:-1], "kept.snapshot")
    assert (found.same, found.added, found.removed) == (False, ["the goat sleeps soundly ."], ["a yak grazes ."])


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_any_word_survives_a_snapshot(pack, line_end):
    words = ["#", "model", "a\tb", "a\nb", "\r", "\\u0009", " ", "x\u2028y", "<<<<<<< HEAD", "\0", "\ud800", "किताबें"]
    tagger, path = pack(guess=False), Path("odd.snapshot")
    accept(tagger, [words, ["rule"]], path)
    path.write_bytes(path.read_bytes().replace(b"\n", line_end))
    assert [token.word for token in read_snapshot(path).sentences[0]] == words
    assert diff_snapshot(tagger, [words, ["rule"]], path).same


def test_one_changed_tag_is_one_changed_line(pack, held_out):
    def lines(words):
        accept(pack(words=words, guess=False), held_out, "kept.snapshot")
        return Path("kept.snapshot").read_text().split("\n\n", 1)[1].split("\n")

    pairs = zip(lines(""), lines("filly\tNOUN"), strict=True)
    assert [pair for pair in pairs if pair[0] != pair[1]] == [("filly", "filly\tNOUN\twords.tsv:NOUN")]


def test_format_1_is_still_read():
    snapshot = read_snapshot(FORMAT_1)
    assert snapshot.rules["suffix:ly"] == "suffix ly -> ADV"
    assert snapshot.sentences == [
        [Tagged("the", "DET", ("words.tsv:DET",)), Tagged("yak", "", ()), Tagged("softly", "ADV", ("suffix:ly",))],
        [Tagged("a\tb", "", ()), Tagged("#", "PUNCT", ())],
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("snapshot 1", "snapshot 3", ":1: .*format 3"),
        ("yak\n", "<<<<<<< HEAD\nyak\n", ":7: "),
        ("# tag", "", "not a snap"),
    ],
)
def test_a_damaged_snapshot_is_refused(here, old, new, message):
    (here / "bad.snapshot").write_text(FORMAT_1.read_text().replace(old, new))
    with pytest.raises(tagwright.TagwrightError, match=message):
        read_snapshot("bad.snapshot")


def test_a_failed_write_leaves_the_old_snapshot(pack, held_out, here, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    tagger = pack()
    shutil.copy(FORMAT_1, "kept.snapshot")
    before = {path: path.read_bytes() for path in here.glob("*snapshot*")}
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(tagwright.TagwrightError, match="No space"):
        accept(tagger, held_out, "kept.snapshot")
    assert {path: path.read_bytes() for path in here.glob("*snapshot*")} == before


def test_the_round_of_accepting(pack, run, here):
    command = "rules diff held-out.txt --pack pack"
    pack()
    assert "--accept" in run(command, 2).stderr
    run(f"{command} --accept")
    assert (here / "pack/snapshots/held-out.snapshot").exists()
    assert run(command).stdout == "0 of 21 tags changed.\n"
    pack("words: {goat: VERB}")
    assert "NOUN -> VERB  NOUN  broken   word:goat (new)" in run(command, 1).stdout
    assert json.loads(run(f"{command} --json", 1).stdout)["changes"][0]["rules"] == ["word:goat"]
    assert "the {goat} sleeps" in run(f"{command} --accept").stdout
    run(command)


def test_accepting_never_replaces_another_kind_of_file(pack, run, here):
    before = (here / "train.txt").read_bytes()
    run("rules diff held-out.txt --pack pack --accept --snapshot train.txt", 2)
    assert (here / "train.txt").read_bytes() == before


@pytest.mark.parametrize("old", ["old", "old/rules", "old/rules/rules.yaml"])
def test_two_versions_of_the_rules(pack, run, old):
    pack(words="filly\tVERB")
    shutil.copytree("pack", "old")
    run(f"rules diff held-out.txt --pack pack --against {old}")
    pack("words: {goat: VERB}")
    found = json.loads(run(f"rules diff held-out.txt --pack pack --no-guess --against {old} --json", 1).stdout)
    assert [(change["word"], change["before"], change["after"]) for change in found["changes"]] == [
        ("goat", "NOUN", "VERB")
    ]


def test_extra_rules_are_compared_with_the_pack_alone(pack, run, here):
    pack()
    (here / "extra.yaml").write_text("words: {goat: VERB}")
    assert "word:goat (new)" in run("rules diff held-out.txt --pack pack --rules extra.yaml", 1).stdout
    assert "--snapshot" in run("rules diff held-out.txt --pack pack --rules extra.yaml --accept", 2).stderr


@pytest.mark.parametrize("stored", [False, True])
def test_a_rule_about_features_is_not_blamed_for_a_tag(pack, held_out, stored):
    rules = "suffixes:\n  ly: {tag: probably ADV, feats: Degree=%s}\nsets: {rare: {words: [%s]}}\ncontext:\n"
    rules += "  - {id: rare, rule: any <rare> -> VERB}\n"
    accept(old := pack(rules % ("Pos", "unicorn")), held_out, "old.snapshot")
    new = pack(rules % ("Cmp", "soundly") + "  - any VERB -> Mood=Ind\n")
    found = diff_snapshot(new, held_out, "old.snapshot") if stored else diff(old, new, held_out)
    assert [(change.word, change.cause) for change in found.changes] == [("soundly", "rare (now fires)")]
    assert any("suffix:ly (edited)" in change.cause for change in found.other_changes)
