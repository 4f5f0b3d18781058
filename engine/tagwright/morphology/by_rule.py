"""Turns the rules that match a word into claims about its features and lemma."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import log

import numpy as np

from tagwright.morphology.claims import NO_CLAIMS, Claim, Claims, Option, option
from tagwright.morphology.stems import LetterModel
from tagwright.rules.matching.tables import DEFAULT_WEIGHT, RuleTables
from tagwright.rules.paradigm import Standing
from tagwright.rules.ruleset import Listing, Rule

# A paradigm's reading is likelier when another form of its stem is known, and less so for each affix that it needs.
_RELATED, _A_FORM = 2.0, 1.5


class Grammar:
    """The rules that say something of features or lemmas. `speaks` [rules] says which those are."""

    def __init__(self, tables: RuleTables, lemmas_of: Callable[[str], Iterable[str]]) -> None:
        self._tables = tables
        self.speaks = np.array([entry.has_feats or entry.has_lemma for entry in tables.ranked], bool)
        self.in_context = lru_cache(None)(self._in_context)
        self._lemmas_of, self._letters = lemmas_of, lru_cache(None)(self._model_letters)
        self._likeness = lru_cache(50_000)(self._score_lemma)
        self.with_context = lru_cache(50_000)(self._with_context)

    def _in_context(self, number: int) -> Claim:
        rule = self._tables.ranked[number]
        assert isinstance(rule, Rule)
        return Claim(rule.firm, False, (option(rule, "".join(rule.feats), weight=_weight(rule)),), rule.removed)

    def _with_context(self, claims: Claims, number: int) -> Claims:
        """The claims about a word, and that of a context rule which fired on it."""
        return Claims((*claims.each, self.in_context(number)))

    def about(self, key: str, tag: str, matched: Iterable[int]) -> Claims:
        """The claims of the `matched` rules, in order of precedence, about a word that has this tag."""
        entries = [entry for entry in map(self._tables.ranked.__getitem__, matched) if tag in entry.tags]
        if not entries:
            return NO_CLAIMS
        lower, claims, tables = self._tables.lower(key), [], set()
        for entry in entries:
            if isinstance(entry, Listing):
                options = tuple(option(entry, each.feats, each.lemma) for each in entry.analyses if tag in each.tags)
                claims.append(Claim(True, False, options))
            elif not entry.paradigm and (entry.kind == "pattern" or entry.kind not in tables):
                tables.add(entry.kind)
                lemma = _lemma(entry, key, lower)
                options = tuple(option(entry, bundle, lemma, _weight(entry)) for bundle in entry.feats or [""])
                claims.append(Claim(entry.firm, entry.kind != "word", options))
        # Paradigms are rival readings of one word, so those of one standing make one claim.
        of_paradigms = [entry for entry in entries if isinstance(entry, Rule) and entry.paradigm]
        listed = [rule for rule in of_paradigms if rule.standing == Standing.LISTED]
        if rules := listed or of_paradigms:
            options = self._forms(rules, lower, tag)
            claims.insert(sum(not claim.guess for claim in claims), Claim(bool(listed), not listed, options))
        return Claims(tuple(claim for claim in claims if claim.options))

    def readings_by(self, rule: Rule, key: str) -> list[Option]:
        number = self._tables.ranked.index(rule)
        claims = [self.in_context(number)] if rule.context else self.about(key, rule.tags[0], (number,)).each
        return [each for claim in claims for each in claim.options]

    def _forms(self, rules: list[Rule], lower: str, tag: str) -> tuple[Option, ...]:
        """The best reading has its rule's whole weight, and the others less as their lemmas and affixes are rarer."""
        found = []
        for rule in rules:
            assert rule.paradigm
            for lemma, parts, forms in self._tables.paradigms.readings(lower, rule):
                score = -_A_FORM * log(forms) + (_RELATED if rule.standing == Standing.RELATED else 0)
                score += 0 if rule.firm else self._likeness(lemma, tag)
                found.append((score, option(rule, "|".join(parts), lemma, _weight(rule), rule.paradigm.attributes)))
        best = max((score for score, _ in found), default=0)
        return tuple(each._replace(weight=each.weight + score - best) for score, each in found)

    def _score_lemma(self, lemma: str, tag: str) -> float:
        return self._letters(tag).log_probability(lemma)

    def _model_letters(self, tag: str) -> LetterModel:
        return LetterModel(self._lemmas_of(tag))


def _weight(rule: Rule) -> float:
    """A learned weight says how much a rule adds to what is known of the tag, which is no measure of its features."""
    return 0 if rule.firm else DEFAULT_WEIGHT if rule.weight is None else rule.weight


def _lemma(rule: Rule, key: str, lower: str) -> str:
    if rule.pattern and rule.lemma:
        found = rule.pattern.compiled.fullmatch(key)
        return found.expand(rule.lemma) if found else ""
    if rule.replacement is None:
        return rule.lemma
    word, size = key if len(key) != len(lower) else lower, len(rule.form)
    return word[:-size] + rule.replacement if rule.kind == "suffix" else rule.replacement + word[size:]
