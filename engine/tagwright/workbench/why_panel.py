"""Why the clicked word has its tag."""

import json
from collections.abc import Callable

from nicegui import run, ui

from tagwright.explanation import FiredRule, Reason
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import GoTo, box, button, link, percent, tag_label
from tagwright.workbench.jobs import Job
from tagwright.workbench.markup import COLUMN_TITLES, Palette

_MOST_CANDIDATES = 6
_DECIDERS = {
    "word list": "Decided by the word list.",
    "firm rule": "Decided by a firm rule.",
    "probable rule": "A probable rule tipped the balance.",
    "encoder": "The encoder tipped the balance.",
    "nothing": "No rule reached it, so it has no tag.",
}


class WhyPanel:
    def __init__(self, bench: Bench, go_to: GoTo, correct: Callable[[int], None]) -> None:
        self._bench, self._go_to, self._correct = bench, go_to, correct
        self._number: int | None = None
        self._revealed: int | None = None
        self._panel = box("why").props("role=region aria-label=Why aria-live=polite")
        self._panel.visible = False
        self.refresh = Job(self._refresh)

    def select(self, number: int | None) -> None:
        """Words are numbered through the text."""
        if number != self._number:
            self._number = number
            ui.run_javascript(f"workbench.select({json.dumps(number)})")
            self.refresh.now()

    async def _refresh(self) -> None:
        reason = None if self._number is None else await run.io_bound(self._bench.explain, self._number)
        self._panel.visible = reason is not None
        with self._panel.clear():
            if reason:
                self._show(reason)
        if reason and self._revealed != self._number:
            ui.run_javascript(f"workbench.reveal({self._number})")
        self._revealed = self._number

    def _show(self, reason: Reason) -> None:
        tags = self._bench.tagger.tags
        palette = Palette(tags)
        with box("toolbar"):
            ui.label(reason.word).classes("headword")
            tag_label(reason.tag, palette)
            ui.label(tags.get(reason.tag, "")).classes("quiet meaning")
            button("Correct", lambda: self._correct(self._number or 0), "edit")
            button("", lambda: self.select(None), "close").props("round dense aria-label=Close")
        decider = _DECIDERS.get(reason.decided_by, f"Decided by the statistics ({reason.decided_by}).")
        split = f" Read as {' + '.join(filter(None, reason.split))}, with a known stem." if reason.split else ""
        ui.label(f"{'A known' if reason.known else 'An unknown'} word. {decider}{split}")
        self._show_columns(reason)
        with box("columns"):
            with box():
                ui.label("Candidates").classes("heading")
                with box("candidates"):
                    for candidate in reason.candidates[:_MOST_CANDIDATES]:
                        tag_label(candidate.tag, palette)
                        box("bar").style(f"--share:{candidate.probability:.1%}")
                        ui.label(percent(candidate.probability)).classes("figure")
                if others := reason.candidates[_MOST_CANDIDATES:]:
                    ui.label(f"{len(others)} more: {percent(sum(c.probability for c in others))}").classes("quiet")
            with box():
                ui.label("Rules that fired").classes("heading")
                for rule in reason.rules:
                    self._show_rule(rule, rule == reason.rule)
                if not reason.rules:
                    ui.label("None.").classes("quiet")
                if reason.barred:
                    ui.label("Rules that matched and could not fire").classes("heading")
                for rule in reason.barred:
                    self._show_rule(rule, False)

    def _show_columns(self, reason: Reason) -> None:
        values = {"lemma": reason.lemma, "xpos": reason.xpos, "feats": " ".join(map("=".join, reason.feats.items()))}
        with box("findings"):
            for column, title in COLUMN_TITLES.items():
                if why := self._bench.working.shorten(reason.why.get(column, "")):
                    ui.label(title).classes("heading")
                    with box(column):
                        ui.label(values[column] or "none").classes("value")
                        ui.label(f"{why[0].upper()}{why[1:]}.").classes("quiet")

    def _show_rule(self, rule: FiredRule, decided: bool) -> None:
        force = "firm" if rule.firm else f"{rule.weight_source} weight {rule.weight:.2f}"
        with box("fired" + " decided" * decided):
            ui.label(rule.says).classes("code says")
            with box("place"):
                if rule.line:  # An exception that teaching made is in no file.
                    place = f"{self._bench.working.name(rule.file)}:{rule.line}"
                    link(place, lambda: self._go_to(rule.file, rule.line))
                ui.label(" · ".join([rule.id, force, *["decided"] * decided])).classes("quiet")
            for note in filter(None, (rule.overruled and f"Overruled: {rule.overruled}.", rule.weakened)):
                ui.label(note).classes("quiet")
