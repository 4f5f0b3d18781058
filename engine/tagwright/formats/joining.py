"""What the writers share. They fill columns of strings and join them once, with no Python step a token."""

from collections.abc import Callable, Sequence

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, Values
from tagwright.errors import TagwrightError


def spelled(spell: Callable[[str], str], values: Values) -> list[str]:
    """How a format writes each value of a column, worked out once for each that differs."""
    spellings: list[str] = Coded.of(values).each(spell).tolist()
    return spellings


def join_columns(*columns: Sequence[str]) -> str:
    """The first string of each column, then the second of each, and so on."""
    pieces = [""] * (len(columns) * len(columns[0]))
    for at, column in enumerate(columns):
        pieces[at :: len(columns)] = column
    return "".join(pieces)


def pick(choices: Sequence[str], indices: Array) -> list[str]:
    picked: list[str] = np.asarray(choices, object).take(indices).tolist()
    return picked


def has_space(text: str) -> bool:
    """Is there white space of any kind? Splitting is the quickest scan that Python has for it."""
    return bool(text) and text.split(maxsplit=1) != [text]


def fits_a_field(word: str) -> bool:
    """Can the word stand between tabs on one line, and survive trimming?"""
    return word == word.strip() and "\t" not in word and len(word.splitlines()) == 1


def refusal(format: str, kind: str, value: str) -> TagwrightError:
    fault = f"{format} output cannot hold the {kind} {value[:40]!r}: it would be read back as something else"
    return TagwrightError(fault, option="Use --output jsonl.")
