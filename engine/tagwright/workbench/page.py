"""The page: text or corpus on one side, rules on the other."""

from pathlib import Path
from typing import ClassVar

from nicegui import Client, run, ui

from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button
from tagwright.workbench.corpus_pane import CorpusPane
from tagwright.workbench.jobs import Job
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.saving import SaveControls
from tagwright.workbench.text_pane import TextPane

_STYLE, _SCRIPT = (Path(__file__).with_name(f"workbench.{kind}").read_text("utf-8") for kind in ("css", "js"))


class Page:
    # Two tabs would each write their whole text over the other's edits, so the newest takes over.
    _newest: ClassVar["Page | None"] = None

    def __init__(self, bench: Bench) -> None:
        self._bench, self._client = bench, ui.context.client
        self._retag = Job(self._tag_again)
        ui.add_head_html(f'<style>{_STYLE}</style><style id="selected-word"></style><script>{_SCRIPT}</script>')
        ui.colors(primary="#2f5d8a", negative="#b3261e", positive="#2b7a4b")
        with ui.element("header").classes("top"):
            ui.icon("sell").classes("logo")
            ui.label("Tagwright").classes("brand")
            self._title = ui.label(bench.working.title).classes("pack")
            ui.space()
            self._saving = SaveControls(bench, self._saved)
        with box("panes"):
            left = ui.element("section").classes("pane")
            with ui.element("section").classes("pane rules"):
                self._rules = RulesPane(bench, self._retag, self._saving.show)
        with left:
            with ui.tabs().props("no-caps align=left inline-label") as self._tabs:
                ui.tab("Text", icon="notes")
                ui.tab("Corpus", icon="fact_check")
            with box("tab-body") as self._text_tab:
                self._text = TextPane(bench, self._retag, self._rules.go_to)
            with box("tab-body") as self._corpus_tab:
                self._corpus = CorpusPane(bench, self._rules)
        with ui.dialog().props("persistent") as self._elsewhere, ui.card().classes("dialog"):
            ui.label("The workbench is open in another tab, with all your edits.")
            button("Use it here", ui.navigate.reload, main=True)
        self._tabs.on_value_change(self._switch).set_value("Text")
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
        self._corpus_tab.visible = not self._text_tab.visible
        if self._corpus_tab.visible:
            self._corpus.refresh.now()

    def _saved(self, reopen: bool) -> None:
        self._title.text = self._bench.working.title
        if reopen:
            self._rules.reopen()
        self._saving.show()
        self._retag.now()

    async def _tag_again(self) -> None:
        await run.io_bound(self._bench.update, self._bench.working.edits())
        self._text.show()
        self._rules.show()
        if self._corpus_tab.visible:
            self._corpus.refresh.now()
