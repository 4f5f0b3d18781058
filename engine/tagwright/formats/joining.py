"""What the writers share. They fill columns of strings and join them once, with no Python step a token."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate
from operator import iadd

import numpy as np
from numpy.typing import NDArray

from tagwright.errors import TagwrightError

Reading = tuple[Sequence[str], float]


@dataclass(frozen=True)
class Details:
    """What is known besides the tags. Tokens are counted through the passage, all sentences in a row."""

    # For jsonl: a value for each token, and for each sentence its likeliest tag sequences with their probabilities.
    known: Sequence[bool] | NDArray[np.bool_] | None = None
    probabilities: Sequence[float] | NDArray[np.floating] | None = None
    alternatives: Sequence[Sequence[tuple[str, float]]] | None = None
    readings: Sequence[Sequence[Reading]] | None = None
    # For conllu: MISC attributes by token index, and `# key = value` comments by sentence index.
    notes: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    comments: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    # For conllu from running text, which marks documents and paragraphs: the `gap` of the passage's block.
    running_text: bool = False
    gap: str | None = None


class Spellings(dict[str, str]):
    """How a format writes each tag, worked out when the tag is first met."""

    def __init__(self, spell: Callable[[str], str]) -> None:
        self._spell = spell

    def __missing__(self, tag: str) -> str:
        spelling = self[tag] = self._spell(tag)
        return spelling

    def of(self, tags: Sequence[Sequence[str]]) -> list[str]:
        return list(map(self.__getitem__, flatten(tags)))


def flatten(sentences: Sequence[Sequence[str]]) -> list[str]:
    return reduce(iadd, sentences, [])


def sentence_bounds(sentences: Sequence[Sequence[str]]) -> list[int]:
    """The index of each sentence's first token, then the number of tokens."""
    return list(accumulate(map(len, sentences), initial=0))


def join_columns(*columns: Sequence[str]) -> str:
    """The first string of each column, then the second of each, and so on."""
    pieces = [""] * (len(columns) * len(columns[0]))
    for at, column in enumerate(columns):
        pieces[at :: len(columns)] = column
    return "".join(pieces)


def pick(choices: Sequence[str] | NDArray[np.object_], indices: NDArray[np.integer] | NDArray[np.bool_]) -> list[str]:
    picked: list[str] = np.asarray(choices, object).take(indices).tolist()
    return picked


def has_space(text: str) -> bool:
    """Is there white space of any kind? Splitting is the quickest scan that Python has for it."""
    return bool(text) and text.split(maxsplit=1) != [text]


def fits_a_field(word: str) -> bool:
    """Can the word stand between tabs on one line, and survive trimming?"""
    return word == word.strip() and "\t" not in word and len(word.splitlines()) == 1


def refusal(format: str, kind: str, value: str) -> TagwrightError:
    return TagwrightError(
        f"{format} output cannot hold the {kind} {value[:40]!r}: it would be read back as something else. "
        "Use --output jsonl."
    )
