"""The columns after the tag: `Annotator.find` runs the stages, with the rules that bear on each."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document, feature_values
from tagwright.encoder.features import feature_labeller
from tagwright.kernels.compiling import kernel
from tagwright.lattice.lattice import NONE
from tagwright.morphology.by_rule import Claims, Grammar
from tagwright.morphology.revision import Revision
from tagwright.morphology.stages import Column, Finding, Morphology
from tagwright.morphology.stored import Revisions
from tagwright.morphology.words import Words, distinct
from tagwright.pool import Pool
from tagwright.rules.matching.matcher import apply_context_rules, apply_form_rules
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.ruleset import Rule
from tagwright.sentences import Sentences, batches
from tagwright.tables import Tables
from tagwright.trace import Trace, read_trace
from tagwright.workspace import Arrays, Workspace, open_lattice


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
        )
        self._revised = Revision(revisions or Revisions(), model)
        self._feature_passes = [at for at, each in enumerate(rules.passes) if each.gives_feats]
        self._tag_numbers = {name: number for number, name in enumerate(rules.names.tolist())}
        self.columns = tables.columns

    def find(self, document: Document, wanted: Collection[str], without: Collection[Rule] = ()) -> dict[str, Column]:
        words, tagged = Words.of(document, self._rules.key_of), _tagged(document.forms, document.tags)
        claims, found = self._claims(tagged, words, without)[0], {}
        if "feats" in self.columns:
            found["feats"] = self._revised("feats", self._stages.features(tagged, words, claims), tagged, words)
            tagged = tagged.with_columns(feats=found["feats"].values)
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
        return document.with_columns(**{name: found[name].values for name in wanted})

    def explain(self, document: Document) -> dict[str, list[Finding]]:
        """For each column, each word's value and its reason."""
        return {name: column.findings() for name, column in self.find(document, self.columns).items()}

    def show_features(self, space: Workspace, sentences: Sentences) -> None:
        """Tell the matcher which features the words in the lattice have, going by their present tags."""
        tags = self._rules.names[space.arrays.lattice.tags[_inside(space)]]
        self._show(space, self.fill(_tagged(sentences, tags), ["feats"]).column("feats"))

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
        return self._run_passes(space, sentence, range(-1, len(self._rules.passes)), known)

    def _claims(self, tagged: Document, words: Words, without: Collection[Rule] = ()) -> tuple[Claims, Array, Array]:
        """All that rules say of the words; and the words that context rules fired on, with those rules."""
        claims, fired = Claims.none(tagged.size), np.zeros((2, 0), np.int64)
        if self.grammar.speaks.any():
            with self._pool.lend(without) as space:
                claims = self._claims_by_form(space, tagged, words)
                for pass_ in self._feature_passes:
                    if self._rules.passes[pass_].asks_feats:
                        tagged = tagged.with_columns(feats=self._stages.features(tagged, words, claims).values)
                    now = self._fire(space, tagged, pass_)
                    claims = claims.with_claims(
                        zip(now[0].tolist(), map(self.grammar.in_context, now[1].tolist()), strict=True)
                    )
                    fired = np.c_[fired, now]
        return claims, fired[0], fired[1]

    def _claims_by_form(self, space: Workspace, tagged: Document, words: Words) -> Claims:
        matched: list[tuple[int, ...]] = []
        for batch in batches([[form] for form in words.forms]):
            space.read(batch)
            matches, lattice = space.arrays.matches, space.arrays.lattice
            rows = matches.words[lattice.tokens["word"][_inside(space)]]
            marks, speaks = (
                matches.marks[: matches.sizes["marks"][0]].data,
                (self.grammar.speaks & matches.enabled).data,
            )
            spans = zip(rows["first"].tolist(), rows["tests"].tolist(), strict=True)
            matched += [tuple(filter(speaks.__getitem__, marks[start:stop])) for start, stop in spans]
        chosen, tags, inverse = words.paired_with(tagged.tags)
        groups = [
            self.grammar.about(words.keys[word], tag, matched[word]) if matched[word] else ()
            for word, tag in zip(chosen, tags, strict=True)
        ]
        return Claims([(), *groups], np.where(np.fromiter(map(bool, groups), bool)[inverse], inverse + 1, 0))

    def _fire(self, space: Workspace, tagged: Document, pass_: int) -> Array:
        """[2, firings]: the words that a pass's rules fire on, and those rules, in order of precedence."""
        parts, start = [np.zeros((2, 0), np.int64)], 0
        for batch in batches(tagged.forms):
            found = self._run_passes(space, tagged.take(range(start, start + len(batch))), [pass_])
            parts.append(np.stack([found.fired_words + tagged.bounds[start], found.fired_rules]))
            start += len(batch)
        fired = np.concatenate(parts, axis=1)
        return fired[:, np.argsort(fired[1], kind="stable")]

    def _run_passes(
        self, space: Workspace, tagged: Document, passes: Sequence[int], known: Sequence[bool] | None = None
    ) -> Trace:
        """Match rules against words that have their tags and features. `known` stands in for what the model knows."""
        while True:
            self._lay_out(space, tagged)
            if known is not None:
                space.arrays.lattice.tokens["known"][_inside(space)] = known
            self._show(space, tagged.column("feats"))
            if all(space.bound[_apply_rules, pass_]() for pass_ in passes):
                return read_trace(self._rules, space.arrays.matches, space.arrays.lattice)
            space.grow()

    def _lay_out(self, space: Workspace, tagged: Document) -> None:
        """Put words that have their tags in the lattice."""
        space.read(tagged.forms)
        space.bound[_open,]()
        lattice = space.arrays.lattice
        lattice.tags[: lattice.sizes["tokens"][0]] = 0
        lattice.tags[_inside(space)] = [self._tag_numbers.get(tag, lattice.untagged) for tag in tagged.tags.tolist()]

    def _show(self, space: Workspace, bundles: Array) -> None:
        names, numbers = distinct(bundles.tolist())
        tests = self._rules.feature_tests
        passed = np.array([[not test.isdisjoint(has) for test in tests] for has in map(_single_features, names)], bool)
        space.arrays.matches.feats[_inside(space)] = passed.reshape(len(names), len(tests))[numbers]


def _originals(rules: RuleTables, key: str) -> list[str]:
    return rules.paradigms.originals(rules.lower(key))


def _tagged(sentences: Sentences, tags: Array) -> Document:
    words = list(map(list, sentences))
    return Document(words, words, {"tag": tags})


def _inside(space: Workspace) -> Array:
    """The positions of the lattice's words, between its boundaries."""
    lattice = space.arrays.lattice
    return np.flatnonzero(lattice.tokens["word"][: lattice.sizes["tokens"][0]])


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
