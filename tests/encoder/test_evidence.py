"""An encoder's evidence in the lattice, beside rules and the backend."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import tagwright
from tagwright.analysis.evaluation import retrain
from tagwright.document import Document
from tagwright.packs.model_file import model_bytes

NOUN, VERB = "cow", "graze"


def with_rules(pack, tmp_path, text):
    (tmp_path / "extra.yaml").write_text(text)
    return tagwright.load(pack, rules=tmp_path / "extra.yaml")


def test_it_learns_tags_and_features_that_the_backend_cannot(tagger, corpus, dev):
    plain, helped = tagwright.train(corpus).annotate(dev), tagger.annotate(dev)
    for column in ("tag", "feats"):
        assert (plain.column(column) == dev.column(column)).mean() < 0.7
        assert (helped.column(column) == dev.column(column)).mean() > 0.95


def test_an_encoder_that_does_not_help_changes_nothing(tiny):
    # The tiny encoder reads every Greek word as the same unknown piece.
    draw, endings = random.Random(0), {"ος": "NOUN", "ει": "VERB", "ικ": "ADJ"}
    pairs = [("".join(draw.choices("βγδζ", k=5)) + end, endings[end]) for end in draw.choices(list(endings), k=600)]
    corpus = [pairs[at : at + 6] for at in range(0, 480, 6)]
    words = [[word for word, _ in pairs[480:]]]
    tagger = tagwright.train(corpus, encoder=tiny)
    assert not tagger.model.encoder.tag_balance.heeds_head
    assert tagger.probabilities(words) == tagwright.train(corpus).probabilities(words)


def test_firm_rules_win_and_probable_ones_are_weighed(pack, tmp_path):
    def tag(rule):
        return with_rules(pack, tmp_path, f"patterns: [{{match: 'cow', {rule}}}]").predict([[NOUN]])[0][0]

    assert tag("tag: VERB") == "VERB"
    assert tag("tag: probably VERB, weight: 0.1") == "NOUN"
    assert tag("tag: probably VERB, weight: 50") == "VERB"


def test_a_listed_word_keeps_to_its_tags(tagger, tmp_path):
    tagger.save(tmp_path)
    (tmp_path / "lexicons" / "words.tsv").write_text(f"{NOUN}\tADJ|VERB\n")
    assert set(tagwright.load(tmp_path).probabilities([[NOUN]])[0][0]) <= {"ADJ", "VERB"}


def test_context_rules_see_the_encoders_tags(pack, tmp_path):
    tagger = with_rules(pack, tmp_path, "context: ['unknown -> ADJ / VERB _']")
    assert tagger.predict([[VERB, NOUN], [NOUN, NOUN]]) == [["VERB", "ADJ"], ["NOUN", "NOUN"]]


def test_explain_says_what_the_encoder_thought(tagger, dev):
    explanation = tagger.explain(dev.words[0] + dev.words[1], readings=2)
    assert [reason.tag for reason in explanation] == list(explanation.readings[0].tags)
    assert all(next(iter(reason.encoder)) == reason.tag for reason in explanation)
    assert {reason.decided_by for reason in explanation} == {"encoder", "crf"}
    assert "encoder: " in str(explanation)


def test_probabilities_add_up(tagger, dev):
    for shares in tagger.probabilities(dev.words[:1])[0]:
        assert sum(shares.values()) == pytest.approx(1, abs=1e-3)


def test_any_sentence_is_tagged(tagger, dev):
    words = dev.all_words.tolist()
    assert (np.array(tagger.predict([words])[0]) == dev.tags).mean() > 0.9  # Many times the encoder's longest input.
    odd = [[], ["\u200d", "\ud800", "a\0b", " ", "a." * 400], [], [NOUN]]
    assert list(map(len, tagger.predict(odd))) == [0, 5, 0, 1]
    assert tagger.annotate(Document(odd, odd)).column("feats")[-1] == "Number=Sing"
    assert tagger.predict([]) == tagger.tag([]) == list(tagger.explain([])) == []
    with pytest.raises(tagwright.TagwrightError, match="position 1"):
        tagger.tag(["a", ""])


@pytest.mark.parametrize("backend", ["hmm", "unigram"])
def test_other_backends_take_its_evidence(pack, dev, backend):
    assert tagwright.load(pack, backend=backend).accuracy(dev) > 0.9


def test_it_survives_saving_pickling_and_threads(tagger, pack, dev):
    wanted = tagger.probabilities(dev.words)
    assert pickle.loads(pickle.dumps(tagwright.load(pack))).probabilities(dev.words) == wanted
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(tagger.predict, [dev.words] * 3)) == [tagger.predict(dev.words)] * 3


def test_training_again_keeps_the_encoder_and_gives_the_same_model(tagger, corpus):
    assert model_bytes(retrain(tagger, corpus).model) == model_bytes(tagger.model)


def test_one_sentence_is_enough_to_train(tiny):
    assert tagwright.train([[(NOUN, "NOUN"), (VERB, "VERB"), ("a", "")]], encoder=tiny).predict([[NOUN, VERB]]) == [
        ["NOUN", "VERB"]
    ]


def test_a_damaged_head_is_refused(tagger, tmp_path):
    encoder = tagger.model.encoder
    damaged = replace(encoder, tags=replace(encoder.tags, output=encoder.tags.output[:, 1:]))
    (tmp_path / "lexicons").mkdir()
    (tmp_path / "lexicons" / "tagger.model").write_bytes(model_bytes(replace(tagger.model, encoder=damaged)))
    with pytest.raises(tagwright.TagwrightError, match="damaged"):
        tagwright.load(tmp_path)


def test_commands_keep_and_drop_a_packs_encoder(run, tiny, data):
    assert str(tiny) in run("train", data / "train.conllu", "-o", "p", "--encoder", tiny).stderr
    assert str(tiny) in run("train", data / "train.conllu", "-o", "p").stderr
    assert run("tag", "-p", "p", "--text", f"{NOUN} {VERB}").stdout == f"{NOUN}/NOUN {VERB}/VERB\n"
    run("train", data / "train.conllu", "-o", "p", "--encoder", "none")
    assert tagwright.load("p").model.encoder is None


def test_after_a_removal_another_tag_is_chosen(pack, tmp_path):
    tagger = with_rules(pack, tmp_path, "context: ['unknown -> not NOUN / VERB _']")
    assert tagger.predict([[VERB, NOUN]])[0][1] in ("VERB", "ADJ")


def test_with_guessing_off_only_rules_tag_unknown_words(pack, tmp_path):
    (tmp_path / "extra.yaml").write_text("context: ['unknown \"cow\" -> probably ADJ']")
    assert tagwright.load(pack, rules=tmp_path / "extra.yaml", guess=False).predict([[VERB, NOUN]]) == [["", "ADJ"]]
