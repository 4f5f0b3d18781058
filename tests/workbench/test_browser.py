"""The page, used as a person would use it, in Chromium."""

import codecs
import json
import re
import signal
import sys

import pytest
from gestures import add_rules, expect, press, type_text, upload, word

TEXT = "the yakish goat sleeps. a hen eats 12 turnips."


def test_tag_explain_and_download(visit, pack):
    page = visit(pack)
    expect(word(page, "greenish").locator(".tag")).to_have_text("ADJ")
    type_text(page, TEXT)
    expect(page.locator(".sentence")).to_have_count(2)
    expect(page.locator(".sentence").first.locator(".tag")).to_have_text(["DET", "ADJ", "NOUN", "VERB", "PUNCT"])
    expect(page.locator(".word.unknown .form")).to_have_text(["yakish", "12", "turnips"])
    expect(word(page, "yakish").locator(".form")).to_have_css("text-decoration-style", "dotted")
    expect(page.locator(".legend")).to_contain_text("punctuation")

    word(page, "yakish").click()
    why = page.get_by_role("region", name="Why")
    expect(why).to_contain_text("An unknown word. Decided by a firm rule.")
    expect(why.locator(".candidates")).to_contain_text(re.compile(r"ADJ\s*100\.0%"))
    page.keyboard.press("ArrowLeft")
    expect(why.locator(".headword")).to_have_text("the")
    page.keyboard.press("ArrowRight")
    press(page, "farm.yaml:6")
    expect(page.locator(".cm-activeLine")).to_contain_text("ish: {tag: ADJ")

    word(page, "12").click()
    why.get_by_role("button", name="common/numbers.yaml").first.click()
    expect(page.locator(".editor .notice")).to_contain_text("Read-only")
    expect(page.locator(".cm-content")).to_have_attribute("contenteditable", "false")

    for name, wanted in [
        ("word/TAG", "the/DET yakish/ADJ goat/NOUN sleeps/VERB ./PUNCT\n"),
        ("Table (TSV)", "yakish\tADJ\n"),
        ("CoNLL-U", "2\tyakish\t_\tADJ\t"),
        ("JSON Lines", '"yakish"'),
    ]:
        page.get_by_text("Download", exact=True).click()
        with page.expect_download() as download:
            page.get_by_text(name, exact=True).click()
        assert wanted in download.value.path().read_text()
        expect(page.locator(".q-menu")).to_have_count(0)

    page.get_by_label("Text to tag").fill("बकरी खेत में सो रही है")
    expect(page.get_by_role("alert")).to_contain_text("Devanagari script, but the pack expects Latin")
    expect(page.locator(".word")).to_have_count(0)
    press(page, "Tag it anyway")
    expect(page.locator(".word")).to_have_count(6)


def test_lemmas_xpos_and_features_show_with_their_reasons(visit, treebank_pack):
    page = visit(treebank_pack)
    type_text(page, "goats sleep inna barn.")
    goats = word(page, "goats")
    for column, wanted in {"lemma": "goat", "xpos": "NNS", "feats": "Number=Plur"}.items():
        expect(goats.locator(f".{column}")).to_have_text(wanted)
    goats.click()
    why = page.get_by_role("region", name="Why")
    expect(why.locator(".lemma")).to_have_text(re.compile(r"goat\s*The corpus has it for this word"))
    expect(why.locator(".feats")).to_have_text(re.compile(r"Number=Plur\s*The corpus has this word 6 times"))
    expect(why.locator(".xpos")).to_contain_text("NNS")
    # The second word of a multiword token has reasons of its own.
    word(page, "the").click()
    expect(why.locator(".headword")).to_have_text("the")
    page.get_by_text("Lemmas and features").click()
    expect(goats.locator(".lemma")).to_be_hidden()


