"""The HMM's transition probabilities, from counts of tag trigrams."""

import numpy as np

from tagwright.kernels.arrays import Chain
from tagwright.kernels.hashing import Array
from tagwright.models.model import Model
from tagwright.models.options import Options

# The log probability of what unsmoothed counts rule out. It is finite so that a sentence with no possible path gets
# the path with the fewest impossible steps.
IMPOSSIBLE = -1000.0
_DISCOUNT = 0.75
# In interpolation, each distinct tag seen after a history counts as this many observations of the shorter history.
_NOVELTY = 4.0
# What a tag that was never seen counts as.
_UNSEEN = 0.5


def tag_counts(model: Model, size: int) -> Array:
    counts = model.seen.by_tag(size)
    counts[1 : len(model.expected_pairs)] += model.expected_pairs.sum(0)[1:]
    return np.where(counts > 0, counts, _UNSEEN)


def first_order(transitions: Array, size: int) -> Chain:
    """A chain over `size` tags. Those beyond the table score 0."""
    padded = np.pad(transitions.astype(np.float32), (0, size - len(transitions)))
    return Chain(1, padded, np.empty((0, 0), np.int32))


def _smooth(counts: Array, shorter: Array, smoothing: str) -> Array:
    """P(tag | history) from `counts` [histories, tags], given what the next shorter history says."""
    totals = counts.sum(1, keepdims=True)
    kinds = np.minimum(counts, 1).sum(1, keepdims=True)
    if smoothing == "add-one":
        return (counts + 1) / (totals + counts.shape[1])  # type: ignore[no-any-return]
    if smoothing == "kneser-ney":
        counts = np.maximum(counts - _DISCOUNT, 0)
        reserved = totals - counts.sum(1, keepdims=True)
    else:
        reserved = kinds * _NOVELTY
    reserved = np.maximum(reserved, 1e-9)
    return (counts + reserved * shorter) / (counts.sum(1, keepdims=True) + reserved)  # type: ignore[no-any-return]


def hmm_chain(model: Model, options: Options, size: int) -> Chain:
    """`size` counts the boundary and any tags that rules add to the model's."""
    trained, trigrams, smoothing = len(model.tags) + 1, model.trigrams, options.smoothing
    longer = options.order == 2 and len(trigrams) > 0
    pairs = np.zeros((trained, trained), np.float32)
    # Kneser-Ney backs off to how many different histories a tag follows, not to how often it occurs.
    np.add.at(
        pairs, (trigrams["second"], trigrams["tag"]), 1 if longer and smoothing == "kneser-ney" else trigrams["count"]
    )
    if model.expected_pairs.size:
        pairs += model.expected_pairs
    singles = (np.minimum(pairs, 1) if smoothing == "kneser-ney" else pairs).sum(0) + _UNSEEN
    counts, probabilities = pairs, _smooth(pairs, singles / singles.sum(), smoothing)

    # Row t serves the history t, and at order 2 every unseen history that ends in t.
    histories = np.tile(np.arange(size, dtype=np.int32), (size if longer else 0, 1))
    if longer:
        seen, rows = np.unique(trigrams["first"] * trained + trigrams["second"], return_inverse=True)
        histories[seen // trained, seen % trained] = size + np.arange(len(seen))
        counts = np.zeros((trained + len(seen), trained), np.float32)
        counts[trained + rows, trigrams["tag"]] = trigrams["count"]
        probabilities = _smooth(counts, probabilities[np.r_[:trained, seen % trained]], smoothing)
    scores = np.log(probabilities)
    if smoothing == "none":
        totals = np.maximum(counts.sum(1, keepdims=True), 1e-9)
        scores = np.where(counts > 0, np.log(np.maximum(counts, 1e-9) / totals), scores + IMPOSSIBLE)

    # A tag that only rules know is as likely after one history as after another, and so is what follows it.
    prior = tag_counts(model, size)
    prior[0] = singles[0]
    transitions = np.tile(np.log(prior / prior.sum()).astype(np.float32), (len(scores) + size - trained, 1))
    transitions[:trained, :trained], transitions[size:, :trained] = scores[:trained], scores[trained:]
    if longer:
        transitions[0] = transitions[histories[0, 0]]  # A sentence starts after two boundaries.
    return Chain(2 if longer else 1, transitions, histories)
