"""Lets an HMM learn from untagged text."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tagwright.decoding.decoder import Decoder
from tagwright.decoding.trace import trace
from tagwright.models.lexicon import K
from tagwright.models.model import Model, Tally
from tagwright.rules.ruleset import RuleSet
from tagwright.training.corpus import Corpus, tally

_LEAST_SHARE = 0.05


def _open_tags(model: Model, ruleset: RuleSet) -> Tally:
    """With nothing tagged, the first guess for an unknown word: the tags that rules give, or that no list holds."""
    listed = {tag for entry in ruleset.listings for tag in entry.tags}
    given = Counter(tag for rule in ruleset.rules if rule.kind != "word" for tag in rule.tags)
    counts = np.array([given[tag] + (tag not in listed) / 2 + 0.01 for tag in model.tags])
    return tally([""], np.zeros(len(counts), int), np.arange(1, len(counts) + 1), counts / counts.sum())


def baum_welch(model: Model, ruleset: RuleSet, raw: Corpus, advance: Callable[[float], None]) -> Model:
    """Each round's expected counts are added to the tagged counts, which stay as they are, so the HMM cannot drift."""
    sentences, words = raw.sentences(), raw.words[raw.words != 0]
    size, tagged = len(model.tags) + 1, model.seen.counts["count"].sum()
    numbers = {tag: number for number, tag in enumerate(model.tags, 1)}
    options = replace(model.options, backend="hmm", unknown="guesser", guess=True)
    if not tagged:
        model = replace(model, expected=_open_tags(model, ruleset))
    rounds = int(K["rounds"])
    for _ in range(rounds):
        decoder = Decoder(model, ruleset, options)
        flows = np.zeros((len(decoder.names),) * 2)
        found = trace(decoder, sentences, probabilities=True, flows=flows)
        tags = np.array([numbers.get(tag, 0) for tag in found.node_tags.tolist()])
        kept = ~found.known[found.node_words] & (found.node_shares > _LEAST_SHARE) & (tags > 0)
        expected = tally(raw.keys, words[found.node_words[kept]], tags[kept], K["exp"] * found.node_shares[kept])
        weight = min(1, K["pairs"] * tagged / len(words)) if tagged else 1
        model = replace(model, expected=expected, expected_pairs=(weight * flows[:size, :size]).astype(np.float32))
        advance(1 / rounds)
    return model