def test_edit_break_reload_and_save(visit, pack, rule_file):
    original = codecs.BOM_UTF8 + rule_file.read_bytes().replace(b"\n", b"\r\n")
    rule_file.write_bytes(original)
    page = visit(pack)
    type_text(page, TEXT)
    expect(page.locator(".summary")).to_contain_text("No mistakes")
    add_rules(page, "  nips: {tag: INTJ, examples: ['{parsnip}/INTJ']}\n")
    changed = page.locator(".word.changed")
    expect(changed.locator(".form")).to_have_text(["turnips"])
    expect(changed.locator(".tag")).to_have_text("INTJ")
    expect(changed.locator("del")).to_be_visible()
    expect(page.locator(".line-failed")).to_contain_text("did not fire")
    page.locator(".filter.changed").click()
    expect(page.locator(".sentence .number")).to_have_text(["2"])

    add_rules(page, "  ly: NUON")
    expect(page.locator(".line-error")).to_contain_text(re.compile(r"ly: NUON.*Did you mean `NOUN`", re.DOTALL))
    expect(page.locator(".results")).to_contain_text("farm.yaml:8")
    expect(word(page, "turnips").locator(".tag")).to_have_text("INTJ")

    page.reload()
    expect(page.locator(".line-error")).to_contain_text("ly: NUON")
    expect(word(page, "turnips").locator(".tag")).to_have_text("INTJ")
    assert rule_file.read_bytes() == original

    add_rules(page, "")
    for _ in "NUON":
        page.keyboard.press("Backspace")
    page.keyboard.type("ADV")
    page.keyboard.press("Control+s")
    expect(page.locator(".status")).to_have_text("All saved")
    assert rule_file.read_bytes() == original + b"  nips: {tag: INTJ, examples: ['{parsnip}/INTJ']}\r\n  ly: ADV"
    expect(changed).to_have_count(0)
    expect(page.locator(".line-error")).to_have_count(0)


def test_conflict_on_save_and_a_second_tab(visit, pack, rule_file):
    page = visit(pack)
    add_rules(page, "  ly: ADV\n")
    expect(page.locator(".status")).to_contain_text("Unsaved")
    if sys.platform != "win32":
        page.server.process.send_signal(signal.SIGINT)
        assert "Unsaved edits in farm.yaml" in next(filter(str.strip, page.server.process.stderr))
    theirs = rule_file.read_bytes() + b"  ness: NOUN\n"
    rule_file.write_bytes(theirs)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("farm.yaml changed on disk")
    expect(page.locator(".changes .added")).to_contain_text("ness: NOUN")
    with page.expect_download() as download:
        press(page, "Download mine")
    assert download.value.path().read_text().endswith("  ly: ADV\n")
    press(page, "Keep editing")
    assert rule_file.read_bytes() == theirs

    second = page.context.new_page()
    second.goto(page.url)
    expect(page.get_by_text("open in another tab")).to_be_visible()
    expect(second.locator(".cm-content")).to_contain_text("ly: ADV")
    press(second, "Save")
    press(second, "Drop mine, take the file")
    expect(second.locator(".cm-content")).to_contain_text("ness: NOUN")
    expect(second.locator(".status")).to_have_text("All saved")
    assert rule_file.read_bytes() == theirs


@pytest.mark.parametrize("then", ["nothing", "more typing", "save while away"])
def test_keys_lost_with_the_socket_are_still_saved(visit, pack, rule_file, then):
    wanted = rule_file.read_text() + "  ly: ADV\n# 🐐 lost"
    page = visit(pack)
    add_rules(page, "  ly: ADV\n")
    expect(page.locator(".status")).to_contain_text("Unsaved")
    press(page, "Save")
    expect(page.locator(".status")).to_have_text("All saved")
    add_rules(page, "")
    # A dying connection swallows messages for a while before it is found to be dead.
    page.evaluate("() => { socket.io.engine.write = () => {}; }")
    page.keyboard.type("# 🐐 lost")
    page.evaluate("() => { socket.io.reconnection(false); socket.io.engine.close(); }")
    page.wait_for_function("socket.disconnected")
    if then == "more typing":
        page.keyboard.type(" and found")
        wanted += " and found"
    if then == "save while away":
        page.keyboard.press("Control+s")
    page.evaluate("() => { socket.io.emitReserved('reconnect_attempt'); socket.connect(); }")
    if then != "save while away":
        expect(page.locator(".status")).to_contain_text("Unsaved")
        press(page, "Save")
    # The server answers in order, so once this text is tagged the save has been done.
    type_text(page, "hen sleeps")
    expect(page.locator(".status")).to_have_text("All saved")
    assert rule_file.read_text("utf-8") == wanted


