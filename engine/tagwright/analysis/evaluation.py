"""Measures a tagger against gold tags: as it is, by cross-validation, or on a seeded split."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from tagwright.analysis.scores import Confusion, Outcome, Score, TagScore, confusions, score, tag_scores
from tagwright.errors import TagwrightError
from tagwright.folds import stretches
from tagwright.formats.tagnames import Sentences, match_case
from tagwright.tagger import Tagger

Gold = Iterable[Iterable[tuple[str, str]]]
Raw = Iterable[Iterable[str]] | None
Progress = Callable[[float], None]

# Two tagsets often share a few names, such as NN; a corpus in the right one has nearly all its tags there.
_LEAST_OVERLAP = 0.5


@dataclass(frozen=True)
class Evaluation:
    """`unscored` counts the words with no gold tag, and `foreign_tags` the gold tags that the tagger cannot give.

    `parts` holds each fold, or a split's dev and test parts. `training_data` is true if the model has learned from
    this very corpus, so that the figures say nothing of new text.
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


class _Corpus:
    """Gold sentences in a tagger's letter case, each with the name of its file."""

    def __init__(self, corpus: Gold | Mapping[str, Gold], tagger: Tagger) -> None:
        files = corpus if isinstance(corpus, Mapping) else {"": corpus}
        if any(isinstance(gold, str) or not isinstance(gold, Iterable) for gold in files.values()):
            raise TypeError("a corpus is sentences of (word, tag) pairs; read a file with read_corpus first")
        named = [(name, pairs) for name, gold in files.items() for pairs in map(list, gold) if pairs]
        self.names, self.sentences = [name for name, _ in named], [pairs for _, pairs in named]
        spelling = match_case({tag for pairs in self.sentences for _, tag in pairs if tag}, tagger.tags)
        if any(old != new for old, new in spelling.items()):
            self.sentences = [[(word, spelling.get(tag, "")) for word, tag in pairs] for pairs in self.sentences]
        check_tagset(tagger, self.sentences)

    def pick(self, numbers: Iterable[int]) -> Sentences:
        return [self.sentences[number] for number in numbers]

    def folds(self, count: int) -> list[range]:
        tagged = [any(tag for _, tag in sentence) for sentence in self.sentences]
        if not 2 <= count <= sum(tagged):
            raise TagwrightError(
                f"cannot make {count} folds of {sum(tagged):,} sentences; choose from 2 to the number of tagged ones"
            )
        return stretches(tagged, count)

    def outside(self, *folds: range) -> Sentences:
        return [pairs for number, pairs in enumerate(self.sentences) if not any(number in fold for fold in folds)]

    def outcomes(self, tagger: Tagger, numbers: Sequence[int]) -> Counter[Outcome]:
        sentences = self.pick(numbers)
        found = tagger.trace([[word for word, _ in pairs] for pairs in sentences])
        files = chain.from_iterable([self.names[number]] * len(self.sentences[number]) for number in numbers)
        gold = [tag for pairs in sentences for _, tag in pairs]
        counts = Counter(zip(files, gold, found.tags.tolist(), found.known.tolist(), strict=True))
        return Counter({Outcome(*outcome): count for outcome, count in counts.items()})

    def summary(self, outcomes: Counter[Outcome], sentences: int, parts: Mapping[str, Counter[Outcome]]) -> Evaluation:
        by_file: dict[str, Counter[Outcome]] = {name: Counter() for name in self.names}
        for outcome, count in outcomes.items():
            by_file[outcome.file][outcome] = count
        overall = score(outcomes)
        return Evaluation(
            overall=overall,
            known=score({outcome: count for outcome, count in outcomes.items() if outcome.known}),
            unknown=score({outcome: count for outcome, count in outcomes.items() if not outcome.known}),
            sentences=sentences,
            unscored=outcomes.total() - overall.words,
            tags=tag_scores(outcomes),
            confusions=confusions(outcomes),
            files={name: score(counts) for name, counts in by_file.items() if name},
            parts={name: score(counts) for name, counts in parts.items()},
        )


