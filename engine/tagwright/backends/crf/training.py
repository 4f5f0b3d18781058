"""Trains the CRF's weights."""

from collections.abc import Callable

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.backends.backend import NO_BEAMS, Backend, build_backend
from tagwright.backends.candidates import MOST_CANDIDATES, Words, empty_words
from tagwright.backends.crf.learning import learn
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
_QUICK_CUTS = (5,)
_TOKENS_CUT = 1_300_000
_TOKENS_PASSED, _FEWEST_PASSES, _MOST_PASSES = 3_000_000, 7, 20
# The first learning rate for a small corpus, and for one of 100,000 tokens or more.
_RATES = (0.05, 0.1)
DROPOUT = 0.3
# Before learning anything, the CRF half trusts the lexicon.
_FIRST_TIED = 0.5
# Training with a margin exaggerates scores. This factor makes probabilities honest, and changes no best path.
# Evidence from untagged text overlaps with the rest, and so needs more.
_CALIBRATION, _CALIBRATION_WITH_RAW = 0.6, 0.52


def _jackknife(
    corpus: Document, counts: Counts, tags: tuple[str, ...], backend: Backend, describe: Describe, cuts: tuple[int, ...]
) -> tuple[Words, Array]:
    """Describe each fold's words by the other folds' counts, so that training meets unknown words as tagging will.

    Returns the described words, and for each way of cutting the corpus each token's row among them.
    """
    (keys, numbers), gold = numbered_words(corpus), numbered_tags(corpus, counts.tags)
    edges, row_of = np.flatnonzero(numbers == 0), np.zeros_like(numbers)
    # The rows of `counts.seen` are in order of word, then of tag.
    row_of[gold > 0] = np.unique((numbers * np.int64(len(tags) + 1) + gold)[gold > 0], return_inverse=True)[1]
    spans = [
        (cut, np.s_[edges[fold.start] : edges[fold.stop]]) for cut, n in enumerate(cuts) for fold in corpus.folds(n)
    ]
    distinct = [np.unique(numbers[span], return_inverse=True) for _, span in spans]
    words = empty_words(backend, sum(len(used) for used, _ in distinct) + 2, MOST_CANDIDATES, cached_tags=0)
    rows, first = np.zeros((len(cuts), len(numbers)), np.uint32), 0
    for (cut, span), (used, inverse) in zip(spans, distinct, strict=True):
        left = counts.seen.rows["count"] - np.bincount(row_of[span][gold[span] > 0], minlength=len(counts.seen.rows))
        others = counts.without(left > 0, left)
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
    quick: bool = False,
) -> CrfWeights:
    """`counts` are the corpus's, and `tags` add the word list's to theirs. `advance` is told each share that is done.

    A `quick` model, a little less accurate, is good enough to try rules on.
    """
    gold, edges = numbered_tags(corpus, counts.tags), np.array(corpus.bounds) + np.arange(len(corpus.bounds))
    size, tokens = len(counts.tags) + 1, len(gold)
    dense, tied, transitions = (np.zeros(shape, np.float32) for shape in shapes(counts))
    tied[:, 0] = _FIRST_TIED
    blank = CrfWeights(np.zeros(1, np.int8), dense, tied, transitions, rare_words=True)
    # Each fold brings its own lexicon, so this one is left empty.
    shell = Counts(counts.tags, vectors=counts.vectors, dotless=counts.dotless)
    backend = build_backend(shell, blank, Options("crf"), tags, spelling)._replace(beams=NO_BEAMS)
    cuts = _QUICK_CUTS if quick else _CUTS[: max(_TOKENS_CUT // tokens, 1)]
    words, rows = _jackknife(corpus, counts, tags, backend, describe, cuts)

    sparse, scale = np.zeros(1 << np.clip(tokens.bit_length() + 4, 16, 22), np.float32), 1 / (1 - DROPOUT)
    crf = backend.crf._replace(sparse=sparse, scale=scale, dense=dense, dense_scale=scale, tied=tied)
    squares = crf._replace(sparse=np.ones_like(sparse), dense=np.ones_like(dense), tied=np.ones_like(tied))
    chain = first_order(transitions, len(tags) + 1)
    chain_squares, pairs = np.ones_like(chain.transitions), np.zeros(chain.transitions.shape)
    lattice = empty_lattice(tokens, (int(np.diff(edges).max()) + 2) * (MOST_CANDIDATES + 1), len(tags) + 1)

    random = np.random.default_rng(seed)
    stock, sentence_of = dropout_masks(random), np.searchsorted(edges, np.arange(tokens), "right") - 1
    rate = np.interp(tokens, (0, 100_000), _RATES)
    passes = int(np.clip(_TOKENS_PASSED // tokens, _FEWEST_PASSES, _MOST_PASSES))
    for rates in np.linspace(rate, 0, passes * (len(edges) - 1), endpoint=False).reshape(passes, -1):
        lattice.tokens["word"] = rows[random.integers(len(rows), size=len(edges))[sentence_of], np.arange(tokens)]
        starts, masks = random.permutation(edges[:-1]), random.choice(stock, tokens)
        learn(crf, squares, chain, chain_squares, words, lattice, gold, starts, rates, masks, pairs)
        advance(1 / passes)
    for values in (sparse, dense, tied, chain.transitions):
        values *= _CALIBRATION_WITH_RAW if counts.vectors.words else _CALIBRATION
    steps = np.clip(np.rint(sparse / SPARSE_STEP), -127, 127).astype(np.int8)
    return CrfWeights(steps, dense, tied, chain.transitions[:size, :size].copy(), rare_words=True)
