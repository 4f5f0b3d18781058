"""The HMM's transition probabilities, from counts of tag trigrams."""

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.lattice.lattice import Chain, RareHistories

# The log probability of what unsmoothed counts rule out. It is finite so that a sentence with no possible path gets
# the path with the fewest impossible steps.
IMPOSSIBLE = -1000.0
_DISCOUNT = 0.75
# In interpolation, each distinct tag seen after a history counts as this many observations of the shorter history.
_NOVELTY = 4.0
# What a tag that was never seen counts as.
_UNSEEN = 0.5
# The commonest histories have a score for every tag, in a table of about so many cells.
_TABLE_CELLS = 2_000_000


def tag_totals(counts: Counts, size: int) -> Array:
    totals = counts.seen.by_tag(size)
    totals[1 : len(counts.expected_pairs)] += counts.expected_pairs.sum(0)[1:]
    return np.where(totals > 0, totals, _UNSEEN)


def _smooth(rows: Array, tags: Array, counts: Array, lasts: Array, shorter: Array, smoothing: str) -> RareHistories:
    """log P(tag | history), from the `counts` of `tags` after the histories `rows`, which are in order.

    History n falls back on row `lasts[n]` of `shorter`, which holds probabilities.
    """
    totals, kinds = (np.bincount(rows, each, len(lasts)) for each in (counts, np.minimum(counts, 1)))
    kept = counts
    reserved: Array = kinds * _NOVELTY
    if smoothing == "add-one":
        shorter, reserved = np.full_like(shorter, 1 / shorter.shape[1]), np.full(len(lasts), float(shorter.shape[1]))
    elif smoothing == "kneser-ney":
        kept = np.maximum(counts - _DISCOUNT, 0)
        reserved = totals - np.bincount(rows, kept, len(lasts))
    reserved = np.maximum(reserved, 1e-9)
    whole = np.bincount(rows, kept, len(lasts)) + reserved
    scores = np.log((kept + reserved[rows] * shorter[lasts[rows], tags]) / whole[rows])
    backoffs = np.log(reserved / whole)
    if smoothing == "none":
        scores, backoffs = np.log(np.maximum(counts, 1e-9) / np.maximum(totals[rows], 1e-9)), backoffs + IMPOSSIBLE
    starts = np.searchsorted(rows, np.arange(len(lasts) + 1))
    scores, backoffs, shorter = (each.astype(np.float32) for each in (scores, backoffs, np.log(shorter)))
    return RareHistories(starts, tags.astype(np.int32), scores, backoffs, lasts.astype(np.int32), shorter)


def _written_out(histories: RareHistories, count: int) -> Array:
    """[count, tags]: the first rows, with a score for every tag."""
    table: Array = histories.shorter[histories.lasts[:count]] + histories.backoffs[:count, None]
    rows = np.repeat(np.arange(count), np.diff(histories.starts[: count + 1]))
    table[rows, histories.tags[: len(rows)]] = histories.scores[: len(rows)]
    return table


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

    def after_one_tag(smoothing: str) -> Array:
        (rows, tags), shares = pairs.nonzero(), (singles / singles.sum())[None]
        return _written_out(_smooth(rows, tags, pairs[rows, tags], np.zeros(trained, int), shares, smoothing), trained)

    # A tag that only rules know is as likely after one history as after another, and so is what follows it.
    prior = tag_totals(counts, size)
    prior[0] = singles[0]
    transitions = np.tile(np.log(prior / prior.sum()).astype(np.float32), (size, 1))
    if not longer:
        transitions[:trained, :trained] = after_one_tag(smoothing)
        return Chain(1, transitions)

    # Row t serves every unseen history that ends in t. Those that were seen follow, the commonest first.
    seen, rows = np.unique(trigrams["first"] * trained + trigrams["second"], return_inverse=True)
    ranked = np.argsort(-np.bincount(rows, trigrams["count"]) - np.where(seen == 0, np.inf, 0), kind="stable")
    seen, rows = seen[ranked], np.argsort(ranked)[rows]
    histories = np.tile(np.arange(size, dtype=np.int32), (size, 1))
    histories[seen // trained, seen % trained] = size + np.arange(len(seen))
    order, shorter = np.argsort(rows, kind="stable"), np.exp(after_one_tag(smoothing.replace("none", "interpolation")))
    grams, lasts = trigrams[order], np.r_[:trained, seen % trained]
    rare = _smooth(trained + rows[order], grams["tag"], grams["count"], lasts, shorter, smoothing)
    common = trained + min(len(seen), 1 + _TABLE_CELLS // size)
    transitions, table = np.tile(transitions[0], (common + size - trained, 1)), _written_out(rare, common)
    transitions[:trained, :trained], transitions[size:, :trained] = table[:trained], table[trained:]
    transitions[0] = transitions[histories[0, 0]]  # A sentence starts after two boundaries.
    rare = rare._replace(starts=rare.starts[common:], backoffs=rare.backoffs[common:], lasts=rare.lasts[common:])
    return Chain(2, transitions, histories, rare)
