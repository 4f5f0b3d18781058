"""Trains the CRF's weights."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tagwright.decoding.rule_tables import RuleTables
from tagwright.decoding.space import allocate_words, allocate_work
from tagwright.kernels import pipeline
from tagwright.kernels.arrays import Engine, Words
from tagwright.kernels.boxing import box
from tagwright.kernels.hashing import Array, spell
from tagwright.kernels.learning import learn
from tagwright.kernels.words import MOST_CANDIDATES
from tagwright.models.backends import build_backend
from tagwright.models.lexicon import K
from tagwright.models.model import SPARSE_STEP, CrfWeights, Model, crf_shapes
from tagwright.models.options import Options
from tagwright.rules.ruleset import RuleSet
from tagwright.training.corpus import Corpus


def _jackknife(corpus: Corpus, model: Model, ruleset: RuleSet) -> tuple[Engine, Words, Array]:
    """Describe each fold's words by the other folds' counts, so that training meets unknown words as tagging will.

    Returns an engine, the table of described words, and each token's row in it.
    """
    listed = replace(ruleset, rules=tuple(rule for rule in ruleset.rules if rule.kind == "word"))
    tags = tuple(
        dict.fromkeys((*model.tags, *(tag for entry in (*listed.rules, *listed.listings) for tag in entry.tags)))
    )
    rules = RuleTables(listed, tags, {}, guess=True).arrays
    folds = corpus.folds(int(K["folds"]))
    distinct = [np.unique(corpus.words[start:stop], return_inverse=True) for start, stop in folds]
    rows, words = np.zeros(len(corpus.words), np.int32), None
    for (start, stop), (numbers, inverse) in zip(folds, distinct, strict=True):
        others = replace(model, seen=corpus.split(start, stop)[0].count_words())
        lexicon, weights, chain = build_backend(others, Options("crf"), tags, rules)
        if words is None:
            size = sum(len(numbers) for numbers, _ in distinct) + 2
            words = allocate_words(size, weights, rules, MOST_CANDIDATES, remember=False)
        engine = Engine(lexicon, weights._replace(beam=np.inf), chain, rules, words, allocate_work(0, 0))
        first = int(words.sizes["described"][0])
        words.sizes["words"] = first + len(numbers)
        keys = "".join(corpus.keys[number] + "\0" for number in numbers.tolist())
        pipeline.describe(box(engine), spell(keys + keys.lower()))
        rows[start:stop] = np.where(inverse > 0, first + inverse, 0)
    return engine, engine.words, rows


def train_crf(
    corpus: Corpus, model: Model, ruleset: RuleSet, seed: int, advance: Callable[[float], None]
) -> CrfWeights:
    """`model` holds the corpus's counts. `advance` is told each further share of the work that is done."""
    size, tokens = len(model.tags) + 1, len(corpus.words)
    slots = 1 << min(max(tokens.bit_length() + 4 + int(K["bits"]), 16), 22 + int(K["bits"]))
    dense, tied, transitions = (np.zeros(shape, np.float32) for shape in crf_shapes(model).values())
    tied[:, 0] = K["tied0"]
    blank = CrfWeights(np.zeros(1, np.int8), dense, tied, transitions)
    engine, words, rows = _jackknife(corpus, replace(model, crf=blank), ruleset)

    chain = engine.chain
    weights = engine.weights._replace(sparse=np.zeros(slots, np.float32), scale=1 / (1 - K["drop"]))
    squares = weights._replace(
        **{name: np.full_like(getattr(weights, name), K["sq"]) for name in ("sparse", "dense", "tied")}
    )
    chain_squares, flows = np.full_like(chain.transitions, K["sq"]), np.zeros(chain.transitions.shape)
    edges = corpus.edges
    work = allocate_work(tokens, (int(np.diff(edges).max()) + 2) * (MOST_CANDIDATES + 1))
    work.tokens["word"] = rows

    random = np.random.default_rng(seed)
    masks = np.packbits(random.random((1 << 14, 64)) >= K["drop"], axis=1).view(np.int64)[:, 0] & int(K["mask"])
    epochs = int(K["epochs"])
    for rates in np.linspace(K["rate"], 0, epochs * (len(edges) - 1), endpoint=False).reshape(epochs, -1):
        starts, kept = random.permutation(edges[:-1]), random.choice(masks, tokens)
        learn(
            weights,
            squares,
            chain,
            chain_squares,
            words,
            work,
            corpus.tags,
            starts,
            rates,
            kept,
            flows,
            engine.lexicon.knobs,
        )
        advance(1 / epochs)
    sparse = np.clip(np.rint(weights.sparse / SPARSE_STEP), -127, 127).astype(np.int8)
    return CrfWeights(sparse, dense, tied, chain.transitions[:size, :size].copy())
