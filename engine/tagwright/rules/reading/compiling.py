"""Compiles a user's patterns. Compiling has no timeout, so size and nesting are bounded first."""

import re
import unicodedata
from collections.abc import Callable, Collection
from itertools import groupby
from typing import Any

import regex

from tagwright import limits
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.outline import PIECE, outline
from tagwright.text.keys import nfc

# Even the shortest pattern takes time and memory to compile.
_LEAST_SIZE = 50
_VERBOSE = re.compile(r"\s*\(\?([ims]*)x([ims]*)\)")
_LAYOUT = re.compile(r"\s+|#.*")
_MEMBER = re.compile(r"\\u[0-9a-fA-F]{4}|\\[pPN]\{[^}]*\}|\\.|.", re.DOTALL)


class PatternCompiler:
    """Compiles the patterns of one rule set, within a budget for all of them."""

    def __init__(self) -> None:
        self._room = limits.PATTERNS_SIZE

    def for_keys(self, text: str, words_of: Callable[[str, int], Collection[str]]) -> regex.Pattern[str]:
        """A pattern for lookup keys. `words_of` gives the words of a set, from its name and its offset in `text`."""
        text = without_layout(text)
        lists: dict[str, Collection[str]] = {}
        named: dict[str, Collection[str]] = {}
        parts, listed = [], 0
        for kind, run in groupby(PIECE.finditer(text), lambda piece: piece.lastgroup):
            pieces = list(run)
            if kind == "literal":
                parts.append(_composed("".join(piece[0] for piece in pieces)))
                continue
            for piece in pieces:
                if kind == "list":
                    # A set's name may have a hyphen, which the regex module does not allow.
                    name = f"set{len(named)}"
                    words = words_of(piece[0][3:-1], piece.start())
                    self._check_size(listed := listed + len(words))
                    named[name] = lists[piece[0][3:-1]] = sorted(words)
                    parts.append(f"\\L<{name}>")
                elif kind == "class":
                    parts.append(_composed_class(piece[0], piece.start()))
                else:
                    letter = _unescaped(piece[0])
                    parts.append(piece[0] if nfc(letter) == letter else _composed(letter))
        self._spend(outline(text, lists).size)
        return _compile("".join(parts), named)

    def for_text(self, text: str) -> regex.Pattern[str]:
        """A pattern for text as it was typed."""
        text = without_layout(text)
        for piece in PIECE.finditer(text):
            if piece["list"]:
                raise Mistake("patterns under `text:` cannot use sets", "Write the words out: (?:a|b).", piece.start())
            # The tokenizer joins these patterns into one, which changes the numbers of their groups.
            if piece["reference"] and piece[0].strip("\\g<>").isdecimal():
                advice = "Name the group, as in (?P<mark>[-=])(?P=mark)+."
                raise Mistake("patterns under `text:` cannot refer to a group by number", advice, piece.start())
        self._spend(outline(text, {}).size)
        return _compile(text, {})

    def _spend(self, size: int) -> None:
        self._check_size(size)
        self._room -= max(size, _LEAST_SIZE)

    def _check_size(self, size: int) -> None:
        if size > self._room:
            fault = (
                f"with their repeats and sets written out, the patterns are over {limits.PATTERNS_SIZE:,} characters"
            )
            advice = "Use + or * in place of a large count, and `words:` or `suffixes:` in place of a long list."
            raise Mistake(fault, advice)


def without_layout(text: str) -> str:
    """The pattern with the spaces and comments of a leading `(?x)` taken out, so that no later step meets them."""
    if len(text) > limits.RULE_LENGTH:
        advice = "Move its words into a set, and write \\L<name>."
        raise Mistake(f"this pattern is over {limits.RULE_LENGTH:,} characters long", advice)
    if not (verbose := _VERBOSE.match(text)):
        return text
    parts, position = [f"(?{flags})" if (flags := verbose[1] + verbose[2]) else ""], verbose.end()
    while piece := _LAYOUT.match(text, position) or PIECE.match(text, position):
        position = piece.end()
        if piece.re is PIECE:
            parts.append(piece[0])
    return "".join(parts)


def _compile(text: str, lists: dict[str, Any]) -> regex.Pattern[str]:
    try:
        return regex.compile(text, regex.VERSION0, False, **lists)
    except regex.error as error:
        fault, offset = f"this pattern cannot be read: {error.msg}", (error.pos or 0) - 1  # type: ignore[attr-defined]
    except (ValueError, OverflowError, RuntimeError):
        fault, offset = "this pattern cannot be read", 0
    raise Mistake(fault, "Put a backslash before punctuation that stands for itself.", max(offset, 0))


def _unescaped(member: str) -> str:
    return chr(int(member[2:], 16)) if len(member) == 6 and member.startswith("\\u") else member


def _is_split(member: str) -> bool:
    """Whether keys spell this one character as several."""
    letter = _unescaped(member)
    return len(letter) == 1 and len(nfc(letter)) > 1


def _composed(letters: str) -> str:
    """Letters as keys spell them. Where that splits the last one in two, a repeat after it still takes both."""
    last = nfc(letters[-1])
    return f"{nfc(letters[:-1])}(?:{last})" if len(last) > 1 else nfc(letters)


def _composed_class(text: str, offset: int) -> str:
    """A class takes one character at a time, so a letter that keys spell as two would match its bare base."""
    members = _MEMBER.findall(text if text.isascii() else nfc(text))
    for index, member in enumerate(members[1:-1], 1):
        before, after = members[index - 1], members[index + 1]
        ends_range = before == "-" and index > 2
        letter = nfc(_unescaped(member))
        if len(member) == 1 and member.isalpha() and len(after) == 1 and unicodedata.combining(after):
            # A mark after a range is a member of its own, unless the two were typed as one letter.
            if ends_range and member + after in text:
                continue
            letter += after
        elif not _is_split(member) or after == "-" or (ends_range and not _is_split(members[index - 2])):
            continue
        fault = f"{shown(letter)} is a letter and a mark, so inside [...] it would also match plain {shown(letter[0])}"
        advice = f"Write it outside the brackets: (?:{letter}|[...]). To list the mark alone, put it first."
        raise Mistake(fault, advice, offset)
    return "".join(members)
