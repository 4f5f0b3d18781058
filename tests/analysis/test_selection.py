import json

import pytest
from click.testing import CliRunner

import tagwright
from tagwright import limits
from tagwright.analysis.selection import as_conllu, select
from tagwright.cli.select import command

KNOWN = [[("the", "DET"), (noun, "NOUN"), (verb, "VERB")] for noun in ("goat", "cow") for verb in ("sleeps", "eats")]


@pytest.fixture(scope="module")
def tagger():
    return tagwright.train(KNOWN * 10, backend="unigram")


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack" / "rules").mkdir(parents=True)
    rules = "words: {the: DET}\nsuffixes: {ps: probably VERB}\npatterns: [{match: '\\W', tag: PUNCT}]\n"
    (tmp_path / "pack" / "rules" / "a.yaml").write_text(rules)
    return tmp_path / "pack"


def texts(selection):
    return [choice.text for choice in selection.sentences]


def test_common_doubtful_words_come_first_and_count_once(tagger):
    # Known words keep the yaks apart, since repeats close together count once.
    yaks = ["the yak eats", "the yak sleeps", "goat yak eats", "cow yak eats"]
    pool = ["the zib eats", *(line for n, yak in enumerate(yaks) for line in ("the goat sleeps " * (1000 + n), yak))]
    first, second = texts(select(tagger, map(str.split, pool), sentences=2))
    assert "yak" in first
    assert second == "the zib eats"


@pytest.mark.parametrize("budget", [1, 7, 20, 10_000])
def test_the_token_budget_is_filled_and_never_passed(tagger, budget):
    pool = [[f"w{n}x{i}" for i in range(1 + n % 5)] for n in range(100)]
    selection = select(tagger, pool, tokens=budget)
    assert selection.tokens == sum(len(choice.words) for choice in selection.sentences) == min(budget, 300)
    assert all(pool[choice.number - 1] == choice.words for choice in selection.sentences)


def test_no_duplicate_or_excluded_sentence(tagger):
    pool = [["caf\u00e9"], [], ["cafe\u0301"], ["do", "n't", "go"], ["yak"], ["yak"]]
    selection = select(tagger, pool, exclude=[["don't", "go"]])
    assert sorted(texts(selection)) == ["caf\u00e9", "yak"]
    assert (selection.read, selection.pool) == (6, 2)


def test_a_large_input_is_sampled_from_end_to_end(tagger, monkeypatch):
    monkeypatch.setattr(limits, "SELECTION_POOL", 200)
    selection = select(tagger, ([f"w{n % 3000}", "eats"] for n in range(6000)), tokens=100)
    numbers = [choice.number for choice in selection.sentences]
    assert (selection.read, selection.pool, len(set(texts(selection)))) == (6000, 100, 50)
    assert max(numbers) > 500


def test_conllu_marks_doubts_and_reads_back(tagger, tmp_path):
    selection = select(tagger, [["the", "goat", "zzz"]])
    (path := tmp_path / "batch.conllu").write_text(as_conllu(selection, tagger.tags))
    assert tagwright.read_corpus(path) == [tagger.tag(["the", "goat", "zzz"])]
    *sure, doubtful = (line.split("\t")[9] for line in path.read_text().splitlines() if "\t" in line)
    assert sure == ["_", "_"]
    assert doubtful.startswith("Doubtful=Yes|Maybe=")


def test_bad_arguments(tagger):
    with pytest.raises(tagwright.TagwrightError, match="1 or more"):
        select(tagger, [["a"]], tokens=0)
    for pool in ("the goat", ["the goat"]):
        with pytest.raises(TypeError):
            select(tagger, pool)
    with pytest.raises(tagwright.TagwrightError):
        select(tagger, [["a", ""]])


def run(pack, *arguments):
    return CliRunner().invoke(command, ["--pack", str(pack), *map(str, arguments)])


def test_two_rounds_with_no_model(pack, tmp_path):
    (text := tmp_path / "news.txt").write_text("The yak sleeps. The yak, the gnu. The yak sleeps.")
    first, second = tmp_path / "1.conllu", tmp_path / "2.conllu"
    assert "Chose 1 of 3 sentences" in run(pack, text, "--sentences", 1, "-o", first).stderr
    run(pack, text, "--exclude", first, "-o", second)
    both = first.read_text() + second.read_text()
    assert both.count("# text") == 2
    assert "# sent_id = 2\n# text = The yak, the gnu.\n1\tThe\t_\tDET\t_\t_\t_\t_\t_\t_\n" in both
    assert (
        "2\tyak\t_\t_\t_\t_\t_\t_\t_\tDoubtful=Yes\n3\tsleeps\t_\tVERB\t_\t_\t_\t_\t_\tSpaceAfter=No|Doubtful=Yes"
        in both
    )
    assert "no new sentence" in str(run(pack, text, "--exclude", first, "--exclude", second).exception)
    kept = first.read_text()
    for output in (first, text):
        assert "may hold corrected tags or input" in str(run(pack, text, "--exclude", first, "-o", output).exception)
    assert "may hold corrected tags" in str(run(pack, text, "-o", first).exception)
    assert first.read_text() == kept


def test_json_from_tokens(pack, tmp_path):
    (text := tmp_path / "words.txt").write_text("the yak. sleeps\n")
    [sentence] = json.loads(run(pack, text, "--input", "tokens", "--json").stdout)["sentences"]
    assert (sentence["words"], sentence["tags"]) == (["the", "yak.", "sleeps"], ["DET", "", "VERB"])
    assert sentence["doubts"] == {"1": {}, "2": {"VERB": 0.5}}
