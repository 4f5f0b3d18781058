"""Adds further sentences to the columns after the tag, without the corpus that they were trained on."""

from collections import Counter
from dataclasses import replace

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import distinct
from tagwright.document import Document, flatten
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.labeller_training import train_labeller
from tagwright.morphology.lemma_training import change
from tagwright.morphology.revision import Reviser, labels_of
from tagwright.morphology.stored import SIGHTING, ColumnModel, LemmaModel, MorphologyModel
from tagwright.morphology.training import annotated_features, train_morphology
from tagwright.morphology.words import Words, tag_and_features
from tagwright.text.keys import lower_case

# A word, what the earlier stages said of it, and its value.
Sighting = tuple[str, str, str]


def teach_morphology(model: MorphologyModel, corpus: Document) -> tuple[MorphologyModel, dict[str, ColumnModel]]:
    """A column that the model lacks is trained. One that it has gains counts and, where those cannot do, a reviser."""
    lacking = {name for name in ("feats", "xpos", "lemma") if not getattr(model, name)}
    fresh = train_morphology(corpus, 0) if any(corpus.column(name).any() for name in lacking) else MorphologyModel()
    words, keys, feats = Words.of(corpus, str), flatten(corpus.forms), annotated_features(corpus)
    known, revisers = {"tag": corpus.tags}, {}

    def sightings(given: Array, values: Array) -> Counter[Sighting]:
        return Counter(filter(all, zip(keys, given, values, strict=True)))

    def teach_labels(name: str, first: ColumnModel, given: Array, values: Array) -> ColumnModel:
        if not (taught := sightings(given, values)):
            return first
        chosen = np.where(given == "", "", corpus.tags + " " + Labeller(first).predict(words, corpus.bounds, given))
        if Reviser(reviser := train_labeller(corpus, words, chosen, values, 0), first):
            revisers[name] = reviser
        return _with_labels(first, taught)

    if model.feats:
        known["feats"] = np.where(feats == "", Labeller(model.feats).predict(words, corpus.bounds, corpus.tags), feats)
    given = tag_and_features(Document(corpus.words, corpus.forms, known)).values
    taught = MorphologyModel(
        feats=teach_labels("feats", model.feats, corpus.tags, feats) if model.feats else fresh.feats,
        xpos=teach_labels("xpos", model.xpos, given, corpus.column("xpos")) if model.xpos else fresh.xpos,
        lemma=_with_lemmas(model.lemma, sightings(given, corpus.column("lemma"))) if model.lemma else fresh.lemma,
    )
    return taught, revisers


def _counted(column: ColumnModel) -> Counter[Sighting]:
    rows = column.rows.tolist()
    return Counter(
        {(column.words[word], column.given[given], column.values[value]): n for word, given, value, n in rows}
    )


def _with_counts(column: ColumnModel, counts: Counter[Sighting]) -> ColumnModel:
    """Old words and values keep their numbers, by which the weights are addressed."""
    rows, names = np.empty(len(counts), SIGHTING), []
    olds = {"word": column.words, "given": column.given, "value": column.values}
    for (field, old), items in zip(olds.items(), zip(*counts, strict=True), strict=True):
        every, numbers = distinct([*old, *items])
        names.append(every)
        rows[field] = numbers[len(old) :]
    rows["count"] = list(counts.values())
    return replace(column, words=names[0], given=names[1], values=names[2], rows=rows)


def _with_labels(column: ColumnModel, taught: Counter[Sighting]) -> ColumnModel:
    """A new pair of tag and value would renumber the others, so it is left to the reviser."""
    counts, labels = _counted(column), labels_of(column)
    counts.update({each: n for each, n in taught.items() if (each[1].partition(" ")[0], each[2]) in labels})
    return _with_counts(column, counts)


def _with_lemmas(model: LemmaModel, taught: Counter[Sighting]) -> LemmaModel:
    """Lemmas are looked up, so a taught one is made to outnumber those that the word had with its tag."""
    counts, rivals = _counted(model.column), Counter[tuple[str, str]]()
    for (word, given, _), count in counts.items():
        rivals[word, given.partition(" ")[0]] += count
    lower = [[lower_case(text, model.column.dotless).replace("\t", " ") for text in each] for each in taught]
    new = [change(word, lemma) for each, (word, _, lemma) in zip(taught, lower, strict=True) if each not in counts]
    counts.update({each: n * (1 + rivals[each[0], each[1].partition(" ")[0]]) for each, n in taught.items()})
    changes, numbers = distinct([*model.changes, *new])
    change_of = np.concatenate([model.change_of, numbers[len(model.changes) :]])
    return LemmaModel(_with_counts(model.column, counts), changes, change_of)
