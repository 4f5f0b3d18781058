"""The public corpora, found through TAGWRIGHT_CORPORA."""

import os
import random
import re
import sys
from collections.abc import Sequence, Sized
from functools import cache
from pathlib import Path

import tagwright
from tagwright.formats.standoff import read_standoff
from tagwright.locations import LEXICONS

Tagged = list[list[tuple[str, str]]]

Words = list[list[str]]

MASAKHAPOS = {"swa": "Swahili", "zul": "Zulu", "hau": "Hausa", "kin": "Kinyarwanda", "wol": "Wolof", "yor": "Yoruba"}
FILES = {
    "IIIT": "hindi-iiit/{}.pos",
    "HDTB": "hindi-hdtb/{}.tsv",
    "EWT": "english-ewt/{}.conllu",
    "Brown": "brown/{}",
    **{language: f"masakhapos/{code}/{{}}.txt" for code, language in MASAKHAPOS.items()},
}
PACKS = {"HDTB": "hi", "EWT": "en", "Brown": "en-brown"}
FOLDS = 5


def folder() -> Path:
    return Path(
        os.environ.get("TAGWRIGHT_CORPORA")
        or sys.exit("Set TAGWRIGHT_CORPORA to the folder of public corpora (see docs/benchmarks.md).")
    )


def path(name: str, split: str) -> Path:
    return folder() / FILES[name].format(split)


@cache
def read(name: str, split: str) -> Tagged:
    """One split of a corpus in FILES, with tags alone, as peers get it. Brown's are in upper case, as its pack's."""
    corpus = list(map(list, tagwright.read_corpus(path(name, split))))
    return [[(word, tag.upper()) for word, tag in pairs] for pairs in corpus] if name == "Brown" else corpus


def oromo_labels(split: str) -> Tagged:
    """A part of the Oromo sample, which is model-labelled and unchecked by a speaker."""
    return read_standoff(LEXICONS / "om" / "labels.tsv", folder() / "oromo/hornmt.txt", split)


def words(corpus: Tagged) -> Words:
    return [[word for word, _ in pairs] for pairs in corpus]


def size(sentences: Sequence[Sized]) -> int:
    return sum(map(len, sentences))


def first(corpus: Tagged, tokens: int) -> Tagged:
    """The first sentences, until there are at least that many tokens."""
    chosen = []
    for sentence in corpus:
        if tokens <= 0:
            break
        chosen.append(sentence)
        tokens -= len(sentence)
    return chosen


def at_random(corpus: Tagged, seed: int, tokens: int) -> Tagged:
    """Sentences in shuffled order, until there are at least that many tokens."""
    return first(random.Random(seed).sample(corpus, len(corpus)), tokens)


def unseen_text(name: str) -> Words:
    """Sentences that the pack of EWT or HDTB has not learned from: 200,000 tokens of Brown, or all such Hindi."""
    if name == "EWT":
        return words(first(read("Brown", "train"), 200_000))
    news = tagwright.load("hi").tokenizer.passages([(folder() / "hindi-raw/ntrex.txt").read_text("utf-8")], lines=True)
    pud = read_treebank(folder() / "hindi-pud/dev.conllu")[1]
    return [*words(read("HDTB", "dev") + read("IIIT", "train")), *pud, *(each for part in news for each in part.words)]


def read_treebank(path: Path) -> tuple[str, Words]:
    """The running text, and the treebank's own words."""
    pieces, sentences = [], []
    for block in path.read_text("utf-8").strip().split("\n\n"):
        pieces.append("\n\n" if re.search("^# new(par|doc)", block, re.MULTILINE) else " ")
        pieces += re.findall("^# text = (.*)", block, re.MULTILINE)
        sentences.append(re.findall(r"^\d+\t([^\t]+)", block, re.MULTILINE))
    return "".join(pieces).lstrip(), sentences


def running_text(corpus: Tagged) -> str:
    """Text for a corpus that has none: punctuation is closed up to its word, and five sentences make a paragraph."""
    lines = [re.sub(r" (?=[,.;:?!)।]|'')|(?<=\() |(?<=``) ", "", " ".join(sentence)) for sentence in words(corpus)]
    return re.sub("``|''", '"', "".join(" ".join(lines[at : at + 5]) + "\n\n" for at in range(0, len(lines), 5)))
