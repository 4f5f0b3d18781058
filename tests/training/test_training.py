import random
from dataclasses import replace
from pathlib import Path

import pytest

import tagwright
from tagwright import TagwrightError
from tagwright.packs import model_file

FIXTURES = Path(__file__).parent.parent / "fixtures"
RULES = FIXTURES / "released/format-1"
FARM = tagwright.read_corpus(FIXTURES / "farm.txt")
RAW = list(map(str.split, (FIXTURES / "farm-untagged.txt").read_text("utf-8").splitlines()))
every_backend = pytest.mark.parametrize("backend", ["unigram", "hmm", "crf"])


def model_bytes(corpus, **options):
    return model_file.model_bytes(tagwright.train(corpus, **options).model)


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_empty_sentences_and_generators_give_the_same_model(backend):
    options = {"backend": backend, "rules": RULES}
    padded = map(iter, [[], *FARM[:3], [], [], *FARM[3:], []])
    wanted = model_bytes(FARM, raw=RAW, **options)
    assert model_bytes(padded, raw=map(iter, [[], *RAW]), **options) == wanted


def test_the_seed_decides_the_crf():
    assert model_bytes(FARM) == model_bytes(FARM, backend="crf", seed=0) != model_bytes(FARM, seed=1)


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_context_settles_an_ambiguous_word(backend):
    tags = tagwright.train(FARM, backend=backend).predict([["they", "fish", "in", "the", "water", "."]])
    assert tags == [["PRON", "VERB", "ADP", "DET", "NOUN", "PUNCT"]]


@every_backend
@pytest.mark.parametrize("spell", ["{stem}{affix}", "{affix}{stem}"])
def test_suffixes_and_prefixes_are_both_learned(backend, spell):
    chance = random.Random(0)

    def pair():
        affix, tag = chance.choice([("aku", "A"), ("emi", "B"), ("oto", "C")])
        return spell.format(stem="".join(chance.choices("bdfglnprs", k=5)), affix=affix), tag

    corpus = [[pair() for _ in range(5)] for _ in range(80)]
    assert tagwright.train(corpus[:60], backend=backend).accuracy(corpus[60:]) > 0.95


@every_backend
def test_untagged_words_stay_unknown_and_teach_no_tag(backend):
    corpus = [*FARM, *[[("the", "DET"), ("yak", ""), ("yawns", "VERB"), ("emu", None)], [("gnu", "")]] * 3]
    tagger = tagwright.train(corpus, backend=backend)
    reasons = tagger.explain(["the", "yak", "yawns", "emu", "gnu"])
    assert [reason.known for reason in reasons] == [True, False, True, False, False]
    assert reasons[2].tag == "VERB"
    assert set(tagger.tags) == {tag for sentence in FARM for _, tag in sentence} >= {reason.tag for reason in reasons}


def test_an_untagged_word_does_not_make_neighbours_of_the_words_around_it():
    corpus = [[("a", "A"), ("gap", ""), ("x", "B")]] * 9 + [[("a", "A"), ("x", "C")]]
    assert tagwright.train(corpus, backend="hmm", order=1, smoothing="none").predict([["a", "x"]]) == [["A", "C"]]


@every_backend
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize(
    "corpus",
    [
        [[("a", "NOUN")]],
        [[("a", "NOUN"), ("b", "VERB")]],
        [[("a", "NOUN"), ("b", "NOUN")]] * 7,
        [[("a", "NOUN")], [("b", "")]],
        [[("a", ""), ("b", "NOUN"), ("c", "")]],
        [[(word, "NOUN") for word in ("\0", "a\0", "\ud800", "\u200d", "İ", " ", "x" * 10_000)], [("b", "VERB")]],
    ],
    ids=["one word", "one sentence", "one tag", "one tagged sentence", "no tagged pair", "odd words"],
)
def test_a_tiny_or_odd_corpus_trains_and_saves(corpus, backend, helped, tmp_path):
    words = [[word for word, _ in sentence] for sentence in corpus]
    options = {"rules": RULES, "raw": None if backend == "unigram" else words} if helped else {}
    tagwright.train(corpus, backend=backend, **options).save(tmp_path)
    tagger = tagwright.load(tmp_path)
    assert tagger.accuracy(corpus) == 1
    assert sum(tagger.probabilities([["zorp", "a"]])[0][0].values()) == pytest.approx(1, abs=1e-3)


