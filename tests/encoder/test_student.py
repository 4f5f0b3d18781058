"""A teacher's student. Any pack can teach, so these need no PyTorch."""

import hashlib
import re
from pathlib import Path

import pytest

import tagwright
from tagwright.packs.folder import find_pack
from tagwright.recipes import recipe_taught

TEXT = "The farmer quickly feeds three hungry goats .\nShe sold her old tractor in Leeds .\n" * 3
RAW = [line.split() for line in TEXT.splitlines()]
CORPUS = [[("a", "DET"), ("dog", "NOUN"), ("barks", "VERB")]] * 2


@pytest.fixture(scope="module")
def teacher():
    return tagwright.load("en", warm=False)


@pytest.mark.parametrize("corpus", [CORPUS, []])
def test_it_learns_from_the_teacher_beside_its_corpus(teacher, corpus):
    shares = []
    student = tagwright.train(corpus, teacher=teacher, raw=RAW, progress=shares.append)
    assert student.predict(RAW) == teacher.predict(RAW)
    assert ("dog" in student.model.counts.seen.words) == bool(corpus)
    assert sum(shares) == pytest.approx(1)


def test_the_student_of_an_encoder_has_none(tagger, dev):
    student = tagwright.train([], teacher=tagger, raw=dev.words)
    assert student.model.encoder is None
    assert (student.annotate(dev).column("feats") == dev.column("feats")).mean() > 0.9


def test_mistakes_are_refused(teacher):
    with pytest.raises(tagwright.TagwrightError, match="needs untagged text"):
        tagwright.train(CORPUS, teacher=teacher)
    with pytest.raises(tagwright.TagwrightError, match="another tagset than the corpus: it lacks DT, NN"):
        tagwright.train([[("a", "DT"), ("dog", "NN")]], teacher=teacher, raw=RAW)


def test_the_command_can_be_run_again(run):
    Path("plain.txt").write_text(TEXT)
    Path("corpus.txt").write_text("a/DET dog/NOUN barks/VERB\n")
    for _ in range(2):
        run("train", "corpus.txt", "-o", "fast", "--teacher", "en", "--raw", "plain.txt")
    assert run("tag", "-p", "fast", "--text", "hungry goats").stdout == "hungry/ADJ goats/NOUN\n"


def test_a_recipe_trains_a_teacher_and_stores_its_student(run, tiny, data, dev):
    Path("text.txt").write_text("\n".join(map(" ".join, dev.words)))
    Path("pack/lexicons").mkdir(parents=True)
    Path("pack/lexicons/about.yaml").write_text(
        "{language: Goat, tagset: small, data: [], licence: none, non_commercial: false, notes: '', sample: cow, "
        f"recipe: {{corpus: ['{data}/train.conllu'], teacher: '{tiny}', teacher_text: [text.txt]}}}}"
    )
    run("rebuild", "pack", "--corpora", ".")
    student = tagwright.load("pack")
    assert student.model.encoder is None
    assert student.accuracy(dev) > 0.9


def test_a_teacher_is_not_given_the_lines_that_have_labels(run, tiny, data):
    text = "Held out. Wholly held\nfree line\n"
    Path("text.txt").write_text(text)
    Path("pack/lexicons").mkdir(parents=True)
    Path("pack/lexicons/labels.tsv").write_text(
        f"# SHA-256: {hashlib.sha256(Path('text.txt').read_bytes()).hexdigest()}\n"
        + "".join(f"1 {found.start()} {found.end()} NOUN test\n" for found in re.finditer(r"\w+|\.", text[:21]))
    )
    Path("pack/lexicons/about.yaml").write_text(
        "{language: Goat, tagset: small, data: [], licence: none, non_commercial: false, notes: '', sample: cow, "
        f"recipe: {{corpus: ['{data}/train.conllu'], labelled_text: text.txt, teacher: '{tiny}', "
        "teacher_text: [text.txt]}}"
    )
    assert recipe_taught(find_pack("pack"), ".").words == [["free", "line"]]
