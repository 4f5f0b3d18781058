"""Baum-Welch: the tags that an HMM expects in untagged text."""

from collections.abc import Callable
from dataclasses import replace
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np

from tagwright.backends.lexicon.counts import Counts, Tally, numbered_words
from tagwright.document import Document
from tagwright.kernels.hashing import WORD, hash_words

if TYPE_CHECKING:
    from tagwright.trace import Trace

Tag = Callable[[Counts, Document], "Trace"]
"""Tags a text by the HMM of these counts, with the rules on and with probabilities."""

MOST_TOKENS = 2_000_000
# An untagged word counts as this much of a tagged one, and all expected tag pairs as this share of the tagged pairs.
WORD_TRUST, _PAIR_TRUST = 0.2, 0.1
_ROUNDS = 3
_LEAST_PROBABILITY = 0.05
_RARE, _GROUPS, _HIDDEN_ROUNDS = 5, 3, 2


def baum_welch(
    counts: Counts, raw: Document, tag: Tag, advance: Callable[[float], None], rounds: int = _ROUNDS
) -> Counts:
    """Expected counts are added to the tagged counts, which stay as they are, so the HMM cannot drift far."""
    raw = raw.first(MOST_TOKENS)
    keys, words = numbered_words(raw)
    words, size, tagged = words[words != 0], len(counts.tags) + 1, counts.seen.rows["count"].sum()
    numbers = {name: number for number, name in enumerate(counts.tags, 1)}
    weight = min(1, _PAIR_TRUST * tagged / len(words)) if tagged else 1
    for _ in range(rounds):
        found = tag(counts, raw)
        nodes = np.flatnonzero(~found.known[found.node_words] & (found.node_probabilities > _LEAST_PROBABILITY))
        tags = np.fromiter(map(numbers.get, found.node_tags[nodes].tolist(), repeat(0)), np.int32)
        expected = Tally.of(keys, words[found.node_words[nodes]], tags, WORD_TRUST * found.node_probabilities[nodes])
        pairs = (weight * found.tag_pairs[:size, :size]).astype(np.float32)
        counts = replace(counts, expected=expected, expected_pairs=pairs)
        advance(1 / rounds)
    return counts


def expected_if_unknown(counts: Counts, raw: Document, tag: Tag, advance: Callable[[float], None]) -> Tally:
    """The tags that Baum-Welch expects of each rare word if its own tagged counts are hidden: evidence for the CRF.

    Hiding them lets the CRF learn from training words how far to trust this evidence on unknown ones. Words are
    hidden a group at a time, so that the HMM keeps most of what it knows.
    """
    seen, rare = counts.seen, counts.seen.by_word() <= _RARE
    keys: list[str] = []
    parts = []
    for group in range(_GROUPS):
        hidden = rare & (hash_words(seen.words, WORD) % _GROUPS == group)
        rest = counts.without(~hidden[seen.rows["word"]])
        found = baum_welch(rest, raw, tag, lambda share: advance(share / _GROUPS), _HIDDEN_ROUNDS).expected
        parts.append(found.rows[(hash_words(found.words, WORD) % _GROUPS == group)[found.rows["word"]]])
        parts[-1]["word"] += len(keys)
        keys += found.words
    rows = np.concatenate(parts)
    return Tally.of(keys, rows["word"], rows["tag"], rows["count"])
