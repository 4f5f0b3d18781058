import pickle

import nltk
import pytest
from nltk.corpus.reader import TaggedCorpusReader

import tagwright
from tagwright.integrations.nltk import NltkTagger

GOLD = [[("the", "DET"), ("goat", "NOUN"), ("sleeps", "VERB")], [("the", "DET"), ("dog", "VERB")]]


def test_it_has_the_methods_of_an_nltk_tagger(pack):
    tagger = NltkTagger(tagwright.load(pack))
    assert isinstance(tagger, nltk.TaggerI)
    assert pickle.loads(pickle.dumps(tagger)).tag(["the", "goat", "sleeps"]) == GOLD[0]
    assert tagger.accuracy(GOLD) == tagger.tagger.accuracy(GOLD) == 0.8
    assert tagger.confusion(GOLD)["VERB", "NOUN"] == 1
    assert (tagger.precision(GOLD)["NOUN"], tagger.recall(GOLD)["VERB"], tagger.f_measure(GOLD)["DET"]) == (0.5, 0.5, 1)
    assert "NOUN" in tagger.evaluate_per_tag(GOLD)
    with pytest.raises(TypeError, match="tag_text"):
        tagger.tag("goat")


def test_it_stands_anywhere_in_a_backoff_chain(pack):
    ours = NltkTagger(tagwright.load(pack, guess=False), backoff=nltk.DefaultTagger("X"))
    assert ours.tag(["zorp", "sleeps"]) == [("zorp", "X"), ("sleeps", "VERB")]
    first = nltk.UnigramTagger([[("goat", "ANIMAL"), ("the", "DET")]], backoff=ours)
    words = ["zorp", "the", "goat", "sleeps"]
    assert [tag for _, tag in first.tag(words)] == ["X", "DET", "ANIMAL", "VERB"]
    words[3] = "slowly"
    assert first.tag(words)[3] == ("slowly", "ADV")


def test_a_plain_tagger_can_start_a_brill_tagger(pack):
    template = nltk.tbl.Template(nltk.tag.brill.Word([0]))
    brill = nltk.BrillTaggerTrainer(tagwright.load(pack), [template]).train(GOLD * 2)
    assert brill.accuracy(GOLD) == 1


def test_training_reads_a_corpus_readers_views(tmp_path, monkeypatch):
    (tmp_path / "a.pos").write_text("the/DET goat/NOUN sleeps/VERB\nthe/DET yak sleeps/VERB\n")
    (tmp_path / "b.pos").write_text("a/DET dog/NOUN barks/VERB\n")
    monkeypatch.setattr(nltk.data, "path", [*nltk.data.path, str(tmp_path)])
    reader = TaggedCorpusReader(str(tmp_path), r".*\.pos")
    for view in (reader.tagged_sents(), reader.tagged_sents()[:2], reader.tagged_sents("a.pos")):
        tagger = tagwright.train(view, raw=reader.sents())
        assert tagger.accuracy(view) == 1
        assert tagger.tag_sents(reader.sents())[0] == GOLD[0]
        assert not tagger.explain(["yak"])[0].known


def test_a_word_with_no_gold_tag_is_not_scored(pack):
    tagger = NltkTagger(tagwright.load(pack))
    gold = [[("the", "DET"), ("goat", None), ("sleeps", "VERB")], [("the", ""), ("goat", "NOUN")]]
    assert tagger.accuracy(iter(gold)) == 1
    assert tagger.precision(gold) == tagger.recall(gold) == tagger.f_measure(gold) == {"DET": 1, "NOUN": 1, "VERB": 1}
    assert "None" not in tagger.evaluate_per_tag(gold) + str(tagger.confusion(gold))
    with pytest.raises(tagwright.TagwrightError, match="no tagged words"):
        tagger.accuracy([[("goat", None)]])
