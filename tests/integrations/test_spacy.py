import io
import pickle
import shutil
import subprocess
import sys
import zipfile

import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example

import tagwright

TEXT = "the goat  sleeps.\n\nthey water the trees."
TAGS = ["DET", "NOUN", "_SP", "VERB", "PUNCT", "_SP", "PRON", "VERB", "DET", "NOUN", "PUNCT"]


def pipeline(pack, **config):
    nlp = spacy.blank("en")
    nlp.add_pipe("tagwright", config={"pack": str(pack), **config})
    return nlp


def tags(doc):
    return [token.tag_ for token in doc]


def test_tags_and_universal_tags_are_set(pack):
    doc = pipeline(pack)(TEXT)
    assert tags(doc) == TAGS
    assert [token.pos_ for token in doc] == [tag.replace("_SP", "SPACE") for tag in TAGS]


def test_another_tagset_leaves_pos_alone(tmp_path):
    tagwright.train([[("the", "DT"), ("goat", "NOUN")]], backend="hmm").save(tmp_path)
    assert [(token.tag_, token.pos_) for token in pipeline(tmp_path)("the goat")] == [("DT", ""), ("NOUN", "")]


def test_an_untagged_word_has_no_tag(pack):
    assert [(token.tag_, token.pos_) for token in pipeline(pack, guess=False)("zorp")] == [("", "")]


def test_sentences_are_the_pipelines_or_else_the_packs(pack):
    (pack / "rules" / "start.yaml").write_text("context: [any -> INTJ / <start> _]")
    nlp = pipeline(pack)
    assert [token.text for token in nlp(" We sleep. They fish.\n\nhe") if token.tag_ == "INTJ"] == ["We", "They", "he"]
    marked = Doc(nlp.vocab, ["we", "sleep", "they"], sent_starts=[True, False, True])
    assert tags(nlp(marked)) == ["INTJ", "VERB", "INTJ"]


def test_pipe_gives_what_single_calls_give(pack):
    nlp, texts = pipeline(pack), [TEXT, "", " ", "a yak", "\n"] * 3
    assert list(map(tags, nlp.pipe(iter(texts), batch_size=4))) == [tags(nlp(text)) for text in texts]


def test_a_saved_pipeline_needs_neither_the_pack_nor_an_import(pack, tmp_path):
    (rules := tmp_path / "extra.yaml").write_text("words: {goat: INTJ}")
    pipeline(pack).to_disk(tmp_path / "nlp")
    pipeline(pack, rules=str(rules), guess=False).to_disk(tmp_path / "nlp")
    shutil.rmtree(pack)
    rules.unlink()
    spacy.load(tmp_path / "nlp").to_disk(tmp_path / "nlp")
    code = """
import sys, spacy
spacy.blank("en")
assert "numba" not in sys.modules
print([token.tag_ for token in spacy.load("nlp")("zorp goat sleeps")])
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "['', 'INTJ', 'VERB']\n"


def test_bytes_and_pickles_carry_the_pack(pack):
    nlp = pipeline(pack)
    data, pickled = nlp.to_bytes(), pickle.dumps(nlp)
    shutil.rmtree(pack)
    assert tags(pipeline(pack).from_bytes(data)(TEXT)) == tags(pickle.loads(pickled)(TEXT)) == TAGS


def test_a_wrong_or_damaged_pack_is_explained():
    nlp = pipeline("hindi")
    with pytest.raises(tagwright.TagwrightError, match="there is no pack"):
        nlp("goat")
    nlp.get_pipe("tagwright").from_bytes(b"PK")
    with pytest.raises(tagwright.TagwrightError, match="damaged"):
        nlp("goat")


def test_only_the_bad_document_goes_to_the_error_handler(pack):
    nlp, failed = pipeline(pack), []
    texts = ["the goat", "x" * 10_001, "sleeps"]
    with pytest.raises(tagwright.TagwrightError, match="10,000"):
        list(nlp.pipe(texts))
    nlp.set_error_handler(lambda name, component, docs, error: failed.append((name, [doc.text for doc in docs])))
    assert list(map(tags, nlp.pipe(texts))) == [["DET", "NOUN"], ["VERB"]]
    nlp(texts[1])
    assert failed == [("tagwright", [texts[1]])] * 2


def test_labels_and_scores(pack):
    nlp = pipeline(pack)
    assert nlp.pipe_labels["tagwright"] == list(tagwright.load(pack).tags)
    example = Example.from_dict(nlp.make_doc("the goat"), {"tags": ["DET", "VERB"], "pos": ["DET", "NOUN"]})
    scores = nlp.evaluate([example])
    assert (scores["tag_acc"], scores["pos_acc"]) == (0.5, 1)


def test_overrides_at_loading_are_honoured_and_saved(pack, tmp_path):
    def loaded(folder, **overrides):
        return spacy.load(tmp_path / folder, config={"components": {"tagwright": overrides}})

    for tag in ("INTJ", "ADV"):
        (tmp_path / f"{tag}.yaml").write_text(f"words: {{{'goat' if tag == 'INTJ' else 'sleeps'}: {tag}}}")
    tagwright.train([[("goat", "NN")]], backend="hmm").save(tmp_path / "other")
    pipeline(pack).to_disk(tmp_path / "plain")
    pipeline(pack, rules=str(tmp_path / "INTJ.yaml")).to_disk(tmp_path / "ruled")
    assert tags(loaded("ruled", rules=str(tmp_path / "ADV.yaml"))("the goat sleeps")) == ["DET", "NOUN", "ADV"]
    shutil.rmtree(pack)
    assert tags(loaded("plain", pack=str(tmp_path / "other"))("goat")) == ["NN"]
    assert loaded("plain", backend="hmm").get_pipe("tagwright").tagger.options.backend == "hmm"
    loaded("plain", guess=False, rules=str(tmp_path / "INTJ.yaml")).to_disk(tmp_path / "again")
    (tmp_path / "INTJ.yaml").unlink()
    assert tags(loaded("again")("zorp goat")) == ["", "INTJ"]


@pytest.mark.parametrize("sentencizer", [False, True])
def test_quotation_marks_are_looked_up_by_position(sentencizer):
    nlp = pipeline("en-brown")
    if sentencizer:
        nlp.add_pipe("sentencizer", first=True)
    assert [token.tag_ for token in nlp('He said "no" twice. "Go," I said.') if token.is_quote] == ["``", "''"] * 2


def test_the_bytes_hold_no_clock_time(pack):
    data = pipeline(pack).get_pipe("tagwright").to_bytes()
    assert data == pipeline(pack).get_pipe("tagwright").to_bytes()
    assert {member.date_time[0] for member in zipfile.ZipFile(io.BytesIO(data)).infolist()} == {1980}
