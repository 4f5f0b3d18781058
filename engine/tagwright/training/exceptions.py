"""Finds the taught words that a model still gets wrong, and stores each with just enough of its context.

Weights alone cannot hold a taught sentence: a common word's rare tag is pruned before its neighbours are scored, and
the HMM and an encoder have no weights for a word's neighbours at all.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.morphology.revision import context_of
from tagwright.morphology.stored import Revisions
from tagwright.morphology.training import annotated_features
from tagwright.morphology.words import Words
from tagwright.packs.model import Model
from tagwright.rules.ruleset import RuleSet
from tagwright.rules.taught import MOST_REACH
from tagwright.tagger import Tagger
from tagwright.text.keys import KeyMaker

# A tag that is put right may upset its neighbour's, which the next round puts right.
_MOST_ROUNDS = 5


def with_exceptions(model: Model, corpus: Document, rules: RuleSet) -> Model:
    """The model that gives this corpus its own values in every column, but for tags that firm rules forbid."""
    words = Words.of(corpus, KeyMaker(rules.text.folds))
    keys = np.array(words.keys, object)[words.numbers].tolist()
    model = _without_contexts_of(model, keys, corpus.bounds)
    tagger = Tagger(model, rules, model.options)
    for _ in range(_MOST_ROUNDS):
        found, held = tagger.trace(corpus.forms), model.taught_contexts or {}
        contexts = _telling_contexts(keys, corpus.bounds, corpus.tags, found.tags)
        if not (new := {context: corpus.tags[at] for at, context in contexts.items() if context not in held}):
            break
        model = replace(model, taught_contexts=held | new)
        tagger = Tagger(model, rules, model.options)

    tags = np.where(corpus.tags == "", found.tags, corpus.tags)
    tagged = Document(corpus.words, corpus.forms, {"tag": tags})
    for name in (name for name in ("feats", "xpos", "lemma") if name in tagger.columns):
        taught = annotated_features(corpus) if name == "feats" else np.where(corpus.tags == "", "", corpus.column(name))
        if not taught.any():
            continue
        contexts = _telling_contexts(keys, corpus.bounds, taught, tagger.fill(tagged, [name]).column(name))
        if new := {f"{tags[at]}\0{context}": taught[at] for at, context in contexts.items()}:
            revisions = model.revisions or Revisions()
            exceptions = revisions.exceptions | {name: revisions.exceptions.get(name, {}) | new}
            model = replace(model, revisions=replace(revisions, exceptions=exceptions))
            if name == "feats":  # The other two are given them.
                tagger = Tagger(model, rules, model.options)
    return model


def _without_contexts_of(model: Model, keys: list[str], bounds: list[int]) -> Model:
    """A copy of a taught pack starts with exceptions of its own. Those that these words speak to give way."""
    if not model.taught_contexts:
        return model
    met = {context_of(keys, bounds, at, reach) for at in range(len(keys)) for reach in range(1, MOST_REACH + 1)}
    return replace(model, taught_contexts={key: tag for key, tag in model.taught_contexts.items() if key not in met})


def _telling_contexts(keys: list[str], bounds: list[int], taught: Array, found: Array) -> dict[int, str]:
    """For each word that lacks its taught value, the narrowest context in which no other value was taught."""
    wrong = np.flatnonzero((taught != "") & (taught != found)).tolist()
    # A rule's word in lower case matches any letter case, so contexts that differ only in that count as one.
    lower, places = [key.lower() for key in keys], defaultdict(list)
    for at in np.flatnonzero(taught != "").tolist():
        places[lower[at]].append(at)

    @cache
    def values(word: str, reach: int) -> dict[str, set[str]]:
        by_context = defaultdict(set)
        for at in places[word]:
            by_context[context_of(lower, bounds, at, reach)].add(taught[at])
        return by_context

    contexts = {}
    for at in wrong:
        for reach in range(1, MOST_REACH + 1):
            if len(values(lower[at], reach)[context_of(lower, bounds, at, reach)]) == 1:
                contexts[at] = context_of(keys, bounds, at, reach)
                break
    return contexts
