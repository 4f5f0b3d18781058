"""Rules mined from the corpus, which a click puts in the editor."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from tagwright.analysis.suggestions import Suggestion, insert_suggestion, suggest
from tagwright.analysis.suggestions.results import WordToList
from tagwright.errors import TagwrightError
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import Concordance, Count
from tagwright.workbench.controls import box, button, complain, notice, percent
from tagwright.workbench.jobs import Job, with_progress
from tagwright.workbench.rules_pane import RulesPane

_SUGGESTIONS = 15
_ON_TRAINING_DATA = (
    "These figures are from models that were trained on parts of the corpus. The pack's own model knows all its words, "
    "so a rule that you insert may change no tag here."
)


class SuggestionsView:
    def __init__(self, bench: Bench, rules: RulesPane, concordance: Concordance) -> None:
        self._bench, self._rules, self._say = bench, rules, concordance.say
        with box("suggestion"):
            ui.label("Look for rules that would mend this corpus's mistakes.")
            self._ask = button("Suggest rules", Job(self._suggest).now, "lightbulb", main=True)
        self._list = box()

    def forget(self) -> None:
        self._list.clear()

    async def _suggest(self) -> None:
        self._ask.disable()
        corpus = self._bench.corpus
        search = partial(suggest, self._bench.tagger, corpus, _SUGGESTIONS, lines=corpus.size)
        try:
            found = await with_progress(self._list, search)
        except TagwrightError as error:
            with self._list.clear():
                if corpus is self._bench.corpus:
                    notice(self._bench.working.shorten(str(error)), "error")
            return
        finally:
            self._ask.enable()
        with self._list.clear():
            if corpus is not self._bench.corpus:
                return
            if found.rules and found.folds and self._bench.tagger.model.tags:
                notice(_ON_TRAINING_DATA, "warning")
            notice(found.advice)
            for rule in found.rules:
                self._show(rule)
            if found.words:
                ui.label("Words worth listing").classes("heading")
            for word in found.words:
                self._show_word(word)
            if found.disagreements:
                ui.label("Tagged in two ways in the corpus").classes("heading")
            for each in found.disagreements:
                with box("two-ways"):
                    ui.label(each.context).props("dir=auto")
                    self._say(Count(each.tally, each.lines.copy, each.context))

    def _edit(self, edit: Callable[[], None]) -> None:
        try:
            edit()
        except TagwrightError as error:
            complain(error)

    def _show_word(self, word: WordToList) -> None:
        with box("suggestion"):
            with box():
                ui.label(f"{word.word}  {' '.join(word.tags)}").classes("code")
                mistakes = Count(counted(word.mistakes, "time"), word.lines.copy, word.word)
                self._say("Gets another tag ", mistakes, " in this corpus.").classes("quiet")
            button("List", lambda: self._edit(partial(self._rules.list_word, word.word, word.tags)), "add")

    def _show(self, rule: Suggestion) -> None:
        insert = partial(self._rules.rewrite, lambda text: insert_suggestion(text, rule))
        with box("suggestion"):
            with box():
                says = f"{rule.section}: {rule.form}" + f" -> probably {rule.tag}" * (rule.section != "context")
                ui.label(says).classes("code")
                matched = Count(counted(rule.support, "word"), rule.lines.copy, says)
                right = f" here, {percent(rule.precision, 0)} of them rightly, as in {rule.example}"
                self._say("Matches ", matched, right).classes("quiet")
            button("Insert", lambda: self._edit(insert), "add")
