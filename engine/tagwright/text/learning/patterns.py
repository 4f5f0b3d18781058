"""Learns `shapes` for what the other settings still cut wrongly: `53%`, `2000.`, `l'`, `e-mail`.

Each wrong token proposes its shape at several levels of detail. A shape is kept if it mends more than it breaks.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from tagwright.text.learning.marks import ABBREVIATION, MARGIN
from tagwright.text.learning.sample import Sample
from tagwright.text.multiwords import plain
from tagwright.text.settings import TextSettings
from tagwright.text.words import CLEAN_CUT, WordCutter

_MOST_TRIED = 120
# Stands for a mark in the cases that begin with a digit.
_NUMBER = "0"
_LONGEST_ELISION = 4
_LONGEST_RUN = 40
_PIECE = regex.compile(r"(\d+)|([\p{L}\p{M}]+)|.")
_MARK = regex.compile(r"[^\p{L}\p{M}\d]")
_WORD_CHARACTER = regex.compile(r"\w")
_SHORT = r"(?:\p{L}\p{M}*){1,2}"
_IS_SHORT = regex.compile(_SHORT)
_LETTERS = r"[\p{L}\p{M}]+"
_PLAIN_RUN = regex.compile(_LETTERS + ",?")
# A corpus that leaves these on its words was only split at spaces, and shows nothing to follow.
_UNCUT = regex.compile(r"[\"“«(\[].*|.*[\w.][,;:?!\"”»)\]]|[\p{L}\p{M}]{4,}[\p{Ll}\p{Lo}\p{M}]\p{Sentence_Terminal}")


class _Case(NamedTuple):
    """A run from the start of one of its tokens on, that token's length, and the length that it is cut at now."""

    text: str
    wanted: int
    found: int


def learn_patterns(sample: Sample, settings: TextSettings) -> tuple[str, ...]:
    cases = _cases(sample, WordCutter(settings))
    proposed: Counter[tuple[str, str, bool]] = Counter()
    for case, count in cases.items():
        if case.found != case.wanted and not _UNCUT.fullmatch(case.text[: case.wanted]):
            proposals = _proposals(case) if sample.has_spacing else _table_proposals(case)
            proposed.update(dict.fromkeys(proposals, count))

    by_mark: dict[str, list[_Case]] = defaultdict(list)
    for case in cases:
        for mark in {*_MARK.findall(plain(case.text)), *([_NUMBER] if case.text[0].isdecimal() else [])}:
            by_mark[mark].append(case)
    lines = {mark: _Lines(found) for mark, found in by_mark.items()}
    tried = []
    for (pattern, mark, literal), count in proposed.most_common(_MOST_TRIED):
        if count >= 2:
            tried.append((pattern, literal, lines[mark].effects(pattern)))

    # The first pattern that matches decides, so a later one is judged only on what the earlier ones leave.
    chosen: list[str] = []
    exceptions: Counter[str] = Counter()
    taken: set[_Case] = set()
    tried.sort(key=lambda trial: -sum(effect * cases[case] for case, effect in trial[2].items()))
    for pattern, literal, effects in tried:
        left = {case: effect for case, effect in effects.items() if case not in taken}
        mended = sum(cases[case] for case, effect in left.items() if effect > 0)
        broken = sum(cases[case] for case, effect in left.items() if effect < 0)
        kinds = {
            case.text[: case.wanted]
            for case, effect in left.items()
            if effect > 0 or (not effect and case.found == case.wanted and case.text[case.wanted - 1] == ".")
        }
        if mended - 1.5 * broken >= 2 and (literal or len(kinds) >= MARGIN):
            chosen.append(pattern)
            taken.update(left)
            for case in (case for case, effect in left.items() if effect < 0 and case.text[case.wanted - 1].isalpha()):
                exceptions[plain(case.text[: case.wanted])] += cases[case]
    # The words that a shape would break go before it, as `aujourd'hui` does before that of `l'`.
    words = [_literal(word) for word, count in exceptions.most_common(_MOST_TRIED) if count >= 2 and _MARK.search(word)]
    return (*(rf"(?i:{word})(?!\w)" for word in sorted(words)), *chosen)


def _cases(sample: Sample, cutter: WordCutter) -> Counter[_Case]:
    """Each place in a run with marks where both the corpus and the cutter start a token."""
    cases: Counter[_Case] = Counter()
    for run, count in sample.runs.items():
        text = "".join(run)
        if len(text) > _LONGEST_RUN or _PLAIN_RUN.fullmatch(text):
            continue
        found = dict(pairwise(accumulate(map(len, cutter.tokens(text, number_follows=len(run) == 1)), initial=0)))
        for start, end in pairwise(accumulate(map(len, run), initial=0)):
            if start in found:
                cases[_Case(text[start:], end - start, found[start] - start)] += count
    return cases


