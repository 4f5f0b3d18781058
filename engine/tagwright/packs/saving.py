"""Saves a tagger as a pack: whole or not at all, and never at the cost of what the folder held."""

import json
import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from tagwright.errors import Place, TagwrightError, notify
from tagwright.formats.files import atomic_writer, read_table_text
from tagwright.packs.folder import (
    ABOUT_FILE,
    MODEL_FILE,
    OVERRIDES,
    WORD_LIST,
    bundled_packs,
    find_word_list,
    is_rule_file,
)
from tagwright.packs.model import Model
from tagwright.packs.model_file import model_bytes, read_model
from tagwright.rules.ruleset import Layer, RuleSet

PREVIOUS = "previous"
# A corpus that is being corrected loses a sentence or a token here and there. Losing more than this is a mistake.
_MOST_FORGOTTEN = 0.1


def stored_model(lexicons: Path) -> Model:
    """The model that a save to a pack's `lexicons` would replace. A damaged one has nothing left to lose."""
    with suppress(TagwrightError):
        return read_model(lexicons / MODEL_FILE)
    return Model()


def check_nothing_is_forgotten(folder: Path, old: Model, counts: Mapping[str, float]) -> None:
    """Refuse a new corpus, given as the count of each lookup key, that lacks the words that `old` learned from."""
    if (lost := _forgotten(old, counts)) > _MOST_FORGOTTEN:
        raise TagwrightError(
            f"the new corpus lacks {lost:.0%} of the words that this pack's model learned from; nothing was saved",
            "Train on the old corpus too, or choose another folder.",
            Place(str(folder)),
            "To give that model up, add --replace (in Python, save with replace=True).",
        )


def _forgotten(old: Model, counts: Mapping[str, float]) -> float:
    learned = old.counts.seen.word_counts()
    return sum(max(count - counts.get(word, 0), 0) for word, count in learned.items()) / max(sum(learned.values()), 1)


def save_pack(folder: Path, model: Model, ruleset: RuleSet, about: Path | None, replace: bool = False) -> None:
    """`about` is the description that goes with the model. A model that is replaced moves to lexicons/previous/."""
    files = _rule_files(folder, ruleset)
    own_model, own_about = folder / "lexicons" / MODEL_FILE, folder / "lexicons" / ABOUT_FILE
    if not model.tags and own_model.exists():
        raise TagwrightError(
            f"{folder} has a model and this tagger has none; nothing was saved. Save to another folder."
        )
    credits, old, counts = _bytes_of(about), stored_model(own_model.parent), model.counts.seen.word_counts()
    if not replace:
        check_nothing_is_forgotten(folder, old, counts)
    # Credits describe a model's data, so they go when that data does.
    stale = _bytes_of(own_about) not in (None, credits) and (
        _forgotten(old, counts) > _MOST_FORGOTTEN if old.tags else _is_a_bundled_description(own_about)
    )
    if stale:
        files[own_about.parent / PREVIOUS / ABOUT_FILE] = own_about.read_bytes()
    if credits and (stale or not own_about.exists()):
        files[own_about] = credits
    write_together(folder, files | (_model_files(model, own_model) if model.tags else {}))
    if stale and not credits:
        own_about.unlink()
        notify(f"{own_about} described another model, and has moved to {own_about.parent / PREVIOUS}.")


def _model_files(model: Model, path: Path) -> dict[Path, bytes]:
    """What to write so that `path` holds the model, and the one before it is kept."""
    before, content = _bytes_of(path), model_bytes(model)
    kept = {path.parent / PREVIOUS / MODEL_FILE: before} if before and before != content else {}
    return kept | {path: content}


def _bytes_of(path: Path | None) -> bytes | None:
    return path.read_bytes() if path and path.is_file() else None


def _is_a_bundled_description(path: Path) -> bool:
    return any(_bytes_of(pack.lexicons / ABOUT_FILE) == path.read_bytes() for pack in bundled_packs())


def write_together(folder: Path, files: Mapping[Path, bytes]) -> None:
    """No file takes its place until all are on the disk."""
    wanted = {folder / "rules", folder / "lexicons", *(path.parent for path in files)}
    new_folders = sorted({each for path in wanted for each in (path, *path.parents) if not each.is_dir()})
    with ExitStack() as undo:
        for path in new_folders:
            try:
                path.mkdir()
            except OSError as error:
                raise TagwrightError(f"{folder}: cannot save a pack here ({error.strerror})") from None
            undo.callback(_remove_if_empty, path)
        with ExitStack() as drafts:
            # The stack unwinds backwards, so the model takes its place last.
            for path, content in reversed(list(files.items())):
                stream = drafts.enter_context(atomic_writer(path))
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _rule_files(folder: Path, ruleset: RuleSet) -> dict[Path, bytes]:
    """The rule files and word lists that the folder lacks. One that it has with other content is an error."""
    copies: dict[Path, tuple[Path, str]] = {}
    rules, word_list = folder / "rules", folder / "lexicons" / WORD_LIST
    for layer, sources in zip(reversed(ruleset.layers), reversed(ruleset.sources), strict=True):
        copies |= _layer_copies(layer, sources, rules, find_word_list(word_list.parent) or word_list)
        rules, word_list = rules / OVERRIDES, rules / OVERRIDES / WORD_LIST
    for path, (source, text) in copies.items():
        if path.exists() and path.resolve() != source and read_table_text(path) != text:
            raise TagwrightError(
                f"{path} exists and differs from {source}; nothing was saved. Move it, or save to another folder."
            )
    return {path: text.encode() for path, (_, text) in copies.items() if not path.exists()}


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
    on_top = sorted((path for path in texts if path.parent == root and is_rule_file(path)), key=lambda path: path.name)
    if loaded != on_top and loaded and len(layer.files) == 1:
        name = loaded[0].relative_to(root)
        stem = name.stem.lstrip(".") or "rules"
        included = json.dumps(f"{stem}-files/{name.as_posix()}", ensure_ascii=False)
        copies[folder / f"{stem}.yaml"] = (loaded[0], f"include: [{included}]\n")
        folder /= f"{stem}-files"
    return copies | {folder / path.relative_to(root): (path, text) for path, text in texts.items()}
