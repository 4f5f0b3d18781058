"""The stages after the tag, in order: features given the tag, then XPOS and the lemma given both."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import NamedTuple

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.stored import MorphologyModel
from tagwright.morphology.words import Words


class Finding(NamedTuple):
    """A word's value in one column, and why it has it."""

    value: str
    reason: str


def tag_and_features(document: Document) -> Array:
    """What the last two stages are given for each word, or "" if it has no tag."""
    tags = document.tags
    return tags + ((tags != "") * (" " + document.columns["feats"]) if "feats" in document.columns else "")


class Morphology:
    """Each stage builds its tables when it is first used, so a caller who wants only tags pays nothing."""

    def __init__(self, model: MorphologyModel, key_of: Callable[[str], str]) -> None:
        self._model, self._key_of = model, key_of
        parts = {"xpos": model.xpos, "feats": model.feats, "lemma": model.lemma}
        self.columns = tuple(name for name, part in parts.items() if part)

    @cached_property
    def _features(self) -> Labeller | None:
        return Labeller(self._model.feats) if self._model.feats else None

    @cached_property
    def _xpos(self) -> Labeller | None:
        return Labeller(self._model.xpos) if self._model.xpos else None

    @cached_property
    def _lemmas(self) -> Lemmatizer | None:
        return Lemmatizer(self._model.lemma) if self._model.lemma else None

    def fill(self, document: Document, columns: Collection[str]) -> Document:
        """The tagged document with those of `columns` that the model has learned."""
        if not (wanted := [name for name in self.columns if name in columns]):
            return document
        words = Words.of(document, self._key_of)
        found = Document(document.words, document.forms, {"tag": document.tags})
        if self._features:
            found = found.with_columns(feats=self._features.predict(words, found.bounds, found.tags))
        given = tag_and_features(found)
        if self._xpos and "xpos" in wanted:
            found = found.with_columns(xpos=self._xpos.predict(words, found.bounds, given))
        if self._lemmas and "lemma" in wanted:
            found = found.with_columns(lemma=self._lemmas.predict(words, given))
        return document.with_columns(**{name: found.columns[name] for name in wanted})

    def explain(self, document: Document) -> dict[str, list[Finding]]:
        """For each column, each word's value and its reason."""
        words, filled = Words.of(document, self._key_of), self.fill(document, self.columns)
        given, reasons = tag_and_features(filled), {}
        if self._features:
            reasons["feats"] = self._features.reasons(words, filled.bounds, filled.tags)
        if self._xpos:
            reasons["xpos"] = self._xpos.reasons(words, filled.bounds, given)
        if self._lemmas:
            reasons["lemma"] = self._lemmas.reasons(words, given)
        return {name: list(map(Finding, filled.columns[name], reasons[name])) for name in reasons}
