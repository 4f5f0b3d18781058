from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.formats.output import Details, render
from tagwright.formats.passages import conllu_passages, token_passages

CONLLU = (
    "# text = don't _\n1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n1\tdo\tdo\t{}\t{}\tA=b\t0\troot\t_\t_\n"
    "2\tn't\tnot\t{}\t{}\t_\t1\tx\t_\tSpaceAfter=No\n2.1\tgo\t_\tVERB\tVB\t_\t_\t_\t_\t_\n\n\n"
    "# e\u0301\u2028\n1\t1\t_\t{}\t{}\t_\t_\t_\t_\t_\t\n \n# the end"
)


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
    passages = list(token_passages(pieces(text, size), "in"))
    assert sentences_of(passages) == [line.split() for line in text.splitlines() if line.strip()]
    assert_offsets(passages, text)


def test_a_line_is_given_before_the_next_is_read():
    chunks = iter(["the goat\n", "sleeps\n"])
    assert next(token_passages(chunks, "in")).words == [["the", "goat"]]
    assert list(chunks) == ["sleeps\n"]


def test_a_long_sentence_stays_whole():
    assert list(map(len, sentences_of(token_passages(pieces("goat " * 100_000, 50_000), "in")))) == [100_000]


@pytest.mark.parametrize("size", [7_001, 262_144, 10**7])
def test_an_overlong_line_is_cut_alike_however_it_arrives(size):
    text = "a b\n" + "goats " * 301_000 + "\n" + "c " * 6_000
    passages = list(token_passages(pieces(text, size), "in"))
    assert list(map(len, sentences_of(passages))) == [2, *[limits.SENTENCE_LENGTH] * 60, 1_000, 6_000]
    assert_offsets(passages[-2:], text)


@pytest.mark.parametrize("chunk", ["goat ", " "])
def test_endless_input_with_no_line_break_is_not_held(chunk):
    assert next(token_passages(chain(["goat "], repeat(chunk * 50_000)), "in")).words[0][0] == "goat"


@pytest.mark.parametrize("reader", [token_passages, conllu_passages])
def test_an_endless_token_is_refused(reader):
    with pytest.raises(TagwrightError, match=r"in:2: .*characters"):
        list(reader(chain(["# a\r\n"], repeat("x" * 500_000)), "in"))


@pytest.mark.parametrize("reader", [token_passages, conllu_passages])
def test_a_long_token_is_refused(reader):
    with pytest.raises(TagwrightError, match=r"in:2: .*10,000 characters"):
        list(reader(["# a\r", "\n1\t" + "x" * 10_001 + "\t_" * 8 + "\n"], "in"))


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(("column", "after"), [("upos", "TbTdTf"), ("xpos", "aTcTeT")])
def test_tagging_conllu_changes_one_column(size, line_end, column, after):
    template = CONLLU.replace("\n", line_end)
    text = template.format(*"abcdef")
    passages = list(conllu_passages(pieces(text, size), "in"))
    assert sentences_of(passages) == [["do", "n't"], ["1"]]
    assert_offsets(passages, text)
    output = [render("conllu", p, [["T"] * len(words) for words in p.words], column=column) for p in passages]
    assert "".join(output) == template.format(*after)


def test_notes_join_those_of_the_input_and_are_not_repeated():
    text = CONLLU.format(*"abcdef").replace("\n", "\r\n")
    details = Details(notes={1: {"Doubt": "a|b"}}, comments={0: {"doubts": "1"}})
    expected = text.replace("=No", r"=No|Doubt=a\pb").replace("1-2", "# doubts = 1\r\n1-2")
    for source in (text, expected):
        passage = next(conllu_passages([source], "in"))
        assert render("conllu", passage, [["a", "c"], ["e"]], details=details) + "# the end" == expected


def test_a_lost_blank_line_still_parts_sentences():
    assert sentences_of(conllu_passages([("1\ta" + "\t_" * 8 + "\n") * 2], "in")) == [["a"], ["a"]]


def test_running_text_is_not_conllu():
    with pytest.raises(TagwrightError, match=r"in:2: .*CoNLL-U"):
        list(conllu_passages(["\nThe goat sleeps.\n"], "in"))
