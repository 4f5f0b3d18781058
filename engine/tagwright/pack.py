"""Finds a pack's files, and saves a tagger as a pack."""

import difflib
import json
import os
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from tagwright import locations
from tagwright.errors import TagwrightError
from tagwright.formats.files import atomic_writer, read_text
from tagwright.models.model import Model
from tagwright.models.storage import read_model, write_model
from tagwright.rules.ruleset import Layer, RuleSet

Location = str | os.PathLike[str]
RuleSources = Location | Sequence[Location] | None

MODEL_FILE = "tagger.model"
WORD_LIST = "words.tsv"
ABOUT_FILE = "about.yaml"
# Rules in this subfolder come before those beside it, as `rules=` come before a pack's own.
_OVERRIDES = "overrides"
_SUFFIXES = (".yaml", ".yml")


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
        return _folder_layers(self.rules, self.lexicons / WORD_LIST)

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


def _is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")


def _folder_layers(folder: Path, word_list: Path) -> list[Layer]:
    files = tuple(sorted(filter(_is_rule_file, folder.glob("*"))))
    overrides = folder / _OVERRIDES
    before = (
        _folder_layers(overrides, overrides / WORD_LIST) if overrides.is_dir() and not overrides.is_symlink() else []
    )
    return [*before, Layer(folder, files, word_list if word_list.exists() else None)]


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
        elif exists and not is_pack(path) and any(layer.files for layer in _folder_layers(path, path / WORD_LIST)):
            layers += _folder_layers(path, path / WORD_LIST)
        else:
            layers += find_pack(source).layers()
    return layers


def _layer_copies(
    layer: Layer, sources: dict[Path, str], folder: Path, word_list: Path
) -> dict[Path, tuple[Path, str]]:
    """Where each of a layer's files goes, with where it came from and its text."""
    root, listed = layer.root.resolve(), layer.word_list and layer.word_list.resolve()
    texts = {path.resolve(): text for path, text in sources.items()}
    copies = {word_list: (listed, texts.pop(listed))} if listed and listed in texts else {}
    # A pack loads every YAML file at its top. Where that would change which files load, or their order, the files
    # go a level down and one new file includes them.
    loaded = [path.resolve() for path in layer.files]
    on_top = sorted(path for path in texts if path.parent == root and _is_rule_file(path))
    if loaded != on_top and loaded and len(layer.files) == 1:
        name = loaded[0].relative_to(root)
        stem = name.stem.lstrip(".") or "rules"
        included = json.dumps(f"{stem}-files/{name.as_posix()}", ensure_ascii=False)
        copies[folder / f"{stem}.yaml"] = (loaded[0], f"include: [{included}]\n")
        folder /= f"{stem}-files"
    return copies | {folder / path.relative_to(root): (path, text) for path, text in texts.items()}


def save_pack(folder: Path, model: Model, ruleset: RuleSet, about: Path | None) -> None:
    """Nothing is written unless every rule file and word list is new there, or the same already."""
    copies: dict[Path, tuple[Path, str]] = {}
    rules, word_list = folder / "rules", folder / "lexicons" / WORD_LIST
    for layer, sources in zip(reversed(ruleset.layers), reversed(ruleset.sources), strict=True):
        copies |= _layer_copies(layer, sources, rules, word_list)
        rules, word_list = rules / _OVERRIDES, rules / _OVERRIDES / WORD_LIST
    for path, (source, text) in copies.items():
        if path.exists() and path.resolve() != source and read_text(path) != text:
            raise TagwrightError(
                f"{path} exists and differs from {source}; nothing was saved. Move it, or save to another folder."
            )
    if about and about.exists():
        copies[folder / "lexicons" / ABOUT_FILE] = (about, read_text(about))
    if not model.tags and (folder / "lexicons" / MODEL_FILE).exists():
        raise TagwrightError(
            f"{folder} has a model and this tagger has none; nothing was saved. Save to another folder."
        )
    try:
        for parent in {folder / "rules", folder / "lexicons", *(path.parent for path in copies)}:
            parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TagwrightError(f"{folder}: cannot save a pack here ({error.strerror})") from None
    for path, (_, text) in copies.items():
        if not path.exists():
            with atomic_writer(path) as file:
                file.write(text.encode())
    if model.tags:
        with atomic_writer(folder / "lexicons" / MODEL_FILE) as file:
            write_model(model, file)
