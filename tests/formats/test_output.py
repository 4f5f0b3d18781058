import csv
import io
import json
import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tagwright.errors import TagwrightError
from tagwright.formats.corpus import parse_corpus
from tagwright.formats.files import unify_line_ends
from tagwright.formats.output import OUTPUT_FORMATS, Details, render, tag_column
from tagwright.formats.tagnames import PairMaker
from tagwright.text.passage import Passage
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

AWKWARD = [
    "_",
    "#",
    "#x",
    "a/b",
    "/",
    "a_b",
    "=1+1",
    "'=1",
    "-x",
    '"',
    '""',
    '"a"',
    '"a,b"',
    ",",
    ";",
    "1",
    "<s>",
    "\\",
]
words = st.one_of(
    st.sampled_from([*AWKWARD, "word", "sep=", "5 000", "5\u00a0000", "# a", '{"a":1}', "\ufeffa", "\u200b"]),
    st.text("a1#/_,;\"'=+-@<> \t\u00a0\u2028\u0301", min_size=1, max_size=4),
    st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"]), min_size=1, max_size=3),
)
tags = st.sampled_from(["", "NOUN", "NOUN", "N_NN", "POS", "np$", ",", ";", "''", '"', "--", "-LRB-", "#", "_", "A/B"])


def passage_of(sentences, offset=0):
    return Passage(sentences, sentences, "\n".join(map(" ".join, sentences)), offset)


def write(format, corpus, **options):
    passage = passage_of([[word for word, _ in sentence] for sentence in corpus])
    return render(format, passage, [[tag for _, tag in sentence] for sentence in corpus], **options)


def read_back(text):
    return parse_corpus(unify_line_ends(text.removeprefix("\ufeff")), "output", None, "upos", PairMaker())


@pytest.mark.parametrize("format", OUTPUT_FORMATS)
@settings(max_examples=300)
@given(st.lists(st.lists(st.tuples(words, tags), min_size=1, max_size=4), min_size=1, max_size=3))
def test_output_reads_back_or_is_refused(format, corpus):
    try:
        text = write(format, corpus, column="xpos")
    except TagwrightError as error:
        assert format != "jsonl" and "jsonl" in str(error)
        return
    if format == "conllu":
        corpus = [[(unicodedata.normalize("NFC", word), tag) for word, tag in sentence] for sentence in corpus]
    assert read_back(text) == corpus


@pytest.mark.parametrize("format", OUTPUT_FORMATS)
@pytest.mark.parametrize("tag", ["X", ""])
def test_awkward_words_are_not_refused(format, tag):
    spaced = ["5\u00a0000"] if format == "slash" else ["5 000", "# a"]
    for group in [AWKWARD, *([word] for word in AWKWARD + spaced)]:
        corpus = [[(word, tag) for word in group]]
        assert read_back(write(format, corpus)) == corpus


def test_plain_formats():
    corpus = [[("the", "DET"), ("yak", "")], [("-", "X"), ("+", "X"), ('"', "X"), ("-5", "X"), ("'s", "-LRB-")]]
    assert write("slash", corpus) == "the/DET yak/\n-/X +/X \"/X -5/X 's/-LRB-\n"
    assert write("tsv", corpus) == "the\tDET\nyak\t\n\n-\tX\n+\tX\n\"\tX\n-5\tX\n's\t-LRB-\n\n"


