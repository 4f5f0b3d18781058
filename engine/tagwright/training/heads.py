"""The encoder's part in training: its heads, and their weights against the backend and the features' labeller."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.crf.weights import CrfWeights, shapes
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.document import Document
from tagwright.encoder.balance import Trial, learn_balance
from tagwright.encoder.features import EncodedLabeller
from tagwright.encoder.source import find_source, require_extra
from tagwright.encoder.stored import Balance, EncoderModel, Head
from tagwright.encoder.vectors import head_scores, word_vectors
from tagwright.errors import TagwrightError
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.labeller_training import train_labeller
from tagwright.morphology.training import annotated_features
from tagwright.morphology.words import Words
from tagwright.packs.folder import Location, bundled_packs, find_pack, is_pack
from tagwright.packs.model import Model
from tagwright.rules.ruleset import RuleSet
from tagwright.tagger import Tagger

# Three weights need no more held-out words than this.
ENOUGH_FOR_BALANCE = 4000
_FOLDS = 5
# A head is surer of a language that it never saw than it should be.
_BASE_WEIGHT = 0.8


def find_encoder(encoder: Location | EncoderModel) -> EncoderModel:
    """An encoder by hub name or folder, or that of a pack, with the head that the pack's own started from."""
    require_extra()
    if not isinstance(encoder, EncoderModel):
        name = os.fspath(encoder)
        if not (name and is_pack(Path(name))) and name not in [pack.name for pack in bundled_packs()]:
            return EncoderModel(find_source(name))
        if (stored := find_pack(name).model().encoder) is None:
            raise TagwrightError(f"the pack {name} has no encoder", "Name one, such as FacebookAI/xlm-roberta-base.")
        encoder = stored
    return EncoderModel(encoder.source, encoder.base)


class Heads:
    """Trains heads for one corpus, whose forms are lookup keys. It is encoded once, for all of them."""

    def __init__(
        self, encoder: EncoderModel, corpus: Document, ruleset: RuleSet, seed: int, advance: Callable[[float], None]
    ) -> None:
        self._encoder, self._corpus, self._seed = encoder, corpus, seed
        self._ruleset = replace(ruleset, rules=tuple(rule for rule in ruleset.rules if rule.firm))
        self._vectors = word_vectors(encoder.source, corpus.forms, advance)
        self._balance = Balance()

    def for_folds(self, models: Sequence[Model], folds: Sequence[range]) -> list[Model]:
        """Give each model a head that never saw its fold either, and learn the balance on those folds."""
        models = [replace(model, encoder=self._for_tags(fold)) for model, fold in zip(models, folds, strict=True)]
        self._balance = learn_balance(list(map(self._tag_trial, models, map(self._corpus.take, folds))))
        return [
            replace(model, encoder=replace(model.encoder, tag_balance=self._balance))
            for model in models
            if model.encoder
        ]

    def final(self, features: bool) -> EncoderModel:
        """After `for_folds`: the heads of the whole corpus."""
        encoder = self._for_tags(range(0))
        if not features:
            return encoder
        corpus, feats = self._corpus, annotated_features(self._corpus)
        labels = np.where(feats == "", "", corpus.tags + " " + feats)
        folds = corpus.with_columns(tag=labels).folds(_FOLDS)
        held = np.cumsum([0, *((labels[self._words(fold)] != "").sum() for fold in folds)])
        folds = [fold for fold, done in zip(folds, held, strict=False) if len(folds) > 1 and done < ENOUGH_FOR_BALANCE]
        balance = learn_balance([self._features_trial(feats, labels, fold) for fold in folds])
        return replace(encoder, feats=self._head(labels, range(0)), feats_balance=balance)

    def _words(self, fold: range) -> slice:
        return np.s_[self._corpus.bounds[fold.start] : self._corpus.bounds[fold.stop]]

    def _head(self, labels: Array, without: range, base: Head | None = None, also: Collection[str] = ()) -> Head:
        from tagwright.encoder.learning import train_head

        taught = labels != ""
        taught[self._words(without)] = False
        rows = np.flatnonzero(taught)
        return train_head(self._vectors, rows, labels[rows].tolist(), self._seed, base, list(also), quick=bool(without))

    def _for_tags(self, without: range) -> EncoderModel:
        base, tags = self._encoder.base, self._corpus.tags
        # A few sentences lack some tags of the tagset, and the base still knows those.
        also = {*tags.tolist(), *self._ruleset.tags}.intersection(base.labels if base else ())
        return replace(self._encoder, tags=self._head(tags, without, base, also), tag_balance=self._balance)

    def _tag_trial(self, model: Model, held: Document) -> Trial:
        head = (model.encoder or self._encoder).tag_head
        options = replace(model.options, guess=True)
        found = Tagger(model, self._ruleset, options).trace(held.forms, probabilities=True)
        alone = Tagger(replace(model, encoder=None), self._ruleset, options).trace(held.forms).tags == held.tags
        scores, words = head_scores(self._encoder.source, head, held.forms), found.node_words
        scores = np.column_stack([scores, scores.min(1)])  # The last is for tags that the head lacks.
        columns = {label: column for column, label in enumerate(head.labels)}
        of_nodes = scores[words, [columns.get(tag, -1) for tag in found.node_tags]]
        return Trial(
            words,
            found.node_tags == held.tags[words],
            found.node_probabilities,
            of_nodes,
            found.known[words],
            alone[words],
        )

    def _features_trial(self, feats: Array, labels: Array, fold: range) -> Trial:
        rest, held = self._corpus.without(fold), self._corpus.take(fold)
        column = train_labeller(rest, Words.of(rest, str), rest.tags, np.delete(feats, self._words(fold)), self._seed)
        labeller = EncodedLabeller(column, self._encoder.source, self._head(labels, fold), Balance())
        words, bundles, probabilities, scores, known = labeller.choices(Words.of(held, str), held.bounds, held.tags)
        gold = feats[self._words(fold)][words]
        alone = Labeller(column).predict(Words.of(held, str), held.bounds, held.tags)[words]
        return Trial(
            words, (bundles == gold) & (gold != ""), probabilities, scores, known, (alone == gold) & (gold != "")
        )


def train_base(name: str, corpus: Document, ruleset: RuleSet, advance: Callable[[float], None]) -> Model:
    """A model for languages other than the corpus's: a head, and a CRF that knows no word and has no opinion."""
    source = find_source(name)
    from tagwright.encoder.learning import train_head

    if not len(rows := np.flatnonzero(corpus.tags != "")):
        raise TagwrightError("an encoder learns from tagged words, and the recipe has none")
    head = train_head(word_vectors(source, corpus.forms, advance), rows, corpus.tags[rows].tolist(), seed=0)
    counts = Counts(tuple(head.labels))
    dense, tied, transitions = (np.zeros(shape, np.float32) for shape in shapes(counts))
    crf = CrfWeights(np.zeros(1, np.int8), dense, tied, transitions, rare_words=False)
    encoder = EncoderModel(source, base=head, tag_balance=Balance(1.0, _BASE_WEIGHT, _BASE_WEIGHT))
    return Model(Options("crf"), dict(ruleset.text.folds), counts, crf=crf, encoder=encoder)
