"""Matches many patterns against many keys, trying each only on the keys that it could match."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from operator import add, or_
from typing import TypeVar

import regex

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.outline import PIECE, SHORT_KEY, UNKNOWN, Outline, outline
from tagwright.rules.ruleset import Pattern

_REQUIRED_ATOMS = 4
_FEW_PATTERNS = 12
_FEW_BRANCHES = 6
_FEW_WAYS = 20_000
_MEMO_ENTRIES = 20_000
_FAIR_SECONDS = 0.0005
_FAIR_SECONDS_A_CHARACTER = 0.00002
_PLAIN_FLAGS = regex.UNICODE | regex.VERSION0 | regex.IGNORECASE | regex.DOTALL | regex.MULTILINE
_IGNORES_CASE = regex.compile(r"\(\?[a-z]*i")

K = TypeVar("K")
V = TypeVar("V")
_Trial = tuple[int, str, Callable[[str], object]]
# The patterns that are sure to match, and those to try: None if they are too many.
_Plan = tuple[tuple[int, ...], list[_Trial] | None]


class Memo(dict[K, V]):
    """A bounded cache, read at the speed of a dict. Threads that race merely compute an entry twice."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= _MEMO_ENTRIES:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class _Atoms:
    """Gives, for a character, the bits of all the atoms that accept it."""

    def __init__(self) -> None:
        self._letters: dict[str, int] = {}
        self._classes: dict[str, int] = {}

    def add(self, atom: str, ignores_case: bool, bit: int) -> None:
        if ignores_case:
            atom = regex.escape(atom) if len(atom) == 1 else atom
            self.add(f"(?i){atom}", False, bit)
            atom = f"(?:{atom})"
        table = self._letters if len(atom) == 1 else self._classes
        table[atom] = table.get(atom, 0) | bit

    def __call__(self, character: str) -> int:
        accepted = (bits for atom, bits in self._classes.items() if _compiled[atom].match(character))
        return reduce(or_, accepted, self._letters.get(character, 0))


_compiled: Memo[str, regex.Pattern[str]] = Memo(regex.compile)


