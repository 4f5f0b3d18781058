"""The tagger: phase one is its model's backend, phase two its rules."""

import dataclasses
import io
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from tagwright.decoding.decoder import Decoder
from tagwright.decoding.explanation import Explanation, explain
from tagwright.decoding.readings import Reading, best_readings
from tagwright.decoding.sentences import as_sentence, as_sentences, each_batch, split_tagged
from tagwright.decoding.trace import Trace, trace
from tagwright.errors import TagwrightError, notify
from tagwright.models.model import Model
from tagwright.models.options import Options
from tagwright.models.storage import model_bytes, read_model
from tagwright.pack import ABOUT_FILE, Location, Pack, RuleSources, bundled_packs, find_pack, rule_layers
from tagwright.rules.loader import load_rules
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.saving import save_pack
from tagwright.text.script import check_script as refuse_other_scripts
from tagwright.text.tokenizer import Tokenizer
from tagwright.tokens import Token, by_sentence, passage_tokens, tag_probabilities

Words = Iterable[str]


class Tagger:
    """Made by `load` or `train`. Threads may share one."""

    def __init__(self, model: Model, ruleset: RuleSet, options: Options, pack: Pack | None = None) -> None:
        if model.tags and model.folds != ruleset.text.folds:
            raise TagwrightError(
                f"{pack.name if pack else 'the pack'}: the key folds under text: differ from those that the model was "
                "trained with. Train the pack again, put the folds back, or leave out extra rules that bring folds."
            )
        self.model, self.ruleset, self.pack = model, ruleset, pack
        # With no model, rules alone tag. What was chosen still says how to train, as cross-validation does.
        self.chosen = options
        self.options = options if model.tags else Options(backend="unigram", guess=False)
        self.decoder = Decoder(model, ruleset, self.options)

    def tag(self, words: Words) -> list[tuple[str, str]]:
        """One sentence, as (word, tag) pairs."""
        return self.decoder.tag(as_sentence(words))

    def tag_sents(self, sentences: Iterable[Words]) -> list[list[tuple[str, str]]]:
        checked = as_sentences(sentences)
        return list(map(list, map(zip, checked, self.predict(checked))))

    def predict(self, sentences: Iterable[Words]) -> list[list[str]]:
        """The tags alone, for each sentence."""
        return list(chain.from_iterable(each_batch(self.decoder.predict, sentences)))

    def tag_text(
        self, text: str, *, lines: bool = False, check_script: bool = True, probabilities: bool = False
    ) -> list[list[Token]]:
        """Running text, as sentences of tokens. With `lines`, every line ends a sentence."""
        if not isinstance(text, str):
            raise TypeError(f"tag_text takes a string, not {type(text).__name__}; for a list of words use tag")
        if check_script:
            refuse_other_scripts(text, self.ruleset.script)
        return [
            sentence
            for passage in self.tokenizer.passages([text], lines)
            for sentence in passage_tokens(passage, self.trace(passage.forms, probabilities), probabilities)
        ]

    def explain(self, words: Words, readings: int = 0) -> Explanation:
        """A reason for each word's tag, and that many of the sentence's best readings."""
        backend = self.options.backend
        learned = self.model.rule_weights.get(backend, {})
        return explain(self.decoder, as_sentence(words), backend if self.model.tags else "", learned, readings)

    def probabilities(self, sentences: Iterable[Words]) -> list[list[dict[str, float]]]:
        """For each word, its possible tags with their probabilities, likeliest first."""
        checked = as_sentences(sentences)
        return by_sentence(tag_probabilities(self.trace(checked, probabilities=True)), checked)

    def readings(self, words: Words, n: int = 5) -> list[Reading]:
        """The n likeliest tag sequences of one sentence, or all of them if there are fewer."""
        return best_readings(self.decoder, as_sentence(words), n)

    def accuracy(self, gold: Iterable[Iterable[tuple[str, str]]]) -> float:
        """The share of tagged words that get their tag."""
        sentences, gold_tags = split_tagged(gold)
        tags = chain.from_iterable(self.predict(sentences))
        right = [tag == wanted for wanted, tag in zip(gold_tags, tags, strict=True) if wanted]
        if not right:
            raise TagwrightError("there are no tagged words to measure against")
        return sum(right) / len(right)

    def trace(self, sentences: Iterable[Words], probabilities: bool = False) -> Trace:
        """What happened to every word, as arrays: the raw material of analyses."""
        return trace(self.decoder, sentences, probabilities)

    def without(self, rule: Rule) -> AbstractContextManager[None]:
        """Within `with`, tag as if one of `ruleset.rules` had not been written."""
        return self.decoder.without(rule)

    def reloaded(self, edits: Mapping[Path, str] | None = None) -> "Tagger":
        """The same model with its rule files read again; `edits` holds unsaved text that stands in for files."""
        return Tagger(self.model, load_rules(self.ruleset.layers, self.model.tags, edits), self.chosen, self.pack)

    def save(self, folder: Location, *, replace: bool = False) -> None:
        """Write a pack, whole or not at all. Rule files and word lists that are there already are never overwritten.

        A model there that learned from words which this one has not seen is given up only with `replace`.
        """
        about = self.pack.lexicons / ABOUT_FILE if self.pack else None
        save_pack(Path(folder), dataclasses.replace(self.model, options=self.options), self.ruleset, about, replace)

    @property
    def tags(self) -> dict[str, str]:
        """The tagset, with each tag's description or ""."""
        return {tag: self.ruleset.tags.get(tag, "") for tag in self.decoder.tags if tag}

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.ruleset.text)

    @cached_property
    def _portable_model(self) -> str | bytes | None:
        """A bundled model travels by name, and any other as its file."""
        if self.pack and self.pack.bundled:
            return self.pack.name
        return model_bytes(self.model) if self.model.tags else None

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._portable_model, self.ruleset, self.chosen, self.pack)

    def __repr__(self) -> str:
        name = f" {self.pack.name}" if self.pack else ""
        return f"<Tagger{name}: {self.options.backend}, {len(self.tags)} tags, {len(self.ruleset.rules)} rules>"


def _unpickle(stored: str | bytes | None, ruleset: RuleSet, options: Options, pack: Pack | None) -> Tagger:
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
) -> Tagger:
    """Open a bundled pack by name, or a pack's folder. `rules` come before the pack's own.

    Settings left as None are those that the pack was saved with. With `warm`, the commonest words are worked out now
    and not when first met, which suits a process that will tag more than a few pages.
    """
    found = find_pack(pack)
    model = found.model()
    options = model.options.updated(backend=backend, guess=guess, order=order, smoothing=smoothing, unknown=unknown)
    tagger = Tagger(model, load_rules([*rule_layers(rules), *found.layers()], model.tags), options, found)
    for warning in found.unread_files(tagger.ruleset):
        notify(str(warning))
    if warm:
        tagger.decoder.warm(model)
    return tagger
