"""The rule editor, with mistakes and example results at their lines."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from nicegui import events, run, ui

from tagwright import limits
from tagwright.analysis.examples import ExampleReport, run_examples
from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import real_path
from tagwright.packs.folder import is_rule_file
from tagwright.rules.problems import Problem
from tagwright.rules.warnings.check import find_warnings
from tagwright.tagger import Tagger
from tagwright.wording import counted
from tagwright.workbench.bench import Bench, as_problem
from tagwright.workbench.controls import box, button, link, notice
from tagwright.workbench.drafts import Draft
from tagwright.workbench.jobs import Job

_MOST_FINDINGS = 50


class _Finding(NamedTuple):
    """`kind` is "error", "failed" or "warning"."""

    kind: str
    file: str
    line: int
    message: str


def _finding(problem: Problem) -> _Finding:
    return _Finding(problem.severity, problem.place.file, problem.place.line, problem.message)


def _review(tagger: Tagger) -> tuple[ExampleReport, list[_Finding]]:
    report = run_examples(tagger)
    failures = [
        _Finding("failed", result.file, result.line, f"{result.example}: {result.message}\nRule {result.rule}")
        for result in report.failures
    ]
    return report, failures + list(map(_finding, find_warnings(tagger.ruleset, tagger.model)))


class _Editor(ui.codemirror):
    """Takes the whole text at each edit. NiceGUI applies only the change, so one lost message garbles all after it."""

    def _event_args_to_value(self, e: events.GenericEventArguments) -> str:
        return e.args if isinstance(e.args, str) else self.value


class RulesPane:
    """`retag` is asked for after each edit."""

    def __init__(self, bench: Bench, retag: Job, on_edit: Callable[[], None]) -> None:
        self._bench, self._working, self._retag, self._on_edit = bench, bench.working, retag, on_edit
        self._editor: _Editor | None = None
        self._path: Path | None = None
        self._examples: ExampleReport | None = None
        self._findings: list[_Finding] = []
        self._shown: object = None
        # Once another tab has taken over, keys that arrive late from this one must not change what that one shows.
        self.replaced = False
        self._review = Job(self._run_review)
        with box("toolbar pane-head"):
            ui.label("Rules").classes("pane-title")
            self._chooser = ui.select({}, on_change=lambda event: self._open(Path(event.value)))
            self._chooser.props('outlined dense options-dense aria-label="Rule file"').classes("chooser")
            button("Revert", self._revert).tooltip("Go back to the saved file. Undo brings your edits back.")
        self._frame = box("editor")
        refuse = f"(event) => workbench.refuseLongRules(event, {limits.EDITOR_CHARACTERS})"
        self._frame.on("paste.capture", js_handler=refuse).on("drop.capture", js_handler=refuse)
        self._results = box("results").props("aria-live=polite")
        self.reopen()

    def _files(self) -> list[Path]:
        return self._working.files(
            [*self._bench.tagger.ruleset.lines, *(p.place.file for p in self._bench.problems if p.place.file)]
        )

    def reopen(self) -> None:
        """Show the open file as the pack now has it. At first that is a file with a mistake, or the richest."""
        files, ruleset = self._files(), self._bench.tagger.ruleset
        written = Counter(rule.place.file for rule in ruleset.rules)
        wanted = [*(problem.place.file for problem in self._bench.problems), *dict(written.most_common())]
        first = next((path for path in map(real_path, wanted) if path in files), files[0] if files else None)
        self._path = None
        if path := self._bench.open_file or first:
            self._open(path)

    def _open(self, path: Path) -> None:
        if self._path == path:
            return
        self._bench.open_file, self._path, self._editor = path, path, None
        # Each file gets a new editor, or Undo would bring another file's text into this one.
        with self._frame.clear():
            try:
                draft = self._working.open(path)
            except TagwrightError as error:
                notice(self._working.shorten(str(error)), "error")
            else:
                if reason := self._working.why_read_only(draft):
                    with notice(reason):
                        if not self._working.owns(path):
                            button("Edit a copy", partial(self._edit_a_copy, draft))
                language: Literal["YAML"] | None = "YAML" if is_rule_file(path) else None
                self._editor = _Editor(
                    draft.text,
                    language=language,
                    theme="githubLight",
                    line_wrapping=True,
                    indent="  " if language else "\t",
                )
                self._editor.enabled = not reason
                self._editor.classes("" if language else "table")
                if draft.edited:
                    self._make_undoable(draft.saved_text)
                self._editor.on(
                    "update:value", js_handler="(sent) => typeof sent === 'string' || workbench.sendRules()"
                )
                self._editor.on_value_change(lambda event: self._edited(draft, event.value))
        self._shown = None
        self.show_files()
        self._show_findings()

    def _make_undoable(self, earlier: str) -> None:
        """A new editor has no history."""
        if self._editor:
            ui.run_javascript(f"workbench.makeUndoable({self._editor.id}, {json.dumps(earlier)})")

    def _revert(self) -> None:
        if self._editor and self._path:
            self._editor.value = self._working.open(self._path).saved_text

    def _edit_a_copy(self, draft: Draft) -> None:
        with self._frame:  # The button that was pressed is about to go.
            self._open(self._working.take_over(draft))
        self._on_edit()
        self._retag.now()

    def _edited(self, draft: Draft, text: str) -> None:
        if self.replaced:
            return
        was_edited = draft.edited
        self._working.edit(draft, text)
        if was_edited != draft.edited:
            self._on_edit()
        self._retag.soon()

    def catch_up(self) -> None:
        """Take in what another tab typed while this page was loading."""
        if self._editor and self._path and self._editor.value != self._working.open(self._path).text:
            self.reopen()

    def follow_disk(self) -> str:
        """Show the open file as another program has left it, unless it has edits. Returns what to tell the user."""
        if not (self._editor and self._path):
            return ""
        draft, name = self._working.open(self._path), self._working.name(self._path)
        if draft.edited:
            return f"{name} changed on disk. Save will show how." * draft.changed_on_disk()
        if draft.text == self._editor.value:
            return ""
        if not (exists := self._path.exists()):
            self._bench.open_file = None
        self.reopen()
        return f"{name} changed on disk, and was opened again." if exists else f"{name} was deleted."

    def go_to(self, file: str, line: int) -> None:
        self._open(real_path(file))
        if self._editor:
            ui.run_javascript(f"workbench.goTo({self._editor.id}, {line})")

    def rewrite(self, change: Callable[[str], str]) -> None:
        """Edit a rule file of the pack as if by typing: the open one, where that can be edited."""
        for path in (self._path, *self._files()):
            if path and is_rule_file(path) and self._rewrite(path, change):
                return
        raise TagwrightError("This pack has no rule file that can be edited here.")

    def _rewrite(self, path: Path, change: Callable[[str], str]) -> bool:
        was_open = self._path == path
        self._open(path)
        if not (self._editor and self._editor.enabled):
            return False
        old, new = self._editor.value, change(self._editor.value)
        if old == new:
            raise TagwrightError(f"{self._working.name(path)} has this rule already.")
        self._editor.value = new
        if not was_open:
            self._make_undoable(old)
        same = takewhile(bool, map(str.__eq__, old.split("\n"), new.split("\n")))
        self.go_to(str(path), sum(same) + 1)
        return True

    def list_word(self, word: str, tags: list[str]) -> None:
        """Add a line to the word list. A word that is listed already is shown at its line."""
        path, line = self._working.word_list(), f"{word}\t{' '.join(tags)}\n"
        if listed := next((entry for entry in self._bench.tagger.ruleset.listings if entry.word == word), None):
            self.go_to(listed.place.file, listed.place.line)
        elif path.suffix != ".tsv" or not self._rewrite(path, lambda text: (f"{text.rstrip()}\n{line}").lstrip("\n")):
            raise TagwrightError(f"{path.name} cannot be edited here. Add the word with another program.")

    def show_files(self) -> None:
        edits, opened = self._working.edits(), self._path
        files = dict.fromkeys([*self._files(), *filter(None, [opened])])
        names = {str(path): self._working.name(path) + " •" * (path in edits) for path in files}
        if names != self._chooser.options or self._chooser.value != str(opened):
            self._chooser.set_options(names, value=opened and str(opened))

    def show(self) -> None:
        self.show_files()
        if self._bench.problems:
            self._findings = list(map(_finding, self._bench.problems))
            self._show_findings()
        else:
            # Examples can wait until the new tags have reached the browser.
            self._review.soon()

    async def _run_review(self) -> None:
        tagger = self._bench.tagger
        try:
            examples, findings = await run.io_bound(_review, tagger)
        except TagwrightError as error:
            examples, findings = None, [_finding(as_problem(error))._replace(kind="failed")]
        if tagger is self._bench.tagger and not self._bench.problems:
            self._examples, self._findings = examples, findings
            self._show_findings()

    def _summary(self) -> tuple[str, str]:
        if problems := self._bench.problems:
            standing = (
                "The last good rules stay in force." if self._bench.saved.ruleset.layers else "No rule is in force."
            )
            return "error", f"{counted(len(problems), 'mistake')}. {standing}"
        if not (report := self._examples):
            return (
                ("failed", "The examples could not be run.") if self._findings else ("waiting", "Running the examples…")
            )
        untested = f" {counted(len(report.untested), 'rule')} without an example." * bool(report.untested)
        passed = f"{report.passed:,} of {counted(len(report.results), 'example')} passed." if report.results else ""
        return "failed" if report.failed else "passed", f"No mistakes. {passed}{untested}"

    def _show_findings(self) -> None:
        findings = [f._replace(message=self._working.shorten(f.message)) for f in self._findings[:_MOST_FINDINGS]]
        if self._editor:
            here = [finding for finding in findings if finding.line and real_path(finding.file) == self._path]
            marks = [{"line": f.line, "kind": f.kind, "text": f.message} for f in here]
            ui.run_javascript(f"workbench.mark({self._editor.id}, {json.dumps(marks)})")
        kind, summary = self._summary()
        if self._shown == (summary, findings):
            return
        self._shown = summary, findings
        with self._results.clear():
            with box(f"summary {kind}"):
                ui.icon({"passed": "check_circle", "waiting": "hourglass_empty"}.get(kind, "error"))
                ui.label(summary)
            for finding in findings:
                with box(f"finding {finding.kind}"):
                    if finding.file:
                        place = Place(self._working.name(finding.file), finding.line)
                        link(str(place), partial(self.go_to, finding.file, finding.line))
                    ui.label(finding.message)
            if hidden := len(self._findings) - len(findings):
                ui.label(f"and {hidden:,} more").classes("quiet")