class PatternSet:
    """Each pattern, or each branch of `a|b`, is one row and one bit of a mask.

    A key's first and last characters, and the pairs and characters in it, select the rows whose pattern is worth
    trying. A pattern that asks only for a first character needs no trial.
    """

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = tuple(patterns)
        self._trials: list[_Trial] = []
        self._overdraft = 0.0
        self._unrequired = 0
        self._openings: dict[str, int] = {}
        self._by_pair: dict[str, int] = {}
        self._pairless = 0
        first, last, inside = _Atoms(), _Atoms(), _Atoms()
        rows = [(index, *row) for index, pattern in enumerate(self._patterns) for row in self._rows(pattern)]
        for row, (index, facts, ignores_case, test) in enumerate(rows):
            for atoms, edge in ((first, facts.first), (last, facts.last)):
                for atom in edge:
                    atoms.add(atom, ignores_case, 1 << row)
            for opening in [""] if ignores_case else facts.openings:
                self._openings[opening] = self._openings.get(opening, 0) | 1 << row
            # Each required atom has its own band of bits. Single letters rule out the most keys.
            required = sorted(facts.required, key=lambda atom: (len(atom) > 1, atom.startswith("\\")))
            for band in range(_REQUIRED_ATOMS):
                bit = 1 << (band * len(rows) + row)
                if band < len(required):
                    inside.add(required[band], ignores_case, bit)
                else:
                    self._unrequired |= bit
            literal = "" if ignores_case else facts.literal
            if len(literal) > 1:
                self._by_pair[literal[:2]] = self._by_pair.get(literal[:2], 0) | 1 << row
            else:
                self._pairless |= 1 << row
            self._trials.append((index, literal, test))
        self._first, self._last, self._inside = Memo(first), Memo(last), Memo(inside)
        self._sure = {index for index, pattern in enumerate(self._patterns) if _asks_only_for_initial(pattern.compiled)}
        self._starts, self._plans = Memo(self._starting), Memo(self._plan)

    def match(self, keys: list[str]) -> list[tuple[int, ...]]:
        """For each key, the indexes of the patterns that match it whole, in order."""
        if not self._patterns:
            return [()] * len(keys)
        starts, last, plans = self._starts, self._last, self._plans
        matches: list[tuple[int, ...]] = []
        for key in keys:
            if not key:
                viable = (1 << len(self._trials)) - 1
            elif viable := starts[key[:2]]:
                viable &= last[key[-1]]
            else:
                matches.append(())
                continue
            found, trials = plans[viable]
            if trials is None:
                trials = self._narrowed(key, viable)
            elif found and ("\n" in key or not key):  # A sure pattern needs a character, and `.` takes no line feed.
                found, trials = (), self._trials
            if trials:
                for index, literal, test in trials:
                    if literal not in key or index in found:
                        continue
                    if test(key) if len(key) <= SHORT_KEY else self._timed(self._patterns[index], key):
                        found = tuple(sorted((*found, index))) if found else (index,)
            matches.append(found)
        return matches

    def _rows(self, pattern: Pattern) -> list[tuple[Outline, bool, Callable[[str], object]]]:
        compiled, facts = pattern.compiled, _outline_of(pattern.compiled)
        ignores_case = bool(compiled.flags & regex.IGNORECASE or _IGNORES_CASE.search(compiled.pattern))
        # A timeout costs more than a match, so it is left off where backtracking is known to end soon.
        test = compiled.fullmatch if facts.ways <= _FEW_WAYS else partial(self._timed, pattern)
        apart = 0 < len(facts.branches) <= min(_FEW_BRANCHES, limits.PATTERNS // len(self._patterns))
        return [(branch, ignores_case, test) for branch in (facts.branches if apart else [facts])]

    def _starting(self, start: str) -> int:
        opened = self._openings.get
        return self._first[start[0]] & (opened("", 0) | opened(start[0], 0) | opened(start, 0))

    def _plan(self, viable: int) -> _Plan:
        if viable.bit_count() > _FEW_PATTERNS:
            return (), None
        trials = [self._trials[row] for row in _bits(viable)]
        sure = tuple(index for index, _, _ in trials if index in self._sure)
        return sure, [trial for trial in trials if trial[0] not in sure]

    def _narrowed(self, key: str, viable: int) -> list[_Trial]:
        viable &= reduce(or_, filter(None, map(self._by_pair.get, map(add, key, key[1:]))), self._pairless)
        if viable.bit_count() > _FEW_PATTERNS:
            present = reduce(or_, map(self._inside.__getitem__, key), self._unrequired)
            for band in range(_REQUIRED_ATOMS):
                viable &= present >> (band * len(self._trials))
        return [self._trials[row] for row in _bits(viable)]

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
        elif not self._overdraft:
            return matched
        self._overdraft = max(self._overdraft + excess, 0.0)
        if excess > 0 and self._overdraft > limits.PATTERN_SECONDS:
            self._overdraft = 0.0
            raise _too_slow(pattern, key)
        return matched


def _match_in_time(pattern: Pattern, key: str) -> bool:
    try:
        return pattern.compiled.fullmatch(key, concurrent=False, timeout=limits.PATTERN_SECONDS) is not None
    except (TimeoutError, MemoryError):
        raise _too_slow(pattern, key) from None


def _outline_of(compiled: regex.Pattern[str]) -> Outline:
    if compiled.flags & ~_PLAIN_FLAGS:
        return UNKNOWN
    try:
        return outline(compiled.pattern, compiled.named_lists)
    except Mistake:
        return UNKNOWN


def _asks_only_for_initial(compiled: regex.Pattern[str]) -> bool:
    """Is the pattern one atom and then `.*`, as in `\\p{Lu}.*`?"""
    atom = PIECE.fullmatch(compiled.pattern[:-2]) if compiled.pattern.endswith(".*") else None
    plain = not compiled.flags & ~(regex.UNICODE | regex.VERSION0)
    return plain and atom is not None and atom.lastgroup in ("escape", "class", "literal") and atom[0] != "."


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _too_slow(pattern: Pattern, key: str) -> TagwrightError:
    return TagwrightError(
        f"{pattern.place}: the pattern of {pattern.owner} takes too long on the word {shown(key)}. "
        "Rewrite it so that a letter can match in only one way: avoid a repeat inside a repeat, as in (a+)+ or (a|aa)+."
    )
