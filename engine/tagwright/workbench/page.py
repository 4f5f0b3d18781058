"""The page: text, teaching or corpus on one side, rules on the other."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from nicegui import Client, run, ui

from tagwright.errors import TagwrightError
from tagwright.packs.folder import MODEL_FILE
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, notice
from tagwright.workbench.corpus_pane import CorpusPane
from tagwright.workbench.correction import Correction
from tagwright.workbench.course import Course
from tagwright.workbench.jobs import Job
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.saving import SaveControls
from tagwright.workbench.teach_pane import TeachPane
from tagwright.workbench.text_pane import TextPane

_STYLE, _SCRIPT = (Path(__file__).with_name(f"workbench.{kind}").read_text("utf-8") for kind in ("css", "js"))
_OFFLINE = "The workbench does not answer, so nothing is being saved. Keep a copy of your edits before you close this."
_WATCH_SECONDS = 1.0


class Page:
    # Two tabs would each write their whole text over the other's edits, so the newest takes over.
    _newest: ClassVar["Page | None"] = None

    def __init__(self, bench: Bench, course: Course) -> None:
        self._bench, self._course, self._client = bench, course, ui.context.client
        self._stamps = bench.working.stamps()
        self._retag = Job(self._tag_again)
        ui.add_head_html(f'<style>{_STYLE}</style><style id="selected-word"></style><script>{_SCRIPT}</script>')
        ui.colors(primary="#2f5d8a", negative="#b3261e", positive="#2b7a4b")
        with ui.element("header").classes("top"):
            ui.icon("sell").classes("logo")
            ui.label("Tagwright").classes("brand")
            self._title = ui.label(bench.working.title).classes("pack")
            ui.space()
            self._saving = SaveControls(bench, self._saved)
        with notice(_OFFLINE, "error").classes("offline-notice"):
            button("Download the open file").on("click", js_handler="() => workbench.downloadRules()")
        with box("panes"):
            left = ui.element("section").classes("pane")
            with ui.element("section").classes("pane rules"):
                self._rules = RulesPane(bench, self._retag, self._saving.show)
        with left:
            with ui.tabs().props("no-caps align=left inline-label") as self._tabs:
                ui.tab("Text", icon="notes")
                ui.tab("Teach", icon="school")
                ui.tab("Corpus", icon="fact_check")
            with box("tab-body") as self._text_tab:
                self._text = TextPane(bench, self._retag, self._rules.go_to, self._correct)
            with box("tab-body") as self._teach_tab:
                self._teach = TeachPane(bench, course, self._rules, self._taught)
            with box("tab-body") as self._corpus_tab:
                self._corpus = CorpusPane(bench, self._rules)
        with ui.dialog().props("persistent") as self._elsewhere, ui.card().classes("dialog"):
            ui.label("The workbench is open in another tab, with all your edits.")
            button("Use it here", ui.navigate.reload, main=True)
        self._tabs.on_value_change(self._switch).set_value("Text")
        ui.timer(_WATCH_SECONDS, self._follow_disk)
        ui.on("save", self._saving.save)
        self._client.on_connect(self._take_over)

    def _take_over(self) -> None:
        if self._rules.replaced:
            return
        if (older := Page._newest) and older is not self:
            older._rules.replaced = True
            if older._client.id in Client.instances:
                older._elsewhere.open()
        Page._newest = self
        self._rules.catch_up()
        self._retag.now()

    def _switch(self) -> None:
        self._text_tab.visible = self._tabs.value == "Text"
        self._teach_tab.visible = self._tabs.value == "Teach"
        self._corpus_tab.visible = self._tabs.value == "Corpus"
        self._refresh_tab()

    def _refresh_tab(self) -> None:
        if self._corpus_tab.visible:
            self._corpus.refresh.now()
        if self._teach_tab.visible:
            self._teach.refresh.now()

    def _correct(self, word: int) -> None:
        """Take a sentence of the text in hand, at this word."""
        if (found := self._bench.sentence(word)) and not self._bench.working.pack.bundled:
            self._course.begin(Correction.of(found[0]))
            self._course.queue[0].at = found[1]
        self._teach.show()
        self._tabs.value = "Teach"

    def _taught(self) -> None:
        self._stamps = self._bench.working.stamps()
        self._retag.now()

    def _follow_disk(self) -> None:
        """Other programs may edit the pack's files, or train it."""
        if self._rules.replaced or self._teach.teaching or self._stamps == (stamps := self._bench.working.stamps()):
            return
        changed = {path.name for path, _ in stamps.items() ^ self._stamps.items()}
        self._stamps = stamps
        with suppress(TagwrightError):  # Loading the rules reports it.
            for news in filter(
                None, (self._rules.follow_disk(), "The pack has a new model." * (MODEL_FILE in changed))
            ):
                ui.notify(news)
        self._retag.now()

    def _saved(self, reopen: bool) -> None:
        self._title.text, self._stamps = self._bench.working.title, self._bench.working.stamps()
        if reopen:
            self._rules.reopen()
        self._saving.show()
        self._retag.now()

    async def _tag_again(self) -> None:
        await run.io_bound(self._bench.update, self._bench.working.edits())
        self._text.show()
        self._rules.show()
        self._refresh_tab()
