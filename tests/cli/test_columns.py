"""Lemmas, features, XPOS and multiword tokens, wherever the tag goes."""

import io
import json
import random
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import tagwright
from tagwright.analysis.from_text import evaluate_from_text
from tagwright.analysis.selection import as_conllu, select
from tagwright.document import Document
from tagwright.formats.conllu_output import render_conllu
from tagwright.formats.corpus import read_document

SENTENCE = """\
1 the the DET DT Definite=Def _ _ _ _
2 {0}s {0} NOUN NNS Number=Plur _ _ _ _
3 slept sleep VERB VBD Mood=Ind|Tense=Past _ _ _ SpaceAfter=No
4 . . PUNCT . _ _ _ _ _

""".replace(" ", "\t")
TREEBANK = "".join(map(SENTENCE.format, ["goat", "dog", "cat"] * 4))
GOATS = SENTENCE.format("goat")
TEXT = "the goats slept."


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    path = tmp_path_factory.mktemp("treebank") / "train.conllu"
    path.write_text(TREEBANK)
    return path


@pytest.fixture(scope="module")
def pack(treebank):
    tagwright.train(tagwright.read_corpus(treebank)).save(treebank.with_name("pack"))
    return treebank.with_name("pack")


@pytest.fixture
def tag(run, pack):
    return lambda *options, **more: run("tag", "-p", pack, *options, **more)


def with_heads(conllu):
    rows = [line.split("\t") for line in conllu.split("\n")]
    for row in rows:
        if row[0].isdecimal():
            row[6:8] = ["0", "root"] if row[0] == "1" else ["1", "dep"]
    return "\n".join(map("\t".join, rows))


def test_tokens(pack, goat_pack):
    _, goats, _, stop = tagwright.load(pack).tag_text(TEXT)[0]
    assert (goats.lemma, goats.xpos, goats.feats, stop.feats) == ("goat", "NNS", {"Number": "Plur"}, {})
    assert tagwright.load(goat_pack).tag_text(TEXT)[0][1][-3:] == (None, None, {})


def test_the_command_learns_every_column(run, treebank):
    run("train", treebank, "-o", "mine")
    assert run("tag", "-p", "mine", "--text", TEXT, "--output", "conllu").stdout.endswith(GOATS)


def test_jsonl_reads_back_with_its_columns(tag):
    tag("--text", TEXT, "-o", "out.jsonl")
    token = json.loads(Path("out.jsonl").read_text())["tokens"][1]
    assert (token["lemma"], token["xpos"], token["feats"]) == ("goat", "NNS", {"Number": "Plur"})
    assert read_document("out.jsonl").column("feats").tolist()[2:] == ["Mood=Ind|Tense=Past", "_"]


def test_plain_formats_have_columns_only_on_request(tag, monkeypatch):
    assert tag("--text", TEXT, "--columns", "lemma").stdout.split()[1] == "goats/NOUN/goat"
    tag("--text", TEXT, "--columns", "lemma,feats", "-o", "out.tsv")
    assert Path("out.tsv").read_text().startswith("word\ttag\tlemma\tfeats\nthe\tDET\tthe\tDefinite=Def\n")
    assert read_document("out.tsv").column("lemma").tolist() == ["the", "goat", "sleep", "."]
    monkeypatch.delattr(tagwright.Tagger, "_annotator")
    assert tag("--text", TEXT).stdout == "the/DET goats/NOUN slept/VERB ./PUNCT\n"
    assert "\tgoats\t_\tNOUN\t_\t_\t" in tag("--text", TEXT, "--output", "conllu", "--columns", "tag").stdout


def test_a_column_that_cannot_be_given_is_refused(run, tag, goat_pack):
    assert "no column 'stem'" in tag("--text", TEXT, "--columns", "stem", status=2).stderr
    assert "cannot give lemma" in run("tag", "-p", goat_pack, "--text", TEXT, "--columns", "lemma", status=2).stderr
    assert "--replace has no effect" in tag("--text", TEXT, "--replace", "lemma", status=2).stderr


