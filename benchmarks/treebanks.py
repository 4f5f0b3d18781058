"""Every column, learned from each treebank under ud/ with no rules and no setting. Prints Markdown tables.

TAGWRIGHT_CORPORA=FOLDER python benchmarks/treebanks.py [SECTION...]
"""

import one_core  # noqa: F401

# isort: split
import random
import statistics
import tempfile
from functools import partial
from pathlib import Path

from corpora import folder, read, words
from peers import udpipe
from reporting import percent, print_table, run_sections
from timing import in_new_process, peak_megabytes, predicting, race, seconds

import tagwright
from tagwright.analysis.from_text import comparable, evaluate_from_text
from tagwright.document import Document

COLUMNS = {"tag": "UPOS", "xpos": "XPOS", "feats": "UFeats", "lemma": "Lemmas"}


def treebanks() -> list[Path]:
    return sorted((folder() / "ud").iterdir())


def shares_right(given: Document, gold: Document) -> list[float]:
    """As the CoNLL 2018 shared task counts them: universal features only, and any lemma where the treebank has none."""
    same = {name: comparable(given, name) == comparable(gold, name) for name in COLUMNS}
    same["lemma"] |= gold.column("lemma") == ""
    return [each.mean() for each in same.values()]


def accuracy() -> None:
    """Percent right on the dev splits with gold words, then F1 from running text."""
    rows, from_text = {}, ["UPOS", "UFeats", "Lemmas"]
    for treebank in treebanks():
        train, dev = (Document.of(tagwright.read_corpus(treebank / f"{split}.conllu")) for split in ("train", "dev"))
        tagger = tagwright.train(train)
        scores = evaluate_from_text(tagger, dev)
        given = tagger.annotate(Document(dev.words, dev.forms))
        rows[treebank.name] = shares_right(given, dev) + [scores[name].f1 for name in from_text]
    rows["Mean"] = list(map(statistics.mean, zip(*rows.values(), strict=True)))
    headings = ["Treebank", *COLUMNS.values(), *(f"{name} from text" for name in from_text)]
    print_table(headings, ([name, *map(percent, row)] for name, row in rows.items()))


def train_afresh(file: Path) -> tuple[float, float]:
    """In a new process: the seconds of reading and training, which include loading kernels, and the peak megabytes."""
    return seconds(lambda: tagwright.train(tagwright.read_corpus(file))), peak_megabytes()


def training() -> None:
    """Reading the treebank and training every column, each timed once. UDPipe 1 trains no tokenizer here."""

    def row(treebank: Path) -> list[str]:
        ours, peak = in_new_process(partial(train_afresh, treebank / "train.conllu"))
        theirs = seconds(partial(udpipe, (treebank / "train.conllu").read_text("utf-8")))
        return [treebank.name, f"{ours:.1f} s", f"{peak:.0f} MB", f"{theirs:.0f} s", f"{theirs / ours:.0f}"]

    print_table(["Treebank", "Tagwright", "Memory", "UDPipe 1", "Ratio"], map(row, treebanks()))


def paradigms() -> None:
    """`en` with 50 paradigms of 12 forms that list 20,000 words, some real and some made up, against `en` alone."""
    chance, sentences = random.Random(0), words(read("Brown", "dev"))
    real = sorted({word for sentence in words(read("EWT", "train")) for word in sentence if word.isalpha()})[-5000:]
    lemmas = real + ["".join(chance.choices("abcdefghiklmnoprstu", k=7)) for _ in range(15_000)]
    endings = ["s", "es", "ed", "ing", "er", "est", "ly", "ers", "ings", "en", "ness", "al", "ion", "ions", "y", "e"]
    with tempfile.TemporaryDirectory() as pack:
        tagwright.load("en").save(pack)
        lines = ["paradigms:"]
        for number in range(50):
            forms = ", ".join(f"'{end}': Form=F{at}" for at, end in enumerate(["", *chance.sample(endings, 11)]))
            lines.append(f"  p{number}: {{tag: NOUN, forms: {{{forms}}}, words: {lemmas[number::50]}}}")
        Path(pack, "rules", "paradigms.yaml").write_text("\n".join(lines), "utf-8")
        loaders = [lambda each=each: partial(tagwright.load, each) for each in ("en", pack)]
        bare_loading, loading, bare, ruled = race(
            *loaders, *(predicting(each, sentences, warm=False) for each in ("en", pack))
        )
    row = [f"{loading:.2f} s", f"{bare_loading:.2f} s", f"{ruled / bare:.2f}"]
    print_table(["Loading", "Without", "`predict`, times slower"], [row])


if __name__ == "__main__":
    run_sections(__doc__, accuracy, training, paradigms)
