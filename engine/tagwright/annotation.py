"""The columns after the tag: `Annotator.find` runs the stages, with the rules that bear on each."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, cast

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, combined, distinct
from tagwright.document import Document, feature_values
from tagwright.encoder.features import feature_labeller
from tagwright.kernels.compiling import kernel
from tagwright.lattice.lattice import NONE
from tagwright.morphology.by_rule import Grammar
from tagwright.morphology.claims import NO_CLAIMS, Claims
from tagwright.morphology.revision import Revision
from tagwright.morphology.stages import Column, Finding, Morphology
from tagwright.morphology.stored import Revisions
from tagwright.morphology.words import Words
from tagwright.pool import Pool
from tagwright.rules.matching.matcher import apply_context_rules, apply_form_rules
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.ruleset import Rule
from tagwright.sentences import Sentences, batches
from tagwright.tables import Tables
from tagwright.trace import Trace, read_trace
from tagwright.vocabulary import Arrays
from tagwright.workspace import Workspace, open_lattice

# The claims about so many words with their tags are kept from one call to the next.
_MOST_KEPT = 100_000
_Claimed = dict[tuple[str, str], Claims]


class Annotator:
    """`pool` lends the workspaces in which rules are matched against words that have their tags."""

    def __init__(self, tables: Tables, pool: Pool) -> None:
        model, encoder, revisions = tables.model.morphology, tables.model.encoder, tables.model.revisions
        rules, ruleset = tables.rules, tables.ruleset
        self._rules, self._pool, self.grammar = rules, pool, Grammar(rules, model.lemmas_of)
        changes = any(isinstance(edge, tuple) for edge in (*ruleset.endings, *ruleset.beginnings))
        self._stages = Morphology(
            model,
            partial(_originals, rules) if changes else None,
            partial(feature_labeller, encoder),
            tables.place_of,
        )
        self._claimed: _Claimed = {}
        self._revised = Revision(revisions or Revisions(), model)
        self._feature_passes = [at for at, each in enumerate(rules.passes) if each.gives_feats]
        self._tag_numbers = {name: number for number, name in enumerate(rules.names.tolist())}
        self.columns = tables.columns

    def find(self, document: Document, wanted: Collection[str], without: Collection[Rule] = ()) -> dict[str, Column]:
        words, tagged = Words.of(document, self._rules.key_of), _tagged(document.forms, document.coded("tag"))
        claims, found = self._claims(tagged, words, without)[0], {}
        if "feats" in self.columns:
            found["feats"] = self._revised("feats", self._stages.features(tagged, words, claims), tagged, words)
            tagged = tagged.with_columns(feats=found["feats"].coded)
        if "xpos" in wanted:
            found["xpos"] = self._revised("xpos", self._stages.xpos(tagged, words), tagged, words)
        if "lemma" in wanted:
            found["lemma"] = self._revised("lemma", self._stages.lemmas(tagged, words, claims), tagged, words)
        return found

    def fill(self, document: Document, columns: Collection[str]) -> Document:
        """The tagged document with those of `columns` that the pack can fill."""
        if not (wanted := [name for name in self.columns if name in columns]):
            return document
        found = self.find(document, wanted)
        return document.with_columns(**{name: found[name].coded for name in wanted})

    def explain(self, document: Document) -> dict[str, list[Finding]]:
        """For each column, each word's value and its reason."""
        return {name: column.findings() for name, column in self.find(document, self.columns).items()}

    def show_features(self, space: Workspace, sentences: Sentences) -> None:
        """Tell the matcher which features the words in the lattice have, going by their present tags."""
        tags = self._rules.names[space.arrays.lattice.tags[_inside(space)]]
        space.arrays.matches.feats[_inside(space)] = self._seen(self.fill(_tagged(sentences, tags), ["feats"]))[1]

    def with_feature_rules(self, found: Trace, sentences: Sentences, space: Workspace) -> Trace:
        """A trace of tagging, with the firings of the context rules that give features."""
        if not self._feature_passes:
            return found
        tagged = _tagged(sentences, found.tags)
        _, words, rules = self._claims(tagged, Words.of(tagged, self._rules.key_of))
        on = space.arrays.matches.enabled[rules]
        return replace(
            found, fired_words=np.r_[found.fired_words, words[on]], fired_rules=np.r_[found.fired_rules, rules[on]]
        )

    def match(self, space: Workspace, sentence: Document, known: Sequence[bool]) -> Trace:
        """Every pass sees the sentence's own tags and features."""
        return self._run_passes(space, sentence.forms, *self._seen(sentence), range(-1, len(self._rules.passes)), known)

    def _claims(self, tagged: Document, words: Words, without: Collection[Rule] = ()) -> tuple[Coded, Array, Array]:
        """The `Claims` about each word; and the words that context rules fired on, with those rules."""
        claims, fired = Coded([NO_CLAIMS], np.zeros(tagged.size, np.int32)), np.zeros((2, 0), np.int64)
        if self.grammar.speaks.any():
            self._claimed = self._claimed if len(self._claimed) < _MOST_KEPT else {}
            with self._pool.lend(without) as space:
                claims = self._claims_by_form(space, tagged, words, {} if without else self._claimed)
                for pass_ in self._feature_passes:
                    if self._rules.passes[pass_].asks_feats:
                        tagged = tagged.with_columns(feats=self._stages.features(tagged, words, claims).coded)
                    now = self._fire(space, tagged, pass_)
                    claims, fired = self._with_contexts(claims, now), np.c_[fired, now]
        return claims, fired[0], fired[1]

    def _claims_by_form(self, space: Workspace, tagged: Document, words: Words, kept: _Claimed) -> Coded:
        (forms, tags), rows = combined(Coded(words.forms, words.numbers), tagged.coded("tag"))
        cases = list(zip(forms, tags, strict=True))
        claims: list[Any] = list(map(kept.get, cases))
        new = [at for at, found in enumerate(claims) if not found]
        key_of = dict(zip(words.forms, words.keys, strict=True)) if new else {}
        for batch in batches([[forms[at]] for at in new]):
            space.read(batch)
            matches, lattice = space.arrays.matches, space.arrays.lattice
            found = matches.words[lattice.tokens["word"][_inside(space)]]
            marks, speaks = (
                matches.marks[: matches.used[0]].data,
                (self.grammar.speaks & matches.enabled).data,
            )
            for at, start, stop in zip(new, found["first"].tolist(), found["tests"].tolist(), strict=False):
                matched = filter(speaks.__getitem__, marks[start:stop])
                claims[at] = kept[cases[at]] = self.grammar.about(key_of[forms[at]], tags[at], matched)
            del new[: len(batch)]
        names, numbers = distinct(claims)
        return Coded(names, numbers.take(rows))

    def _with_contexts(self, claims: Coded, fired: Array) -> Coded:
        changed: dict[int, Claims] = {}
        for word, rule, number in zip(*fired.tolist(), claims.numbers[fired[0]].tolist(), strict=True):
            changed[word] = self.grammar.with_context(changed.get(word) or claims.names[number], rule)
        names, numbers = distinct([*claims.names, *changed.values()])
        result = claims.numbers.copy()
        result[list(changed)] = numbers[len(claims.names) :]
        return Coded(names, result)

    def _fire(self, space: Workspace, tagged: Document, pass_: int) -> Array:
        """[2, firings]: the words that a pass's rules fire on, and those rules, in order of precedence."""
        parts, start, (tags, feats) = [np.zeros((2, 0), np.int64)], 0, self._seen(tagged)
        for batch in batches(tagged.forms):
            stop = start + sum(map(len, batch))
            found = self._run_passes(space, batch, tags[start:stop], feats[start:stop], [pass_])
            parts.append(np.stack([found.fired_words + start, found.fired_rules]))
            start = stop
        fired = np.concatenate(parts, axis=1)
        return fired[:, np.argsort(fired[1], kind="stable")]

    def _seen(self, tagged: Document) -> tuple[Array, Array]:
        """What the matcher sees of each word: the number of its tag, and [words, tests] the feature tests it passes."""
        untagged, bundles, tests = len(self._rules.names) - 1, tagged.coded("feats"), self._rules.feature_tests
        tags = tagged.coded("tag").each(lambda tag: self._tag_numbers.get(tag, untagged), np.uint16)
        passed = [[not test.isdisjoint(_single_features(bundle)) for test in tests] for bundle in bundles.names]
        return tags, np.array(passed, bool).reshape(len(passed), len(tests))[bundles.numbers]

    def _run_passes(
        self,
        space: Workspace,
        sentences: Sentences,
        tags: Array,
        feats: Array,
        passes: Sequence[int],
        known: Sequence[bool] | None = None,
    ) -> Trace:
        """Match rules against words that have their tags and features. `known` stands in for what the model knows."""
        while True:
            space.read(sentences)
            space.bound[_open,]()
            lattice, inside = space.arrays.lattice, _inside(space)
            lattice.tags[: lattice.sizes["tokens"][0]] = 0
            lattice.tags[inside], space.arrays.matches.feats[inside] = tags, feats
            if known is not None:
                lattice.tokens["known"][inside] = known
            if all(space.bound[_apply_rules, pass_]() for pass_ in passes):
                return read_trace(self._rules, space.arrays.matches, lattice)
            space.grow()


