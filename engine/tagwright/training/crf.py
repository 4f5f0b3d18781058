"""Trains the CRF's weights."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tagwright.decoding.rule_tables import RuleTables, tagset
from tagwright.decoding.space import allocate_words, allocate_work
from tagwright.kernels.arrays import Engine
from tagwright.kernels.boxing import box
from tagwright.kernels.hashing import Array
from tagwright.kernels.learning import learn
from tagwright.kernels.words import MOST_CANDIDATES, describe
from tagwright.models.backends import build_backend
from tagwright.models.lexicon import build_lexicon
from tagwright.models.model import SPARSE_STEP, CrfWeights, Model, crf_shapes
from tagwright.models.options import Options
from tagwright.rules.ruleset import RuleSet
from tagwright.text.passage import code_points
from tagwright.training.corpus import Corpus

# The corpus is cut into folds in each of these ways. Coarse cuts hide more words, which multiplies the examples of
# unknown ones. A large corpus has examples enough, and takes fewer cuts and passes.
_CUTS = (10, 3, 5, 2, 7, 4)
_QUICK_CUTS = (5,)
_TOKENS_CUT = 1_300_000
_TOKENS_PASSED, _FEWEST_PASSES, _MOST_PASSES = 3_000_000, 7, 20
# The first learning rate for a small corpus, and for one of 100,000 tokens or more.
_RATES = (0.05, 0.1)
_DROPOUT = 0.3
# Before learning anything, the CRF half trusts the lexicon.
_FIRST_TIED = 0.5
# Training with a margin exaggerates scores. This factor makes probabilities honest, and changes no best path.
# Evidence from untagged text overlaps with the rest, and so needs more.
_CALIBRATION, _CALIBRATION_WITH_RAW = 0.6, 0.52


def _jackknife(corpus: Corpus, model: Model, ruleset: RuleSet, cuts: tuple[int, ...]) -> tuple[Engine, Array]:
    """Describe each fold's words by the other folds' counts, so that training meets unknown words as tagging will.

    Returns an engine whose table holds the described words, and each token's row in it for each cut.
    """
    listed = replace(ruleset, rules=tuple(rule for rule in ruleset.rules if rule.kind == "word"))
    tags = tagset(model, listed)
    rules = RuleTables(listed, tags, {}, guess=True).arrays
    folds = [
        (cut, start, stop, *np.unique(corpus.words[start:stop], return_inverse=True))
        for cut, count in enumerate(cuts)
        for start, stop in corpus.folds(count)
    ]
    lexicon, weights, chain = build_backend(model, Options("crf"), tags, rules)
    words = allocate_words(sum(len(fold[3]) for fold in folds) + 2, weights, rules, MOST_CANDIDATES, remember=False)
    engine = Engine(lexicon, weights._replace(beams=(np.inf,) * 3), chain, rules, words, allocate_work(0, 0))
    rows = np.zeros((len(cuts), len(corpus.words)), np.uint32)
    for cut, start, stop, numbers, inverse in folds:
        others = replace(model, seen=corpus.split(start, stop)[0].count_words())
        lexicon = build_lexicon(others, Options("crf"), tags, rules)[0]
        first = int(words.sizes["described"][0])
        words.sizes["words"] = first + len(numbers)
        keys = "".join(corpus.keys[number] + "\0" for number in numbers.tolist())
        describe(box(engine._replace(lexicon=lexicon)), code_points(keys + keys.lower() + ruleset.lower(keys)))
        rows[cut, start:stop] = np.where(inverse > 0, first + inverse, 0)
    return engine, rows


def dropout_masks(random: np.random.Generator) -> Array:
    """A stock of masks, each with a bit for every feature that a token keeps for one pass."""
    return np.packbits(random.random((1 << 14, 64)) >= _DROPOUT, axis=1).view(np.int64)[:, 0]


def train_crf(
    corpus: Corpus, model: Model, ruleset: RuleSet, seed: int, advance: Callable[[float], None], quick: bool = False
) -> CrfWeights:
    """`model` holds the corpus's counts. `advance` is told each further share of the work that is done.

    A `quick` model, a little less accurate, is good enough to try rules on.
    """
    size, tokens, edges = len(model.tags) + 1, len(corpus.words), corpus.edges
    dense, tied, transitions = (np.zeros(shape, np.float32) for shape in crf_shapes(model).values())
    tied[:, 0] = _FIRST_TIED
    blank = CrfWeights(np.zeros(1, np.int8), dense, tied, transitions)
    cuts = _QUICK_CUTS if quick else _CUTS[: max(_TOKENS_CUT // tokens, 1)]
    (_, weights, chain, _, words, _), rows = _jackknife(corpus, replace(model, crf=blank), ruleset, cuts)

    sparse, scale = np.zeros(1 << np.clip(tokens.bit_length() + 4, 16, 22), np.float32), 1 / (1 - _DROPOUT)
    weights = weights._replace(sparse=sparse, scale=scale, dense_scale=scale)
    squares = weights._replace(sparse=np.ones_like(sparse), dense=np.ones_like(dense), tied=np.ones_like(tied))
    chain_squares, flows = np.ones_like(chain.transitions), np.zeros(chain.transitions.shape)
    work = allocate_work(tokens, (int(np.diff(edges).max()) + 2) * (MOST_CANDIDATES + 1))

    random = np.random.default_rng(seed)
    masks, sentence_of = dropout_masks(random), np.cumsum(corpus.words == 0) - 1
    rate = np.interp(tokens, (0, 100_000), _RATES)
    passes = int(np.clip(_TOKENS_PASSED // tokens, _FEWEST_PASSES, _MOST_PASSES))
    for rates in np.linspace(rate, 0, passes * (len(edges) - 1), endpoint=False).reshape(passes, -1):
        work.tokens["word"] = rows[random.integers(len(rows), size=len(edges))[sentence_of], np.arange(tokens)]
        starts, kept = random.permutation(edges[:-1]), random.choice(masks, tokens)
        learn(weights, squares, chain, chain_squares, words, work, corpus.tags, starts, rates, kept, flows)
        advance(1 / passes)
    for values in (sparse, dense, tied, chain.transitions):
        values *= _CALIBRATION_WITH_RAW if model.vectors.words else _CALIBRATION
    steps = np.clip(np.rint(sparse / SPARSE_STEP), -127, 127).astype(np.int8)
    return CrfWeights(steps, dense, tied, chain.transitions[:size, :size].copy())
