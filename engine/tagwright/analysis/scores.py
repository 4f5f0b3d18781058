"""The arithmetic of evaluation. Shares run from 0 to 1, and a share of nothing is None."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Outcome(NamedTuple):
    """What happened to a word. With no `gold` tag it is not scored; `tag` is "" if it was left untagged."""

    file: str
    gold: str
    tag: str
    known: bool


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


def score(outcomes: Mapping[Outcome, int]) -> Score:
    pairs = _pairs(outcomes)
    words = pairs.total()
    tagged = sum(count for (_, tag), count in pairs.items() if tag)
    correct = sum(count for (gold, tag), count in pairs.items() if tag == gold)
    return Score(words, tagged, correct, share(correct, words), share(correct, tagged), share(tagged, words))


def tag_scores(outcomes: Mapping[Outcome, int]) -> list[TagScore]:
    """A row for each tag, the commonest first."""
    pairs = _pairs(outcomes)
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


def confusions(outcomes: Mapping[Outcome, int]) -> list[Confusion]:
    """Every kind of mistake, the commonest first."""
    mistakes = [Confusion(gold, tag, count) for (gold, tag), count in _pairs(outcomes).items() if tag != gold]
    return sorted(mistakes, key=lambda mistake: (-mistake.count, mistake.gold, mistake.predicted))


def _pairs(outcomes: Mapping[Outcome, int]) -> Counter[tuple[str, str]]:
    pairs: Counter[tuple[str, str]] = Counter()
    for outcome, count in outcomes.items():
        if outcome.gold:
            pairs[outcome.gold, outcome.tag] += count
    return pairs
