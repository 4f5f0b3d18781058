"""The three backends, each as read-only tables."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.backends.crf.scoring import Crf
from tagwright.backends.crf.weights import ROLES, SPARSE_STEP, CrfWeights, input_columns, input_widths
from tagwright.backends.hmm.transitions import hmm_chain, tag_totals
from tagwright.backends.lexicon.building import build_lexicon
from tagwright.backends.lexicon.counts import Counts, Vectors
from tagwright.backends.lexicon.lookup import Lexicon, Spelling
from tagwright.backends.options import BACKENDS, Options
from tagwright.errors import TagwrightError
from tagwright.lattice.lattice import Chain, first_order

UNIGRAM, HMM, CRF = map(BACKENDS.index, ("unigram", "hmm", "crf"))
NO_BEAMS = (np.inf, np.inf, np.inf)
# Wider ones gain under 0.02 points on the dev corpora.
_CRF_BEAMS = (5.5, 4.0, 4.5)


class Backend(NamedTuple):
    """All backends have the same fields, so that one compiled pipeline serves them.

    The HMM turns P(tag | word) into P(word | tag) by `log_prior` [tags] and `log_tokens`, the size of its corpus.
    Tags that fall more than `beams` behind the best are dropped: by the word alone, with its neighbours, and in full.
    """

    kind: int
    lexicon: Lexicon
    chain: Chain
    log_prior: Array
    log_tokens: float
    crf: Crf
    beams: tuple[float, float, float]


def build_backend(
    counts: Counts, weights: CrfWeights | None, options: Options, tags: tuple[str, ...], spelling: Spelling
) -> Backend:
    """`tags` are those that were counted, then those that only rules know."""
    size, kind = len(tags) + 1, BACKENDS.index(options.backend)
    # Only the CRF learns how far to trust a shared root. Taken at face value, it costs the HMM a third of a point.
    counts = counts if kind == CRF else replace(counts, vectors=Vectors(), roots=counts.roots[:0])
    crf = Crf(
        sparse=np.zeros(1, np.int8),
        scale=SPARSE_STEP,
        dense=np.empty((ROLES, len(counts.tags) + 1, 0), np.float32),
        dense_scale=1.0,
        tied=np.empty((0, 0), np.float32),
        widths=np.array(input_widths(counts), np.int64),
        columns=input_columns(counts),
        dimensions=counts.vectors.values.shape[1],
        rare_words=kind == CRF and weights is not None and weights.rare_words,
        stride=len(counts.tags) - counts.later_tags + 1,
    )
    lexicon, no_chain = build_lexicon(counts, options, tags, spelling), first_order(np.zeros((1, 1)), size)
    backend = Backend(kind, lexicon, no_chain, np.zeros(size, np.float32), 0.0, crf, NO_BEAMS)
    if kind == HMM:
        totals = tag_totals(counts, size)
        tokens = totals[1:].sum()
        backend = backend._replace(
            chain=hmm_chain(counts, options, size),
            log_prior=np.log(totals / tokens).astype(np.float32),
            log_tokens=float(np.log(tokens)),
        )
    elif kind == CRF:
        if weights is None:
            raise TagwrightError(
                "this pack has no CRF weights; choose the hmm or unigram backend, or train it with the crf backend"
            )
        crf = crf._replace(sparse=weights.sparse, dense=weights.dense, tied=weights.tied)
        backend = backend._replace(chain=first_order(weights.transitions, size), crf=crf, beams=_CRF_BEAMS)
    return read_only(backend)
