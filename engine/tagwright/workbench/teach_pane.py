"""The teaching loop: add a text, correct its most useful sentences, teach, and see what that changed."""

from collections.abc import Callable
from pathlib import PurePath

from nicegui import run, ui

from tagwright.analysis.concordance import Line, lines_of
from tagwright.errors import TagwrightError
from tagwright.formats.files import unify_line_ends
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.concordance_lines import Concordance, Count, show_lines
from tagwright.workbench.controls import box, button, file_button, notice, percent
from tagwright.workbench.correction_view import CorrectionView
from tagwright.workbench.course import Course, Round
from tagwright.workbench.drafts import running_text
from tagwright.workbench.jobs import Job, with_progress
from tagwright.workbench.markup import Palette, curve_html
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.scores_view import show_effect

_BUNDLED = "This pack comes with Tagwright and is never changed. Press Save a copy, and teach the copy."
_NO_TEXT = "Add a plain text in your language. Its sentences are then offered for correction, the most useful first."
_ALL_DONE = "Every sentence of your texts has been accepted or skipped. Teach, or add another text."


class TeachPane:
    """`on_taught` is told when the pack has a new model."""

    def __init__(self, bench: Bench, course: Course, rules: RulesPane, on_taught: Callable[[], None]) -> None:
        self._bench, self._course, self._on_taught = bench, course, on_taught
        self.teaching = self._exhausted = False
        self.refresh, self._concordance = Job(self._refresh), Concordance(bench)
        with box("toolbar") as self._toolbar:
            file_button("Add a text", self._take)
            self._count = box("quiet taught")
            self._teach_button = button("Teach now", Job(self._teach).now, "school", main=True)
        with box("scroller"):
            self._status, self._notice = box(), box()
            self._correction = CorrectionView(bench, course, rules, self._moved)
            self._results = box("round")
        self.show()
        self._show_round(course.round)

    async def _take(self, name: str, text: str) -> None:
        text = await run.io_bound(running_text, name, text)
        await run.io_bound(self._course.kept.add_text, PurePath(name).stem, unify_line_ends(text))
        self.refresh.now()

    async def _refresh(self) -> None:
        try:
            self._course.offer(await run.io_bound(self._course.refresh) or [])
        except TagwrightError as error:
            self._complain(error)
        self._exhausted = not self._course.queue
        self.show()
        if self._course.queue:
            ui.run_javascript("workbench.focusTag(true)")

    def _complain(self, error: TagwrightError) -> None:
        with self._status.clear():
            notice(self._bench.working.shorten(str(error)), "error")

    def _moved(self) -> None:
        if len(self._course.queue) < 2:
            self.refresh.now()
        self.show()

    def show(self) -> None:
        course, bundled = self._course, self._bench.working.pack.bundled
        self._toolbar.visible = not bundled
        state = "" if not course.sentences else ", all learned" if course.learned else ", changes not yet learned"
        size = f"{counted(course.sentences, 'sentence')} ({counted(course.tokens, 'token')})"
        with self._count.clear():
            self._concordance.say(Count(size, self._taught_lines), f" kept{state}")
        self._teach_button.enabled = not (course.learned or self.teaching)
        with self._notice.clear():
            if bundled or (self._exhausted and not course.queue):
                notice(_BUNDLED if bundled else _ALL_DONE if course.pool else _NO_TEXT)
        self._correction.show()

    def _taught_lines(self) -> list[Line]:
        """Each taught word with the tag that it gets now."""
        taught = self._course.kept.sentences()
        return lines_of(taught, range(taught.size), self._bench.tagger.trace(taught.forms).tags)

    async def _teach(self) -> None:
        self.teaching = True
        self.show()
        try:
            await with_progress(self._status, self._course.teach)
        except TagwrightError as error:
            self._complain(error)
        else:
            self._show_round(self._course.round)
            self._announce(self._course.round)
        self.teaching = False
        self.show()
        self._on_taught()

    def _announce(self, latest: Round | None) -> None:
        """The results lie below the sentence in hand, out of sight."""
        with self._status.clear():
            if latest:
                points = list(latest.curve.points.values()) if latest.curve else []
                gain = (
                    f" Held-out accuracy is {percent(points[-1])}, from {percent(points[0])} untaught."
                    if points
                    else ""
                )
                with notice(f"Taught: {counted(latest.changes.changed, 'tag')} changed.{gain}"):
                    button("Show").on("click", js_handler="() => document.querySelector('.round').scrollIntoView()")

    def _show_round(self, latest: Round | None) -> None:
        with self._results.clear():
            if not latest:
                return
            changes, curve = latest.changes, latest.curve
            ui.label("Learning curve").classes("heading")
            if curve:
                ui.html(curve_html(curve.points), sanitize=False)
                source = "in every fifth sentence that you accepted" if curve.own else "of the corpus"
                caution = " The queue offers hard sentences, so other text may score higher." * curve.own
                ui.label(f"Accuracy on {counted(curve.words, 'held-out word')} {source}.{caution}").classes("quiet")
            else:
                ui.label("Accept five sentences, or open a corpus, to see it.").classes("quiet")
            ui.label("What changed").classes("heading")
            show_effect(
                f"In {counted(changes.words, 'word')} of your texts, teaching changed", changes, self._concordance
            )
            if changes.changes:
                show_lines(changes.changes, Palette(self._bench.tagger.tags))
