"""Finds an encoder's files, in a folder or on the Hugging Face hub."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tagwright.errors import TagwrightError, notify

# Settings, vocabularies and weights. Neither code nor pickled weights are ever fetched.
_FILES = ["*.json", "*.txt", "*.model", "model*.safetensors"]
_WEIGHTS = "model*.safetensors"
_NEEDED = [(_WEIGHTS,), ("config.json",), ("tokenizer.json", "vocab.*", "*.model")]
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")


@dataclass(frozen=True)
class Source:
    """A hub name and its commit, or a folder's absolute path and a digest of its files."""

    name: str
    revision: str


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise TagwrightError(
            "an encoder needs PyTorch and Transformers",
            'In your clone of Tagwright, run: python -m pip install ".[encoder]"',
        )


def find_source(name: str) -> Source:
    """The encoder as it is now. One that has been downloaded is used without asking the hub."""
    require_extra()
    if name and Path(name).is_dir():
        return Source(str(Path(name).resolve()), _digest(Path(name)))
    return Source(name, _snapshot(name, None).name)


def folder_of(source: Source) -> Path:
    """The very files that a pack was trained with."""
    require_extra()
    if not (folder := Path(source.name)).is_absolute():
        return _snapshot(source.name, source.revision)
    if not folder.is_dir():
        raise TagwrightError(f"{folder}: the pack's encoder is no longer here", "Put it back, or train the pack again.")
    if _digest(folder) != source.revision:
        raise TagwrightError(f"{folder}: the encoder has changed since the pack was trained", "Train the pack again.")
    return folder


def _digest(folder: Path) -> str:
    _require_weights(str(folder), [path.name for path in folder.glob("*")])
    whole = hashlib.sha256()
    try:
        for path in sorted(path for pattern in _FILES for path in folder.glob(pattern)):
            with path.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
    except OSError as error:
        raise TagwrightError(f"{error.filename}: cannot read the encoder ({error.strerror})") from None
    return whole.hexdigest()


def _require_weights(name: str, files: list[str]) -> None:
    if not any(Path(file).match(_WEIGHTS) for file in files):
        raise TagwrightError(
            f"{name}: this encoder has no model.safetensors", "Pickled weights can run code, and are never loaded."
        )


def _byte_bar() -> Any:
    """Outside a terminal the hub's client shows only a count of files, and one file is nearly all of a download."""
    from huggingface_hub.utils import tqdm  # type: ignore[attr-defined]

    class ByteBar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            counts_bytes = options.get("name") == "huggingface_hub.snapshot_download"
            super().__init__(*arguments, **options | {"disable": not counts_bytes})  # type: ignore[no-untyped-call]

    return ByteBar


def _snapshot(name: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import disable_progress_bars  # type: ignore[attr-defined]

    if not _HUB_NAME.fullmatch(name):
        raise TagwrightError(f"the encoder {name!r} is neither a folder nor a name on the Hugging Face hub")
    with suppress(OSError, ValueError):
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=_FILES, local_files_only=True))
        # An interrupted download may have left only some of the files.
        if all(any(path for each in names for path in folder.glob(each)) for names in _NEEDED):
            return folder
    try:
        with disable_progress_bars():
            files = snapshot_download(name, revision=revision, allow_patterns=_FILES, dry_run=True)
        _require_weights(name, [file.filename for file in files])
        if not (size := sum(file.file_size or 0 for file in files if file.will_download)):
            with disable_progress_bars():  # The files came by their commit, and only its name is new.
                return Path(snapshot_download(name, revision=revision, allow_patterns=_FILES))
        notify(f"Downloading the encoder {name} ({size / 1e6:,.0f} MB). After this it works offline.")
        return Path(snapshot_download(name, revision=revision, allow_patterns=_FILES, tqdm_class=_byte_bar()))
    except TagwrightError:
        raise
    except Exception:  # The hub's client and its HTTP library share no narrower base class.
        raise TagwrightError(
            f"cannot fetch the encoder {name}",
            "Check its name and the connection, or give a folder that holds it.",
        ) from None
