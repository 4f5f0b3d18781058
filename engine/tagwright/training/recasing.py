"""Sentences in lower case and as headlines, so that a model learns not to lean on capitals alone."""

import random
from dataclasses import replace

import numpy as np

from tagwright.document import Document
from tagwright.text.keys import has_dotless_i, lower_case

# Headlines often leave the shortest words as they are, and are sometimes all in capitals.
_SHORT_WORD, _ALL_CAPITALS = 3, 0.2


def recased(corpus: Document, lower: float, headline: float) -> Document:
    """Those shares of the sentences are rewritten. They keep their annotation, but for lemmas, which have case."""
    if not lower + headline:
        return corpus
    draw, dotless = random.Random(0), has_dotless_i(list(set(corpus.all_words)))

    def upper_case(text: str) -> str:
        return (text.replace("i", "İ") if dotless else text).upper()

    def rewritten(words: list[str]) -> list[str]:
        if (lot := draw.random()) < lower:
            return [lower_case(word, dotless) for word in words]
        if lot >= lower + headline:
            return words
        if draw.random() < _ALL_CAPITALS:
            return list(map(upper_case, words))
        kept = draw.choice((0, _SHORT_WORD))
        return [upper_case(word[0]) + word[1:] if len(word) > kept else word for word in words]

    words = list(map(rewritten, corpus.forms))
    if "lemma" in corpus.columns:
        same = np.repeat(list(map(list.__eq__, words, corpus.forms)), np.diff(corpus.bounds))
        corpus = corpus.with_columns(lemma=np.where(same, corpus.column("lemma"), ""))
    return replace(corpus, words=words, forms=words, text="", multiwords={})
