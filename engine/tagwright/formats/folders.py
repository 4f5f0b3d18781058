"""Which files of a folder make up its corpus."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from tagwright.errors import Place, TagwrightError, notify

_NEVER_CORPUS = re.compile(r"(?:\.|~\$|__MACOSX$).*|.*(?:~|\.map)|thumbs\.db|desktop\.ini", re.IGNORECASE)
_TREEBANK_FILE = re.compile(r".+-ud-(?:train|dev|test).*\.conllu(?:\.gz)?")
_SPLITS = {
    split: re.compile(rf"(?<![^\W\d_])(?:{names})(?![^\W\d_])", re.IGNORECASE)
    for split, names in {"train": "train|training", "dev": "dev|devel|valid|validation", "test": "test"}.items()
}
_NAMES_SHOWN = 8


def corpus_files(folder: Path, split: str | None, is_corpus: Callable[[Path], bool]) -> list[Path]:
    """In name order. Where names divide the files into train, dev and test, only `split` is given, if it is there."""
    found = [file for file in _walk(folder, ()) if is_corpus(file)]
    names = {file: file.relative_to(folder) for file in found}
    # Beside its CoNLL-U files, a UD treebank may hold scripts, plain text and its sources.
    treebank = [file for file in found if file.parent == folder and _TREEBANK_FILE.fullmatch(file.name)]
    files = treebank or [file for file in found if "not-to-release" not in names[file].parts]
    parts = {part: {file for file in files if mark.search(str(names[file]))} for part, mark in _SPLITS.items()}
    if split == "train" and parts["train"]:
        unwanted = (parts["dev"] | parts["test"]) - parts["train"]
        files = [file for file in files if file not in unwanted]
    elif split not in (None, "train") and parts["train"]:
        files = sorted(parts[str(split)] or parts["dev"] or parts["test"] or files)
    if not files:
        raise TagwrightError("this folder holds no corpus file", "Check the path.", Place(str(folder)))
    if passed := sorted(set(found) - set(files)):
        kept = {names[file].parts[0] for file in files}
        # A folder that was passed over whole is named once.
        tops = (
            name if name.parts[0] in kept or len(name.parts) == 1 else f"{name.parts[0]}/"
            for name in map(names.__getitem__, passed)
        )
        shown = list(dict.fromkeys(map(str, tops)))
        more = f" and {len(shown) - _NAMES_SHOWN:,} more" if len(shown) > _NAMES_SHOWN else ""
        notify(f"{folder}: passed over {', '.join(shown[:_NAMES_SHOWN])}{more}. To read one of these, name it.")
    return files


def _walk(folder: Path, parents: tuple[Path, ...]) -> Iterator[Path]:
    """A folder's visible files at any depth. `parents` stops a link that leads back up."""
    real = folder.resolve()
    try:
        entries = [] if real in parents else sorted(folder.iterdir())
    except OSError as error:
        raise TagwrightError(
            f"cannot be read ({error.strerror})", "Check its permissions.", Place(str(folder))
        ) from None
    for entry in entries:
        if not _NEVER_CORPUS.fullmatch(entry.name):
            yield from _walk(entry, (*parents, real)) if entry.is_dir() else [entry]
