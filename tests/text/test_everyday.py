"""Text as people type and paste it: lists, notes, broken words, handles, units and stand-in characters."""

import pickle
from dataclasses import replace

import pytest

import tagwright
from tagwright.formats.conllu import read_conllu
from tagwright.streaming import tag_file
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

PACKS = [None, "hi", "hi-iiit", "en", "en-brown", "om"]


def conllu(tagger, text, tmp_path):
    """The ID and FORM of each line, and the comments that hold the text."""
    (tmp_path / "in.txt").write_bytes(text.encode())
    tag_file(tagger, tmp_path / "in.txt", tmp_path / "out.conllu")
    lines = (tmp_path / "out.conllu").read_text("utf-8").splitlines(keepends=True)
    assert read_conllu(lines, "out").size
    return [" ".join(line.split("\t")[:2]).strip() for line in lines if line[0].isdigit() or line.startswith("# text")]


@pytest.fixture(scope="module")
def en():
    return tagwright.load("en", warm=False)


@pytest.mark.parametrize("pack", [None, "hi", "en"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Peel it\n2. Chop it\r\n  3) fry it", "1 . Peel it ¶ 2 . Chop it ¶ 3 ) fry it"),
        ("Method\n9. Peel the\nonion\n10. Chop it", "Method ¶ 9 . Peel the onion ¶ 10 . Chop it"),
        ("Intro\n\n1. Peel\n1. Chop", "Intro ¶ 1 . Peel ¶ 1 . Chop"),
        ("१. आलू छीलो\n२. काटो", "१ . आलू छीलो ¶ २ . काटो"),
        ("Bring:\n1. A pen", "Bring : ¶ 1 . A pen"),
        ("Bring\n(a) ink\n(b) paper", "Bring ¶ ( a ) ink ¶ ( b ) paper"),
        ("Bring\n- ink\n- paper\n• glue", "Bring ¶ - ink ¶ - paper ¶ • glue"),
        ("She turned\n21. Then she left", "She turned 21 . ¶ Then she left"),
        ("It rose\n- oddly - at noon", "It rose - oddly - at noon"),
        ("1. Peel\n\nCount to\n2. Stop", "1 . Peel ¶ Count to 2 . ¶ Stop"),
    ],
)
def test_list_items(cut, pack, text, expected):
    assert cut(pack, text) == expected


def test_a_list_is_cut_alike_when_it_streams(tokenizer, monkeypatch):
    monkeypatch.setattr("tagwright.text.tokenizer._BLOCK", 200)
    text = ("It ran far. " * 500 + "Then\n1. Peel it. Wash it\n2. Chop it. ") * 3
    passages = list(tokenizer("en").passages([text]))
    assert len(passages) > 10
    assert [words for passage in passages for words in passage.words] == tokenizer("en").cut(text).words


@pytest.mark.parametrize(
    "note", ["[7]", "[7][12]", "[b]", "[note 3]", "[citation needed]", "[4-6]", "³", "¹²", "†", "*"]
)
@pytest.mark.parametrize(
    ("pack", "first", "second"), [("en", "It sank.", "Divers came."), ("hi", "वह डूबा।", "लोग आए।")]
)
def test_a_note_mark_stays_with_its_sentence(cut, pack, first, second, note):
    found = cut(pack, f"{first}{note} {second}").replace(" ", "")
    assert found == f"{first}{note}¶{second}".replace(" ", "")


@pytest.mark.parametrize("gap", ["-\n", "-\r\n", "- \n   ", "\u2010\n", "\u00ad\n"])
def test_a_known_word_is_joined_across_lines(en, gap):
    text = f"The Presi{gap}dent's pro{gap}gram ended."
    (tokens,) = en.tag_text(text)
    assert [token.text for token in tokens] == ["The", "President", "'s", "program", "ended", "."]
    assert [text[token.start : token.end] for token in tokens[1:5]] == [
        f"Presi{gap}dent",
        "'s",
        f"pro{gap}gram",
        "ended",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a sea-\nblue boat", [["a", "sea-", "blue", "boat"]]),
        ("a well-\nfed cat", [["a", "well-fed", "cat"]]),
        ("a Har-\nbour", [["a", "Harbour"]]),
        ("har-\n\nbour", [["har-"], ["bour"]]),
    ],
)
def test_only_known_words_are_joined(text, expected):
    settings = TextSettings(internal=("-",), tokens=(r"\w+-(?!\w)",))
    tokenizer = pickle.loads(pickle.dumps(Tokenizer(settings, ["harbour", "well-fed"])))
    assert tokenizer.cut(text).words == expected


def test_a_joined_word_in_conllu(en, tmp_path):
    assert conllu(en, "The pro-\ngram's au-\nthor", tmp_path) == [
        *["# text = The program's author", "1 The", "2-3 program's", "2 program", "3 's", "4 author"]
    ]


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("I don't, CAN’T and cannot", ["2-3 don't", "5-6 CAN’T", "8-9 cannot"]),
        ("We'd've seen the U.S.'s plan", ["1-3 We'd've", "6-7 U.S.'s"]),
        ("the goats' and cows' 'bells' ring 10m off", ["2-3 goats'", "5-6 cows'"]),
        ("do n't do not", []),
    ],
)
def test_english_has_range_lines_and_keeps_its_offsets(en, tmp_path, text, ranges):
    assert [line for line in conllu(en, text, tmp_path) if "-" in line.split()[0]] == ranges
    assert all(text[token.start : token.end] == token.text for token in en.tag_text(text)[0])


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("token", ["@lake_news", "#monsoon2027", "#होली_है", "<3", "</3"])
def test_handles_stay_whole(cut, pack, token):
    assert cut(pack, f"हाँ {token}, ({token})") == f"हाँ {token} , ( {token} )"


