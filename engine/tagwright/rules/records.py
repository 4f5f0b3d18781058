"""How each probable rule fared in training, kept so that a low weight can be explained."""

from dataclasses import dataclass

from tagwright.errors import require
from tagwright.wording import counted

# A learned weight under this seldom changes a tag.
WEAK = 1.0


@dataclass(frozen=True)
class RuleRecord:
    """The rule `fired` on so many held-out words, and was `right` about so many.

    `words` are the commonest of the others, and `tags` has the corpus's tag for each.
    """

    fired: int = 0
    right: int = 0
    words: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()

    def check(self) -> None:
        require(0 <= self.right <= self.fired and len(self.words) == len(self.tags), "rule records")


def weakening(weight: float, record: RuleRecord | None) -> str:
    """In words, why a learned weight is low, or "" if it is not."""
    if weight >= WEAK:
        return ""
    verdict = "Training silenced it" if weight < 0.005 else f"Training weakened it to {weight:.2f}"
    if not record:
        return f"{verdict}. Train the pack again to see why."
    score = f"{record.right:,} of {counted(record.fired, 'held-out word')}"
    if not record.words:
        return f"{verdict}: it was right on {score}, but added little to what the model knew."
    cases = ", ".join(map("/".join, zip(record.words, record.tags, strict=True)))
    return f"{verdict}: it was right on {score}, and wrong on {cases}."
