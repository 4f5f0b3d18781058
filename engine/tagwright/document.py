"""The document: a batch of sentences, held as columns. Readers make one, stages fill it and writers print it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import accumulate, compress, pairwise
from operator import iadd
from typing import Any, TypeVar

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.sentences import split_tagged
from tagwright.spans import SourceLines, Spans, find_spans

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Document:
    """Sentences as the user wrote them (`words`) and as the tagger looks them up (`forms`).

    The two are one object unless the pack respells a token by its position, as Brown does quotation marks. Words are
    numbered through all the sentences. Each of `columns` has a string for every word, or "" where it is not annotated.

    `text` is what the words were cut from, or "" if that is not known, and starts at `offset` in the whole input. A
    token there may be several words, as `del` is `de el`: `multiwords` maps the number of the first to their count and
    the token. Input with one word a line also keeps its lines, as `source`.
    """

    words: list[list[str]]
    forms: list[list[str]]
    columns: Mapping[str, Array] = field(default_factory=dict)
    text: str = ""
    offset: int = 0
    multiwords: Mapping[int, tuple[int, str]] = field(default_factory=dict)
    source: SourceLines | None = None

    @classmethod
    def of(cls, corpus: Any, plain_words: bool = False) -> "Document":
        """From what a program hands in: a document, or sentences of (word, tag) or, if allowed, of `plain_words`."""
        if isinstance(corpus, Document):
            return corpus
        sentences, tags = split_tagged(corpus, plain_words)
        return cls(sentences, sentences, {"tag": np.array(tags, object)})

    @classmethod
    def join(cls, parts: Sequence["Document"]) -> "Document":
        """One after another. A column that only some have is not annotated in the others."""
        names = dict.fromkeys(name for part in parts for name in part.columns)
        columns = {name: np.concatenate([part.column(name) for part in parts]) for name in names}
        return cls(flatten(part.words for part in parts), flatten(part.forms for part in parts), columns)

    def pairs(self) -> list[list[tuple[str, str]]]:
        return list(map(list, map(zip, self.words, self.by_sentence(self.tags.tolist()))))

    @cached_property
    def bounds(self) -> list[int]:
        """The number of each sentence's first word, then the number of words."""
        return list(accumulate(map(len, self.words), initial=0))

    def __bool__(self) -> bool:
        return self.size > 0

    @property
    def size(self) -> int:
        return self.bounds[-1]

    @cached_property
    def all_words(self) -> Array:
        return np.fromiter(flatten(self.words), object)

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

    def spans(self) -> Spans:
        """Where each word starts and ends in `text`. Each word of a multiword token has the span of the token."""
        return self._spans

    @cached_property
    def _spans(self) -> Spans:
        if self.source:
            return self.source.spans(flatten(self.words))
        if not self.multiwords:
            return find_spans(flatten(self.words), self.text)
        tokens, counts = flatten(self.words), np.ones(self.size, np.intp)
        for first, (count, token) in self.multiwords.items():
            tokens[first], counts[first], counts[first + 1 : first + count] = token, count, 0
        starts, ends = find_spans(list(compress(tokens, counts.tolist())), self.text)
        return starts.repeat(counts[counts > 0]), ends.repeat(counts[counts > 0])

    def word_numbers(self, sentences: Sequence[int]) -> Array:
        starts, stops = (np.array([self.bounds[at + step] for at in sentences], np.intp) for step in (0, 1))
        return ranges(starts, stops - starts)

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
        tagged = np.flatnonzero(np.diff(np.r_[0, np.cumsum(self.tags != "")][self.bounds])).tolist()
        places = sorted({round(fold * (len(tagged) / count)) for fold in range(1, count)} - {0, len(tagged)})
        return [range(*bounds) for bounds in pairwise([0, *(tagged[place] for place in places), len(self.words)])]


def flatten(sentences: Iterable[Sequence[Item]]) -> list[Item]:
    return reduce(iadd, sentences, [])
