"""Matches many patterns against many keys, trying each only on the keys that it could match."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

import regex

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.rules.problems import shown
from tagwright.rules.reading.outline import SHORT_KEY, outline
from tagwright.rules.ruleset import Pattern

_FEW_BRANCHES = 6
_FEW_PATHS = 20_000
_FAIR_SECONDS = 0.0005
_FAIR_SECONDS_A_CHARACTER = 0.00002
_IGNORES_CASE = regex.compile(r"\(\?[a-z]*i")

# A pattern's number, text that every match contains, and the function that tries the pattern.
_Row = tuple[int, str, Callable[[str], object]]
_cached = lru_cache(maxsize=20_000)
_compiled = _cached(regex.compile)


def _rows_accepting(rows_by_atom: dict[str, int], character: str) -> int:
    rows = rows_by_atom.get(character, 0)
    for atom, bits in rows_by_atom.items():
        if len(atom) > 1 and _compiled(atom).match(character):
            rows |= bits
    return rows


class PatternSet:
    """Each pattern, or each branch of `a|b`, is one row and one bit of a mask.

    A row is tried on a key only if it accepts how the key starts and ends, and the key holds its literal text.
    """

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = tuple(patterns)
        self._rows: list[_Row] = []
        self._excess_seconds = 0.0
        first: dict[str, int] = {}
        last: dict[str, int] = {}
        openings: dict[str, int] = {}
        for index, pattern in enumerate(patterns):
            whole = outline(pattern.compiled.pattern, pattern.compiled.named_lists)
            ignores_case = _IGNORES_CASE.search(pattern.compiled.pattern)
            # A timeout costs more than a match, so it is left off where backtracking is known to end soon.
            test = pattern.compiled.fullmatch if whole.paths <= _FEW_PATHS else partial(self._timed, pattern)
            for branch in whole.branches if 0 < len(whole.branches) <= _FEW_BRANCHES else [whole]:
                for rows_by_atom, atoms in ((first, branch.first), (last, branch.last)):
                    self._file_next_row(rows_by_atom, map(_in_either_case, atoms) if ignores_case else atoms)
                self._file_next_row(openings, [""] if ignores_case else branch.openings)
                self._rows.append((index, "" if ignores_case else branch.literal, test))
        by_initial, self._last = _cached(partial(_rows_accepting, first)), _cached(partial(_rows_accepting, last))
        opened = openings.get
        self._first = _cached(lambda two: by_initial(two[0]) & (opened("", 0) | opened(two[0], 0) | opened(two, 0)))
        self._rows_in = _cached(lambda mask: [row for at, row in enumerate(self._rows) if mask >> at & 1])

    def _file_next_row(self, index: dict[str, int], names: Iterable[str]) -> None:
        for name in names:
            index[name] = index.get(name, 0) | 1 << len(self._rows)

    def match(self, keys: list[str]) -> list[tuple[int, ...]]:
        """For each key, the indexes of the patterns that match it whole, in order."""
        if not self._patterns:
            return [()] * len(keys)
        first, last, rows_in = self._first, self._last, self._rows_in
        matches = []
        for key in keys:
            found: tuple[int, ...] = ()
            for index, literal, test in rows_in(first(key[:2]) & last(key[-1])) if key else self._rows:
                if literal not in key or index in found:
                    continue
                if test(key) if len(key) <= SHORT_KEY else self._timed(self._patterns[index], key):
                    found += (index,)
            matches.append(found)
        return matches

    def _timed(self, pattern: Pattern, key: str) -> bool:
        """Stops one endless match, and also a run of slow ones: time over a fair share adds up across calls."""
        share = _FAIR_SECONDS + _FAIR_SECONDS_A_CHARACTER * len(key)
        start = time.perf_counter()
        matched = _match_in_time(pattern, key)
        excess = time.perf_counter() - start - share
        if excess > 0:
            # The wall clock is cheap to read, but a busy machine is not the pattern's fault: ask the exact clock.
            start = time.thread_time()
            _match_in_time(pattern, key)
            excess = time.thread_time() - start - share
        elif not self._excess_seconds:
            return matched
        self._excess_seconds = max(self._excess_seconds + excess, 0.0)
        if excess > 0 and self._excess_seconds > limits.PATTERN_SECONDS:
            self._excess_seconds = 0.0
            raise _too_slow(pattern, key)
        return matched


def _match_in_time(pattern: Pattern, key: str) -> bool:
    try:
        return pattern.compiled.fullmatch(key, concurrent=False, timeout=limits.PATTERN_SECONDS) is not None
    except (TimeoutError, MemoryError):
        raise _too_slow(pattern, key) from None


def _in_either_case(atom: str) -> str:
    """Accepts what the atom does with `(?i)` and without, since the flag may cover only a part of its pattern."""
    atom = regex.escape(atom) if len(atom) == 1 else atom
    return f"{atom}|(?i:{atom})"


def _too_slow(pattern: Pattern, key: str) -> TagwrightError:
    return TagwrightError(
        f"the pattern of {pattern.owner} takes too long on the word {shown(key)}",
        "Rewrite it so that a letter matches in only one way: avoid a repeat inside a repeat, as in (a+)+ or (a|aa)+.",
        pattern.place,
    )
