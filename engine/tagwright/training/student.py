"""A teacher tags untagged text, so that a faster model can learn from it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.sentences import Sentences, batches
from tagwright.tagger import Tagger

# A word that the teacher is less sure of stays untagged: it is context, and teaches no tag.
_LEAST_PROBABILITY = 0.5
_STRETCHES = 20


def tagged_by(teacher: Tagger, sentences: Sentences, advance: Callable[[float], None]) -> Document:
    """The sentences with each word's likeliest tag, and the other columns that the teacher can fill."""
    if not (total := sum(map(len, sentences))):
        raise TagwrightError("a teacher needs untagged text to tag", option="Give some with --raw.")
    parts = []
    for batch in batches(list(filter(None, sentences))):
        words = list(map(list, batch))
        likeliest = [next(iter(shares.items())) for shares in teacher.trace(words, probabilities=True).probabilities()]
        tags, probabilities = np.array([tag for tag, _ in likeliest], object), np.array([p for _, p in likeliest])
        filled = teacher.fill(Document(words, words, {"tag": tags}))
        parts.append(filled.with_columns(tag=np.where(probabilities >= _LEAST_PROBABILITY, tags, "")))
        advance(filled.size / total)
    return Document.join(parts)


def interleaved(own: Document, taught: Document) -> Document:
    """Stretches of each in turn, so that every fold of training holds both kinds of text."""
    places = [np.arange(len(each.words)) * _STRETCHES // max(len(each.words), 1) for each in (own, taught)]
    whole = Document.join([replace(each, text="", multiwords={}) for each in (own, taught)])
    return whole.take(np.argsort(np.concatenate(places), kind="stable").tolist())


def check_same_tagset(corpus: Document, teacher: Tagger) -> None:
    """A teacher with tags of another kind would outvote the corpus."""
    own = corpus.tags[corpus.tags != ""].tolist()
    taught = set(map(str.casefold, teacher.tags))
    if len(strange := [tag for tag in own if tag.casefold() not in taught]) > len(own) / 2:
        raise TagwrightError(
            f"the teacher has another tagset than the corpus: it lacks {', '.join(list(dict.fromkeys(strange))[:5])}",
            "Train a teacher on this corpus, or convert the corpus with a tag map.",
        )
