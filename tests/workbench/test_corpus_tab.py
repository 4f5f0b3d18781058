"""The Corpus tab in Chromium: its counts, its choosers and its suggestions."""

import re

from gestures import add_rules, choose_file, expect, press, upload

import tagwright

STEMS = [first + last for first in "bcdfghjklm" for last in ("al", "em", "ir", "ov")]
EXCLAMATIONS = "".join(f"{stem}oho/INTJ ./PUNCT\n" for stem in STEMS[:12])


def open_corpus(page, text, view=None):
    page.get_by_role("tab", name="Corpus").click()
    upload(page, "Open a corpus", text)
    if view:
        page.get_by_role("tab", name=view).click()


def words_behind(page, count, number):
    """Clicks a count, and reads the words on every page of its dialogue."""
    count.click()
    dialog, words = page.get_by_role("dialog"), []
    while len(words) < number:
        if words:
            dialog.locator(".q-pagination button").nth(-2).click()
            expect(dialog.locator(".keyword").first).not_to_have_text(words[-25])
        expect(dialog.locator(".keyword")).to_have_count(min(number - len(words), 25))
        words += dialog.locator(".keyword").all_inner_texts()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    return words


def link(page, text):
    return page.locator(".tab-body:visible button.link").get_by_text(text, exact=True).first


def test_every_count_opens_all_its_words(visit, pack):
    mended, broken = [f"{stem}oo" for stem in STEMS[:10]], [f"{stem}oo" for stem in STEMS[10:]]
    lines = [f"the/DET {word}/{tag}\n" for words, tag in ((mended, "INTJ"), (broken, "NOUN")) for word in words]
    page = visit(pack)
    open_corpus(page, "".join(lines) + "the/DET yakish/ADJ\n")
    assert words_behind(page, link(page, "10 wrong"), 10) == mended
    assert words_behind(page, link(page, "40 unknown words"), 40) == mended + broken
    add_rules(page, "")
    page.keyboard.type("  oo: INTJ")
    expect(page.locator(".effect")).to_have_text("Your unsaved edits change 40 tags: 10 mended, 30 broken.")
    assert words_behind(page, link(page, "30 broken"), 30) == broken
    assert words_behind(page, link(page, "10 mended"), 10) == mended

    # The most harmful rule comes first under Net.
    page.get_by_role("columnheader", name="Net").click()
    cells = page.locator(".coverage tbody tr").first.locator("td")
    expect(cells).to_have_text(["suffix:oo", "-20", "10", "30", "40", "40", "10"])
    assert sorted(words_behind(page, cells.nth(4), 40)) == sorted(mended + broken)
    assert words_behind(page, cells.nth(6), 10) == mended
    assert words_behind(page, cells.nth(3), 30) == broken
    page.get_by_role("tab", name="Changes").click()
    expect(page.locator(".verdict.mended")).to_have_count(10)
    expect(page.locator(".verdict.broken")).to_have_count(15)
    page.locator(".q-pagination:visible button").last.click()
    expect(page.locator(".verdict")).to_have_text(["broken"] * 15)


def test_lemmas_are_scored_and_rules_credited_with_them(visit, treebank_pack, tmp_path):
    (tmp_path / "dev.conllu").write_text("1\tponies\tpony\tNOUN\tNNS\tNumber=Plur\t_\t_\t_\t_\n")
    page = visit(treebank_pack, "dev.conllu")
    page.get_by_role("tab", name="Corpus").click()
    expect(page.locator(".score").filter(has_text="Lemma")).to_contain_text("1 wrong")
    add_rules(page, "suffixes: {ies: {tag: NOUN, replace: y}}")
    expect(page.locator(".also")).to_contain_text("1 lemma: 1 mended")
    expect(page.get_by_role("columnheader", name="Lemmas")).to_be_visible()
    assert words_behind(page, page.locator(".coverage tbody td").last, 1) == ["ponies"]
    # A corpus that the command opened can be read again too.
    page.get_by_label("Tag column").dblclick()
    page.keyboard.type("xpos\n")
    expect(page.locator(".refusal")).to_contain_text("The corpus has NNS")


