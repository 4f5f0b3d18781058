"""Trains the weights that rank the edits of an unknown word."""

from dataclasses import replace
from difflib import SequenceMatcher
from os.path import commonprefix
from typing import Any

import numpy as np

from tagwright.arrays import Array, code_points
from tagwright.backends.crf.training import DROPOUT, dropout_masks
from tagwright.coded import distinct
from tagwright.kernels.compiling import kernel
from tagwright.kernels.hashing import WORD, hash_words, word_end
from tagwright.lattice.gradient import LEAST_GRADIENT, adagrad
from tagwright.morphology.edits import FEATURES, MOST_EDITS, Edits, edit_features, list_edits, room_for_edits
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.stored import LemmaModel, in_steps, table_size
from tagwright.morphology.words import Words, sightings
from tagwright.text.keys import lower_case

_GROUPS, _PASSES, _RATE = 8, 8, 0.2
# Wrong edits get this head start, so that the right one learns to win by a margin.
_MARGIN = 1.5
_MOST_EXAMPLES = 40_000


def change(word: str, lemma: str) -> str:
    """The change that keeps the longest stretch which the two share, as `LemmaModel` spells it."""
    start = at = 0
    size = len(commonprefix([word, lemma]))  # noqa: RUF071 (these are words, not paths)
    if 2 * size < min(len(word), len(lemma)):
        start, at, size = SequenceMatcher(None, word, lemma, autojunk=False).find_longest_match()
    return "\t".join((word[:start], lemma[:at], word[start + size :], lemma[at + size :]))


def train_lemmatizer(words: Words, given: Array, lemmas: Array, seed: int) -> LemmaModel:
    seen = sightings(words, given, lemmas)[0]
    lowers, wanted = (
        np.array(lower_case("\0".join(names), seen.dotless).replace("\t", " ").split("\0"), object)[seen.rows[column]]
        for names, column in ((seen.words, "word"), (seen.values, "value"))
    )
    model = LemmaModel(seen, *distinct(list(map(change, lowers, wanted))))
    lemmatizer, random = Lemmatizer(model), np.random.default_rng(seed)
    contexts = lemmatizer.contexts(
        [seen.words[word] for word in seen.rows["word"]], [seen.given[each] for each in seen.rows["given"]]
    )
    # Each group of word forms gets its edits from the other groups, so that training meets them as unknown words.
    groups, parts = hash_words(lowers.tolist(), WORD) % _GROUPS, []
    sampled = random.random(len(groups)) * len(groups) < _MOST_EXAMPLES
    for group in range(_GROUPS):
        rows = np.flatnonzero((groups == group) & sampled)
        features = np.empty((len(rows) * MOST_EDITS, FEATURES), np.uint32)
        right, counts = np.empty(len(features), bool), np.zeros(len(rows), np.int64)
        points, lemma_points = (code_points("\0".join(each[rows])) for each in (lowers, wanted))
        others = lemmatizer.tables(np.flatnonzero(groups != group))
        _examples(others, points, lemma_points, contexts[rows], room_for_edits(others, points), features, right, counts)
        parts.append((features[: counts.sum()].copy(), right[: counts.sum()], counts[counts > 0]))
    features, right, counts = map(np.concatenate, zip(*parts, strict=True))
    weights = np.zeros(table_size(len(counts) * 64), np.float32)
    squares, stock, bounds = np.ones_like(weights), dropout_masks(random), np.r_[0, np.cumsum(counts)]
    for rates in np.linspace(_RATE, 0, _PASSES * len(counts), endpoint=False).reshape(_PASSES, len(counts)):
        order, masks = random.permutation(len(counts)), random.choice(stock, len(counts))
        _learn(weights, squares, features, right, bounds, order, rates, masks, np.empty(MOST_EDITS))
    return replace(model, column=replace(seen, weights=in_steps(weights)))


@kernel
def _examples(
    edits: Edits, points: Array, lemmas: Array, contexts: Array, room: Any, features: Array, right: Array, counts: Array
) -> None:
    """For each word, the `features` of its edits and whether each is `right`. One that no edit fits gets none."""
    found, hashes, lemma = room
    start = lemma_start = row = 0
    for number in range(len(counts)):
        word, wanted = points[start : word_end(points, start)], lemmas[lemma_start : word_end(lemmas, lemma_start)]
        start, lemma_start = start + len(word) + 1, lemma_start + len(wanted) + 1
        count = list_edits(edits, word, found)
        for i in range(count):
            length = edit_features(edits, word, contexts[number], found[i], lemma, hashes)
            right[row + i] = length == len(wanted)
            for at in range(min(length, len(wanted))):
                right[row + i] &= lemma[at] == wanted[at]
            for at in range(FEATURES):
                features[row + i, at] = hashes[at]
            counts[number] = count if right[row + i] else counts[number]
        row += counts[number]


@kernel
def _learn(
    weights: Array,
    squares: Array,
    features: Array,
    right: Array,
    bounds: Array,
    order: Array,
    rates: Array,
    masks: Array,
    odds: Array,
) -> None:
    """One pass. The gradient is each edit's probability, less its probability among the edits that are right."""
    last = len(weights) - 1
    for step in range(len(order)):
        first, count, mask = bounds[order[step]], bounds[order[step] + 1] - bounds[order[step]], masks[step]
        total = total_right = 1e-300
        for edit in range(count):
            score = 0.0
            for i in range(FEATURES):
                score += weights[features[first + edit, i] & last] * (mask >> i & 1)
            odds[edit] = np.exp(score / (1 - DROPOUT) + _MARGIN * (not right[first + edit]))
            total, total_right = total + odds[edit], total_right + odds[edit] * right[first + edit]
        for edit in range(count):
            gradient = odds[edit] / total - odds[edit] / total_right * right[first + edit]
            for i in range(FEATURES if abs(gradient) > LEAST_GRADIENT else 0):
                if mask >> i & 1:
                    adagrad(weights, squares, features[first + edit, i] & last, gradient, rates[step])
