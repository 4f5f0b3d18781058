import os
import random
import shutil
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import tagwright
from tagwright.analysis.new import new_pack
from tagwright.analysis.selection import select
from tagwright.cli import commands
from tagwright.document import COLUMNS, Document


def sentences(text):
    return [[tuple(pair.split("/")) for pair in line.split()] for line in text.strip().splitlines()]


def words(corpus):
    return [[word for word, _ in sentence] for sentence in corpus]


def run(*arguments, code=0):
    result = CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def conllu(path, *rows):
    lines = ("\t".join([str(at), *row.split(), *"____"]) + "\n" for at, row in enumerate(rows, 1))
    path.write_text("".join(lines) + "\n")
    return path


FIRST = sentences("""
the/DET goat/NOUN sleeps/VERB ./PUNCT
a/DET hen/NOUN eats/VERB the/DET corn/NOUN ./PUNCT
the/DET old/ADJ goat/NOUN eats/VERB well/ADV ./PUNCT
""")
# A new word, a new tag for an old word, and two tags that the model never had.
BATCH = sentences("""
the/DET well/NOUN dries/VERB ./PUNCT
oh/INTJ the/DET hen/NOUN sleeps/VERB in/ADP corn/NOUN ./PUNCT
""")


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    tagwright.train(FIRST * 5).save(folder := tmp_path_factory.mktemp("trained"))
    return folder


@pytest.fixture
def pack(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "farm")


def test_a_batch_is_learned_and_the_first_corpus_is_not_forgotten(pack):
    assert tagwright.load(pack).accuracy(BATCH) < 0.9
    lesson = tagwright.teach(pack, BATCH, name="well")
    assert tagwright.load(pack).tag_sents(words(FIRST + BATCH)) == FIRST + BATCH
    assert lesson.batch == pack / "taught" / "0001-well.conllu"
    assert tagwright.read_corpus(lesson.batch) == BATCH
    assert [choice.words for choice in select(lesson.tagger, [*words(BATCH), ["a", "yak"]]).sentences] == [["a", "yak"]]


def test_a_model_of_format_1_is_taught(tmp_path):
    pack = shutil.copytree(Path(__file__).parents[1] / "fixtures/released/format-1", tmp_path / "old")
    assert tagwright.load(pack).accuracy(BATCH) < 1
    tagwright.teach(pack, BATCH)
    assert tagwright.load(pack).accuracy(BATCH) == 1


def test_teaching_twice_changes_nothing_and_removing_takes_back(pack):
    model = pack / "lexicons" / "tagger.model"
    untaught, first = model.read_bytes(), tagwright.teach(pack, BATCH[:1])
    once = files(pack)
    again = tagwright.teach(pack, BATCH[:1], name="other")
    assert (again.batch, again.changed, files(pack)) == (None, False, once)
    second = tagwright.teach(pack, BATCH)
    assert second.added == 1
    assert model.read_bytes() != once[model]
    for lesson, wanted in ((second, once[model]), (first, untaught)):
        lesson.batch.unlink()
        run("teach", "--pack", pack)
        assert model.read_bytes() == wanted


def test_the_last_version_of_a_sentence_counts(pack):
    tagwright.teach(pack, BATCH)
    lesson = tagwright.teach(pack, corrected := sentences("the/DET well/ADV dries/NOUN ./PUNCT"))
    assert len(lesson.taught.words) == 2
    assert lesson.tagger.tag_sents(words(corrected)) == corrected
    lesson.batch.write_text(lesson.batch.read_text().replace("NOUN", "ADJ"))
    assert tagwright.teach(pack).tagger.tag(words(corrected)[0])[2] == ("dries", "ADJ")


def test_a_model_trained_later_is_the_new_start(pack, tmp_path):
    tagwright.teach(pack, BATCH)
    (tmp_path / "more.txt").write_text("a/DET yak/X sleeps/VERB\n" * 5)
    assert "tagwright teach" in run("train", tmp_path / "more.txt", "-o", pack, "--replace")
    assert {"yak", "dries"} <= set(tagwright.teach(pack).tagger.model.counts.seen.words)


