"""What each rule does to the corpus, in a table whose cells open concordance lines."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from nicegui import events, ui

from tagwright.analysis.concordance import Line
from tagwright.analysis.coverage import Coverage, RuleCoverage, RuleLine, coverage
from tagwright.document import flatten
from tagwright.errors import TagwrightError
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import Concordance, Count
from tagwright.workbench.controls import GoTo, box, button, link, notice, percent
from tagwright.workbench.jobs import Job, with_progress

_UNREACHED = 15
# Which of a rule's lines each column of the table counts. Net opens both kinds.
_COUNTS: dict[str, Callable[[RuleLine], bool]] = {
    "net": lambda line: line.verdict in ("mended", "broken"),
    "mended": lambda line: line.verdict == "mended",
    "broken": lambda line: line.verdict == "broken",
    "matched": lambda line: line.matched,
    "decided": lambda line: line.decided,
    "right": lambda line: line.decided and line.after == line.gold != "",
}
_FURTHER = {"lemma": "Lemmas", "feats": "Features"}
_ARROW = "An arrow leads from what a word gets without this rule to what it gets with it."
_CELL_CLICKED = "(event, row) => emit(row.id, event.target.closest('td').cellIndex)"


def _columns(further: Iterable[str]) -> list[dict[str, str]]:
    titles = {name: name.title() for name in _COUNTS} | {name: _FURTHER[name] for name in further}
    return [{"name": "id", "field": "id", "label": "Rule", "align": "left"}] + [
        {"name": name, "field": name, "label": title, "sortOrder": "ad" if name == "net" else "da"}
        for name, title in titles.items()
    ]


def _row(rule: RuleCoverage) -> dict[str, object]:
    """A further column has the net gain or, if the corpus lacks it, the number of words that change."""
    counts = {name: getattr(rule, name) for name in ("id", *_COUNTS) if name != "net"}
    further = {
        name: each.changed if each.mended is None else each.mended - (each.broken or 0)
        for name, each in rule.columns.items()
    }
    return counts | {"net": (rule.mended or 0) - (rule.broken or 0)} | dict.fromkeys(_FURTHER, 0) | further


def _count(rule: RuleCoverage, column: str) -> Count:
    lines: Sequence[Line] = rule.lines
    text = counted(len(lines), "word")
    if column in _COUNTS:
        lines = [line for line in rule.lines if _COUNTS[column](line)]
        text = f"{len(lines):,} {'mended or broken' if column == 'net' else column}"
    elif column in _FURTHER:
        lines = rule.columns[column].lines if column in rule.columns else []
        text = f"{_FURTHER[column].lower()} of {counted(len(lines), 'word')}"
    return Count(text, lambda: lines, rule.id)


class CoverageView:
    def __init__(self, bench: Bench, go_to: GoTo, concordance: Concordance) -> None:
        self._bench, self._go_to, self._concordance = bench, go_to, concordance
        self._measured: tuple[object, ...] = ()
        self._rules: dict[str, RuleCoverage] = {}
        self._job = Job(self._measure)
        self._status = box()
        order = {"sortBy": "matched", "descending": True, "rowsPerPage": 15}
        self._table = ui.table(rows=[], columns=_columns(()), column_defaults={"sortable": True}, pagination=order)
        self._table.props("flat dense binary-state-sort").classes("coverage").visible = False
        self._table.on("rowClick", self._open, js_handler=_CELL_CLICKED)
        self._unreached = box()

    def show(self, slow: bool) -> None:
        """A `slow` measurement, which trains models, waits to be asked for."""
        if self._measured == (self._bench.tagger, self._bench.corpus):
            return
        if not slow:
            self._job.now()
            return
        self._table.visible = False
        self._unreached.clear()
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
        self._table.columns = _columns(name for name in _FURTHER if any(name in rule.columns for rule in found.rules))
        self._table.rows = list(map(_row, found.rules))
        self._table.visible = True
        with self._status.clear():
            if found.note:
                notice(found.note, "warning" if found.misleading else "info")
            reach = (
                f"Rules reach {percent(found.share)} of the unknown words" if found.unknown else "No word is unknown"
            )
            dead = f"{counted(len(found.dead), 'rule')} never fired"
            ui.label(f"{reach}; {dead}. Click a count for its words.").classes("quiet")
        with self._unreached.clear():
            if missed := found.unreached:
                every = Count(
                    counted(found.unknown - found.reached, "unknown word"), lambda: flatten(row.lines for row in missed)
                )
                commonest = (Count(f"{row.word} ({row.count:,})", row.lines.copy) for row in missed[:_UNREACHED])
                self._concordance.say("No rule reached ", every, ". The commonest:").classes("quiet")
                self._concordance.say(*commonest).classes("spaced")

    async def _open(self, event: events.GenericEventArguments) -> None:
        if not (rule := self._rules.get(event.args[0])):
            return

        def go_to_rule() -> None:
            self._concordance.close()
            self._go_to(rule.file, rule.line)

        def introduce() -> None:
            ui.label(rule.says).classes("code says")
            link(f"{self._bench.working.name(rule.file)}:{rule.line}", go_to_rule)
            if rule.edit:
                notice(f"This firm rule breaks more tags than it mends. {rule.edit.advice}", "warning")
            if rule.weakened:
                notice(rule.weakened)
            if any(line.before != line.after for line in count.lines()):
                ui.label(_ARROW).classes("quiet")

        count = _count(rule, self._table.columns[event.args[1]]["name"])
        await self._concordance.open(count, introduce)
