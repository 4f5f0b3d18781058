from functools import partial
from itertools import chain, repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tagwright.errors import TagwrightError
from tagwright.formats.conllu_output import retag_conllu
from tagwright.formats.inputs import Reader
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

TOKENIZER = Tokenizer(TextSettings())
CONLLU = (
    "# text = don't _\n1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n1\tdo\tdo\t{}\t{}\tA=b\t0\troot\t_\t_\n"
    "2\tn't\tnot\t{}\t{}\t_\t1\tx\t_\tSpaceAfter=No\n2.1\tgo\t_\tVERB\tVB\t_\t_\t_\t_\t_\n\n\n"
    "# e\u0301\u2028\n1\t1\t_\t{}\t{}\t_\t_\t_\t_\t_\t\n \n# the end"
)


class Pipe:
    name = "in"

    def __init__(self, chunks):
        self.chunks = iter(chunks)

    def isatty(self):
        return False

    def read(self, size):
        return next(self.chunks, "").encode()


def read(format, chunks):
    return Reader(TOKENIZER, format=format).documents(Pipe(chunks))


token_passages, conllu_passages = partial(read, "tokens"), partial(read, "conllu")


def pieces(text, size):
    return [text[at : at + size] for at in range(0, len(text), size)]


def sentences_of(passages):
    return [sentence for passage in passages for sentence in passage.words]


def assert_offsets(passages, text):
    for passage in passages:
        spans = zip(*passage.spans(), strict=True)
        assert [text[passage.offset + a : passage.offset + b] for a, b in spans] == [*chain(*passage.words)]


@given(st.text("ab/ब \t\u00a0\r\n\u2028"), st.integers(1, 20))
def test_tokens_are_one_sentence_a_line(text, size):
    passages = list(token_passages(pieces(text, size)))
    assert sentences_of(passages) == [line.split() for line in text.splitlines() if line.strip()]
    assert_offsets(passages, text)


def test_a_line_is_given_before_the_next_is_read():
    chunks = iter(["the goat\n", "sleeps\n"])
    assert next(token_passages(chunks)).words == [["the", "goat"]]
    assert list(chunks) == ["sleeps\n"]


def test_a_long_sentence_stays_whole():
    assert list(map(len, sentences_of(token_passages(pieces("goat " * 300_000, 50_000))))) == [300_000]


@pytest.mark.parametrize("reader", [token_passages, conllu_passages])
def test_an_endless_token_is_refused(reader):
    with pytest.raises(TagwrightError, match=r"in:2: .*characters"):
        list(reader(chain(["# a\r\n"], repeat("x" * 500_000))))


@pytest.mark.parametrize("reader", [token_passages, conllu_passages])
def test_a_long_token_is_refused(reader):
    with pytest.raises(TagwrightError, match=r"in:2: .*10,000 characters"):
        list(reader(["# a\r", "\n1\t" + "x" * 10_001 + "\t_" * 8 + "\n"]))


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(("column", "after"), [("upos", "TbTdTf"), ("xpos", "aTcTeT")])
def test_tagging_conllu_changes_one_column(size, line_end, column, after):
    template = CONLLU.replace("\n", line_end)
    text = template.format(*"abcdef")
    passages = list(conllu_passages(pieces(text, size)))
    assert sentences_of(passages) == [["do", "n't"], ["1"]]
    assert_offsets(passages, text)
    output = [retag_conllu(p.with_columns(tag=np.full(p.size, "T")), p.source, column, {})[0] for p in passages]
    assert "".join(output) == template.format(*after)


def test_a_lost_blank_line_still_parts_sentences():
    assert sentences_of(conllu_passages([("1\ta" + "\t_" * 8 + "\n") * 2])) == [["a"], ["a"]]


def test_running_text_is_not_conllu():
    with pytest.raises(TagwrightError, match=r"in:2: .*CoNLL-U"):
        list(conllu_passages(["\nThe goat sleeps.\n"]))