def test_a_pack_with_no_model_is_trained_with_the_text_that_it_keeps(tmp_path):
    new_pack(pack := tmp_path / "new")
    (tmp_path / "plain.txt").write_text("The yak sleeps. A yak eats the corn.")
    run("teach", "--pack", pack, "--raw", tmp_path / "plain.txt")
    (tmp_path / "plain.txt").unlink()
    tagger = tagwright.teach(pack, FIRST).tagger
    assert (tagger.options.backend, tagger.accuracy(FIRST)) == ("crf", 1)
    assert "yak" in tagger.model.counts.vectors.words


def test_a_word_list_is_widened_and_a_firm_rule_is_named(pack, tmp_path):
    (pack / "lexicons" / "words.tsv").write_text("well\tADV\n")
    (pack / "rules" / "firm.yaml").write_text('context:\n  - any "dries" -> ADJ\n')
    (tmp_path / "batch.txt").write_text("the/DET well/NOUN dries/VERB ./PUNCT\n")
    said = run("teach", tmp_path / "batch.txt", "--pack", pack)
    assert "word list lacks: well/NOUN" in said
    assert "firm.yaml:2" in said
    assert tagwright.load(pack).predict(words(BATCH[:1])) == [["DET", "NOUN", "ADJ", "PUNCT"]]


def test_lemmas_and_features_are_taught(tmp_path):
    rows = ["geese geese NOUN _ Number=Plur", "goat goat NOUN _ Number=Sing"]
    first = [conllu(tmp_path / f"{at}.conllu", *pair) for at, pair in enumerate(product(rows, repeat=2))]
    tagwright.train(tagwright.read_corpus(first) * 5).save(pack := tmp_path / "pack")
    rows = ["geese goose NOUN NNS Number=Plur", "oxen ox NOUN NNS Number=Plur", "both both NOUN NND Number=Dual"]
    batch = tagwright.read_corpus(conllu(tmp_path / "batch.conllu", *rows))
    tagwright.teach(pack, batch)
    assert tagwright.load(pack).tag_text("goat both")[0][1].feats == {"Number": "Dual"}
    [tokens] = tagwright.load(pack).tag_text("geese oxen")
    wanted = [(lemma, "NNS", {"Number": "Plur"}) for lemma in ("goose", "ox")]
    assert [(token.lemma, token.xpos, token.feats) for token in tokens] == wanted
    assert not tagwright.teach(pack, batch).changed


@pytest.mark.parametrize("backend", ["crf", "hmm", "unigram"])
def test_a_common_word_takes_a_taught_tag_in_that_context_alone(tmp_path, backend):
    tagwright.train(FIRST * 200, backend=backend).save(tmp_path)
    batch = sentences("the/ADV goat/VERB sleeps/VERB ./PUNCT\nthe/DET goat/NOUN sleeps/VERB well/ADV")
    tagwright.teach(tmp_path, batch)
    tagger = tagwright.load(tmp_path)
    assert tagger.tag_sents(words(batch + FIRST[1:])) == batch + FIRST[1:]
    if backend != "crf":  # Its weights may be enough.
        assert tagger.explain(words(batch)[0])[0].rule.id == "taught:{the} goat sleeps ."
    # A copy has the model without its batches, and can be taught otherwise.
    new_pack(tmp_path / "copy", tmp_path)
    assert tagwright.teach(tmp_path / "copy", FIRST[:1]).tagger.tag_sents(words(FIRST)) == FIRST


def random_treebank(seed, size, values):
    """No model could guess its values: each word has any of them."""
    pick = random.Random(seed).choice
    forms = [[pick(["goat", "hen", "Hen", "eats", "the", "a"]) for _ in range(8)] for _ in range(size)]
    columns = {name: np.array([pick(each) for _ in range(8 * size)], object) for name, each in values.items()}
    return Document(forms, forms, columns)


@pytest.mark.parametrize("lacking", [(), ("xpos", "feats", "lemma"), ("feats",)])
def test_every_column_comes_back_as_taught(tmp_path, lacking):
    old = {"tag": ["NOUN", "VERB"], "xpos": ["N", "V"], "feats": ["Case=Nom", "Case=Acc"], "lemma": ["x", "y"]}
    new = {"tag": ["NOUN", "ADJ"], "xpos": ["N", "J"], "feats": ["Case=Nom", "Mood=Imp", "_"], "lemma": ["x", "z"]}
    tagwright.train(random_treebank(0, 40, {name: old[name] for name in old if name not in lacking})).save(tmp_path)
    (tmp_path / "lexicons" / "words.tsv").write_text("word\ttags\tlemma\tfeats\ngoat\tNOUN\tgoat\tCase=Gen\n")
    (tmp_path / "rules" / "firm.yaml").write_text("context: [any NOUN -> Case=Voc / _ NOUN]\n")
    tagwright.teach(tmp_path, batch := random_treebank(1, 6, new))
    found = tagwright.load(tmp_path).annotate(Document(batch.words, batch.forms))
    assert [found.column(name).tolist() for name in COLUMNS] == [batch.column(name).tolist() for name in COLUMNS]


