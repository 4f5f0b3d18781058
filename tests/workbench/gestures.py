"""What a person does on the page."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


def type_text(page, text):
    page.get_by_label("Text to tag").fill(text)
    expect(page.locator(".word .form").first).to_have_text(text.split()[0])


def add_rules(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def choose_file(page, name):
    page.locator(".chooser").click()
    page.get_by_role("option", name=name).click()
    expect(page.locator(".q-menu")).to_have_count(0)


def word(page, form):
    return page.locator(".word").filter(has=page.get_by_text(form, exact=True)).first


def press(page, name):
    # Quicker than asking by role, which works out the name of every word on the page.
    page.locator("button:not(.word)").get_by_text(name, exact=True).click()


def upload(page, name, text, file="given.txt"):
    with page.expect_file_chooser() as chooser:
        press(page, name)
    content = text if isinstance(text, bytes) else text.encode()
    chooser.value.set_files({"name": file, "mimeType": "text/plain", "buffer": content})
