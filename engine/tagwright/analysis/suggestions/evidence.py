"""The search for a tagger that guesses, where a probable rule adds its weight to the backend's score for a tag."""

import numpy as np

from tagwright.analysis.suggestions.candidates import Candidates
from tagwright.analysis.suggestions.conditions import LAST_RESORT, Condition, Draft
from tagwright.arrays import Array
from tagwright.backends.candidates import RULED_OUT
from tagwright.trace import Trace

# How strongly a weight is drawn towards zero.
_PRIOR = 1.0
# Thousands of rules are weighed, so some look good by chance: one is kept at this many standard errors.
_SIGNIFICANCE = 4.0
_LEAST_GAIN = 2.0
# A rule that is nearly always wrong may still tip a few words the right way, but no one would want it in a grammar.
_LEAST_PRECISION = 0.2
_SHORTLIST = 40
_WEIGHTS = np.arange(0, 6.01, 0.1)


class Beliefs:
    """The tagger's probabilities for the studied words, as rules would move them."""

    def __init__(self, candidates: Candidates, trace: Trace, studied: Array) -> None:
        self._candidates, self._rows = candidates, np.cumsum(studied) - 1
        self._shares = np.full((studied.sum(), len(candidates.tags) + 1), RULED_OUT, np.float32)
        nodes = studied[trace.node_words]
        places = self._rows[trace.node_words[nodes]], candidates.numbered(trace.node_tags[nodes])
        self._shares[places] = np.maximum(trace.node_probabilities[nodes], RULED_OUT)
        # Ruled-out tags stay out of a word's total until a rule raises them.
        self._totals = np.ones(len(self._shares), np.float32)

    def of(self, words: Array, tags: Array) -> Array:
        rows = self._rows[words]
        return np.clip(self._shares[rows, tags] / self._totals[rows], 1e-6, 1 - RULED_OUT)  # type: ignore[no-any-return]

    def add(self, words: Array, tag: int, weight: float) -> None:
        rows = self._rows[words]
        self._totals[rows] += self._shares[rows, tag] * np.expm1(weight)
        self._shares[rows, tag] *= np.exp(weight)

    def fit(self, words: Array, tag: int) -> tuple[float, float]:
        """The weight that makes the gold tags likeliest, and the log likelihood that it adds."""
        worth, right = self._candidates.worth[words], self._candidates.gold[words] == tag
        totals = np.log1p(np.outer(np.expm1(_WEIGHTS), self.of(words, np.array(tag))))
        added = _WEIGHTS * worth[right].sum() - totals @ worth - _PRIOR * _WEIGHTS**2 / 2
        return float(_WEIGHTS[added.argmax()]), float(added.max())

    def gain(self, words: Array, tag: int, weight: float) -> float:
        shares, gold = self._shares[self._rows[words]], self._candidates.gold[words]
        before = shares.argmax(axis=1) == gold
        shares[:, tag] *= np.exp(weight)
        return float(self._candidates.worth[words] @ ((shares.argmax(axis=1) == gold).astype(int) - before))


def _overlap(first: Condition, second: Condition) -> bool:
    """A table gives a word one match, so an affix would silence a shorter one."""
    if first.kind != second.kind or first.kind not in ("suffix", "prefix"):
        return first == second
    short, long = sorted((first.form, second.form), key=len)
    return long.endswith(short) if first.kind == "suffix" else long.startswith(short)


def choose_evidence(candidates: Candidates, beliefs: Beliefs, count: int) -> list[Draft]:
    """Each step adds the rule that mends most, of those whose tag is surely commoner than the tagger believes."""
    worth, tags = candidates.worth[candidates.words], candidates.tag[candidates.rules]
    open_ = candidates.totals(worth * candidates.is_right) >= _LEAST_PRECISION * candidates.totals(worth)
    drafts: list[Draft] = []
    while len(drafts) < count:
        shares = beliefs.of(candidates.words, tags)
        surplus = candidates.totals(worth * (candidates.is_right - shares))
        spread = np.sqrt(candidates.totals(worth * (candidates.is_right - shares) ** 2) + _PRIOR)
        promise = open_ * surplus / spread
        gains = {}
        for candidate in np.argsort(-promise, kind="stable")[:_SHORTLIST].tolist():
            if promise[candidate] > _SIGNIFICANCE / 2:
                words, tag = candidates.matches(candidate), candidates.tag[candidate]
                weight, added = beliefs.fit(words, tag)
                gain = beliefs.gain(words, tag, weight)
                open_[candidate] = 2 * added >= _SIGNIFICANCE**2 and gain >= _LEAST_GAIN
                gains[candidate, weight] = (gain - candidates.cost[candidate]) * open_[candidate]
        if not gains:
            break
        best, weight = max(gains, key=gains.__getitem__)
        if gains[best, weight] <= 0:
            open_[[candidate for candidate, _ in gains]] = False
            continue
        beliefs.add(candidates.matches(best), candidates.tag[best], weight)
        drafts.append(candidates.draft([best], weight))
        open_ &= [not _overlap(candidates.of[best], other) for other in candidates.of]
    return sorted(drafts, key=lambda draft: draft.condition == LAST_RESORT)
