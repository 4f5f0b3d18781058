"""Word vectors: a few numbers that sum up the neighbours that a word has in untagged text."""

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.lexicon.counts import Vectors, numbered_words
from tagwright.document import Document
from tagwright.text.keys import lower_case

_MOST_WORDS = 100_000
_ROWS_AT_ONCE = 4096
_DIMENSIONS = 44
# A neighbour counts as itself if it is among the commonest words, and otherwise as its ending.
_COMMON_WORDS, _COMMON_ENDINGS = 400, 100


def _numbered(items: list[str], tokens: Array) -> tuple[list[str], Array]:
    """The distinct items from commonest to rarest, and each token's place among them."""
    numbers: dict[str, int] = {}
    renumbered = np.array([numbers.setdefault(item, len(numbers)) for item in items])[tokens]
    order = np.argsort(-np.bincount(renumbered, minlength=len(numbers)), kind="stable")
    distinct = list(numbers)
    return [distinct[i] for i in order.tolist()], np.argsort(order)[renumbered]


def _associations(words: Array, contexts: Array, rows: int, columns: int) -> tuple[Array, Array, Array]:
    """A softened pointwise mutual information of each word and context seen together, sorted by word."""
    pairs, counts = np.unique(words * columns + contexts, return_counts=True)
    word, context = np.divmod(pairs, columns)
    chance = np.bincount(contexts, minlength=columns) ** 0.75
    values = np.log1p(counts / np.bincount(words)[word] / (chance / chance.sum())[context])
    values /= np.sqrt(np.bincount(word, values**2))[word]
    kept = word < rows
    return word[kept], context[kept], values[kept]


def learn_vectors(raw: Document, dotless: bool, least_count: int) -> Vectors:
    """The main axes of each word's left and right neighbours, then how often it is capitalised within a sentence."""
    keys, numbers = numbered_words(raw)
    words, tokens = _numbered([lower_case(key, dotless) for key in keys], numbers)
    counts = np.bincount(tokens)
    rows = int(np.clip((counts >= least_count).sum(), 1, _MOST_WORDS))
    common, ends = _COMMON_WORDS, _COMMON_ENDINGS
    rare = tokens >= common
    endings = np.zeros_like(tokens)
    endings[rare] = _numbered([word[-2:] for word in words], tokens[rare])[1]
    contexts, side = np.where(rare, common + np.minimum(endings, ends), tokens), common + ends + 1
    word, context, value = _associations(
        np.r_[tokens[1:], tokens[:-1]], np.r_[contexts[:-1], side + contexts[1:]], rows, 2 * side
    )

    def block(start: int) -> Array:
        matrix = np.zeros((min(_ROWS_AT_ONCE, rows - start), 2 * side), np.float32)
        inside = slice(*np.searchsorted(word, [start, start + _ROWS_AT_ONCE]))
        matrix[word[inside] - start, context[inside]] = value[inside]
        return matrix

    gram = np.zeros((2 * side, 2 * side))
    for start in range(0, rows, _ROWS_AT_ONCE):
        matrix = block(start)
        # Common words, which are known best, choose the axes.
        matrix *= np.log1p(counts[start : start + len(matrix), None]) ** 2
        gram += matrix.T @ matrix
    axes = np.linalg.eigh(gram)[1][:, -_DIMENSIONS:]
    values = np.concatenate([block(start) @ axes for start in range(0, rows, _ROWS_AT_ONCE)])
    values /= np.linalg.norm(values, axis=1, keepdims=True) + 1e-9

    within = np.r_[False, numbers[:-1] != 0]
    capital = np.array([key[:1].isupper() for key in keys])[numbers]
    cases = [
        np.bincount(tokens, within & case)[:rows] / (np.bincount(tokens, within)[:rows] + 1)
        for case in (capital, ~capital)
    ]
    return Vectors(
        words[:rows], np.rint(127 * np.column_stack([values, *(case / 2 for case in cases)])).astype(np.int8)
    )
