"""Matches many patterns against many keys, trying each only on the keys that it could match."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from itertools import compress, count, repeat
from operator import and_, contains, itemgetter, or_

import regex

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.memo import Memo
from tagwright.rules.problems import shown
from tagwright.rules.reading.outline import SHORT_KEY, outline
from tagwright.rules.ruleset import Pattern

_FEW_BRANCHES = 24
_FEW_PATHS = 20_000
_FAIR_SECONDS = 0.0005
_FAIR_SECONDS_A_CHARACTER = 0.00002
_IGNORES_CASE = regex.compile(r"\(\?[a-z]*i")

# A pattern's code, the function that tries it if it needs no timeout, and the pattern.
_Row = tuple[str, Callable[..., object] | None, Pattern]
_MOST_KEPT = 20_000
_compiled = lru_cache(_MOST_KEPT)(regex.compile)
_first_two, _last_one, _second = itemgetter(slice(2)), itemgetter(slice(-1, None)), itemgetter(1)


def _by_character(rows_by_atom: dict[str, int]) -> Memo[str, int]:
    """The atoms are compiled now, so that they are cached with the pack's tables."""
    classes = [(_compiled(atom), rows) for atom, rows in rows_by_atom.items() if len(atom) > 1]
    return Memo(partial(_rows_accepting, rows_by_atom, classes), _MOST_KEPT)


def _rows_accepting(letters: dict[str, int], classes: list[tuple[regex.Pattern[str], int]], character: str) -> int:
    accepting = (rows for atom, rows in classes if atom.match(character, concurrent=False))
    return reduce(or_, accepting, letters.get(character, 0)) if character else -1


def _rows_opening(
    by_initial: Memo[str, int], openings: dict[str, int], caseless: dict[str, int], two_letters: int, two: str
) -> int:
    """`caseless` has the openings of patterns that ignore case. Beyond ASCII, more letters than two may be alike."""
    opened = 0 if two.isascii() else reduce(or_, caseless.values(), 0)
    for rows, start in ((openings, two), (caseless, two.lower())):
        opened |= rows.get("", 0) | rows.get(start[:1], 0) | rows.get(start, 0)
    return by_initial[two[0]] & opened & ~(two_letters * (len(two) == 1)) if two else -1


def _skeleton(word: str) -> str:
    """The same for all words that differ only in case. Turkish has four letters i, which `regex` takes as alike."""
    return word.lower() if word.isascii() else word.replace("İ", "i").replace("ı", "i").casefold()


def _rows_in(rows: list[_Row], mask: int) -> list[_Row]:
    return [row for at, row in enumerate(rows) if mask >> at & 1]


def _codes(rows: list[_Row], among: int, mask: int) -> str:
    return "".join({row[0]: None for row in _rows_in(rows, mask & among)})


class PatternSet:
    """Each pattern, or each branch of `a|b`, is one row and one bit of a mask.

    A row must accept how a key starts and ends. For one such as `\\p{Lu}.*`, that settles it. Any other is tried only
    on the few words that it can match or, if they are many, on keys that hold its literal text.
    """

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._rows: list[_Row] = []
        self._excess_seconds, self._by_ends, two_letters = 0.0, 0, 0
        first: dict[str, int] = {}
        last: dict[str, int] = {}
        openings: dict[str, int] = {}
        caseless: dict[str, int] = {}
        literals: dict[str, int] = {}
        spelt: dict[str, int] = {}
        for index, pattern in enumerate(patterns):
            whole = outline(pattern.compiled.pattern, pattern.compiled.named_lists)
            ignores_case = _IGNORES_CASE.search(pattern.compiled.pattern)
            # A timeout costs more than a match, so it is left off where backtracking is known to end soon.
            test = pattern.compiled.fullmatch if whole.paths <= _FEW_PATHS else None
            for branch in whole.branches if 0 < len(whole.branches) <= _FEW_BRANCHES else [whole]:
                for rows_by_atom, atoms in ((first, branch.first), (last, branch.last)):
                    self._file_next_row(rows_by_atom, _in_either_case(atoms) if ignores_case else atoms)
                if ignores_case:
                    self._file_next_row(caseless, (each.lower() * each.isascii() for each in branch.openings))
                else:
                    self._file_next_row(openings, branch.openings)
                if branch.by_ends and not ignores_case and "(?>" not in pattern.compiled.pattern:
                    self._by_ends |= 1 << len(self._rows)
                    two_letters |= (branch.by_ends == 2) << len(self._rows)
                elif branch.words:
                    self._file_next_row(spelt, map(_skeleton, branch.words))
                else:
                    self._file_next_row(literals, ["" if ignores_case else branch.literal])
                self._rows.append((chr(index + 1), test, pattern))
        by_initial, self._last = map(_by_character, (first, last))
        self._first = Memo(partial(_rows_opening, by_initial, openings, caseless, two_letters), _MOST_KEPT)
        self._rows_in = Memo(partial(_rows_in, self._rows), _MOST_KEPT)
        self._settled = Memo(partial(_codes, self._rows, self._by_ends), _MOST_KEPT)
        self._always, self._literals = literals.pop("", 0), literals
        self._spelt = {word: rows | self._always for word, rows in spelt.items()}

    def _file_next_row(self, index: dict[str, int], names: Iterable[str]) -> None:
        for name in names:
            index[name] = index.get(name, 0) | 1 << len(self._rows)

    def match(self, keys: list[str]) -> list[str]:
        """For each key, the patterns that match it whole: pattern n is spelt as the character n + 1."""
        starts = map(self._first.__getitem__, map(_first_two, keys))
        masks = list(map(and_, starts, map(self._last.__getitem__, map(_last_one, keys))))
        text = "\0".join(keys)
        doubtful = list(map(self._spelt.get, _skeleton(text).split("\0"), repeat(self._always)))
        for literal in filter(text.__contains__, self._literals):
            for at in compress(count(), map(contains, keys, repeat(literal))):
                doubtful[at] |= self._literals[literal]
        if "\n" in text or not all(keys):  # No dot matches a line end, and an empty key has no ends.
            found, doubtful = [""] * len(keys), [rows | self._by_ends for rows in doubtful]
        else:
            found = list(map(self._settled.__getitem__, masks))
        # For most keys no pattern is in doubt, and no Python code runs for those.
        for at, mask in filter(_second, enumerate(map(and_, masks, doubtful))):
            key, codes = keys[at], found[at]
            for code, test, pattern in self._rows_in[mask]:
                if code in codes:
                    continue
                # `regex` would hand the GIL to another thread at each call, which costs far more than the match.
                if test(key, concurrent=False) if test and len(key) <= SHORT_KEY else self._timed(pattern, key):
                    codes += code
            found[at] = codes
        return found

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


def _in_either_case(atoms: frozenset[str]) -> list[str]:
    """Each atom with `(?i)` and without, since the flag may cover only a part of its pattern."""
    return [*atoms, *(f"(?i:{regex.escape(atom) if len(atom) == 1 else atom})" for atom in atoms)]


def _too_slow(pattern: Pattern, key: str) -> TagwrightError:
    return TagwrightError(
        f"the pattern of {pattern.owner} takes too long on the word {shown(key)}",
        "Rewrite it so that a letter matches in only one way: avoid a repeat inside a repeat, as in (a+)+ or (a|aa)+.",
        pattern.place,
    )
