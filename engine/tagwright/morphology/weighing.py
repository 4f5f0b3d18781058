"""Applies the rules' claims to a whole document, working each distinct case out once."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.morphology.by_rule import Claims
from tagwright.morphology.claims import Claim, Outcome, Reading, lemmas, readings, weigh
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.words import Words
from tagwright.rules.ruleset import Listing, Rule

Causes = dict[int, Sequence[Rule | Listing | str]]
"""For each word whose value rules settled: those rules, or a reason in words."""
Edges = Callable[[str], list[str]]
"""Gives the words that a word may be, with a changed edge put back."""

# With no corpus to show which lemmas keep their capitals, only this tag's do at the start of a sentence.
_NAME = "PROPN"


class Weighing:
    """The claims about features, against a model if one has `learned` them."""

    def __init__(self, claims: Claims, learned: bool) -> None:
        self._claims, self._learned = claims, learned
        self._readings, self._outcome = cache(self._work_out_readings), cache(self._work_out)

    def _work_out_readings(self, group: int, seen: bool) -> tuple[list[Reading], list[Claim]]:
        claims = [claim for claim in self._claims.groups[group] if not (claim.guess and seen)]
        return readings(claims), claims

    def _work_out(self, group: int, seen: bool, label: str) -> Outcome:
        return weigh(label, *self._readings(group, seen), self._learned)

    def _outcomes(self, words: Array, labels: Array, seen: Array) -> tuple[Array, list[Outcome]]:
        claimed = np.flatnonzero(self._claims.numbers[words])
        cases = (column[words[claimed]].tolist() for column in (self._claims.numbers, seen))
        return claimed, list(map(self._outcome, *cases, labels[claimed].tolist()))

    def votes(self, words: Array, labels: Array, seen: Array) -> Array:
        scores, (claimed, outcomes) = np.zeros(len(words), np.float32), self._outcomes(words, labels, seen)
        scores[claimed] = [outcome.score for outcome in outcomes]
        return scores

    def bundles(self, labels: Array, seen: Array) -> tuple[Array, Causes]:
        claimed, outcomes = self._outcomes(np.arange(len(labels)), labels, seen)
        bundles = labels.copy()
        bundles[claimed] = [outcome.bundle for outcome in outcomes]
        return bundles, {word: outcome.rules for word, outcome in zip(claimed.tolist(), outcomes, strict=True)}


def ruled_lemmas(
    document: Document, words: Words, claims: Claims, guesses: Array, model: Lemmatizer | None, edges: Edges | None
) -> tuple[Array, Causes]:
    """Each word's lemma once the rules have had their say about the model's `guesses`."""

    @cache
    def choose(
        word: int, group: int, tag: str, bundle: str, guess: str, first: bool
    ) -> tuple[str, Rule | Listing | str]:
        form, key, claimed = words.forms[word], words.keys[word], lemmas(claims.groups[group], bundle)
        if claimed and not claimed[0][0].guess:
            return claimed[0][1].lemma, claimed[0][1].rule
        if model and model.look_up(key, tag):
            return guess, ""
        for original in edges(key) if model and edges and not (claimed and claimed[0][0].firm) else ():
            if model and (lemma := model.look_up(original, tag)):
                return lemma, f"the corpus has it for {original!r}, of which this word has a changed edge"
        if not claimed:
            return guess, ""
        best = claimed[0][1]
        if model and not claimed[0][0].firm:
            best = next((each for _, each in claimed if model.has_lemma(each.lemma, tag)), best)
        if isinstance(best.rule, Rule) and best.rule.lemma and not best.rule.pattern:
            return best.lemma, best.rule
        return model.in_its_case(form, best.lemma, tag) if model else _in_case(form, best.lemma, tag, first), best.rule

    asked = np.flatnonzero((document.tags != "") if model and edges else claims.numbers)
    first = np.isin(asked, document.bounds)
    columns = (words.numbers, claims.numbers, document.tags, document.column("feats"), guesses)
    chosen = list(map(choose, *(column[asked].tolist() for column in columns), first.tolist()))
    found = guesses.copy()
    found[asked] = [lemma for lemma, _ in chosen]
    return found, {word: [cause] for word, (_, cause) in zip(asked.tolist(), chosen, strict=True) if cause}


def _in_case(form: str, lemma: str, tag: str, first: bool) -> str:
    """The lemma has a capital if its word has one, unless that only marks the start of a sentence."""
    if not form[:1].isupper():
        return lemma
    if first and tag != _NAME:
        return lemma[:1].lower() + lemma[1:]
    return lemma.upper() if form.isupper() and len(form) > 1 else lemma[:1].upper() + lemma[1:]