def test_a_tag_map_opens_a_corpus_in_another_tagset(visit, pack):
    page = visit(pack)
    open_corpus(page, "the/AT goat/NN sleeps/VBZ\n")
    expect(page.locator(".refusal")).to_contain_text(re.compile("different tagsets.*or a tag map.$"))
    upload(page, "Tag map", "AT\tDET\nNN\tNOUN\n", "brown.map")
    expect(page.locator(".refusal")).to_contain_text("given.txt:1: the tag map has no entry for 'VBZ'")
    upload(page, "Tag map", "AT,DET\r\nNN,NOUN\r\nVBZ,VERB\r\n", "brown.csv")
    expect(page.locator(".score").first).to_contain_text("3 right")
    expect(page.locator(".refusal")).to_be_empty()
    press(page, "brown.csv")
    expect(page.locator(".refusal")).to_contain_text("different tagsets")


# The search waits until the test lets it go on.
HELD_SEARCH = """
import os, time, tagwright.analysis.suggestions as module
def suggest(*arguments, search=module.suggest, **options):
    while not os.path.exists("go"):
        time.sleep(0.02)
    return search(*arguments, **options)
module.suggest = suggest
"""


def test_suggestions_for_one_corpus_do_not_appear_under_the_next(visit, pack, tmp_path):
    page = visit(pack, prelude=HELD_SEARCH)
    ask, insert = page.get_by_role("button", name="Suggest rules"), page.get_by_role("button", name="Insert")
    open_corpus(page, EXCLAMATIONS, "Suggestions")
    ask.press("Enter")
    expect(ask).to_be_disabled()
    upload(page, "Open a corpus", EXCLAMATIONS.replace("INTJ", "ADV") + "the/DET goat/NOUN\n")
    expect(page.get_by_text("26 tokens")).to_be_visible()
    (tmp_path / "go").touch()
    expect(ask).to_be_enabled()
    expect(insert).to_have_count(0)
    ask.press("Enter")
    expect(page.locator(".suggestion .code").first).to_contain_text("probably ADV")


def test_undo_takes_back_a_rule_inserted_in_another_file(visit, pack, rule_file):
    (pack / "lexicons" / "words.tsv").write_text("hen\tNOUN\n")
    page = visit(pack)
    choose_file(page, "words.tsv")
    open_corpus(page, EXCLAMATIONS, "Suggestions")
    press(page, "Suggest rules")
    assert len(words_behind(page, link(page, "12 words"), 12)) == 12
    page.get_by_role("button", name="Insert").first.press("Enter")
    editor = page.locator(".cm-content")
    expect(editor).to_contain_text(re.compile("Rules for the farm.*probably INTJ"))
    expect(editor).to_be_focused()
    page.keyboard.press("Control+z")
    expect(editor).not_to_contain_text("INTJ")
    expect(editor).to_contain_text("greenish")
    expect(page.locator(".status")).to_have_text("All saved")


def test_no_gain_is_promised_on_the_training_data(visit, tmp_path):
    text = "".join(f"the/DET {stem}oho/INTJ {stem}ish/NOUN\n" for stem in STEMS)
    (tmp_path / "train.txt").write_text(text)
    tagwright.train(tagwright.read_corpus(tmp_path / "train.txt"), backend="unigram", guess=False).save(tmp_path / "p")
    page = visit(tmp_path / "p")
    open_corpus(page, text, "Suggestions")
    page.get_by_role("button", name="Suggest rules").press("Enter")
    expect(page.get_by_text("a rule that you insert may change no tag here")).to_be_visible()
    expect(page.get_by_text("On text that they were not found in")).to_be_visible()
    page.get_by_role("button", name="Insert").first.press("Enter")
    expect(page.locator(".effect")).to_have_text("Your unsaved edits change 0 tags.")