def test_vertical_gets_tag_and_lemma(tag):
    output = tag("--input", "vertical", input="<s>\nthe\ngoats\n&lt;\n</s>\n").stdout.split("\n")
    assert output[:3] == ["<s>", "the\tDET\tthe", "goats\tNOUN\tgoat"]
    assert output[3].split("\t")[::2] == ["&lt;", "&lt;"]


def test_conllu_input_keeps_the_columns_that_a_sentence_has(tag):
    own = GOATS.replace("\tgoat\t", "\tKID\t").replace("\tsleep\t", "\t_\t")
    bare = "".join(f"{at}\t{word}" + "\t_" * 8 + "\n" for at, word in enumerate(["the", "goats", "slept", "."], 1))
    filled = GOATS.replace("SpaceAfter=No", "_")
    assert tag("--output", "conllu", input=f"{own}{bare}\n").stdout == own + filled
    assert tag("--output", "conllu", "--replace", "lemma", input=own).stdout == GOATS


def test_evaluate_scores_the_shared_columns(run, pack, goat_pack, treebank):
    Path("dev.conllu").write_text(GOATS.replace("\tgoat\t", "\tkid\t").replace("\tsleep\t", "\t_\t"))
    columns = json.loads(run("evaluate", "dev.conllu", "-p", pack, "--json").stdout)["columns"]
    found = {name: (each["overall"]["correct"], each["overall"]["words"]) for name, each in columns.items()}
    assert found == {"xpos": (4, 4), "feats": (4, 4), "lemma": (2, 3)}
    assert json.loads(run("evaluate", "dev.conllu", "-p", goat_pack, "--json").stdout)["columns"] == {}
    rows = [line.split() for line in run("evaluate", treebank, "-p", pack, "--folds", 2).stdout.split("\n")]
    assert ["lemma", "48", "100.00%", "100.00%", "-", "100.00%", "100.00%"] in rows


def test_evaluate_from_text(run, pack, treebank, goat_corpus):
    Path("dev.conllu").write_text(GOATS.replace("NNS", "NN"))
    found = json.loads(run("evaluate", "dev.conllu", "-p", pack, "--from-text", "--json").stdout)
    assert {name for name, each in found.items() if each["f1"] < 1} == {"XPOS", "AllTags"}
    assert "UFeats" in run("evaluate", treebank, "-p", pack, "--from-text").stdout
    assert "running text" in run("evaluate", goat_corpus, "-p", pack, "--from-text", status=2).stderr


def cut_at_random(text, chance):
    """Any way to cut the text into sentences, tokens and words, with any annotation."""
    sentences, multiwords, size = [[]], {}, 0
    for chunk in text.split():
        at = chance.choice([0, 0, 0, 1, 2]) % len(chunk)
        for token in filter(None, (chunk[:at], chunk[at:])):
            words = [token]
            if chance.random() < 0.3:
                words = chance.choices(["a", "B", "b", "ab"], k=chance.randint(2, 3))
                multiwords[size] = (len(words), token)
            sentences[-1] += words
            size += len(words)
        sentences += [[]] * (chance.random() < 0.3)
    values = {"tag": ["X", "NOUN"], "xpos": ["", "x"], "lemma": ["", "a", "b"], "feats": ["_", "Case=Nom", "Own=Yes"]}
    columns = {name: np.array(chance.choices(choices, k=size), object) for name, choices in values.items()}
    sentences = list(filter(None, sentences))
    return Document(sentences, sentences, columns, text, multiwords=multiwords)


