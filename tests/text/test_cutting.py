"""What each pack, and a pack with no settings, makes of a piece of text."""

import pytest

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.text.keys import KeyMaker
from tagwright.text.settings import TextSettings

PACKS = [None, "hi", "hi-iiit", "en", "en-brown", "om"]
HUDHAA = "'’ʼ‘`´"


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(
    "token",
    [
        *["किताबें", "क्\u200dष", "cafe\u0301", "ሰላም", "한국어", "co\u00adoperate"],
        *["१२,५००", "12,500", "3.14", "१०:३०", "02/01/2027", "2027-01-02", "०२-०१-२०२७", "1,00,000.50", "٣٫١٤"],
        *["👨‍👩‍👧", "👍🏽", "🇮🇳", "1️⃣", "❤️", ":-)", "U.S."],
        *["https://example.org/a_(b)?c=1&d=2#e", "www.example.org", "example.org", "a.b+c@mail.example.org"],
    ],
)
def test_stays_whole(cut, pack, token):
    assert cut(pack, f"x {token} y ({token}), z") == f"x {token} y ( {token} ) , z"


@pytest.mark.parametrize("pack", ["hi", "hi-iiit"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("पानी लाओ.", "पानी लाओ ."),
        ("बारिश हुई। सड़क भीग गई. हम रुके।", "बारिश हुई । ¶ सड़क भीग गई . ¶ हम रुके ।"),
        ('उसने कहा, "रुको!" और बैठ गया।', 'उसने कहा , " रुको ! " और बैठ गया ।'),
        ("उसने कहा, “चलो।” हम चले।", "उसने कहा , “ चलो । ” ¶ हम चले ।"),
        ("उसने कहा, “चलो । ” हम चले ।", "उसने कहा , “ चलो । ” ¶ हम चले ।"),
        ('उसने पूछा, "कौन?" इसके बाद वह चुप रहा।', 'उसने पूछा , " कौन ? " ¶ इसके बाद वह चुप रहा ।'),
        ("डॉ. वर्मा आए।", "डॉ. वर्मा आए ।"),
        ("यू.एस. इस पर चुप है।", "यू. एस. इस पर चुप है ।"),
        ("ए.के. वर्मा उ.प्र. गए।", "ए. के. वर्मा उ.प्र. गए ।"),
        ("वह आई. आई.टी. बंद था।", "वह आई . ¶ आई. टी. बंद था ।"),
        ("वह आया| हम गए | ठीक॥ हाँ", "वह आया | ¶ हम गए | ¶ ठीक ॥ ¶ हाँ"),
        ("वह आया।हम गए?हाँ", "वह आया । ¶ हम गए ? ¶ हाँ"),
        ("मैंने नया iPhone लिया।", "मैंने नया iPhone लिया ।"),
    ],
)
def test_hindi(cut, pack, text, expected):
    assert cut(pack, text) == expected


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        ("hi", "धीरे-धीरे 2013-14", "धीरे - धीरे 2013-14"),
        ("hi-iiit", "धीरे-धीरे—हाँ", "धीरे-धीरे — हाँ"),
        ("en", "Dr. Lee came.", "Dr. Lee came ."),
        ("en", "It closed in 2019. Then it reopened.", "It closed in 2019 . ¶ Then it reopened ."),
        ("en", "I don't, can’t, CANNOT, shouldn't've.", "I do n't , ca n’t , CAN NOT , should n't 've ."),
        ("en", "They 're in Lee ’s den , I 'd say .", "They 're in Lee ’s den , I 'd say ."),
        ("en", "Lee's well-known e-mail, at 10am", "Lee 's well - known e-mail , at 10 am"),
        ("en", "J. K. Lee left the U.S. The rest stayed.", "J. K. Lee left the U.S. ¶ The rest stayed ."),
        ("en", "The U.S. Navy, e.g. ships, etc., sank.", "The U.S. Navy , e.g. ships , etc. , sank ."),
        ("en", "No. See No. 5 or No.6.", "No . ¶ See No. 5 or No. 6 ."),
        ("en", '"Stop!" he said. "Why?" She left.', '" Stop ! " he said . ¶ " Why ? " ¶ She left .'),
        ("en", "Well... maybe?! Yes! :) Good. 🙂 Bye", "Well ... maybe ?! ¶ Yes ! :) ¶ Good . 🙂 ¶ Bye"),
        ("en", "1. Wash it. 2. Count to 3. Stop.", "1 . Wash it . ¶ 2 . Count to 3 . ¶ Stop ."),
        ("en", "See http://example.org/a. It costs $5.", "See http://example.org/a . ¶ It costs $ 5 ."),
        ("en-brown", "Georgia's well-known mayors don't.", "Georgia's well-known mayors don't ."),
        ("en-brown", "The cats' $5,000--or 22%—went", "The cats' $5,000 -- or 22% — went"),
        ("om", "Waggaa 16ffaa ni dhufa. Hinbeeku wal-qixxee.", "Waggaa 16ffaa ni dhufa . ¶ Hinbeeku wal-qixxee ."),
        (None, "Ng'ombe wa-li. Yes? हाँ। ሰላም። 好。好", "Ng'ombe wa - li . ¶ Yes ? ¶ हाँ । ¶ ሰላም ። ¶ 好 。 ¶ 好"),
        (None, 'उसने कहा, "रुको!" और बैठ गया।', 'उसने कहा , " रुको ! " और बैठ गया ।'),
        ("hi", "हाँ।\u200d डॉ\u200c. वर्मा", "हाँ ।\u200d ¶ डॉ\u200c. वर्मा"),
        (None, "🙂🙂🇮🇳🇪🇹", "🙂 🙂 🇮🇳 🇪🇹"),
        ("en", "\ufeffDr.\u200e Lee came.\u200b Go", "\ufeffDr.\u200e Lee came .\u200b ¶ Go"),
    ],
)
def test_cuts(cut, pack, text, expected):
    assert cut(pack, text) == expected


