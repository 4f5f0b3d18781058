"""Applies the rules' claims to a whole document. Each different case is worked out once, and kept for the next."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, joined
from tagwright.document import Document
from tagwright.morphology.claims import NO_CLAIMS, Claims, Outcome, lemmas
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.words import Words
from tagwright.rules.ruleset import Listing, Rule
from tagwright.text.keys import nfc

Cause = Rule | Listing | str
Causes = Callable[[], Sequence[Sequence[Cause]]]
"""Gives, for each word, the rules that settled its value, or a reason in words, or nothing."""
Edges = Callable[[str], list[str]]
"""Gives the words that a word may be, with a changed edge put back."""

# With no corpus to show which lemmas keep their capitals, only this tag's do at the start of a sentence.
_NAME = "PROPN"
_MOST_KEPT = 100_000


def _outcomes(claims: Coded, offered: Coded, seen: Array, learned: bool) -> Coded:
    """What the rules make of each bundle that is `offered`, by a model if one has `learned` features."""

    def outcome(claims: Claims, bundle: str, seen: bool) -> Outcome:
        return claims.on_features[bundle, seen, learned]

    return joined(outcome, claims, offered, Coded([False, True], seen.view(np.int8)))


def votes(claims: Coded, words: Array, bundles: Coded, seen: Array) -> Array:
    """As `labeller.Votes`, once it is given the claims about each word."""
    outcomes = _outcomes(Coded(claims.names, claims.numbers[words]), bundles, seen[words], True)
    return outcomes.each(lambda outcome: outcome.score, np.float32)


def ruled_bundles(claims: Coded, offered: Coded, seen: Array, learned: bool) -> tuple[Coded, Causes]:
    outcomes = _outcomes(claims, offered, seen, learned)
    return outcomes.mapped(lambda outcome: outcome.bundle), partial(_each, outcomes, lambda outcome: outcome.rules)


def _each(column: Coded, causes: Callable[..., Sequence[Cause]]) -> list[Sequence[Cause]]:
    return list(map(causes, column.values))


class RuledLemmas:
    """Each word's lemma once the rules have had their say about the guess of the `model`, if there is one."""

    def __init__(self, model: Lemmatizer | None, edges: Edges | None) -> None:
        self._chosen = lru_cache(_MOST_KEPT)(partial(_chosen, model, edges))
        self._asks_of_all, self._has_model = bool(model and edges), bool(model)

    def __call__(self, document: Document, words: Words, claims: Coded, guesses: Coded) -> tuple[Coded, Causes]:
        if claims.names == [NO_CLAIMS] and not self._asks_of_all:
            return guesses, lambda: [()] * document.size
        first = np.zeros(document.size + 1, np.int8)
        first[document.bounds] = not self._has_model
        forms = Coded(list(zip(words.forms, words.keys, strict=True)), words.numbers)
        columns = (
            forms,
            claims,
            document.coded("tag"),
            document.coded("feats"),
            guesses,
            Coded([False, True], first[:-1]),
        )
        chosen = joined(self._chosen, *columns)
        return chosen.mapped(lambda pair: pair[0]), partial(_each, chosen, lambda pair: [pair[1]] * bool(pair[1]))


def _chosen(
    model: Lemmatizer | None,
    edges: Edges | None,
    spelling: tuple[str, str],
    claims: Claims,
    tag: str,
    bundle: str,
    guess: str,
    first: bool,
) -> tuple[str, Cause]:
    (form, key), claimed = spelling, lemmas(claims.each, bundle, guess) if claims.each else []
    if claimed and not claimed[0][0].guess:
        listed = claimed[0][1]
        # Where they differ only in Unicode normalisation, the corpus's own encoding is kept.
        return guess if nfc(guess) == nfc(listed.lemma) else listed.lemma, listed.rule
    if not (tag and (claimed or edges)) or (model and model.look_up(key, tag)):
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


def _in_case(form: str, lemma: str, tag: str, first: bool) -> str:
    """The lemma has a capital if its word has one, unless that only marks the start of a sentence."""
    if not form[:1].isupper():
        return lemma
    if first and tag != _NAME:
        return lemma[:1].lower() + lemma[1:]
    return lemma.upper() if form.isupper() and len(form) > 1 else lemma[:1].upper() + lemma[1:]
