"""Everyday English in `en` and `en-penn`. The sentences are model-written and model-labelled."""

from functools import cache

import nltk
import pytest

import tagwright

load = cache(lambda name: tagwright.load(name, warm=False))


@pytest.mark.parametrize(
    ("text", "word", "upos", "penn"),
    [
        ("Water the plants daily.", "Water", "VERB", "VB"),
        ("Book the flight and water the plants.", "water", "VERB", "VB"),
        ("Season with salt and pepper.", "Season", "VERB", "VB"),
        ("Water is scarce here.", "Water", "NOUN", "NN"),
        ("i met priya in nairobi.", "priya", "PROPN", "NNP"),
        ("i met priya in nairobi.", "nairobi", "PROPN", "NNP"),
        ("Senate Passes Budget Bill", "Passes", "VERB", "VBZ"),
        ("We toured Niagara Falls State Park.", "Niagara", "PROPN", "NNP"),
        ("THE DOG BIT THE MAN", "BIT", "VERB", "VBD"),
        ("thanks @riverwatch for the photo", "@riverwatch", "PROPN", "NNP"),
        ("omg this is so good 😂", "😂", "SYM", "NFP"),
        ("see you soon <3", "<3", "SYM", "NFP"),
        ("Add 250ml of milk.", "250", "NUM", "CD"),
        ("Add 250ml of milk.", "ml", "NOUN", "NN"),
    ],
)
def test_a_word_of_everyday_text(text, word, upos, penn):
    for name, tag in (("en", upos), ("en-penn", penn)):
        assert {token.text: token.tag for token in load(name).tag_text(text)[0]}[word] == tag


def test_en_fills_every_column():
    _, mice, slept, _ = load("en").tag_text("The mice slept.")[0]
    assert (mice.lemma, mice.xpos, mice.feats) == ("mouse", "NNS", {"Number": "Plur"})
    assert (slept.lemma, slept.xpos, slept.feats["Tense"]) == ("sleep", "VBD", "Past")


def test_en_penn_reads_the_tokens_of_nltk():
    words = nltk.NLTKWordTokenizer().tokenize('She said "no" (twice) to a well-known poet.')
    assert " ".join(tag for _, tag in load("en-penn").tag(words)) == "PRP VBD `` UH '' -LRB- RB -RRB- IN DT JJ NN ."


@pytest.mark.parametrize("quoted", ['"Go home"', "“Go home”"])
def test_en_penn_tells_opening_from_closing_quotation_marks(quoted):
    tags = [token.tag for token in load("en-penn").tag_text(f"{quoted} was all he said.")[0]]
    assert (tags[0], tags[3]) == ("``", "''")


def test_tag_text_fills_only_the_columns_that_are_named():
    def goats(**options):
        token = tagwright.load("en").tag_text("The goats slept.", **options)[0][1]
        return token.tag, token.lemma, token.xpos, token.feats

    assert goats() == ("NOUN", "goat", "NNS", {"Number": "Plur"})
    assert goats(columns="tag") == ("NOUN", None, None, {})
    assert goats(columns=["lemma"]) == ("NOUN", "goat", None, {})
    with pytest.raises(tagwright.TagwrightError, match="no column 'gloss'"):
        goats(columns="gloss")


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("The geese fled and the boy swam after them.", "geese", "goose"),
        ("The geese fled and the boy swam after them.", "fled", "flee"),
        ("The geese fled and the boy swam after them.", "swam", "swim"),
        ("She forbade it, and he nodded.", "forbade", "forbid"),
        ("She forbade it, and he nodded.", "nodded", "nod"),
        ("It was the wettest week, and the leaves fell.", "wettest", "wet"),
        ("It was the wettest week, and the leaves fell.", "leaves", "leaf"),
        ("He leaves at noon.", "leaves", "leave"),
    ],
)
def test_irregular_forms_that_the_treebank_lacks_have_their_lemmas(text, word, lemma):
    assert {token.text: token.lemma for token in tagwright.load("en").tag_text(text)[0]}[word] == lemma
