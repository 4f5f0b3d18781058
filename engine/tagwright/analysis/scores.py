"""The arithmetic of evaluation. Shares run from 0 to 1, and a share of nothing is None."""

from collections import Counter
from dataclasses import dataclass

# How many words have each pair of a gold tag and the tag they were given, which is "" if they were left untagged.
Pairs = Counter[tuple[str, str]]


@dataclass(frozen=True)
class Score:
    """`accuracy` is correct / words, `precision` is correct / tagged, and `tagged_share` is tagged / words."""

    words: int
    tagged: int
    correct: int
    accuracy: float | None
    precision: float | None
    tagged_share: float | None


@dataclass(frozen=True)
class TagScore:
    """How many words have the tag in the corpus (`gold`), got it from the tagger (`predicted`), and both."""

    tag: str
    gold: int
    predicted: int
    correct: int
    precision: float | None
    recall: float | None
    f1: float


@dataclass(frozen=True)
class Confusion:
    gold: str
    predicted: str
    count: int


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def score(pairs: Pairs) -> Score:
    words = pairs.total()
    tagged = sum(count for (_, tag), count in pairs.items() if tag)
    correct = sum(count for (gold, tag), count in pairs.items() if tag == gold)
    return Score(words, tagged, correct, share(correct, words), share(correct, tagged), share(tagged, words))


def tag_scores(pairs: Pairs) -> list[TagScore]:
    """A row for each tag, the commonest first."""
    gold: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (wanted, given), count in pairs.items():
        gold[wanted] += count
        predicted[given] += count
    rows = []
    for tag in sorted({*gold, *predicted} - {""}, key=lambda tag: (-gold[tag], tag)):
        right, wanted_count, given_count = pairs[tag, tag], gold[tag], predicted[tag]
        precision, recall = share(right, given_count), share(right, wanted_count)
        f1 = 2 * right / (wanted_count + given_count)
        rows.append(TagScore(tag, wanted_count, given_count, right, precision, recall, f1))
    return rows


def confusions(pairs: Pairs) -> list[Confusion]:
    """Every kind of mistake, the commonest first."""
    mistakes = [Confusion(gold, tag, count) for (gold, tag), count in pairs.items() if tag != gold]
    return sorted(mistakes, key=lambda mistake: (-mistake.count, mistake.gold, mistake.predicted))