def test_a_new_feature_spreads_to_words_that_were_not_taught(tmp_path):
    def nouns(name, feats):
        return [conllu(tmp_path / f"{name}{word}.conllu", f"{word} {word} NOUN _ {feats}") for word in name.split()]

    tagwright.train(tagwright.read_corpus(nouns("goat hen cow pig ox", "Number=Sing")) * 20).save(
        pack := tmp_path / "p"
    )
    tagwright.teach(pack, tagwright.read_corpus(nouns("goat hen cow pig", "Number=Sing|Person=3")))
    [reason] = tagwright.load(pack).explain(["ox"])
    assert reason.feats == {"Number": "Sing", "Person": "3"}
    assert reason.why["feats"] == "the taught sentences have it in place of Number=Sing"


@pytest.mark.parametrize("raw", ["The yak sleeps. A yak eats the corn.\n", "The/DET yak/NOUN\nA/DET yak/NOUN\n"])
def test_training_again_keeps_the_untagged_text_and_the_batches(tmp_path, raw):
    (corpus := tmp_path / "first.txt").write_text("".join(" ".join(map("/".join, each)) + "\n" for each in FIRST))
    (plain := tmp_path / "plain.txt").write_text(raw)
    model = (pack := tmp_path / "pack") / "lexicons" / "tagger.model"
    run("train", corpus, "-o", pack, "--raw", plain)
    first = model.read_bytes()
    assert "yak" in tagwright.load(pack).model.counts.vectors.words
    for options in (["--raw", plain], []):
        run("train", corpus, "-o", pack, *options)
        assert (model.read_bytes(), len(files(pack / "texts"))) == (first, 1)
    tagwright.teach(pack, BATCH)
    run("train", corpus, "-o", pack)
    assert tagwright.load(pack).accuracy(BATCH) == 1


def test_bad_input_leaves_the_pack_as_it_was(pack, tmp_path):
    before = files(pack)
    (tmp_path / "brown.txt").write_text("the/AT goat/NN sleeps/VBZ\n")
    assert "--tag-map" in run("teach", tmp_path / "brown.txt", "--pack", pack, code=2)
    assert "tagwright new my-hi --from hi" in run("teach", tmp_path / "brown.txt", "--pack", "hi", code=2)
    for text, fault in (("the/DET. goat/NOUN\n", "'DET.' looks like the pack's 'DET'"), ("", "no words here")):
        (tmp_path / "slip.txt").write_text(text)
        assert fault in run("teach", tmp_path / "slip.txt", "--pack", pack, code=2)
    assert files(pack) == before
    tagwright.teach(pack, BATCH).batch.write_text("1\tbroken\n")
    assert "0001-batch.conllu:1" in run("teach", "--pack", pack, code=2)


@pytest.mark.skipif(not os.environ.get("TAGWRIGHT_CORPORA"), reason="TAGWRIGHT_CORPORA is not set")
def test_a_bundled_model_learns_another_treebank(tmp_path):
    corpus = tagwright.read_corpus(Path(os.environ["TAGWRIGHT_CORPORA"], "hindi-pud/dev.conllu"))
    random.Random(0).shuffle(corpus)
    new_pack(tmp_path, "hi")
    before = tagwright.load(tmp_path, warm=False).accuracy(corpus[85:])
    tagger = tagwright.teach(tmp_path, corpus[:85]).tagger
    assert tagger.accuracy(corpus[:85]) >= 0.99
    new_pack(tmp_path / "small", "hi")
    assert tagwright.teach(tmp_path / "small", corpus[:12]).tagger.accuracy(corpus[:12]) >= 0.99
    assert tagger.accuracy(corpus[85:]) > before + 0.03
