"""All that depends only on a model, its rules and the options. A pack's tables are worked out once, and cached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import regex

from tagwright import limits
from tagwright.backends.backend import Backend, build_backend
from tagwright.backends.lexicon.building import build_spelling
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.cache import Entry, engine_version, fingerprint
from tagwright.encoder.tags import TagEvidence
from tagwright.errors import TagwrightError
from tagwright.packs.folder import MODEL_FILE, Pack
from tagwright.packs.model import Model
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.ruleset import Layer, RuleSet
from tagwright.rules.taught import as_taught
from tagwright.workspace import KnownWords, describe_known

# So many of the commonest words are also worked out with a capital, as they stand at the start of a sentence.
_CAPITALISED = 4_000


@dataclass(frozen=True)
class Tables:
    """Read-only, so threads share them. `options` are those in force, and `chosen` those that were asked for.

    `columns` are those after the tag that the model or the rules can fill. `known` has the rows of the model's words,
    if they have been worked out. Tables in the cache have an `entry` there, and the fingerprints of their `files`.
    If those were just `edited` they may soon be again, so the rows wait until the same files are loaded a second time.
    """

    model: Model
    ruleset: RuleSet
    chosen: Options
    options: Options
    rules: RuleTables
    backend: Backend
    evidence: TagEvidence | None
    columns: tuple[str, ...]
    known: KnownWords | None = None
    entry: Entry | None = None
    files: Mapping[Path, str] | None = None
    edited: bool = False

    def with_known_words(self) -> "Tables":
        words = _likeliest_words(self.model.counts, self.ruleset)
        return self if self.known else replace(self, known=describe_known(self.backend, self.rules, words))

    def place_of(self, column: str) -> Entry | None:
        """Where to cache the tables of a column after the tag. They depend on the model alone, the first file."""
        return Entry("columns", *_versions(), next(iter(self.files.values())), column) if self.files else None


def build_tables(model: Model, ruleset: RuleSet, chosen: Options, name: str) -> Tables:
    """`name` is what messages call the pack."""
    if model.tags and model.respellings != ruleset.text.folds:
        raise TagwrightError(
            f"{name}: the key folds under text: differ from those that the model was "
            "trained with. Train the pack again, put the folds back, or leave out extra rules that bring folds."
        )
    if len(tags := ruleset.tagset(model.tags) or ("",)) > limits.TAGS:
        raise TagwrightError(f"the tagset has {len(tags):,} tags; the limit is {limits.TAGS:,}")
    # With no model, rules alone tag. What was chosen still says how to train, as cross-validation does.
    options = chosen if model.tags else Options(backend="unigram", guess=False)
    taught = as_taught(ruleset, model.taught_tags, model.taught_contexts)
    learned = model.rule_weights.get(options.backend, {})
    rules = RuleTables(taught, tags, learned, options.guess, len(model.tags), model.counts.known_words())
    spelling = build_spelling([*ruleset.endings, *model.counts.endings], ruleset.beginnings)
    backend, evidence = build_backend(model.counts, model.crf, options, tags, spelling), None
    if model.encoder and model.encoder.tag_balance.heeds_head:
        evidence = TagEvidence(model.encoder, rules.names.tolist(), rules.key_of, backend)
        backend = evidence.backend
    learned_columns, ranked = model.morphology, rules.ranked
    given = {
        "xpos": learned_columns.xpos,
        "feats": learned_columns.feats or any(entry.has_feats for entry in ranked),
        "lemma": learned_columns.lemma or any(entry.has_lemma for entry in ranked),
    }
    return Tables(model, ruleset, chosen, options, rules, backend, evidence, tuple(filter(given.get, given)))


def pack_tables(pack: Pack, layers: Sequence[Layer], choices: Mapping[str, Any]) -> Tables:
    """From the cache, unless a file has changed. `choices` are options that replace the pack's own, or None."""
    folders = [path.absolute() for path in (pack.lexicons, *(layer.root for layer in layers))]
    entry = Entry("packs", *_versions(), pack, layers, folders, choices)
    stored: Tables | None = entry.read()
    if stored and stored.files and all(fingerprint(path) == was for path, was in stored.files.items()):
        if stored.edited:
            entry.write(stored := replace(stored.with_known_words(), edited=False))
        return stored
    # Imported only now, since YAML and Lark take longer to import than the cache does to read.
    from tagwright.rules.reading.loader import load_rules

    files = {pack.lexicons / MODEL_FILE: fingerprint(pack.lexicons / MODEL_FILE)}
    model = pack.model()
    chosen = model.options.updated(**choices)
    tables = build_tables(model, load_rules(layers, model.tags), chosen, pack.name)
    if entry.can_be_written():
        tables = replace(tables, entry=entry, files=files | tables.ruleset.fingerprints, edited=stored is not None)
        entry.write(tables := tables if tables.edited else tables.with_known_words())
    return tables


def _versions() -> tuple[str, ...]:
    return engine_version(), np.__version__, regex.__version__


def _likeliest_words(counts: Counts, ruleset: RuleSet) -> list[str]:
    """The words that text is likeliest to have, the commonest first, so that their rows lie together in memory."""
    seen = [counts.seen.words[word] for word in np.argsort(-counts.seen.by_word(), kind="stable").tolist()]
    listed, capitalised = (entry.word for entry in ruleset.listings), map(str.capitalize, seen[:_CAPITALISED])
    common, rare = seen[:_CAPITALISED], seen[_CAPITALISED:]
    words = dict.fromkeys([*common, *listed, *capitalised, *rare, *counts.vectors.words])
    return [word for word in words if 0 < len(word) <= limits.TOKEN_LENGTH]
