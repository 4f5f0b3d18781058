"""The model file: a zip of NumPy arrays and one JSON header. docs/packs.md describes the format."""

import io
import json
import math
import zipfile
import zlib
from dataclasses import asdict, fields
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.models.model import COUNT, TRIGRAM, CrfWeights, Model, Tally, Vectors, crf_shapes
from tagwright.models.options import Options

FORMAT = 1
_TALLIES = ("seen", "listed", "expected")
_CRF_ARRAYS = tuple(field.name for field in fields(CrfWeights))


def model_bytes(model: Model) -> bytes:
    """The same model always gives the same bytes."""
    header = {
        "format": FORMAT,
        "tags": model.tags,
        "folds": model.folds,
        "options": asdict(model.options),
        "rule_weights": model.rule_weights,
        "words": {name: getattr(model, name).words for name in (*_TALLIES, "vectors")},
    }
    arrays = {name: getattr(model, name).counts for name in _TALLIES}
    arrays |= {"trigrams": model.trigrams, "expected_pairs": model.expected_pairs, "vectors": model.vectors.values}
    arrays |= {name: getattr(model.crf, name) for name in _CRF_ARRAYS if model.crf}

    def member(name: str) -> zipfile.ZipInfo:
        info = zipfile.ZipInfo(name)
        info.compress_type = zipfile.ZIP_DEFLATED
        return info

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(member("header.json"), json.dumps(header, ensure_ascii=False).encode("utf-8", "surrogatepass"))
        for name, array in arrays.items():
            with archive.open(member(f"{name}.npy"), "w") as stream:
                np.lib.format.write_array(stream, array, allow_pickle=False)
    return file.getvalue()


def read_model(source: Path | IO[bytes]) -> Model:
    try:
        with zipfile.ZipFile(source) as archive:
            size = sum(info.file_size for info in archive.infolist())
            _require(size <= limits.MODEL_BYTES, f"size: over {limits.MODEL_BYTES:,} bytes when unpacked")
            header = json.loads(archive.read("header.json"))
            if header["format"] > FORMAT:
                raise TagwrightError(
                    f"{source}: this model has format {header['format']}, and this Tagwright reads up to {FORMAT}. "
                    "Upgrade Tagwright, or train the pack again."
                )
            _require(header["format"] >= 1, "format")
            names = [name for name in archive.namelist() if name.endswith(".npy")]
            arrays = {name[:-4]: np.lib.format.read_array(archive.open(name), allow_pickle=False) for name in names}
        model = _assemble(header, {name: np.require(array, None, ["C", "A", "W"]) for name, array in arrays.items()})
        _validate(model)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, AttributeError,
            RuntimeError, MemoryError, SyntaxError, OverflowError) as error:  # fmt: skip
        raise TagwrightError(
            f"{source}: the model is damaged or cannot be read ({error}). "
            "Restore it from a copy, or train the pack again."
        ) from None
    return model


def _assemble(header: dict[str, Any], arrays: dict[str, NDArray[Any]]) -> Model:
    try:
        options = Options(**header["options"])
    except TagwrightError as error:
        raise ValueError(error) from None
    _require(isinstance(header["tags"], list), "tags")
    seen, listed, expected = (Tally(header["words"][name], arrays[name]) for name in _TALLIES)
    return Model(
        tags=tuple(header["tags"]),
        folds=header["folds"],
        options=options,
        seen=seen,
        trigrams=arrays["trigrams"],
        listed=listed,
        expected=expected,
        expected_pairs=arrays["expected_pairs"],
        vectors=Vectors(header["words"]["vectors"], arrays["vectors"]),
        crf=CrfWeights(*(arrays[name] for name in _CRF_ARRAYS)) if arrays.keys() & _CRF_ARRAYS else None,
        rule_weights=header["rule_weights"],
    )


def _require(holds: Any, what: str) -> None:
    if not holds:
        raise ValueError(f"wrong {what}")


def _within(values: NDArray[Any], low: float, high: float) -> bool:
    return bool(((values >= low) & (values <= high)).all())


def _validate(model: Model) -> None:
    """Kernels trust every index and shape, so each is checked here."""
    tags, large = len(model.tags), 1e12
    _require(0 < tags <= limits.TAGS and len(set(model.tags)) == tags, "tags")
    _require(all(tag.split() == [tag] for tag in model.tags), "tags")
    _require(all(isinstance(text, str) for pair in model.folds.items() for text in pair), "key folds")
    _require(
        all(abs(w) < large and math.isfinite(w) for ws in model.rule_weights.values() for w in ws.values()), "weights"
    )
    for words in (model.seen.words, model.listed.words, model.expected.words, model.vectors.words):
        _require(isinstance(words, list) and "\0" not in "".join(words), "words")
    for name in _TALLIES:
        tally = getattr(model, name)
        counts = tally.counts
        _require(counts.dtype == COUNT and counts.ndim == 1 and _within(counts["count"], 1e-9, large), f"{name} counts")
        _require(_within(counts["word"], 0, len(tally.words) - 1) and _within(counts["tag"], 1, tags), f"{name} counts")
    trigrams, pairs, vectors = model.trigrams, model.expected_pairs, model.vectors
    _require(trigrams.dtype == TRIGRAM and trigrams.ndim == 1 and _within(trigrams["count"], 1, large), "trigrams")
    _require(all(_within(trigrams[name], 0, tags) for name in ("first", "second", "tag")), "trigrams")
    _require(
        pairs.dtype == np.float32 and pairs.shape in ((0, 0), (tags + 1,) * 2) and _within(pairs, 0, large), "pairs"
    )
    _require(vectors.values.dtype == np.int8 and vectors.values.ndim == 2, "vectors")
    _require(len(vectors.values) == len(vectors.words) and vectors.values.shape[1] <= 1000, "vectors")
    if model.crf:
        sparse = model.crf.sparse
        _require(sparse.dtype == np.int8 and sparse.ndim == 1 and len(sparse).bit_count() == 1, "feature weights")
        for name, shape in crf_shapes(model).items():
            array = getattr(model.crf, name)
            _require(
                array.dtype == np.float32 and array.shape == shape and _within(array, -1e4, 1e4), f"{name} weights"
            )
