"""Word and sentence F1 on running text, and speed, beside spaCy's blank tokenizer and sentencizer.
Then the cutting that is learned from each treebank under ud/, beside the defaults, by the CoNLL 2018 figures.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/tokenization.py

Running text is a treebank's `# text` lines joined by spaces, with a blank line at each new paragraph or document.
A word or sentence is right when it starts and ends where the treebank's does. Speed is that of a fresh tokenizer
on text it has not seen; spaCy's is its tokenizer alone.
"""

import time
from dataclasses import replace
from itertools import accumulate, chain, pairwise
from statistics import mean

import spacy
from corpora import folder, read_treebank

import tagwright
from tagwright.analysis.from_text import evaluate_from_text
from tagwright.locations import RULES
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Layer
from tagwright.text.tokenizer import Tokenizer

Sentences = list[list[str]]

TREEBANKS = [
    ("hi", "hindi-pud/dev.conllu"),
    ("en", "english-ewt/train.conllu"),
    ("en", "english-ewt/dev.conllu"),
]


def span_f1(gold: list[str], found: list[str]) -> float:
    """F1 in percent of two ways to cut one text. White space is not counted."""
    if "".join("".join(gold).split()) != "".join("".join(found).split()):
        raise ValueError("the two cuts are not of the same text")
    right, ours = (
        set(pairwise(accumulate(filter(None, (len("".join(piece.split())) for piece in pieces)), initial=0)))
        for pieces in (gold, found)
    )
    return 200 * len(right & ours) / (len(right) + len(ours))


def run_tagwright(pack: str, text: str) -> tuple[Sentences, float]:
    tokenizer = Tokenizer(load_rules([Layer(RULES / pack, (RULES / pack / "text.yaml",))]).text)
    start = time.process_time()
    passages = list(tokenizer.passages([text]))
    seconds = time.process_time() - start
    return [words for passage in passages for words in passage.words], seconds


def run_spacy(language: str, text: str) -> tuple[Sentences, float]:
    """spaCy is given one paragraph at a time, so that a blank line ends its sentences too."""
    nlp = spacy.blank(language)
    sentencizer = nlp.add_pipe("sentencizer")
    start = time.process_time()
    documents = list(nlp.tokenizer.pipe(text.split("\n\n")))
    seconds = time.process_time() - start
    return [[token.text for token in span] for document in documents for span in sentencizer(document).sents], seconds


def report_learned() -> None:
    print("| treebank | Tokens | Words | by default | Sentences | by default |\n|---|---|---|---|---|---|")
    rows = {}
    for treebank in sorted((folder() / "ud").iterdir()):
        # The backend has no bearing on the cutting, so the quickest will do.
        tagger = tagwright.train(tagwright.read_corpus(treebank / "train.conllu"), backend="unigram")
        plain = tagwright.Tagger(replace(tagger.model, cutting=None), tagger.ruleset, tagger.options)
        dev = tagwright.read_corpus(treebank / "dev.conllu")
        learned, default = (evaluate_from_text(each, dev) for each in (tagger, plain))
        scores = learned["Tokens"], learned["Words"], default["Words"], learned["Sentences"], default["Sentences"]
        rows[treebank.name] = [100 * score.f1 for score in scores]
    rows["mean"] = list(map(mean, zip(*rows.values(), strict=True)))
    for name, figures in rows.items():
        print(f"| {name} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |")


def report_declared() -> None:
    print("| text | tokenizer | word F1 | sentence F1 | million words a CPU second |\n|---|---|---|---|---|")
    for pack, file in TREEBANKS:
        text, gold = read_treebank(folder() / file)
        for name, run in ((f"Tagwright `{pack}`", run_tagwright), (f"spaCy {spacy.__version__}", run_spacy)):
            found, seconds = run(pack, text)
            tokens = list(chain(*found))
            token_f1 = span_f1(list(chain(*gold)), tokens)
            sentence_f1 = span_f1(list(map("".join, gold)), list(map("".join, found)))
            print(f"| {file} | {name} | {token_f1:.2f} | {sentence_f1:.2f} | {len(tokens) / seconds / 1e6:.2f} |")


if __name__ == "__main__":
    report_declared()
    print()
    report_learned()
