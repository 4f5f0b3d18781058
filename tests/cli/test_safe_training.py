"""Training never costs a pack what it had, and never takes an input for something else."""

import errno
import os
from pathlib import Path

import pytest

import tagwright
from tagwright import TagwrightError

TREEBANK = "".join(f"{at}\t{{0}}\t_\t{{1}}" + "\t_" * 6 + "\n" for at in (1, 2)) + "\n"


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


@pytest.fixture
def copy(run):
    run("new", "mine", "--from", "om")
    return files("mine")


def test_a_small_batch_does_not_replace_a_model(run, copy, goat_corpus):
    assert "--replace" in run("train", goat_corpus, "-o", "mine", status=2).stderr
    with pytest.raises(TagwrightError, match="replace=True"):
        tagwright.train(tagwright.read_corpus(goat_corpus), rules="mine", backend="hmm").save("mine")
    Path("plain.txt").write_text("Re'een rafaa jirti.")
    run("train", "-o", "mine", "--raw", "plain.txt", status=2)
    assert files("mine") == copy


def test_a_replaced_model_is_kept_with_its_credits(run, copy, goat_corpus):
    assert "described another model" in run("train", goat_corpus, "-o", "mine", "--replace").stderr
    assert not Path("mine/lexicons/about.yaml").exists()
    for name in ("tagger.model", "about.yaml"):
        assert Path("mine/lexicons/previous", name).read_bytes() == copy[Path("mine/lexicons", name)]


def test_credits_do_not_outlive_a_deleted_model(run, copy, goat_corpus):
    Path("mine/lexicons/tagger.model").unlink()
    run("train", goat_corpus, "-o", "mine")
    assert not Path("mine/lexicons/about.yaml").exists()


def test_a_grown_or_corrected_corpus_needs_no_option(run, goat_corpus):
    run("train", goat_corpus, "-o", "pack")
    first = Path("pack/lexicons/tagger.model").read_bytes()
    Path("pack/lexicons/about.yaml").write_text("language: Goat")
    Path("more.txt").write_text(goat_corpus.read_text().replace("dog/NOUN", "dog/PROPN") + "a/DET yak/NOUN\n")
    run("train", "more.txt", "-o", "pack")
    assert Path("pack/lexicons/previous/tagger.model").read_bytes() == first
    assert Path("pack/lexicons/about.yaml").exists()


@pytest.mark.parametrize(
    ("again", "expected"),
    [([], ("hmm", 1, False)), (["--order", "2"], ("hmm", 2, False)), (["--backend", "crf"], ("crf", 2, False))],
)
def test_training_again_keeps_the_settings(run, goat_corpus, again, expected):
    run("train", goat_corpus, "-o", "pack", "--backend", "hmm", "--order", "1", "--no-guess")
    run("train", goat_corpus, "-o", "pack", *again)
    options = tagwright.load("pack").options
    assert (options.backend, options.order, options.guess) == expected


def test_a_first_corpus_gets_the_default_backend(run, goat_corpus):
    run("new", "pack")
    Path("plain.txt").write_text("The goat sleeps.")
    assert ": hmm" in run("train", "-o", "pack", "--raw", "plain.txt").stderr
    assert ": crf" in run("train", goat_corpus, "-o", "pack").stderr


@pytest.mark.parametrize("names", [["a.conllu", "b.conllu"], ["a.txt", "b.conllu"], ["a.conllu", "c.tsv", "d.txt"]])
def test_every_file_after_raw_is_untagged_text(run, goat_corpus, names):
    Path("a.txt").write_text("yak yak")
    Path("a.conllu").write_text(TREEBANK.format("yak", "SECRET"))
    Path("b.conllu").write_text(TREEBANK.format("gnu", "SECRET"))
    Path("c.tsv").write_text("emu\tSECRET\nyak\tSECRET\n")
    Path("d.txt").write_text("elk/SECRET yak/SECRET\n")
    report = run("train", goat_corpus, "-o", "pack", "--raw", *names).stderr
    assert f"Untagged text: {len(names)} sentences, {2 * len(names)} tokens." in report
    assert "SECRET" not in tagwright.load("pack").tags


def test_two_treebanks_after_raw_are_no_corpus(run):
    run("new", "pack")
    for name in "ab":
        Path(f"{name}.conllu").write_text(TREEBANK.format(name, "VERB"))
    assert "Corpus:" not in run("train", "-o", "pack", "--raw", "a.conllu", "b.conllu").stderr


