"""How much annotation `select` saves, by simulation. Prints a Markdown table.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/selection.py

A treebank's training split is the untagged pool, and its gold tags stand in for the annotator. Each run starts from
1,000 random tokens and adds batches of 1,000, training the default backend with no rules after each. Accuracy is on
the dev split, and is the mean of three seeds.
"""

import os
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import tagwright
from tagwright.analysis.selection import select

Sentences = list[list[tuple[str, str]]]

TREEBANKS = {"EWT": "english-ewt/{}.conllu", "HDTB": "hindi-hdtb/{}.tsv"}
SEEDS = (0, 1, 2)
BATCH, BATCHES = 1_000, 9


def at_random(corpus: Sentences, seed: int, tokens: int) -> Sentences:
    """Sentences in shuffled order, until there are at least that many tokens."""
    chosen = []
    for sentence in random.Random(seed).sample(corpus, len(corpus)):
        if tokens <= 0:
            break
        chosen.append(sentence)
        tokens -= len(sentence)
    return chosen


def selected(corpus: Sentences, seed: int) -> Iterator[tagwright.Tagger]:
    """The tagger after each batch. The total never exceeds a whole number of batches after the first."""
    pool = [[word for word, _ in sentence] for sentence in corpus]
    annotated = at_random(corpus, seed, BATCH)
    for batch in range(2, BATCHES + 1):
        yield (tagger := tagwright.train(annotated))
        done = [[word for word, _ in sentence] for sentence in annotated]
        found = select(tagger, pool, tokens=batch * BATCH - sum(map(len, done)), exclude=done)
        annotated += [corpus[choice.number - 1] for choice in found.sentences]
    yield tagwright.train(annotated)


def main() -> None:
    corpora, sizes = Path(os.environ["TAGWRIGHT_CORPORA"]), range(BATCH, BATCH * BATCHES + 1, BATCH)
    columns = {"Tokens": [f"{size:,}" for size in sizes]}
    for name, path in TREEBANKS.items():
        corpus, dev = (tagwright.read_corpus(corpora / path.format(split)) for split in ("train", "dev"))
        runs = {
            "random": [[tagwright.train(at_random(corpus, seed, size)) for size in sizes] for seed in SEEDS],
            "`select`": [selected(corpus, seed) for seed in SEEDS],
        }
        for method, seeds in runs.items():
            curves = [[tagger.accuracy(dev) for tagger in taggers] for taggers in seeds]
            columns[f"{name}, {method}"] = [f"{100 * mean(points):.2f}" for points in zip(*curves, strict=True)]
    for row in (columns, ["---"] * len(columns), *zip(*columns.values(), strict=True)):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
