"""All that training learns, in the parts that the model file stores."""

import math
from dataclasses import dataclass, field

from tagwright.backends.crf.weights import CrfWeights
from tagwright.backends.lexicon.counts import Counts
from tagwright.backends.options import Options
from tagwright.errors import require


@dataclass(frozen=True)
class Model:
    """The default is the model of a pack that has none.

    `respellings` are the `folds:` that its lookup keys were made with. `rule_weights` maps a backend, then a rule's
    `weight_key`, to its learned weight.
    """

    options: Options = field(default_factory=lambda: Options(backend="unigram"))
    respellings: dict[str, str] = field(default_factory=dict)
    counts: Counts = field(default_factory=Counts)
    rule_weights: dict[str, dict[str, float]] = field(default_factory=dict)
    crf: CrfWeights | None = None

    @property
    def tags(self) -> tuple[str, ...]:
        return self.counts.tags

    def check(self) -> None:
        self.counts.check()
        if self.crf:
            self.crf.check(self.counts)
        weights = [weight for learned in self.rule_weights.values() for weight in learned.values()]
        require(all(abs(weight) < 1e12 and math.isfinite(weight) for weight in weights), "rule weights")
