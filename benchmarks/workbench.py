"""How soon the workbench shows new tags, in a real browser.

    TAGWRIGHT_CORPORA=... python benchmarks/workbench.py [PACK...]

An edit is timed from the end of the pause in typing until the frame with the new tags has been drawn. During the
long upload, the longest gap between frames and the slowest answer of the server show whether the page freezes.
Needs Playwright, and chromium on PATH.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

import tagwright
from tagwright.workbench.jobs import PAUSE_SECONDS

TEXTS = {"hi": "hindi-raw/ntrex.txt", "en": "english-ewt/dev.conllu", "om": "oromo/ntrex.txt"}
WORDS, LONG_WORDS, EDITS = 2_000, 100_000, 20
FLAGS = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"

# A task queued from an animation frame runs once that frame is drawn.
WATCH_EDIT = """() => {
    let typed;
    document.addEventListener("keydown", () => (typed = performance.now()), { capture: true, once: true });
    window.timing = new Promise((done, fail) => {
        setTimeout(() => fail(new Error("the edit changed no tag within 10 s")), 10000);
        new MutationObserver((_, observer) => {
            observer.disconnect();
            const arrived = performance.now() - typed;
            requestAnimationFrame(() => setTimeout(() => done([arrived, performance.now() - typed])));
        }).observe(document.querySelector(".tagged"), { childList: true, subtree: true });
    });
}"""
WATCH_STALLS = """() => {
    window.stalls = { frame: 0, server: 0 };
    const frame = (last) => requestAnimationFrame((now) => {
        stalls.frame = Math.max(stalls.frame, now - last);
        frame(now);
    });
    frame(performance.now());
    const ask = async () => {
        const asked = performance.now();
        await fetch("favicon.ico", { cache: "no-store" });
        stalls.server = Math.max(stalls.server, performance.now() - asked);
        setTimeout(ask, 20);
    };
    ask();
}"""


def running_words(path):
    if path.suffix == ".conllu":
        return [word for sentence in tagwright.read_corpus(path) for word, _ in sentence]
    return path.read_text("utf-8").split()


def upload(page, tagger, words):
    text = " ".join(words)
    tokens = sum(map(len, tagger.tag_text(text)))
    started = time.perf_counter()
    file = {"name": "text.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    page.wait_for_function(
        "size => document.querySelector('.size').textContent.includes(size)", arg=f"{tokens:,} tokens"
    )
    return time.perf_counter() - started, tokens


def time_edits(page, tagger, words):
    """One key switches on or off a rule for the commonest word, so that every edit changes tags."""
    _, tokens = upload(page, tagger, words)
    assert page.locator(".word").count() == tokens, "the whole text must be on the page"
    word = next(word for word, _ in Counter(words).most_common() if word.isalpha())
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(f"\n#words: {{'{word}': INTJ}}")
    timings = []
    for edit in range(EDITS):
        page.keyboard.press("Home")
        page.wait_for_timeout(1_500)
        page.evaluate(WATCH_EDIT)
        page.keyboard.press("#" if edit % 2 else "Delete")
        timings.append([ms - 1000 * PAUSE_SECONDS for ms in page.evaluate("timing")])
        assert bool(page.locator(".word.changed").count()) != bool(edit % 2), "the edit must change the tags"
    return zip(*timings, strict=True)


def measure(browser, pack, words):
    tagger = tagwright.load(pack)
    command = [sys.executable, "-m", "tagwright", "workbench", "--pack", pack, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
            page.wait_for_selector(".summary:not(.waiting)")
            arrived, drawn = time_edits(page, tagger, words[:WORDS])
            page.evaluate(WATCH_STALLS)
            seconds, _ = upload(page, tagger, list(islice(cycle(words), LONG_WORDS)))
            page.wait_for_timeout(500)
            stalls = page.evaluate("stalls")
            page.close()
        finally:
            server.terminate()
    median = statistics.median(drawn)
    print(
        f"| {pack} | {median:.0f} ms | {max(drawn):.0f} ms | {median - statistics.median(arrived):.0f} ms "
        f"| {seconds:.1f} s | {stalls['frame']:.0f} ms | {stalls['server']:.0f} ms |"
    )


def main():
    corpora, program = os.environ.get("TAGWRIGHT_CORPORA"), shutil.which("chromium")
    if not (corpora and program):
        sys.exit("Set TAGWRIGHT_CORPORA to the folder of public corpora, and put chromium on PATH.")
    print(f"An edit with {WORDS:,} words on the page ({EDITS} edits), and an upload of {LONG_WORDS:,} words\n")
    print("| pack | edit, median | slowest | drawing | upload | longest frame | slowest answer |\n" + "|---" * 7 + "|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS.split())
        for pack in sys.argv[1:] or TEXTS:
            measure(browser, pack, running_words(Path(corpora, TEXTS[pack])))


if __name__ == "__main__":
    main()
