"""The model file: a zip of NumPy arrays and a JSON manifest of versioned parts. docs/packs.md describes the format."""

import io
import json
import zipfile
import zlib
from dataclasses import fields, is_dataclass
from pathlib import Path
from tokenize import TokenError
from types import UnionType
from typing import IO, Any, get_args, get_origin

import numpy as np

from tagwright import limits
from tagwright.arrays import Array
from tagwright.errors import TagwrightError, require
from tagwright.packs.model import Model

FORMAT = 2
# Each field of `Model` is a part. Raise its version when what it holds or means changes, and migrate the older one.
_VERSIONS = {
    "options": 1,
    "respellings": 1,
    "counts": 1,
    "taught_tags": 1,
    "rule_weights": 1,
    "crf": 1,
    "cutting": 1,
    "morphology": 1,
    "rule_records": 1,
    "encoder": 1,
    "taught_contexts": 1,
    "revisions": 1,
}
_DAMAGE = (OSError, EOFError, zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, AttributeError,
           RuntimeError, MemoryError, SyntaxError, OverflowError, TokenError, TagwrightError)  # fmt: skip


def model_bytes(model: Model) -> bytes:
    """The same model always gives the same bytes."""
    arrays: dict[str, Array] = {}
    parts = {
        name: {"version": version, "content": _stored(part, name, arrays)}
        for name, version in _VERSIONS.items()
        if (part := getattr(model, name)) is not None
    }
    header = json.dumps({"format": FORMAT, "parts": parts}, ensure_ascii=False)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("header.json"), header.encode("utf-8", "surrogatepass"), zipfile.ZIP_DEFLATED)
        for name, array in arrays.items():
            np.save(content := io.BytesIO(), array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(name), content.getvalue(), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _stored(value: Any, path: str, arrays: dict[str, Array]) -> Any:
    """A value as JSON. An array goes into `arrays`, and its name there stands for it."""
    if isinstance(value, np.ndarray):
        arrays[name := f"{path}.npy"] = value
        return name
    if is_dataclass(value):
        return {each.name: _stored(getattr(value, each.name), f"{path}/{each.name}", arrays) for each in fields(value)}
    if isinstance(value, dict):
        return {key: _stored(item, f"{path}/{key}", arrays) for key, item in value.items()}
    return value


def read_model(source: Path | IO[bytes]) -> Model:
    try:
        with zipfile.ZipFile(source) as archive:
            size = sum(info.file_size for info in archive.infolist())
            require(size <= limits.MODEL_BYTES, f"size: over {limits.MODEL_BYTES:,} bytes when unpacked")
            header = json.loads(archive.read("header.json"))
            header = _from_format_1(header, archive) if header["format"] == 1 else header
            require(header["format"] >= FORMAT, "format")
            parts = header["parts"] if header["format"] == FORMAT else {}
            if header["format"] == FORMAT and all(
                part["version"] <= _VERSIONS.get(name, 0) for name, part in parts.items()
            ):
                model: Model = _restored(Model, {name: part["content"] for name, part in parts.items()}, archive)
                model.check()
                return model
    except _DAMAGE as error:
        advice = "Restore it from a copy, or train the pack again."
        raise TagwrightError(f"{source}: the model is damaged or cannot be read ({error}). {advice}") from None
    raise TagwrightError(f"{source}: a later Tagwright made this model. Upgrade Tagwright, or train the pack again.")


def _restored(kind: Any, stored: Any, archive: zipfile.ZipFile) -> Any:
    """The value of type `kind` that `_stored` gave this for. Anything else is refused."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if stored is None else _restored(inner[0], stored, archive)
    if origin is np.ndarray:
        return np.require(np.lib.format.read_array(archive.open(stored), allow_pickle=False), None, ["C", "A", "W"])
    if isinstance(kind, type) and is_dataclass(kind):
        types = {each.name: each.type for each in fields(kind)}
        return kind(**{name: _restored(types[name], value, archive) for name, value in stored.items()})
    if origin is dict:
        return {key: _restored(inner[1], value, archive) for key, value in stored.items()}
    if origin in (list, tuple):
        require(type(stored) is list and {inner[0]}.issuperset(map(type, stored)), "list")
        return origin(stored)
    require(type(stored) is kind or (kind is float and type(stored) is int), "value")
    return stored


def _from_format_1(header: dict[str, Any], archive: zipfile.ZipFile) -> dict[str, Any]:
    """Format 1 held the first five parts in one flat header. Its lexicon has no roots, and its CRF no rare words."""
    words = header["words"]
    counts = {name: {"words": words[name], "rows": f"{name}.npy"} for name in ("seen", "listed", "expected")} | {
        "tags": header["tags"],
        "trigrams": "trigrams.npy",
        "expected_pairs": "expected_pairs.npy",
        "vectors": {"words": words["vectors"], "values": "vectors.npy"},
    }
    crf = {name: f"{name}.npy" for name in ("sparse", "dense", "tied", "transitions")}
    parts = {
        "options": header["options"],
        "respellings": header["folds"],
        "counts": counts,
        "rule_weights": header["rule_weights"],
        "crf": None if set(crf.values()).isdisjoint(archive.namelist()) else crf | {"rare_words": False},
    }
    return {"format": FORMAT, "parts": {name: {"version": 1, "content": part} for name, part in parts.items()}}
