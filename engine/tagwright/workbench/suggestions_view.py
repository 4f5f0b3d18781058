"""Rules mined from the corpus, which a click puts in the editor."""

from functools import partial

from nicegui import ui

from tagwright.analysis.suggestions import Suggestion, insert_suggestion, suggest
from tagwright.errors import TagwrightError
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, complain, notice, percent
from tagwright.workbench.jobs import Job, with_progress
from tagwright.workbench.rules_pane import RulesPane

_SUGGESTIONS = 15


class SuggestionsView:
    def __init__(self, bench: Bench, rules: RulesPane) -> None:
        self._bench, self._rules = bench, rules
        with box("suggestion"):
            ui.label("Look for rules that would mend this corpus's mistakes.")
            self._ask = button("Suggest rules", Job(self._suggest).now, "lightbulb", main=True)
        self._list = box()

    def forget(self) -> None:
        self._list.clear()

    async def _suggest(self) -> None:
        self._ask.disable()
        try:
            found = await with_progress(
                self._list, partial(suggest, self._bench.tagger, self._bench.corpus, _SUGGESTIONS)
            )
        except TagwrightError as error:
            with self._list.clear():
                notice(self._bench.working.shorten(str(error)), "error")
            return
        finally:
            self._ask.enable()
        with self._list.clear():
            if not found.rules:
                notice("No rule was found that mends more than it breaks.")
            for rule in found.rules:
                self._show(rule)

    def _show(self, rule: Suggestion) -> None:
        def insert() -> None:
            try:
                self._rules.rewrite(lambda text: insert_suggestion(text, rule))
            except TagwrightError as error:
                complain(error)

        with box("suggestion"):
            with box():
                says = f"{rule.section}: {rule.form}" + f" -> probably {rule.tag}" * (rule.section != "context")
                ui.label(says).classes("code")
                ui.label(
                    f"Gains {counted(rule.gain_alone, 'tag')} alone, {rule.gain:,} with the others. "
                    f"Right on {percent(rule.precision, 0)} of {counted(rule.support, 'word')}, as in {rule.example}"
                ).classes("quiet")
            button("Insert", insert, "add")
