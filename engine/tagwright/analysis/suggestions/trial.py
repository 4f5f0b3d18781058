"""Held-out sentences with the models that have not seen them, on which rules are tried by the tagger itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import numpy as np

from tagwright.arrays import Array
from tagwright.backends.options import Options
from tagwright.errors import TagwrightError
from tagwright.folds import stretches
from tagwright.formats.tagnames import Sentences
from tagwright.packs.model import Model
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Layer, Rule, RuleSet
from tagwright.tagger import Tagger
from tagwright.trace import Trace, join_traces
from tagwright.training.trainer import train

_FOLDS = 5
# Folds are held out until they hold this many words: more would cost time and change the best rules little.
_ENOUGH_HELD_OUT = 100_000
_FILE_NAME = "<suggestions>.yaml"


class Trial:
    """Words are numbered through `sentences`. `folds` has each model with the sentences that it tags."""

    def __init__(
        self, tagger: Tagger, corpus: Sentences, cross_validate: bool, progress: Callable[[float], None]
    ) -> None:
        self.tagger = tagger
        parts = _train_folds(tagger, corpus, progress) if cross_validate else [(tagger.model, corpus)]
        self.folds = [(model, [[word for word, _ in sentence] for sentence in held]) for model, held in parts]
        self.sentences = [sentence for _, held in self.folds for sentence in held]
        self.starts = list(accumulate(map(len, self.sentences), initial=0))
        self.keys = [tagger.key_of(word) for sentence in self.sentences for word in sentence]
        self.gold = np.array([tag or "" for _, held in parts for sentence in held for _, tag in sentence], object)
        self.tags = list(dict.fromkeys([*tagger.tags, *(tag for model, _ in parts for tag in model.tags)]))
        # Nobody pastes into a bundled pack: rules for one are given with --rules, as a layer above it.
        layers, pack = tagger.ruleset.layers, tagger.pack
        self.above = not layers or bool(pack and pack.bundled and layers[0].root == pack.rules)

    def with_rules(self, text: str) -> tuple[RuleSet, list[Rule]]:
        """The tagger's rules with one more file, and that file's own rules."""
        ruleset = self.tagger.ruleset
        layers = [Layer(Path.cwd(), ())] * self.above + list(ruleset.layers)
        path = layers[0].root / _FILE_NAME
        layers[0] = replace(layers[0], files=(*layers[0].files, path))
        # The files are taken as the tagger read them, which may be an editor's unsaved text.
        texts = {file: source for sources in ruleset.sources for file, source in sources.items()}
        loaded = load_rules(layers, self.tags, texts | {path: text})
        return loaded, [rule for rule in loaded.rules if rule.place.file.endswith(_FILE_NAME)]

    def taggers(self, ruleset: RuleSet, options: Options | None = None) -> list[Tagger]:
        return [Tagger(model, ruleset, options or self.tagger.options) for model, _ in self.folds]

    def trace(self, taggers: list[Tagger], without: Sequence[Rule] = (), probabilities: bool = False) -> Trace:
        pairs = zip(taggers, self.folds, strict=True)
        return join_traces([tagger.trace(held, probabilities, without) for tagger, (_, held) in pairs])

    def right(self, trace: Trace) -> Array:
        return (trace.tags == self.gold) & (self.gold != "")  # type: ignore[no-any-return]


def _train_folds(tagger: Tagger, corpus: Sentences, progress: Callable[[float], None]) -> list[tuple[Model, Sentences]]:
    """A tagger that does not guess gets CRF folds. They run as any backend, and the suggestions' weights need them."""
    parts = stretches([any(tag for _, tag in sentence) for sentence in corpus], _FOLDS)
    if len(parts) < 2:
        raise TagwrightError("one tagged sentence cannot be both learned from and held out; give a larger corpus")
    spans = [(part.start, part.stop) for part in parts if sum(map(len, corpus[: part.start])) < _ENOUGH_HELD_OUT]
    folds = []
    for start, stop in spans:
        trained = train(
            corpus[:start] + corpus[stop:],
            backend=tagger.options.backend if tagger.options.guess else "crf",
            rules=tagger.ruleset,
            progress=lambda share: progress(share / len(spans)),
        )
        folds.append((trained.model, corpus[start:stop]))
    return folds
