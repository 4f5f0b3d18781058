"""The classes of characters that cut text: Unicode's own, and a pack's."""

import re
from collections.abc import Iterable
from functools import cache

import numpy as np
import regex

from tagwright.text.keys import KeyMaker
from tagwright.text.settings import TextSettings

# Both are the inside of a character class of the `regex` module. A straight quotation mark can be either.
OPENERS = r"\p{Ps}\p{Pi}\"'`¿¡"
CLOSERS = r"\p{Pe}\p{Pf}\p{Pi}\"'"
# What UAX 29 calls AHLetter: a letter of a script that is written with spaces.
LETTER = r"[\p{WB=ALetter}\p{WB=Hebrew_Letter}]"
# For both `re` and `regex`.
EMOTICON = r"(?<!\w)(?:[:;=]-?(?:[()]|[DP](?!\w))|\^_++\^|</?3++(?![.,]?\w))"
LINE_END = "(?:\r\n?+|[\n\v\f\x85\u2028])"


def with_plain_line_ends(text: str) -> str:
    """The text with each line end as a line feed, and each paragraph separator as a blank line."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for line_end in "\r\v\f\x85\u2028":
        text = text.replace(line_end, "\n")
    return text.replace("\u2029", "\n\n")


@cache
def members(character_class: str, below: int) -> str:
    """The characters of a `regex` class, for the standard `re`, which scans faster but knows no Unicode properties."""
    characters = np.arange(below, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")
    return "".join(regex.findall(character_class + "+", characters))


def any_of(strings: Iterable[str]) -> str:
    """A pattern that matches the longest of these strings that it can."""
    return "(?:" + ("|".join(map(re.escape, sorted(set(strings), key=lambda s: (-len(s), s)))) or "(?!)") + ")"


def as_ranges(characters: Iterable[str]) -> str:
    """The inside of a character class, as ranges, which compile much faster than single characters."""
    codes = set(map(ord, characters))
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    return "".join(f"{re.escape(chr(a))}-{re.escape(chr(b))}" for a, b in zip(firsts, lasts, strict=True))


def in_any_case(word: str) -> set[str]:
    """A listed word as it is written, with a capital, and in capitals."""
    return {word, word[:1].upper() + word[1:], word.upper()}


def enders(settings: TextSettings) -> list[str]:
    """The marks that end a sentence."""
    return list(filter(None, settings.enders or members(r"\p{Sentence_Terminal}", 0x20000)))


def ender_characters(settings: TextSettings) -> str:
    """The characters of the enders and of an ellipsis. A run of them is one token."""
    return "".join(enders(settings)) + ".…"


def stop_characters(settings: TextSettings) -> str:
    """The characters of every mark that may end a sentence."""
    return ender_characters(settings) + "".join(settings.stops)


def internal_marks(settings: TextSettings) -> list[str]:
    """The marks that stay inside a word, in every spelling that has the same lookup key, dashes apart."""
    key = KeyMaker(settings.folds)
    listed = list(filter(None, settings.internal or "'’"))
    # A pack may look a dash up as a hyphen, but a dash stands between words.
    return listed + [typed for typed in settings.folds if key(typed) in listed and typed not in "‒–—―"]
