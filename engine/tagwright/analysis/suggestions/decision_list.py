"""The search for a tagger that does not guess, where the first rule that matches an unknown word tags it."""

import numpy as np

from tagwright.analysis.suggestions.candidates import Candidates
from tagwright.analysis.suggestions.conditions import LAST_RESORT, Condition
from tagwright.analysis.suggestions.trial import Trial
from tagwright.decoding.trace import Trace
from tagwright.kernels.hashing import Array
from tagwright.rules.ruleset import Listing, Rule

# Of the rules that match a word, the one of lowest rank decides. Each kind has a band of ranks around its middle.
_MIDDLES = {"pattern": 1, "suffix": 3, "prefix": 5, "context": 7}
_FIRM, _LAST_RESORT, _UNDECIDED = -1, 9, 10
_STEP = 1e-5
_LEAST_GAIN = 1.0


def _rank(condition: Condition) -> float:
    if condition == LAST_RESORT:
        return _LAST_RESORT
    return _MIDDLES[condition.kind] - _STEP * len(condition.form) * (condition.kind in ("suffix", "prefix"))


def _rank_of_written(rule: Rule | Listing, above: bool) -> float:
    if isinstance(rule, Listing) or rule.firm:
        return _FIRM
    if above or rule.layer:
        return _UNDECIDED
    return _rank(Condition(rule.kind, rule.form)) if rule.form else _MIDDLES[rule.kind] - 0.5


def choose_decision_list(candidates: Candidates, trial: Trial, trace: Trace, count: int) -> list[int]:
    """Candidates in order of precedence. Each step adds the best rule, then drops the weakest if there are too many."""
    written = np.array([*(_rank_of_written(rule, trial.above) for rule in trace.rules), _UNDECIDED], float)
    start_rank, start_right = written[trace.fixer], trial.right(trace)
    ranks = np.array(list(map(_rank, candidates.of)))
    # A new pattern or context rule may stand before the others of its kind, or after them.
    movable = np.isin(ranks, (_MIDDLES["pattern"], _MIDDLES["context"]))
    worth = candidates.worth[candidates.words]
    chosen: dict[int, float] = {}

    def outcome(left_out: int = -1) -> tuple[Array, Array]:
        rank, right = start_rank.copy(), start_right.copy()
        for candidate in chosen.keys() - {left_out}:
            words = candidates.matches(candidate)
            words = words[chosen[candidate] < rank[words]]
            rank[words], right[words] = chosen[candidate], candidates.gold[words] == candidates.tag[candidate]
        return rank, right

    for step in range(1, 3 * count + 1):
        rank, right = outcome()
        change = worth * (candidates.is_right.astype(np.int8) - right[candidates.words])
        places = np.stack([ranks + side * step * _STEP * movable for side in (1, -1)])
        held = rank[candidates.words]
        gains = np.stack([candidates.totals(change * (place[candidates.rules] < held)) for place in places])
        gains -= candidates.cost
        gains[:, np.isin(candidates.condition, candidates.condition[list(chosen)])] = 0
        side, best = map(int, np.unravel_index(gains.argmax(), gains.shape))
        if gains[side, best] < _LEAST_GAIN:
            break
        chosen[best] = places[side, best]
        if len(chosen) > count:
            weakest = max(reversed(chosen), key=lambda candidate: candidates.worth[outcome(candidate)[1]].sum())
            del chosen[weakest]
            if weakest == best:
                break
    return sorted(chosen, key=chosen.__getitem__)
