"""Opens a corpus, and chooses the column of its tags and a map that renames them."""

from collections.abc import Callable
from dataclasses import replace

from nicegui import run, ui

from tagwright.errors import TagwrightError
from tagwright.formats.files import unify_line_ends
from tagwright.formats.tables import parse_tag_map
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, file_button, notice
from tagwright.workbench.corpus_source import CorpusSource, reader_of

OTHER_TAGS = "Choose another tag column, or a tag map."


class CorpusChooser:
    """`on_taken` is told when the bench has another corpus. One that was refused can be read again in another way."""

    def __init__(self, bench: Bench, on_taken: Callable[[], None]) -> None:
        self._bench, self._on_taken, self._wanted = bench, on_taken, bench.source
        with box("toolbar"):
            file_button("Open a corpus", self._take_corpus)
            self._column = ui.input("Tag column", value=bench.source.column).props("outlined dense stack-label")
            self._column.classes("column-name").on("keydown.enter", lambda: self._take(self._wanted))
            file_button("Tag map", self._take_map)
            self._map = button("", lambda: self._take(replace(self._wanted, tag_map=None, map_name="")), "close")
            self._map.classes("tag-map").tooltip("Read the corpus without this tag map.")
            self._name = ui.label().classes("quiet")
            self.busy = ui.spinner()
            self.busy.visible = False
        self._refusal = box("refusal")
        self._show()

    async def _take_corpus(self, name: str, text: str) -> None:
        await self._take(replace(self._wanted, name=name, read=reader_of(name, text)))

    async def _take_map(self, name: str, text: str) -> None:
        await self._take(replace(self._wanted, tag_map=parse_tag_map(unify_line_ends(text), name), map_name=name))

    async def _take(self, source: CorpusSource) -> None:
        self._wanted = replace(source, column=(self._column.value or "").strip().lower() or "upos")
        try:
            await run.io_bound(self._bench.take_corpus, self._wanted)
        except TagwrightError as error:
            # The advice about a command's options gives way to the page's own.
            advice = " ".join(filter(None, (error.advice, OTHER_TAGS * bool(error.option))))
            with self._refusal.clear():
                notice(f"Not opened. {TagwrightError(error.fault, advice, error.place)}", "error")
        else:
            self._refusal.clear()
            self._on_taken()
        self._show()

    def _show(self) -> None:
        bench = self._bench
        self._map.text, self._map.visible = self._wanted.map_name, bool(self._wanted.map_name)
        self._name.text = f"{bench.source.name}, {counted(bench.corpus.size, 'token')}" if bench.corpus else ""
