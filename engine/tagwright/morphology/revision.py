"""Revises a stage's values by what the pack was taught: first in general, then for single words in their contexts."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded
from tagwright.document import Document
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.stages import Column
from tagwright.morphology.stored import ColumnModel, MorphologyModel, Revisions
from tagwright.morphology.words import Words
from tagwright.rules.ruleset import Listing, Rule

# A value is revised for all words once the taught sentences kept it in under one case in so many.
_SELDOM = 3


def context_of(keys: list[str], bounds: list[int], at: int, reach: int) -> str:
    """A word and so many neighbours on each side, joined by NUL, with "" beyond its sentence."""
    sentence = bisect_right(bounds, at)
    inside = range(bounds[sentence - 1], bounds[sentence])
    return "\0".join(keys[near] if near in inside else "" for near in range(at - reach, at + reach + 1))


def labels_of(column: ColumnModel) -> set[tuple[str, str]]:
    """Each tag with each value that it has in a column's counts."""
    pairs = set(column.rows[["given", "value"]].tolist())
    return {(column.given[given].partition(" ")[0], column.values[value]) for given, value in pairs}


class Reviser:
    """A labeller of the taught sentences, which is given each word's tag and the value that the `first` one chose.

    It has seen far less than that one. So it speaks only where that one was mostly wrong, or lacks the taught value.
    """

    def __init__(self, model: ColumnModel, first: ColumnModel) -> None:
        self._model, rows = model, model.rows
        kept = [model.given[given].partition(" ")[2] == model.values[value] for _, given, value, _ in rows.tolist()]
        cases, right = (np.bincount(rows["given"], rows["count"] * each) for each in (1, np.array(kept)))
        self._refuted = {model.given[at] for at in np.flatnonzero(cases > _SELDOM * (right + 1)).tolist()}
        self._new_labels = labels_of(model) - labels_of(first)

    def __bool__(self) -> bool:
        return bool(self._refuted or self._new_labels)

    @cached_property
    def _labeller(self) -> Labeller:
        return Labeller(self._model)

    def changes(self, tagged: Document, words: Words, values: Array) -> dict[int, str]:
        given = tagged.tags + " " + values
        decoded = self._labeller.decode(words, tagged.bounds, given)
        revised = decoded.coded.values
        return {
            at: revised[at]
            for at in np.flatnonzero(revised != values).tolist()
            if given[at] in self._refuted or (decoded.seen[at] and (tagged.tags[at], revised[at]) in self._new_labels)
        }


class Revision:
    def __init__(self, revisions: Revisions, model: MorphologyModel) -> None:
        self._exceptions = revisions.exceptions
        self._revisers = {name: Reviser(each, getattr(model, name)) for name, each in revisions.labellers.items()}

    def __call__(self, name: str, column: Column, tagged: Document, words: Words) -> Column:
        """A reviser gives way to firm rules and listed values. An exception is about one very place, and does not."""
        if name not in self._revisers and name not in self._exceptions:
            return column
        values, causes = column.values.copy(), list(column.causes())
        for at, value in self._revisers[name].changes(tagged, words, values).items() if name in self._revisers else ():
            if not any(isinstance(each, Listing) or (isinstance(each, Rule) and each.firm) for each in causes[at]):
                values[at], causes[at] = value, [f"the taught sentences have it in place of {values[at] or '_'}"]
        for at, value in _exceptional(self._exceptions.get(name, {}), tagged, words).items():
            values[at], causes[at] = value, ["it was taught for this word with this tag and these neighbours"]
        return column._replace(coded=Coded.of(values), causes=lambda: causes)


def _exceptional(exceptions: dict[str, str], tagged: Document, words: Words) -> dict[int, str]:
    """The words that stand in one of these contexts, with its value."""
    reaches = defaultdict[str, set[int]](set)
    for _, *keys in (context.split("\0") for context in exceptions):
        reaches[keys[len(keys) // 2]].add(len(keys) // 2)
    keys, tags = np.array(words.keys, object)[words.numbers].tolist(), tagged.tags
    return {
        at: value
        for at in np.flatnonzero(np.array([key in reaches for key in words.keys], bool)[words.numbers]).tolist()
        for reach in sorted(reaches[keys[at]])
        if (value := exceptions.get(f"{tags[at]}\0{context_of(keys, tagged.bounds, at, reach)}"))
    }
