"""Starts an HMM with no tagged corpus, from the tags that the rules alone give to untagged text."""

from dataclasses import replace

import numpy as np

from tagwright.backends.hmm.baum_welch import MOST_TOKENS, WORD_TRUST
from tagwright.backends.lexicon.counts import Tally, numbered_tags, numbered_words
from tagwright.document import Document
from tagwright.packs.model import Model
from tagwright.rules.matching.tables import DEFAULT_WEIGHT
from tagwright.rules.ruleset import RuleSet
from tagwright.tagger import Tagger
from tagwright.training.rule_weights import learn_rule_weights

# The guesser has learned the last resort's tag from every word that it took. At full weight it would count twice,
# and outvote the rules that know something.
_LAST_RESORT_WEIGHT = 1.0
_FOLDS, _TOKENS_FOR_WEIGHTS = 5, 60_000


def bootstrap(model: Model, ruleset: RuleSet, raw: Document) -> Model:
    """An HMM that agrees with the rules where they are specific, and generalises to the words that they miss."""
    raw = raw.first(MOST_TOKENS)
    found = Tagger(Model(), ruleset, model.options).trace(raw.forms)
    labelled = raw.with_columns(tag=found.tags, guess=np.where(found.known, "", found.tags))

    def counted(corpus: Document) -> Model:
        (keys, words), tags = numbered_words(corpus), numbered_tags(corpus, model.tags)
        guesses = numbered_tags(corpus.with_columns(tag=corpus.column("guess")), model.tags)
        expected = Tally.of(keys, words, guesses, np.full(len(words), WORD_TRUST))
        # Rules alone give a listed word its first tag everywhere, so their tag pairs mislead: start with none.
        totals = np.bincount(tags[(tags > 0) | (words == 0)], minlength=len(model.tags) + 1)
        pairs = (np.outer(totals, totals) / totals.sum()).astype(np.float32)
        return replace(model, counts=replace(model.counts, expected=expected, expected_pairs=pairs))

    # With no model the first probable rule decides, but an HMM adds them up. Weights that reproduce the rules' own
    # tags keep the order that the linguist chose.
    sample = labelled.first(_TOKENS_FOR_WEIGHTS)
    folds = ((counted(sample.without(fold)), sample.take(fold)) for fold in sample.folds(_FOLDS))
    learned = learn_rule_weights(folds, ruleset, ["hmm"], for_any_text=False)[0].get("hmm", {})
    weights = {
        rule.weight_key: _LAST_RESORT_WEIGHT if rule.is_last_resort else max(learned[rule.weight_key], DEFAULT_WEIGHT)
        for rule in ruleset.rules
        if rule.weight_key in learned and (rule.is_last_resort or not rule.context)
    }
    return replace(counted(labelled), rule_weights={"hmm": weights, "unigram": weights})
