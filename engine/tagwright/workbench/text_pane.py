"""The text, its tags and their legend."""

import io
from collections import Counter
from collections.abc import Callable
from functools import partial
from os.path import commonprefix
from pathlib import PurePath

from nicegui import events, run, ui

from tagwright.errors import TagwrightError
from tagwright.formats.destinations import OUTPUT_FORMATS
from tagwright.streaming import tag_file
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import GoTo, box, button, complain, file_button, tag_label
from tagwright.workbench.drafts import running_text
from tagwright.workbench.jobs import Job
from tagwright.workbench.markup import Palette, sentences_html
from tagwright.workbench.tagged_text import DOUBTFUL_BELOW
from tagwright.workbench.why_panel import WhyPanel

# A longer text would make typing in the box sluggish.
_BOX_CHARACTERS = 50_000
_FORMAT_NAMES = {"slash": "word/TAG", "tsv": "Table (TSV)", "conllu": "CoNLL-U", "jsonl": "JSON Lines"}
_MARKS = {
    "unknown": "Not in the training corpus or the word list.",
    "doubtful": f"The tag is less than {DOUBTFUL_BELOW:.0%} likely.",
    "changed": "The saved rules give another tag.",
}
_WORD_CLICKED = "(event) => { const word = event.target.closest('.word'); if (word) emit(+word.dataset.word); }"


def _is_an_edit_of(old: str, new: str) -> bool:
    kept = sum(len(commonprefix(texts)) for texts in ([old, new], [old[::-1], new[::-1]]))  # noqa: RUF071 (no paths)
    return 2 * kept > len(old)


class _Sentences(ui.element, component="sentences.js"):
    """Its property `rows` holds the markup of each sentence."""


