"""Baum-Welch: the tags that an HMM expects in untagged text."""

from collections.abc import Callable
from dataclasses import replace
from itertools import repeat

import numpy as np

from tagwright.decoding.decoder import Decoder
from tagwright.decoding.trace import trace
from tagwright.kernels.hashing import WORD, hash_words
from tagwright.models.model import Model, Tally
from tagwright.models.options import Options
from tagwright.rules.ruleset import RuleSet
from tagwright.training.corpus import Corpus, tally

_ROUNDS = 3
MOST_TOKENS = 2_000_000
_LEAST_SHARE = 0.05
# An untagged word counts as this much of a tagged one, and all expected tag pairs as this share of the tagged pairs.
WORD_TRUST, _PAIR_TRUST = 0.2, 0.1
_RARE, _GROUPS, _BLIND_ROUNDS = 5, 3, 2


def reestimate(model: Model, ruleset: RuleSet, raw: Corpus, order: int) -> Model:
    """One round. Expected counts are added to the tagged counts, which stay as they are, so the HMM cannot drift."""
    size, tagged = len(model.tags) + 1, model.seen.counts["count"].sum()
    decoder = Decoder(model, ruleset, Options("hmm", order, model.options.smoothing))
    flows, words = np.zeros((len(decoder.names),) * 2), raw.words[raw.words != 0]
    found = trace(decoder, raw.sentences, probabilities=True, flows=flows)
    nodes = np.flatnonzero(~found.known[found.node_words] & (found.node_shares > _LEAST_SHARE))
    numbers = {tag: number for number, tag in enumerate(model.tags, 1)}
    tags = np.fromiter(map(numbers.get, found.node_tags[nodes].tolist(), repeat(0)), np.int32)
    nodes, tags = nodes[tags > 0], tags[tags > 0]
    expected = tally(raw.keys, words[found.node_words[nodes]], tags, WORD_TRUST * found.node_shares[nodes])
    weight = min(1, _PAIR_TRUST * tagged / len(words)) if tagged else 1
    return replace(model, expected=expected, expected_pairs=(weight * flows[:size, :size]).astype(np.float32))


def baum_welch(model: Model, ruleset: RuleSet, raw: Corpus, advance: Callable[[float], None]) -> Model:
    raw = raw.first(MOST_TOKENS)
    for _ in range(_ROUNDS):
        model = reestimate(model, ruleset, raw, model.options.order)
        advance(1 / _ROUNDS)
    return model


def second_opinions(model: Model, ruleset: RuleSet, raw: Corpus, advance: Callable[[float], None]) -> Tally:
    """The tags that Baum-Welch expects of each rare word if its own tagged counts are hidden: evidence for the CRF.

    Hiding them lets the CRF learn from training words how far to trust this evidence on unknown ones. Words are
    hidden a group at a time, so that the HMM keeps most of what it knows.
    """
    raw, seen = raw.first(MOST_TOKENS), model.seen
    rare = seen.by_word() <= _RARE
    keys: list[str] = []
    parts = []
    for group in range(_GROUPS):
        hidden = rare & (hash_words(seen.words, WORD) % _GROUPS == group)
        blind = replace(model, seen=Tally(seen.words, seen.counts[~hidden[seen.counts["word"]]]))
        for _ in range(_BLIND_ROUNDS):
            blind = reestimate(blind, ruleset, raw, order=1)
            advance(1 / (_GROUPS * _BLIND_ROUNDS))
        found = blind.expected
        parts.append(found.counts[(hash_words(found.words, WORD) % _GROUPS == group)[found.counts["word"]]])
        parts[-1]["word"] += len(keys)
        keys += found.words
    rows = np.concatenate(parts)
    return tally(keys, rows["word"], rows["tag"], rows["count"])
