"""Applies the rules' claims to a whole document. Each different case is worked out once, and kept for the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter, itemgetter
from typing import Any

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, combined, joined
from tagwright.document import Document
from tagwright.morphology.claims import Claims, FeatureClaims, lemmas
from tagwright.morphology.lemmatizer import Lemmatizer
from tagwright.morphology.words import Words, tag_and_features
from tagwright.rules.ruleset import Listing, Rule
from tagwright.text.keys import nfc

Cause = Rule | Listing | str
Causes = Callable[[], Sequence[Sequence[Cause]]]
"""Gives, for each word, the rules that settled its value, or a reason in words, or nothing."""
Edges = Callable[[str], list[str]]
"""Gives the words that a word may be, with a changed edge put back."""

# With no corpus to show which lemmas keep their capitals, only this tag's do at the start of a sentence.
_NAME = "PROPN"
# The lemmas of so many words with their tags and features are kept from one call to the next.
_MOST_KEPT = 70_000


def _outcomes(claims: Coded, offered: Coded, seen: Array, learned: bool) -> Coded:
    """What the rules make of each bundle that is `offered`, by a model if one has `learned` features."""
    shared = claims.mapped(attrgetter("on_features"))
    return joined(
        partial(FeatureClaims.outcome, learned=learned), shared, offered, Coded([False, True], seen.view("i1"))
    )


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

    def __init__(self, model: Lemmatizer | None, edges: Edges | None, uses_features: bool) -> None:
        self._model, self._edges, self._uses_features = model, edges, uses_features
        self._kept: dict[tuple[Any, ...], tuple[str, Cause]] = {}

    def __call__(self, document: Document, words: Words, claims: Coded) -> tuple[Coded, Causes]:
        columns = [Coded(words.forms, words.numbers), tag_and_features(document), claims]
        if not self._model:
            columns.append(Coded([False, True], np.isin(np.arange(document.size), document.bounds).view(np.int8)))
        values, rows = combined(*columns)
        kept = self._kept = self._kept if len(self._kept) < _MOST_KEPT else {}
        cases = list(zip(*values, strict=True))
        chosen: list[Any] = list(map(kept.get, cases))
        if new := [at for at, found in enumerate(chosen) if not found]:
            for at, found in zip(new, self._work_out([cases[at] for at in new], words), strict=True):
                chosen[at] = kept[cases[at]] = found
        causes = partial(_each, Coded(chosen, rows), lambda pair: [pair[1]] * bool(pair[1]))
        return Coded(list(map(itemgetter(0), chosen)), rows), causes

    def _work_out(self, cases: list[tuple[Any, ...]], words: Words) -> Iterator[tuple[str, Cause]]:
        forms, given, claims, *first = map(list, zip(*cases, strict=True))
        keys = list(map(dict(zip(words.forms, words.keys, strict=True)).__getitem__, forms))
        seen = given if self._uses_features else [each.partition(" ")[0] for each in given]
        guesses = self._model.lemmatize(forms, keys, seen) if self._model else [""] * len(forms)
        return map(partial(_chosen, self._model, self._edges), forms, keys, given, claims, guesses, *first)


def _chosen(
    model: Lemmatizer | None,
    edges: Edges | None,
    form: str,
    key: str,
    given: str,
    claims: Claims,
    guess: str,
    first: bool = False,
) -> tuple[str, Cause]:
    if not (given and (claims.each or edges)):
        return given and guess, ""
    tag, _, bundle = given.partition(" ")
    claimed = lemmas(claims.each, bundle, guess)
    if claimed and not claimed[0][0].guess:
        listed = claimed[0][1]
        # Where they differ only in Unicode normalisation, the corpus's own encoding is kept.
        return guess if nfc(guess) == nfc(listed.lemma) else listed.lemma, listed.rule
    if not (claimed or edges) or (model and model.look_up(key, tag)):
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
