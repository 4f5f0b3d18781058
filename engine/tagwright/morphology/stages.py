"""The stages after the tag, in order: features given the tag, then XPOS and the lemma given both."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.morphology.by_rule import Claims
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.stored import ColumnModel, MorphologyModel
from tagwright.morphology.weighing import Causes, Edges, Weighing, ruled_lemmas
from tagwright.morphology.words import Words
from tagwright.rules.ruleset import Listing, Rule


class Finding(NamedTuple):
    """A word's value in one column, and why it has it."""

    value: str
    reason: str


class Column(NamedTuple):
    """Each word's value, and the `causes` of those that rules settled. The model's `reasons` are made on demand."""

    values: Array
    causes: Causes
    reasons: Callable[[], list[str]]

    def findings(self) -> list[Finding]:
        causes = (", ".join(map(_cause, self.causes.get(word, ()))) for word in range(len(self.values)))
        return list(
            map(Finding, self.values, (cause or reason for cause, reason in zip(causes, self.reasons(), strict=True)))
        )


def _cause(cause: Rule | Listing | str) -> str:
    if isinstance(cause, str):
        return cause
    name = f"the {'firm' if cause.firm else 'probable'} rule {cause.id}" if isinstance(cause, Rule) else "the word list"
    return f"by {name} at {cause.place.file}:{cause.place.line}"


def tag_and_features(document: Document) -> Array:
    """What the last two stages are given for each word, or "" if it has no tag."""
    tags = document.tags
    return tags + ((tags != "") * (" " + document.columns["feats"]) if "feats" in document.columns else "")


class Morphology:
    """Each stage builds its tables when it is first used, so a caller who wants only tags pays nothing."""

    def __init__(
        self,
        model: MorphologyModel,
        edges: Edges | None,
        feature_labeller: Callable[[ColumnModel], Labeller],
    ) -> None:
        self._model, self._edges, self._feature_labeller = model, edges, feature_labeller

    @cached_property
    def _features(self) -> Labeller | None:
        return self._feature_labeller(self._model.feats) if self._model.feats else None

    @cached_property
    def _xpos(self) -> Labeller | None:
        return Labeller(self._model.xpos) if self._model.xpos else None

    @cached_property
    def _lemmas(self) -> Lemmatizer | None:
        return Lemmatizer(self._model.lemma) if self._model.lemma else None

    def features(self, document: Document, words: Words, claims: Claims) -> Column:
        """The model offers each word some bundles, the rules vote on them, and they then amend the one that wins."""
        labeller, tags = self._features, document.tags
        weighing = Weighing(claims, labeller is not None)
        if labeller:
            decoded = labeller.decode(words, document.bounds, tags, weighing.votes if claims.numbers.any() else None)
            offered, seen, reasons = decoded.values, decoded.seen, partial(labeller.reasons, decoded)
        else:
            offered, seen, reasons = *_unsaid(document, "_"), partial(_no_rule, document)
        return Column(*weighing.bundles(offered, seen), reasons)

    def xpos(self, document: Document, words: Words) -> Column:
        assert self._xpos
        decoded = self._xpos.decode(words, document.bounds, self._given(document))
        return Column(decoded.values, {}, partial(self._xpos.reasons, decoded))

    def lemmas(self, document: Document, words: Words, claims: Claims) -> Column:
        lemmatizer, given = self._lemmas, self._given(document)
        guesses = lemmatizer.predict(words, given) if lemmatizer else _unsaid(document, "")[0]
        reasons = partial(lemmatizer.reasons, words, given) if lemmatizer else partial(_no_rule, document)
        return Column(*ruled_lemmas(document, words, claims, guesses, lemmatizer, self._edges), reasons)

    def _given(self, document: Document) -> Array:
        """A model that learned no features learned the later stages without them."""
        return tag_and_features(document) if self._model.feats else document.tags


def _unsaid(document: Document, value: str) -> tuple[Array, Array]:
    return np.where(document.tags != "", value, "").astype(object), np.zeros(document.size, bool)


def _no_rule(document: Document) -> list[str]:
    return ["no rule gives this word any, and the model has not learned this column"] * document.size
