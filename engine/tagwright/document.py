"""The document: a batch of sentences, held as columns. Readers make one, stages fill it and writers print it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import accumulate, compress, groupby, pairwise
from operator import iadd
from typing import Any, TypeVar

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.coded import Coded
from tagwright.sentences import as_corpus, split_tagged
from tagwright.spans import SourceLines, Spans, find_spans

Item = TypeVar("Item")

# What a word may be annotated with, in the order of tagging. Features are `A=b|C=d`, or `_` if the word has none.
COLUMNS = ("tag", "xpos", "feats", "lemma")
_PARAGRAPH = "\n\n"


class Sentence(list[tuple[str, str]]):
    """(word, tag) pairs that know which sentence of which document they are, so that its other columns are not lost."""

    __slots__ = ("document", "number")
    document: "Document"
    number: int


@dataclass(frozen=True, eq=False)
class Document:
    """Sentences as the user wrote them (`words`) and as the tagger looks them up (`forms`).

    The two are one object unless the pack respells a token by its position, as Brown does quotation marks. Words are
    numbered through all the sentences. Each of `columns` has a string for every word, or "" where it is not annotated.

    `text` is what the words were cut from, or "" if that is not known, and starts at `offset` in the whole input. A
    token there may be several words, as `del` is `de el`: `multiwords` maps the number of the first to their count and
    the token. So it does for one word that a hyphen breaks across two lines.
    Input with one word a line also keeps its lines, as `source`.
    """

    words: list[list[str]]
    forms: list[list[str]]
    columns: Mapping[str, Array] = field(default_factory=dict)
    text: str = ""
    offset: int = 0
    multiwords: Mapping[int, tuple[int, str]] = field(default_factory=dict)
    source: SourceLines | None = None
    _codes: Mapping[str, Coded] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, corpus: Any, plain_words: bool = False) -> "Document":
        """From what a program hands in: a document, or sentences of (word, tag) or, if allowed, of `plain_words`."""
        if isinstance(corpus, Document):
            return corpus
        sentences = as_corpus(corpus)
        words, tags = split_tagged(sentences, plain_words)

        def origin(at: int) -> Document | None:
            """A program may have changed a sentence's words, and then the rest of its annotation no longer fits."""
            each = sentences[at]
            return each.document if type(each) is Sentence and each.document.words[each.number] == words[at] else None

        parts = []
        for document, numbers in groupby(range(len(words)), origin):
            if document is None:
                parts.append(cls(run := [words[at] for at in numbers], run))
            else:
                parts.append(document.take([sentences[at].number for at in numbers]))
        return cls.join(parts).with_columns(tag=np.array(tags, object))

    @classmethod
    def join(cls, parts: Sequence["Document"]) -> "Document":
        """One after another. A column that only some have is not annotated in the others."""
        if len(parts) == 1:
            return parts[0]
        names = dict.fromkeys(name for part in parts for name in part.columns)
        columns = {name: np.concatenate([part.column(name) for part in parts]) for name in names}
        firsts = accumulate((part.size for part in parts), initial=0)
        multiwords = {
            first + at: token
            for part, first in zip(parts, firsts, strict=False)
            for at, token in part.multiwords.items()
        }
        texts = [part.running_text for part in parts]
        if any(texts):
            texts = [text.rstrip() or " ".join(part.tokens()[0]) for part, text in zip(parts, texts, strict=True)]
        words, forms = flatten(part.words for part in parts), flatten(part.forms for part in parts)
        return cls(words, forms, columns, _PARAGRAPH.join(filter(None, texts)), multiwords=multiwords)

    def pairs(self) -> list[list[tuple[str, str]]]:
        """For a program. `of` turns these, or any selection of them, back into a document with every column."""
        pairs = map(zip, self.words, self.by_sentence(self.tags.tolist()))
        if not (self.text or self.multiwords or self.columns.keys() - {"tag"}):
            return list(map(list, pairs))
        sentences = list(map(Sentence, pairs))
        for number, sentence in enumerate(sentences):
            sentence.document, sentence.number = self, number
        return list(sentences)

    @property
    def running_text(self) -> str:
        return "" if self.source else self.text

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

    def coded(self, name: str) -> Coded:
        """A column as numbers. One that was given so is not numbered again."""
        if name not in self.columns:
            return Coded([""], np.zeros(self.size, np.int32))
        return self._codes.get(name) or Coded.of(self.columns[name])

    @cached_property
    def coded_words(self) -> Coded:
        return Coded.of(flatten(self.words))

    @cached_property
    def coded_forms(self) -> Coded:
        return self.coded_words if self.forms is self.words else Coded.of(flatten(self.forms))

    def with_columns(self, **columns: Array | Coded) -> "Document":
        """What has been worked out of the words and the text is kept."""
        new, codes = copy(self), {name: each for name, each in columns.items() if isinstance(each, Coded)}
        arrays = {**self.columns, **columns, **{name: each.values for name, each in codes.items()}}
        vars(new).update(columns=arrays, _codes={n: c for n, c in self._codes.items() if n not in columns} | codes)
        return new

    def with_multiwords(self, multiwords: Mapping[int, tuple[int, str]]) -> "Document":
        """The same words, of which further ones that touch each other make one token."""
        new, (starts, ends) = copy(self), map(np.copy, self.spans())
        for first, (count, _) in multiwords.items():
            starts[first : first + count], ends[first : first + count] = starts[first], ends[first + count - 1]
        vars(new).update(multiwords=multiwords, _spans=(starts, ends))
        return new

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
        tokens, counts = self.tokens()
        starts, ends = find_spans(tokens, self.text)
        return starts.repeat(counts), ends.repeat(counts)

    def tokens(self) -> tuple[list[str], Array]:
        """The tokens as the text has them, all sentences in a row, and how many words each is."""
        tokens, counts = flatten(self.words), np.ones(self.size, np.intp)
        if not self.multiwords:
            return tokens, counts
        for first, (count, token) in self.multiwords.items():
            tokens[first], counts[first], counts[first + 1 : first + count] = token, count, 0
        return list(compress(tokens, counts.tolist())), counts[counts > 0]

    def word_numbers(self, sentences: Sequence[int]) -> Array:
        starts, stops = (np.array([self.bounds[at + step] for at in sentences], np.intp) for step in (0, 1))
        return ranges(starts, stops - starts)

    def take(self, sentences: Sequence[int]) -> "Document":
        """Some sentences, by number, with their annotations and their text."""
        numbers = self.word_numbers(sentences)
        words = [self.words[at] for at in sentences]
        forms = words if self.forms is self.words else [self.forms[at] for at in sentences]
        columns = {name: column[numbers] for name, column in self.columns.items()}
        moved = enumerate(numbers.tolist() if self.multiwords else ())
        multiwords = {new: self.multiwords[old] for new, old in moved if old in self.multiwords}
        return Document(words, forms, columns, self._text_of(sentences), multiwords=multiwords)

    def _text_of(self, sentences: Sequence[int]) -> str:
        """Sentences that were not neighbours become paragraphs."""
        if not self.running_text:
            return ""
        starts, pieces = self.spans()[0], []
        for at, following in pairwise([*sentences, -1]):
            start, stop = (starts[word] if word < self.size else len(self.text) for word in self.bounds[at : at + 2])
            pieces.append(self.text[start:stop] if following == at + 1 else self.text[start:stop].rstrip() + _PARAGRAPH)
        return "".join(pieces).rstrip()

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


def feature_values(feats: str) -> dict[str, str]:
    """`Case=Nom|Number=Sing` as a mapping."""
    return {name: value for name, _, value in (feature.partition("=") for feature in feats.split("|")) if value}


def as_bundle(features: Iterable[str]) -> str:
    """In CoNLL-U's order, so that one bundle has one spelling. A later value of an attribute replaces an earlier."""
    return "|".join(sorted({each.partition("=")[0]: each for each in features}.values(), key=str.lower)) or "_"


def flatten(sentences: Iterable[Sequence[Item]]) -> list[Item]:
    return reduce(iadd, sentences, [])
