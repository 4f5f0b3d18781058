"""Reads `paradigms`: tables of forms, and the words that have them."""

from dataclasses import replace
from itertools import chain
from typing import Any

from tagwright import limits
from tagwright.document import feature_values
from tagwright.errors import Place
from tagwright.rules.paradigm import Affixes, Paradigm, Standing
from tagwright.rules.problems import shown
from tagwright.rules.reading.features import read_bundles
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Rule

_OF_LEMMA = ("beginning", "ending")


def read_paradigm(name: Scalar, fields: dict[str, Any], tags: tuple[str, ...], scope: Scope) -> Paradigm:
    beginning, ending = (scope.key_of(fields[key].text).lower() if key in fields else "" for key in _OF_LEMMA)
    prefixed = "beginning" in fields and "ending" not in fields
    tables = fields["forms"] if all(isinstance(each, list) for each in fields["forms"]) else [fields["forms"]]
    feats, slots = read_bundles(fields.get("feats", []), scope), tuple(_slot(each, prefixed, scope) for each in tables)
    if not slots or not all(slots):
        scope.report.error(name.place, f"{shown(name.text)} has no forms", "Write each as `s: Number=Plur`.")
    elif len(slots) > limits.PARADIGM_TABLES:
        fault = f"a paradigm may have {limits.PARADIGM_TABLES} tables at most"
        scope.report.error(name.place, fault, "Join some of them.")
    bundles = chain(feats, *(bundles for slot in slots for bundles in slot.values()))
    attributes = frozenset(chain.from_iterable(map(feature_values, bundles)))
    paradigm = Paradigm(plain(name.text), tags, (beginning, ending), feats or ("_",), slots, attributes)
    for word in fields.get("words", ()):
        list_word(paradigm, word.text, word.place, scope)
    return paradigm


def _slot(table: list[tuple[Scalar, list[Scalar]]], prefixed: bool, scope: Scope) -> dict[Affixes, tuple[str, ...]]:
    """`ge-t` is a prefix and a suffix. With no hyphen it is a suffix, unless the paradigm is `prefixed`."""
    forms: dict[Affixes, tuple[str, ...]] = {}
    for written, value in table:
        bundles = read_bundles(value, scope) or ("_",)
        for spelling in written.text.split("|"):  # Before folding, since a pack may fold `|` itself.
            before, hyphen, after = scope.key_of(spelling).lower().strip().partition("-")
            affixes = (before, after) if hyphen or prefixed else ("", before)
            forms[affixes] = forms.get(affixes, ()) + bundles
    return forms


def list_word(paradigm: Paradigm, lemma: str, place: Place, scope: Scope) -> None:
    if (stem := paradigm.stem(scope.key(lemma, place).lower())) is None:
        fault = f"{shown(lemma)} does not fit {shown(paradigm.name)}, whose lemmas are {'…'.join(paradigm.of_lemma)}"
        scope.report.error(place, fault, "List the word's lemma, or move it to another paradigm.")
    else:
        paradigm.lemmas.setdefault(stem, plain(lemma))


def paradigm_rules(rule: Rule) -> list[Rule]:
    """The rules that a paradigm, read as one rule, acts by: one for its listed words, and two for unknown ones.

    One that has listed words guesses only if its tag is `probably`.
    """
    assert rule.paradigm
    listed = replace(rule, kind="word", firm=True, weight=None)
    if rule.paradigm.lemmas and rule.firm:
        return [listed]
    guess = replace(rule, kind="pattern", firm=False)
    guesses = [
        replace(guess, id=f"{rule.id}:{standing.name.lower()}", standing=standing)
        for standing in (Standing.RELATED, Standing.FITTING)
    ]
    if rule.paradigm.lemmas:
        return [listed, *(replace(each, examples=(), counterexamples=()) for each in guesses)]
    return [replace(guesses[0], examples=(), counterexamples=()), guesses[1]]
