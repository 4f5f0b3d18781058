"""Accuracy beside CRFsuite, NLTK's TnT and rustling's HMM, trained on the same sentences. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/accuracy.py [SECTION...]

Figures are on dev splits, and for IIIT by five folds in stretches. Up to 18,000 tokens, each is the mean of three
seeded samples of whole sentences. Untagged text is the training split without its tags. The section `curve` also
writes docs/learning-curve.png.
"""

import one_core  # noqa: F401

# isort: split
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
from baselines import PEERS, train_peer
from corpora import FOLDS, MASAKHAPOS, PACKS, Tagged, at_random, read, size, words
from reporting import percent, print_table, run_sections

import tagwright
from tagwright.document import Document
from tagwright.packs.folder import find_pack
from tagwright.rules.reading.loader import load_rules

ALL = None
SEEDS, MOST_AVERAGED = (0, 1, 2), 18_000
TREEBANKS = ("HDTB", "EWT")
CURVE_SIZES = (1_000, 4_000, 9_000, 18_000, 50_000, ALL)
BINS = 15
PICTURE = Path(__file__).parents[1] / "docs" / "learning-curve.png"


class Setting(NamedTuple):
    """`rules` is "all" of the corpus's pack or its "firm" ones, or all but its word list: "unlisted".

    `raw` is the "whole" training split, or the "rest" that is left after the sample.
    """

    backend: str = "crf"
    rules: str = ""
    raw: str = ""


class Result(NamedTuple):
    accuracy: float
    calibration_error: float = float("nan")


PLAIN, TAUGHT = Setting(), Setting(rules="all", raw="whole")


def train(system: Setting, name: str, corpus: Tagged) -> tagwright.Tagger:
    rules = load_rules(find_pack(PACKS[name]).layers()) if system.rules else None
    if system.rules == "firm":
        rules = replace(rules, rules=tuple(rule for rule in rules.rules if rule.firm))
    if system.rules == "unlisted":
        rules = rules.without_words()
    left_out = set(map(tuple, words(corpus))) if system.raw == "rest" else set()
    raw = [line for line in words(read(name, "train")) if tuple(line) not in left_out] if system.raw else None
    return tagwright.train(corpus, backend=system.backend, rules=rules, raw=raw)


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """The gap between confidence and accuracy in bins of equal width, each weighted by its share of the tokens."""
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))


def outcomes(system: Setting | str, name: str, corpus: Tagged, held_out: Tagged) -> list[tuple[bool, float]]:
    """For each held-out word that has a gold tag: whether the system's tag is right, and its probability."""
    sentences, gold = words(held_out), [tag for pairs in held_out for _, tag in pairs]
    if system in PEERS:
        tags = list(chain(*train_peer(system, corpus)(sentences)))
        confidence = [0.0] * len(tags)
    else:
        tagger = train(system, name, corpus)
        tags = list(chain(*tagger.predict(sentences)))
        confidence = list(map(dict.__getitem__, chain(*tagger.probabilities(sentences)), tags))
    return [(tag == wanted, sure) for wanted, tag, sure in zip(gold, tags, confidence, strict=True) if wanted]


def trials(name: str, tokens: int | None) -> Iterator[list[tuple[Tagged, Tagged]]]:
    """Each trial is a list of (training, held-out) sentences, whose outcomes are pooled."""
    corpus = read(name, "train")
    if name == "IIIT":
        folds = Document.of(corpus).folds(FOLDS)
        yield [(corpus[: fold.start] + corpus[fold.stop :], corpus[fold.start : fold.stop]) for fold in folds]
    elif tokens is ALL:
        yield [(corpus, read(name, "dev"))]
    else:
        for seed in SEEDS if tokens <= MOST_AVERAGED else SEEDS[:1]:
            yield [(at_random(corpus, seed, tokens), read(name, "dev"))]


@cache
def measure(system: Setting | str, name: str, tokens: int | None) -> Result:
    """Cached, so that a run trains each system once on each sample."""
    results = []
    for trial in trials(name, tokens):
        right, confidence = np.array([row for split in trial for row in outcomes(system, name, *split)], float).T
        results.append([right.mean()] if system in PEERS else [right.mean(), calibration_error(confidence, right)])
    return Result(*np.mean(results, axis=0).tolist())


def accuracy(system: Setting | str, name: str, tokens: int | None = ALL) -> float:
    return measure(system, name, tokens).accuracy


def label(name: str, tokens: int | None = ALL) -> str:
    return f"{name}, {tokens:,}" if tokens else f"{name}, {'five folds' if name == 'IIIT' else 'all'}"


def hmm() -> None:
    """The `hmm` backend with no rules, beside NLTK's TnT."""

    def row(name: str) -> list[str]:
        return [label(name), percent(accuracy(Setting("hmm"), name)), percent(accuracy("TnT", name))]

    print_table(["Training data", "`hmm`", "TnT"], map(row, ("IIIT", *TREEBANKS, "Brown")))


