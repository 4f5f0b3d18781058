"""A document's distinct words, as the stages after the tag see them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, distinct, joined
from tagwright.document import Document
from tagwright.morphology.stored import SIGHTING, TIED_SHAPE, ColumnModel
from tagwright.text.keys import has_dotless_i


class Words(NamedTuple):
    """`keys` are the lookup keys of the distinct `forms`, and `numbers` says which of them each word is."""

    forms: list[str]
    keys: list[str]
    numbers: Array

    @classmethod
    def of(cls, document: Document, key_of: Callable[[str], str]) -> "Words":
        forms, numbers = document.coded_forms.names, document.coded_forms.numbers
        spellings = [form.replace("\0", "\ufffd") for form in forms] if "\0" in "".join(forms) else forms
        keys = key_of("\0".join(spellings)).split("\0") if forms else []
        # A word made only of joiners has an empty key, so it keeps its spelling.
        return cls(forms, keys if all(keys) else [key or form for key, form in zip(keys, forms, strict=True)], numbers)


def tag_and_features(document: Document) -> Coded:
    """What the last two stages are given for each word, or "" if it has no tag."""
    if "feats" not in document.columns:
        return document.coded("tag")
    return joined(lambda tag, feats: tag and f"{tag} {feats}", document.coded("tag"), document.coded("feats"))


def sightings(words: Words, given: Array, values: Array) -> tuple[ColumnModel, Array]:
    """A column's counts, with no weights yet; and the row that each word is counted in, or -1 if it has none."""
    annotated = np.flatnonzero((given != "") & (values != ""))
    keys = np.array(words.keys, object)[words.numbers]
    names, numbers = zip(*(distinct(column[annotated].tolist()) for column in (keys, given, values)), strict=True)
    sizes = list(map(len, names))
    codes, inverse, counts = np.unique(np.ravel_multi_index(numbers, sizes), return_inverse=True, return_counts=True)
    rows, row_of = np.empty(len(codes), SIGHTING), np.full(len(given), -1)
    rows["word"], rows["given"], rows["value"] = np.unravel_index(codes, sizes)
    rows["count"], row_of[annotated] = counts, inverse
    blank = np.zeros(1, np.int8), np.zeros(TIED_SHAPE, np.float32)
    return ColumnModel(names[0], names[1], names[2], rows, has_dotless_i(names[0]), *blank), row_of


def without(rows: Array, row_of: Array) -> Array:
    """The rows less the words that are counted in `row_of`."""
    left = rows.copy()
    left["count"] -= np.bincount(row_of[row_of >= 0], minlength=len(rows)).astype(np.int32)
    return left[left["count"] > 0]
