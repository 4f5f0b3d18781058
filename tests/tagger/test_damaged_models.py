"""Kernels check no bounds, so a model must be refused on loading or be safe to run."""

import io
import json
import random
import shutil
import zipfile

import numpy as np
import pytest

import tagwright
from tagwright import TagwrightError
from tagwright.document import Document

WORDS = ["the", "round", "yak", "brushed", "lamb", "."]


class Stored:
    """A copy of a pack whose model's members can be replaced."""

    def __init__(self, pack, folder):
        self.folder = shutil.copytree(pack, folder)
        self.path = folder / "lexicons" / "tagger.model"
        self.whole = self.path.read_bytes()
        with zipfile.ZipFile(self.path) as archive:
            self.members = {name: archive.read(name) for name in archive.namelist()}
        self.header = json.loads(self.members["header.json"])
        self.arrays = {name: np.load(io.BytesIO(data)) for name, data in self.members.items() if name.endswith("npy")}

    def replace(self, name, value):
        data = io.BytesIO()
        if isinstance(value, np.ndarray):
            np.save(data, value)
        else:
            data.write(json.dumps(value).encode())
        with zipfile.ZipFile(self.path, "w") as archive:
            for member, content in (self.members | {name: data.getvalue()}).items():
                if member != name or value is not None:
                    archive.writestr(member, content)

    def refusal(self):
        """The message, or "" after showing that each backend tags soundly."""
        try:
            taggers = [tagwright.load(self.folder, backend=name, warm=False) for name in (None, "hmm")]
        except TagwrightError as error:
            return str(error)
        for tagger in taggers:
            assert len(tagger.explain(WORDS)) == len(WORDS)
            for shares in tagger.probabilities([WORDS])[0]:
                assert set(shares) <= set(tagger.tags)
                assert sum(shares.values()) == pytest.approx(1, abs=0.01)
        return ""


@pytest.fixture(params=["crf", "hmm"])
def stored(request, farm, untagged, taught, tmp_path):
    if request.param == "hmm":
        corpus = Document.of(farm)
        lemmas = np.array([word.removesuffix("s") for word in corpus.all_words], object)
        feats = np.where(lemmas == corpus.all_words, "_", "Number=Plur").astype(object)
        corpus = corpus.with_columns(lemma=lemmas, feats=feats, xpos=corpus.tags)
        tagwright.train(corpus, backend="hmm", rules=taught, raw=untagged).save(taught := tmp_path / "hmm")
    return Stored(taught, tmp_path / "pack")


def test_a_truncated_model_is_refused(stored):
    for length in [*range(0, len(stored.whole), len(stored.whole) // 20), len(stored.whole) - 1]:
        stored.path.write_bytes(stored.whole[:length])
        assert "tagger.model: the model is damaged" in stored.refusal()


def test_a_flipped_bit_is_refused_or_changes_nothing(stored):
    chance, wanted = random.Random(0), tagwright.load(stored.folder).probabilities([WORDS])
    for position in chance.sample(range(len(stored.whole)), 40) + chance.sample(range(-700, 0), 40):
        data = bytearray(stored.whole)
        data[position] ^= 1 << chance.randrange(8)
        stored.path.write_bytes(data)
        assert stored.refusal() or tagwright.load(stored.folder).probabilities([WORDS]) == wanted


def test_a_newer_model_asks_for_an_upgrade(stored):
    parts = stored.header["parts"]
    later_part, new_part = {"counts": parts["counts"] | {"version": 99}}, {"syntax": {"version": 1, "content": {}}}
    for change in ({"format": 99}, {"parts": parts | later_part}, {"parts": parts | new_part}):
        stored.replace("header.json", stored.header | change)
        assert "Upgrade" in stored.refusal()


def test_a_missing_misshapen_or_pickled_array_is_refused(stored):
    for name, array in stored.arrays.items():
        for wrong in (None, array[None], np.zeros(array.shape, np.complex64), np.array([{}], object), np.array(1)):
            stored.replace(name, wrong)
            assert "damaged" in stored.refusal(), name


def test_a_shorter_array_is_refused_or_safe(stored):
    refused = set()
    for name, array in stored.arrays.items():
        for wrong in (array[:0], array[1:], array[..., 1:], np.asfortranarray(array)):
            stored.replace(name, wrong)
            refused |= {name} if stored.refusal() else set()
    assert refused & {"crf/dense.npy", "counts/expected_pairs.npy"}


def test_a_value_out_of_range_is_refused(stored):
    for name, array in stored.arrays.items():
        for field in (array.dtype.names or [...]) if array.size else ():
            kind = array[field].dtype
            whole = (-1, (1 << 8 * kind.itemsize - 1) - 1) if kind.itemsize > 1 else ()
            values = (np.nan, np.inf, -1e30, 1e30) if kind.kind == "f" else whole
            for value in values:
                wrong = array.copy()
                wrong[field].flat[-1] = value
                stored.replace(name, wrong)
                assert "damaged" in stored.refusal(), (name, field, value)


def test_a_wrong_header_is_refused(stored):
    parts = stored.header["parts"]
    counts = parts["counts"]["content"]
    tags, seen = counts["tags"], counts["seen"]
    changes = [(name, value) for name in parts for value in ("x", [1], -1)]
    changes += [
        ("counts", counts | {"tags": wrong}) for wrong in (tags[1:], ["A"] * 10, "ABCDEFGHIJ", ["A B", *tags[1:]])
    ]
    changes += [
        ("counts", counts | {"seen": seen | {"words": w}}) for w in (seen["words"][1:], [1], ["\0", *seen["words"]])
    ]
    changes += [("rule_weights", {"hmm": {"rule": weight}}) for weight in ("1", float("nan"), 1e300, 10**400)]
    changes += [
        ("options", parts["options"]["content"] | {"backend": "other"}),
        ("options", {"order": "2"}),
        ("respellings", {"a": 1}),
    ]
    headers = [stored.header | {key: value} for key in stored.header for value in (None, "x", [1], -1)]
    headers += [stored.header | {"parts": parts | {name: {"version": 1, "content": wrong}}} for name, wrong in changes]
    for header in headers:
        stored.replace("header.json", header)
        assert "damaged" in stored.refusal(), header
