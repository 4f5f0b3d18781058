"""Reads a pattern's syntax without compiling it: how large it is, and what every match of it must contain."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product, takewhile
from math import prod

from tagwright import limits
from tagwright.rules.problems import Mistake, shown

SHORT_KEY = 24
_ANY = frozenset(["(?s:.)"])
_UNBOUNDED = 10**9
_FEW_WORDS = 4_000
_PLAIN_CLASS = re.compile(r"\[([^\\^\[\]&|~-]+)\]")

PIECE = re.compile(
    r"""
      (?P<list>\\L<[^>]*>)
    | (?P<reference>\\[1-9][0-9]?(?![0-9])|\\g<\w+>|\(\?P=\w+\)|\\[XR])
    | (?P<anchor>[$^]|\\[AbBmMZz])
    | (?P<escape>\\(?:[pPN]\{\^?[A-Za-z][A-Za-z0-9_ -]*(?:[=:][A-Za-z0-9_][A-Za-z0-9_ ./-]*)?\}|[pP][CLMNPSZ]
        |x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[0-7]{3}|0[0-7]?|[adDfhnrsStvwW]|[^0-9A-Za-z]))
    | (?P<class>\[\^?+\]?+(?:\[:\^?\w+:\]|\\.|(?!\[:)[^\]\\])*+\])
    | (?P<flags>\(\?[imsu]*(?:-[ims]+)?\))
    | (?P<look>\(\?<?[=!])
    | (?P<open>\((?:\?(?:[imsu]*(?:-[ims]+)?:|>|P?<\w+>)|(?![?*])))
    | (?P<close>\))
    | (?P<bar>\|)
    | (?P<repeat>(?:[*+?]|\{(?:[0-9]+|[0-9]*,[0-9]*)\})[?+]?)
    | (?P<unread>\\.?|\(..?|\[|\{(?=[0-9<=+]*[deis][0-9<=+,deis]*[}:]|[0-9, ]+\}))
    | (?P<literal>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_REPEATS = {"*": (0, _UNBOUNDED), "+": (1, _UNBOUNDED), "?": (0, 1)}


@dataclass(frozen=True)
class Outline:
    """Facts that hold for every match. An atom is a pattern for one character.

    A match starts with one of the atoms `first`, ends with one of `last`, and contains `literal`, which is all of it
    if `exact`. `size` counts atoms with the repeats written out, as compiling does. `paths` bounds what backtracking
    can try on a key of `SHORT_KEY` characters.
    A match starts with one of `openings`: the first two letters of its text or of a leading set's words, or else "".
    If only a few words can match, they are among `words`. For `a|b`, `branches` has the sharper facts of each side.
    `anything` marks `.*`. `by_ends` counts the atoms of `a.*` or `a.*b`, which any word with those ends matches.
    """

    first: frozenset[str] = frozenset()
    last: frozenset[str] = frozenset()
    may_be_empty: bool = True
    literal: str = ""
    exact: bool = False
    size: int = 1
    paths: int = 1
    openings: frozenset[str] = frozenset([""])
    words: frozenset[str] | None = frozenset([""])
    branches: tuple["Outline", ...] = ()
    anything: bool = False
    by_ends: int = 0


_DOT = Outline(_ANY, _ANY, False, words=None)


def outline(pattern: str, lists: Mapping[str, Collection[str]]) -> Outline:
    """Raises a Mistake for syntax that is wrong, or whose cost cannot be bounded."""
    groups: list[tuple[re.Match[str] | None, list[list[Outline]]]] = [(None, [[]])]
    for piece in PIECE.finditer(pattern):
        opener, branches = groups[-1]
        if piece.lastgroup in ("open", "look"):
            groups.append((piece, [[]]))
            if len(groups) > limits.PATTERN_DEPTH:
                fault = f"groups are nested more than {limits.PATTERN_DEPTH} deep"
                raise Mistake(fault, "Split it into several patterns.", piece.start())
        elif piece.lastgroup == "close":
            if not opener:
                raise Mistake("this `)` closes nothing", "For the character itself, write \\).", piece.start())
            groups.pop()
            inner = _either(branches)
            groups[-1][1][-1].append(Outline(size=inner.size, paths=inner.paths) if opener["look"] else inner)
        elif piece.lastgroup == "bar":
            branches.append([])
        elif piece.lastgroup == "repeat":
            if not branches[-1]:
                advice = f"For any letters, write .* or .+; for the character itself, write \\{piece[0][0]}."
                raise Mistake(f"{shown(piece[0])} has nothing to repeat", advice, piece.start())
            branches[-1].append(_repeated(branches[-1].pop(), piece[0]))
        elif piece.lastgroup != "flags":
            branches[-1].append(_single(piece, lists))
    opener, branches = groups[-1]
    if opener:
        raise Mistake("this `(` is never closed", "Close it. For the character itself, write \\(.", opener.start())
    return _either(branches)


def _single(piece: re.Match[str], lists: Mapping[str, Collection[str]]) -> Outline:
    text = piece[0]
    if piece.lastgroup == "unread":
        if text == "[":
            raise Mistake("this `[` is never closed", "Close it. For the character itself, write \\[.", piece.start())
        advice = "Write counts as {2,4}, and a backslash before a character that stands for itself, as in \\\\ or \\(."
        raise Mistake(f"{shown(text)} starts something that patterns do not have", advice, piece.start())
    if piece.lastgroup == "anchor":
        return Outline()
    if piece.lastgroup == "reference":
        return Outline(_ANY, _ANY, paths=SHORT_KEY, words=None)
    if piece.lastgroup == "list":
        words = lists[text[3:-1]]
        first, last = (frozenset(word[end] for word in words if word) for end in (0, -1))
        size, openings = sum(map(len, words)) + 1, frozenset(word[:2] for word in words or [""])
        paths, spelt = len(words) + 1, frozenset(words or [""])
        return Outline(first, last, "" in openings, size=size, paths=paths, openings=openings, words=spelt)
    if text == ".":
        return _DOT
    # An atom of one character stands for that character, whatever it would mean in a pattern.
    atom = text[1] if len(text) == 2 and not text[1].isalnum() else text
    atoms, exact, plain = frozenset([atom]), len(atom) == 1, _PLAIN_CLASS.fullmatch(atom)
    letters = frozenset(plain[1]) if plain else atoms if exact else None
    return Outline(atoms, atoms, False, atom * exact, exact, words=letters)


def _repeated(body: Outline, repeat: str) -> Outline:
    if repeat[0] == "{":
        counts = repeat[1 : repeat.index("}")].split(",")
        least, most = (min(int(count[:100]), _UNBOUNDED) for count in (counts[0] or "0", counts[-1] or f"{_UNBOUNDED}"))
    else:
        least, most = _REPEATS[repeat[0]]
    rounds = min(most, least + SHORT_KEY, 64)
    paths = (max(rounds - least, 0) + 1) * body.paths**rounds * (2**rounds if body.may_be_empty else 1)
    anything = repeat == "*" and body == _DOT
    body = replace(
        body,
        anything=anything,
        by_ends=0,
        exact=False,
        words=body.words | {""} if body.words and most == 1 else None,
        branches=(),
        size=min(body.size * (least + 1), _UNBOUNDED),
        paths=min(paths, _UNBOUNDED),
    )
    return body if least else replace(body, may_be_empty=True, literal="", openings=Outline.openings)


def _edge(parts: list[Outline], atoms: list[frozenset[str]]) -> frozenset[str]:
    reach = next((index for index, part in enumerate(parts) if not part.may_be_empty), len(parts))
    return frozenset().union(*atoms[: reach + 1])


def _openings(parts: list[Outline]) -> frozenset[str]:
    letters = "".join(part.literal for part in takewhile(lambda part: part.exact, parts))
    return frozenset([letters[:2]]) if letters or not parts else parts[0].openings


def _in_a_row(parts: list[Outline]) -> frozenset[str] | None:
    choices = [part.words for part in parts if part.words]
    if len(choices) < len(parts) or prod(map(len, choices)) > _FEW_WORDS:
        return None
    return frozenset(map("".join, product(*choices)))


def _by_ends(parts: list[Outline]) -> int:
    atoms = [part.size == 1 and not part.may_be_empty for part in parts]
    return sum(atoms) if atoms in ([True, False], [True, False, True]) and parts[1].anything else 0


def _sequence(parts: list[Outline]) -> Outline:
    if len(parts) == 1:
        return replace(parts[0], size=parts[0].size + 1)
    paths, run, longest = 1, "", ""
    for part in parts:
        paths = min(paths * part.paths, _UNBOUNDED)
        run = run + part.literal if part.exact else ""
        longest = max(longest, run, part.literal, key=len)
    return Outline(
        _edge(parts, [part.first for part in parts]),
        _edge(parts[::-1], [part.last for part in parts[::-1]]),
        all(part.may_be_empty for part in parts),
        longest,
        all(part.exact for part in parts),
        sum(part.size for part in parts) + 1,
        paths,
        _openings(parts),
        _in_a_row(parts),
        by_ends=_by_ends(parts),
    )


def _either(branches: list[list[Outline]]) -> Outline:
    parts = [_sequence(branch) for branch in branches]
    if len(parts) == 1:
        return parts[0]
    choices = [part.words for part in parts if part.words]
    return Outline(
        frozenset().union(*(part.first for part in parts)),
        frozenset().union(*(part.last for part in parts)),
        any(part.may_be_empty for part in parts),
        size=sum(part.size for part in parts),
        paths=sum(part.paths for part in parts),
        openings=frozenset().union(*(part.openings for part in parts)),
        words=frozenset().union(*choices) if len(choices) == len(parts) else None,
        branches=tuple(parts),
    )
