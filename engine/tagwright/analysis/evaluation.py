"""Measures a tagger against gold tags: as it is, by cross-validation, or on a seeded split."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from tagwright.analysis.gold import AnyCorpus, check_tagset, gold_document, share_of_training
from tagwright.analysis.scores import Confusion, Pairs, Score, TagScore, confusions, score, tag_scores
from tagwright.arrays import Array
from tagwright.document import COLUMNS, Document
from tagwright.errors import TagwrightError
from tagwright.tagger import Tagger

Gold = AnyCorpus | Mapping[str, AnyCorpus]
Raw = Iterable[Iterable[str]] | None
Progress = Callable[[float], None]


@dataclass(frozen=True)
class ColumnScores:
    """Of the words that the corpus annotates in one column. A bundle of features is right only as a whole."""

    overall: Score
    known: Score
    unknown: Score
    parts: dict[str, Score]


@dataclass(frozen=True)
class Evaluation:
    """`unscored` counts the words with no gold tag, and `foreign_tags` the gold tags that the tagger cannot give.

    `parts` holds each fold, or a split's dev and test parts. `training_data` is true if the model has learned from
    this very corpus, so that the figures say nothing of new text. `columns` has those of "xpos", "feats" and
    "lemma" that both the corpus and the tagger have; all else is about the tag.
    """

    overall: Score
    known: Score
    unknown: Score
    sentences: int
    unscored: int
    tags: list[TagScore]
    confusions: list[Confusion]
    files: dict[str, Score]
    parts: dict[str, Score]
    foreign_tags: dict[str, int] = field(default_factory=dict)
    training_data: bool = False
    columns: dict[str, ColumnScores] = field(default_factory=dict)


def evaluate(tagger: Tagger, corpus: Gold) -> Evaluation:
    """Score the tagger as it is. `corpus` is sentences of (word, tag), or a mapping from file names to such."""
    gold, tagset = _gold(corpus, tagger), tagger.tags
    result = _summary(with_answers(tagger, gold), gold, {})
    foreign = {row.tag: row.gold for row in result.tags if row.tag not in tagset}
    return replace(result, foreign_tags=foreign, training_data=is_training_data(tagger, gold))


def cross_validate(
    tagger: Tagger, corpus: Gold, folds: int = 5, *, raw: Raw = None, progress: Progress = lambda share: None
) -> Evaluation:
    """Tag each fold, an unbroken stretch of the corpus, with a model trained on the others."""
    gold, raw, parts = _gold(corpus, tagger), raw and list(map(list, raw)), {}
    for number, fold in enumerate(_folds(gold, folds), 1):
        trained = retrain(tagger, gold.without(fold), raw, lambda share: progress(share / folds))
        parts[f"fold {number}"] = with_answers(trained, gold.take(fold))
    return _summary(Document.join(list(parts.values())), gold, parts)


def evaluate_split(
    tagger: Tagger, corpus: Gold, seed: int = 0, *, raw: Raw = None, progress: Progress = lambda share: None
) -> Evaluation:
    """Of ten stretches, `seed` picks one to score and one that `parts` has as "dev". The other eight are learned."""
    gold = _gold(corpus, tagger)
    if len(gold.words) < 10:
        raise TagwrightError(f"an 80/10/10 split needs 10 sentences or more, and the corpus has {len(gold.words)}")
    dev, test = random.Random(seed).sample(_folds(gold, 10), 2)
    trained = retrain(tagger, gold.without(dev, test), raw, progress)
    parts = {"dev": with_answers(trained, gold.take(dev)), "test": with_answers(trained, gold.take(test))}
    return _summary(parts["test"], gold, parts)


def retrain(tagger: Tagger, corpus: AnyCorpus, raw: Raw = None, progress: Progress = lambda share: None) -> Tagger:
    """A tagger with the same rules and settings, whose model knows only `corpus` and `raw`."""
    from tagwright.training.trainer import train

    encoder, settings = tagger.model.encoder, tagger.chosen.in_force()
    return train(Document.of(corpus), rules=tagger.ruleset, raw=raw, encoder=encoder, progress=progress, **settings)


def is_training_data(tagger: Tagger, corpus: AnyCorpus) -> bool:
    """Was the model trained on this corpus? It was if it has counted every pair of word and tag as often."""
    return 0 < share_of_training(tagger, Document.of(corpus)) <= 1


def _gold(corpus: Gold, tagger: Tagger) -> Document:
    """One document, with each word's file as a column."""
    files = {
        name: Document.of(each) for name, each in (corpus if isinstance(corpus, Mapping) else {"": corpus}).items()
    }
    named = [each.with_columns(file=np.full(each.size, name, object)) for name, each in files.items()]
    check_tagset(tagger, gold := gold_document(Document.join(named), tagger))
    return gold


def _folds(gold: Document, count: int) -> list[range]:
    if count < 2 or len(folds := gold.folds(min(count, len(gold.words)))) < count:
        fault = f"cannot make {count} folds of {sum(map(any, gold.by_sentence(gold.tags.tolist()))):,} sentences"
        raise TagwrightError(f"{fault}; choose from 2 to the number of tagged ones")
    return folds


def with_answers(tagger: Tagger, gold: Document) -> Document:
    """With the tagger's answer beside each column that both have, as `given_tag` is beside `tag`."""
    found = tagger.trace(gold.forms)
    further = [name for name in tagger.columns if name != "tag" and gold.column(name).any()]
    given = tagger.fill(Document(gold.words, gold.forms, {"tag": found.tags}), further)
    return gold.with_columns(known=found.known, **{f"given_{name}": given.column(name) for name in ("tag", *further)})


def _pairs(compared: Document, chosen: Array | bool = True, name: str = "tag") -> Pairs:
    scored = chosen & (compared.column(name) != "")
    return Counter(zip(compared.column(name)[scored], compared.column(f"given_{name}")[scored], strict=True))


def _column_scores(compared: Document, parts: Mapping[str, Document], name: str) -> ColumnScores:
    known = compared.column("known")
    overall, of_known, of_unknown = (score(_pairs(compared, chosen, name)) for chosen in (known | True, known, ~known))
    return ColumnScores(overall, of_known, of_unknown, {key: score(_pairs(parts[key], name=name)) for key in parts})


def _summary(compared: Document, gold: Document, parts: Mapping[str, Document]) -> Evaluation:
    columns = {name: _column_scores(compared, parts, name) for name in COLUMNS if f"given_{name}" in compared.columns}
    pairs, files, of_tags = _pairs(compared), compared.column("file"), columns.pop("tag")
    by_file: dict[str, Pairs] = {name: Counter() for name in dict.fromkeys(gold.column("file"))}
    for name, wanted, given in zip(files, compared.tags, compared.column("given_tag"), strict=True):
        by_file[name][wanted, given] += bool(wanted)
    return Evaluation(
        **vars(of_tags),
        sentences=len(compared.words),
        unscored=compared.size - pairs.total(),
        tags=tag_scores(pairs),
        confusions=confusions(pairs),
        files={name: score(counts) for name, counts in by_file.items() if name},
        columns=columns,
    )
