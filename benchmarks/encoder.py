"""Accuracy and speed with a pretrained encoder, on dev splits. Needs the `encoder` extra."""

import one_core  # noqa: F401

# isort: split

import os
import random
import resource
import time
from statistics import mean

import corpora
import numpy as np
from reporting import percent, print_table, run_sections

import tagwright
from tagwright.document import Document
from tagwright.encoder.source import find_source
from tagwright.formats.corpus import read_document

ENCODER = "FacebookAI/xlm-roberta-base"
UNSEEN_BY_XX = ["Greek-GDT", "Hungarian-Szeged", "Tamil-TTB", "Turkish-IMST"]
COVERED = [*UNSEEN_BY_XX, "Welsh-CCG"]
SEEDS = range(3)
STUDENT_WORDS = 40_000


def read(name: str, split: str, columns: tuple[str, ...] = ("tag",)) -> Document:
    known = name in corpora.FILES
    whole = read_document(corpora.path(name, split) if known else corpora.folder() / f"ud/{name}/{split}.conllu")
    return Document(whole.words, whole.forms, {column: whole.column(column) for column in columns})


def shuffled(name: str, seed: int) -> Document:
    corpus = read(name, "train")
    return corpus.take(random.Random(seed).sample(range(len(corpus.words)), len(corpus.words)))


def score(name: str, tokens: int, seeds: range = SEEDS, **settings: str) -> float:
    """The mean accuracy of taggers trained on random samples."""
    dev = read(name, "dev")
    return mean(tagwright.train(shuffled(name, seed).first(tokens), **settings).accuracy(dev) for seed in seeds)


def fewer_errors(without: float, with_encoder: float) -> str:
    return f"{(with_encoder - without) / (1 - without):.0%}"


def little() -> None:
    """1,000 tagged tokens, in sentences drawn at random; the mean of three draws. No rules, unless it says so.
    The head of `xx` has seen tagged English, Hindi and Welsh, so for those its column is not from 1,000 tokens."""

    def three(name: str, **settings: str) -> list[float]:
        return [score(name, 1000, **settings, **each) for each in ({}, {"encoder": ENCODER}, {"encoder": "xx"})]

    scores = {name: three(name) for name in ["EWT", "HDTB", *COVERED]}
    scores["mean of the last five"] = np.mean([scores[name] for name in COVERED], axis=0)
    for name in ("EWT", "HDTB"):
        scores[f"{name}, with the rules of `{corpora.PACKS[name]}`"] = three(name, rules=corpora.PACKS[name])
    rows = ([name, *map(percent, row[:2]), fewer_errors(*row[:2]), percent(row[2])] for name, row in scores.items())
    print_table(["corpus", "without", "with", "fewer errors", "from `xx`"], rows)


def treebanks() -> None:
    """Whole treebanks. Features are right if the whole bundle is, after predicted tags."""

    def scores(name: str) -> list[float]:
        corpus, dev = (read(name, split, ("tag", "feats")) for split in ("train", "dev"))
        found = [tagwright.train(corpus, encoder=encoder).annotate(dev) for encoder in (None, ENCODER)]
        return [(each.column(column) == dev.column(column)).mean() for column in ("tag", "feats") for each in found]

    def rows():
        table = []
        for name in [*COVERED, "Wolof-WTB", "mean"]:
            table.append(row := np.mean(table, axis=0) if name == "mean" else scores(name))
            yield [name, *(cell for pair in (row[:2], row[2:]) for cell in (*map(percent, pair), fewer_errors(*pair)))]

    print_table(
        ["treebank", "UPOS without", "with", "fewer errors", "features without", "with", "fewer errors"], rows()
    )


def large() -> None:
    """All of the training split, with no rules."""
    rows = (
        [
            name,
            *(
                percent(tagwright.train(read(name, "train"), encoder=each).accuracy(read(name, "dev")))
                for each in (None, ENCODER)
            ),
        ]
        for name in ("EWT", "HDTB")
    )
    print_table(["corpus", "without", "with"], rows)


def unmet() -> None:
    """Languages that the encoder never met: three draws of 1,000 tokens, all the training split, and `xx` alone."""

    def row(name: str) -> list[str]:
        corpus, dev = read(name, "train"), read(name, "dev")
        whole = [tagwright.train(corpus, encoder=encoder).accuracy(dev) for encoder in (None, ENCODER)]
        scores = score(name, 1000), score(name, 1000, encoder=ENCODER), *whole, tagwright.load("xx").accuracy(dev)
        return [name, *map(percent, scores)]

    headings = ["language", "1,000 without", "with", "all without", "with", "`xx`"]
    print_table(headings, map(row, ["Wolof", "Yoruba", "Kinyarwanda"]))


def student() -> None:
    """One draw of 1,000 tokens, and no rules. The untagged text is 40,000 other words of the training split."""

    def row(name: str) -> list[str]:
        text, dev = shuffled(name, 0), read(name, "dev")
        corpus = text.first(1000)
        raw = text.without(range(len(corpus.words))).first(STUDENT_WORDS).words
        teacher = tagwright.train(corpus, encoder=ENCODER)
        taggers = tagwright.train(corpus), teacher, tagwright.train(corpus, teacher=teacher, raw=raw)
        return [name, *(percent(tagger.accuracy(dev)) for tagger in taggers)]

    print_table(["corpus", "no teacher", "teacher", "student"], map(row, ["EWT", "HDTB"]))


def xx() -> None:
    """The `xx` pack on languages that it was not trained on, then after 200 tagged tokens (mean of three draws)."""
    pack = tagwright.load("xx")
    scores = {
        name: (pack.accuracy(read(name, "dev")), score(name, 200, rules="xx", encoder="xx")) for name in UNSEEN_BY_XX
    }
    scores["mean"] = tuple(np.mean(list(scores.values()), axis=0))
    print_table(["treebank", "no data", "200 tokens"], ([name, *map(percent, pair)] for name, pair in scores.items()))


def speed() -> None:
    """Encoding 5,000 words on one thread with no cache, by CPU time; and the process's peak memory so far."""
    from tagwright.encoder.network import network_of

    network = network_of(find_source(ENCODER))

    def row(name: str) -> list[str]:
        text, start = shuffled(name, 0).first(5000), time.process_time()
        network.encode(text.words)
        rate, peak = text.size / (time.process_time() - start), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return [name, f"{rate:,.0f}", f"{peak / (1e9 if os.uname().sysname == 'Darwin' else 1e6):.1f}"]

    print_table(["corpus", "words a second", "GB"], map(row, ["EWT", "HDTB", "Tamil-TTB", "Turkish-IMST"]))


if __name__ == "__main__":
    run_sections(__doc__, speed, little, treebanks, large, unmet, student, xx)
