"""The pack being edited: which files it has, which may be changed, and saving them."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tagwright import limits, locations
from tagwright.errors import TagwrightError
from tagwright.formats.files import real_path
from tagwright.packs.folder import LABELS_FILE, MODEL_FILE, WORD_LIST, Pack, find_pack, find_word_list, is_rule_file
from tagwright.rules.ruleset import Layer
from tagwright.tagger import Tagger
from tagwright.workbench.drafts import Draft

_FIRST_FILE = "rules.yaml"


class Conflict(TagwrightError):
    """Files changed on disk after they were opened."""

    def __init__(self, drafts: list[Draft]) -> None:
        super().__init__(f"{', '.join(draft.path.name for draft in drafts)} changed on disk. Nothing was overwritten.")
        self.drafts = drafts


def _is_bundled(path: Path) -> bool:
    return any(real_path(path).is_relative_to(real_path(root)) for root in (locations.RULES, locations.LEXICONS))


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


class WorkingPack:
    """Files are known by their real paths. A copy of a bundled pack goes under `home`."""

    def __init__(self, pack: Pack, home: Path) -> None:
        self.home = real_path(home)
        pack.layers()  # refuses a pack whose folders are links to elsewhere
        self._take(pack)

    def _take(self, pack: Pack) -> None:
        self.pack = pack
        self._rules, self._lexicons = real_path(pack.rules), real_path(pack.lexicons)
        self._drafts: dict[Path, Draft] = {}

    @property
    def title(self) -> str:
        return self.pack.name if self.pack.bundled else real_path(self.pack.rules.parent).name

    def layers(self) -> list[Layer]:
        """As they are on disk now, with the first rule file of a pack that has none yet."""
        *overrides, own = self.pack.layers()
        first = self._rules / _FIRST_FILE
        if not own.files and first in self.edits():
            own = replace(own, files=(first,))
        if not own.word_list and self.word_list() in self.edits():
            own = replace(own, word_list=self.word_list())
        return [*overrides, own]

    def word_list(self) -> Path:
        return real_path(find_word_list(self._lexicons) or self._lexicons / WORD_LIST)

    def model_stamp(self) -> object:
        return _stamp(self._lexicons / MODEL_FILE)

    def stamps(self) -> dict[Path, object]:
        """Differs once a rule file, a word list or the model has been written, made or deleted."""
        return {path: _stamp(path) for path in (*self._rules.rglob("*.*"), *self._lexicons.glob("*.*"))}

    def take_over(self, draft: Draft) -> Path:
        """Make an unsaved copy of an included file, where this pack's includes will find it first."""
        copy = self.open(self._rules / self.name(draft.path))
        if not copy.text:
            self.edit(copy, draft.text)
        return copy.path

    def files(self, read: Iterable[Path | str] = ()) -> list[Path]:
        """The pack's own files, rules first. `read` adds those that only an include reaches."""
        layers = self.layers()
        listed = [path for layer in layers for path in (*layer.files, layer.word_list) if path]
        if not layers[-1].files:
            listed.append(self._rules / _FIRST_FILE)
        own = filter(self.owns, {*map(real_path, listed), *map(real_path, read), *self.edits()})
        return sorted(own, key=lambda path: (not is_rule_file(path), self.name(path)))

    def owns(self, path: Path) -> bool:
        inside = any(real_path(path).is_relative_to(folder) for folder in (self._rules, self._lexicons))
        return inside and (self.pack.bundled or not _is_bundled(path))

    def name(self, path: Path | str) -> str:
        """A file as the page calls it."""
        roots = (self._rules, self._lexicons, real_path(locations.RULES))
        found = (real_path(path).relative_to(root).as_posix() for root in roots if real_path(path).is_relative_to(root))
        return next(found, Path(path).name)

    def shorten(self, message: str) -> str:
        """A message with its files called as the page calls them."""
        for root in (self._rules, self._lexicons, self.pack.rules, self.pack.lexicons, locations.RULES):
            message = message.replace(f"{root}{os.sep}", "")
        return message

    def open(self, path: Path) -> Draft:
        """The unsaved text if there is any, or else the file as it is now."""
        if not (self.owns(path) or _is_bundled(path)):
            raise TagwrightError(f"{path.name} leads out of the pack. Put a copy of the file in its place.")
        draft = self._drafts.get(path)
        if not draft or (not draft.edited and draft.changed_on_disk()):
            draft = self._drafts[path] = Draft(path)
        return draft

    def why_read_only(self, draft: Draft) -> str:
        """Empty for a file that may be edited."""
        if not self.owns(draft.path):
            return "Read-only: this file is included from a bundled pack. To overrule it, edit a copy."
        if len(draft.saved_text) > limits.EDITOR_CHARACTERS:
            return "Read-only: this file is too long to edit here. Use a text editor, then reload this page."
        return ""

    def edit(self, draft: Draft, text: str) -> None:
        # A page may still hold a draft that `open` has since replaced. Saving it will then show the conflict.
        draft.text, self._drafts[draft.path] = text, draft

    def edits(self) -> dict[Path, str]:
        return {path: draft.text for path, draft in list(self._drafts.items()) if draft.edited}

    def discard(self, path: Path) -> None:
        self._drafts.pop(path, None)

    def save(self) -> None:
        """Write every edited file, or none if one of them has changed on disk."""
        drafts = [self._drafts[path] for path in self.edits()]
        for draft in drafts:
            if self.pack.bundled or not self.owns(draft.path):
                raise TagwrightError(f"{self.name(draft.path)} is not in a pack of your own, so nothing was saved.")
        if conflicts := [draft for draft in drafts if draft.changed_on_disk()]:
            raise Conflict(conflicts)
        for draft in drafts:
            try:
                draft.path.parent.mkdir(exist_ok=True)
            except OSError as error:
                raise TagwrightError(f"{draft.path.parent}: cannot be made ({error.strerror}).") from None
            draft.save()

    def save_copy(self, name: str, unedited: Tagger) -> None:
        """Copy the pack to a new folder with the unsaved edits, and go on working there."""
        if not name.strip() or not name.isprintable():
            raise TagwrightError("Type a name for the new folder.")
        folder = real_path(self.home / os.path.expanduser(name.strip()))  # noqa: PTH111 (Path's raises on ~nobody)
        if os.path.lexists(folder):
            raise TagwrightError(f"{name} exists already. Choose a new name.")
        if not folder.is_relative_to(self.home) or _is_bundled(folder):
            raise TagwrightError("The copy must go under the folder where the workbench was started, as in my-pack.")
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            raise TagwrightError(f"This folder cannot be made ({error.strerror}). Choose another name.") from None
        unedited.save(folder)
        copy = find_pack(folder)
        if (labels := self._lexicons / LABELS_FILE).exists():
            shutil.copyfile(labels, copy.lexicons / LABELS_FILE)
        edits = {
            (copy.rules if path.is_relative_to(self._rules) else copy.lexicons) / self.name(path): text
            for path, text in self.edits().items()
        }
        self._take(copy)
        for path, text in edits.items():
            self.open(path).text = text
        self.save()
