"""Where sentences end.

Cutting a chunk leaves a stop after each mark that may end a sentence. A stop is two white-space characters, so
`str.split` drops the ones that come to nothing. One pattern then judges every stop by what follows it.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

import regex

from tagwright.text.characters import OPENERS, any_of, with_plain_line_ends
from tagwright.text.settings import TextSettings

STOP = "\x1c"
CERTAIN = STOP + " "
UNLESS_LOWER_CASE = STOP + "\t"
BEFORE_CAPITAL = STOP + "\v"
BEFORE_STARTER = STOP + "\f"
UNLESS_LIST_NUMBER = STOP + "\r"
# What `stops:` may say of a mark. Only "always" holds with no space after the mark too.
CONDITIONS = {
    "always": CERTAIN,
    "before a space": CERTAIN,
    "unless lower case": UNLESS_LOWER_CASE,
    "before a capital": BEFORE_CAPITAL,
    "never": "",
}

# White space too. They stand before a quotation mark that the pack looks up by its position.
OPENING_QUOTE = "\x1e"
CLOSING_QUOTE = "\x1f"
# Joins sentences for a moment.
SEPARATOR = "\x1d"

_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")


def stop_at_breaks(text: str, lines: bool) -> str:
    """The text with a certain stop at each blank line, or at each line end, and no stop of its own."""
    for reserved in (STOP, SEPARATOR, OPENING_QUOTE, CLOSING_QUOTE):
        text = text.replace(reserved, " ")
    text = with_plain_line_ends(text)
    return text.replace("\n", "\n" + CERTAIN) if lines else _BLANK_LINE.sub("\n" + CERTAIN, text)


def stop_at(text: str, starts: Iterable[int]) -> str:
    """The text with a certain stop before each of these positions."""
    return CERTAIN.join(text[start:end] for start, end in pairwise([0, *sorted(set(starts)), len(text)]))


def unmarked_ends(settings: TextSettings) -> list[re.Pattern[str]]:
    """Patterns of the places where a sentence ends with no mark. A stop goes after what they match."""

    def either(words: tuple[str, ...]) -> str:
        return any_of(filter(None, words)).replace("0", r"\d")

    patterns = []
    if settings.first_words:
        # The word before may have been a chunk, and so be spaced out.
        patterns.append(rf"\s(?={either(settings.first_words)}\s)(?:(?<=\w\s)|(?<=\w\s\s)|(?<=\w\s\s\s))")
    if settings.last_words:
        patterns.append(rf"(?<!\S){either(settings.last_words)}(?=\s++\w)")
    return list(map(re.compile, patterns))


def sentence_ends(settings: TextSettings) -> regex.Pattern[str]:
    """The pattern of the stops that do end a sentence."""
    gap = rf"[\s\p{{Cf}}{OPENING_QUOTE}]*+"
    lead = rf"[\s\p{{Cf}}{OPENING_QUOTE}{OPENERS}]{{0,200}}+"
    starter = rf"{any_of(settings.starters)}(?!\w| \. |\.)"
    opening = rf"{gap}[\p{{Pi}}\"']"
    conditions = {
        CERTAIN: "",
        UNLESS_LOWER_CASE: rf"(?!{gap}\p{{Ll}})",
        BEFORE_CAPITAL: rf"(?={opening}|{lead}(?:\p{{Lu}}|{starter}))",
        # Only a capital tells a starter from the same word inside a sentence.
        BEFORE_STARTER: rf"(?={lead}(?=\p{{Lu}}){starter})",
        UNLESS_LIST_NUMBER: rf"(?<!(?:^|{STOP})\s*\d+ \. ..)",
    }
    return regex.compile(STOP + "(?:" + "|".join(stop[1] + test for stop, test in conditions.items()) + ")")
