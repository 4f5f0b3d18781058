"""Finds and reads the files of one layer, following `include` no further than the pack and the bundled packs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tagwright import limits, locations
from tagwright.cache import fingerprint
from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import read_table_text, real_path
from tagwright.rules.problems import Report, shown, suggest
from tagwright.rules.reading.nodes import Faulty, Scalar, parse_yaml
from tagwright.rules.reading.schema import RULE_FILE
from tagwright.rules.reading.tagset import TagMap, read_map
from tagwright.rules.ruleset import Layer

_REACH = "Name a file of this pack, as in numbers.yaml, or of a bundled pack, as in hi/text.yaml."


@dataclass(frozen=True)
class RuleFile:
    """A file's checked sections. It is `borrowed` when it belongs to another pack."""

    sections: dict[str, Any]
    tag_map: TagMap
    borrowed: bool


class LayerFiles:
    """`files` has each file once, after those it includes. `all_read` is false when one could not be read.

    `fingerprints` has those of all the files that were looked for, taken before they were read.
    """

    def __init__(self, layer: Layer, edits: Mapping[Path, str], report: Report) -> None:
        self.files: list[RuleFile] = []
        self.sources: dict[Path, str] = {}
        self.fingerprints: dict[Path, str] = {}
        self.word_list = ""
        self.all_read = True
        self._root, self._edits, self._report = layer.root, edits, report
        self._maps: dict[Path, TagMap] = {}
        self._open: dict[Path, Path] = {}
        for path in layer.files:
            if self._stays_inside(path, layer.root) and real_path(path) not in self._maps:
                self._load(path, layer.root, {})
        if path_of_list := layer.word_list:
            # The word list lies beside the rules folder, so it is held to the folder that has both.
            pack = Path(os.path.commonpath([layer.root.absolute(), path_of_list.absolute()]))
            if self._stays_inside(path_of_list, pack) and (text := self._text(path_of_list)) is not None:
                self.word_list = self.sources[path_of_list] = text
                report.lines[str(path_of_list)] = text.split("\n")

    def _fail(self, place: Place, fault: str, advice: str) -> None:
        self.all_read = False
        self._report.error(place, fault, advice)

    def _stays_inside(self, path: Path, folder: Path) -> bool:
        if not (inside := _is_inside(path, folder)):
            self._fail(Place(str(path)), f"this file is a link that leads out of {folder}", "Put a copy in its place.")
        return inside

    def _exists(self, path: Path) -> bool:
        if path not in self.fingerprints:
            self.fingerprints[path] = fingerprint(path)
        return os.path.isfile(path) or real_path(path) in self._edits  # noqa: PTH113 (Path.is_file raises on a long name)

    def _text(self, path: Path, most_bytes: int | None = None) -> str | None:
        place, text = Place(str(path)), self._edits.get(real_path(path))
        if not self._exists(path):
            self._fail(place, "there is no such file", "Check the name.")
        elif most_bytes and (path.stat().st_size if text is None else len(text)) > most_bytes:
            self._fail(place, f"a rule file may have {most_bytes:,} bytes at most", "Move its words into words.tsv.")
        else:
            try:
                return read_table_text(path) if text is None else text
            except TagwrightError as error:
                self.all_read = False
                self._report.adopt(error, str(path))
        return None

    def _load(self, path: Path, root: Path, tag_map: TagMap) -> None:
        real = real_path(path)
        self._maps[real] = tag_map
        if (text := self._text(path, limits.RULE_FILE_BYTES)) is None:
            return
        borrowed = root != self._root
        if not borrowed:
            self.sources[path] = text
        node = parse_yaml(text, str(path), self._report)
        self.all_read &= not isinstance(node, Faulty)
        sections = RULE_FILE.read(node, self._report) or {}
        self._open[real] = path
        for item in sections.get("include", ()):
            name, pairs = (item, ()) if isinstance(item, Scalar) else (item["file"], item.get("map", ()))
            self._include(name, path, root, read_map(pairs, tag_map, self._report))
        del self._open[real]
        self.files.append(RuleFile(sections, tag_map, borrowed))

    def _include(self, name: Scalar, parent: Path, root: Path, tag_map: TagMap) -> None:
        if not (found := self._find(name, parent, root)):
            return
        path, root = found
        real = real_path(path)
        if real in self._open:
            circle = [*list(self._open.values())[list(self._open).index(real) :], path]
            fault = f"these files include each other: {' -> '.join(step.name for step in circle)}"
            self._report.error(name.place, fault, "Remove one include. A pack's files see each other's sets anyway.")
        elif real in self._maps:
            if self._maps[real] != tag_map:
                fault = f"{shown(name.text)} is loaded already with another tag map, so this include does nothing"
                self._report.warn(
                    name.place, fault, "Include it once. To map a pack's own file, put it in a subfolder."
                )
        elif len(self._open) > limits.INCLUDE_DEPTH:
            fault = f"includes are nested more than {limits.INCLUDE_DEPTH} deep"
            self._fail(name.place, fault, "Include the files side by side from one file.")
        else:
            self._load(path, root, tag_map)

    def _find(self, name: Scalar, parent: Path, root: Path) -> tuple[Path, Path] | None:
        """The included file and its pack's folder."""
        relative = Path(name.text.replace("\\", "/"))
        choices = [(parent.parent / relative, root)]
        if len(relative.parts) > 1 and relative.parts[0] != "..":
            choices.append((locations.RULES / relative, locations.RULES / relative.parts[0]))
        allowed = [choice for choice in choices if not relative.anchor and _is_inside(*choice)]
        for path, folder in allowed:
            if self._exists(path):
                folder = self._root if real_path(folder) == real_path(self._root) else folder
                return folder / real_path(path).relative_to(real_path(folder)), folder
        if len(allowed) < len(choices):
            self._fail(name.place, f"{shown(name.text)} lies outside this pack", _REACH)
        else:
            names = [path.name for path in parent.parent.glob("*.y*ml") if path != parent]
            names += [f"{path.parent.name}/{path.name}" for path in locations.RULES.glob("*/*.yaml")]
            self._fail(name.place, f"there is no file {shown(name.text)} to include", suggest(name.text, names, _REACH))
        return None


def _is_inside(path: Path, folder: Path) -> bool:
    return real_path(path).is_relative_to(real_path(folder))
