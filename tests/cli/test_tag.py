import io
import json
from pathlib import Path

import pytest

import tagwright
from tagwright.streaming import tag_file

TAGGED = "the/DET goat/NOUN sleeps/VERB ./PUNCT\n"
TREEBANK = (
    "# sent_id = a\r\n1-2\tthegoat\t_\t_\t_\t_\t_\t_\t_\t_\r\n"
    "1\tthe\tthe\t{}\tDT\t_\t2\tdet\t_\t_\r\n2\tgoat\tgoat\t{}\tNN\t_\t0\troot\t_\tA=b\r\n\r\n"
)


@pytest.fixture
def tag(run, goat_pack):
    return lambda *arguments, **options: run("tag", "--pack", goat_pack, *arguments, **options)


def test_text_files_and_standard_input_agree(tag):
    Path("in.txt").write_text("the goat sleeps.")
    assert tag("--text", "the goat sleeps.").stdout == TAGGED
    assert tag(input="the goat sleeps.").stdout == TAGGED
    assert tag("in.txt", "-", "in.txt", input="the goat sleeps.").stdout == TAGGED * 3


@pytest.mark.parametrize("output", ["slash", "tsv", "conllu", "jsonl"])
@pytest.mark.parametrize("input", ["text", "tokens", "conllu"])
def test_blank_input_gives_no_words(tag, input, output):
    assert not tag("--input", input, "--output", output, input=" \n\n").stdout.strip()
    assert not tag("--input", input, "--output", output, "--text", "").stdout


@pytest.mark.parametrize("name", ["out.txt", "out.tsv", "out.conllu", "out.jsonl"])
def test_the_output_file_names_its_format_and_reads_back(tag, name):
    tag("--text", "the goat sleeps.", "-o", name)
    format = {"txt": "slash"}.get(name[4:], name[4:])
    assert tagwright.read_corpus(name, format=format) == [[tuple(pair.split("/")) for pair in TAGGED.split()]]


def test_tokens_lines_and_encoding(tag):
    assert tag("--input", "tokens", "--no-guess", input="the goat.\n").stdout == "the/DET goat./\n"
    assert tag("--lines", input="the goat\nthe dog").stdout == "the/DET goat/NOUN\nthe/DET dog/NOUN\n"
    assert tag("--encoding", "windows-1252", input=b"the caf\xe9").stdout.startswith("the/DET café/")
    assert "--encoding" in tag(input=b"the caf\xe9 sleeps", status=2).stderr


def test_extra_rules_come_first(tag):
    Path("my.yaml").write_text("suffixes:\n  ing: NOUN\n")
    assert tag("--text", "bleating").stdout == "bleating/VERB\n"
    assert tag("--text", "bleating", "--rules", "my.yaml").stdout == "bleating/NOUN\n"


@pytest.mark.parametrize(("name", "options"), [("tree.conllu", []), ("tree.txt", ["--input", "conllu"])])
def test_a_treebank_tagged_in_place_keeps_every_other_byte(tag, name, options):
    Path(name).write_bytes(TREEBANK.format("_", "X").encode())
    tag(name, "-o", name, *options)
    assert Path(name).read_bytes() == TREEBANK.format("DET", "NOUN").encode()


def test_the_tag_column_can_be_chosen(tag):
    output = tag("--input", "conllu", "--output", "conllu", "--column", "xpos", input=TREEBANK.format("X", "X"))
    assert "\tgoat\tX\tNOUN\t" in output.stdout


def test_treebanks_without_a_last_blank_line_stay_apart(tag):
    Path("a.conllu").write_text("1\tgoat\t_\t_\t_\t_\t_\t_\t_\t_")
    assert (
        tag("a.conllu", "a.conllu", "--output", "conllu").stdout.split("\n\n") == ["1\tgoat\t_\tNOUN" + "\t_" * 6] * 2
    )


def test_probabilities_and_readings(tag):
    sentence = json.loads(tag("--text", "the yak", "--output", "jsonl", "--probabilities", "--readings", "2").stdout)
    the, yak = sentence["tokens"]
    assert (the["known"], yak["known"], yak["start"], yak["end"]) == (True, False, 4, 7)
    assert yak["probability"] + sum(other["probability"] for other in yak["alternatives"]) == pytest.approx(1, abs=1e-3)
    best, second = sentence["readings"]
    assert best["tags"] == [the["tag"], yak["tag"]] != second["tags"]
    assert best["probability"] >= second["probability"]


def test_the_script_check_names_the_file_and_can_be_turned_off(tag):
    Path("hindi.txt").write_text("आज बहुत तेज़ बारिश हुई", "utf-8")
    assert "hindi.txt: This text is in Devanagari" in tag("hindi.txt", status=2).stderr
    assert tag("hindi.txt", "--no-script-check").stdout.startswith("आज/")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt"),
        (["-", "--text", "a"], "not both"),
        (["--text", "a", "--probabilities"], "--output jsonl"),
        (["--text", "a", "--column", "xpos"], "--output conllu"),
        (["--text", "a", "-o", "no/folder.txt"], "no/folder.txt: cannot be written"),
        (["--text", "a", "--backend", "crf"], "crf"),
        (["--text", "caf\udce9"], "UTF-8"),
        (["--text", "a", "--pack", "hindi"], "no pack 'hindi'"),
    ],
)
def test_bad_usage(tag, arguments, message):
    result = tag(*arguments, status=2)
    assert message in result.stderr
    assert not result.stdout


def long_input(format):
    """Enough for several blocks, with no two sentences alike."""
    if format == "conllu":
        return "".join(TREEBANK.format(number, "_") for number in range(9_000))
    return "".join(f"the goat {number} sleeps and then the dog runs!\n" for number in range(15_000))


@pytest.mark.parametrize(
    ("input", "output"),
    [("text", "conllu"), ("text", "jsonl"), ("tokens", "conllu"), ("conllu", "conllu"), ("conllu", "jsonl")],
)
def test_jobs_change_nothing(tag, input, output):
    Path("in").write_bytes(long_input(input).encode())
    one, two = (tag("in", "in", "--input", input, "--output", output, "--jobs", jobs).stdout_bytes for jobs in (1, 2))
    assert hash(one) == hash(two)
    if output == "jsonl":
        token = json.loads(two.splitlines()[-1])["tokens"][1]
        assert long_input(input)[token["start"] : token["end"]] == token["text"] == "goat"
    elif input != "conllu":
        assert [int(line[12:]) for line in two.splitlines() if line.startswith(b"# sent_id")] == list(range(1, 30_001))


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("input", "fault"), [("conllu", b"1\tgoat\n\n"), ("tokens", b"\xff\n")])
def test_a_late_fault_names_its_line_and_leaves_the_old_output(tag, jobs, input, fault):
    text = long_input(input).encode()
    Path("in").write_bytes(text + fault)
    Path("out").write_text("old")
    line = text.count(b"\n") + 1
    assert f"in:{line}: " in tag("in", "--input", input, "-o", "out", "--jobs", jobs, status=2).stderr
    assert Path("out").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["in", "out"]


def test_output_begins_before_the_input_has_been_read(goat_pack):
    source = io.BytesIO(long_input("text").encode() * 4)
    positions, sizes = [], []

    class Destination(io.BytesIO):
        def write(self, data):
            positions.append(source.tell())

    assert tag_file(tagwright.load(goat_pack), source, Destination(), progress=sizes.append) == 60_000
    assert positions[0] < positions[-1] / 2
    assert sum(sizes) == len(source.getvalue())
