"""The Save button and its two dialogues: a copy of a bundled pack, and a file that changed on disk."""

from collections.abc import Callable

from nicegui import run, ui

from tagwright.errors import TagwrightError
from tagwright.wording import counted
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, complain, notice
from tagwright.workbench.drafts import Draft
from tagwright.workbench.working_pack import Conflict

_MOST_DIFF_LINES = 40


class SaveControls:
    """`on_saved` is told whether the editor's file must be opened again."""

    def __init__(self, bench: Bench, on_saved: Callable[[bool], None]) -> None:
        self._bench, self._working, self._on_saved = bench, bench.working, on_saved
        self._status = ui.label().classes("status")
        self._button = button("Save", icon="save", main=True).on("click", js_handler="() => workbench.save()")
        self._dialog = ui.dialog()
        self.show()

    def show(self) -> None:
        edits, bundled = self._working.edits(), self._working.pack.bundled
        clean = "Bundled pack, read-only" if bundled else "All saved"
        self._status.text = f"Unsaved edits in {counted(len(edits), 'file')}" if edits else clean
        self._status.classes(replace="status unsaved" if edits else "status")
        self._button.text = "Save a copy" if bundled else "Save"
        self._button.enabled = bundled or bool(edits)

    def save(self) -> None:
        if self._working.pack.bundled:
            self._offer_copy()
            return
        try:
            self._working.save()
        except Conflict as conflict:
            self._show_conflict(conflict.drafts[0])
        except TagwrightError as error:
            complain(self._working.shorten(str(error)))
        self._on_saved(False)

    def _offer_copy(self) -> None:
        async def copy() -> None:
            if not confirm.enabled:
                return
            confirm.disable()
            try:
                await run.io_bound(self._bench.move_to_copy, name.value or "")
            except TagwrightError as error:
                name.error = str(error)
                confirm.enable()
            else:
                self._dialog.close()
                ui.notify(f"Saved. You are now working in {name.value}.", type="positive")
            self._on_saved(not self._working.pack.bundled)

        with self._dialog.clear(), ui.card().classes("dialog"):
            ui.label("Save a copy").classes("pane-title")
            ui.label(
                f"The pack {self._working.title} comes with Tagwright and is never changed. Your copy holds its model, "
                f"its rules and your edits. It goes in a new folder under {self._working.home}."
            )
            name = ui.input("Folder name", value=f"my-{self._working.title}", validation={}).props("outlined autofocus")
            name.on("keydown.enter", copy)
            with box("actions"):
                button("Cancel", self._dialog.close)
                confirm = button("Save the copy", copy, main=True)
        self._dialog.open()

    def _show_conflict(self, draft: Draft) -> None:
        def discard() -> None:
            self._working.discard(draft.path)
            self._dialog.close()
            self._on_saved(True)

        with self._dialog.clear(), ui.card().classes("dialog"):
            ui.label(f"{self._working.name(draft.path)} changed on disk").classes("pane-title")
            ui.label("Nothing was overwritten, and your edits are still here. This is what changed in the file:")
            try:
                changes = draft.changes_on_disk() or ["Only its line ends or its encoding."]
            except TagwrightError as error:
                notice(self._working.shorten(str(error)), "error")
            else:
                with box("code changes"):
                    for line in changes[:_MOST_DIFF_LINES] + ["…"] * (len(changes) > _MOST_DIFF_LINES):
                        ui.label(line).classes({"+": "added", "-": "removed"}.get(line[:1], ""))
            ui.label("To keep both, download your version, take the file from disk and make your edits again.")
            with box("actions"):
                button("Download mine", lambda: ui.download.content(draft.encoded(), draft.path.name))
                button("Drop mine, take the file", discard).props("color=negative")
                button("Keep editing", self._dialog.close, main=True)
        self._dialog.open()
