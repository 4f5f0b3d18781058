"""The HMM's transition probabilities, from counts of tag trigrams."""

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.lattice.lattice import Chain

# The log probability of what unsmoothed counts rule out. It is finite so that a sentence with no possible path gets
# the path with the fewest impossible steps.
IMPOSSIBLE = -1000.0
_DISCOUNT = 0.75
# In interpolation, each distinct tag seen after a history counts as this many observations of the shorter history.
_NOVELTY = 4.0
# What a tag that was never seen counts as.
_UNSEEN = 0.5


def tag_totals(counts: Counts, size: int) -> Array:
    totals = counts.seen.by_tag(size)
    totals[1 : len(counts.expected_pairs)] += counts.expected_pairs.sum(0)[1:]
    return np.where(totals > 0, totals, _UNSEEN)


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


def hmm_chain(counts: Counts, options: Options, size: int) -> Chain:
    """`size` counts the boundary and any tags that rules add to the model's."""
    trained, trigrams, smoothing = len(counts.tags) + 1, counts.trigrams, options.smoothing
    longer = options.order == 2 and len(trigrams) > 0
    pairs = np.zeros((trained, trained), np.float32)
    # Kneser-Ney backs off to how many different histories a tag follows, not to how often it occurs.
    np.add.at(
        pairs, (trigrams["second"], trigrams["tag"]), 1 if longer and smoothing == "kneser-ney" else trigrams["count"]
    )
    if counts.expected_pairs.size:
        pairs += counts.expected_pairs
    singles = (np.minimum(pairs, 1) if smoothing == "kneser-ney" else pairs).sum(0) + _UNSEEN
    table, probabilities = pairs, _smooth(pairs, singles / singles.sum(), smoothing)

    # Row t serves the history t, and at order 2 every unseen history that ends in t.
    histories = np.tile(np.arange(size, dtype=np.int32), (size if longer else 0, 1))
    if longer:
        seen, rows = np.unique(trigrams["first"] * trained + trigrams["second"], return_inverse=True)
        histories[seen // trained, seen % trained] = size + np.arange(len(seen))
        table = np.zeros((trained + len(seen), trained), np.float32)
        table[trained + rows, trigrams["tag"]] = trigrams["count"]
        probabilities = _smooth(table, probabilities[np.r_[:trained, seen % trained]], smoothing)
    scores = np.log(probabilities)
    if smoothing == "none":
        totals = np.maximum(table.sum(1, keepdims=True), 1e-9)
        scores = np.where(table > 0, np.log(np.maximum(table, 1e-9) / totals), scores + IMPOSSIBLE)

    # A tag that only rules know is as likely after one history as after another, and so is what follows it.
    prior = tag_totals(counts, size)
    prior[0] = singles[0]
    transitions = np.tile(np.log(prior / prior.sum()).astype(np.float32), (len(scores) + size - trained, 1))
    transitions[:trained, :trained], transitions[size:, :trained] = scores[:trained], scores[trained:]
    if longer:
        transitions[0] = transitions[histories[0, 0]]  # A sentence starts after two boundaries.
    return Chain(2 if longer else 1, transitions, histories)