def test_the_figures_are_those_of_the_official_scorer():
    udeval = pytest.importorskip("udtools.udeval")
    chance = random.Random(0)
    for _ in range(200):
        text = " ".join(chance.choices(["a", "b", "ab", "abb", "Bab"], k=25))
        gold, given = cut_at_random(text, chance), cut_at_random(text, chance)
        cutter = SimpleNamespace(with_ranges=lambda document: document, cut=lambda text, given=given: given)
        tagger = SimpleNamespace(
            tags={"X": "", "NOUN": ""}, model=SimpleNamespace(tags=("X",)), tokenizer=cutter, annotate=lambda cut: cut
        )
        files = (io.StringIO(with_heads(render_conllu(each, 1, "upos"))) for each in (gold, given))
        official = udeval.evaluate(*(udeval.load_conllu(file, "file", {}) for file in files))
        ours = evaluate_from_text(tagger, gold)
        assert len(ours) == 8
        for name, found in ours.items():
            wanted = official[name]
            assert (found.gold, found.predicted, found.correct) == (
                wanted.gold_total,
                wanted.system_total,
                wanted.correct,
            )
            assert found.f1 == pytest.approx(wanted.f1)


def test_ranges_and_columns_pass_the_validator_and_read_back(tmp_path):
    udtools = pytest.importorskip("udtools")
    document = cut_at_random("abb ab Bab " * 30 + "a", random.Random(1))
    document = document.with_columns(lemma=document.all_words)
    (path := tmp_path / "out.conllu").write_text(with_heads(render_conllu(document, 1, "upos")))
    report = io.StringIO()
    assert udtools.Validator(lang="ud", level=2, output=report).validate_files([str(path)]).passed(), report.getvalue()
    again = read_document(path)
    assert (again.words, again.text, again.multiwords) == (document.words, document.text, document.multiwords)
    assert all((again.column(name) == column).all() for name, column in document.columns.items())


def test_selected_sentences_keep_their_multiword_tokens(pack):
    words = [["de", "el", "mar", "."]]
    document = replace(Document(words, words), text="del mar.", multiwords={0: (2, "del")})
    assert "# text = del mar.\n1-2\tdel\t" in as_conllu(select(tagwright.load(pack), [document]), ["NOUN"])


def test_diff_shows_a_changed_lemma_and_reads_a_snapshot_of_tags_alone(run, pack, treebank):
    diff = ("rules", "diff", treebank, "-p", pack, "--snapshot", "s")
    run(*diff, "--accept")
    run(*diff)
    accepted = Path("s").read_text()
    Path("s").write_text(accepted.replace("Number=Plur\tgoat", "_\tkid"))
    found = json.loads(run(*diff, "--json", status=1).stdout)
    changes = {(each["column"], each["before"], each["after"], each["verdict"]) for each in found["other_changes"]}
    assert (found["changed"], changes) == (
        0,
        {("lemma", "kid", "goat", "mended"), ("feats", "_", "Number=Plur", "mended")},
    )
    assert "kid -> goat" in run(*diff, status=1).stdout
    rows = [line.split("\t")[:2] for line in accepted.replace("snapshot 2", "snapshot 1").split("\n")]
    Path("s").write_text("\n".join("\t".join(row) for row in rows if row[0] != "columns"))
    assert "0 of 48 tags changed" in run(*diff).stdout


def test_spacy(pack):
    spacy = pytest.importorskip("spacy")
    nlp = spacy.blank("xx")
    nlp.add_pipe("tagwright", config={"pack": str(pack)})
    doc = nlp(TEXT)
    assert (doc[1].pos_, doc[1].tag_, doc[1].lemma_, str(doc[1].morph)) == ("NOUN", "NNS", "goat", "Number=Plur")
    assert str(doc[3].morph) == ""
    wrong = spacy.training.Example.from_dict(nlp.make_doc(TEXT), {"morphs": ["Case=Nom"] * 4, "lemmas": ["goat"] * 4})
    scores = nlp.evaluate([spacy.training.Example(nlp.make_doc(TEXT), doc), wrong])
    assert (scores["lemma_acc"], scores["morph_acc"]) == (5 / 8, 4 / 8)
