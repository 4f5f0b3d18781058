"""Scores a tagger on a treebank's running text, with the measures of the CoNLL 2018 shared task.

The tagger cuts the text itself, so its words are first aligned with the treebank's.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from tagwright.analysis.gold import AnyCorpus, gold_document
from tagwright.arrays import Array
from tagwright.document import Document, feature_values
from tagwright.errors import TagwrightError
from tagwright.formats.conllu_output import tag_column
from tagwright.tagger import Tagger

# The shared task compares these features alone.
_UNIVERSAL = (
    "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person Polarity Polite Poss "
    "PronType Reflex Tense VerbForm Voice"
)


@dataclass(frozen=True)
class Agreement:
    """How many units the treebank has (`gold`), the tagger gave (`predicted`), and both."""

    gold: int
    predicted: int
    correct: int
    precision: float
    recall: float
    f1: float


class _Word(NamedTuple):
    """`start` and `end` are those of its token."""

    start: int
    end: int
    in_multiword: bool
    form: str


def evaluate_from_text(tagger: Tagger, corpus: AnyCorpus) -> dict[str, Agreement]:
    """Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags and Lemmas. Tags that are not UPOS count as XPOS."""
    gold = gold_document(corpus, tagger)
    if not gold.text:
        raise TagwrightError("the corpus does not give its running text", "Use CoNLL-U with `# text` or SpaceAfter.")
    given = tagger.annotate(tagger.tokenizer.with_ranges(tagger.tokenizer.cut(gold.text)))
    words = _words(gold), _words(given)
    tokens = [{word[:2] for word in each} for each in words]
    sentences = [
        {(each[start].start, each[stop - 1].end) for start, stop in pairwise(document.bounds)}
        for each, document in zip(words, (gold, given), strict=True)
    ]
    results = {
        name: _agreement(len(wanted), len(found), len(wanted & found))
        for name, (wanted, found) in {"Tokens": tokens, "Sentences": sentences}.items()
    }
    in_gold, in_given = np.array(list(_align(*words)), np.intp).reshape(-1, 2).T

    def same(name: str) -> Array:
        wanted, found = comparable(gold, name)[in_gold], comparable(given, name)[in_given]
        return np.asarray((wanted == found) | ((wanted == "_") & (name == "lemma")))

    right = {"Words": in_gold >= 0, "XPOS": same("tag"), "UFeats": same("feats")}
    if tag_column(tagger.tags) == "upos":
        right = {"Words": in_gold >= 0, "UPOS": same("tag"), "XPOS": same("xpos"), "UFeats": same("feats")}
        right["AllTags"] = right["UPOS"] & right["XPOS"] & right["UFeats"]
    right["Lemmas"] = same("lemma")
    return results | {name: _agreement(gold.size, given.size, int(hits.sum())) for name, hits in right.items()}


def _agreement(gold: int, predicted: int, correct: int) -> Agreement:
    shares = correct / max(predicted, 1), correct / gold, 2 * correct / (gold + predicted)
    return Agreement(gold, predicted, correct, *shares)


def comparable(document: Document, name: str) -> Array:
    """A column as CoNLL-U would have it, with only the universal features."""
    values, universal = document.column(name).tolist(), _UNIVERSAL.split()
    spelling = {value: value or "_" for value in values}
    if name == "feats":
        spelling = {value: str(list(map(feature_values(value).get, universal))) for value in spelling}
    return np.fromiter(map(spelling.get, values), object)


def _words(document: Document) -> list[_Word]:
    counts = document.tokens()[1]
    starts, ends = (positions.tolist() for positions in document.spans())
    return list(map(_Word, starts, ends, (counts > 1).repeat(counts).tolist(), map(str.lower, document.all_words)))


def _align(gold: list[_Word], given: list[_Word]) -> Iterator[tuple[int, int]]:
    """The numbers of the words that match: by their spans, or around a multiword token by their forms."""
    sides, at = (gold, given), [0, 0]
    while at[0] < len(gold) and at[1] < len(given):
        pair = gold[at[0]], given[at[1]]
        if pair[0].in_multiword or pair[1].in_multiword:
            leading = 0 if pair[0].in_multiword else 1
            other = pair[1 - leading]
            at[1 - leading] += not other.in_multiword and other.start < pair[leading].start
            first, at = at, _past_overlap(sides, at, pair[leading].end)
            forms = ([word.form for word in sides[side][first[side] : at[side]]] for side in (0, 1))
            yield from ((first[0] + one, first[1] + two) for one, two in _common_subsequence(*forms))
        elif pair[0][:2] == pair[1][:2]:
            yield at[0], at[1]
            at = [at[0] + 1, at[1] + 1]
        else:
            at[pair[0].start > pair[1].start] += 1


def _past_overlap(sides: tuple[list[_Word], list[_Word]], first: list[int], end: int) -> list[int]:
    """Each side's first word past a stretch that reaches `end`, and that grows with the multiword tokens in it."""
    at = first.copy()
    while True:
        waiting = {side: sides[side][at[side]] for side in (0, 1) if at[side] < len(sides[side])}
        if not any(word.start < end if word.in_multiword else word.end <= end for word in waiting.values()):
            return at
        side = min(waiting, key=lambda side: waiting[side].start)
        end = max(end, waiting[side].end) if waiting[side].in_multiword else end
        at[side] += 1


def _common_subsequence(one: list[str], two: list[str]) -> Iterator[tuple[int, int]]:
    """The positions of a longest one."""
    longest = [[0] * (len(two) + 1) for _ in range(len(one) + 1)]  # Of the two from these positions on.
    for i, j in product(reversed(range(len(one))), reversed(range(len(two)))):
        longest[i][j] = max(longest[i + 1][j], longest[i][j + 1], (one[i] == two[j]) * (longest[i + 1][j + 1] + 1))
    i = j = 0
    while i < len(one) and j < len(two):
        if one[i] == two[j]:
            yield i, j
            i, j = i + 1, j + 1
        elif longest[i][j] == longest[i + 1][j]:
            i += 1
        else:
            j += 1
