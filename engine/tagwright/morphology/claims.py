"""What rules claim about a word's features and lemma, and how that is weighed against the model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tagwright.document import as_bundle, feature_values
from tagwright.rules.ruleset import Listing, Rule
from tagwright.text.keys import nfc

# What it costs a rule to give a bundle that the model did not offer, and each feature that it changes to do so.
_NOT_OFFERED, _A_CHANGE = 1.0, 0.25
_OVERRULED = 100.0
_MOST_READINGS, _MOST_KEPT = 40, 10_000


class Option(NamedTuple):
    """One reading. `values` has "" for an attribute that the word must lack; it leaves others to the model."""

    rule: Rule | Listing
    values: tuple[tuple[str, str], ...]
    lemma: str
    weight: float


class Claim(NamedTuple):
    """Readings of a word, of which one holds; or features that are `removed`.

    A `guess` is about unknown words, so it gives way wherever the corpus has the word, its tag and this column.
    """

    firm: bool
    guess: bool
    options: tuple[Option, ...]
    removed: tuple[str, ...] = ()


class Reading(NamedTuple):
    """The `values` that some `rules` give together, and the sum of their weights."""

    score: float
    values: dict[str, str]
    rules: tuple[Rule | Listing, ...]


class Outcome(NamedTuple):
    score: float
    bundle: str
    rules: tuple[Rule | Listing, ...]


class Claims:
    """All the claims about one word, in order of precedence."""

    __slots__ = ("each", "on_features")

    def __init__(self, each: tuple[Claim, ...]) -> None:
        # Words that differ only in their lemmas share that work.
        unnamed = [claim._replace(options=tuple([one._replace(lemma="") for one in claim.options])) for claim in each]
        self.each, self.on_features = each, _on_features(tuple(unnamed))


class FeatureClaims:
    def __init__(self, claims: tuple[Claim, ...]) -> None:
        self._claims = [claims, tuple(claim for claim in claims if not claim.guess)]
        self._readings: dict[bool, list[Reading]] = {}
        self._outcomes: dict[tuple[str, bool, bool], Outcome] = {}

    def outcome(self, bundle: str, seen: bool, learned: bool) -> Outcome:
        """For a bundle that is offered, by a model if one has `learned` features, to a word that it may have `seen`."""
        if (case := (bundle, seen, learned)) not in self._outcomes:
            if seen not in self._readings:
                self._readings[seen] = readings(self._claims[seen])
            self._outcomes[case] = weigh(bundle, self._readings[seen], self._claims[seen], learned)
        return self._outcomes[case]


_on_features = lru_cache(_MOST_KEPT)(FeatureClaims)
NO_CLAIMS = Claims(())


def option(
    rule: Rule | Listing, bundle: str, lemma: str = "", weight: float = 0, attributes: frozenset[str] = frozenset()
) -> Option:
    """A reading that lacks those of `attributes` that are not in its bundle."""
    return Option(rule, _values(bundle, attributes), lemma, weight)


@lru_cache(_MOST_KEPT)
def _values(bundle: str, attributes: frozenset[str]) -> tuple[tuple[str, str], ...]:
    return tuple((dict.fromkeys(sorted(attributes), "") | feature_values(bundle)).items())


def readings(claims: Sequence[Claim]) -> list[Reading]:
    """The ways in which the claims can hold together. Firm ones come first, and later ones cannot undo them."""
    found = [Reading(0, {}, ())]
    for claim in sorted(claims, key=lambda claim: not claim.firm):
        if claim.removed or not any(each.values for each in claim.options):
            continue
        ways: dict[object, Reading] = {}
        for score, values, rules in found:
            for each in claim.options:
                if all(values.get(name, value) == value for name, value in each.values):
                    way = Reading(score + each.weight, values | dict(each.values), (*rules, each.rule))
                    ways.setdefault((way.score, frozenset(way.values.items())), way)
        unchanged = [each._replace(score=each.score - _OVERRULED * claim.firm) for each in found]
        best = sorted([*ways.values(), *([] if claim.firm and ways else unchanged)], key=lambda way: -way.score)
        # Declining every probable rule stays possible, however many readings they have.
        found = best[:_MOST_READINGS] + best[_MOST_READINGS:][-1:]
    return found


def weigh(label: str, ways: Sequence[Reading], claims: Sequence[Claim], learned: bool) -> Outcome:
    """The best that rules can make of a bundle that is offered, by a model if one has `learned` features."""
    offered, removals = feature_values(label), [claim for claim in claims if claim.removed]
    best = Outcome(-float("inf"), label, ())
    for score, values, rules in ways:
        features = offered | values
        for claim in removals:
            for name, _, value in (feature.partition("=") for feature in claim.removed):
                if features.get(name) == value:
                    score -= _OVERRULED if claim.firm else claim.options[0].weight
                    if claim.firm:
                        features, rules = features | {name: ""}, (*rules, claim.options[0].rule)
        bundle = label
        if changes := sum(offered.get(name, "") != value for name, value in features.items()):
            bundle = as_bundle(f"{name}={value}" for name, value in features.items() if value)
            score -= _NOT_OFFERED + _A_CHANGE * changes if learned else 0
        if score > best.score:
            best = Outcome(score, bundle, rules)
    return best


def lemmas(claims: Sequence[Claim], bundle: str, guess: str) -> list[tuple[Claim, Option]]:
    """The lemmas that are claimed, best first: firm ones, then those that go with the word's features.

    Between the readings of a listed word, the model's `guess` breaks a tie.
    """
    features = feature_values(bundle)

    def rank(pair: tuple[Claim, Option]) -> tuple[int, int, bool, float]:
        claim, each = pair
        conflicts = sum(features.get(name, "") != value for name, value in each.values)
        guessed = not claim.guess and nfc(each.lemma) == nfc(guess)
        return claims.index(claim) if claim.firm else len(claims), conflicts, not guessed, -each.weight

    return sorted(((claim, each) for claim in claims for each in claim.options if each.lemma), key=rank)
