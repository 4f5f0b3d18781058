"""Learns how far a head and a backend should each count, from words that neither was trained on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array
from tagwright.encoder.stored import Balance

# How firmly the weights are held to those that the trial was made with. It matters only for a few hundred words.
_PRIOR = 4.0
_LEAST_BACKEND, _MOST = 0.05, 5.0
_ROUNDS = 30
# Given this many words, a head must mend more than it breaks by so many standard errors, or it is left out.
_ENOUGH_TO_JUDGE, _SIGNIFICANT = 150, 2.0
# It must also mend this share of the errors, since a fold's backend is weaker than the final one and easier to help.
_LEAST_MENDED = 0.15


class Trial(NamedTuple):
    """The nodes of a lattice that was scored with the default balance. `words` numbers their words, in order.

    `right_alone` says whether the backend gets the node's word right without the head.
    """

    words: Array
    right: Array
    probabilities: Array
    head_scores: Array
    known: Array
    right_alone: Array


def learn_balance(trials: Sequence[Trial]) -> Balance:
    """Logistic regression over each word's nodes, by Newton's method on one weight at a time, none below 0."""
    start = Balance()
    if not trials:
        return start
    words, right, probabilities, head, known, right_alone = map(np.concatenate, zip(*trials, strict=True))
    trial = np.repeat(np.arange(len(trials)), [len(each.words) for each in trials])
    words = np.unique(trial * (words.max(initial=0) + 1) + words, return_inverse=True)[1]
    # A word teaches nothing unless its right value is among its nodes.
    taught = (np.bincount(words, right) > 0)[words]
    head = head - (np.bincount(words, head * probabilities))[words]
    backend = (
        np.log(np.maximum(probabilities, 1e-9)) - head * np.where(known, start.known, start.unknown)
    ) / start.backend
    inputs = np.stack([backend, head * known, head * ~known])
    expected = np.array([start.backend, start.known, start.unknown])
    weights = expected.copy()
    for at in list(range(len(weights))) * _ROUNDS:
        odds = np.exp(np.clip(weights @ inputs, -80, 80))
        shares = odds / np.bincount(words, odds)[words]
        centred = (inputs[at] - np.bincount(words, shares * inputs[at])[words]) * taught
        slope = _PRIOR * (weights[at] - expected[at]) - centred @ right
        step = np.clip(slope / (shares @ centred**2 + _PRIOR), -0.2, 0.2)
        weights[at] = np.clip(weights[at] - step, 0 if at else _LEAST_BACKEND, _MOST)
    best = _best(words, weights @ inputs)
    gains = right[best].astype(int) - right_alone[best]
    errors = (taught & ~right_alone)[best].sum()
    doubtful = right.sum() >= _ENOUGH_TO_JUDGE and gains.sum() <= max(
        _SIGNIFICANT * np.sqrt(np.abs(gains).sum()), _LEAST_MENDED * errors
    )
    if doubtful or gains.sum() < 0:
        return Balance(1.0, 0.0, 0.0)
    return Balance(*weights.round(3).tolist())


def _best(words: Array, scores: Array) -> Array:
    """Each word's node with the highest score."""
    return np.lexsort((-scores, words))[np.flatnonzero(np.diff(words, prepend=-1))]