def test_untagged_text_is_refused_where_it_would_do_nothing(run, goat_corpus):
    Path("plain.txt").write_text("the yak sleeps.")
    error = run("train", goat_corpus, "-o", "pack", "--backend", "unigram", "--raw", "plain.txt", status=2).stderr
    assert "no effect on the unigram" in error


def test_a_mistyped_tag_is_placed_and_a_spelling_offered(run, goat_corpus):
    run("new", "pack")
    Path("more.txt").write_text("a/DET\nthe/DET yak/NUON\n")
    error = run("train", goat_corpus, "more.txt", "-o", "pack", status=2).stderr
    assert "more.txt:2: " in error and "Did you mean `NOUN`?" in error


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("room", range(2))
def test_a_full_disk_leaves_the_pack_as_it_was(run, goat_corpus, monkeypatch, exists, room):
    if exists:
        run("train", goat_corpus, "-o", "pack", "--backend", "hmm")
    Path("folds.yaml").write_text("text: {folds: {q: k}}")
    before, syncs = files("."), iter(range(room))

    def fsync(descriptor):
        if next(syncs, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert "No space" in run("train", goat_corpus, "-o", "pack", "--rules", "folds.yaml", status=2).stderr
    assert files(".") == before


@pytest.mark.parametrize("name", ["words.csv", "Words.tsv", "WORDS.TSV", "words.tsv.txt", "words.xlsx"])
def test_a_word_list_is_read_under_the_names_that_people_give_it(run, goat_corpus, name):
    (path := Path("pack/lexicons", name)).parent.mkdir(parents=True)
    if name.endswith("xlsx"):
        book = pytest.importorskip("openpyxl").Workbook()
        book.active.append(["mbuzi", "DET"])
        book.save(path)
    else:
        path.write_text("mbuzi,DET\n" if name.endswith("csv") else "mbuzi\tDET\n")
    run("rules", "check", "-p", "pack", "--strict")
    run("train", goat_corpus, "-o", "pack")
    run("new", "copy", "--from", "pack")
    assert {each.name for each in path.parent.iterdir()} == {name, "tagger.model"}
    for pack in ("pack", "copy"):
        assert run("tag", "-p", pack, "--text", "the mbuzi").stdout == "the/DET mbuzi/DET\n"


@pytest.mark.parametrize(
    "name",
    [
        "rules/a.yaml.txt",
        "rules/verbs/a.yaml",
        "rules/words.tsv",
        "lexicons/nouns.tsv",
        "lexicons/words.csv",
        "words.tsv",
    ],
)
def test_a_file_that_the_pack_does_not_read_is_named(run, name):
    run("new", "pack")
    (path := Path("pack", name)).parent.mkdir(exist_ok=True)
    path.write_text("")
    assert f"{path}: warning: this file is not read" in run("rules", "check", "-p", "pack", "--strict", status=1).stdout
    assert str(path) in run("tag", "-p", "pack", "--text", "yak").stderr


def test_rule_files_load_in_one_order_on_every_system(run, monkeypatch):
    Path("pack/rules").mkdir(parents=True)
    Path("pack/rules/B.yaml").write_text("patterns: [{match: '.+', tag: FIRST}]")
    Path("pack/rules/a.yaml").write_text("patterns: [{match: '.+', tag: SECOND}]")
    # How Windows compares paths.
    monkeypatch.setattr(Path, "__lt__", lambda self, other: str(self).lower() < str(other).lower())
    assert run("tag", "-p", "pack", "--text", "yak").stdout == "yak/FIRST\n"


def test_a_cloned_treebank_is_trained_on_train_and_scored_on_dev(run):
    Path("UD_X").mkdir()
    for split, word in (("train", "yak"), ("dev", "gnu"), ("test", "elk")):
        Path(f"UD_X/x-ud-{split}.conllu").write_text(TREEBANK.format(word, "NOUN"))
    assert "passed over x-ud-dev.conllu, x-ud-test.conllu" in run("train", "UD_X", "-o", "pack").stderr
    assert [reason.known for reason in tagwright.load("pack").explain(["yak", "gnu", "elk"])] == [True, False, False]
    assert "passed over x-ud-test.conllu, x-ud-train.conllu" in run("evaluate", "UD_X", "-p", "pack").stderr
