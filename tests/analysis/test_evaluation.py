import json
from dataclasses import asdict

import pytest

import tagwright
from tagwright import TagwrightError
from tagwright.analysis.evaluation import cross_validate, evaluate, evaluate_split, is_training_data, retrain
from tagwright.analysis.scores import Confusion, Score, TagScore


def sentence(text):
    return [tuple(token.split("/")) for token in text.split()]


CORPUS = [sentence("the/DET goat/NOUN sleeps/VERB")] * 3


@pytest.fixture(scope="module")
def tagger():
    return tagwright.train(CORPUS, backend="unigram", guess=False)


def test_every_figure_of_a_small_case(tagger):
    files = {"a": [sentence("the/DET goat/VERB yak/NOUN zzz/"), []], "b": iter([sentence("goat/noun sleeps/ADJ")])}
    result = evaluate(tagger, files)
    assert result.overall == Score(5, 4, 2, 2 / 5, 2 / 4, 4 / 5)
    assert result.known == Score(4, 4, 2, 0.5, 0.5, 1)
    assert result.unknown == Score(1, 0, 0, 0, None, 0)
    assert (result.sentences, result.unscored, result.foreign_tags) == (2, 1, {"ADJ": 1})
    assert {name: score.accuracy for name, score in result.files.items()} == {"a": 1 / 3, "b": 1 / 2}
    assert result.tags[:2] == [TagScore("NOUN", 2, 2, 1, 0.5, 0.5, 0.5), TagScore("ADJ", 1, 0, 0, None, 0, 0)]
    assert result.confusions == [Confusion("ADJ", "VERB", 1), Confusion("NOUN", "", 1), Confusion("VERB", "NOUN", 1)]
    assert json.loads(json.dumps(asdict(result)))["overall"]["correct"] == 2


def test_training_data_is_recognised(tagger):
    assert evaluate(tagger, CORPUS).training_data
    assert is_training_data(tagger, [sentence("go\u200dat/NOUN yak/")])
    assert not is_training_data(tagger, [sentence("goat/VERB")])
    assert not is_training_data(tagger, CORPUS * 2)


@pytest.mark.parametrize(
    ("text", "message"), [("the/DT goat/NN sleeps/VERB", "--tag-map"), ("the/ goat/", "no tagged")]
)
def test_a_corpus_that_cannot_be_scored_is_refused(tagger, text, message):
    with pytest.raises(TagwrightError, match=message):
        evaluate(tagger, [sentence(text)])


def test_a_path_is_not_a_corpus(tagger):
    with pytest.raises(TypeError, match="read_corpus"):
        evaluate(tagger, "dev.conllu")


def test_folds_are_stretches_and_never_see_themselves(tagger):
    # Each noun stands in the sentences of one fold alone.
    corpus = [sentence(f"the/DET noun{number // 2}/NOUN") for number in range(6)]
    shares = []
    result = cross_validate(tagger, corpus, 3, progress=shares.append)
    assert [part.words for part in result.parts.values()] == [4, 4, 4]
    assert (result.known.words, result.unknown.words, result.unknown.tagged) == (6, 6, 0)
    assert not result.training_data
    assert sum(shares) == pytest.approx(1)


def test_the_split_is_seeded_and_held_out(tagger):
    corpus = {f"file{number}": [sentence(f"the/DET noun{number}/NOUN")] for number in range(30)}
    result = evaluate_split(tagger, corpus, 1)
    assert result.parts["test"] == result.overall
    assert (result.sentences, result.parts["dev"].words, result.unknown.words) == (3, 6, 3)
    assert result == evaluate_split(tagger, corpus, 1) != evaluate_split(tagger, corpus, 3)


def test_too_few_sentences(tagger):
    with pytest.raises(TagwrightError, match="4 folds of 3 sentences"):
        cross_validate(tagger, CORPUS, 4)
    with pytest.raises(TagwrightError, match="10 sentences"):
        evaluate_split(tagger, CORPUS)


def test_retraining_keeps_rules_and_settings(tmp_path):
    (tmp_path / "my.yaml").write_text("suffixes: {ing: VERB}")
    settings = {"backend": "hmm", "order": 1, "smoothing": "add-one", "unknown": "hapax"}
    first = tagwright.train(CORPUS, rules=tmp_path / "my.yaml", **settings)
    second = retrain(first, CORPUS[:1], raw=[["the", "yak"]])
    assert second.options == first.options
    assert second.tag(["bleating"]) == [("bleating", "VERB")]
    assert "yak" in second.model.counts.expected.words


def test_a_pack_with_no_model_is_cross_validated_with_the_default_backend(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "main.yaml").write_text("suffixes: {ing: VERB}")
    assert cross_validate(tagwright.load(tmp_path), CORPUS, 3).overall.accuracy == 1
