"""Learns every column after the tag that a corpus has."""

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import distinct
from tagwright.document import COLUMNS, Document
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.labeller_training import train_labeller
from tagwright.morphology.lemma_training import train_lemmatizer
from tagwright.morphology.stored import MorphologyModel
from tagwright.morphology.words import Words, tag_and_features

_USUALLY = 0.9


def train_morphology(corpus: Document, seed: int) -> MorphologyModel:
    """The corpus's forms are lookup keys. Each column is learned from the tagged words that have it."""
    if not (corpus := _annotated_sentences(corpus)):
        return MorphologyModel()
    words, tagged = Words.of(corpus, lambda key: key), corpus.tags != ""
    xpos, lemmas = (np.where(tagged, corpus.column(name), "") for name in ("xpos", "lemma"))
    feats = annotated_features(corpus)
    features = train_labeller(corpus, words, corpus.tags, feats, seed) if set(feats) - {"", "_"} else None
    if features and (lacking := (feats == "") & ((xpos != "") | (lemmas != ""))).any():
        # The later stages will always be given features, so where the corpus has none they learn from predicted ones.
        feats = np.where(lacking, Labeller(features).predict(words, corpus.bounds, corpus.tags), feats)
    known = {"tag": corpus.tags} | ({"feats": feats} if features else {})
    given = tag_and_features(Document(corpus.words, corpus.forms, known)).values
    return MorphologyModel(
        feats=features,
        xpos=train_labeller(corpus, words, given, xpos, seed) if any(xpos) else None,
        lemma=train_lemmatizer(words, given, lemmas, seed) if any(lemmas) else None,
    )


def _annotated_sentences(corpus: Document) -> Document:
    """Sentences with tags alone teach nothing here, and would count towards the size of the corpus."""
    annotated = np.any([corpus.column(name) != "" for name in COLUMNS[1:]], axis=0)
    return corpus.take(np.flatnonzero(np.diff(np.r_[0, np.cumsum(annotated)][corpus.bounds])).tolist())


def annotated_features(corpus: Document) -> Array:
    """Each word's features, or "" where there are none to learn from."""
    feats = np.where(corpus.tags != "", corpus.column("feats"), "")
    return np.where(_features_left_out(corpus, feats), "", feats)


def _features_left_out(corpus: Document, feats: Array) -> Array:
    """The words of sentences that were not annotated with features, for which CoNLL-U has no mark of its own.

    Such a sentence has none at all, although it holds a tag that usually has some.
    """
    sentence = np.repeat(np.arange(len(corpus.words)), np.diff(corpus.bounds))
    tags, has = distinct(corpus.tags.tolist())[1], (feats != "") & (feats != "_")
    annotated = (np.bincount(sentence, has) > 0)[sentence]
    usual = np.bincount(tags, has) > _USUALLY * np.bincount(tags, annotated)
    left_out: Array = ~annotated & (np.bincount(sentence, usual[tags]) > 0)[sentence]
    return left_out