def evaluate(tagger: Tagger, corpus: Gold | Mapping[str, Gold]) -> Evaluation:
    """Score the tagger as it is. `corpus` is sentences of (word, tag), or a mapping from file names to such."""
    gold = _Corpus(corpus, tagger)
    size = len(gold.sentences)
    result = gold.summary(gold.outcomes(tagger, range(size)), size, {})
    tagset = tagger.tags
    foreign = {row.tag: row.gold for row in result.tags if row.tag not in tagset}
    return replace(result, foreign_tags=foreign, training_data=is_training_data(tagger, gold.sentences))


def cross_validate(
    tagger: Tagger,
    corpus: Gold | Mapping[str, Gold],
    folds: int = 5,
    *,
    raw: Raw = None,
    progress: Progress = lambda share: None,
) -> Evaluation:
    """Tag each fold, an unbroken stretch of the corpus, with a model trained on the others."""
    gold = _Corpus(corpus, tagger)
    size, raw = len(gold.sentences), raw and list(map(list, raw))
    parts = {}
    for number, fold in enumerate(gold.folds(folds), 1):
        trained = retrain(tagger, gold.outside(fold), raw, lambda share: progress(share / folds))
        parts[f"fold {number}"] = gold.outcomes(trained, fold)
    return gold.summary(sum(parts.values(), Counter()), size, parts)


def evaluate_split(
    tagger: Tagger,
    corpus: Gold | Mapping[str, Gold],
    seed: int = 0,
    *,
    raw: Raw = None,
    progress: Progress = lambda share: None,
) -> Evaluation:
    """Of ten stretches, `seed` picks one to score and one that `parts` has as "dev". The other eight are learned."""
    gold = _Corpus(corpus, tagger)
    if len(gold.sentences) < 10:
        raise TagwrightError(f"an 80/10/10 split needs 10 sentences or more, and the corpus has {len(gold.sentences)}")
    dev, test = random.Random(seed).sample(gold.folds(10), 2)
    trained = retrain(tagger, gold.outside(dev, test), raw, progress)
    parts = {"dev": gold.outcomes(trained, dev), "test": gold.outcomes(trained, test)}
    return gold.summary(parts["test"], len(test), parts)


def retrain(tagger: Tagger, corpus: Gold, raw: Raw = None, progress: Progress = lambda share: None) -> Tagger:
    """A tagger with the same rules and settings, whose model knows only `corpus` and `raw`."""
    from tagwright.training.trainer import train

    return train(corpus, rules=tagger.ruleset, raw=raw, progress=progress, **tagger.chosen.in_force())


def is_training_data(tagger: Tagger, corpus: Gold) -> bool:
    """Was the model trained on this corpus? It was if it has counted every pair of word and tag as often."""
    seen, fold = tagger.model.counts.seen, tagger.key_of
    names = ("", *tagger.model.tags)
    left = {(seen.words[word], names[tag]): count for word, tag, count in seen.rows.tolist()}
    pairs = Counter((word, tag) for sentence in corpus for word, tag in sentence if tag)
    return bool(pairs) and all(left.get((fold(word), tag), 0) >= count for (word, tag), count in pairs.items())


def check_tagset(tagger: Tagger, corpus: Gold) -> None:
    """Refuse a corpus that has no tags, or whose tags are mostly not the tagger's."""
    counts, tagset = Counter(tag for sentence in corpus for _, tag in sentence if tag), tagger.tags
    if not counts:
        raise TagwrightError("the corpus has no tagged words to measure against. Check --column and --format.")
    foreign = [tag for tag, _ in counts.most_common() if tag not in tagset]
    overlap = 1 - sum(counts[tag] for tag in foreign) / counts.total()
    # The tags that a few rules happen to give are not yet a tagset.
    if (tagger.model.tags or tagger.ruleset.tags) and overlap < _LEAST_OVERLAP:
        raise TagwrightError(
            f"the corpus and the pack use different tagsets: only {overlap:.0%} of the corpus's words have a tag that "
            f"the pack knows. The corpus has {' '.join(foreign[:8])}; the pack has {' '.join(list(tagset)[:8])}. "
            "Convert the tags with --tag-map, or read another column, such as --column xpos."
        )