def _originals(rules: RuleTables, key: str) -> list[str]:
    return rules.paradigms.originals(rules.lower(key))


def _tagged(sentences: Sentences, tags: Array | Coded) -> Document:
    words = cast(list[list[str]], sentences)
    return Document(words, words).with_columns(tag=tags)


def _inside(space: Workspace) -> Array:
    """The positions of the lattice's words, between its boundaries."""
    lattice = space.arrays.lattice
    return np.flatnonzero(lattice.tokens["word"][: lattice.sizes["tokens"][0]])


@lru_cache(_MOST_KEPT)
def _single_features(bundle: str) -> set[str]:
    """A word with `PronType=Int,Rel` has that, and each of the two."""
    pairs = feature_values(bundle).items()
    return {f"{name}={each}" for name, value in pairs for each in (value, *value.split(","))}


@kernel
def _open(arrays: Arrays) -> None:
    words, matches, lattice = arrays.words, arrays.matches, arrays.lattice
    open_lattice(words, lattice)
    matches.sizes[0].firings = lattice.sizes[0].votes = 0
    for token in lattice.tokens[: lattice.sizes[0].tokens]:
        token.votes, token.fixed_by, token.count = NONE, NONE, 0


@kernel
def _apply_rules(arrays: Arrays, pass_: int) -> bool:
    """Pass -1 is that of the rules on a word's form. Returns False if the lattice is too small."""
    rules, matches, lattice = arrays.rules, arrays.matches, arrays.lattice
    if pass_ < 0:
        apply_form_rules(rules, matches, lattice)
    else:
        apply_context_rules(rules, matches, lattice, pass_)
    return not lattice.sizes[0].full
