"""What a program may hand to a tagger, and what it gets back."""

import numpy as np
import pytest

import tagwright
from tagwright import TagwrightError, limits

GOAT = [("the", "DET"), ("goat", "NOUN"), ("sleeps", "VERB")]
ODD_WORDS = [
    *("“", "”", "🐐", "👩‍🌾", "\0", "a\0b", "\ud800", "\udc00x", "\u200d", "\u200c\u200d", "\u00ad", "\u0301"),
    *("İ", "İİİed", "ǅ", "ß", "ΟΔΟΣ", " ", "5 000", "\n", "\U0010ffff", "\ufeff"),
    *("x" * limits.TOKEN_LENGTH, "İ" * limits.TOKEN_LENGTH, "\u095b" * limits.TOKEN_LENGTH),
]


@pytest.fixture
def tagger(backend):
    return tagwright.train([GOAT] * 3, backend=backend)


def test_an_unknown_word_does_not_derail_the_path(tagger):
    assert tagger.tag(["the", "yak", "sleeps"])[::2] == GOAT[::2]


def test_a_sentence_of_100_000_tokens_is_tagged(tagger):
    pairs = (GOAT * 33_334)[:100_000]
    words = [word for word, _ in pairs]
    assert tagger.tag(words)[:-1] == pairs[:-1]
    assert sum(tagger.probabilities([words])[0][50_000].values()) == pytest.approx(1, abs=1e-3)


def test_a_string_is_not_tagged_letter_by_letter(tagger):
    for call in (tagger.tag, tagger.tag_sents, tagger.predict, tagger.explain, tagger.readings, tagger.probabilities):
        with pytest.raises(TypeError, match="tag_text"):
            call("goat")
    with pytest.raises(TypeError, match="tag_text"):
        tagger.tag_sents(["the", "goat"])


@pytest.mark.parametrize("words", [None, 3, b"goat", {"goat"}, {"goat": 1}, [b"goat"], ["goat", None], GOAT])
def test_a_wrong_type_is_a_type_error(plain, words):
    for call in (plain.tag, plain.explain, lambda words: plain.predict([words]), plain.tag_text):
        with pytest.raises(TypeError):
            call(words)
    assert plain.tag(["goat"]) == [("goat", "NOUN")]


@pytest.mark.parametrize("kind", [list, tuple, iter, lambda items: np.array(items, object)])
def test_empty_sentences_keep_their_place(tagger, kind):
    sentences = [["goat"], [], ["sleeps"]]
    assert tagger.tag_sents(kind(sentences)) == [[("goat", "NOUN")], [], [("sleeps", "VERB")]]
    assert tagger.predict(map(kind, sentences)) == [["NOUN"], [], ["VERB"]]
    assert list(map(len, tagger.probabilities(kind(sentences)))) == [1, 0, 1]


def test_nothing_in_gives_nothing_out(tagger):
    assert tagger.tag([]) == tagger.predict([]) == tagger.probabilities([]) == tagger.explain([], readings=2) == []
    assert tagger.tag_text("") == tagger.tag_text(" \n\n", probabilities=True) == []
    assert tagger.predict([[], []]) == [[], []]
    assert [reading.tags for reading in tagger.readings([])] == [[]]


@pytest.mark.parametrize(
    ("words", "position"),
    [(["goat", ""], 1), ([""], 0), (["", "a\0b"], 0), (["a\0b", ""], 1), (["a", "x" * (limits.TOKEN_LENGTH + 1)], 1)],
)
def test_an_empty_or_overlong_word_is_named_by_its_position(plain, words, position):
    with pytest.raises(TagwrightError, match=f"position {position} "):
        plain.tag(words)
    with pytest.raises(TagwrightError, match=f"position {position} of sentence 20000 "):
        plain.predict([["goat"]] * 20_000 + [words])


