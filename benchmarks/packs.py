"""The bundled packs as they are, on text that they were not trained on. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/packs.py [SECTION...]

benchmarks/tokenization.py scores how the packs cut running text.
"""

import one_core  # noqa: F401

# isort: split
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from statistics import mean

from corpora import PACKS, folder, oromo_labels, path, read
from reporting import percent, print_table, run_sections
from treebanks import shares_right

import tagwright
from tagwright.analysis.evaluation import Evaluation, evaluate
from tagwright.document import Document
from tagwright.formats.corpus import read_document

CLASSES = {
    "nominal": {"NOUN", "PROPN", "ADJ"},
    "verb": {"VERB", "AUX"},
    "function": {"ADP", "ADV", "CCONJ", "SCONJ", "PART", "PRON", "DET", "INTJ"},
}
OROMO_TEXTS = ("oromo/hornmt.txt", "oromo/ntrex.txt")
MOST_OF_ONE_FORM = 20
COLUMNS = ["Words", "Overall", "Known", "Unknown", "Share unknown"]


def cells(result: Evaluation) -> list[str]:
    shares = [score.accuracy for score in (result.overall, result.known, result.unknown)]
    return [f"{result.overall.words:,}", *map(percent, [*shares, result.unknown.words / result.overall.words])]


def accuracy() -> None:
    """Accuracy in percent. `hi-iiit` has no dev split, and is in hindi.py."""

    def results() -> Iterator[tuple[str, str, Evaluation]]:
        for name, pack in PACKS.items():
            yield pack, f"{name} dev", evaluate(tagwright.load(pack), read(name, "dev"))

    print_table(
        ["Pack", "Scored on", *COLUMNS],
        ([f"`{pack}`", data, *cells(found)] for pack, data, found in results()),
    )


def english() -> None:
    """EWT dev in percent, with the treebank's words. Features are the universal ones, as in CoNLL 2018."""
    en, penn, dev = tagwright.load("en"), tagwright.load("en-penn"), read_document(path("EWT", "dev"))

    def row(name: str, words: list[list[str]]) -> list[str]:
        plain = Document(words, words)
        by_penn = (penn.annotate(plain).tags == dev.column("xpos")).mean()
        return [name, *map(percent, [*shares_right(en.annotate(plain), dev), by_penn])]

    texts = {"as it is": dev.words, "in lower case": [list(map(str.lower, words)) for words in dev.words]}
    print_table(["Text", "`en`: UPOS", "XPOS", "UFeats", "Lemmas", "`en-penn`"], map(row, texts, texts.values()))


def genres() -> None:
    """Accuracy in percent on text unlike the training data. PUD's conventions differ from those of `hi`. The commands
    are model-written and model-labelled, were in view when rule weights were tuned, and only their main verbs count."""

    def commands(pack: str) -> list[list[tuple[str, str]]]:
        _, *lines = Path(__file__).with_name(f"commands-{pack}.txt").read_text("utf-8").splitlines()
        return [[(word.lstrip("*"), "VERB" * word.startswith("*")) for word in line.split()] for line in lines]

    texts = [
        ("hi", "Hindi-PUD", tagwright.read_corpus(folder() / "hindi-pud/dev.conllu")),
        *((pack, "commands", commands(pack)) for pack in ("hi", "en")),
    ]
    rows = ([f"`{pack}`", name, *cells(evaluate(tagwright.load(pack), text))] for pack, name, text in texts)
    print_table(["Pack", "Scored on", *COLUMNS], rows)


def dictionary() -> None:
    """Dictionary agreement of `om` in percent, over both Oromo texts, with each listed form counted at most 20 times.
    The pack is model-written and unchecked by a speaker; this is not accuracy."""
    rows = (folder() / "oromo/word-classes.tsv").read_text("utf-8").splitlines()
    listed = dict(row.split("\t") for row in rows)
    tagger, times, agreed = tagwright.load("om"), Counter[str](), defaultdict(list)
    for text in OROMO_TEXTS:
        for token in chain(*tagger.tag_text((folder() / text).read_text("utf-8"))):
            form = token.text.lower().replace("’", "'")
            if form in listed and times[form] < MOST_OF_ONE_FORM:
                times[form] += 1
                agreed[listed[form]].append(token.tag in CLASSES[listed[form]])
    overall = mean(mean(agreed[name]) for name in CLASSES)
    print_table(
        ["Class", "Words", "Dictionary agreement"],
        [
            *([name, f"{len(agreed[name]):,}", percent(mean(agreed[name]))] for name in CLASSES),
            ["mean of the three", f"{times.total():,}", percent(overall)],
        ],
    )


def labels() -> None:
    """Agreement of `om` in percent with the held-out parts of its sample, model-labelled and unchecked by a speaker."""
    tagger = tagwright.load("om")
    rows = ([f"{split}, model-labelled", *cells(evaluate(tagger, oromo_labels(split)))] for split in ("dev", "test"))
    print_table(["Part", *COLUMNS], rows)


if __name__ == "__main__":
    run_sections(__doc__, accuracy, english, genres, dictionary, labels)
