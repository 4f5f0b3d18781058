"""The columns of a corpus beside the tag: lemmas, features and XPOS, from cells as files spell them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from tagwright import limits
from tagwright.document import Document, as_bundle, flatten
from tagwright.errors import TagwrightError, notify

# How tables and vertical files may head each column.
_HEADINGS = {"lemma": "lemma", "feats": "feats", "features": "feats", "xpos": "xpos"}
_FEATURE = re.compile(r"[^\s=|]+=[^\s=|]+")
_EMPTY = ("", "_")


def headed_columns(headings: Sequence[str], *taken: int) -> dict[str, int]:
    """Where each further column is, apart from those `taken` for the words and tags."""
    return {_HEADINGS[name]: at for at, name in enumerate(headings) if name in _HEADINGS and at not in taken}


def from_rows(sentences: Sequence[Sequence[Sequence[str]]], further: Sequence[str], name: str) -> Document:
    """Each row is a word, its tag, and a cell for each of the `further` columns."""
    words, rows = [[row[0] for row in sentence] for sentence in sentences], flatten(sentences)
    corpus = Document(words, words, {"tag": np.array([row[1] for row in rows], object)})
    return with_annotations(corpus, {column: [row[at] for row in rows] for at, column in enumerate(further, 2)}, name)


def with_annotations(corpus: Document, cells: Mapping[str, list[str]], name: str) -> Document:
    """A column that is empty throughout is left out. So is a cell of the wrong form: the tags are still of use."""
    columns = dict(corpus.columns)
    for column, written in cells.items():
        values = {cell: cell if cell in _EMPTY else _READERS[column](cell) for cell in dict.fromkeys(written)}
        if name and (odd := next((cell for cell, value in values.items() if cell and not value), "")):
            notify(f"{name}: {column} such as {odd[:40]!r} cannot be learned, and were passed over. {_FORMS[column]}")
        if set(values.values()).issubset(_EMPTY):
            continue
        columns[column] = found = np.array(list(map(values.__getitem__, written)), object)
        if column != "feats":
            found[(found == "_") & ((corpus.all_words != "_") | (column == "xpos"))] = ""
        elif "" in values:
            # In a table, an empty cell says "no features" only in a sentence that someone has annotated.
            annotated = np.repeat(list(map(any, corpus.by_sentence(found.tolist()))), np.diff(corpus.bounds))
            found[annotated & (np.array(written, object) == "")] = "_"
    return replace(corpus, columns=columns)


def checked_cell(column: str, cell: str) -> str:
    """A typed value as a corpus holds it."""
    if cell in _EMPTY or (cell := _READERS[column](typed := cell)):
        return cell
    raise TagwrightError(f"{column} such as {typed[:40]!r} cannot be learned", _FORMS[column])


def _features(cell: str) -> str:
    features = [feature.strip() for feature in cell.split("|")]
    return as_bundle(features) if all(map(_FEATURE.fullmatch, features)) else ""


_READERS: dict[str, Callable[[str], str]] = {
    "feats": _features,
    "xpos": lambda cell: cell if cell.split() == [cell] else "",
    "lemma": lambda cell: cell if len(cell) <= limits.TOKEN_LENGTH and not re.search(r"[\0\t\n\r]", cell) else "",
}
_FORMS = {
    "feats": "Write them as Case=Nom|Number=Sing.",
    "xpos": "Write each without spaces.",
    "lemma": "A lemma is a word, on one line.",
}
