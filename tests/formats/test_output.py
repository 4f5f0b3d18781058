import csv
import io
import json
import unicodedata
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.conllu_output import render_conllu, tag_column
from tagwright.formats.corpus import parse_corpus
from tagwright.formats.destinations import OUTPUT_FORMATS
from tagwright.formats.files import unify_line_ends
from tagwright.formats.jsonl_output import render_jsonl
from tagwright.formats.plain_output import render_slash, render_tsv
from tagwright.formats.tagnames import PairMaker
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


def document_of(corpus, **fields):
    document = Document.of(corpus)
    return replace(document, **{"text": "\n".join(map(" ".join, document.words))} | fields)


def write(format, corpus, first_sentence=1, column="upos"):
    document = document_of(corpus)
    if format == "conllu":
        return render_conllu(document, first_sentence, column)
    if format == "tsv":
        return render_tsv(document, first_sentence)
    return render_slash(document) if format == "slash" else render_jsonl(document)


def read_back(text, format=None):
    return parse_corpus(unify_line_ends(text.removeprefix("\ufeff")), "output", format, "upos", PairMaker()).pairs()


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
    assert read_back(text, format) == corpus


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
    document = document_of([[("a", "DET"), ('y"k', "NOUN")]], offset=998).with_columns(
        known=np.array([True, False]), probability=np.array([1.0, 0.61234]), alternatives=np.array([{}, {"VERB": 0.25}])
    )
    first = {"text": "a", "tag": "DET", "start": 998, "end": 999, "known": True, "probability": 1}
    second = {"text": 'y"k', "tag": "NOUN", "start": 1000, "end": 1003, "known": False, "probability": 0.6123}
    assert json.loads(render_jsonl(document, [[(["DET", "NOUN"], 0.5)]])) == {
        "tokens": [first | {"alternatives": []}, second | {"alternatives": [{"tag": "VERB", "probability": 0.25}]}],
        "readings": [{"tags": ["DET", "NOUN"], "probability": 0.5}],
    }


@pytest.mark.parametrize("format", ["slash", "tsv", "conllu"])
def test_passages_rendered_apart_join_up(format):
    corpus = [[("a", "X"), ("=b", "X")], [("c", "X")], [("d", "X")]]
    assert write(format, corpus[:2]) + write(format, corpus[2:], first_sentence=3) == write(format, corpus)


def test_conllu_from_running_text():
    document = document_of([[("Cafe\u0301", "NN"), ("shut", "VBD"), (".", "")]], text=" Cafe\u0301\r\n shut.")
    assert render_conllu(document.with_columns(misc=np.array(["", "Doubt=0.4", ""], object)), 7, "xpos") == (
        "# sent_id = 7\n# text = Café shut.\n1\tCafé\t_\t_\tNN\t_\t_\t_\t_\t_\n"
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
    output = render_conllu(passage.with_columns(tag=np.full(passage.size, "X", object)), 1, "upos")
    parsed = "\n".join(map(with_heads, output.split("\n")))
    assert faults(output, 1) == faults(parsed, 2) == ""
    assert faults(parsed.replace("SpaceAfter=No", "_"), 2)


@pytest.mark.parametrize(
    ("format", "pair"),
    [
        ("tsv", ("a\tb", "X")),
        ("slash", ("5 000", "NUM")),
        ("slash", ("<s>a<", "s>")),
        ("conllu", ("a", "_")),
    ],
)
def test_what_would_be_misread_is_refused(format, pair):
    with pytest.raises(TagwrightError, match="--output jsonl"):
        write(format, [[pair]])
    assert read_back(write("jsonl", [[pair]])) == [[pair]]
