"""The `xx` pack, with the real encoder. The first run downloads it."""

from pathlib import Path

import pytest

import tagwright
from tagwright.formats.corpus import read_document

pytest.importorskip("transformers", reason="install the encoder extra")

ITALIAN = "La capra dorme in giardino ."
TAGS = ["DET", "NOUN", "VERB", "ADP", "NOUN", "PUNCT"]


def test_it_tags_a_language_that_it_was_not_trained_on():
    tagger = tagwright.load("xx")
    assert tagger.predict([ITALIAN.split()]) == [TAGS]
    assert tagger.predict([ITALIAN.split() * 120])[0][-6:] == TAGS  # Over the encoder's 512 pieces.
    assert tagger.explain(ITALIAN.split())[2].decided_by == "encoder"


@pytest.mark.parametrize("command", [("train", "-o"), ("teach", "--pack")])
def test_a_new_language_starts_from_it(run, command):
    def tags():
        return [token.rpartition("/")[2] for token in run("tag", "-p", "mine", "--text", ITALIAN).stdout.split()]

    run("new", "mine", "--from", "xx")
    run("rules", "test", "--pack", "mine")
    assert tags() == TAGS
    Path("mine/lexicons/words.tsv").write_text("capra\tPROPN\n")
    assert tags()[1] == "PROPN"
    Path("mine/lexicons/words.tsv").unlink()
    # These sentences have no preposition, and the pack must not forget what one is.
    Path("first.txt").write_text("Il/DET cane/NOUN corre/VERB ./PUNCT\nUna/DET donna/NOUN canta/VERB ./PUNCT\n")
    run(*command, "mine", "first.txt")
    assert tags() == TAGS


def test_accuracy_on_hungarian(corpora):
    corpus, dev = (read_document(corpora / f"ud/Hungarian-Szeged/{split}.conllu") for split in ("train", "dev"))
    dev, alone = dev.first(1500), tagwright.load("xx")
    taught = tagwright.train(corpus.first(200), rules="xx", encoder="xx")
    assert 0.82 < alone.accuracy(dev) < taught.accuracy(dev)