@pytest.mark.parametrize("mark", HUDHAA)
def test_hudhaa_is_inside_the_word_and_quotes_are_outside(cut, tokenizer, mark):
    word = f"har{mark}a"
    assert cut("om", f"{word} {mark}{word}{mark} “{word}”.") == f"{word} {mark} {word} {mark} “ {word} ” ."
    assert KeyMaker(tokenizer("om").settings.folds)(word) == "har'a"


def test_brown_quotes_are_looked_up_by_position(tokenizer):
    (passage,) = tokenizer("en-brown").passages(['Go. "No," he said ("twice"), “never”.'])
    assert " ".join(passage.words[1]) == '" No , " he said ( " twice " ) , “ never ” .'
    assert [" ".join(forms) for forms in passage.forms] == [
        "Go .",
        "`` No , '' he said ( `` twice '' ) , `` never '' .",
    ]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\x85", "\u2028", "\f"])
def test_line_ends(cut, end):
    text = f"a Dr.{end}b{end} \t\u00a0{end}c Dr.{end}{end}d\u2029e{end}"
    assert cut("en", text) == "a Dr. b ¶ c Dr. ¶ d ¶ e"
    assert cut("en", text, lines=True) == "a Dr. ¶ b ¶ c Dr. ¶ d ¶ e"


@pytest.mark.parametrize(
    ("settings", "text", "expected"),
    [
        (TextSettings(enders=("::",)), "a. b:: c", "a . b :: ¶ c"),
        (TextSettings(clitics=("que",)), "arma virumque, que", "arma virum que , que"),
        (TextSettings(tokens=("Yahoo!", r"#\w+")), "Yahoo! is #one!", "Yahoo! is #one !"),
        (TextSettings(tokens=(r"(\w)-\1", r"(\d)\+\1", "x*", "ab")), "a-a 1+1 1+2 abc.", "a-a 1+1 1 + 2 abc ."),
        (TextSettings(abbreviations=("\u095bि.",)), "\u091c\u093cि. क", "\u091c\u093cि. क"),
        (TextSettings(splits={"dela": "de la"}), "Dela (dela)", "De la ( de la )"),
    ],
)
def test_own_settings(cut, settings, text, expected):
    assert cut(settings, text) == expected


@pytest.mark.parametrize("ending", [".", "-a"])
def test_a_slow_token_pattern_is_stopped(cut, monkeypatch, ending):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    with pytest.raises(TagwrightError, match="takes too long"):
        cut(TextSettings(tokens=("(a|aa)+(?=b)",)), "a" * 80 + ending)


@pytest.mark.parametrize("pack", PACKS)
def test_keys(tokenizer, pack):
    folds = tokenizer(pack).settings.folds
    key = KeyMaker(folds)
    assert key("\u095bरा") == key("\u091c\u093cरा") != key("जरा")
    words = ["\u095bरा", "\u0301a", "e\u0301", "क्\u200dष", "it’s", *folds, *folds.values()] * 5
    keys = [key(word) for word in words]
    assert key("\0".join(words)).split("\0") == keys == [key(word) for word in keys]
