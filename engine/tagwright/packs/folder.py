"""Finds a pack's files."""

import difflib
import os
import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from tagwright import locations
from tagwright.errors import Place, TagwrightError
from tagwright.packs.model import Model
from tagwright.packs.model_file import read_model
from tagwright.rules.problems import Problem
from tagwright.rules.ruleset import Layer, RuleSet

Location = str | os.PathLike[str]
RuleSources = Location | Sequence[Location] | None

MODEL_FILE = "tagger.model"
WORD_LIST = "words.tsv"
ABOUT_FILE = "about.yaml"
# Rules in this subfolder come before those beside it, as `rules=` come before a pack's own.
OVERRIDES = "overrides"
LABELS_FILE = "labels.tsv"
_SUFFIXES = (".yaml", ".yml")
_WORD_LIST_NAME = re.compile(r"words(\.(tsv|csv|txt|xlsx|gz))+", re.IGNORECASE)
_RULES_OR_WORDS = re.compile(r"[^.~].*\.(ya?ml|tsv|csv|xlsx?|ods)(\.(txt|rtf|docx?|gz))?|words\.txt", re.IGNORECASE)


@dataclass(frozen=True)
class Pack:
    """A pack's two folders. `name` is what the user calls it."""

    name: str
    rules: Path
    lexicons: Path
    bundled: bool = False

    def layers(self) -> list[Layer]:
        for folder in (self.rules, self.lexicons):
            if not folder.resolve().is_relative_to(folder.parent.resolve()):
                raise TagwrightError(f"{folder}: this link leads out of the pack; put a copy of the folder here")
        return _folder_layers(self.rules, self.lexicons)

    def unread_files(self, ruleset: RuleSet) -> list[Problem]:
        """A warning for each file that looks like rules or a word list, and that loading the pack did not read."""
        files = [*self.rules.rglob("*"), *self.lexicons.glob("*")]
        if not self.bundled:  # Corpora may lie beside the two folders.
            files += [path for path in self.rules.parent.glob("*") if _WORD_LIST_NAME.fullmatch(path.name)]
        read = {Path(file).resolve() for file in ruleset.lines}
        advice = (
            "A pack reads rules/*.yaml, the files that they include, and one word list: lexicons/words.tsv, .csv or "
            ".xlsx. Rename this file, merge it into one of those, or move it away."
        )
        return [
            Problem(Place(str(path)), "this file is not read", advice, severity="warning")
            for path in sorted(files)
            if _RULES_OR_WORDS.fullmatch(path.name) and path.name not in (ABOUT_FILE, LABELS_FILE)
            if path.resolve() not in read
        ]

    def model(self) -> Model:
        path = self.lexicons / MODEL_FILE
        return read_model(path) if os.path.lexists(path) else Model()


def bundled_packs() -> list[Pack]:
    names = sorted(path.parent.name for path in locations.LEXICONS.glob(f"*/{ABOUT_FILE}"))
    return [Pack(name, locations.RULES / name, locations.LEXICONS / name, bundled=True) for name in names]


def is_pack(folder: Path) -> bool:
    return any(map(os.path.isdir, (folder / "rules", folder / "lexicons")))


def find_pack(name: Location) -> Pack:
    """A pack's folder, or else the bundled pack of that name."""
    folder = Path(name)
    if is_pack(folder) and os.fspath(name):
        return Pack(str(name), folder / "rules", folder / "lexicons")
    packs = {pack.name: pack for pack in bundled_packs()}
    if str(name) in packs:
        return packs[str(name)]
    if os.fspath(name) and os.path.lexists(folder):
        raise TagwrightError(f"{name}: this is not a pack, which is a folder that holds rules/ or lexicons/")
    close = "".join(f"Did you mean {match}? " for match in difflib.get_close_matches(str(name), packs, n=1))
    raise TagwrightError(f"there is no pack {str(name)!r}. {close}Give a pack's folder, or one of: {', '.join(packs)}")


def is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")


def find_word_list(folder: Path) -> Path | None:
    """words.tsv, or else that name as Windows or a spreadsheet may leave it."""
    found = (path for path in folder.glob("*") if _WORD_LIST_NAME.fullmatch(path.name))
    return min(found, key=lambda path: (path.name != WORD_LIST, path.name), default=None)


def _folder_layers(rules: Path, lexicons: Path) -> list[Layer]:
    # By name, since on Windows paths sort without regard to case, and the order of files is their precedence.
    files = tuple(sorted(filter(is_rule_file, rules.glob("*")), key=lambda path: path.name))
    overrides = rules / OVERRIDES
    before = _folder_layers(overrides, overrides) if overrides.is_dir() and not overrides.is_symlink() else []
    return [*before, Layer(rules, files, find_word_list(lexicons))]


def rule_layers(rules: RuleSources) -> list[Layer]:
    """The layers of YAML files, folders of them, or packs (their rules and word lists). The first given comes first."""
    if isinstance(rules, Mapping | Set):
        raise TypeError(
            f"rules is the path of a YAML file, folder or pack, or a list of those, not {type(rules).__name__}"
        )
    layers = []
    for source in [rules] if isinstance(rules, str | os.PathLike) else rules or ():
        path = Path(source)
        exists = bool(os.fspath(source)) and os.path.lexists(path)
        if exists and path.is_file():
            layers.append(Layer(path.resolve().parent, (path.resolve() if path.is_symlink() else path,)))
        elif path.suffix.lower() in _SUFFIXES and not exists:
            raise TagwrightError(f"{source}: there is no such rule file")
        elif exists and not is_pack(path) and any(layer.files for layer in _folder_layers(path, path)):
            layers += _folder_layers(path, path)
        else:
            layers += find_pack(source).layers()
    return layers
