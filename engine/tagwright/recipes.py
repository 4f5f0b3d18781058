"""Gathers a pack's training data by the recipe in its about.yaml, and trains its model again."""

import random
import shutil
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tagwright.document import Document
from tagwright.formats.corpus import looks_tagged, read_document
from tagwright.formats.files import FilePath, atomic_writer, read_table_text
from tagwright.formats.inputs import Reader
from tagwright.formats.standoff import read_standoff
from tagwright.formats.tagnames import Pair
from tagwright.packs.catalogue import Recipe, describe
from tagwright.packs.folder import LABELS_FILE, MODEL_FILE, Pack
from tagwright.packs.model import Model
from tagwright.packs.model_file import model_bytes
from tagwright.packs.saving import PREVIOUS, stored_model
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.text.learning.learner import learn_cutting
from tagwright.text.merging import in_force
from tagwright.text.tokenizer import Tokenizer

Progress = Callable[[float], None]


def is_tagged_file(path: FilePath, encoding: str) -> bool:
    """A pipe is taken for running text, as it can be read only once."""
    return Path(path).is_file() and looks_tagged("".join(read_table_text(path, encoding).splitlines(True)[:100]))


def read_raw(
    paths: Iterable[FilePath], rules: RuleSet, encoding: str = "utf-8", corpus: Document | None = None, **cutting: Any
) -> list[list[str]]:
    """What `train` takes as `raw`: the words of a tagged file, or running text, with `cutting` as in `Reader`.

    Running text is cut as a pack that is trained on `corpus` will cut it.
    """
    learned = learn_cutting(corpus) if corpus and paths else None
    reader = Reader(
        Tokenizer(in_force(rules.text, learned, rules.listed_words)), rules.script, encoding=encoding, **cutting
    )
    raw = []
    for path in paths:
        if is_tagged_file(path, encoding):
            raw += read_document(path, encoding=encoding).words
        else:
            raw += reader.sentences(path)
    return raw


def _read(paths: list[str], recipe: Recipe, corpora: FilePath, rules: RuleSet) -> Document:
    """Tagged files, with the columns that the pack learns."""
    whole = read_document([Path(corpora, path) for path in paths], column=recipe.tag_column, tagset=rules.tags)
    return replace(
        whole, columns={name: whole.column(name) for name in whole.columns if name in ("tag", *recipe.columns)}
    )


def recipe_corpus(pack: Pack, corpora: FilePath, rules: RuleSet | None = None) -> list[list[Pair]]:
    """The tagged sentences that the pack is trained on, in the letter case of its `rules`."""
    recipe, rules = describe(pack).recipe, rules or load_rules(pack.layers())
    corpus = _read(recipe.corpus, recipe, corpora, rules).pairs()
    if recipe.labelled_text:
        corpus += read_standoff(pack.lexicons / LABELS_FILE, Path(corpora, recipe.labelled_text), "train")
    return corpus


def recipe_raw(pack: Pack, corpora: FilePath, rules: RuleSet | None = None) -> list[list[str]]:
    """The untagged sentences that the pack is trained on, cut as its `rules` say."""
    recipe = describe(pack).recipe
    raw = read_raw([Path(corpora, path) for path in recipe.raw], rules or load_rules(pack.layers()), lines=True)
    return raw + read_document([Path(corpora, path) for path in recipe.raw_corpus]).words


def recipe_taught(pack: Pack, corpora: FilePath, progress: Progress = lambda share: None) -> Document:
    """The recipe's `teacher_text`, as tagged by a teacher that is trained on its corpus and rules."""
    from tagwright.training.student import tagged_by
    from tagwright.training.trainer import half, train

    rules, recipe, progress = load_rules(pack.layers()), describe(pack).recipe, partial(half, progress)
    text = read_raw([Path(corpora, path) for path in recipe.teacher_text], rules, lines=True)
    if recipe.labelled_text:  # Lines that have labels are learned from those, or held out.
        labelled = read_standoff(pack.lexicons / LABELS_FILE, Path(corpora, recipe.labelled_text))
        spelt = "\n".join("".join(word for word, _ in pairs) for pairs in labelled)  # A line may be several sentences.
        text = [words for words in text if "".join(words) not in spelt]
    corpus, raw = Document.of(recipe_corpus(pack, corpora, rules)), recipe_raw(pack, corpora, rules)
    # An encoder adds nothing to lemmas, so the teacher's would only repeat the student's own guesses.
    corpus = replace(corpus, columns={name: column for name, column in corpus.columns.items() if name != "lemma"})
    teacher = train(corpus, rules=rules, raw=raw, encoder=recipe.teacher, progress=progress)
    return tagged_by(teacher, text, progress)


def recipe_model(
    pack: Pack, corpora: FilePath, taught: Document | None = None, progress: Progress = lambda share: None
) -> Model:
    """Train by the pack's recipe, with its present settings. `taught` stands in for the result of `recipe_taught`."""
    from tagwright.training.recasing import recased
    from tagwright.training.trainer import half, train

    rules, recipe, old = load_rules(pack.layers()), describe(pack).recipe, stored_model(pack.lexicons)
    if recipe.encoder:
        return _base_model(recipe, corpora, rules, progress)
    own, raw = Document.of(recipe_corpus(pack, corpora, rules)), recipe_raw(pack, corpora, rules)
    morphology = _read(recipe.morphology, recipe, corpora, rules)
    if recipe.teacher and taught is None:
        taught = recipe_taught(pack, corpora, progress := partial(half, progress))
    recase = partial(recased, lower=recipe.lower_cased, headline=recipe.headline_cased)
    model = train(
        own if taught else recase(own),
        rules=rules,
        raw=raw,
        teacher=recase(taught) if taught else None,
        encoder=None if taught else old.encoder,
        morphology=morphology,
        progress=progress,
        **(old.options.in_force() if old.tags else {}),
    ).model
    # A bundled pack declares all its cutting, so that packs which include its rules cut alike.
    return replace(model, cutting=learn_cutting(own) if own and not pack.bundled else None)


def _base_model(recipe: Recipe, corpora: FilePath, rules: RuleSet, progress: Progress) -> Model:
    """Each language counts alike, by sentences drawn from all over its corpus."""
    from tagwright.training.heads import train_base
    from tagwright.training.trainer import as_keys

    whole = [read_document(Path(corpora, path)) for path in recipe.corpus]
    shuffled = (each.take(random.Random(0).sample(range(len(each.words)), len(each.words))) for each in whole)
    corpus = Document.join([each.first(recipe.words_each) for each in shuffled])
    return train_base(recipe.encoder, as_keys(corpus.forms, rules).with_columns(tag=corpus.tags), rules, progress)


def rebuild(pack: Pack, corpora: FilePath, progress: Progress = lambda share: None) -> Path:
    """Train by the pack's recipe and replace its model file, which is returned."""
    path = pack.lexicons / MODEL_FILE
    describe(pack)  # A pack with no recipe may have no folder to write in.
    # Opened first, so that a read-only install is refused before the training and not after.
    with atomic_writer(path) as file:
        content = model_bytes(recipe_model(pack, corpora, progress=progress))
        file.write(content)
        if not pack.bundled and path.exists() and path.read_bytes() != content:  # Version control keeps a bundled one.
            (pack.lexicons / PREVIOUS).mkdir(exist_ok=True)
            shutil.copyfile(path, pack.lexicons / PREVIOUS / MODEL_FILE)
    return path
