"""The settings that make words of tokens, and those that say when a mark or a word ends a sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tagwright import limits
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

EVERYTHING = TextSettings(
    splits={"cannot": "can not", "del": "de el"},
    multiwords={"des": "de les", "roedd": "yr oedd"},
    split_contexts={"des / avec _": "des", "des / _ -ux": "des"},
    affixes={"-ándolo": "-ando lo", "-lo": "+ lo", "-elo": "-elo", "wa-": "wa -", "-ha": "- ha"},
    known=("dar", "te", "wall"),
    compounds=("hà nội", "hà nội mới", "00 000"),
    stops={";": "before a capital", "?": "unless lower case", "፡፡": "always", "!": "never"},
    first_words=("The",),
    last_words=("0000-00-00",),
    tokens=(r"#\w+",),
    quotes={'"': "`` ''"},
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("del Del DEL Roedd", "de el De el DE EL Yr oedd"),
        ("parle des gens, avec des gens, des eaux", "parle de les gens , avec des gens , des eaux"),
        ("Dándolo darlo solo telo", "Dando lo dar lo solo telo"),
        ("wakitabha wadel wall wa", "wa kitab ha wa de el wall wa"),
        ("#aloha a@aloha", "#aloha a@aloha"),
        ("kha\u200cneha", "kha\u200cne ha"),
        ("one; Two; three", "one ; ¶ Two ; three"),
        ("why? he asked? 3 times! No", "why ? he asked ? ¶ 3 times ! No"),
        ("ሰላም፡፡ሰላም ፡ ሰላም፡፡ a", "ሰላም ፡፡ ¶ ሰላም ፡ ሰላም ፡፡ ¶ a"),
        ("Goats The herd, The end 2027-01-02 more", "Goats ¶ The herd , The end 2027-01-02 ¶ more"),
    ],
)
def test_cutting(cut, text, expected):
    assert cut(EVERYTHING, text) == expected


def test_only_a_split_that_adds_spaces_gives_its_words_offsets_of_their_own():
    passage = Tokenizer(EVERYTHING).cut("cannot del x")
    assert passage.multiwords == {2: (2, "del")}
    assert [edges.tolist() for edges in passage.spans()] == [[0, 3, 7, 7, 11], [3, 6, 10, 10, 12]]


def test_a_compound_is_the_longest_that_lies_in_one_line():
    (words,) = Tokenizer(EVERYTHING).cut("Hà Nội mới, hà nội 25\u00a0500 hà\nnội").words
    assert words == ["Hà Nội mới", ",", "hà nội", "25\u00a0500", "hà", "nội"]


def test_the_limit_on_a_sentence_counts_words(monkeypatch):
    monkeypatch.setattr(limits, "SENTENCE_LENGTH", 5)
    passage = Tokenizer(EVERYTHING).cut("del " * 5)
    assert max(map(len, passage.words)) <= 5
    assert list(passage.multiwords) == [0, 2, 4, 6, 8]


PIECES = [*' \n  .;?"\u200c\u0301İß’\u202f', "del", "des", "avec", "wa", "ha", "lo", "The", " hà nội", "12 345", "፡፡"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_tokens_are_slices_of_the_text_whatever_their_words(text):
    passage = Tokenizer(EVERYTHING).cut(text)
    tokens, sizes = passage.tokens()
    starts, ends = (edges[sizes.cumsum() - 1].tolist() for edges in passage.spans())
    assert [text[start:end] for start, end in zip(starts, ends, strict=True)] == tokens
    assert all(word.strip() for words in passage.words for word in words)
    assert list(map(len, passage.forms)) == list(map(len, passage.words))
