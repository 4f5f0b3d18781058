"""A corpus as one row of words, numbered as a trace numbers them, and each word in its context."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike

import numpy as np

from tagwright.analysis.evaluation import check_tagset, is_training_data
from tagwright.arrays import Array, ranges
from tagwright.formats.tagnames import match_case
from tagwright.sentences import as_sentences
from tagwright.tagger import Tagger

AnyCorpus = Iterable[Iterable[tuple[str, str] | str]]
"""Sentences of (word, tag) pairs, or of plain words."""

# Models trained on less of the training data than this are too unlike the pack's own to stand in for it.
ENOUGH_TO_CROSS_VALIDATE = 0.5
_CONTEXT_WORDS = 4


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


class Concordance:
    """`words` and `gold` ("" for none) have an item a word. Sentence i starts at `starts[i]`."""

    def __init__(self, corpus: AnyCorpus, tagger: Tagger) -> None:
        if isinstance(corpus, str | bytes | PathLike):
            raise TypeError(
                "a corpus is sentences of words or of (word, tag) pairs; read a file with read_corpus first"
            )
        sentences: list[list[tuple[str, str]]] = [
            [(item, "") if isinstance(item, str) else item for item in items] for items in as_sentences(corpus) if items
        ]
        self.sentences = [[word for word, _ in pairs] for pairs in sentences]
        tags = [tag for pairs in sentences for _, tag in pairs]
        spelling = match_case(set(filter(None, tags)), tagger.tags)
        self.gold = np.array([spelling.get(tag, "") for tag in tags], object)
        self.words = np.array([word for words in self.sentences for word in words], object)
        self.lengths = np.fromiter(map(len, sentences), np.int64, len(sentences))
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.sentence_of = np.repeat(np.arange(len(sentences)), self.lengths)
        self.tagged = bool(spelling)
        if self.tagged:
            check_tagset(tagger, [zip(self.words, self.gold, strict=True)])

    def share_of_training(self, tagger: Tagger) -> float:
        """How much of the model's training data this corpus is. It is 0 unless one of the two holds the other whole."""
        seen, tagged = tagger.model.counts.seen, self.gold != ""
        size, trained = int(tagged.sum()), float(seen.rows["count"].sum(dtype=float))
        if not (size and trained):
            return 0.0
        if size <= trained:
            return size / trained * is_training_data(tagger, [zip(self.words, self.gold, strict=True)])
        pairs = Counter(zip(map(tagger.key_of, self.words[tagged]), self.gold[tagged], strict=True))
        rows = seen.rows.tolist()
        return float(all(pairs[seen.words[word], tagger.model.tags[tag - 1]] >= count for word, tag, count in rows))

    def pick(self, sentences: Array) -> tuple[list[list[str]], Array]:
        """Some sentences, and the numbers of their words."""
        picked = [self.sentences[number] for number in sentences.tolist()]
        return picked, ranges(self.starts[sentences], self.lengths[sentences])

    def pairs(self, sentences: Array) -> list[list[tuple[str, str]]]:
        spans = zip(self.starts[sentences].tolist(), self.lengths[sentences].tolist(), strict=True)
        return [list(zip(self.words[at : at + size], self.gold[at : at + size], strict=True)) for at, size in spans]

    def line(self, word: int, before: str, after: str) -> Line:
        sentence = int(self.sentence_of[word])
        words, at, gold = self.sentences[sentence], int(word - self.starts[sentence]), self.gold[word]
        left, right = words[max(at - _CONTEXT_WORDS, 0) : at], words[at + 1 : at + 1 + _CONTEXT_WORDS]
        outcome = verdict(before, after, gold)
        return Line(sentence + 1, at + 1, " ".join(left), words[at], " ".join(right), before, after, gold, outcome)
