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


class Trial(NamedTuple):
    """The nodes of a lattice that was scored with the default balance. `words` numbers their words, in order."""

    words: Array
    right: Array
    probabilities: Array
    head_scores: Array
    known: Array


def learn_balance(trials: Sequence[Trial]) -> Balance:
    """Logistic regression over each word's nodes, by Newton's method on one weight at a time, none below 0."""
    start = Balance()
    if not trials:
        return start
    words, right, probabilities, head, known = map(np.concatenate, zip(*trials, strict=True))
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
    gains = right[_best(words, weights @ inputs)].astype(int) - right[_best(words, backend)]
    doubtful = right.sum() >= _ENOUGH_TO_JUDGE and gains.sum() <= _SIGNIFICANT * np.sqrt(np.abs(gains).sum())
    if doubtful or gains.sum() < 0:
        return Balance(1.0, 0.0, 0.0)
    return Balance(*weights.round(3).tolist())


def _best(words: Array, scores: Array) -> Array:
    """Each word's node with the highest score."""
    return np.lexsort((-scores, words))[np.flatnonzero(np.diff(words, prepend=-1))]