class TextPane:
    def __init__(self, bench: Bench, retag: Job, go_to: GoTo, correct: Callable[[int], None]) -> None:
        self._bench, self._retag = bench, retag
        self._mark, self._page = "", 1
        self._legend_rows: list[tuple[str, str, str]] = []
        with box("source"):
            self._box = ui.textarea(placeholder="Type or paste a text here", on_change=self._typed)
            self._box.props('outlined dense rows=2 dir=auto spellcheck=false aria-label="Text to tag"')
            with box("notice info") as self._long_text:
                self._long_text_name = ui.label()
                button("Clear", lambda: self._take("", ""))
        with box("toolbar"):
            uploader = file_button("Open a text", self._take)
            with button("Download", icon="download"), ui.menu():
                for name in OUTPUT_FORMATS:
                    ui.menu_item(_FORMAT_NAMES.get(name, name), partial(self._download, name))
            self._columns = ui.checkbox("Lemmas and features", value=True, on_change=self._show_tags).props("dense")
            ui.space()
            with box("filters"):
                self._filters = {mark: self._filter(mark, meaning) for mark, meaning in _MARKS.items()}
        divert = f"(event) => workbench.divertLongText(event, {_BOX_CHARACTERS}, {uploader.id})"
        self._box.on("beforeinput", js_handler=divert)
        with box("scroller"):
            with box("notice error").props("role=alert") as self._refusal:
                self._refusal_text = ui.label()
                self._anyway = button("Tag it anyway", self._accept_script)
            self._view = _Sentences().classes("tagged")
            self._view.on("click", lambda event: self._why.select(event.args), js_handler=_WORD_CLICKED)
        with box("footer"):
            with box("toolbar"):
                self._size = ui.label().classes("quiet size")
                ui.space()
                self._pager = ui.pagination(1, 1, direction_links=True, on_change=self._turn).props("input size=sm")
            self._legend = box("legend")
        self._why: WhyPanel = WhyPanel(bench, go_to, correct)
        self._show_source()
        self._show_tags()

    def _filter(self, mark: str, meaning: str) -> tuple[ui.element, ui.label]:
        with ui.element("button").classes(f"filter {mark}").on("click", lambda: self._toggle(mark), []) as chip:
            label = ui.label().classes("form")
            ui.tooltip(f"{meaning} Click to see only sentences with such a word.")
        return chip, label

    def _toggle(self, mark: str) -> None:
        self._mark, self._page = "" if mark == self._mark else mark, 1
        self._show_tags()

    def _turn(self, event: events.ValueChangeEventArguments[int | None]) -> None:
        if event.value and event.value != self._page:
            self._page = event.value
            self._show_tags()
            ui.run_javascript(f"getHtmlElement({self._view.id}).parentElement.scrollTo(0, 0)")

    def _typed(self, event: events.ValueChangeEventArguments[str]) -> None:
        text = event.value or ""
        if text != self._bench.text and len(self._bench.text) <= _BOX_CHARACTERS:
            if not _is_an_edit_of(self._bench.text, text):
                self._bench.any_script = False
            self._bench.text, self._bench.text_name = text, ""
            self._why.select(None)
            self._retag.soon()

    async def _take(self, name: str, text: str) -> None:
        text = await run.io_bound(running_text, name, text)
        self._bench.text, self._bench.text_name, self._bench.any_script = text, name, False
        self._mark, self._page = "", 1
        self._why.select(None)
        self._show_source()
        self._size.text = "Tagging…"
        self._retag.now()

    def _accept_script(self) -> None:
        self._bench.any_script = True
        self._retag.now()

    def _show_source(self) -> None:
        long = len(self._bench.text) > _BOX_CHARACTERS
        self._box.visible, self._long_text.visible = not long, long
        self._long_text_name.text = f"{self._bench.text_name}: too long to edit here, but all of it is tagged."
        self._box.value = "" if long else self._bench.text

    def show(self) -> None:
        self._show_tags()
        self._why.refresh.now()

    def _show_tags(self) -> None:
        tagged, tags = self._bench.tagged, self._bench.tagger.tags
        palette = Palette(tags)
        if not tagged.counts.get(self._mark):
            self._mark = ""
        pages = tagged.pages(self._mark)
        self._page = min(self._page, len(pages))
        numbers = pages[self._page - 1]
        self._view.props["rows"] = sentences_html(tagged, numbers, palette)
        self._columns.visible = len(self._bench.tagger.columns) > 1
        self._view.classes(replace="tagged" if self._columns.value else "tagged tags-only")
        self._pager.max, self._pager.value, self._pager.visible = len(pages), self._page, len(pages) > 1
        self._refusal.visible, self._anyway.visible = bool(tagged.refusal), tagged.wrong_script
        self._refusal_text.text = self._bench.working.shorten(tagged.refusal)
        for mark, (chip, label) in self._filters.items():
            label.text = f"{tagged.counts[mark]:,} {mark}"
            chip.props(f"aria-pressed={str(mark == self._mark).lower()}")
            chip.visible = bool(tagged.counts[mark])
        size = f"{counted(len(tagged.sentences), 'sentence')}, {counted(sum(map(len, tagged.sentences)), 'token')}"
        self._size.text = f"{size}. Click a word to see why it has its tag." if tagged.sentences else ""
        if self._mark:
            self._size.text = f"{size}. Showing only the {sum(map(len, pages)):,} with {self._mark} words."
        seen = Counter(token.tag for number in numbers for token in tagged.sentences[number])
        rows = [(tag, meaning, palette.style(tag)) for tag, meaning in {**tags, "": "untagged"}.items() if seen[tag]]
        if rows != self._legend_rows:
            self._legend_rows = rows
            with self._legend.clear():
                for tag, meaning, _ in rows:
                    with box("entry") as entry:
                        tag_label(tag, palette)
                        ui.label(meaning.partition(";")[0]).classes("meaning")
                    entry.props["title"] = meaning

    async def _download(self, format: str) -> None:
        bench, file = self._bench, io.BytesIO()
        source = io.BytesIO(bench.text.encode())
        try:
            await run.io_bound(tag_file, bench.tagger, source, file, output=format, check_script=not bench.any_script)
        except TagwrightError as error:
            complain(bench.tagged.refusal or error)
            return
        stem = PurePath(bench.text_name or "text").stem
        ui.download.content(file.getvalue(), f"{stem}.tagged.{'txt' if format == 'slash' else format}")
