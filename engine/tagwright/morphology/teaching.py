"""Adds further sentences to the columns after the tag, without the corpus that they were trained on."""

from collections import Counter
from dataclasses import replace

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document, flatten
from tagwright.errors import notify
from tagwright.morphology.labeller import Labeller
from tagwright.morphology.lemma_training import change
from tagwright.morphology.stages import tag_and_features
from tagwright.morphology.stored import SIGHTING, ColumnModel, LemmaModel, MorphologyModel
from tagwright.morphology.training import annotated_features, train_morphology
from tagwright.morphology.words import Words, distinct
from tagwright.text.keys import lower_case

# A word, what the earlier stages said of it, and its value.
Sighting = tuple[str, str, str]


def teach_morphology(model: MorphologyModel, corpus: Document) -> MorphologyModel:
    """A column that the model has keeps its weights and gains counts. One that it lacks is trained."""
    lacking = {name for name in ("feats", "xpos", "lemma") if not getattr(model, name)}
    fresh = train_morphology(corpus, 0) if any(corpus.column(name).any() for name in lacking) else MorphologyModel()
    feats = annotated_features(corpus)
    known = {"tag": corpus.tags}
    if model.feats:
        decoded = Labeller(model.feats).decode(Words.of(corpus, lambda key: key), corpus.bounds, corpus.tags)
        known["feats"] = np.where(feats == "", decoded.values, feats)
    words, given = flatten(corpus.forms), tag_and_features(Document(corpus.words, corpus.forms, known))

    def sightings(given: Array, values: Array) -> Counter[Sighting]:
        return Counter(filter(all, zip(words, given, values, strict=True)))

    return MorphologyModel(
        feats=_with_labels(model.feats, sightings(corpus.tags, feats), "features") if model.feats else fresh.feats,
        xpos=_with_labels(model.xpos, sightings(given, corpus.column("xpos")), "XPOS") if model.xpos else fresh.xpos,
        lemma=_with_lemmas(model.lemma, sightings(given, corpus.column("lemma"))) if model.lemma else fresh.lemma,
    )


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


def _with_labels(column: ColumnModel, taught: Counter[Sighting], title: str) -> ColumnModel:
    """A new pair of tag and value would renumber the others, and is left out."""

    def label(sighting: Sighting) -> tuple[str, str]:
        return sighting[1].partition(" ")[0], sighting[2]

    counts = _counted(column)
    labels = set(map(label, counts))
    if new := sorted(set(map(label, taught)) - labels):
        notify(
            f"{title} that the first corpus never had with their tag were not learned: {len(new):,}, such as "
            f"{' '.join(new[0])}. To learn them, train the pack on that corpus and the taught sentences together."
        )
    counts.update({sighting: count for sighting, count in taught.items() if label(sighting) in labels})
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
