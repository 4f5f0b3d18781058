"""Lemmas and features of `om`. The sentences and the answers are model-written, and unchecked by a speaker."""

from dataclasses import replace

import pytest

import tagwright
from tagwright.rules.matching import paradigms


@pytest.fixture(scope="module")
def om():
    return tagwright.load("om", warm=False)


@pytest.mark.parametrize(
    ("text", "word", "lemma", "feats"),
    [
        ("Isheen kitaaba bitte.", "bitte", "bituu", "Gender=Fem Person=3 Tense=Past"),
        ("Ani buna dhuga.", "dhuga", "dhuguu", "Person=1 Tense=Pres"),
        ("Isaan hin rafne.", "rafne", "rafuu", "Polarity=Neg Tense=Past"),
        ("Manni ijaarameera.", "ijaarameera", "ijaaruu", "Aspect=Perf Voice=Pass"),
        ("Nuti buddeena nyaanne.", "nyaanne", "nyaachuu", "Number=Plur Person=1"),
        ("Isheen barsiistuu taate.", "taate", "ta'uu", "Gender=Fem Tense=Past"),
        ("Inni huccuu hodhuuf dhufe.", "hodhuuf", "hodhuu", "VerbForm=Inf"),
        ("Namoonni dhufan.", "Namoonni", "nama", "Case=Nom Number=Plur"),
        ("Inni gabaatti argame.", "gabaatti", "gabaa", "Case=Loc"),
        ("Inni jaldeessoota arge.", "jaldeessoota", "jaldeessa", "Number=Plur"),
        ("Inni Jimmaatti dhalate.", "Jimmaatti", "Jimmaa", ""),
        ("Kitaaba isheef kenne.", "isheef", "ishee", "Case=Dat Gender=Fem PronType=Prs"),
        ("Bara 2015tti dhufe.", "2015tti", "2015", "NumType=Card"),
    ],
)
def test_lemma_and_features(om, text, word, lemma, feats):
    (token,) = (token for token in om.tag_text(text)[0] if token.text == word)
    assert token.lemma == lemma
    assert set(feats.split()) <= {f"{name}={value}" for name, value in token.feats.items()}


def test_looking_up_endings_finds_what_taking_words_apart_does(om, monkeypatch):
    words = [[row.word] for row in om.ruleset.listings]
    rules = replace(om.ruleset, listings=())
    quick = tagwright.Tagger(om.model, rules, om.options).trace(words).listing
    monkeypatch.setattr(paradigms, "_MOST_ENDINGS", 0)
    assert quick.tolist() == tagwright.Tagger(om.model, rules, om.options).trace(words).listing.tolist()
    assert (quick >= 0).mean() > 0.5