@pytest.mark.parametrize("word", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", '"=1+1"', '=""', "-ing"])
def test_a_spreadsheet_sees_no_formula(word):
    cell, tag = next(csv.reader(io.StringIO(write("tsv", [[(word, "X")]])), delimiter="\t"))
    assert (cell[0] not in "=+-@", cell.removeprefix("'"), tag) == (True, word, "X")


def test_jsonl_fields():
    details = Details(
        known=[True, False],
        probabilities=[1.0, 0.61234],
        alternatives=[[], [("VERB", 0.25)]],
        readings=[[(["DET", "NOUN"], 0.5)]],
    )
    first = {"text": "a", "tag": "DET", "start": 998, "end": 999, "known": True, "probability": 1}
    second = {"text": 'y"k', "tag": "NOUN", "start": 1000, "end": 1003, "known": False, "probability": 0.6123}
    assert json.loads(render("jsonl", passage_of([["a", 'y"k']], 998), [["DET", "NOUN"]], details=details)) == {
        "tokens": [first | {"alternatives": []}, second | {"alternatives": [{"tag": "VERB", "probability": 0.25}]}],
        "readings": [{"tags": ["DET", "NOUN"], "probability": 0.5}],
    }


@given(st.integers(0, 10**12))
def test_jsonl_offsets(offset):
    line = render("jsonl", passage_of([["a", "b" * 2500]], offset), [["X", "X"]])
    spans = [(token["start"] - offset, token["end"] - offset) for token in json.loads(line)["tokens"]]
    assert spans == [(0, 1), (2, 2502)]


@pytest.mark.parametrize("format", ["slash", "tsv", "conllu"])
def test_passages_rendered_apart_join_up(format):
    corpus = [[("a", "X"), ("=b", "X")], [("c", "X")], [("d", "X")]]
    assert write(format, corpus[:2]) + write(format, corpus[2:], first_sentence=3) == write(format, corpus)


def test_conllu_from_running_text():
    sentences = [["Cafe\u0301", "shut", "."]]
    passage = Passage(sentences, sentences, " Cafe\u0301\r\n shut.", 0)
    details = pickle.loads(pickle.dumps(Details(notes={1: {"Doubt": "0.4"}}, comments={0: {"doubts": "1"}})))
    assert render("conllu", passage, [["NN", "VBD", ""]], first_sentence=7, column="xpos", details=details) == (
        "# sent_id = 7\n# text = Café shut.\n# doubts = 1\n1\tCafé\t_\t_\tNN\t_\t_\t_\t_\t_\n"
        "2\tshut\t_\t_\tVBD\t_\t_\t_\t_\tSpaceAfter=No|Doubt=0.4\n3\t.\t_\t_\t_\t_\t_\t_\t_\t_\n\n"
    )


def test_the_tagset_chooses_the_column():
    assert (tag_column(["NOUN", "X", ""]), tag_column(["NOUN", "NN"])) == ("upos", "xpos")


def test_conllu_passes_the_official_validator(tmp_path):
    udtools = pytest.importorskip("udtools")

    def faults(text, level):
        (tmp_path / "out.conllu").write_bytes(text.encode())
        report = io.StringIO()
        state = udtools.Validator(lang="ud", level=level, output=report).validate_files([str(tmp_path / "out.conllu")])
        return "" if state.passed() else report.getvalue()

    def with_heads(line):
        fields = line.split("\t")
        if len(fields) == 10:
            fields[6:8] = ["0", "root"] if fields[0] == "1" else ["1", "dep"]
        return "\t".join(fields)

    text = 'He said,  "Cafe\u0301 _ #x!"\r\nThen\u00a0(a/b) =\u0338 5\u00a0000.\n\n\u095bरा रुको।हम आए।'
    (passage,) = Tokenizer(TextSettings()).passages([text])
    output = render("conllu", passage, [["X"] * len(sentence) for sentence in passage.words])
    parsed = "\n".join(map(with_heads, output.split("\n")))
    assert faults(output, 1) == faults(parsed, 2) == ""
    assert faults(parsed.replace("SpaceAfter=No", "_"), 2)


def test_tags_must_match_the_words():
    with pytest.raises(ValueError, match="one tag"):
        render("slash", passage_of([["a", "b"]]), [["X"]])


@pytest.mark.parametrize(
    ("format", "pair"),
    [
        ("tsv", ("a/b", "A/B")),
        ("tsv", ("a_b", "N_NN")),
        ("tsv", ("word", "POS")),
        ("tsv", ("a\tb", "X")),
        ("slash", ('{"a":1', "}")),
        ("slash", ("5 000", "NUM")),
        ("slash", ("<s>a<", "s>")),
        ("conllu", ("a", "_")),
    ],
)
def test_what_would_be_misread_is_refused(format, pair):
    with pytest.raises(TagwrightError, match="--output jsonl"):
        write(format, [[pair]])
    assert read_back(write("jsonl", [[pair]])) == [[pair]]
