"""Starts an HMM with no tagged corpus, from the tags that the rules alone give to untagged text."""

from dataclasses import replace

import numpy as np

from tagwright.decoding.decoder import Decoder
from tagwright.decoding.rule_tables import DEFAULT_WEIGHT
from tagwright.decoding.trace import trace
from tagwright.models.model import Model
from tagwright.models.options import Options
from tagwright.rules.ruleset import RuleSet
from tagwright.training.baum_welch import MOST_TOKENS, WORD_TRUST, reestimate
from tagwright.training.corpus import Corpus, tally
from tagwright.training.rule_weights import learn_rule_weights

# The guesser has learned the last resort's tag from every word that it took. At full weight it would count twice,
# and outvote the rules that know something.
_LAST_RESORT_WEIGHT = 1.0
_FOLDS, _TOKENS_FOR_WEIGHTS = 5, 60_000


def bootstrap(model: Model, ruleset: RuleSet, raw: Corpus) -> Model:
    """An HMM that agrees with the rules where they are specific, and generalises to the words that they miss."""
    raw = raw.first(MOST_TOKENS)
    found = trace(Decoder(Model(), ruleset, Options("unigram", guess=False)), raw.sentences)
    numbers = {tag: number for number, tag in enumerate(model.tags, 1)} | {"": 0}
    tags, listed = np.zeros_like(raw.words), np.zeros(len(raw.keys), bool)
    tags[raw.words != 0] = [numbers[tag] for tag in found.tags]
    listed[raw.words[raw.words != 0]] = found.known
    labelled = replace(raw, tags=tags)

    def counted(corpus: Corpus) -> Model:
        guessed = (corpus.tags > 0) & ~listed[corpus.words]
        counts = np.full(guessed.sum(), WORD_TRUST)
        # Rules alone give a listed word its first tag everywhere, so their tag pairs mislead: start with none.
        totals = np.bincount(corpus.tags[(corpus.tags > 0) | (corpus.words == 0)], minlength=len(model.tags) + 1)
        pairs = (np.outer(totals, totals) / totals.sum()).astype(np.float32)
        expected = tally(corpus.keys, corpus.words[guessed], corpus.tags[guessed], counts)
        return replace(model, expected=expected, expected_pairs=pairs)

    # With no model the first probable rule decides, but an HMM adds them up. Weights that reproduce the rules' own
    # tags keep the order that the linguist chose.
    sample = labelled.first(_TOKENS_FOR_WEIGHTS)
    splits = (sample.split(*bounds) for bounds in sample.folds(_FOLDS))
    learned = learn_rule_weights(((counted(others), held) for others, held in splits), ruleset, ["hmm"]).get("hmm", {})
    weights = {
        rule.says: _LAST_RESORT_WEIGHT if rule.is_last_resort else max(learned[rule.says], DEFAULT_WEIGHT)
        for rule in ruleset.rules
        if rule.says in learned and (rule.is_last_resort or not rule.context)
    }
    started = replace(counted(labelled), rule_weights={"hmm": weights, "unigram": weights})
    # With no tagged counts to hold it, further rounds drift towards classes that fit the text and not the grammar.
    return reestimate(started, ruleset, raw, order=1)
