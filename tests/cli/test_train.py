from pathlib import Path

import pytest

import tagwright


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def test_train_reports_its_data_and_makes_a_pack(run, goat_corpus):
    Path("more.txt").write_text("the/DET yak/ sleeps/VERB\n")
    result = run("train", goat_corpus, "more.txt", "-o", "pack")
    assert result.stderr == "Corpus: 7 sentences, 27 tokens, 1 untagged word.\nSaved pack: crf, 4 tags, 0 rules.\n"
    assert not result.stdout
    assert run("tag", "--pack", "pack", "--text", "the dog sleeps").stdout == "the/DET dog/NOUN sleeps/VERB\n"


def test_tags_that_may_be_slips_are_pointed_out(run, goat_corpus):
    Path("more.txt").write_text("the/DET. yak/NOUN sleeps/VERB\n")
    assert "different tags: DET and DET.." in run("train", goat_corpus, "more.txt", "-o", "pack").stderr


def test_tags_that_differ_only_in_case_stop_training(run, goat_corpus):
    Path("more.txt").write_text("the/DET yak/NOUN\nthe/DET gnu/noun\n")
    error = run("train", "more.txt", goat_corpus, "-o", "pack", status=2).stderr
    assert "more.txt:2: the tag 'noun' differs from 'NOUN' only in letter case" in error
    assert "`tags:`" in error
    assert not Path("pack").exists()


@pytest.mark.parametrize("nouns", [["NOUN"], ["NOUN", "noun"]])
def test_a_declared_tagset_settles_letter_case(run, goat_corpus, nouns):
    Path("more.txt").write_text("the/DET gnu/noun\n")
    Path("tags.yaml").write_text("tags:\n" + "".join(f"  {tag}: a tag\n" for tag in ["DET", "VERB", "PUNCT", *nouns]))
    run("train", goat_corpus, "more.txt", "--rules", "tags.yaml", "--backend", "unigram", "-o", "pack")
    assert tagwright.load("pack").predict([["gnu"]]) == [nouns[-1:]]


def test_settings_are_saved(run, goat_corpus):
    run("train", goat_corpus, "-o", "pack", "--backend", "hmm", "--order", "1", "--smoothing", "add-one", "--no-guess")
    options = tagwright.load("pack").options
    assert (options.backend, options.order, options.smoothing, options.guess) == ("hmm", 1, "add-one", False)


def test_an_existing_pack_keeps_its_rules_after_the_given_ones(run, goat_corpus):
    Path("pack/rules").mkdir(parents=True)
    Path("pack/lexicons").mkdir()
    Path("pack/rules/main.yaml").write_text("suffixes: {ing: VERB, ed: VERB}\n")
    Path("pack/lexicons/words.tsv").write_text("yak\tDET\n")
    Path("my.yaml").write_text("suffixes: {ing: NOUN}\n")
    before = files("pack")
    run("train", goat_corpus, "-o", "pack", "--rules", "my.yaml")
    assert before.items() <= files("pack").items()
    assert tagwright.load("pack").predict([["bleating", "bleated", "yak"]]) == [["NOUN", "VERB", "DET"]]


@pytest.mark.parametrize("rules", [["my.yaml"], ["en"], ["outer.yaml"], ["my.yaml", "en"]])
def test_training_twice_gives_the_same_pack(run, goat_corpus, rules):
    Path("my.yaml").write_text("suffixes: {ing: NOUN}\n")
    Path("outer.yaml").write_text("include: [my.yaml]\n")
    line = ["train", goat_corpus, "-o", "pack", "--backend", "hmm", *(f"--rules={source}" for source in rules)]
    run(*line)
    first = files("pack")
    run(*line)
    assert files("pack") == first


@pytest.mark.parametrize("given", ["my.yaml", "outer.yaml"])
def test_rules_that_differ_from_the_packs_copy_are_refused(run, goat_corpus, given):
    Path("my.yaml").write_text("suffixes: {ing: NOUN}\n")
    Path("outer.yaml").write_text("include: [my.yaml]\n")
    run("train", goat_corpus, "-o", "pack", "--rules", given)
    before = files("pack")
    Path("my.yaml").write_text("suffixes: {ing: VERB}\n")
    assert "differs from" in run("train", goat_corpus, "-o", "pack", "--rules", given, status=2).stderr
    assert files("pack") == before


def test_rules_and_raw_text_need_no_corpus(run):
    Path("my.yaml").write_text(
        "text: {enders: ['.'], abbreviations: [Dr.]}\nwords: {the: DET, goat: NOUN, sleeps: VERB}\n"
    )
    Path("a.txt").write_text("The goat sleeps. The yak sleeps.")
    Path("b.txt").write_text("Dr. Goat sleeps.")
    result = run("train", "--raw", "a.txt", "b.txt", "--rules", "my.yaml", "-o", "pack")
    assert "Untagged text: 3 sentences, 12 tokens.\nSaved pack: hmm" in result.stderr
    assert tagwright.load("pack").predict([["the", "goat"]]) == [["DET", "NOUN"]]


def test_a_corpus_after_raw_files_is_still_a_corpus(run):
    Path("a.txt").write_text("the goat")
    Path("corpus.tsv").write_text("the\tDET\ngoat\tNOUN\n")
    assert "Corpus: 1 sentence" in run("train", "--raw", "a.txt", "corpus.tsv", "-o", "pack").stderr


def test_a_tag_map_brings_a_corpus_into_the_declared_tagset(run, goat_corpus):
    Path("my.yaml").write_text("tags: [N, OTHER]\n")
    assert "--tag-map" in run("train", goat_corpus, "-o", "pack", "--rules", "my.yaml", status=2).stderr
    assert not Path("pack").exists()
    Path("map.tsv").write_text("NOUN\tN\nDET\tOTHER\nVERB\tOTHER\nPUNCT\tOTHER\n")
    run("train", goat_corpus, "-o", "pack", "--rules", "my.yaml", "--tag-map", "map.tsv")
    assert set(tagwright.load("pack").tags) == {"N", "OTHER"}


def test_an_unwritable_folder_is_refused_before_the_corpus_is_read(run):
    Path("folder").mkdir()
    Path("folder/lexicons").write_text("not a folder")
    assert "cannot save a pack here" in run("train", "missing.txt", "-o", "folder", status=2).stderr


def test_nothing_to_learn_from(run):
    assert "--raw" in run("train", "-o", "pack", status=2).stderr
