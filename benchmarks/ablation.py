"""What each group of the CRF's features is worth. Prints a Markdown table.

TAGWRIGHT_CORPORA=FOLDER python benchmarks/ablation.py
"""

import one_core  # noqa: F401

# isort: split
from statistics import mean
from unittest.mock import patch

from accuracy import ALL, PLAIN, measure
from corpora import MASAKHAPOS
from reporting import percent, print_table, run_sections

from tagwright.backends.crf import training as crf
from tagwright.backends.crf.scoring import CONJUNCTION_BITS, CONJUNCTIONS, FEATURES, ROLE_BITS

# The bits of the dropout mask; backends/crf/scoring.py numbers the features.
GROUPS = {
    "Affixes": range(3, 10),
    "Shape, length and frequency": [2, *range(11, 18)],
    "A known word that it extends": range(18, FEATURES),
    "The lexicon's evidence as inputs": [end - 1 for end in ROLE_BITS[1:]],
    "The nearest two words": range(ROLE_BITS[1], ROLE_BITS[3]),
    "The two beyond": range(ROLE_BITS[3], CONJUNCTION_BITS),
    "Conjunctions": range(CONJUNCTION_BITS, CONJUNCTION_BITS + CONJUNCTIONS),
}
DATA = {
    "EWT, 9,000": [("EWT", 9_000)],
    "HDTB, 9,000": [("HDTB", 9_000)],
    "MasakhaPOS": [(language, ALL) for language in MASAKHAPOS.values()],
    "EWT, all": [("EWT", ALL)],
    "HDTB, all": [("HDTB", ALL)],
}


def accuracies() -> list[float]:
    measure.cache_clear()
    return [mean(measure(PLAIN, *setting).accuracy for setting in settings) for settings in DATA.values()]


def features() -> None:
    """The change in dev accuracy, in points, when the CRF is trained with a group always dropped."""
    whole, masks = accuracies(), crf.dropout_masks

    def row(group: str) -> list[str]:
        dropped = sum(1 << bit for bit in GROUPS[group])
        with patch.object(crf, "dropout_masks", lambda random: masks(random) & ~dropped):
            changes = [100 * (without - full) for without, full in zip(accuracies(), whole, strict=True)]
        return [group, *(f"{change:+.2f}" for change in (*changes, mean(changes)))]

    baseline = ["Nothing (accuracy)", *map(percent, (*whole, mean(whole)))]
    print_table(["Without", *DATA, "Mean"], [baseline, *map(row, GROUPS)])


if __name__ == "__main__":
    run_sections(__doc__, features)
