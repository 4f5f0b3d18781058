"""The three backends, each as the tables that the one decoder reads."""

from dataclasses import replace

import numpy as np

from tagwright.errors import TagwrightError
from tagwright.kernels.arrays import CRF, HMM, UNIGRAM, Chain, Lexicon, Rules, Weights
from tagwright.kernels.crf_layout import ROLES, input_columns, input_widths
from tagwright.models.lexicon import build_lexicon
from tagwright.models.model import SPARSE_STEP, Model, Vectors
from tagwright.models.options import Options
from tagwright.models.transitions import first_order, hmm_chain, tag_counts

# See `Weights.beams`. Wider ones gain under 0.02 points on the dev corpora.
_CRF_BEAMS = (5.5, 4.0, 4.5)


def build_backend(
    model: Model, options: Options, tags: tuple[str, ...], rules: Rules
) -> tuple[Lexicon, Weights, Chain]:
    """`tags` are the model's, then those that only rules know."""
    size = len(tags) + 1
    model = model if options.backend == "crf" else replace(model, vectors=Vectors())
    lexicon, unknown_count = build_lexicon(model, options, tags, rules)
    dimensions = model.vectors.values.shape[1]
    weights = Weights(
        backend=UNIGRAM,
        log_prior=np.zeros(size, np.float32),
        log_tokens=0.0,
        unknown_count=unknown_count,
        sparse=np.zeros(1, np.int8),
        scale=SPARSE_STEP,
        dense=np.empty((ROLES, len(model.tags) + 1, 0), np.float32),
        dense_scale=1.0,
        widths=np.array(input_widths(len(model.tags), dimensions), np.int64),
        tied=np.empty((0, 0), np.float32),
        columns=input_columns(len(model.tags)),
        dimensions=dimensions,
        beams=(np.inf, np.inf, np.inf),
    )
    if options.backend == "unigram":
        return lexicon, weights, first_order(np.zeros((1, 1)), size)
    if options.backend == "hmm":
        counts = tag_counts(model, size)
        total = counts[1:].sum()
        weights = weights._replace(
            backend=HMM, log_prior=np.log(counts / total).astype(np.float32), log_tokens=float(np.log(total))
        )
        return lexicon, weights, hmm_chain(model, options, size)
    if model.crf is None:
        raise TagwrightError(
            "this pack has no CRF weights; choose the hmm or unigram backend, or train it with the crf backend"
        )
    weights = weights._replace(
        backend=CRF, sparse=model.crf.sparse, dense=model.crf.dense, tied=model.crf.tied, beams=_CRF_BEAMS
    )
    return lexicon, weights, first_order(model.crf.transitions, size)
