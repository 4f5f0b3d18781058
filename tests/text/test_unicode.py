"""Text in any script is cut by Unicode's own properties."""

import io

import pytest
import regex

import tagwright
from tagwright.streaming import tag_file

CHARACTERS = "".join(map(chr, range(0x110000)))
CONTROLS = regex.findall(r"[\p{WB=Format}\p{Bidi_Control}\u200b-\u200d]", CHARACTERS)
MONGOLIAN = "ᠮᠣᠩᠭᠣᠯ\u202fᠤᠨ"


@pytest.fixture(scope="module")
def tagger():
    return tagwright.train([[("goat", "NOUN"), ("sleeps", "VERB")]], backend="hmm")


def cut(tagger, text):
    sentences = tagger.tag_text(text)
    assert all(text[token.start : token.end] == token.text for sentence in sentences for token in sentence)
    return " ¶ ".join(" ".join(token.text for token in sentence) for sentence in sentences)


def test_every_sentence_terminal_ends_a_sentence(tagger):
    for mark in regex.findall(r"\p{Sentence_Terminal}", CHARACTERS):
        assert cut(tagger, f"𑄌𑄋𑄴{mark} 𑄟𑄳𑄦{mark}") == f"𑄌𑄋𑄴 {mark} ¶ 𑄟𑄳𑄦 {mark}"


def test_a_format_control_is_no_token_and_no_part_of_a_key(tagger):
    for mark in CONTROLS:
        text = f'{mark} {mark}go{mark}at{mark} {mark}{mark} "sleeps?"{mark} {mark}Goat. {mark}'
        assert cut(tagger, text) == f'{mark}go{mark}at{mark} " sleeps ? "{mark} ¶ {mark}Goat .'
        assert tagger.tag_text(text)[0][0].known
        assert tagger.tag_text(mark) == []


@pytest.mark.parametrize(
    "word", ["col·lecció", "צה״ל", 'צה"ל', "ג׳ירפה", "וכו׳", "Ինչպե՞ս", "Ո՛չ", "ma˥˩", MONGOLIAN, "ᠨᠣᠮ\u180b\u202fᠢ"]
)
def test_a_word_stays_whole(tagger, word):
    assert cut(tagger, f'{word} ({word}), "{word}" {word}.') == f'{word} ( {word} ) , " {word} " {word} .'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("«\u202fUn mot\u202f!\u202f» Oui\u202f; 10\u202fkm", "« Un mot ! » ¶ Oui ; 10 km"),
        ("a· ·b 2·3 马克·吐温 note:this", "a · · b 2 · 3 马克 · 吐温 note : this"),
        (f"{MONGOLIAN} \u200f goat " * 100, " ".join([MONGOLIAN, "goat"] * 100)),
    ],
    ids=["narrow spaces", "marks", "offsets in a long text"],
)
def test_the_same_marks_elsewhere_part_words(tagger, text, expected):
    assert cut(tagger, text) == expected


def test_a_packs_own_enders_come_first(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "text.yaml").write_text("text: {enders: [·, ՞]}\nwords: {ab: X}", "utf-8")
    assert cut(tagwright.load(tmp_path), "ab·Cd՞ ef") == "ab · ¶ Cd ՞ ¶ ef"


@pytest.mark.parametrize("output", ["slash", "tsv", "conllu", "jsonl"])
def test_such_text_is_written_in_every_format(tagger, output, tmp_path):
    assert tag_file(tagger, io.BytesIO("\u2067\n".encode()), io.BytesIO(), output=output) == 0
    path = tmp_path / f"tagged.{'txt' if output == 'slash' else output}"
    tag_file(tagger, io.BytesIO(f"goat \u200f {MONGOLIAN} sleeps".encode()), path, output=output)
    assert [[word for word, _ in each] for each in tagwright.read_corpus(path)] == [["goat", MONGOLIAN, "sleeps"]]
