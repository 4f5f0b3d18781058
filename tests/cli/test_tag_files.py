"""What `tag` and `select` make of their files: no input is lost, and no name lies."""

import io
from pathlib import Path

import pytest

import tagwright
from tagwright.errors import TagwrightError
from tagwright.streaming import tag_file

TREEBANK = "# sent_id = 1\n1\tgoat\tgoat\t{}\tNN\tNumber=Sing\t0\troot\t_\t_\n\n"
VERTICAL = '<doc a="1 > 0">\r\n<s>\r\nthe\tx{}\r\n<g/>\r\n\r\ngoat\ty{}\r\n</s>\r\n<!-- end -->\r\n</doc>'


@pytest.fixture
def tag(run, goat_pack):
    return lambda *arguments, **options: run("tag", "--pack", goat_pack, *arguments, **options)


@pytest.mark.parametrize("name", ["tree.conll", "tree.txt"])
def test_conllu_is_known_by_its_content(tag, goat_pack, name):
    Path(name).write_text(TREEBANK.format("VERB"))
    assert tag(input=TREEBANK.format("X")).stdout == "goat/NOUN\n"
    assert "1 word changed while FEATS" in tag(name, "-o", name).stderr
    assert Path(name).read_text() == TREEBANK.format("NOUN")
    assert not tag(name, "-o", name).stderr
    with Path(name).open("rb") as stream:
        tag_file(tagwright.load(goat_pack), stream, name)
    assert Path(name).read_text() == TREEBANK.format("NOUN")


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.txt", "the goat sleeps.", []),
        ("a.tsv", "the\tDET\ngoat\tNOUN\n", []),
        ("a.txt", TREEBANK.format("X"), ["--output", "slash"]),
        ("a.conllu", TREEBANK.format("X"), ["--input", "text"]),
    ],
)
def test_an_input_that_would_not_be_kept_is_not_replaced(tag, name, content, options):
    Path(name).write_text(content)
    Path("link").hardlink_to(name)
    for destination in (name, "link"):
        assert "also an input" in tag(name, "-o", destination, *options, status=2).stderr
    assert Path(name).read_text() == content


def test_nor_is_one_that_comes_as_a_stream(goat_pack, tmp_path):
    (path := tmp_path / "a.txt").write_text("the goat")
    with path.open("rb") as stream, pytest.raises(TagwrightError, match="also an input"):
        tag_file(tagwright.load(goat_pack), stream, path)
    assert path.read_text() == "the goat"


@pytest.mark.parametrize("text", ["the\tDET\ngoat\tNOUN\n", "the/DET goat/NOUN\n"])
def test_tagged_input_is_reported(tag, text):
    assert "tagged already" in tag(input=text).stderr
    assert not tag("--input", "text", input=text).stderr
    assert not tag(input="the goat\nand/or dog\n").stderr


@pytest.mark.parametrize(
    "options", [["a.csv"], ["a.json"], ["a.xlsx"], ["a.conllu.gz"], ["a.vrt"], ["a.tsv", "--output", "jsonl"]]
)
def test_a_name_that_promises_another_format_is_refused(tag, options):
    tag("--text", "the goat", "-o", *options, status=2)
    assert not Path(options[0]).exists()


def test_select_writes_only_conllu(run, goat_pack):
    assert ".conllu" in run("select", "-", "-p", goat_pack, "-o", "a.tsv", input="the yak", status=2).stderr


def test_other_tags_stay_out_of_the_upos_column():
    tagger = tagwright.train([[("the", "AT"), ("goat", "NN")]], backend="hmm")
    with pytest.raises(TagwrightError, match="--column xpos"):
        tag_file(tagger, io.BytesIO(b"the goat"), io.BytesIO(), output="conllu", column="upos")


@pytest.mark.parametrize("jobs", [1, 2])
def test_vertical_gets_a_column_and_keeps_every_other_byte(tag, jobs):
    Path("a.txt").write_bytes("\r\n".join([VERTICAL.format("", "")] * 9000).encode())
    tag("a.txt", "--input", "vertical", "-o", "a.txt", "--jobs", jobs)
    assert set(Path("a.txt").read_bytes().decode().replace("</doc>\r\n", "</doc>|").split("|")) == {
        VERTICAL.format("\tDET", "\tNOUN")
    }


def test_vertical_without_sentence_elements(tag):
    text = "<p>\nthe\ngoat\n.\nthe\n</p>\ndog"
    assert tag("--input", "vertical", input=text).stdout.endswith("</p>\ndog\tNOUN")
    assert tag("--input", "vertical", "--output", "slash", input=text).stdout.count("\n") == 3


@pytest.mark.parametrize("jobs", [1, 2])
def test_documents_and_paragraphs(tag, jobs):
    Path("a.txt").write_text("\n" + "The goat sleeps.\nThe dog runs.\n \n" * 4000)
    lines = tag("a.txt", "a.txt", "--output", "conllu", "--jobs", jobs).stdout.splitlines()
    marks = "".join(line[5] for line in lines if line.startswith(("# new", "# sent_id")))
    assert marks.split("d") == ["", "ptt" * 4000, "ptt" * 4000]


def test_sentence_ids_never_repeat(tag):
    Path("a.conllu").write_text(TREEBANK.format("NOUN"))
    result = tag("-", "a.conllu", "a.conllu", "--output", "conllu", input="the goat")
    assert [line[12:] for line in result.stdout.splitlines() if "sent_id" in line] == ["1", "1-2", "1-3"]
    assert "2 sent_ids" in result.stderr


@pytest.mark.parametrize("output", ["conllu", "tsv", "jsonl"])
def test_the_number_of_threads_changes_nothing(tag, output):
    Path("a.txt").write_text("".join(f"The goat number {n} sleeps. The dog runs.\n\n" for n in range(6000)))
    one, several = (tag("a.txt", "--output", output, "--threads", threads).stdout for threads in (1, 3))
    assert one.count("5999") >= 1
    assert one == several
