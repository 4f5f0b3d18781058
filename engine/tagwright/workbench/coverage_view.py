"""What each rule does to the corpus, in a table whose rows open concordance lines."""

from functools import partial

from nicegui import ui

from tagwright.analysis.coverage import Coverage, RuleCoverage, coverage
from tagwright.errors import TagwrightError
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import show_lines
from tagwright.workbench.controls import GoTo, box, button, link, notice, percent
from tagwright.workbench.jobs import Job, with_progress
from tagwright.workbench.markup import Palette

_UNREACHED = 15
_COUNTS = ("matched", "decided", "right", "mended", "broken")
_COLUMNS = [
    {"name": "id", "field": "id", "label": "Rule", "align": "left"},
    *({"name": name, "field": name, "label": name.title(), "sortOrder": "da"} for name in _COUNTS),
    {"name": "net", "field": "net", "label": "Net"},
]


class CoverageView:
    def __init__(self, bench: Bench, go_to: GoTo) -> None:
        self._bench, self._go_to = bench, go_to
        self._measured: tuple[object, ...] = ()
        self._rules: dict[str, RuleCoverage] = {}
        self._job = Job(self._measure)
        self._status = box()
        order = {"sortBy": "matched", "descending": True, "rowsPerPage": 15}
        self._table = ui.table(rows=[], columns=_COLUMNS, column_defaults={"sortable": True}, pagination=order)
        self._table.props("flat dense binary-state-sort").classes("coverage").visible = False
        self._table.on("rowClick", lambda event: self._open(event.args), js_handler="(_, row) => emit(row.id)")
        self._unreached = ui.label().classes("quiet")
        self._dialog = ui.dialog()

    def show(self, slow: bool) -> None:
        """A `slow` measurement, which trains models, waits to be asked for."""
        if self._measured == (self._bench.tagger, self._bench.corpus):
            return
        if not slow:
            self._job.now()
            return
        self._table.visible, self._unreached.text = False, ""
        with self._status.clear(), notice("On its own training data, rules are measured by training the model again."):
            button("Measure", self._job.now)

    async def _measure(self) -> None:
        inputs = self._bench.tagger, self._bench.corpus
        if inputs == self._measured:
            return
        try:
            found = await with_progress(self._status, partial(coverage, *inputs, lines=inputs[1].size))
        except TagwrightError as error:
            with self._status.clear():
                notice(self._bench.working.shorten(str(error)), "error")
        else:
            self._measured = inputs
            self._fill(found)

    def _fill(self, found: Coverage) -> None:
        self._rules = {rule.id: rule for rule in found.rules}
        self._table.rows = [
            {name: getattr(rule, name) for name in ("id", *_COUNTS)} | {"net": (rule.mended or 0) - (rule.broken or 0)}
            for rule in found.rules
        ]
        self._table.visible = True
        with self._status.clear():
            if found.note:
                notice(found.note, "warning" if found.misleading else "info")
            reach = (
                f"Rules reach {percent(found.share)} of the unknown words" if found.unknown else "No word is unknown"
            )
            dead = f"{counted(len(found.dead), 'rule')} never fired"
            ui.label(f"{reach}; {dead}. Click a row to see its words in context.").classes("quiet")
        words = ", ".join(f"{row.word} ({row.count})" for row in found.unreached[:_UNREACHED])
        self._unreached.text = words and f"The commonest unknown words that no rule reached: {words}"

    def _open(self, rule_id: str) -> None:
        if not (rule := self._rules.get(rule_id)):
            return

        def go_to_rule() -> None:
            self._dialog.close()
            self._go_to(rule.file, rule.line)

        with self._dialog.clear(), ui.card().classes("dialog wide"):
            with box("actions"):
                ui.label(rule.id).classes("pane-title")
                link(f"{self._bench.working.name(rule.file)}:{rule.line}", go_to_rule)
                ui.space()
                button("Close", self._dialog.close)
            ui.label(rule.says).classes("code says")
            if rule.edit:
                notice(f"This firm rule breaks more tags than it mends. {rule.edit.advice}", "warning")
            if rule.weakened:
                notice(rule.weakened)
            if rule.lines:
                ui.label("An arrow leads from the tag without this rule to the tag with it.").classes("quiet")
                show_lines(rule.lines, Palette(self._bench.tagger.tags))
            else:
                ui.label("This rule matched no word of the corpus.")
        self._dialog.open()
