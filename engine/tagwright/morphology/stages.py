"""The stages after the tag, in order: features given the tag, then XPOS and the lemma given both."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from tagwright.arrays import Array
from tagwright.cache import Entry
from tagwright.coded import Coded
from tagwright.document import Document
from tagwright.morphology.claims import NO_CLAIMS
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.stored import ColumnModel, MorphologyModel
from tagwright.morphology.weighing import Causes, Edges, RuledLemmas, ruled_bundles, votes
from tagwright.morphology.words import Words, tag_and_features
from tagwright.rules.ruleset import Listing, Rule

Stage = TypeVar("Stage", Labeller, Lemmatizer)


class Finding(NamedTuple):
    """A word's value in one column, and why it has it."""

    value: str
    reason: str


class Column(NamedTuple):
    """Each word's value. The `causes` of those that rules settled, and the model's `reasons`, are made on demand."""

    coded: Coded
    causes: Causes
    reasons: Callable[[], list[str]]

    @property
    def values(self) -> Array:
        return self.coded.values

    def findings(self) -> list[Finding]:
        causes = (", ".join(map(_cause, each)) for each in self.causes())
        reasons = (cause or reason for cause, reason in zip(causes, self.reasons(), strict=True))
        return list(map(Finding, self.values, reasons))


def _cause(cause: Rule | Listing | str) -> str:
    if isinstance(cause, str):
        return cause
    name = f"the {'firm' if cause.firm else 'probable'} rule {cause.id}" if isinstance(cause, Rule) else "the word list"
    return f"by {name} at {cause.place.file}:{cause.place.line}"


class Morphology:
    """A stage builds its tables when first used, or finds them in the cache where `places` says."""

    def __init__(
        self,
        model: MorphologyModel,
        edges: Edges | None,
        feature_labeller: Callable[[ColumnModel], Labeller],
        places: Callable[[str], Entry | None],
    ) -> None:
        self._model, self._edges, self._feature_labeller, self._places = model, edges, feature_labeller, places

    def _stage(self, name: str, make: Callable[[Any], Stage]) -> Stage | None:
        if not (learned := getattr(self._model, name)):
            return None
        entry = self._places(name)
        stage: Stage | None = entry.read() if entry else None
        if stage is None:
            stage = make(learned)
            if entry:
                entry.write(stage.prepared())
        return stage

    @cached_property
    def _features(self) -> Labeller | None:
        return self._stage("feats", self._feature_labeller)

    @cached_property
    def _xpos(self) -> Labeller | None:
        return self._stage("xpos", Labeller)

    @cached_property
    def _lemmas(self) -> Lemmatizer | None:
        return self._stage("lemma", Lemmatizer)

    @cached_property
    def _ruled_lemmas(self) -> RuledLemmas:
        return RuledLemmas(self._lemmas, self._edges, self._model.feats is not None)

    def features(self, document: Document, words: Words, claims: Coded) -> Column:
        """The model offers each word some bundles, the rules vote on them, and they then amend the one that wins."""
        if labeller := self._features:
            voting = None if claims.names == [NO_CLAIMS] else partial(votes, claims)
            decoded = labeller.decode(words, document.bounds, document.coded("tag"), voting)
            offered, seen, reasons = decoded.coded, decoded.seen, partial(labeller.reasons, decoded)
        else:
            offered, seen, reasons = _unsaid(document, "_"), np.zeros(document.size, bool), partial(_no_rule, document)
        return Column(*ruled_bundles(claims, offered, seen, labeller is not None), reasons)

    def xpos(self, document: Document, words: Words) -> Column:
        assert self._xpos
        decoded = self._xpos.decode(words, document.bounds, self._given(document))
        return Column(decoded.coded, lambda: [()] * document.size, partial(self._xpos.reasons, decoded))

    def lemmas(self, document: Document, words: Words, claims: Coded) -> Column:
        def reasons() -> list[str]:
            return self._lemmas.reasons(words, self._given(document).values) if self._lemmas else _no_rule(document)

        return Column(*self._ruled_lemmas(document, words, claims), reasons)

    def _given(self, document: Document) -> Coded:
        """A model that learned no features learned the later stages without them."""
        return tag_and_features(document) if self._model.feats else document.coded("tag")


def _unsaid(document: Document, value: str) -> Coded:
    return document.coded("tag").mapped(lambda tag: tag and value)


def _no_rule(document: Document) -> list[str]:
    return ["no rule gives this word any, and the model has not learned this column"] * document.size
