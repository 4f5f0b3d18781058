"""The document: a batch of sentences, held as columns. Readers make one, stages fill it and writers print it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import accumulate, pairwise
from operator import iadd
from typing import Any, TypeVar

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.folds import stretches
from tagwright.sentences import split_tagged

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Document:
    """Sentences as the user wrote them (`words`) and as the tagger looks them up (`forms`).

    The two are one object unless the pack respells a token by its position, as Brown does quotation marks. Words are
    numbered through all the sentences. Each of `columns` has a string for every word, or "" where it is not annotated.
    """

    words: list[list[str]]
    forms: list[list[str]]
    columns: Mapping[str, Array] = field(default_factory=dict)

    @classmethod
    def of(cls, corpus: Any) -> "Document":
        """From what a program hands in: sentences of (word, tag), or a document."""
        if isinstance(corpus, Document):
            return corpus
        sentences, tags = split_tagged(corpus)
        return cls(sentences, sentences, {"tag": np.array(tags, object)})

    def pairs(self) -> list[list[tuple[str, str]]]:
        return list(map(list, map(zip, self.words, self.by_sentence(self.tags.tolist()))))

    @cached_property
    def bounds(self) -> list[int]:
        """The number of each sentence's first word, then the number of words."""
        return list(accumulate(map(len, self.words), initial=0))

    @property
    def size(self) -> int:
        return self.bounds[-1]

    @property
    def tags(self) -> Array:
        return self.column("tag")

    def column(self, name: str) -> Array:
        return self.columns[name] if name in self.columns else np.full(self.size, "", object)

    def with_columns(self, **columns: Array) -> "Document":
        return replace(self, columns={**self.columns, **columns})

    def by_sentence(self, items: list[Item]) -> list[list[Item]]:
        """One item for each word, cut into the shape of the sentences."""
        return [items[start:stop] for start, stop in pairwise(self.bounds)]

    def word_numbers(self, sentences: Sequence[int]) -> Array:
        bounds, picked = np.array(self.bounds), np.array(sentences, np.intp)
        return ranges(bounds[picked], bounds[picked + 1] - bounds[picked])

    def take(self, sentences: Sequence[int]) -> "Document":
        """Some sentences, by number, with their annotations."""
        numbers = self.word_numbers(sentences)
        words = [self.words[at] for at in sentences]
        forms = words if self.forms is self.words else [self.forms[at] for at in sentences]
        return Document(words, forms, {name: column[numbers] for name, column in self.columns.items()})

    def without(self, *folds: range) -> "Document":
        return self.take([at for at in range(len(self.words)) if not any(at in fold for fold in folds)])

    def first(self, size: int) -> "Document":
        """The sentences that start within so many words."""
        return self if self.size <= size else self.take(range(np.searchsorted(self.bounds, size)))

    def folds(self, count: int) -> list[range]:
        """The sentence numbers in each of at most `count` folds. Training, evaluation and analyses all split so.

        A fold is an unbroken stretch: neighbouring sentences share names and topics, so dealing them out in turn would
        make held-out text look more familiar than new text is. Each fold gets its share of the tagged sentences.
        """
        tagged = np.diff(np.r_[0, np.cumsum(self.tags != "")][self.bounds]) > 0
        return stretches(tagged.tolist(), count)


def flatten(sentences: Iterable[Sequence[Item]]) -> list[Item]:
    return reduce(iadd, sentences, [])
