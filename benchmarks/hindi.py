"""The two Hindi packs, on news and on everyday sentences. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/hindi.py [SECTION...]

The section `iiit` needs the extra `encoder`, and some minutes.
"""

import one_core  # noqa: F401

# isort: split
from dataclasses import replace
from pathlib import Path

from corpora import FOLDS, folder, read
from reporting import percent, print_table, run_sections

import tagwright
from tagwright.analysis.evaluation import cross_validate, evaluate
from tagwright.analysis.from_text import comparable
from tagwright.document import Document
from tagwright.formats.corpus import read_document
from tagwright.formats.standoff import read_standoff
from tagwright.locations import LEXICONS
from tagwright.morphology.training import train_morphology
from tagwright.packs.catalogue import describe
from tagwright.recipes import read_raw, recipe_raw
from tagwright.tagger import Tagger
from tagwright.training.trainer import as_keys

RELEASED = Path(__file__).parents[1] / "tests/fixtures/released"
COLUMNS = {"tag": "UPOS", "feats": "UFeats", "lemma": "Lemmas"}


def tags() -> None:
    """Percent right, beside release 0.1.0. The everyday sentences are the held-out half of a model-labelled sample, so
    theirs is agreement and not accuracy."""
    texts = {
        "HDTB dev": read("HDTB", "dev"),
        "Everyday sentences": read_standoff(LEXICONS / "hi/labels.tsv", folder() / "hindi-raw/tatoeba.txt", "test"),
    }
    taggers = [tagwright.load("hi"), tagwright.load(RELEASED / "from-hi")]
    scores = {name: [evaluate(tagger, text).overall for tagger in taggers] for name, text in texts.items()}
    rows = ([name, f"{pair[0].words:,}", *(percent(each.accuracy) for each in pair)] for name, pair in scores.items())
    print_table(["Scored on", "Words", "`hi`", "The release"], rows)


def morphology() -> None:
    """Percent right on HDTB dev, with gold words and the tags of `hi`. That split is all the morphology there is, so
    each of five stretches gets features and lemmas from a model of the other four."""
    tagger, whole = tagwright.load("hi"), read_document(folder() / "hindi-hdtb/dev-morphology.conllu")
    gold = as_keys(whole.forms, tagger.ruleset).with_columns(**{name: whole.column(name) for name in COLUMNS})
    parts = []
    for fold in gold.folds(FOLDS):
        model, words = replace(tagger.model, morphology=train_morphology(gold.without(fold), 0)), whole.take(fold).words
        parts.append(Tagger(model, tagger.ruleset, model.options).annotate(Document(words, words)))
    given = Document.join(parts)
    shares = [percent((comparable(given, name) == comparable(whole, name)).mean()) for name in COLUMNS]
    print_table(["Words", *COLUMNS.values()], [[f"{whole.size:,}", *shares]])


def iiit() -> None:
    """Percent right on five stretches of the IIIT corpus. Each has a teacher and a student of its own, trained as the
    recipe of `hi-iiit` says on the other four. The release is trained with its own rules and untagged text."""
    pack, released = tagwright.load("hi-iiit"), tagwright.load(RELEASED / "from-hi-iiit")
    corpus, rules, recipe = Document.of(read("IIIT", "train")), pack.ruleset, describe(pack.pack).recipe
    text = read_raw([folder() / path for path in recipe.teacher_text], rules, lines=True)
    scores = []
    for fold in corpus.folds(FOLDS):
        teacher = tagwright.train(corpus.without(fold), rules=rules, encoder=recipe.teacher)
        student = tagwright.train(corpus.without(fold), rules=rules, raw=text, teacher=teacher)
        scores.append([evaluate(tagger, corpus.take(fold)).overall for tagger in (student, teacher)])
    shares = [sum(s.correct for s in each) / sum(s.words for s in each) for each in zip(*scores, strict=True)]
    before = cross_validate(released, corpus, FOLDS, raw=recipe_raw(released.pack, folder())).overall
    row = [f"{before.words:,}", *map(percent, [*shares, before.accuracy])]
    print_table(["Words", "`hi-iiit`", "Its teacher", "The release"], [row])


if __name__ == "__main__":
    run_sections(__doc__, tags, morphology, iiit)
