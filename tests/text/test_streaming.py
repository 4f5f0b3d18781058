"""What holds for any text, however it arrives."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from tagwright import limits
from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.text import chunks
from tagwright.text.tokenizer import Tokenizer

PACKS = [None, "hi", "en", "en-brown", "om"]
PIECES = [
    *" " * 12,
    *".,?!।|\"'“”’ʼ()-:…🙂\n\r\t\u2029\u00a0\u200b\u200d\ufeff\x1c\x1e\0\ud800\u0301\u202f\u202f\u2067·՞𑅁",
    *["goat", "The", "Dr", "No", "cannot", "n't", "U.S.", "किताबें", "डॉ", "1", "12", "www.", "a@b", ". ", ", "],
    *["[2]", " l ", "ः", "नि:", "॰", "Please ", "Thanks, "],
]
LIST = ["It ran. ", "so ", "far ", "and wide ", "\n1. ", "\n2. ", "\n- "]
DROPPED = regex.compile(r"[\s\x1c-\x1f\u200b-\u200d\p{WB=Format}]*")
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=300).map("".join)


def jumble(size, pieces=PIECES):
    return "".join(random.Random(size).choices(pieces, k=size))


def sentences(passages):
    return [words for passage in passages for words in passage.words]


def assert_exact(text, passages):
    position = 0
    for passage in passages:
        assert all(passage.words)
        assert list(map(len, passage.forms)) == list(map(len, passage.words))
        starts, ends = (passage.offset + span for span in passage.spans())
        for word, start, end in zip(chain(*passage.words), starts.tolist(), ends.tolist(), strict=True):
            assert text[start:end] == word
            assert start >= position
            assert DROPPED.fullmatch(text[position:start])
            assert not DROPPED.fullmatch(word)
            position = end
    assert DROPPED.fullmatch(text[position:])


@pytest.mark.parametrize("pack", PACKS)
@given(text=TEXTS, lines=st.booleans())
def test_tokens_are_exact_slices_and_drop_nothing_visible(tokenizer, pack, text, lines):
    assert_exact(text, tokenizer(pack).passages([text], lines))


@pytest.mark.parametrize("pack", PACKS)
@given(text=TEXTS)
def test_hard_wrapping_changes_nothing(tokenizer, pack, text):
    # A soft hyphen joins its line to the next, and an l that opens a line is no danda.
    words = [word for word in text.split() if "\u00ad" not in word and word[0] != "l"]
    flat, wrapped = (sentences(tokenizer(pack).passages([gap.join(words)])) for gap in (" ", "\r\n"))
    assert flat == wrapped


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize(
    "pieces", [PIECES, [p for p in PIECES if p not in "\n\r\u2029"], ["a ", "b, ", "c-d\r\n"], LIST]
)
def test_blocks_and_pieces_change_nothing(tokenizer, monkeypatch, pack, lines, pieces):
    monkeypatch.setattr("tagwright.text.tokenizer._BLOCK", 200)
    monkeypatch.setattr("tagwright.text.tokenizer._WINDOW", 5_000)
    monkeypatch.setattr(limits, "SENTENCE_LENGTH", 500)
    monkeypatch.setattr(limits, "TOKEN_LENGTH", 200)
    text, cutter = jumble(12_000, pieces), tokenizer(pack)
    whole = list(cutter.passages([text], lines))
    assert len(whole) > 3
    assert contents(cutter.passages(iter(text), lines)) == contents(whole)
    assert "".join(block for block, _ in cutter.blocks([text], lines)) == text
    assert sentences(whole) == cutter.cut(text, 0, lines).words
    assert_exact(text, whole)


@pytest.mark.parametrize("unit", ["goat ", "a,", "It ran. ", "line\n\n"])
def test_endless_text_streams(tokenizer, unit):
    passage = next(tokenizer("en").passages(repeat(unit * 1000)))
    assert len(passage.text) <= 400_000
    assert max(map(len, passage.words)) <= limits.SENTENCE_LENGTH


def test_a_long_sentence_is_cut_at_the_limit(tokenizer):
    lengths = list(map(len, sentences(tokenizer("en").passages(["goat " * (40 * limits.SENTENCE_LENGTH + 1)]))))
    assert lengths == [limits.SENTENCE_LENGTH] * 40 + [1]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_long_token_is_refused_with_its_line(tokenizer, end):
    before = f"It ran.{end}" * 30_000
    assert list(tokenizer("en").blocks([before, "x" * limits.TOKEN_LENGTH]))
    for rest in (["x" * (limits.TOKEN_LENGTH + 1)], repeat("x" * 1000)):
        with pytest.raises(TagwrightError, match=r"line 30001: .*10,000 characters"):
            list(tokenizer("en").blocks(chain([before], rest)))


def test_threads_share_a_bounded_cache(tokenizer, monkeypatch):
    monkeypatch.setattr(chunks, "_CACHED_CHUNKS", 50)
    shared = Tokenizer(tokenizer("en").settings)
    texts = [jumble(2000 + number) for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert contents(pool.map(shared.cut, texts)) == contents(map(tokenizer("en").cut, texts))
    assert len(shared._chunks) < 60


def test_pickles_without_its_cache(tokenizer):
    original, text = tokenizer("en-brown"), jumble(5000)
    before = pickle.dumps(original)
    passage = original.cut(text)
    assert pickle.dumps(original) == before
    assert contents([pickle.loads(before).cut(text)]) == contents([passage])


@pytest.mark.parametrize(("words", "text"), [(["5 000", "kg"], "5 000 kg "), (["a", "b"], "# a\tb ")])
def test_spans_of_tokens_from_other_readers(words, text):
    starts, ends = Document([words] * 200, [words] * 200, text=text * 200).spans()
    assert [(text * 200)[start:end] for start, end in zip(starts, ends, strict=True)] == words * 200


def contents(documents):
    return [(each.words, each.forms, each.text, each.offset) for each in documents]


@pytest.mark.parametrize("pack", PACKS)
def test_the_short_cut_for_a_word_and_a_mark_changes_nothing(tokenizer, pack):
    cutter = Tokenizer(tokenizer(pack).settings)._chunks
    for word in ["goat", "Dr", "No", "cats", "किताबें", "डॉ", "E\u0301", "Ab"]:
        for mark in ".?!:;)\"”'।॰-՞🙂\u0301":
            assert cutter[word + mark] == cutter._work_out(word + mark)
