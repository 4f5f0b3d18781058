"""`evaluate` and `explain`, and the tables that they print."""

import json
from pathlib import Path

import pytest

from tagwright.cli.display import print_table


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_evaluate_prints_the_papers_columns(run, goat_pack):
    Path("a.txt").write_text("the/det goat/verb yak/noun zzz/\n")
    Path("b.txt").write_text("the/DET bleating/ADJ\n")
    result = run("evaluate", "a.txt", "b.txt", "--pack", goat_pack, "--backend", "unigram", "--no-guess")
    assert {
        "Words Tagged Correct Precision Accuracy Recall (tagged share)",
        "all words 5 4 2 50.00% 40.00% 80.00%",
        "known 3 3 2 66.67% 66.67% 100.00%",
        "unknown 2 1 0 0.00% 0.00% 50.00%",
        "b.txt 2 2 1 50.00% 50.00% 100.00%",
        "DET 2 2 100.00% 100.00% 100.00%",
        "NOUN (untagged) 1",
    } <= set(rows(result.stdout))
    assert "1 word with no tag" in result.stderr
    assert "ADJ (1)" in result.stderr
    assert "training data" not in result.stderr


def test_evaluate_says_when_the_corpus_is_the_training_data(run, goat_pack, goat_corpus):
    result = run("evaluate", goat_corpus, "--pack", goat_pack, "--json")
    assert json.loads(result.stdout)["training_data"]
    assert "training data" in result.stderr


def test_folds_and_split(run, goat_pack, goat_corpus):
    Path("raw.txt").write_text("the goat runs.")
    Path("twice.txt").write_text(goat_corpus.read_text() * 2)
    Path("ten.txt").write_text(goat_corpus.read_text() * 10)
    folds = json.loads(
        run("evaluate", "twice.txt", "-p", goat_pack, "--folds", "3", "--raw", "raw.txt", "--json").stdout
    )
    assert [part["words"] for part in folds["parts"].values()] == [16, 16, 16]
    split = rows(run("evaluate", "ten.txt", "-p", goat_pack, "--split", "--seed", "1").stdout)
    assert {"test words 24 24 24 100.00% 100.00% 100.00%", "dev 24 24 24 100.00% 100.00% 100.00%"} <= set(split)


@pytest.mark.parametrize("options", [["--folds", "2", "--split"], ["--seed", "1"], ["--raw", __file__]])
def test_options_that_would_be_ignored_are_refused(run, goat_pack, goat_corpus, options):
    assert "--split" in run("evaluate", goat_corpus, "--pack", goat_pack, *options, status=2).stderr


def test_explain_names_the_rule_with_its_file_and_line(run, goat_pack):
    output = run("explain", "--pack", goat_pack, "--text", "the bleating", "--readings", "1").stdout
    assert output.startswith("the/DET bleating/VERB\n")
    assert "unknown, decided by firm rule" in output
    assert "main.yaml:3" in output
    assert "reading" in output


def test_explain_agrees_with_tag_and_keeps_the_typed_words(run):
    options = ["--pack", "en-brown", "--text", 'He said "no". She left.']
    sentences = json.loads(run("explain", *options, "--json", "--readings", "1").stdout)
    explained = [" ".join(f"{word['word']}/{word['tag']}" for word in sentence["words"]) for sentence in sentences]
    assert explained == run("tag", *options).stdout.splitlines()
    assert sentences[1]["readings"][0]["tags"] == [word["tag"] for word in sentences[1]["words"]]


def test_a_table_neither_cuts_nor_interprets_its_cells(capsys):
    print_table(["Word", "Count"], [["[bold]" + "किताबें" * 40, 1200], ["\x1b[2J\n", 3]])
    assert rows(capsys.readouterr().out)[2:] == ["[bold]" + "किताबें" * 40 + " 1,200", r"\x1b[2J\n 3", ""]


@pytest.mark.parametrize(("settings", "tagged"), [([], 4), (["--backend", "unigram", "--no-guess"], 2)])
def test_folds_of_a_pack_with_no_model_heed_the_settings(run, settings, tagged):
    Path("bare/rules").mkdir(parents=True)
    Path("bare/rules/tags.yaml").write_text("tags: [DET, NOUN]")
    Path("a.txt").write_text("the/DET goat/NOUN\nthe/DET yak/NOUN\n")
    result = run("evaluate", "a.txt", "--pack", "bare", "--folds", "2", "--json", *settings)
    assert json.loads(result.stdout)["overall"]["tagged"] == tagged
