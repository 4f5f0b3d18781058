"""The tagger: phase one is its model's backend, phase two its rules. `_tag_lattice` is the whole pipeline."""

import dataclasses
import io
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import accumulate, pairwise, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.candidates import propose
from tagwright.backends.options import Options
from tagwright.cache import Entry
from tagwright.coded import Coded
from tagwright.document import COLUMNS, Document, flatten
from tagwright.encoder.source import require_extra
from tagwright.encoder.tags import vote_for_evidence
from tagwright.errors import TagwrightError, notify
from tagwright.explanation import Explanation, Reason, describe, explain
from tagwright.kernels.compiling import kernel
from tagwright.lattice.marginals import marginals
from tagwright.lattice.readings import Reading, best_readings
from tagwright.lattice.viterbi import viterbi
from tagwright.overruling import matching_rules
from tagwright.packs.folder import ABOUT_FILE, Location, Pack, RuleSources, bundled_packs, find_pack, rule_layers
from tagwright.packs.model import Model
from tagwright.packs.model_file import model_bytes, read_model
from tagwright.pool import Pool
from tagwright.rules.matching.matcher import apply_context_rules, apply_form_rules
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.sentences import Sentences, as_sentence, as_sentences, in_batches
from tagwright.tables import Tables, build_tables, pack_tables
from tagwright.text.merging import in_force
from tagwright.text.script import check_script as refuse_other_scripts
from tagwright.text.tokenizer import Tokenizer
from tagwright.threads import thread_count
from tagwright.tokens import Token, as_tokens
from tagwright.trace import Trace, join_traces, read_trace
from tagwright.vocabulary import Arrays, describe_words, look_up
from tagwright.workspace import Workspace, open_lattice

if TYPE_CHECKING:
    from tagwright.annotation import Annotator
    from tagwright.morphology.claims import Option
    from tagwright.morphology.stages import Column

Words = Iterable[str]


@kernel
def _tag_lattice(arrays: Arrays, first_pass: int, passes_end: int) -> bool:
    """Tag the sentences that a workspace has read. Returns False if its lattice is too small.

    Pass -1 is the first decoding, and the others are those of the context rules.
    """
    backend, words, lattice = arrays.backend, arrays.words, arrays.lattice
    rules, matches = arrays.rules, arrays.matches
    for pass_ in range(first_pass, passes_end):
        if pass_ < 0:
            open_lattice(words, lattice)
            apply_form_rules(rules, matches, lattice)  # Phase two: patterns and affixes vote on unknown words.
            vote_for_evidence(rules, matches, lattice)  # A pack's encoder, if it has one, votes on every word.
        elif not apply_context_rules(rules, matches, lattice, pass_):  # Phase two: rules see the neighbours, and vote.
            continue
        propose(backend, words, lattice)  # Phase one: unigram, HMM or CRF scores each word's tags, with the votes.
        viterbi(backend.chain, lattice)
    return not lattice.sizes[0].full


@kernel
def _add_probabilities(arrays: Arrays, tag_pairs: Array, totals: Array) -> bool:
    marginals(arrays.backend.chain, arrays.lattice, tag_pairs, totals)
    return not arrays.lattice.sizes[0].full


