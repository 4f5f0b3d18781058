"""A tagged corpus: accuracy before and after the edits, and the views that say where to look next."""

from itertools import chain, groupby, zip_longest

from nicegui import events, run, ui

from tagwright.analysis.concordance import concordance_line
from tagwright.analysis.diff import Diff, diff
from tagwright.analysis.evaluation import Evaluation, evaluate
from tagwright.analysis.gold import gold_document
from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.corpus import parse_corpus
from tagwright.formats.files import unify_line_ends
from tagwright.formats.tagnames import PairMaker
from tagwright.tagger import Tagger
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import show_lines
from tagwright.workbench.controls import box, button, complain, file_button, notice, percent
from tagwright.workbench.coverage_view import CoverageView
from tagwright.workbench.jobs import Job
from tagwright.workbench.markup import UNTAGGED, Palette, heat_map_html
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.suggestions_view import SuggestionsView

_HEAT_MAP_TAGS = 30
_CELL_CLICKED = "({ target: { dataset: cell } }) => cell.gold && emit(cell.gold, cell.given)"
_INVITATION = (
    "Open a tagged corpus to see what your edits mend and break, and to get suggestions for rules. It may be CoNLL-U, "
    "a table of words and tags, or word/TAG text. Choose one that the model was not trained on."
)


def _measure(saved: Tagger, edited: Tagger, corpus: Document) -> tuple[Evaluation, Evaluation, Diff | None]:
    after = evaluate(edited, corpus)
    return (after, after, None) if saved is edited else (evaluate(saved, corpus), after, diff(saved, edited, corpus))


