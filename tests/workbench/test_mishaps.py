"""What goes wrong around the page: other programs, other keyboards, odd files and a stopped command."""

import re

from gestures import add_rules, choose_file, expect, press, type_text, upload, word

import tagwright


def test_keys_undo_and_revert(visit, pack, rule_file):
    (words := pack / "lexicons" / "words.tsv").write_text("hen\tNOUN\n")
    page = visit(pack)
    editor, status = page.locator(".cm-content"), page.locator(".status")
    add_rules(page, "# mine\n")
    expect(status).to_contain_text("Unsaved")
    choose_file(page, "words.tsv")
    expect(editor).to_contain_text("hen")
    add_rules(page, "")
    page.keyboard.type("yak")
    page.keyboard.press("Tab")
    page.keyboard.type("NOUN")
    choose_file(page, "farm.yaml")
    expect(editor).to_contain_text("# mine")
    editor.press("Control+z")
    expect(editor).not_to_contain_text("# mine")
    expect(status).to_contain_text("in 1 file")

    # The S key under Caps Lock, and on a Devanagari layout.
    keyboard = page.context.new_cdp_session(page)
    for key in ("S", "े"):
        add_rules(page, f"# {key}\n")
        expect(page.locator(".chooser")).to_contain_text("•")
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "modifiers": 2, "key": key, "code": "KeyS"})
        expect(status).to_have_text("All saved")
    assert words.read_text() == "hen\tNOUN\nyak\tNOUN"
    assert rule_file.read_text("utf-8").endswith("# a comment\n# S\n# े\n")
    add_rules(page, "# unwanted")
    expect(status).to_contain_text("Unsaved")
    press(page, "Revert")
    expect(editor).not_to_contain_text("unwanted")
    expect(status).to_have_text("All saved")

    type_text(page, "12 goats")
    word(page, "12").click()
    page.locator(".why").get_by_role("button", name="common/numbers.yaml").first.click()
    press(page, "Edit a copy")
    expect(editor).to_have_attribute("contenteditable", "true")
    editor.press("Control+a")
    page.keyboard.insert_text("patterns: [{match: '12', tag: INTJ}]")
    expect(word(page, "12").locator(".tag")).to_have_text("INTJ")


def test_the_page_follows_the_disk(visit, pack, rule_file):
    page = visit(pack)
    type_text(page, "the yakish goat sleeps")
    rule_file.write_text("# A new first line.\n" + rule_file.read_text().replace("tag: ADJ", "tag: INTJ"))
    expect(page.locator(".cm-content")).to_contain_text("tag: INTJ")
    expect(word(page, "yakish").locator(".tag")).to_have_text("INTJ")
    word(page, "yakish").press("Enter")
    page.locator(".why").get_by_role("button", name="farm.yaml:7").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("ish: {tag: INTJ")
    tagwright.train([[("goat", "X")]], backend="hmm").save(pack, replace=True)
    expect(page.get_by_text("The pack has a new model.")).to_be_visible()
    expect(word(page, "goat").locator(".tag")).to_have_text("X")

    # Another file changes while this one has an edit that changes no tag.
    add_rules(page, "# mine\n")
    expect(page.locator(".status")).to_contain_text("Unsaved")
    rule_file.with_name("other.yaml").write_text("words: {sleeps: SYM}\n")
    expect(word(page, "sleeps").locator(".tag")).to_have_text("SYM")
    expect(page.locator(".word.changed")).to_have_count(0)
    add_rules(page, "  at: ADJ\nwords: {the: PART}\n")
    expect(page.locator(".word.changed")).to_have_count(1)
    add_rules(page, "mistake")
    page.keyboard.press("Control+s")
    expect(page.locator(".status")).to_have_text("All saved")
    expect(page.locator(".word.changed")).to_have_count(0)
    rule_file.unlink()
    expect(page.get_by_text("farm.yaml was deleted.")).to_be_visible()
    expect(page.locator(".cm-content")).to_contain_text("sleeps: SYM")


def test_typing_after_the_command_stopped_can_be_kept(visit, pack):
    page = visit(pack)
    page.evaluate("() => { socket.io.reconnection(false); }")  # Each refused attempt would be logged as an error.
    page.server.process.kill()
    add_rules(page, "")
    page.keyboard.type("# too late")
    expect(page.locator(".offline-notice")).to_be_visible()
    expect(page.get_by_text("All saved")).to_be_hidden()
    with page.expect_download() as download:
        press(page, "Download the open file")
    assert download.value.path().read_text().endswith("# too late")


def test_odd_texts_and_corpora(visit, pack):
    page = visit(pack)
    for text in ("बकरी खेत में सो रही है", "Коза спит в поле"):
        page.get_by_label("Text to tag").press("Control+a")
        page.keyboard.insert_text(text)
        press(page, "Tag it anyway")
        expect(page.locator(".word")).to_have_count(len(text.split()))
    upload(
        page, "Open a text", "1\thens\then\tNOUN\t_\t_\t_\t_\t_\t_\n2\teat\teat\tVERB\t_\t_\t_\t_\t_\t_\n", "a.conllu"
    )
    expect(page.locator(".word .form")).to_have_text(["hens", "eat"])

    page.get_by_role("tab", name="Corpus").click()
    long = "x" * 75 + "ish"
    rows = f"the\tDET\tDET\n{long}\tNOUN\tADJ\nsleeps\tVBZ\tVERB\n.\t\tPUNCT\n\n"
    upload(page, "Open a corpus", "word\tpos\tmine\n" + rows * 30)
    expect(page.locator(".notice.warning")).to_contain_text(["lacks 1 tag of the corpus: VBZ (30)", "30 words"])
    expect(page.get_by_role("columnheader", name="Net")).to_be_visible()
    page.get_by_role("cell", name="suffix:ish").click()
    expect(page.locator(".keyword")).to_have_count(25)
    assert page.locator(".concordance .after").first.evaluate("cell => cell.offsetWidth") > 100
    page.get_by_role("dialog").locator(".q-pagination button").last.click()
    expect(page.locator(".keyword")).to_have_count(5)
    press(page, "Close")
    page.get_by_role("tab", name="Confusion").click()
    page.locator(".heat-map [data-gold=NOUN][data-given=ADJ]").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(f"30 × NOUN tagged ADJ.*{long}"))
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Suggestions").click()
    press(page, "Suggest rules")
    press(page, "List")
    expect(page.locator(".cm-content")).to_have_text(f"{long}\tNOUN")
    press(page, "Revert")
    page.get_by_label("Tag column").dblclick()
    page.keyboard.type("mine\n")
    expect(page.locator(".score").first).to_contain_text("120 right")


# A job ends, and has something to tell the page, in the very turn of the event loop in which its outbox is cancelled.
LAST_MESSAGE = """
import asyncio
from nicegui import Client, background_tasks
cancel_tasks = background_tasks.teardown
async def teardown():
    for client in Client.instances.values():
        client.outbox.enqueue_message("notify", {}, client.id)
    await asyncio.sleep(0)
    await cancel_tasks()
background_tasks.teardown = teardown
"""


def test_a_job_that_ends_as_the_command_stops_logs_nothing(visit, pack):
    page = visit(pack, prelude=LAST_MESSAGE)
    page.goto("about:blank")
    page.server.process.terminate()
    assert [line for line in page.server.process.stderr if "compiling kernels" not in line] == []