def test_odd_words_come_back_unchanged_with_a_tag(taught, backend):
    tagger = tagwright.load(taught, backend=backend)
    for word in ODD_WORDS:
        assert tagger.tag([word])[0][1] in tagger.tags
        tagged = tagger.tag([word, "the", word, "barn", word])
        assert [word for word, _ in tagged[::2]] == [word] * 3
        assert tagged[1::2] == [("the", "DET"), ("barn", "NOUN")], ascii(word[:9])
    assert [(reason.word, reason.tag) for reason in tagger.explain(ODD_WORDS)] == tagger.tag(ODD_WORDS)


def test_running_text_gives_slices_with_their_tags(taught):
    tagger, text = tagwright.load(taught), "the yak sleeps.\n\n  they water the trees."
    sentences = tagger.tag_text(text, probabilities=True)
    words = [[text[token.start : token.end] for token in sentence] for sentence in sentences]
    assert [[(token.text, token.tag) for token in sentence] for sentence in sentences] == tagger.tag_sents(words)
    assert [token.known for token in sentences[0]] == [True, False, True, True]
    for token, shares in zip(sentences[1], tagger.probabilities(words)[1], strict=True):
        assert {token.tag: token.probability, **token.alternatives} == shares
    assert tagger.tag_text(text)[0][0].probability is None
    assert len(tagger.tag_text("the goat\nthe dog", lines=True)) == 2


def test_the_script_check_can_be_turned_off(taught):
    tagger, text = tagwright.load(taught), "बकरी खेत में सो रही है " * 10
    with pytest.raises(TagwrightError, match="Devanagari"):
        tagger.tag_text(text)
    assert len(tagger.tag_text(text, check_script=False)[0]) == 60


def test_accuracy_counts_tagged_words_only(tagger):
    assert tagger.accuracy(iter([[("the", "DET"), ("goat", ""), ("sleeps", "NOUN")]])) == 0.5
    with pytest.raises(TagwrightError, match="no tagged words"):
        tagger.accuracy([])
    with pytest.raises(TypeError, match="pairs"):
        tagger.accuracy([["to", "be"]])


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"backend": "hmmm"}, TagwrightError, "unigram, hmm, crf"),
        ({"backend": "hmm", "order": 3}, TagwrightError, "1, 2"),
        ({"backend": "hmm", "order": "2"}, TypeError, "order"),
        ({"backend": "hmm", "order": True}, TypeError, "order"),
        ({"guess": "no"}, TypeError, "guess"),
        ({"smoothing": "none"}, TagwrightError, "hmm"),
        ({"backend": "hmm", "unknown": "NOUN"}, TagwrightError, "NN:0.11"),
        ({"backend": "hmm", "unknown": "NOUN:0"}, TagwrightError, "NN:0.11"),
        ({"backend": "hmm", "unknown": "NUON:0.1"}, TagwrightError, "NOUN"),
        ({"rules": "missing.yaml"}, TagwrightError, "missing.yaml"),
        ({"rules": 3}, TypeError, ""),
        ({"rules": {"words": {"yak": "NOUN"}}}, TypeError, "YAML"),
    ],
)
def test_a_wrong_option_is_explained(taught, options, error, message):
    with pytest.raises(error, match=message or None):
        tagwright.load(taught, **options)


def test_a_tiny_probability_may_be_written_with_an_exponent(taught):
    assert tagwright.load(taught, backend="hmm", unknown=f"ADJ:{0.00001}").tag(["yak"]) == [("yak", "ADJ")]


def test_a_wrong_pack_name_is_explained(tmp_path):
    with pytest.raises(TagwrightError, match="Did you mean en-brown"):
        tagwright.load("en_brown")
    for name in ("", "x" * 5000, "a\0b", tmp_path):
        with pytest.raises(TagwrightError, match="pack"):
            tagwright.load(name)
        with pytest.raises(TagwrightError, match="pack"):
            tagwright.train([GOAT], rules=name)
