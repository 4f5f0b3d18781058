"""All that training learns, in the parts that the model file stores."""

import math
from dataclasses import dataclass, field

from tagwright.backends.crf.weights import CrfWeights
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.encoder.stored import EncoderModel
from tagwright.errors import require
from tagwright.morphology.stored import MorphologyModel, Revisions
from tagwright.rules.problems import Mistake
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.records import RuleRecord
from tagwright.rules.taught import MOST_REACH
from tagwright.text.checking import is_sound
from tagwright.text.settings import TextSettings


@dataclass(frozen=True)
class Model:
    """The default is the model of a pack that has none.

    `respellings` are the `folds:` that its lookup keys were made with. `rule_weights` maps a backend, then a rule's
    `weight_key`, to its learned weight, and `rule_records` maps that key to how the rule fared in training.
    `cutting` is what the corpus showed of how text is cut. `taught_tags` are those that listed words were taught to
    take besides their own, and `taught_contexts` map a word among its neighbours, joined by NUL, to its taught tag.
    """

    options: Options = field(default_factory=lambda: Options(backend="unigram"))
    respellings: dict[str, str] = field(default_factory=dict)
    counts: Counts = field(default_factory=Counts)
    rule_weights: dict[str, dict[str, float]] = field(default_factory=dict)
    crf: CrfWeights | None = None
    cutting: TextSettings | None = None
    taught_tags: dict[str, list[str]] | None = None
    morphology: MorphologyModel = field(default_factory=MorphologyModel)
    rule_records: dict[str, RuleRecord] = field(default_factory=dict)
    encoder: EncoderModel | None = None
    taught_contexts: dict[str, str] | None = None
    revisions: Revisions | None = None

    @property
    def tags(self) -> tuple[str, ...]:
        return self.counts.tags

    def check(self) -> None:
        self.counts.check()
        self.morphology.check()
        require(all(map(set(self.tags).issuperset, (self.taught_tags or {}).values())), "taught tags")
        for context, tag in (self.taught_contexts or {}).items():
            keys = context.split("\0")
            require(len(keys) in range(1, 2 * MOST_REACH + 2, 2) and keys[len(keys) // 2], "taught contexts")
            require(tag in self.tags, "taught tags")
        if self.revisions:
            self.revisions.check(self.morphology)
        if self.crf:
            self.crf.check(self.counts)
        if self.encoder:
            self.encoder.check()
        if self.cutting:
            _check_cutting(self.cutting)
        for record in self.rule_records.values():
            record.check()
        weights = [weight for learned in self.rule_weights.values() for weight in learned.values()]
        require(all(abs(weight) < 1e12 and math.isfinite(weight) for weight in weights), "rule weights")


def _check_cutting(cutting: TextSettings) -> None:
    """A model's settings are held to the limits of a rule file's."""
    require(is_sound(cutting) and not cutting.folds, "cutting")
    compiler = PatternCompiler()
    try:
        for pattern in (*cutting.tokens, *cutting.shapes, *cutting.breaks, *cutting.stand_ins.values()):
            compiler.for_text(pattern)
    except Mistake:
        require(False, "token patterns")
