"""Learns how much each probable rule should count, from what it adds to a backend on held-out sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.document import Document
from tagwright.packs.model import Model
from tagwright.rules.matching.tables import DEFAULT_WEIGHT
from tagwright.rules.records import RuleRecord
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.tagger import Tagger
from tagwright.trace import Trace

# The prior: weights vary this much about their mean, which itself is expected near 2 with variance 1.
_VARIANCE, _EXPECTED = 2.0, 2.0
_STEPS = 80
# On text of another kind the backend is less sure than on held-out text of its own. To stand for such text, this share
# of each trial has the backend's log probabilities scaled down by this factor.
_OTHER_TEXT, _CONFIDENCE_THERE = 0.2, 0.2
_CASES_KEPT = 5

Weights = dict[str, dict[str, float]]


def learnable(ruleset: RuleSet) -> list[str]:
    """The key of each rule whose weight is to be learned."""
    return list(
        dict.fromkeys(
            rule.weight_key for rule in ruleset.rules if not rule.firm and rule.weight is None and rule.column == "tag"
        )
    )


@dataclass
class _Trials:
    """Held-out words that rules fired on. Node i is a tag for `words[i]`; rule `rules[j]` speaks for `nodes[j]`."""

    words: list[Array] = field(default_factory=list)
    log_probabilities: list[Array] = field(default_factory=list)
    right: list[Array] = field(default_factory=list)
    nodes: list[Array] = field(default_factory=list)
    rules: list[Array] = field(default_factory=list)

    def add(self, found: Trace, held: Document, keys: list[str]) -> None:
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
            [found.rules[rule].speaks_for(tag) for tag, rule in zip(found.node_tags[nodes], rules, strict=True)], bool
        )
        used, nodes = np.unique(nodes, return_inverse=True)
        self.nodes.append(nodes[proposed] + sum(map(len, self.words)))
        self.rules.append(weights[rules[proposed]])
        self.words.append(
            found.node_words[used] + max((int(words.max(initial=-1)) + 1 for words in self.words), default=0)
        )
        self.log_probabilities.append(np.log(np.maximum(found.node_probabilities[used], 1e-9)))
        self.right.append(right[used])


class _Firings:
    """For each rule's key, how often it was right about a held-out word, and the words and tags where it was not."""

    def __init__(self) -> None:
        self._right: Counter[str] = Counter()
        self._wrong: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)

    def add(self, found: Trace, held: Document) -> None:
        words, gold = held.all_words, held.tags
        for word, number in zip(found.fired_words.tolist(), found.fired_rules.tolist(), strict=True):
            if isinstance(rule := found.rules[number], Rule) and rule.column == "tag" and gold[word]:
                if rule.speaks_for(gold[word]):
                    self._right[rule.weight_key] += 1
                else:
                    self._wrong[rule.weight_key][words[word], gold[word]] += 1

    def record(self, key: str) -> RuleRecord:
        right, wrong = self._right[key], self._wrong[key]
        cases = [case for case, _ in wrong.most_common(_CASES_KEPT)]
        return RuleRecord(right + wrong.total(), right, tuple(w for w, _ in cases), tuple(tag for _, tag in cases))


def _fit(trials: _Trials, least: Array, trust: Array, other_text: float) -> tuple[Array, Array]:
    """Logistic regression on top of the backend's probabilities, by resilient gradient steps.

    Weights are drawn towards their own mean, so a rule that seldom fired is trusted as far as its fellows proved good.
    Each is drawn to the share `trust` of that mean, and none falls below its `least`.
    """
    words, log_probabilities, right, nodes, rules = (np.concatenate(column) for column in vars(trials).values())
    count = len(least)
    tried = np.bincount(rules, minlength=count) > 0
    weights, steps, last = np.full(count, _EXPECTED), np.full(count, 0.3), np.zeros(count)
    for _ in range(_STEPS if tried.any() else 0):
        votes, errors = np.bincount(nodes, weights[rules], len(words)), -right.astype(float)
        for share, confidence in ((1 - other_text, 1), (other_text, _CONFIDENCE_THERE)):
            odds = np.exp(confidence * log_probabilities + votes)
            errors += share * odds / np.bincount(words, odds)[words]
        mean = (weights[tried].sum() / _VARIANCE + _EXPECTED) / (tried.sum() / _VARIANCE + 1)
        slope = np.sign(np.bincount(rules, errors[nodes], count) + (weights - trust * mean) / _VARIANCE)
        steps = np.minimum(steps * np.where(slope == last, 1.2, 0.5), 1)
        weights, last = np.maximum(weights - steps * slope, least), slope
    return weights, tried


