"""How much annotation `select` saves, by simulation. Prints a Markdown table.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/selection.py

A treebank's training split is the untagged pool, and its gold tags stand in for the annotator. Each run starts from
1,000 random tokens and adds batches of 1,000, training the default backend with no rules after each. Accuracy is on
the dev split, and is the mean of three seeds.
"""

from collections.abc import Iterator
from statistics import mean

from corpora import Tagged, at_random, read, words
from reporting import print_table

import tagwright
from tagwright.analysis.selection import select

TREEBANKS = ("EWT", "HDTB")
SEEDS = (0, 1, 2)
BATCH, BATCHES = 1_000, 9


def selected(corpus: Tagged, seed: int) -> Iterator[tagwright.Tagger]:
    """The tagger after each batch. The total never exceeds a whole number of batches after the first."""
    pool = words(corpus)
    annotated = at_random(corpus, seed, BATCH)
    for batch in range(2, BATCHES + 1):
        yield (tagger := tagwright.train(annotated))
        done = words(annotated)
        found = select(tagger, pool, tokens=batch * BATCH - sum(map(len, done)), exclude=done)
        annotated += [corpus[choice.number - 1] for choice in found.sentences]
    yield tagwright.train(annotated)


def main() -> None:
    sizes = range(BATCH, BATCH * BATCHES + 1, BATCH)
    columns = {"Tokens": [f"{size:,}" for size in sizes]}
    for name in TREEBANKS:
        corpus, dev = read(name, "train"), read(name, "dev")
        runs = {
            "random": [[tagwright.train(at_random(corpus, seed, size)) for size in sizes] for seed in SEEDS],
            "`select`": [selected(corpus, seed) for seed in SEEDS],
        }
        for method, seeds in runs.items():
            curves = [[tagger.accuracy(dev) for tagger in taggers] for taggers in seeds]
            columns[f"{name}, {method}"] = [f"{100 * mean(points):.2f}" for points in zip(*curves, strict=True)]
    print_table(list(columns), zip(*columns.values(), strict=True))


if __name__ == "__main__":
    main()
