"""Learns to split tokens that the corpus does not show, by their endings and beginnings.

A multiword token is peeled one word at a time, and each step is an example. A log-linear model weighs every cut that
fits against staying whole. It sees only a token's last letters and whether the stem is known, so its decisions can be
written out as rules. Each token counts once however common it is, since new tokens are like rare ones.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from tagwright.text.affixes import ANY_STEM, KNOWN_STEM, OR, SHORTEST_STEM
from tagwright.text.learning.multiwords import Analyses, usual
from tagwright.text.multiwords import Words, can_have_affixes, shared_length

_FEWEST_TOKENS = 5
_LONGEST_CUT = 12
# How many letters of the stem a rule may look at.
_CONTEXT = 3
_PENALTY = 0.3
_ROUNDS = 60

_Steps = dict[bool, dict[str, tuple[str, str] | None]]


class _Cut(NamedTuple):
    """`ending` goes from a token. Its stem gains `edge`, and `word` follows."""

    ending: str
    edge: str
    word: str

    def stem(self, token: str) -> str:
        return token[: -len(self.ending)] + self.edge


def learn_affixes(analyses: Analyses) -> tuple[dict[str, str], tuple[str, ...]]:
    """The settings `affixes` and `known`."""
    tokens = {
        token: usual(counts) for token, counts in analyses.items() if " " not in token and can_have_affixes(token)
    }
    # In how many different tokens each word is met.
    sources = Counter(word for words in tokens.values() for word in set(words))
    steps: _Steps = {False: {}, True: {}}
    for token, words in tokens.items():
        _peel(token, words, sources, steps)

    rules = {}
    for at_end, found in steps.items():
        if sum(map(bool, found.values())) >= _FEWEST_TOKENS:
            # Beginnings are learned as the endings of words spelt backwards.
            way = 1 if at_end else -1
            examples = {
                token[::way]: step and _cut(token[::way], step[0][::way], step[1][::way])
                for token, step in found.items()
            }
            model = _CutModel(examples, {word[::way]: count for word, count in sources.items()})
            for ending, choices in model.rules():
                written = [
                    f"{KNOWN_STEM if known else ANY_STEM}{cut.stem(ending)} {cut.word}" for cut, known in choices
                ]
                key = ANY_STEM + ending
                rules[key[::way]] = OR.join(choice[::way] for choice in written or [key])
    whole = (word for word in sources if len(tokens.get(word, ())) < 2 and can_have_affixes(word))
    return dict(sorted(rules.items())), tuple(sorted(whole)) if rules else ()


def _peel(token: str, words: Words, sources: Counter[str], steps: _Steps) -> None:
    """Adds what is left and what comes off at each step, or None where nothing does: beginnings, then endings."""
    if len(words) == 1:
        steps[False][token] = steps[True][token] = None
        return
    host = min(range(len(words)), key=lambda at: sources[words[at]] / len(words[at]) ** 2)
    for at in range(host):
        # What is left is spelt as in the token where that is possible, since its ending is still to be cut.
        rest = (
            token[len(words[at]) :]
            if host < len(words) - 1 and token.startswith(words[at])
            else "".join(words[at + 1 :])
        )
        steps[False].setdefault(token, (rest, words[at]))
        token = rest
    steps[False].setdefault(token, None)
    for at in range(len(words) - 1, host, -1):
        rest = "".join(words[host:at])
        steps[True].setdefault(token, (rest, words[at]))
        token = rest
    steps[True].setdefault(token, None)


def _cut(token: str, stem: str, word: str) -> _Cut:
    shared = min(shared_length(token, stem), max(len(token) - 1, 0))
    return _Cut(token[shared:], stem[shared:], word)


_Choices = list[tuple[_Cut, bool]]


class _CutModel:
    """The score of a cut is the sum of its features' weights. Staying whole scores 0."""

    def __init__(self, examples: dict[str, _Cut | None], known: dict[str, int]) -> None:
        self._examples = examples
        self._cuts: dict[str, list[_Cut]] = defaultdict(list)
        for cut, count in Counter(filter(None, examples.values())).items():
            # A cut that respells, and was seen once, is more often an irregular word than a rule.
            if 0 < len(cut.ending) <= _LONGEST_CUT and cut.word and (count > 1 or cut.ending == cut.edge + cut.word):
                self._cuts[cut.ending].append(cut)
        self._sizes = sorted(set(map(len, self._cuts)))
        self._weights = self._fit(known)

    def _fitting(self, token: str) -> list[_Cut]:
        return [cut for size in self._sizes if size <= len(token) for cut in self._cuts.get(token[-size:], ())]

    def _fit(self, known: dict[str, int]) -> dict[Hashable, float]:
        numbers: dict[Hashable, int] = {}
        features, sizes, owners, right = [], [], [], []
        for number, (token, wanted) in enumerate(self._examples.items()):
            for cut in self._fitting(token):
                if len(stem := cut.stem(token)) >= SHORTEST_STEM:
                    # A token's own stem is no evidence that it would be known.
                    found = _features(token, cut, known.get(stem, 0) > (cut == wanted))
                    features += [numbers.setdefault(feature, len(numbers)) for feature in found]
                    sizes.append(len(found))
                    owners.append(number)
                    right.append(cut == wanted)
        if not features:
            return {}
        columns, rows, owner, truth = (
            np.array(features),
            np.arange(len(sizes)).repeat(sizes),
            np.array(owners),
            np.array(right),
        )
        weights, squares = np.zeros(len(numbers)), np.full(len(numbers), 1.0)
        for _ in range(_ROUNDS):  # AdaGrad
            odds = np.exp(np.bincount(rows, weights[columns]).clip(-30, 30))
            errors = odds / (1 + np.bincount(owner, odds))[owner] - truth
            gradient = np.bincount(columns, errors[rows]) + _PENALTY * weights
            squares += gradient**2
            weights -= gradient / np.sqrt(squares)
        return dict(zip(numbers, weights.tolist(), strict=True))

    def _choices(self, ending: str) -> _Choices:
        """The cuts that beat staying whole, best first, down to the first that needs no known stem."""
        scored = [
            (-score, known, cut)
            for cut in self._fitting(ending)
            for known in (False, True)
            if (score := sum(self._weights.get(feature, 0) for feature in _features(ending, cut, known))) > 0
        ]
        choices: _Choices = []
        for _, known, cut in sorted(scored):
            if not known:
                return [*choices[: -1 if choices[-1:] == [(cut, True)] else None], (cut, False)]
            choices.append((cut, True))
        return choices

    def rules(self) -> Iterator[tuple[str, _Choices]]:
        """Each ending whose choices differ from those of the ending one letter shorter."""
        decided: dict[str, _Choices] = {"": []}
        reach = {token: len(cuts[-1].ending) + _CONTEXT for token in self._examples if (cuts := self._fitting(token))}
        for size in range(1, _LONGEST_CUT + _CONTEXT + 1):
            shorter, decided = decided, {}
            reach = {token: most for token, most in reach.items() if size <= min(most, len(token))}
            split = {token[-size:] for token in reach if self._examples[token]}
            for ending in {token[-size:] for token in reach}:
                # Tokens that stay whole can only take choices away.
                inherited = shorter[ending[1:]]
                decided[ending] = self._choices(ending) if inherited or ending in split else []
                if decided[ending] != inherited:
                    yield ending, decided[ending]


def _features(token: str, cut: _Cut, known: bool) -> list[Hashable]:
    size = len(cut.ending)
    respelling = cut.edge, size - len(cut.word), "" if cut.ending.endswith(cut.word) else cut.ending[0]
    features: list[Hashable] = [known, cut, cut.word, len(cut.word) + 1, (cut.word, known), respelling]
    features += [(cut, token[-more:]) for more in range(size + 1, min(size + _CONTEXT, len(token)) + 1)]
    return features
