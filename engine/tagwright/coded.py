"""A column of strings as numbers, so that work is done once for each different value and not for each word."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np

from tagwright.arrays import Array


class Coded:
    """Word n has the value `names[numbers[n]]`, which is also `values[n]`."""

    def __init__(self, names: list[Any], numbers: Array) -> None:
        self.names, self.numbers = names, numbers
        self._values: Array | None = None

    @property
    def values(self) -> Array:
        if self._values is None:
            self._values = self.at(self.numbers)
        return self._values

    def at(self, numbers: Array) -> Array:
        return np.fromiter(self.names, object, len(self.names)).take(numbers)

    @classmethod
    def of(cls, values: "Values") -> "Coded":
        if isinstance(values, Coded):
            return values
        return cls(*distinct(values.tolist() if isinstance(values, np.ndarray) else values))

    @classmethod
    def picked(cls, choices: Array, numbers: Array) -> "Coded":
        """The column `choices[numbers]`, with no name that is not used."""
        used, renumbered = _distinct_numbers(numbers, len(choices))
        return cls(choices[used].tolist(), renumbered)

    def mapped(self, function: Callable[[Any], Any]) -> "Coded":
        """A column of a function's results, in which equal ones have one number."""
        names, numbers = distinct(list(map(function, self.names)))
        return Coded(names, numbers.take(self.numbers))

    def each(self, function: Callable[[Any], Any], kind: type = object) -> Array:
        """A function's result for every word."""
        return np.fromiter(map(function, self.names), kind, len(self.names)).take(self.numbers)


Values = Coded | Array | Sequence[Any]


def combined(*columns: Coded) -> tuple[list[list[Any]], Array]:
    """The different rows that columns make side by side, as a list of values for each column; and each word's row."""
    rows, size = columns[0].numbers.astype(np.int64), len(columns[0].names)
    for column in columns[1:]:
        used, rows = _distinct_numbers(rows * len(column.names) + column.numbers, size * len(column.names))
        size = len(used)
    examples = np.empty(size, np.intp)
    examples[rows] = np.arange(len(rows))
    return [column.at(column.numbers.take(examples)).tolist() for column in columns], rows


def joined(function: Callable[..., Any], *columns: Coded) -> Coded:
    """A column of a function's results on other columns. It is called once for each different row."""
    arguments, rows = combined(*columns)
    return Coded(list(map(function, *arguments)), rows)


def distinct(items: Sequence[Any]) -> tuple[list[Any], Array]:
    """The different items in order of first use, and the number of each item among them."""
    numbers: dict[Any, int] = defaultdict(count().__next__)
    found = np.fromiter(map(numbers.__getitem__, items), np.int32, len(items))
    return list(numbers), found


def _distinct_numbers(numbers: Array, size: int) -> tuple[Array, Array]:
    """As `np.unique` with its inverse, for numbers below `size`. If that is small, a table beats a sort."""
    if size > 20 * len(numbers) + 1000:
        return np.unique(numbers, return_inverse=True)
    present, places = np.zeros(size, bool), np.empty(size, np.int64)
    present[numbers] = True
    used = np.flatnonzero(present)
    places[used] = np.arange(len(used))
    return used, places.take(numbers)
