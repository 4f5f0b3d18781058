"""Allocates the arrays that kernels write to. Pages that are never touched cost nothing."""

import numpy as np

from tagwright.kernels import arrays
from tagwright.kernels.arrays import CRF, Rules, Weights, Words, Work
from tagwright.kernels.crf_layout import ROLES
from tagwright.kernels.evidence import EVIDENCE, KEYS, STEMS
from tagwright.kernels.features import FEATURES, PAIRS

_REMEMBERED_TAGS = 32
_QUEUE = 16


def allocate_words(rows: int, weights: Weights, rules: Rules, pools: int = 8, remember: bool = True) -> Words:
    """An empty table with only the boundary in it, still to be described. `pools` is the room for an average word."""
    crf = weights.backend == CRF
    words = Words(
        slots=np.zeros((1 << (2 * rows).bit_length(), 2), np.uint64),
        table=np.zeros(rows, arrays.WORD_ROW),
        candidates=np.zeros(rows * pools, arrays.CANDIDATE),
        marks=np.zeros(rows * pools + len(rules.table) + len(rules.passes), np.int32),
        features=np.zeros((rows, FEATURES * crf), np.uint32),
        inputs=np.zeros((rows, weights.dense.shape[2]), np.float32),
        lent=np.zeros((rows, ROLES - 1, min(len(weights.log_prior), _REMEMBERED_TAGS) * crf * remember), np.int16),
        sieve=np.zeros((rows, *rules.by_tag.shape[1:]), np.uint64),
        keys=np.zeros(KEYS, np.uint64),
        stems=np.zeros((STEMS, 3), np.int64),
        evidence=np.zeros((EVIDENCE, len(weights.log_prior)), np.float32),
        sizes=np.zeros(1, arrays.WORD_SIZES),
    )
    words.sizes["words"] = 1
    return words


def allocate_work(tokens: int, pool: int) -> Work:
    """Room for a batch of so many tokens, with `pool` items for each of the things they need several of."""
    return Work(
        tokens=np.zeros(tokens, arrays.TOKEN),
        nodes=np.zeros(pool, arrays.NODE),
        states=np.zeros(pool, arrays.STATE),
        firings=np.zeros(pool, arrays.FIRING),
        spelt=np.zeros(pool, np.uint32),
        queue=np.zeros(_QUEUE, np.uint32),
        pairs=np.zeros((_QUEUE, PAIRS), np.uint32),
        sizes=np.zeros(1, arrays.WORK_SIZES),
    )
