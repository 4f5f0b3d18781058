"""Gathers a pack's training data by the recipe in its about.yaml, and trains its model again."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from tagwright.formats.corpus import looks_tagged, read_corpus
from tagwright.formats.files import FilePath, atomic_writer, read_table_text
from tagwright.formats.inputs import Reader
from tagwright.formats.standoff import read_standoff
from tagwright.formats.tagnames import Sentences
from tagwright.packs.catalogue import describe
from tagwright.packs.folder import LABELS_FILE, MODEL_FILE, Pack
from tagwright.packs.model_file import model_bytes
from tagwright.packs.saving import PREVIOUS, stored_model
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.text.tokenizer import Tokenizer


def read_raw(
    paths: Iterable[FilePath],
    rules: RuleSet,
    *,
    encoding: str = "utf-8",
    lines: bool = False,
    check_script: bool = True,
) -> list[list[str]]:
    """What `train` takes as `raw`: running text, cut as the rules say, or the words of a tagged file."""
    reader = Reader(Tokenizer(rules.text), rules.script if check_script else None, encoding=encoding, lines=lines)
    raw = []
    for path in paths:
        # A pipe can be read only once.
        if Path(path).is_file() and looks_tagged("".join(read_table_text(path, encoding).splitlines(True)[:100])):
            raw += [[word for word, _ in pairs] for pairs in read_corpus(path, encoding=encoding)]
        else:
            raw += reader.sentences(path)
    return raw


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
    """Train by the pack's recipe and replace its model file, which is returned."""
    from tagwright.training.trainer import train

    corpus, raw = recipe_corpus(pack, corpora), recipe_raw(pack, corpora)
    path, old = pack.lexicons / MODEL_FILE, stored_model(pack.lexicons)
    settings = old.options.in_force() if old.tags else {}
    # Opened first, so that a read-only install is refused before the training and not after.
    with atomic_writer(path) as file:
        content = model_bytes(
            train(corpus, rules=load_rules(pack.layers()), raw=raw, progress=progress, **settings).model
        )
        file.write(content)
        if not pack.bundled and path.exists() and path.read_bytes() != content:  # Version control keeps a bundled one.
            (pack.lexicons / PREVIOUS).mkdir(exist_ok=True)
            shutil.copyfile(path, pack.lexicons / PREVIOUS / MODEL_FILE)
    return path
