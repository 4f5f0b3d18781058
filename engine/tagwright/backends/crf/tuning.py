"""Moves a trained CRF's weights towards further sentences, without the corpus that it was trained on."""

import numpy as np

from tagwright.backends.crf.training import Describe, Learner, calibration
from tagwright.backends.crf.weights import SPARSE_STEP, CrfWeights, shapes
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.lexicon.lookup import Spelling
from tagwright.document import Document

# Higher rates fit a batch from another treebank better, and cost more on text like the first corpus.
_CUTS, _RATE, _PASSES = (4,), 0.03, 8
_FITTING_RATE, _FITTING_PASSES = 0.02, 15
_INERTIA_A_TOKEN, _FROZEN = 0.1, 1e12


def tune_crf(
    start: CrfWeights,
    corpus: Document,
    counts: Counts,
    tags: tuple[str, ...],
    spelling: Spelling,
    describe: Describe,
) -> CrfWeights:
    """`counts` are those that `start` was trained with, and the corpus's. The rest is as in `train_crf`."""
    scale = np.float32(calibration(counts))
    dense, tied, transitions = (
        np.pad(values / scale, [(0, new - old) for old, new in zip(values.shape, shape, strict=True)])
        for values, shape in zip((start.dense, start.tied, start.transitions), shapes(counts), strict=True)
    )
    weights = CrfWeights(start.sparse, dense, tied, transitions, start.rare_words)
    sparse = start.sparse * np.float32(SPARSE_STEP / scale)
    learner = Learner(corpus, counts, tags, spelling, describe, weights, sparse, seed=0)
    # Weights that all words share were settled by the first corpus, and move the less the larger that was.
    earlier = max(float(counts.seen.rows["count"].sum()) - corpus.size, 0)
    learner.run(_CUTS, _RATE, _PASSES, inertia=1 + _INERTIA_A_TOKEN * earlier)
    # Then the sentences are learned as tagging will meet them, by the weights of their own features alone.
    learner.run((), _FITTING_RATE, _FITTING_PASSES, inertia=_FROZEN)
    return learner.result()
