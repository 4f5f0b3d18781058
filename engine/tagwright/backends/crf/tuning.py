"""Moves a trained CRF's weights towards further sentences, without the corpus that it was trained on."""

import numpy as np

from tagwright.backends.crf.training import Describe, Learner, calibration
from tagwright.backends.crf.weights import SPARSE_STEP, CrfWeights, shapes
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.lexicon.lookup import Spelling
from tagwright.document import Document

# Higher rates fit a batch from another treebank better, and cost more on text like the first corpus.
_CUTS, _RATE, _PASSES = (4,), 0.03, 8
# A batch with fewer tokens, and fewer than the first corpus, says too little to be learned at the full rate.
_FULL_BATCH = 2_500
_SLOTS_A_TOKEN, _MOST_BITS = 256, 22
_FITTING_RATE, _FITTING_PASSES = 0.5, 15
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
    # A table that is repeated gives each feature the weight that it had, and parts those that shared one.
    slots = 1 << min((_SLOTS_A_TOKEN * corpus.size).bit_length(), _MOST_BITS)
    sparse = np.tile(start.sparse, max(slots // len(start.sparse), 1)) * np.float32(SPARSE_STEP / scale)
    learner = Learner(corpus, counts, tags, spelling, describe, weights, sparse, seed=0)
    # Weights that all words share were settled by the first corpus, and move the less the larger that was.
    earlier = max(float(counts.seen.rows["count"].sum()) - corpus.size, 0)
    rate = _RATE * min(corpus.size / np.clip(earlier, 1, _FULL_BATCH), 1)
    learner.run(_CUTS, rate, _PASSES, inertia=1 + _INERTIA_A_TOKEN * earlier)
    # Then the sentences are learned as tagging will meet them, by weights that other text seldom uses.
    learner.run((), _FITTING_RATE, _FITTING_PASSES, inertia=_FROZEN, pairs_only=True)
    return learner.result()