@every_backend
def test_hundreds_of_tags_are_learned(backend):
    corpus = [[(f"w{number}", f"T{number}") for number in range(start, start + 5)] for start in range(0, 300, 5)]
    assert tagwright.train(corpus * 2, backend=backend).accuracy(corpus) == 1


@pytest.mark.parametrize(
    ("corpus", "options", "error", "message"),
    [
        ([], {}, TagwrightError, "no tagged words"),
        ([[("a", "")]], {"rules": RULES}, TagwrightError, "no tagged words"),
        ([], {"rules": RULES, "raw": RAW, "backend": "crf"}, TagwrightError, "only hmm"),
        ("train.conllu", {}, TypeError, "read_corpus"),
        (FARM[0], {}, TypeError, "pairs"),
        ([["to", "be"]], {}, TypeError, "pairs"),
        ([[("a", 1)]], {}, TypeError, "a tag is a string"),
        ([[("a", ["A", "B"])]], {}, TypeError, "a tag is a string"),
        ([[("a", "A B")]], {}, TagwrightError, "white space"),
        ([[("a", "A"), ("", "A")]], {}, TagwrightError, "position 1"),
        ([[("a", "NN")]], {"rules": RULES}, TagwrightError, "tag map"),
        (FARM, {"raw": "the goat"}, TypeError, "raw"),
        (FARM, {"raw": ["the goat"]}, TypeError, "raw"),
        (FARM, {"seed": -1}, TagwrightError, "seed"),
        (FARM, {"seed": None}, TypeError, "integer"),
    ],
)
def test_a_mistake_is_explained(corpus, options, error, message):
    with pytest.raises(error, match=message):
        tagwright.train(corpus, **options)


def test_tags_take_the_declared_letter_case():
    corpus = [[("a", "noun"), ("b", "Noun"), ("c", "VERB")]]
    assert tagwright.train(corpus, rules=RULES).predict([["a", "b", "c"]]) == [["NOUN", "NOUN", "VERB"]]


@every_backend
def test_progress_adds_up_to_one(backend):
    shares = []
    tagwright.train(
        FARM, backend=backend, rules=RULES, raw=None if backend == "unigram" else RAW, progress=shares.append
    )
    assert sum(shares) == pytest.approx(1)


def test_undeclared_tags_that_differ_only_in_case_are_refused():
    corpus = [[("goat", "NOUN"), ("yak", "noun"), ("hen", "NOUN")]]
    with pytest.raises(TagwrightError, match="'noun' differs from 'NOUN' only in letter case"):
        tagwright.train(corpus, backend="unigram")


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_a_long_sentence_trains_as_its_parts_do(backend):
    long = [[pair for pairs in FARM * 2 for pair in pairs]]
    models = (tagwright.train(corpus, backend=backend).model for corpus in (long, FARM * 2))
    # Only the parts show which words begin sentences.
    whole, parts = (model_file.model_bytes(replace(model, cutting=None)) for model in models)
    assert whole == parts


@pytest.mark.parametrize("ends", [True, False])
def test_a_treebank_as_one_sentence_trains_about_as_well(corpora, ends):
    train, dev = (tagwright.read_corpus(corpora / f"ud/Welsh-CCG/{split}.conllu") for split in ("train", "dev"))
    if not ends:
        train, dev = ([[pair for pair in pairs if pair[1] != "PUNCT"] for pairs in part] for part in (train, dev))
    joined = [[pair for pairs in train for pair in pairs]]
    assert tagwright.train(joined).accuracy(dev) > tagwright.train(train).accuracy(dev) - 0.01
