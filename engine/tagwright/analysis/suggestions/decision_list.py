"""The search for a tagger that does not guess, where the first rule that matches an unknown word tags it."""

from itertools import chain

import numpy as np

from tagwright.analysis.suggestions.candidates import Candidates
from tagwright.analysis.suggestions.conditions import LAST_RESORT, Condition, Draft, frame_of
from tagwright.analysis.suggestions.trial import Trial
from tagwright.arrays import Array
from tagwright.errors import Place
from tagwright.rules.ruleset import Listing, Rule, precedence
from tagwright.trace import Trace

# Of the rules that match a word, the one of lowest rank decides. These ranks lie outside those of `_rank`.
_FIRM, _LAST_RESORT, _UNDECIDED = -1, 100, 101
_STEP = 1e-5
_LEAST_GAIN = 2.0
_MOST_ALTERNATIVES = 5
# With guessing turned on, the backend knows most of what these rules say. Fitted weights did no better than this.
_WEIGHT = 0.3
# A candidate starts a rule of its own only if that does clearly better than joining one.
_NEW_RULE_SHARE = 0.7


def _rank(rule: Rule) -> float:
    """A rule's precedence within its layer as one number, with room between the kinds to put new rules in order."""
    _, _, kind, _, minus_length, _ = precedence(rule)
    return 2 * kind - 1 + _STEP * minus_length


def _rank_of_candidate(condition: Condition) -> float:
    form = condition.form if condition.kind in ("suffix", "prefix") else ""
    return (
        _LAST_RESORT if condition == LAST_RESORT else _rank(Rule(condition.kind, "", (), False, Place(""), form=form))
    )


def _rank_of_written(rule: Rule | Listing, above: bool) -> float:
    if isinstance(rule, Listing) or rule.firm:
        return _FIRM
    if above or rule.layer:
        return _UNDECIDED
    # A new pattern or context rule is written after those that the pack has.
    return _rank(rule) - (0 if rule.form else 0.5)


def choose_decision_list(candidates: Candidates, trial: Trial, trace: Trace, count: int) -> list[Draft]:
    """Rules in order of precedence. Each is one candidate, or several patterns that can be written as one.

    A step takes the best candidate, as a new rule or into an old one.
    """
    written = np.array([*(_rank_of_written(rule, trial.above) for rule in trace.rules), _UNDECIDED], float)
    ranks = np.array(list(map(_rank_of_candidate, candidates.of)))
    movable = np.isin([condition.kind for condition in candidates.of], ("pattern", "context")) & (ranks != _LAST_RESORT)
    worth, families = candidates.worth[candidates.words], _families(candidates)
    chosen: dict[tuple[int, ...], float] = {}
    rank, right = written[trace.fixed_by], trial.right(trace)
    for step in range(1, _MOST_ALTERNATIVES * count + 1):
        change = worth * (candidates.is_right.astype(np.int8) - right[candidates.words])
        # A new pattern or context rule may stand after the others of its kind or before them, or join one.
        hosts = {families[rule[0]]: rule for rule in chosen if len(rule) < _MOST_ALTERNATIVES}
        host_ranks = np.full(len(families), np.inf)
        host_ranks[list(hosts)] = [chosen[rule] for rule in hosts.values()]
        places = [
            host_ranks[families],
            *(ranks + side * step * _STEP * movable for side in (1, -1) if len(chosen) < count),
        ]
        held = rank[candidates.words]
        gains = np.stack([candidates.totals(change * (place[candidates.rules] < held)) for place in places])
        gains -= candidates.cost
        gains[1:] *= _NEW_RULE_SHARE
        gains[:, np.isin(candidates.condition, candidates.condition[list(chain.from_iterable(chosen))])] = 0
        way, best = map(int, np.unravel_index(gains.argmax(), gains.shape))
        if gains[way, best] < _LEAST_GAIN:
            break
        host = () if way else hosts[families[best]]
        chosen.pop(host, None)
        chosen[(*host, best)] = places[way][best]
        words = candidates.matches(best)
        words = words[places[way][best] < rank[words]]
        rank[words], right[words] = places[way][best], candidates.gold[words] == candidates.tag[best]
    return [candidates.draft(list(rule), _WEIGHT) for rule in sorted(chosen, key=chosen.__getitem__)]


def _families(candidates: Candidates) -> Array:
    """Candidates that could be one rule share a number: that of the first of them."""
    firsts: dict[object, int] = {}
    kinds = zip(map(frame_of, candidates.of), candidates.tag.tolist(), strict=True)
    return np.array([firsts.setdefault(kind, number) if kind[0] else number for number, kind in enumerate(kinds)])