@pytest.mark.parametrize("pack", PACKS[1:])
@pytest.mark.parametrize(
    "token",
    [
        "C++",
        "g++",
        "F#",
        ".NET",
        "Vue.js",
        "my-notes.v2.pdf",
        "sys.stdout.write",
        "/etc/hosts",
        "~/.vimrc",
        "--dry-run",
    ],
)
def test_names_from_computing_stay_whole(cut, pack, token):
    assert cut(pack, f"हाँ {token}, ({token})") == f"हाँ {token} , ( {token} )"


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        ("en", "#1 @5pm x<3 <30 he/she/it", "# 1 @ 5 pm x < 3 < 30 he / she / it"),
        ("en", "330ml 1.5L 40g 2tbsp 60Hz 5G 3rd 90s", "330 ml 1.5 L 40 g 2 tbsp 60 Hz 5G 3rd 90s"),
        ("hi", "330ml दूध 10वीं", "330 ml दूध 10वीं"),
        ("en", "See you. Best regards, Ada Lee Please call.", "See you . ¶ Best regards , ¶ Ada Lee ¶ Please call ."),
        ("en", "Ada Lee 03/09/2027 05:39 PM Call me", "Ada Lee ¶ 03/09/2027 05:39 PM ¶ Call me"),
        ("en", "We met on 03/09/2027 05:39 PM and left", "We met on 03/09/2027 05:39 PM and left"),
        ("en", "Lake View Hotel We loved it", "Lake View Hotel ¶ We loved it"),
        ("en", "Prices Fall As the Rains Come", "Prices Fall As the Rains Come"),
        ("en", "I read The Times, Thanks to Ada.", "I read The Times , Thanks to Ada ."),
    ],
)
def test_cuts(cut, pack, text, expected):
    assert cut(pack, text) == expected


@pytest.mark.parametrize("pack", ["hi", "hi-iiit"])
@pytest.mark.parametrize(
    ("text", "words", "forms"),
    [
        ("दु:ख नि:संदेह अत: राम: चलो", "दु:ख नि:संदेह अत: राम : चलो", "दुःख निःसंदेह अतः राम : चलो"),
        ("बोलेः प्रश्नः 9ः15 हैः", "बोले ः प्रश्न ः 9ः15 है ः", "बोले : प्रश्न : 9:15 है :"),
        ("पुनः प्रातः क्रमशः शनैः छः दुःख", "पुनः प्रातः क्रमशः शनैः छः दुःख", "पुनः प्रातः क्रमशः शनैः छः दुःख"),
        ("प्रो॰ राय म॰प्र॰ गए", "प्रो॰ राय म॰प्र॰ गए", "प्रो. राय म॰प्र॰ गए"),
        ("धूप खिली l सब उठेl 2 l दूध लो", "धूप खिली l ¶ सब उठे l ¶ 2 l दूध लो", "धूप खिली । ¶ सब उठे । ¶ 2 l दूध लो"),
        ("वह late है", "वह late है", "वह late है"),
    ],
)
def test_hindi_stand_ins(tokenizer, pack, text, words, forms):
    found = tokenizer(pack).cut(text)
    assert [" ¶ ".join(map(" ".join, column)) for column in (found.words, found.forms)] == [words, forms]


@pytest.mark.parametrize("size", [1, 2, 3, 30])
def test_the_ender_of_even_a_tiny_corpus_is_learned(size):
    tagger = tagwright.train([[("ላሟ", "N"), ("ተኛች", "V"), ("፡፡", "P")]] * size, backend="unigram")
    assert tagger.tokenizer.cut("ዝናብ ጣለ፡፡ ሰው ሄደ፡፡").words == [["ዝናብ", "ጣለ", "፡፡"], ["ሰው", "ሄደ", "፡፡"]]


def test_learned_affixes_leave_a_listed_word_whole(tmp_path):
    (tmp_path / "words.yaml").write_text("words: {haydi: INTJ}")
    tagger = tagwright.train([[("ev", "NOUN"), ("haydi", "INTJ")]], rules=[tmp_path / "words.yaml"], backend="unigram")
    model = replace(tagger.model, cutting=TextSettings(affixes={"-ydi": "- ydi"}))
    tokenizer = tagwright.Tagger(model, tagger.ruleset, tagger.options).tokenizer
    assert tokenizer.cut("Haydi evdeydi").words == [["Haydi", "evde", "ydi"]]


@pytest.mark.parametrize(
    ("setting", "fault"),
    [
        ("breaks: ['Regards,']", "does not say where the sentence ends"),
        ("breaks: ['(¶']", r"text\.yaml:1:"),
        ("stand_ins: {ab: c}", "is not one visible character"),
        ("stand_ins: {a: '(c'}", r"text\.yaml:1:"),
    ],
)
def test_a_faulty_setting_is_named(tmp_path, setting, fault):
    (tmp_path / "text.yaml").write_text(f"text: {{{setting}}}", "utf-8")
    with pytest.raises(tagwright.TagwrightError, match=fault):
        tagwright.load("en", rules=tmp_path / "text.yaml", warm=False)