def test_markup_shows_as_text(visit, pack, rule_file):
    tag, image = "<i>X</i>", "<img src=x onerror=document.title=1>"
    script = "</script><script>document.title=1</script> ${document.title=1} {{7*7}} `"
    rule_file.write_text(
        f"# {script}\ntags: {json.dumps({tag: image})}\n"
        f"patterns:\n  - {{id: '<u>id</u>', match: 'yak|<u>x</u>', tag: '{tag}'}}\n"
    )
    page = visit(pack)
    type_text(page, f"yak {image} {script}")
    page.reload()
    expect(page.get_by_label("Text to tag")).to_have_value(f"yak {image} {script}")
    assert "".join(page.locator(".word .form").all_inner_texts()) == f"yak{image}{script}".replace(" ", "")
    expect(word(page, "yak").locator(".tag")).to_have_text(tag)
    expect(page.locator(".legend")).to_contain_text(image)
    expect(page.locator(".cm-content")).to_contain_text(script)
    word(page, "yak").click()
    expect(page.locator(".why")).to_contain_text("<u>id</u>")
    add_rules(page, f"'{image}': x")
    expect(page.locator(".line-note")).to_contain_text("<img")
    page.get_by_role("tab", name="Corpus").click()
    upload(page, "Open a corpus", f"the\tDET\n<u>x</u>\t{tag}\nsleeps\tVERB\n")
    page.get_by_role("cell", name="<u>id</u>").click()
    expect(page.locator(".keyword")).to_have_text("<u>x</u>")
    press(page, "Close")
    page.get_by_role("tab", name="Confusion").click()
    expect(page.get_by_role("rowheader", name=tag)).to_be_visible()
    expect(page.locator("img[src=x], u, i:not(.q-icon)")).to_have_count(0)
    expect(page).to_have_title("Tagwright workbench")


# The working folder becomes the home folder. The cache stays where it is, so that nothing is compiled again.
AT_HOME = """
import os
os.environ.setdefault("XDG_CACHE_HOME", os.path.expanduser("~/.cache"))
os.environ["HOME"] = os.environ["USERPROFILE"] = os.getcwd()
"""


def test_a_bundled_pack_is_saved_as_a_copy(visit, tmp_path):
    page = visit("om", prelude=AT_HOME)
    expect(page.locator(".word").first).to_be_visible()
    add_rules(page, "\n# mine\n")
    expect(page.locator(".status")).to_contain_text("Unsaved")
    press(page, "Save a copy")
    page.get_by_label("Folder name").fill("../outside")
    press(page, "Save the copy")
    expect(page.get_by_role("dialog")).to_contain_text("must go under")
    page.get_by_label("Folder name").press("Control+a")
    page.keyboard.type("~/mine\n")
    expect(page.locator(".pack")).to_have_text("mine")
    expect(page.get_by_role("dialog")).to_have_count(0)
    add_rules(page, "# more\n")
    expect(page.locator(".status")).to_contain_text("Unsaved")
    press(page, "Save")
    expect(page.locator(".status")).to_have_text("All saved")
    assert sum(path.read_bytes().endswith(b"# mine\n# more\n") for path in tmp_path.glob("mine/rules/*.yaml")) == 1
    assert (tmp_path / "mine" / "lexicons" / "labels.tsv").exists()