class Tagger:
    """Made by `load` or `train`. Threads may share one: its tables are read-only, and each call has a workspace."""

    def __init__(
        self, model: Model, ruleset: RuleSet, options: Options, pack: Pack | None = None, tables: Tables | None = None
    ) -> None:
        self._tables = tables = tables or build_tables(model, ruleset, options, pack.name if pack else "the pack")
        self.model, self.ruleset, self.pack = model, ruleset, pack
        self.chosen, self.options, self.threads = options, tables.options, _threads(None, tables)
        self._rules, self._backend, self._evidence = tables.rules, tables.backend, tables.evidence
        if self._evidence:
            require_extra()
        self.key_of, self._name_of = self._rules.key_of, self._rules.names.tolist().__getitem__
        self._pool = Pool(self._backend, self._rules, tables.known)
        # The kernel runs through the passes, and stops before each that must first be told the words' features.
        tagging = [each for each in self._rules.passes if not each.gives_feats]
        self._stops = [at for at, each in enumerate(tagging) if each.asks_feats] + [len(tagging)]

    def tag(self, words: Words) -> list[tuple[str, str]]:
        """One sentence, as (word, tag) pairs."""
        words = as_sentence(words)
        self._run(space := self._pool.take(), (words,))
        pairs = list(zip(words, map(self._name_of, space.tags[1:])))  # noqa: B905
        self._pool.idle.append(space)
        return pairs

    def tag_sents(self, sentences: Iterable[Words]) -> list[list[tuple[str, str]]]:
        checked = as_sentences(sentences)
        return list(map(list, map(zip, checked, self.predict(checked))))

    def predict(self, sentences: Iterable[Words]) -> list[list[str]]:
        """The tags alone, for each sentence."""
        return flatten(in_batches(partial(self._pool.map, self._predict_batch, self.threads), sentences))

    def _predict_batch(self, space: Workspace, sentences: Sentences) -> list[list[str]]:
        boundaries = list(accumulate(map((1).__add__, map(len, sentences)), initial=0))
        tags = self._rules.names.take(self._tag_numbers(space, sentences)).tolist()
        return [tags[start + 1 : stop] for start, stop in pairwise(boundaries)]

    def _tag_numbers(self, space: Workspace, sentences: Sentences) -> Array:
        """With a 0 before, between and after the sentences."""
        self._run(space, sentences)
        numbers: Array = space.arrays.lattice.tags[: space.arrays.lattice.sizes["tokens"][0]].copy()
        return numbers

    @property
    def columns(self) -> tuple[str, ...]:
        """Those of "tag", "xpos", "feats" and "lemma" that the pack can fill."""
        return ("tag", *self._tables.columns)

    def further_columns(self, given: str | Iterable[str]) -> tuple[str, ...]:
        """The columns other than the tag, from names that commas may join. One that the pack lacks is refused."""
        names = dict.fromkeys(",".join([given] if isinstance(given, str) else given).lower().replace(",", " ").split())
        for name in names:
            if name not in COLUMNS:
                raise TagwrightError(f"there is no column {name!r}", f"Choose from {', '.join(COLUMNS)}.")
            if name not in self.columns:
                raise TagwrightError(f"this pack cannot give {name}", "Train it on a corpus that has that column.")
        return tuple(name for name in names if name != "tag")

    def annotate(self, document: Document, columns: Collection[str] | None = None) -> Document:
        """The document with its tags, and with these further columns: by default, all that the pack can fill."""
        parts = in_batches(partial(self._pool.map, self._tag_numbers, self.threads), document.forms)
        numbers = np.concatenate(parts or [np.zeros(0, np.uint16)])
        return self.fill(document.with_columns(tag=Coded.picked(self._rules.names, numbers[numbers != 0])), columns)

    def fill(self, document: Document, columns: Collection[str] | None = None) -> Document:
        """The same for a document that has its tags already."""
        wanted = [name for name in self._tables.columns if columns is None or name in columns]
        return self._annotator.fill(document, wanted) if wanted else document

    def trace_columns(self, document: Document, without: Collection[Rule] = ()) -> "dict[str, Column]":
        """A tagged document's features and lemmas, with the rules that settled them. `without` is as in `trace`."""
        return self._annotator.find(document, {"lemma"}.intersection(self.columns), without)

    def tag_text(
        self,
        text: str,
        *,
        lines: bool = False,
        check_script: bool = True,
        probabilities: bool = False,
        columns: str | Iterable[str] | None = None,
    ) -> list[list[Token]]:
        """Running text, as sentences of tokens. With `lines`, every line ends a sentence.

        `columns` are those to fill beside the tag: by default, all that the pack can.
        """
        if not isinstance(text, str):
            raise TypeError(f"tag_text takes a string, not {type(text).__name__}; for a list of words use tag")
        if check_script:
            refuse_other_scripts(text, self.ruleset.script)
        sentences, further = [], None if columns is None else self.further_columns(columns)
        for passage in self.tokenizer.passages([text], lines):
            found = self.trace(passage.forms, probabilities)
            sentences += as_tokens(self.fill(passage.with_columns(tag=found.tags), further), found, probabilities)
        return sentences

    def explain(self, words: Words, readings: int = 0) -> Explanation:
        """A reason for each word's tag, and that many of the sentence's best readings."""
        words, backend = as_sentence(words), self.options.backend
        with self._pool.lend(weight_scale=0) as space:
            unaided = self._traced(space, [words]).tags
        matching = matching_rules(self, self._without_words, words)
        with self._pool.lend() as space:
            found = self._traced(space, [words], self._no_pairs(), feats=True)
            learned, backend = self.model.rule_weights.get(backend, {}), backend if self.model.tags else ""
            described = partial(describe, learned=learned, records=self.model.rule_records)
            explanation = explain(words, found, unaided, space.arrays, self._rules, backend, described, matching)
        tagged = Document([list(words)], [list(words)], {"tag": found.tags})
        for column, each in self._annotator.explain(tagged).items():
            explanation[:] = map(Reason.with_finding, explanation, repeat(column), each)
        if self._evidence:
            with self._pool.lend() as space:
                self._run(space, [words], encoded=False)
                alone = self._rules.names[space.arrays.lattice.tags[1 : len(words) + 1]]
            explanation[:] = map(Reason.with_encoder, explanation, self._evidence.probabilities(words), alone)
        explanation.readings = self.readings(words, readings) if readings else []
        return explanation

    def probabilities(self, sentences: Iterable[Words]) -> list[list[dict[str, float]]]:
        """For each word, its possible tags with their probabilities, likeliest first."""
        words = list(map(list, as_sentences(sentences)))
        return Document(words, words).by_sentence(self.trace(words, probabilities=True).probabilities())

    def readings(self, words: Words, n: int = 5) -> list[Reading]:
        """The n likeliest tag sequences of one sentence, or all of them if there are fewer."""
        with self._pool.lend() as space:
            (total,) = self._run_with_probabilities(space, [as_sentence(words)], self._no_pairs())
            return best_readings(self._backend.chain, space.arrays.lattice, self._rules.names, total, n)

    def accuracy(self, gold: Iterable[Iterable[tuple[str, str]]] | Document) -> float:
        """The share of tagged words that get their tag."""
        corpus = Document.of(gold)
        if not (tagged := corpus.tags != "").any():
            raise TagwrightError("there are no tagged words to measure against")
        return float((self.trace(corpus.forms).tags == corpus.tags)[tagged].mean())

    def trace(
        self,
        sentences: Iterable[Words],
        probabilities: bool = False,
        without: Collection[Rule] = (),
        feats: bool = False,
    ) -> Trace:
        """What happened to every word, as arrays. The rules in `without` act as if they had not been written.

        With `feats`, the context rules that give features are run too, and their firings noted.
        """
        pairs = self._no_pairs() if probabilities else None
        with self._pool.lend(without) as space:
            parts = in_batches(partial(map, partial(self._traced, space, tag_pairs=pairs, feats=feats)), sentences)
            return join_traces(parts or [self._traced(space, [], pairs)])

    def match(
        self,
        words: Sequence[str],
        tags: Sequence[str],
        known: Sequence[bool],
        without: Collection[Rule] = (),
        feats: Sequence[str] = (),
    ) -> Trace:
        """The rules that fire on one sentence if it has these tags ("" for none), known words and features."""
        columns = {"tag": np.array(tags, object), "feats": np.array(feats or [""] * len(tags), object)}
        with self._pool.lend(without) as space:
            return self._annotator.match(space, Document([list(words)], [list(words)], columns), known)

    def readings_by(self, rule: Rule, key: str) -> "list[Option]":
        """The lemmas and features that one rule offers for a word which it matches."""
        return self._annotator.grammar.readings_by(rule, key)

    def warm(self) -> None:
        """Work out the model's words ahead of the text that will need them, unless the cache had them."""
        if not self._tables.known:
            self._tables = self._tables.with_known_words()
            self._pool.start_from(self._tables.known)

    def _load_kernels(self) -> None:
        """Else each thread of a first call would load them, or even compile them, while the others wait."""
        with self._pool.lend() as space:
            for call in ((look_up,), (describe_words,), (_tag_lattice, -1, self._stops[0])):
                space.bound[call]

    def reloaded(self, edits: Mapping[Path, str] | None = None) -> "Tagger":
        """The same model with its rule files read again; `edits` holds unsaved text that stands in for files."""
        from tagwright.rules.reading.loader import load_rules

        tagger = Tagger(self.model, load_rules(self.ruleset.layers, self.model.tags, edits), self.chosen, self.pack)
        tagger.threads = self.threads
        return tagger

    def save(self, folder: Location, *, replace: bool = False) -> None:
        """Write a pack, whole or not at all. Rule files and word lists that are there already are never overwritten.

        A model there that learned from words which this one has not seen is given up only with `replace`.
        """
        from tagwright.packs.saving import save_pack

        about = self.pack.lexicons / ABOUT_FILE if self.pack else None
        save_pack(Path(folder), dataclasses.replace(self.model, options=self.options), self.ruleset, about, replace)

    @property
    def tags(self) -> dict[str, str]:
        """The tagset, with each tag's description or ""."""
        return {tag: self.ruleset.tags.get(tag, "") for tag in self._rules.names.tolist() if tag}

    @cached_property
    def tokenizer(self) -> Tokenizer:
        listed = self.ruleset.listed_words
        return Tokenizer(
            in_force(self.ruleset.text, self.model.cutting, listed), [*listed, *self.model.counts.seen.words]
        )

    @cached_property
    def _annotator(self) -> "Annotator":
        """Imported only now, so that a caller who wants only tags never waits for it."""
        from tagwright.annotation import Annotator

        return Annotator(self._tables, self._pool)

    @cached_property
    def _without_words(self) -> "Tagger":
        """The rules with no model and no listed word to bar them."""
        return Tagger(Model(), dataclasses.replace(self.ruleset.without_words(), tags=self.tags), Options())

    @cached_property
    def _portable_model(self) -> str | bytes | None:
        """A bundled model travels by name, and any other as its file."""
        if self.pack and self.pack.bundled:
            return self.pack.name
        return model_bytes(self.model) if self.model.tags else None

    def _run(self, space: Workspace, sentences: Sentences, encoded: bool = True) -> None:
        while True:
            space.read(sentences)
            if self._evidence:
                self._evidence.write(sentences if encoded else None, space.arrays.lattice, space.arrays.words)
            if space.bound[_tag_lattice, -1, self._stops[0]]() and (
                len(self._stops) == 1 or self._run_on_features(space, sentences)
            ):
                return
            space.grow()

    def _run_on_features(self, space: Workspace, sentences: Sentences) -> bool:
        for start, stop in pairwise(self._stops):
            self._annotator.show_features(space, sentences)
            if not space.bound[_tag_lattice, start, stop]():
                return False
        return True

    def _run_with_probabilities(self, space: Workspace, sentences: Sentences, tag_pairs: Array) -> Array:
        """Adds to `tag_pairs`, and returns the log of the sum over each sentence's paths."""
        while True:
            totals, pairs = np.empty(len(sentences)), np.zeros_like(tag_pairs)
            self._run(space, sentences)
            if _add_probabilities(space.arrays, pairs, totals):
                tag_pairs += pairs
                return totals
            space.grow()

    def _traced(
        self, space: Workspace, sentences: Sentences, tag_pairs: Array | None = None, feats: bool = False
    ) -> Trace:
        if tag_pairs is None:
            self._run(space, sentences)
        else:
            self._run_with_probabilities(space, sentences, tag_pairs)
        found = read_trace(self._rules, space.arrays.matches, space.arrays.lattice, tag_pairs)
        return self._annotator.with_feature_rules(found, sentences, space) if feats else found

    def _no_pairs(self) -> Array:
        return np.zeros((len(self._rules.names),) * 2)

    def __reduce__(self) -> tuple[Any, ...]:
        cached = self._tables.entry, self._tables.files
        return (
            _unpickle,
            (self._portable_model, self.ruleset, self.chosen, self.pack, *cached),
            {"threads": self.threads},
        )

    def __repr__(self) -> str:
        name = f" {self.pack.name}" if self.pack else ""
        return f"<Tagger{name}: {self.options.backend}, {len(self.tags)} tags, {len(self.ruleset.rules)} rules>"


