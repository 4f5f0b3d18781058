"""Trains the CRF's weights."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.backends.backend import NO_BEAMS, Backend, build_backend
from tagwright.backends.candidates import MOST_CANDIDATES, Words, empty_words
from tagwright.backends.crf.learning import free_word_pairs, learn
from tagwright.backends.crf.scoring import EVERY_FEATURE
from tagwright.backends.crf.weights import SPARSE_STEP, CrfWeights, shapes
from tagwright.backends.lexicon.building import build_lexicon
from tagwright.backends.lexicon.counts import Counts, numbered_tags, numbered_words
from tagwright.backends.lexicon.lookup import Spelling
from tagwright.backends.options import Options
from tagwright.document import Document
from tagwright.lattice.lattice import empty_lattice, first_order

Describe = Callable[[Backend, Words, int, list[str]], None]
"""Fills the rows of `Words` from a given one on with these keys, heeding the word list."""

# The corpus is cut into folds in each of these ways. Coarse cuts hide more words, which multiplies the examples of
# unknown ones. A large corpus has examples enough, and takes fewer cuts and passes.
_CUTS = (10, 3, 5, 2, 7, 4)
_FEWEST_PASSES, _MOST_PASSES = 7, 20
# The first learning rate for a small corpus, and for one of 100,000 tokens or more.
_RATES = (0.05, 0.1)
DROPOUT = 0.3
# Before learning anything, the CRF half trusts the lexicon.
_FIRST_TIED = 0.5
# Training with a margin exaggerates scores. This factor makes probabilities honest, and changes no best path.
# Evidence from untagged text overlaps with the rest, and so needs more.
_CALIBRATION, _CALIBRATION_WITH_RAW = 0.6, 0.52


class Effort(NamedTuple):
    """Training takes as many of the `cuts`, and as many passes, as add up to these numbers of tokens.

    Sparse weights of fewer steps than `least_steps` are dropped.
    """

    cuts: tuple[int, ...]
    tokens_cut: int
    tokens_passed: int
    least_steps: int = 1


USUAL = Effort(_CUTS, 1_300_000, 3_000_000)
# A little less accurate, and good enough to try rules on.
QUICK = USUAL._replace(cuts=(5,))
# For a student, whose teacher took far longer than this. Its many faint weights would only swell the model's file.
THOROUGH = Effort(_CUTS, 2_400_000, 14_000_000, least_steps=2)


def _jackknife(
    corpus: Document, counts: Counts, tags: tuple[str, ...], backend: Backend, describe: Describe, cuts: tuple[int, ...]
) -> tuple[Words, Array]:
    """Describe each fold's words by the other folds' counts, so that training meets unknown words as tagging will.

    Returns the described words, and for each way of cutting the corpus each token's row among them. With no way of
    cutting it, all the counts describe the words.
    """
    (keys, numbers), gold = numbered_words(corpus), numbered_tags(corpus, counts.tags)
    edges, row_of = np.flatnonzero(numbers == 0), np.zeros_like(numbers)
    # The rows of `counts.seen` are in order of word, then of tag.
    places, seen, size = dict(zip(counts.seen.words, count())), counts.seen.rows, np.int64(len(tags) + 1)
    counted = np.array([places.get(key, 0) for key in keys])[numbers] * size + gold
    row_of[gold > 0] = np.searchsorted(seen["word"] * size + seen["tag"], counted[gold > 0])
    spans = [
        (cut, np.s_[edges[fold.start] : edges[fold.stop]]) for cut, n in enumerate(cuts) for fold in corpus.folds(n)
    ] or [(0, np.s_[: edges[-1]])]
    distinct = [np.unique(numbers[span], return_inverse=True) for _, span in spans]
    words = empty_words(backend, sum(len(used) for used, _ in distinct) + 2, MOST_CANDIDATES, cached_tags=0)
    rows, first = np.zeros((len(cuts) or 1, len(numbers)), np.uint32), 0
    for (cut, span), (used, inverse) in zip(spans, distinct, strict=True):
        left = counts.seen.rows["count"] - np.bincount(row_of[span][gold[span] > 0], minlength=len(counts.seen.rows))
        others = counts.without(left > 0, left) if cuts else counts
        lexicon = read_only(build_lexicon(others, Options("crf"), tags, backend.lexicon.spelling))
        describe(backend._replace(lexicon=lexicon), words, first, [keys[number] for number in used.tolist()])
        rows[cut, span] = np.where(inverse > 0, first + inverse, 0)
        first += len(used)
    return words, rows


def dropout_masks(random: np.random.Generator) -> Array:
    """A stock of masks, each with a bit for every feature that a token keeps for one pass."""
    return np.packbits(random.random((1 << 14, 64)) >= DROPOUT, axis=1).view(np.int64)[:, 0]


def train_crf(
    corpus: Document,
    counts: Counts,
    tags: tuple[str, ...],
    spelling: Spelling,
    describe: Describe,
    seed: int,
    advance: Callable[[float], None],
    effort: Effort = USUAL,
) -> CrfWeights:
    """`counts` are the corpus's, and `tags` add the word list's to theirs. `advance` is told each share done."""
    tokens = corpus.size + len(corpus.bounds)
    dense, tied, transitions = (np.zeros(shape, np.float32) for shape in shapes(counts))
    tied[:, 0] = _FIRST_TIED
    blank = CrfWeights(np.zeros(1, np.int8), dense, tied, transitions, rare_words=True)
    sparse = np.zeros(1 << np.clip(tokens.bit_length() + 4, 16, 22), np.float32)
    learner = Learner(corpus, counts, tags, spelling, describe, blank, sparse, seed)
    cuts = effort.cuts[: max(effort.tokens_cut // tokens, 1)]
    passes = int(np.clip(effort.tokens_passed // tokens, _FEWEST_PASSES, _MOST_PASSES))
    learner.run(cuts, np.interp(tokens, (0, 100_000), _RATES), passes, advance)
    weights = learner.result()
    weights.sparse[np.abs(weights.sparse) < effort.least_steps] = 0
    return weights


def calibration(counts: Counts) -> float:
    return _CALIBRATION_WITH_RAW if counts.vectors.words else _CALIBRATION


class Learner:
    """Weights that are being learned from a corpus. They begin as `first`, with real-valued `sparse` for its own."""

    def __init__(
        self,
        corpus: Document,
        counts: Counts,
        tags: tuple[str, ...],
        spelling: Spelling,
        describe: Describe,
        first: CrfWeights,
        sparse: Array,
        seed: int,
    ) -> None:
        self._corpus, self._counts, self._random = corpus, counts, np.random.default_rng(seed)
        # Each fold brings its own lexicon, so this one is left empty.
        shell = Counts(counts.tags, vectors=counts.vectors, dotless=counts.dotless, later_tags=counts.later_tags)
        backend = build_backend(shell, first, Options("crf"), tags, spelling)._replace(beams=NO_BEAMS)
        self._described = partial(_jackknife, corpus, counts, tags, backend, describe)
        self._crf = backend.crf._replace(sparse=sparse, dense=first.dense, tied=first.tied)
        self._chain = first_order(first.transitions, len(tags) + 1)

    def run(
        self,
        cuts: tuple[int, ...],
        rate: float,
        passes: int,
        advance: Callable[[float], None] = lambda share: None,
        inertia: float = 1,
        pairs_only: bool = False,
    ) -> None:
        """With no `cuts`, every word is known and no feature is dropped.

        The weights that all words share move as if their squared gradients had added up to `inertia` already.
        With `pairs_only`, so do all other weights but those for a word and its neighbour together.
        """
        corpus, chain, random, (words, rows) = self._corpus, self._chain, self._random, self._described(cuts)
        gold, edges = numbered_tags(corpus, self._counts.tags), np.array(corpus.bounds) + np.arange(len(corpus.bounds))
        tokens, scale = len(gold), 1 / (1 - DROPOUT) if cuts else 1.0
        crf = self._crf._replace(scale=scale, dense_scale=scale)
        dense, tied, chain_squares = (np.full_like(each, inertia) for each in (crf.dense, crf.tied, chain.transitions))
        squares, pairs = (
            crf._replace(sparse=np.ones_like(crf.sparse), dense=dense, tied=tied),
            np.zeros(chain_squares.shape),
        )
        lattice = empty_lattice(tokens, (int(np.diff(edges).max()) + 2) * (MOST_CANDIDATES + 1), len(pairs))
        if pairs_only:
            squares.sparse[:], lattice.tokens["word"] = inertia, rows[0]
            free_word_pairs(squares, words, lattice.tokens, gold)
        stock = dropout_masks(random) if cuts else np.array([EVERY_FEATURE], np.int64)
        sentence_of = np.searchsorted(edges, np.arange(tokens), "right") - 1
        for rates in np.linspace(rate, 0, passes * (len(edges) - 1), endpoint=False).reshape(passes, -1):
            lattice.tokens["word"] = rows[random.integers(len(rows), size=len(edges))[sentence_of], np.arange(tokens)]
            starts, masks = random.permutation(edges[:-1]), random.choice(stock, tokens)
            learn(crf, squares, chain, chain_squares, words, lattice, gold, starts, rates, masks, pairs)
            advance(1 / passes)

    def result(self) -> CrfWeights:
        crf, size = self._crf, len(self._counts.tags) + 1
        learned = crf.sparse, crf.dense, crf.tied, self._chain.transitions[:size, :size]
        sparse, dense, tied, transitions = (values * np.float32(calibration(self._counts)) for values in learned)
        steps = np.clip(np.rint(sparse / SPARSE_STEP), -127, 127).astype(np.int8)
        return CrfWeights(steps, dense, tied, transitions, crf.rare_words)