def test_corpus(visit, pack, rule_file, training_text, tmp_path):
    stems = ["bram", "clov", "dill", "fern", "gors", "haz", "kelp", "moss", "rush", "thym", "vetch", "wort"]
    lines = [f"the/DET {stem}ish/ADJ goat/NOUN eats/VERB ./PUNCT\n{stem}oho/INTJ ./PUNCT\n" for stem in stems]
    (tmp_path / "held-out.txt").write_text("".join(lines))
    page = visit(pack, "--corpus", "held-out.txt")
    page.get_by_role("tab", name="Corpus").click()
    overall = page.locator(".score").first
    expect(overall).to_contain_text("72 right")
    first_rule = page.locator(".coverage tbody td").first
    expect(first_rule).to_have_text("suffix:ish")
    first_rule.click()
    expect(page.locator(".concordance .keyword")).to_have_text([f"{stem}ish" for stem in stems])
    press(page, "Close")
    page.get_by_role("columnheader", name="Matched").click()
    expect(first_rule).not_to_have_text("suffix:ish")
    page.get_by_role("tab", name="Confusion").click()
    expect(page.locator(".heat-map")).to_be_visible()
    assert sum(map(int, page.locator(".heat-map .wrong").all_inner_texts())) == 12

    page.get_by_role("tab", name="Suggestions").click()
    press(page, "Suggest rules")
    page.get_by_role("button", name="Insert").first.click()
    expect(page.locator(".cm-content")).to_contain_text("probably INTJ")
    expect(overall).to_contain_text("84 right")
    expect(overall).to_contain_text("was 85.71%")
    expect(page.locator(".effect")).to_contain_text("12 mended, 0 broken")
    page.get_by_role("tab", name="Changes").click()
    expect(page.locator(".verdict.mended")).to_have_count(12)
    assert "INTJ" not in rule_file.read_text()
    page.locator(".cm-content").press("Control+z")
    expect(overall).to_contain_text("72 right")

    upload(page, "Open a corpus", training_text)
    expect(page.get_by_text("say nothing of new text")).to_be_visible()
    page.get_by_role("tab", name="Coverage").click()
    press(page, "Measure")
    expect(page.get_by_text("cross-validated")).to_be_visible()
    page.get_by_role("tab", name="Suggestions").click()
    expect(page.get_by_role("button", name="Insert")).to_have_count(0)
    upload(page, "Open a corpus", "the/AT goat/NN\n")
    expect(page.get_by_text("different tagsets")).to_be_visible()


def test_long_texts_are_paged_and_a_broken_pack_opens(visit, pack, rule_file):
    rule_file.write_text("suffixes:\n  ish: ADJ\nsufixes")
    page = visit(pack)
    expect(page.locator(".line-error")).to_be_visible()
    expect(page.locator(".word").first).to_be_visible()
    add_rules(page, "")
    for _ in "sufixes":
        page.keyboard.press("Backspace")
    expect(page.locator(".summary")).to_contain_text("No mistakes")

    upload(page, "Open a text", "The old goat sleeps well. " * 20_000)
    expect(page.locator(".size")).to_contain_text("20,000 sentences, 120,000 tokens")
    expect(page.locator(".word")).to_have_count(3_000)
    page.locator(".q-pagination button").last.click()
    expect(page.locator(".number").last).to_have_text("20000")
    page.locator(".word").nth(2).click()
    expect(page.locator(".headword")).to_have_text("goat")
    upload(page, "Open a text", b"caf\xe9 au lait")
    expect(page.get_by_text("given.txt:1: byte 0xE9")).to_be_visible()

    # More than the socket carries in one message.
    press(page, "Clear")
    page.context.grant_permissions(["clipboard-write"])
    page.get_by_label("Text to tag").click()
    page.evaluate("navigator.clipboard.writeText('The yakish goat sleeps well. '.repeat(40000))")
    page.keyboard.press("Control+v")
    expect(page.locator(".size")).to_contain_text("40,000 sentences")
    page.locator(".cm-content").press("Control+v")
    expect(page.get_by_text("very long texts")).to_be_visible()
    expect(page.locator(".cm-content")).not_to_contain_text("yakish")


def test_a_foreign_host_or_origin_is_refused(visit, pack):
    page = visit(pack)
    assert page.request.get(page.url).status == 200
    for headers in ({"Host": "stranger.example"}, {"Origin": "http://stranger.example"}):
        assert page.request.get(page.url, headers=headers).status == 403

    # A sandboxed frame has an origin of its own, which the browser itself puts on the socket.
    opens = """(address) => new Promise((answer) => {
        const socket = new WebSocket(address);
        socket.onopen = () => answer(true);
        socket.onerror = () => answer(false);
    })"""
    socket = f"{page.url.replace('http', 'ws')}_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    other = page.context.new_page()
    other.goto(page.url)
    other.evaluate("document.body.insertAdjacentHTML('beforeend', '<iframe sandbox=allow-scripts srcdoc=x></iframe>')")
    frame = other.frame_locator("iframe").locator("body")
    expect(frame).to_have_text("x")
    assert other.evaluate(opens, socket)
    with other.expect_console_message(lambda message: "WebSocket" in message.text) as refusal:
        assert not frame.evaluate(f"(_, address) => ({opens})(address)", socket)
    assert "403" in refusal.value.text
