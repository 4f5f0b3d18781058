"""Untagged text must not make a pack worse than its rules alone."""

import pytest

import tagwright
from tagwright.analysis.new import new_pack


def test_the_last_resort_and_later_rules_do_not_outvote_an_earlier_rule(tmp_path):
    new_pack(tmp_path)
    (tmp_path / "rules/affixes.yaml").write_text(
        "patterns: [{match: '.+masi', tag: probably VERB}, {match: '.+si', tag: probably NOUN}]\n"
        "suffixes: {i: probably NOUN}"
    )
    stems = [first + second for first in ("ba", "ko", "tu", "ne", "ya") for second in "lrknzp"]
    raw = [[stem + "o", stem + "si", stem + "masi", stem + "e", "."] for stem in stems]
    sentence = [["gelo", "gelsi", "gelmasi", "gele", "."]]
    wanted = [["NOUN", "NOUN", "VERB", "NOUN", "PUNCT"]]
    assert tagwright.load(tmp_path).predict(sentence) == wanted
    assert tagwright.train([], rules=tmp_path, raw=raw).predict(sentence) == wanted


@pytest.mark.parametrize(("pack", "corpus"), [("hi", "hindi-hdtb/{}.tsv"), ("en", "english-ewt/{}.conllu")])
def test_untagged_text_improves_on_the_bundled_rules(corpora, tmp_path, pack, corpus):
    new_pack(tmp_path, pack)
    (tmp_path / "lexicons/tagger.model").unlink()
    train, dev = (tagwright.read_corpus(corpora / corpus.format(split)) for split in ("train", "dev"))
    learned = tagwright.train([], rules=tmp_path, raw=[[word for word, _ in pairs] for pairs in train[:3000]])
    assert learned.accuracy(dev) > tagwright.load(tmp_path).accuracy(dev) + 0.03