def crf() -> None:
    """The default backend with no rules and no untagged text, beside CRFsuite."""

    def row(data: str, names: list[str], tokens: int | None = ALL) -> list[str]:
        ours, theirs = (mean(accuracy(system, name, tokens) for name in names) for system in (PLAIN, "CRFsuite"))
        return [data, percent(ours), percent(theirs), f"{(ours - theirs) / (1 - theirs):.0%}"]

    def rows() -> Iterator[list[str]]:
        yield row(label("IIIT"), ["IIIT"])
        yield row("MasakhaPOS, mean of six", list(MASAKHAPOS.values()))
        yield from (row(label(name, tokens), [name], tokens) for tokens, name in product((9_000, ALL), TREEBANKS))

    print_table(["Training data", "Tagwright", "CRFsuite", "Fewer errors"], rows())


def taught() -> None:
    """With the pack's rules and untagged text, beside CRFsuite. The word lists took their tags from the full treebanks,
    so the column that has them flatters. The untagged text is the training split less the sample."""

    def row(name: str, tokens: int, more: int) -> list[str]:
        ours = [accuracy(Setting(rules=kind, raw="rest"), name, tokens) for kind in ("unlisted", "all")]
        theirs = [accuracy("CRFsuite", name, size) for size in (tokens, more)]
        return [label(name, tokens), *map(percent, [*ours, theirs[0]]), f"{percent(theirs[1])} on {more:,}"]

    print_table(
        ["Training data", "Rules, no word list", "With the word list", "CRFsuite", "CRFsuite on more"],
        (row(name, *sizes) for name, sizes in product(TREEBANKS, ((9_000, 18_000), (1_000, 4_000)))),
    )


def rules() -> None:
    """The pack's probable rules against none. Both sides have its word list and firm rules, and no untagged text."""

    def rows() -> Iterator[list[str]]:
        for name, tokens in product(TREEBANKS, (1_000, 9_000)):
            without, given = (accuracy(Setting(rules=kinds), name, tokens) for kinds in ("firm", "all"))
            yield [label(name, tokens), percent(without), percent(given)]

    print_table(["Training data", "Without", "With"], rows())


def untagged() -> None:
    """Baum-Welch on untagged text against the plain HMM, both with no rules."""

    def row(name: str) -> list[str]:
        plain, learned = (accuracy(Setting("hmm", raw=raw), name, 1_000) for raw in ("", "whole"))
        return [label(name, 1_000), percent(plain), percent(learned)]

    print_table(["Training data", "`hmm`", "With Baum-Welch"], map(row, TREEBANKS))


def calibration() -> None:
    """Expected calibration error of the probability of each token's tag, in 15 bins."""

    def rows() -> Iterator[list[str]]:
        for name, tokens in product(TREEBANKS, (1_000, 9_000, ALL)):
            errors = [
                measure(system, name, tokens).calibration_error for system in (PLAIN, Setting(rules="all"), TAUGHT)
            ]
            yield [label(name, tokens), *(f"{error:.3f}" for error in errors)]

    print_table(["Training data", "Plain", "With rules", "With rules and untagged text"], rows())


def curve() -> None:
    """The points of the learning curve."""
    from matplotlib.figure import Figure

    systems = {"Tagwright, rules and untagged text": TAUGHT, "Tagwright": PLAIN, **{peer: peer for peer in PEERS}}
    print_table(
        ["Training data", *systems],
        (
            [label(*data), *(percent(accuracy(system, *data)) for system in systems.values())]
            for data in product(TREEBANKS, CURVE_SIZES)
        ),
    )
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    styles = [("#0072B2", "o-"), ("#56B4E9", "s-"), ("#D55E00", "^--"), ("#009E73", "v--"), ("#777777", "x:")]
    for axes, name in zip(figure.subplots(1, 2, sharey=True), TREEBANKS, strict=True):
        sizes = [tokens or size(read(name, "train")) for tokens in CURVE_SIZES]
        for (legend, system), (colour, style) in zip(systems.items(), styles, strict=True):
            points = [100 * accuracy(system, name, tokens) for tokens in CURVE_SIZES]
            axes.plot(sizes, points, style, color=colour, markersize=4, label=legend)
        axes.set(title=name, xscale="log", xlabel="Tagged tokens, thousands")
        axes.set_xticks(sizes, [f"{tokens / 1000:.0f}" for tokens in sizes])
        axes.minorticks_off()
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("Accuracy on dev, %")
    figure.axes[0].legend(loc="lower right", fontsize="small")
    figure.savefig(PICTURE, dpi=100)


if __name__ == "__main__":
    run_sections(__doc__, hmm, crf, taught, rules, untagged, calibration, curve)
