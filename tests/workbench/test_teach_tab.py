"""Correcting and teaching on the page, in Chromium."""

import re
from pathlib import Path

import pytest
from gestures import expect, press, type_text, upload, word

import tagwright
from tagwright.analysis.new import new_pack

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial"


def in_hand(page):
    return page.locator(".in-hand .form")


def enter(page, *entries):
    for entry in entries:
        page.keyboard.type(entry)
        page.keyboard.press("Enter")


def open_teach(page, text=None):
    page.get_by_role("tab", name="Teach").click()
    if text:
        upload(page, "Add a text", text)
    expect(page.get_by_label("Tag", exact=True)).to_be_focused()


def correct(page, gold, numbers):
    """Types the right tag of each word that has another."""
    for number in numbers:
        pairs = zip(in_hand(page).all_inner_texts(), page.locator(".in-hand .tag").all_inner_texts(), strict=True)
        wrong = [(place, gold[form]) for place, (form, tag) in enumerate(pairs) if gold.get(form, tag) != tag]
        for place, tag in wrong:
            page.locator(".in-hand .word").nth(place).click()
            enter(page, tag.lower())
        page.keyboard.press("Control+Enter")
        expect(page.locator(".taught")).to_contain_text(re.compile(f"^{number} sentence"))


def test_from_plain_text_to_a_better_pack_with_a_restart(visit, tmp_path):
    new_pack(pack := tmp_path / "indonesian")
    gold = dict(pair for sentence in tagwright.read_corpus(TUTORIAL / "corrected.conllu") for pair in sentence)
    held_out = tagwright.read_corpus(TUTORIAL / "held-out.txt")
    scores = [tagwright.load(pack).accuracy(held_out)]
    page = visit(pack)
    open_teach(page, (TUTORIAL / "text.txt").read_text("utf-8"))
    correct(page, gold, range(1, 6))
    press(page, "Teach now")
    expect(page.locator(".curve circle").first).to_be_visible()
    expect(page.locator(".taught")).to_contain_text("all learned")
    press(page, "Show")
    expect(page.locator(".curve")).to_be_in_viewport()
    expect(page.locator(".round .keyword").first).to_be_visible()
    scores.append(tagwright.load(pack).accuracy(held_out))

    page.get_by_label("Tag", exact=True).click()
    correct(page, gold, [6])
    page.goto("about:blank")
    page.server.process.kill()
    page = visit(pack)
    open_teach(page)
    expect(page.locator(".taught")).to_contain_text(re.compile("^6 sentences.*not yet learned"))
    correct(page, gold, range(7, 15))
    press(page, "Teach now")
    expect(page.locator(".taught")).to_contain_text("all learned")
    scores.append(tagwright.load(pack).accuracy(held_out))
    assert scores[0] < scores[1] < scores[2]
    taught = tagwright.read_corpus(pack / "taught" / "0001-workbench.conllu")
    assert len(set(map(tuple, taught))) == len(taught) == 14
    assert all(gold.get(form, tag) == tag for sentence in taught for form, tag in sentence)


def test_tokens_sentences_lemmas_and_features_are_corrected(visit, pack):
    page = visit(pack)
    type_text(page, "the hen's del goat house sleeps hens eat.")
    word(page, "the").click()
    press(page, "Correct")
    tag, selected = page.get_by_label("Tag", exact=True), page.locator(".in-hand .selected .form")
    expect(tag).to_be_focused()
    expect(selected).to_have_text("the")
    enter(page, "zz")
    expect(page.locator(".fault")).to_contain_text("No tag begins with zz")

    def select(form):
        page.locator(".in-hand").get_by_text(form, exact=True).click()
        expect(page.get_by_label("Split with spaces")).to_have_value(form)

    for form, parts in (("hen's", "hen 's"), ("del", "de el")):
        select(form)
        page.get_by_label("Split with spaces").fill(parts)
        page.keyboard.press("Enter")
        expect(selected).to_have_text(parts.split()[0])
    select("goat")
    press(page, "Join with next token")
    expect(selected).to_have_text("goat house")
    page.keyboard.press("ArrowRight")
    expect(selected).to_have_text("sleeps")
    for name, words in (("End sentence here", 7), ("Add next sentence", 10), ("End sentence here", 7)):
        press(page, name)
        expect(in_hand(page)).to_have_count(words)
    for typed in ("sleep", "Pres"):
        page.keyboard.press("Tab")
        page.keyboard.type(typed)
    page.keyboard.press("Control+Enter")
    expect(page.locator(".fault")).to_contain_text("Case=Nom")
    page.get_by_label("Features", exact=True).fill("Tense=Pres")
    page.keyboard.press("Control+Enter")
    expect(in_hand(page)).to_have_text(["hens", "eat", "."])
    kept = (pack / "taught" / "0001-workbench.conllu").read_text()
    for line in ("# text = the hen's del goat house sleeps\n", "4-5\tdel\t", "7\tsleeps\tsleep\tVERB\t_\tTense=Pres"):
        assert line in kept

    press(page, "Back")
    expect(selected).to_have_text("sleeps")
    enter(page, "intj")
    press(page, "Accept")
    expect(in_hand(page)).to_have_count(3)
    assert tagwright.teach(pack).taught.tags.tolist()[6:] == ["INTJ"]


@pytest.mark.parametrize("form", ["turnips", "goat"])
def test_a_word_starts_a_rule_or_joins_the_word_list(visit, pack, form):
    page = visit(pack)
    open_teach(page, "the goat eats turnips.")
    chosen = page.locator(".in-hand .word").filter(has_text=form)
    chosen.click()
    page.locator(".tag-buttons").get_by_text("PROPN").click()
    expect(chosen.locator(".tag")).to_have_text("PROPN")
    chosen.click()
    expect(page.get_by_label("Split with spaces")).to_have_value(form)
    before = page.locator(".summary").inner_text()
    press(page, "Start a rule")
    expect(page.locator(".cm-content")).to_contain_text(re.compile(rf"probably PROPN.*{{{form}.*}}/PROPN"))
    expect(page.locator(".summary.passed")).not_to_have_text(before, use_inner_text=True)
    press(page, "Add to word list")
    expect(page.locator(".cm-content")).to_have_text(f"{form}\tPROPN")
    page.keyboard.press("Control+s")
    expect(page.locator(".status")).to_have_text("All saved")
    assert (pack / "lexicons" / "words.tsv").read_text() == f"{form}\tPROPN\n"


def test_right_to_left_text_reads_from_the_right(visit, tmp_path):
    new_pack(pack := tmp_path / "hebrew")
    page = visit(pack)
    open_teach(page, "Ann אוכלת עשב")
    first, second = (in_hand(page).nth(place) for place in (0, 1))
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    first.click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".in-hand .selected .form")).to_have_text("אוכלת")
