"""Learns how much each probable rule should count, from what it adds to a backend on held-out sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.document import Document
from tagwright.packs.model import Model
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.tagger import Tagger

# The prior: weights vary this much about their mean, which itself is expected near 2 with variance 1.
_VARIANCE, _EXPECTED = 2.0, 2.0
_STEPS = 80


def learnable(ruleset: RuleSet) -> list[str]:
    """The key of each rule whose weight is to be learned."""
    return list(dict.fromkeys(rule.weight_key for rule in ruleset.rules if not rule.firm and rule.weight is None))


@dataclass
class _Trials:
    """Held-out words that rules fired on. Node i is a tag for `words[i]`; rule `rules[j]` speaks for `nodes[j]`."""

    words: list[Array] = field(default_factory=list)
    log_probabilities: list[Array] = field(default_factory=list)
    right: list[Array] = field(default_factory=list)
    nodes: list[Array] = field(default_factory=list)
    rules: list[Array] = field(default_factory=list)

    def add(self, tagger: Tagger, held: Document, keys: list[str]) -> None:
        found = tagger.trace(held.forms, probabilities=True)
        right = found.node_tags == held.tags[found.node_words]
        places = {text: place for place, text in enumerate(keys)}
        weights = np.array(
            [
                places.get(rule.weight_key, -1) if isinstance(rule, Rule) and rule.weight is None else -1
                for rule in found.rules
            ]
        )
        # A word teaches nothing unless its right tag is one of several candidates.
        counts = np.bincount(found.node_words)
        open_words = (np.bincount(found.node_words, right) > 0) & (counts > 1)
        useful = (weights[found.fired_rules] >= 0) & open_words[found.fired_words]
        words, rules = found.fired_words[useful], found.fired_rules[useful]
        nodes, rules = ranges((np.cumsum(counts) - counts)[words], counts[words]), np.repeat(rules, counts[words])
        proposed = np.array(
            [tag in found.rules[rule].tags for tag, rule in zip(found.node_tags[nodes], rules, strict=True)], bool
        )
        used, nodes = np.unique(nodes, return_inverse=True)
        self.nodes.append(nodes[proposed] + sum(map(len, self.words)))
        self.rules.append(weights[rules[proposed]])
        self.words.append(
            found.node_words[used] + max((int(words.max(initial=-1)) + 1 for words in self.words), default=0)
        )
        self.log_probabilities.append(np.log(np.maximum(found.node_probabilities[used], 1e-9)))
        self.right.append(right[used])


def _fit(trials: _Trials, count: int) -> tuple[Array, Array]:
    """Logistic regression on top of the backend's probabilities, by resilient gradient steps.

    Weights are drawn towards their own mean, so a rule that seldom fired is trusted as far as its fellows proved good.
    """
    words, log_probabilities, right, nodes, rules = (np.concatenate(column) for column in vars(trials).values())
    tried = np.bincount(rules, minlength=count) > 0
    weights, steps, last = np.full(count, _EXPECTED), np.full(count, 0.3), np.zeros(count)
    for _ in range(_STEPS if tried.any() else 0):
        odds = np.exp(log_probabilities + np.bincount(nodes, weights[rules], len(words)))
        errors = odds / np.bincount(words, odds)[words] - right
        mean = (weights[tried].sum() / _VARIANCE + _EXPECTED) / (tried.sum() / _VARIANCE + 1)
        slope = np.sign(np.bincount(rules, errors[nodes], count) + (weights - mean) / _VARIANCE)
        steps = np.minimum(steps * np.where(slope == last, 1.2, 0.5), 1)
        weights, last = np.maximum(weights - steps * slope, 0), slope
    return weights, tried


def learn_rule_weights(
    folds: Iterable[tuple[Model, Document]], ruleset: RuleSet, backends: Iterable[str]
) -> dict[str, dict[str, float]]:
    """Each fold is a model and sentences that it was not trained on. A rule that never fired gets no weight."""
    keys = learnable(ruleset)
    trials = {backend: _Trials() for backend in backends}
    silent = {backend: dict.fromkeys(keys, 0.0) for backend in trials}
    for model, held in folds:
        for backend in trials:
            options = replace(model.options, backend=backend, guess=True)
            trials[backend].add(Tagger(replace(model, rule_weights=silent), ruleset, options), held, keys)
    fitted = {backend: _fit(trials[backend], len(keys)) for backend in trials if trials[backend].words}
    return {
        backend: {
            text: round(weight, 3) for text, weight, fired in zip(keys, weights.tolist(), tried, strict=True) if fired
        }
        for backend, (weights, tried) in fitted.items()
    }
