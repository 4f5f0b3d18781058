"""Inputs that trip other taggers, and that need a pack's text settings, rules and model together."""

from functools import cache

import pytest

import tagwright

SENTENCES = {"hi": "उसने वहाँ {} लिखा।", "en": "She wrote {} on the wall.", "om": "Isheen achitti {} barreessite."}
NUMBER_TAGS = {"hi": "NUM", "hi-iiit": "QFNUM", "en": "NUM", "en-brown": "CD", "om": "NUM"}


@cache
def load(name):
    return tagwright.load(name, warm=False)


def tagged(name, text):
    (sentence,) = load(name).tag_text(text)
    return sentence


@pytest.mark.parametrize("name", NUMBER_TAGS)
@pytest.mark.parametrize("number", ["१२,५००", "12,500", "3.14", "१०:३०", "02/01/2027"])
def test_a_number_is_one_token_and_a_pattern_tags_it(name, number):
    tokens = tagged(name, SENTENCES[name.partition("-")[0]].format(number))
    token, reason = tokens[2], load(name).explain([token.text for token in tokens])[2]
    assert (token.text, token.tag) == (number, NUMBER_TAGS[name])
    assert reason.known or reason.rule.says.startswith("pattern ")


@pytest.mark.parametrize(("name", "tags"), [("hi", {"NUM", "PROPN"}), ("hi-iiit", {"QFNUM"})])
@pytest.mark.parametrize("span", ["2013-14", "१९८४-८५", "1947-1950"])
def test_a_span_of_years_is_one_token_and_a_pattern_tags_it(name, tags, span):
    words = [token.text for token in tagged(name, f"वह {span} में यहाँ था।")]
    reason = load(name).explain(words)[1]
    assert (reason.word, reason.decided_by) == (span, "firm rule")
    assert reason.tag in tags


@pytest.mark.parametrize("name", ["hi", "hi-iiit"])
def test_both_encodings_of_a_nukta_are_one_entry(name):
    spellings = ["\u095bरा", "\u091c\u093cरा"]
    first, second = (tagged(name, f"{word} इधर आओ।") for word in spellings)
    assert [first[0].text, second[0].text] == spellings
    assert [(token.tag, token.known) for token in first] == [(token.tag, token.known) for token in second]
    one, other = (load(name).explain([word])[0] for word in spellings)
    assert one.candidates == other.candidates


@pytest.mark.parametrize("mark", "'’ʼ‘")
def test_oromo_apostrophes_give_one_entry_and_tag(mark):
    word = f"har{mark}a"
    tokens = tagged("om", f"Isheen {word} dhufte.")
    assert (tokens[1].text, tokens[1].known) == (word, True)
    assert [token.tag for token in tokens] == [token.tag for token in tagged("om", "Isheen har'a dhufte.")]
    assert [token.text for token in tagged("om", f"‘{word}’")] == ["‘", word, "’"]


@pytest.mark.parametrize("name", ["hi", "hi-iiit"])
def test_a_stray_foreign_word_is_ordinary_hindi(name):
    tokens = tagged(name, "मैंने नया iPhone लिया।")
    assert [token.text for token in tokens] == ["मैंने", "नया", "iPhone", "लिया", "।"]
    assert all(token.tag in load(name).tags for token in tokens)


@pytest.mark.parametrize("name", ["hi", "hi-iiit"])
def test_a_page_of_english_is_refused(name):
    with pytest.raises(tagwright.TagwrightError) as caught:
        load(name).tag_text("The ferry left before dawn, and nobody saw it go. " * 40)
    assert "Latin" in str(caught.value)
    assert "Devanagari" in str(caught.value)