class _Lines:
    """Cases as the lines of one text, so that a pattern is tried on them all in one scan."""

    def __init__(self, cases: list[_Case]) -> None:
        self._text = "".join("\n" + case.text for case in cases)
        self._at = dict(zip(accumulate((len(case.text) + 1 for case in cases), initial=0), cases, strict=False))

    def effects(self, pattern: str) -> dict[_Case, int]:
        """For each case that the pattern matches: 1 if that mends it, -1 if that breaks it, or else 0."""
        effects = {}
        for match in regex.finditer(rf"\n(?:{pattern}){CLEAN_CUT}", self._text):
            case = self._at[match.start()]
            effects[case] = (len(match[0]) - 1 == case.wanted) - (case.found == case.wanted)
        return effects


def _proposals(case: _Case) -> Iterator[tuple[str, str, bool]]:
    """Patterns for a token, each with a mark that any match needs, and whether it spells out a word."""
    token, rest = case.text[: case.wanted], case.text[case.wanted :]
    if case.wanted < case.found and _MARK.match(rest):
        marks, ahead = rest[0], f"(?={_literal(rest[0])}{_class_of(rest[1:2])})"
    else:
        marks, ahead = "", r"(?=\w)" if _WORD_CHARACTER.match(rest) else r"(?!\w)"
    if case.wanted < case.found and token[-1].isdecimal() and rest[0].isalpha():
        # A number and its unit.
        yield r"\d+(?:[.,:]\d+)*(?=\p{L})", _NUMBER, False
        yield rf"\d+(?:[.,:]\d+)*(?=(?i:{_literal(_PIECE.findall(rest)[0][1])})(?!\w))", _NUMBER, True
        return
    marks = "".join(_MARK.findall(token)) + marks
    if not marks:
        return
    mark, pieces = plain(marks[0]), list(_PIECE.finditer(token))
    if not ABBREVIATION.fullmatch(token):
        yield f"(?i:{_literal(plain(token))}){ahead}", mark, True
    fine, coarse = ([_shape(piece, detailed) for piece in pieces] for detailed in (True, False))
    if len(pieces) == 3 and pieces[0][2]:
        yield f"(?i:{_literal(plain(pieces[0][0]))}){''.join(coarse[1:])}{ahead}", mark, True
    for shape in (fine, coarse, fine[:-1] + coarse[-1:]):
        if shape[:2] != [_LETTERS, r"\."] or len(shape) > 2:
            yield _with_repeats(shape) + ahead, mark, False


def _table_proposals(case: _Case) -> Iterator[tuple[str, str, bool]]:
    """A table shows what stays whole and little of where text is cut, and may leave quotation marks on its words."""
    token = plain(case.text[: case.wanted])
    is_proclitic = token[-1] == "'" and case.wanted < case.found
    may_be_quoted = token.strip("'‘") != token and not is_proclitic
    if is_proclitic or case.wanted > case.found:
        for pattern, mark, literal in _proposals(case):
            if not may_be_quoted or (literal and len(token) <= _LONGEST_ELISION and token.strip("'").isalpha()):
                yield pattern, mark, literal


def _shape(piece: regex.Match[str], detailed: bool) -> str:
    digits, letters = piece.groups()
    if digits:
        return r"\d{1,2}" if detailed and len(digits) <= 2 else r"\d+(?:[.,]\d+)*"
    if not letters:
        return _literal(piece[0])
    if detailed and letters.isupper():
        return "[IVXLC]+" if not letters.strip("IVXLC") else r"\p{Lu}+"
    # In a script with capitals, many short words end sentences.
    if (
        detailed
        and _IS_SHORT.fullmatch(letters)
        and not (letters.upper() != letters.lower() and piece.string[-1] == ".")
    ):
        return _SHORT
    return _LETTERS


def _with_repeats(shape: list[str]) -> str:
    """A shape that begins with the same two pieces twice or more stands for any such number of them."""
    repeats = 1
    while len(shape) >= 2 and shape[2 * repeats : 2 * repeats + 2] == shape[:2]:
        repeats += 1
    return "".join(shape) if repeats == 1 else f"(?:{''.join(shape[:2])}){{2,9}}{''.join(shape[2 * repeats :])}"


def _literal(text: str) -> str:
    return "".join("['’]" if each in "'’" else each if each == "-" else regex.escape(each) for each in text)


def _class_of(character: str) -> str:
    return r"\d" if character.isdecimal() else r"\p{L}" if character.isalpha() else r"(?!\w)"
