"""Training sentences as arrays of numbers, and the counts that a model keeps of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from tagwright.decoding.sentences import Sentences, check_words
from tagwright.folds import stretches
from tagwright.kernels.hashing import Array
from tagwright.models.model import COUNT, TRIGRAM, Tally
from tagwright.text.keys import KeyFolder


def tally(keys: Sequence[str], words: Array, tags: Array, counts: Array | None = None) -> Tally:
    """Add up `counts`, or ones, for each pair of a key's number and a tag's."""
    base = int(tags.max(initial=0)) + 1
    pairs, inverse = np.unique(words.astype(np.int64) * base + tags, return_inverse=True)
    used, renumbered = np.unique(pairs // base, return_inverse=True)
    rows = np.empty(len(pairs), COUNT)
    rows["word"], rows["tag"], rows["count"] = renumbered, pairs % base, np.bincount(inverse, counts)
    return Tally([keys[word] for word in used.tolist()], rows)


@dataclass(frozen=True)
class Corpus:
    """One row of tokens, with a boundary (word 0) before, between and after sentences; `edges` says where those are.

    `words` are positions in `keys`. `tags` count from 1, and are 0 for boundaries and untagged words.
    """

    keys: list[str]
    words: Array
    tags: Array

    @classmethod
    def of(cls, sentences: Sentences, fold: KeyFolder, tags: Sequence[int] = ()) -> "Corpus":
        """`tags` has a number for each word of each sentence, unless the text is untagged."""
        spellings = list(check_words(sentences))
        # A word made only of joiners has an empty key, which would pass for a boundary, so it keeps its spelling.
        keys = {spelling: fold(spelling) or spelling for spelling in Counter(spellings)}
        numbers = {key: number for number, key in enumerate(["", *sorted(set(keys.values()))])}
        by_spelling = {spelling: numbers[key] for spelling, key in keys.items()}
        edges = np.cumsum([0, *(len(words) for words in sentences if words)])
        words = np.fromiter(map(by_spelling.__getitem__, spellings), np.int32, len(spellings))
        numbered = np.array(tags, np.int32) if len(tags) else np.zeros_like(words)
        return cls(list(numbers), np.insert(words, edges, 0), np.insert(numbered, edges, 0))

    @property
    def edges(self) -> Array:
        return np.flatnonzero(self.words == 0)

    @cached_property
    def sentences(self) -> list[list[str]]:
        keys = np.array(self.keys, object)[self.words].tolist()
        edges = self.edges.tolist()
        return [keys[start + 1 : stop] for start, stop in pairwise(edges)]

    def folds(self, count: int) -> list[tuple[int, int]]:
        """Each fold, as the positions of its outer boundaries."""
        edges = self.edges.tolist()
        tagged = np.diff(np.cumsum(self.tags > 0)[edges]) > 0
        return [(edges[fold.start], edges[fold.stop]) for fold in stretches(tagged.tolist(), count)]

    def split(self, start: int, stop: int) -> tuple["Corpus", "Corpus"]:
        """The sentences outside two boundaries, and those between them."""
        outside = np.r_[:start, stop : len(self.words)]
        inside = slice(start, stop + 1)
        return (
            Corpus(self.keys, self.words[outside], self.tags[outside]),
            Corpus(self.keys, self.words[inside], self.tags[inside]),
        )

    def first(self, tokens: int) -> "Corpus":
        """The sentences that start within so many tokens."""
        later = self.edges[self.edges >= tokens]
        return self.split(0, int(later[0]))[1] if len(later) else self

    def count_words(self) -> Tally:
        tagged = self.tags > 0
        return tally(self.keys, self.words[tagged], self.tags[tagged])

    def count_trigrams(self) -> Array:
        """Trigrams of tags and boundaries. A sentence starts after two boundaries; an untagged word breaks one."""
        tags = np.where((self.tags == 0) & (self.words != 0), -1, self.tags).astype(np.int64)
        second, tag = tags[:-1], tags[1:]
        first = np.where(second == 0, 0, np.r_[0, tags[:-2]][: len(second)])
        whole, base = (first >= 0) & (second >= 0) & (tag >= 0), int(tags.max()) + 1
        codes, counts = np.unique(((first * base + second) * base + tag)[whole], return_counts=True)
        rows = np.empty(len(codes), TRIGRAM)
        rows["first"], rows["second"], rows["tag"] = np.unravel_index(codes, (base,) * 3)
        rows["count"] = counts
        return rows
