"""Three published taggers as settings of the one engine, each beside our default. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/reproductions.py [SECTION...]

docs/reproductions.md gives the method.
"""

import one_core  # noqa: F401

# isort: split
import math
from collections.abc import Iterator
from statistics import mean

from corpora import FOLDS, MASAKHAPOS, oromo_labels, read, words
from reporting import percent, print_table, run_sections

import tagwright
from tagwright.analysis.evaluation import Evaluation, cross_validate, evaluate
from tagwright.locations import RULES
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Layer

HINDI_PAPER = {"backend": "unigram", "guess": False}
HINDI_PAPER_FILES = ("paper-context", "patterns", "prefixes", "suffixes", "tags", "text")
# The averages that the paper gives for its Table 4: precision, accuracy and recall.
HINDI_PUBLISHED = (0.9508, 0.8815, 0.9270)

OROMO_PAGE = {"backend": "hmm", "order": 1, "smoothing": "add-one", "unknown": "hapax"}

BROWN_PAGE = "The page's: bigram, unsmoothed, unknown as NN"
BROWN_SETTINGS = {
    "Unigram, unknown as NN": {"backend": "unigram", "unknown": "NN:0.11"},
    BROWN_PAGE: {"backend": "hmm", "order": 1, "smoothing": "none", "unknown": "NN:0.11"},
    "Interpolated trigram, unknown as NN": {"backend": "hmm", "order": 2, "unknown": "NN:0.11"},
    "Interpolated trigram, guesser": {"backend": "hmm"},
    "Default": {},
}
BROWN_HELD_OUT, BROWN_SENTENCE = 10, 4


def hindi() -> None:
    """The Hindi paper's Table 4, on the IIIT corpus by five folds. The rules were written with that corpus in view."""
    corpus, default = read("IIIT", "train"), tagwright.load("hi-iiit")
    files = tuple(RULES / "hi-iiit" / f"{name}.yaml" for name in HINDI_PAPER_FILES)
    paper_rules = load_rules([Layer(RULES / "hi-iiit", files)])
    systems = {
        "Unigram, no rules": (tagwright.train(corpus, **HINDI_PAPER), None),
        "Unigram, the paper's kinds of rules": (tagwright.train(corpus, rules=paper_rules, **HINDI_PAPER), None),
        "Unigram, the whole pack": (tagwright.load("hi-iiit", **HINDI_PAPER), None),
        "Default, the whole pack": (default, None),
        "Default, the whole pack, HDTB's words untagged": (default, words(read("HDTB", "train"))),
    }

    def rows() -> Iterator[list[str]]:
        yield ["The paper's average, on its own corpus", "", "", "", *map(percent, HINDI_PUBLISHED)]
        for name, (tagger, raw) in systems.items():
            score = cross_validate(tagger, corpus, FOLDS, raw=raw).overall
            counts = [f"{count:,}" for count in (score.words, score.tagged, score.correct)]
            shares = map(percent, (score.precision, score.accuracy, score.tagged_share))
            yield [name, *counts, *shares]

    headings = ["System", "Words", "Tagged", "Correct", "Precision", "Accuracy", "Recall"]
    print_table(headings, rows())


def f1_by_tag(columns: dict[str, list[Evaluation]]) -> None:
    """A row for each gold tag; a cell holds the F1 of each of its column's results."""
    scores = [
        [{row.tag: f"{100 * row.f1:.0f}" for row in result.tags if row.gold} for result in results]
        for results in columns.values()
    ]
    tags = sorted({tag for column in scores for found in column for tag in found})
    rows = ([tag, *(" / ".join(found[tag] for found in column if tag in found) for column in scores)] for tag in tags)
    print_table(["Tag", *columns], rows)


def oromo() -> None:
    """The Oromo page's bigram add-one HMM with UNKNOWN, then our default with no rules. Oromo figures are agreement
    with a sample that is model-labelled and unchecked by a speaker; the others are accuracy on human labels."""
    data = {f"Oromo {split}, model-labelled": (oromo_labels("train"), oromo_labels(split)) for split in ("dev", "test")}
    languages = sorted(MASAKHAPOS.values())
    data |= {name: (read(name, "train"), read(name, "dev")) for name in languages}
    results = {
        name: [evaluate(tagwright.train(corpus, **settings), held_out) for settings in (OROMO_PAGE, {})]
        for name, (corpus, held_out) in data.items()
    }
    shares = {name: [result.overall.accuracy for result in pair] for name, pair in results.items()}
    shares["MasakhaPOS, mean of the six"] = list(map(mean, zip(*map(shares.get, languages), strict=True)))
    print_table(
        ["Scored on", "The page's HMM", "Default"],
        ([name, *map(percent, pair)] for name, pair in shares.items()),
    )
    print("F1 of each tag: the page's HMM / default.\n")
    f1_by_tag(results)


def brown() -> None:
    """The Brown page's set-up: the first ten sentences are held out, and its own sentence is the fifth."""
    corpus = read("Brown", "train")
    held_out, sentence = corpus[:BROWN_HELD_OUT], corpus[BROWN_SENTENCE]
    taggers = {name: tagwright.train(corpus[BROWN_HELD_OUT:], **settings) for name, settings in BROWN_SETTINGS.items()}

    def rows() -> Iterator[list[str]]:
        for name, tagger in taggers.items():
            shares = [tagger.accuracy(gold) for gold in ([sentence], held_out, read("Brown", "dev"))]
            yield [name, *map(percent, shares)]

    print_table(["System", "The page's sentence", "Ten sentences", "Brown dev"], rows())
    best = taggers[BROWN_PAGE].readings(words([sentence])[0], 1)[0]
    gold = [tag for _, tag in sentence]
    print_table(
        ["The page's sentence", "The page's HMM, by Viterbi"],
        [
            ["Gold tags", f"`{' '.join(gold)}`"],
            ["Tags given", f"`{' '.join(best.tags)}`"],
            ["Right", f"{sum(map(str.__eq__, gold, best.tags))} of {len(gold)}"],
            ["Path probability, P(words, tags)", f"{math.exp(best.score):.2e}"],
            ["Its share among all paths", f"{best.probability:.3f}"],
        ],
    )


if __name__ == "__main__":
    run_sections(__doc__, hindi, oromo, brown)
