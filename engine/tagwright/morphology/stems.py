"""How much a string looks like the lemmas of a corpus, by which rival readings of an unknown word are compared."""

from collections import Counter
from collections.abc import Iterable
from math import log

_ORDER, _STRENGTH = 3, 6.0
# With nothing to go by, every letter is taken for one of so many.
_LETTERS = 20


class LetterModel:
    """Interpolated n-grams of letters, read from the end of a lemma, since that is where readings mostly differ."""

    def __init__(self, lemmas: Iterable[str]) -> None:
        self._counts = Counter(gram[size:] for lemma in lemmas for gram in _grams(lemma) for size in range(_ORDER))
        self._totals: Counter[str] = Counter()
        for gram, count in self._counts.items():
            self._totals[gram[:-1]] += count

    def log_probability(self, lemma: str) -> float:
        total = 0.0
        for gram in _grams(lemma):
            share = 1 / _LETTERS
            for size in reversed(range(_ORDER)):
                share = (self._counts[gram[size:]] + _STRENGTH * share) / (self._totals[gram[size:-1]] + _STRENGTH)
            total += log(share)
        return total


def _grams(lemma: str) -> list[str]:
    text = "\0" * (_ORDER - 1) + lemma[::-1] + "\0"
    return [text[at : at + _ORDER] for at in range(len(lemma) + 1)]
