import itertools
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import tagwright
from tagwright.document import Document


def analyse(tagger, sentences):
    """Each word of the sentences as (form, lemma, tag, XPOS, features)."""
    words = [[row[0] for row in rows] for rows in sentences]
    done = tagger.annotate(Document(words, words))
    return list(zip(done.all_words, *map(done.column, ("lemma", "tag", "xpos", "feats")), strict=True))


def share_right(tagger, sentences, column=slice(None)):
    pairs = list(zip(analyse(tagger, sentences), itertools.chain(*sentences), strict=True))
    return sum(found[column] == wanted[column] for found, wanted in pairs) / len(pairs)


@pytest.fixture
def train(treebank):
    return lambda sentences, **options: tagwright.train(tagwright.read_corpus(treebank(sentences)), **options)


def test_known_words_get_every_column(analyser, sentences):
    assert analyser.columns == ("tag", "xpos", "feats", "lemma")
    assert share_right(analyser, sentences(400)[300:]) > 0.99


def test_unknown_words_get_every_column(analyser, sentences):
    assert share_right(analyser, sentences(100, seed=1)) > 0.97


def test_a_lemma_changes_both_ends_and_the_letter_case(analyser):
    found = analyse(analyser, [[("Mikotar",), ("gezorkoten",), ("wixitim",), (".",)]])
    assert [row[1] for row in found] == ["mikot", "zorkoto", "wixit", "."]


def test_features_that_a_word_does_not_show_come_from_its_neighbours(analyser):
    verbs = [analyse(analyser, [[(noun,), ("zorkotis",), ("wixitim",), (".",)]])[1] for noun in ("Mikot", "Mikotar")]
    assert [row[4] for row in verbs] == ["Number=Sing|Tense=Pres", "Number=Plur|Tense=Pres"]


@pytest.mark.parametrize("backend", ["unigram", "hmm"])
def test_every_backend_has_the_later_stages(train, sentences, backend):
    assert share_right(train(sentences(300), backend=backend), sentences(100)) > 0.95


def test_features_never_change_a_tag(analyser, train, sentences):
    bare = train([[(*row[:3], "_", "_") for row in rows] for rows in sentences(300)])
    words = [[row[0] for row in rows] for rows in sentences(50, seed=2)]
    assert bare.columns == ("tag", "lemma")
    assert bare.probabilities(words) == analyser.probabilities(words)


def test_each_column_is_learned_from_the_sentences_that_have_it(train, sentences):
    def only(column, rows):
        return [tuple(cell if at in (0, 2, column) else "_" for at, cell in enumerate(row)) for row in rows]

    tagger = train([only((1, 3, 4)[number % 3], rows) for number, rows in enumerate(sentences(600))])
    assert share_right(tagger, sentences(100, seed=1)) > 0.95


def test_misspellings_do_not_crowd_out_the_regular_change(train, sentences):
    slips = [
        [(f"u{a}{b}", f"u{a}{b}{b}{a}x", "NOUN", "NN", "Case=Nom|Number=Sing")]
        for a, b in itertools.product("bcdfghjklmnpqr", repeat=2)
    ]
    assert share_right(train(sentences(300) + slips), sentences(100, seed=1), 1) > 0.97


def test_a_thousand_bundles(train):
    chance, marks = random.Random(0), ["".join(pair) for pair in itertools.product("bdfg", "aeiou")]

    def word():
        a, b, c = chance.choices(range(10), k=3)
        stem = "".join(chance.choices("klmnprst", k=3))
        return stem + marks[a] + marks[10 + b] + "0123456789"[c], stem, "NOUN", "_", f"A=V{a}|B=V{b}|C=V{c}"

    corpus = [[word() for _ in range(10)] for _ in range(900)]
    assert len({row[4] for rows in corpus for row in rows}) > 990
    assert share_right(train(corpus[100:]), corpus[:100], 4) > 0.9


@pytest.mark.parametrize("count", [1, 2, 7])
def test_a_tiny_corpus_is_enough(train, sentences, count):
    assert share_right(train(sentences(count)), sentences(count), 1) > 0.7


@pytest.mark.parametrize("word", ["\u200d", "a\0b", "İ", "ǅß", "\ud800", "x" * 5000, "😀", "a b", "\t"])
def test_any_word_gets_a_lemma(analyser, word):
    assert all(row[1] for row in analyse(analyser, [[(word,), (".",)], [], [("A" + word,)]]))


def test_no_words_get_no_columns(analyser):
    assert analyse(analyser, []) == analyse(analyser, [[]]) == []


def test_a_sentence_gets_the_same_alone_as_in_a_batch_or_a_thread(analyser, sentences):
    text = sentences(40, seed=3)
    with ThreadPoolExecutor(4) as pool:
        alone = pool.map(lambda rows: analyse(analyser, [rows]), text)
    assert list(itertools.chain(*alone)) == analyse(analyser, text)


def test_saving_and_pickling_keep_every_column(analyser, sentences, tmp_path):
    analyser.save(tmp_path)
    text = sentences(50, seed=4)
    for copy in (tagwright.load(tmp_path), pickle.loads(pickle.dumps(analyser))):
        assert analyse(copy, text) == analyse(analyser, text)


def test_explain_gives_a_reason_for_each_column(analyser):
    _, verb, _, stop = analyser.explain(["Mikotar", "gezorkoten", "wixitim", "."])
    assert (verb.lemma, verb.xpos, verb.feats) == ("zorkoto", "V", {"Number": "Plur", "Tense": "Past"})
    assert "its beginning 'ge' becomes ''" in verb.why["lemma"]
    assert "its ending 'en' becomes 'o'" in verb.why["lemma"]
    assert "guessed from the word's affixes" in verb.why["feats"]
    assert "300 times" in stop.why["xpos"]


def test_a_name_that_the_corpus_has_in_lower_case_keeps_its_capital():
    words = [["Oslo", "Lima", "goa"]]
    corpus = Document(words, words, {"tag": np.array(["PROPN"] * 3, object), "lemma": np.array(words[0], object)})
    assert [token.lemma for token in tagwright.train(corpus).tag_text("Goa goa")[0]] == ["Goa", "goa"]
