import io

import pytest

from tagwright.errors import TagwrightError
from tagwright.formats.inputs import Reader
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

TOKENIZER = Tokenizer(TextSettings())
CONLLU = "# a comment\n" + "".join(f"{at}\t{word}" + "\t_" * 8 + "\n" for at, word in enumerate("abc", 1)) + "\n"


class Trickle(io.BytesIO):
    """Gives a few bytes at a time, as a pipe may."""

    def read1(self, size=-1):
        return super().read1(7)


class Terminal(io.BytesIO):
    def isatty(self):
        return True

    def read1(self, size=-1):
        return self.readline()


@pytest.mark.parametrize(
    ("name", "format", "content", "expected"),
    [
        ("a.txt", None, "Go home. Now!", [["Go", "home", "."], ["Now", "!"]]),
        ("a.txt", "tokens", "Go home.\n\nNow!", [["Go", "home."], ["Now!"]]),
        ("a.CoNLLU", None, CONLLU, [["a", "b", "c"]]),
        ("a.conllu", "text", "Go!", [["Go", "!"]]),
    ],
)
def test_the_format_is_given_or_follows_the_suffix(tmp_path, name, format, content, expected):
    (tmp_path / name).write_text(content)
    assert Reader(TOKENIZER, format=format).sentences(tmp_path / name) == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("format", "sentence"), [("tokens", "a b c\n"), ("conllu", CONLLU)])
def test_blocks_hold_whole_sentences_and_know_their_offsets(format, sentence, line_end):
    text = (sentence * 9).rstrip("\n").replace("\n", line_end)
    reader = Reader(TOKENIZER, format=format)
    passages = list(reader.documents(Trickle(text.encode())))
    assert len(passages) > 1
    assert [words for passage in passages for words in passage.words] == [["a", "b", "c"]] * 9
    assert all(text.startswith(passage.text, passage.offset) for passage in passages)


@pytest.mark.parametrize("stream", [Trickle, io.BytesIO])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("row", "message"),
    [("2\tb\t_", "expected 10"), ("2\t " + "\t_" * 8, "missing"), ("2\t" + "b" * 10_001 + "\t_" * 8, "10,000")],
    ids=["short", "empty", "long"],
)
def test_a_fault_in_a_later_block_names_its_line(stream, line_end, row, message):
    text = (CONLLU * 3 + row + "\n\n").replace("\n", line_end)
    with pytest.raises(TagwrightError, match=f"<input>:16: .*{message}"):
        Reader(TOKENIZER, format="conllu").sentences(stream(text.encode()))


def test_a_line_separator_in_a_conllu_field_ends_no_line():
    text = CONLLU.replace("\tb", "\tb\u2028b")
    assert Reader(TOKENIZER, format="conllu").sentences(io.BytesIO(text.encode())) == [["a", "b\u2028b", "c"]]


def test_a_typed_line_is_given_before_the_next_is_read():
    terminal = Terminal(b"one two\nthree\n")
    blocks = Reader(TOKENIZER).blocks(terminal)
    assert (next(blocks).content, terminal.tell()) == ("one two\n", 8)
    assert next(blocks).offset == 8


def test_another_script_is_refused_by_the_name_of_its_file(tmp_path):
    (tmp_path / "news.txt").write_text("The goat sleeps in the sun.")
    with pytest.raises(TagwrightError, match=r"news\.txt: .*Latin"):
        Reader(TOKENIZER, "Devanagari").sentences(tmp_path / "news.txt")


def test_an_unknown_format():
    with pytest.raises(TagwrightError, match="unknown input format 'xml'"):
        Reader(TOKENIZER, format="xml")
