"""Gathers a pack's training data by the recipe in its about.yaml, and trains its model again."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tagwright.catalogue import describe
from tagwright.formats.corpus import read_corpus
from tagwright.formats.files import FilePath, atomic_writer
from tagwright.formats.inputs import Reader
from tagwright.formats.standoff import read_standoff
from tagwright.formats.tagnames import Sentences
from tagwright.models.storage import write_model
from tagwright.pack import MODEL_FILE, Pack
from tagwright.rules.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.text.tokenizer import Tokenizer

LABELS_FILE = "labels.tsv"


def read_raw(
    paths: Iterable[FilePath],
    rules: RuleSet,
    *,
    encoding: str = "utf-8",
    lines: bool = False,
    check_script: bool = True,
) -> list[list[str]]:
    """Running text, cut as the rules say: what `train` takes as `raw`."""
    reader = Reader(Tokenizer(rules.text), rules.script if check_script else None, encoding=encoding, lines=lines)
    return [words for path in paths for words in reader.sentences(path)]


def recipe_corpus(pack: Pack, corpora: FilePath) -> Sentences:
    """The tagged sentences that the pack is trained on, in its own letter case."""
    recipe = describe(pack).recipe
    corpus = read_corpus([Path(corpora, path) for path in recipe.corpus], tagset=load_rules(pack.layers()).tags)
    if recipe.labelled_text:
        corpus += read_standoff(pack.lexicons / LABELS_FILE, Path(corpora, recipe.labelled_text), "train")
    return corpus


def recipe_raw(pack: Pack, corpora: FilePath) -> list[list[str]]:
    """The untagged sentences that the pack is trained on."""
    recipe = describe(pack).recipe
    raw = read_raw([Path(corpora, path) for path in recipe.raw], load_rules(pack.layers()), lines=True)
    tagged = read_corpus([Path(corpora, path) for path in recipe.raw_corpus])
    return raw + [[word for word, _ in sentence] for sentence in tagged]


def rebuild(pack: Pack, corpora: FilePath, progress: Callable[[float], None] = lambda share: None) -> Path:
    """Train by the pack's recipe and replace its model file, which is returned. Nothing else is written."""
    from tagwright.training.trainer import train

    corpus, raw = recipe_corpus(pack, corpora), recipe_raw(pack, corpora)
    path = pack.lexicons / MODEL_FILE
    # Opened first, so that a read-only install is refused before the training and not after.
    with atomic_writer(path) as file:
        write_model(train(corpus, rules=load_rules(pack.layers()), raw=raw, progress=progress).model, file)
    return path
