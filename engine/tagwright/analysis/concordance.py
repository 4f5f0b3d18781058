"""A word in its context, with what a change did to its tag."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TypeVar

from tagwright.arrays import Array
from tagwright.document import Document

_CONTEXT_WORDS = 4

Item = TypeVar("Item")


@dataclass(frozen=True)
class Line:
    """A word in context, with its tag before and after a change. `sentence` and `position` count from 1.

    `verdict` is "mended", "broken", "still wrong", "right" or "wrong"; with no gold tag, "changed" or "".
    """

    sentence: int
    position: int
    left: str
    word: str
    right: str
    before: str
    after: str
    gold: str
    verdict: str

    @property
    def context(self) -> str:
        return f"{self.left} {{{self.word}}} {self.right}".strip()


def verdict(before: str, after: str, gold: str) -> str:
    if before == after:
        return "" if not gold else "right" if after == gold else "wrong"
    return "changed" if not gold else "mended" if after == gold else "broken" if before == gold else "still wrong"


def concordance_line(corpus: Document, word: int, before: str, after: str, column: str = "tag") -> Line:
    sentence = bisect_right(corpus.bounds, word)
    words, at, gold = (
        corpus.words[sentence - 1],
        int(word - corpus.bounds[sentence - 1]),
        corpus.columns[column][word] if column in corpus.columns else "",
    )
    left, right = " ".join(words[max(at - _CONTEXT_WORDS, 0) : at]), " ".join(words[at + 1 : at + 1 + _CONTEXT_WORDS])
    return Line(sentence, at + 1, left, words[at], right, before, after, gold, verdict(before, after, gold))


def lines_of(corpus: Document, words: Iterable[int], given: Array, column: str = "tag") -> list[Line]:
    """Some words, each with the value that it was `given`."""
    return [concordance_line(corpus, word, given[word], given[word], column) for word in words]


def in_turns(*groups: Iterable[Item]) -> list[Item]:
    """One of each group after another, so that a few lines show both what was broken and what was mended."""
    return [item for item in chain.from_iterable(zip_longest(*groups)) if item is not None]