def _threads(asked: int | None, tables: Tables) -> int:
    count = thread_count(asked)
    return 1 if tables.model.encoder else count  # An encoder has threads of its own.


def _unpickle(
    stored: str | bytes | None,
    ruleset: RuleSet,
    options: Options,
    pack: Pack | None,
    entry: Entry | None,
    files: object,
) -> Tagger:
    """A worker on the same machine finds the tables in the cache, and shares their pages."""
    if entry and (tables := entry.read()) and tables.files == files:
        return Tagger(tables.model, tables.ruleset, options, pack, tables)
    if isinstance(stored, str):
        pack = next(pack for pack in bundled_packs() if pack.name == stored)
        return Tagger(pack.model(), ruleset, options, pack)
    return Tagger(read_model(io.BytesIO(stored)) if stored else Model(), ruleset, options, pack)


def load(
    pack: Location,
    *,
    rules: RuleSources = None,
    backend: str | None = None,
    guess: bool | None = None,
    order: int | None = None,
    smoothing: str | None = None,
    unknown: str | None = None,
    warm: bool = True,
    threads: int | None = None,
) -> Tagger:
    """Open a bundled pack by name, or a pack's folder. `rules` come before the pack's own.

    Settings left as None are those that the pack was saved with. The model's words are worked out once and cached.
    Where no cache can be written, `warm` works them out now and not when first met. A large input is tagged on
    `threads` threads: by default, one for each core.
    """
    found = find_pack(pack)
    choices = {"backend": backend, "guess": guess, "order": order, "smoothing": smoothing, "unknown": unknown}
    tables = pack_tables(found, [*rule_layers(rules), *found.layers()], choices)
    tagger = Tagger(tables.model, tables.ruleset, tables.chosen, found, tables)
    tagger.threads = _threads(threads, tables)
    for warning in found.unread_files(tagger.ruleset):
        notify(str(warning))
    if warm:
        tagger.warm()
    tagger._load_kernels()
    return tagger