def _without_harm(trials: _Trials, bold: Array, cautious: Array) -> Array:
    """Lower each `bold` weight towards the `cautious` one, until it breaks no more words than chance would explain."""
    words, log_probabilities, right, nodes, rules = (np.concatenate(column) for column in vars(trials).values())
    weights, counts = bold.copy(), np.bincount(words)
    scores, starts = log_probabilities + np.bincount(nodes, bold[rules], len(words)), np.cumsum(counts) - counts
    for rule in np.argsort(cautious - bold, kind="stable")[: (bold > cautious).sum()].tolist():
        own = nodes[rules == rule]
        matched = np.unique(words[own])
        near, sizes = ranges(starts[matched], counts[matched]), counts[matched]
        changes = np.linspace(0, cautious[rule] - bold[rule], 5)
        tried = scores[near] + np.outer(changes, np.isin(near, own))
        correct = tried[:, right[near]] >= np.maximum.reduceat(tried, np.cumsum(sizes) - sizes, axis=1)
        broken, mended = (correct[-1] & ~correct).sum(axis=1), (correct & ~correct[-1]).sum(axis=1)
        step = np.argmax(broken - mended <= np.sqrt(broken + mended))
        scores[near] = tried[step]
        weights[rule] += changes[step]
    return weights


def learn_rule_weights(
    folds: Iterable[tuple[Model, Document]], ruleset: RuleSet, backends: Iterable[str], *, for_any_text: bool = True
) -> tuple[Weights, dict[str, RuleRecord]]:
    """Each fold is a model and sentences that it was not trained on. A rule that never fired gets no weight.

    Weights `for_any_text` allow for text unlike the folds; without it, they are those that fit the folds best.
    Also returns how each rule fared beside the models' own backend.
    """
    keys = learnable(ruleset)
    trials, firings = {backend: _Trials() for backend in backends}, _Firings()
    silent = {backend: dict.fromkeys(keys, 0.0) for backend in trials}
    for model, held in folds:
        for backend in trials:
            options = replace(model.options, backend=backend, guess=True)
            found = Tagger(replace(model, rule_weights=silent), ruleset, options).trace(held.forms, probabilities=True)
            trials[backend].add(found, held, keys)
            if backend == model.options.backend:
                firings.add(found, held)
    records = {key: firings.record(key) for key in keys}
    # Before any evidence, a rule is taken to be right three times in four.
    precision = np.array([(records[key].right + 1.5) / (records[key].fired + 2) for key in keys])
    # What a word's form says holds in any text, even if here the backend had guessed as much from the neighbours.
    of_form = np.isin(keys, [rule.weight_key for rule in ruleset.rules if not rule.context])
    least = of_form * np.clip(np.log(precision / (1 - precision)), 0, DEFAULT_WEIGHT)
    # A rule that is mostly wrong borrows little from its fellows, even if the backend was too sure to be misled.
    trust = np.minimum(2 * precision, 1)
    learned: Weights = {}
    for backend in (backend for backend in trials if trials[backend].words):
        weights, tried = _fit(trials[backend], np.zeros(len(keys)), np.ones(len(keys)), 0)
        if for_any_text:
            bold, _ = _fit(trials[backend], least, trust, _OTHER_TEXT)
            weights = _without_harm(trials[backend], np.where(tried, bold, weights), weights)
        learned[backend] = {keys[i]: round(float(weights[i]), 3) for i in np.flatnonzero(tried).tolist()}
    return learned, {key: record for key, record in records.items() if record.fired}
