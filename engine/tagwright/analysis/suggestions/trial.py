"""Held-out sentences with the models that have not seen them, on which rules are tried by the tagger itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tagwright.arrays import Array
from tagwright.document import Document, flatten
from tagwright.errors import TagwrightError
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
    """Words are numbered through `held_out`. `folds` has each model with the sentences that it tags."""

    def __init__(
        self, tagger: Tagger, corpus: Document, cross_validate: bool, progress: Callable[[float], None]
    ) -> None:
        self.tagger = tagger
        parts = _train_folds(tagger, corpus, progress) if cross_validate else [(tagger.model, range(len(corpus.words)))]
        self.folds = [(model, corpus.take(fold).forms) for model, fold in parts]
        self.held_out = corpus.take(flatten(fold for _, fold in parts))
        self.keys, self.gold = list(map(tagger.key_of, flatten(self.held_out.forms))), self.held_out.tags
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

    def taggers(self, ruleset: RuleSet) -> list[Tagger]:
        return [Tagger(model, ruleset, self.tagger.options) for model, _ in self.folds]

    def trace(self, taggers: list[Tagger], without: Sequence[Rule] = (), probabilities: bool = False) -> Trace:
        pairs = zip(taggers, self.folds, strict=True)
        return join_traces([tagger.trace(held, probabilities, without) for tagger, (_, held) in pairs])

    def right(self, trace: Trace) -> Array:
        return (trace.tags == self.gold) & (self.gold != "")  # type: ignore[no-any-return]


def _train_folds(tagger: Tagger, corpus: Document, progress: Callable[[float], None]) -> list[tuple[Model, range]]:
    if len(folds := corpus.folds(_FOLDS)) < 2:
        raise TagwrightError("one tagged sentence cannot be both learned from and held out; give a larger corpus")
    folds = [fold for fold in folds if corpus.bounds[fold.start] < _ENOUGH_HELD_OUT]
    backend = tagger.options.backend
    learn = partial(train, backend=backend, rules=tagger.ruleset, progress=lambda share: progress(share / len(folds)))
    return [(learn(corpus.without(fold)).model, fold) for fold in folds]