class CorpusPane:
    def __init__(self, bench: Bench, rules: RulesPane) -> None:
        self._bench = bench
        self._measured: tuple[object, ...] = ()
        self._training_data = False
        self._upload: tuple[str, str] | None = None
        self.refresh = Job(self._refresh)
        with box("toolbar"):
            file_button("Open a corpus", self._take)
            self._column = ui.input("Tag column", placeholder="upos").props("outlined dense stack-label")
            self._column.classes("column-name").on("keydown.enter", self._read_again)
            self._name = ui.label().classes("quiet")
            self._busy = ui.spinner()
            self._busy.visible = False
        with box("scroller"):
            with box() as self._scores:
                if not bench.corpus:
                    notice(_INVITATION)
            with box() as self._details:
                with ui.tabs().props("dense no-caps align=left") as tabs:
                    for name in ("Coverage", "Changes", "Confusion", "Suggestions"):
                        ui.tab(name)
                with ui.tab_panels(tabs, value="Coverage", animated=False, on_change=self.refresh.now) as self._panels:
                    with ui.tab_panel("Coverage"):
                        self._coverage = CoverageView(bench, rules.go_to)
                    self._changes, self._confusion = ui.tab_panel("Changes"), ui.tab_panel("Confusion")
                    with ui.tab_panel("Suggestions"):
                        self._suggestions = SuggestionsView(bench, rules)
        self._details.visible = False
        self._dialog = ui.dialog()

    async def _read_again(self) -> None:
        try:
            if self._upload:
                await self._take(*self._upload)
        except TagwrightError as error:
            complain(error)

    async def _take(self, name: str, text: str) -> None:
        self._upload, column = (name, text), (self._column.value or "").strip().lower() or "upos"

        def read() -> None:
            pairs = PairMaker(None, self._bench.tagger.tags)
            self._bench.take_corpus(name, parse_corpus(unify_line_ends(text), name, None, column, pairs))

        await run.io_bound(read)
        self._suggestions.forget()
        self.refresh.now()

    async def _refresh(self) -> None:
        bench = self._bench
        inputs = bench.saved, bench.tagger, bench.corpus
        if not bench.corpus:
            return
        if inputs != self._measured:
            self._name.text = f"{bench.corpus_name}, {counted(bench.corpus.size, 'token')}"
            self._busy.visible = True
            try:
                before, after, changes = await run.io_bound(_measure, *inputs)
            except TagwrightError as error:
                self._details.visible = False
                with self._scores.clear():
                    notice(bench.working.shorten(str(error)), "error")
                return
            finally:
                self._busy.visible = False
            self._measured, self._training_data = inputs, after.training_data
            self._show_scores(before, after, changes)
            self._show_changes(changes)
            self._show_confusion(after)
        self._details.visible = True
        if self._panels.value == "Coverage":
            self._coverage.show(slow=self._training_data)

    def _show_scores(self, before: Evaluation, after: Evaluation, changes: Diff | None) -> None:
        with self._scores.clear():
            if after.training_data:
                notice("The model was trained on this corpus, so these accuracies say nothing of new text.", "warning")
            if foreign := after.foreign_tags:
                shown = ", ".join(f"{tag} ({count:,})" for tag, count in list(foreign.items())[:10])
                advice = "Choose another tag column, or start the workbench with --tag-map."
                notice(f"The pack lacks {counted(len(foreign), 'tag')} of the corpus: {shown}. {advice}", "warning")
            if after.unscored:
                notice(f"Not scored, for want of a tag in the corpus: {counted(after.unscored, 'word')}.", "warning")
            with box("scores"):
                for title, old, new in (
                    ("All words", before.overall, after.overall),
                    ("Known", before.known, after.known),
                    ("Unknown", before.unknown, after.unknown),
                ):
                    with box("score"):
                        ui.label(title).classes("heading")
                        gain = (new.accuracy or 0) - (old.accuracy or 0)
                        trend, arrow = ("better", " ▲") if gain > 0 else ("worse", " ▼") if gain else ("", "")
                        ui.label(percent(new.accuracy, 2) + arrow).classes(f"value {trend}")
                        ui.label(f"{new.correct:,} of {new.words:,} right").classes("quiet")
                        if changes:
                            ui.label(f"{percent(old.accuracy, 2)} before your edits").classes("quiet before")
            if changes:
                ui.label(
                    f"Your unsaved edits change {counted(changes.changed, 'tag')}: "
                    f"{changes.mended:,} mended, {changes.broken:,} broken."
                ).classes("effect")

    def _show_changes(self, changes: Diff | None) -> None:
        with self._changes.clear():
            if not (changes and changes.changes):
                ui.label("Words whose tags your unsaved edits change will be listed here.").classes("quiet")
                return
            # The verdicts take turns, so that the first page shows both what was broken and what was mended.
            lines = sorted(changes.changes, key=lambda change: change.verdict)
            turns = zip_longest(*(list(group) for _, group in groupby(lines, lambda change: change.verdict)))
            show_lines(list(filter(None, chain.from_iterable(turns))), Palette(self._bench.tagger.tags))

    def _show_confusion(self, evaluation: Evaluation) -> None:
        rows = evaluation.tags[:_HEAT_MAP_TAGS]
        counts = {(mistake.gold, mistake.predicted): mistake.count for mistake in evaluation.confusions}
        counts |= {(row.tag, row.tag): row.correct for row in rows}
        tags = [row.tag for row in rows] + [""] * (evaluation.overall.tagged < evaluation.overall.words)
        with self._confusion.clear():
            only = f" Only the {len(rows)} commonest tags are shown." * (len(rows) < len(evaluation.tags))
            ui.label(f"Rows are the corpus's tags, columns the tagger's. Click a count for its words.{only}").classes(
                "quiet"
            )
            heat_map = ui.html(heat_map_html(counts, tags), sanitize=False).classes("heat")
            heat_map.on("click", self._open_cell, js_handler=_CELL_CLICKED)

    async def _open_cell(self, event: events.GenericEventArguments) -> None:
        (wanted, given), tagger = event.args, self._bench.tagger
        corpus = gold_document(self._bench.corpus, tagger)
        found = await run.io_bound(tagger.trace, corpus.forms)
        words = ((corpus.tags == wanted) & (found.tags == given)).nonzero()[0].tolist()
        with self._dialog.clear(), ui.card().classes("dialog wide"):
            with box("actions"):
                ui.label(f"{len(words):,} × {wanted} tagged {given or UNTAGGED}").classes("pane-title")
                ui.space()
                button("Close", self._dialog.close)
            show_lines([concordance_line(corpus, word, given, given) for word in words], Palette(tagger.tags))
        self._dialog.open()
