"""A tagged corpus: accuracy before and after the edits, and the views that say where to look next."""

from functools import partial
from itertools import groupby

from nicegui import events, run, ui

from tagwright.analysis.concordance import in_turns
from tagwright.analysis.diff import Diff
from tagwright.errors import TagwrightError
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import Concordance, Count, show_lines
from tagwright.workbench.controls import box, notice
from tagwright.workbench.corpus_chooser import CorpusChooser
from tagwright.workbench.coverage_view import CoverageView
from tagwright.workbench.jobs import Job
from tagwright.workbench.markup import UNTAGGED, Palette, heat_map_html
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.scores_view import Measured, show_scores
from tagwright.workbench.suggestions_view import SuggestionsView

_HEAT_MAP_TAGS = 30
_CELL_CLICKED = "({ target: { dataset: cell } }) => cell.gold && emit(cell.gold, cell.given)"
_INVITATION = (
    "Open a tagged corpus to see what your edits mend and break, and to get suggestions for rules. It may be CoNLL-U, "
    "a table of words and tags, or word/TAG text. Choose one that the model was not trained on."
)


class CorpusPane:
    def __init__(self, bench: Bench, rules: RulesPane) -> None:
        self._bench = bench
        self._measured: tuple[object, ...] = ()
        self._training_data = False
        self.refresh = Job(self._refresh)
        self._concordance, self._chooser = Concordance(bench), CorpusChooser(bench, self._taken)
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
                        self._coverage = CoverageView(bench, rules.go_to, self._concordance)
                    self._changes, self._confusion = ui.tab_panel("Changes"), ui.tab_panel("Confusion")
                    with ui.tab_panel("Suggestions"):
                        self._suggestions = SuggestionsView(bench, rules, self._concordance)
        self._details.visible = False

    def _taken(self) -> None:
        self._suggestions.forget()
        self.refresh.now()

    async def _refresh(self) -> None:
        bench = self._bench
        inputs = bench.saved, bench.tagger, bench.corpus
        if not bench.corpus:
            return
        if inputs != self._measured:
            self._chooser.busy.visible = True
            try:
                found = await run.io_bound(Measured.of, *inputs)
            except TagwrightError as error:
                self._details.visible = False
                with self._scores.clear():
                    notice(bench.working.shorten(str(error)), "error")
                return
            finally:
                self._chooser.busy.visible = False
            self._measured, self._training_data = inputs, found.after.training_data
            with self._scores.clear():
                show_scores(found, self._concordance)
            self._show_changes(found.changes)
            self._show_confusion(found)
        self._details.visible = True
        if self._panels.value == "Coverage":
            self._coverage.show(slow=self._training_data)

    def _show_changes(self, changes: Diff | None) -> None:
        with self._changes.clear():
            if not (changes and (lines := changes.changes + changes.other_changes)):
                ui.label("Words that your unsaved edits change will be listed here.").classes("quiet")
                return
            groups = groupby(sorted(lines, key=lambda change: change.verdict), lambda change: change.verdict)
            show_lines(in_turns(*(list(group) for _, group in groups)), Palette(self._bench.tagger.tags))

    def _show_confusion(self, found: Measured) -> None:
        evaluation = found.after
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
            heat_map.on("click", partial(self._open_cell, found), js_handler=_CELL_CLICKED)

    async def _open_cell(self, found: Measured, event: events.GenericEventArguments) -> None:
        (wanted, given), corpus = event.args, found.answered
        words = (corpus.tags == wanted) & (corpus.column("given_tag") == given)
        title = f"{words.sum():,} × {wanted} tagged {given or UNTAGGED}"
        await self._concordance.open(Count(title, partial(found.lines, words)))
