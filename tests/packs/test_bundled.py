"""The bundled packs, guarded as a user's pack is. The floors need TAGWRIGHT_CORPORA."""

import os
from pathlib import Path

import pytest

from tagwright import TagwrightError, load, locations, read_corpus
from tagwright.analysis.check import read_rules
from tagwright.analysis.evaluation import cross_validate
from tagwright.formats.standoff import read_standoff
from tagwright.packs.folder import bundled_packs
from tagwright.testing import pack_tests


def public(name):
    if not (folder := os.environ.get("TAGWRIGHT_CORPORA")):
        pytest.skip("set TAGWRIGHT_CORPORA to the folder of public corpora (see docs/benchmarks.md)")
    return Path(folder, name)


def corpus(name, **options):
    return lambda: read_corpus(public(name), **options)


def everyday_hindi():
    return read_standoff(locations.LEXICONS / "hi/labels.tsv", public("hindi-raw/tatoeba.txt"), "test")


def oromo_dev():
    return read_standoff(locations.LEXICONS / "om/labels.tsv", public("oromo/hornmt.txt"), "dev")


TestHi = pack_tests("hi", corpus=corpus("hindi-hdtb/dev.tsv"), accuracy=96.6)
TestEn = pack_tests("en", corpus=corpus("english-ewt/dev.conllu"), accuracy=96.0)
TestEnPenn = pack_tests("en-penn", corpus=corpus("english-ewt/dev.conllu", column="xpos"), accuracy=95.5)
TestEnBrown = pack_tests("en-brown", corpus=corpus("brown/dev"), accuracy=96.5)
TestHiIiit = pack_tests("hi-iiit")
# The Oromo labels are model-labelled: the figure is agreement with them, not accuracy.
TestOm = pack_tests("om", corpus=oromo_dev, accuracy=90)


def test_the_rules_of_hi_iiit_hold_up_by_folds():
    """Its one corpus is its training data. The folds have no teacher; benchmarks/hindi.py gives them one."""
    folds = cross_validate(load("hi-iiit", warm=False), read_corpus(public("hindi-iiit/train.pos")))
    assert folds.overall.accuracy > 0.875


def test_hi_agrees_with_the_held_out_everyday_sentences():
    """They are model-labelled too."""
    assert load("hi", warm=False).accuracy(everyday_hindi()) > 0.95


def test_every_bundled_pack_is_guarded_above():
    """`xx` needs PyTorch, and is guarded in tests/encoder."""
    assert [pack.name for pack in bundled_packs()] == ["en", "en-brown", "en-penn", "hi", "hi-iiit", "om", "xx"]


@pytest.mark.parametrize("name", [pack.name for pack in bundled_packs()])
def test_included_rules_have_examples_too(name):
    assert [rule.id for rule in read_rules(name)[0].rules if rule.kind != "word" and not rule.examples] == []


def test_the_file_that_an_include_error_offers_exists(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("include: [../outside.yaml]")
    with pytest.raises(TagwrightError) as error:
        load("hi", rules=rules)
    rules.write_text(f"include: [{str(error.value).split()[-1].rstrip('.')}]")
    assert load("hi", rules=rules, warm=False).tag(["।"]) == [("।", "PUNCT")]
