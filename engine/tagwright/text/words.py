"""Cutting a run of characters with no space in it into tokens."""

from functools import cached_property

import regex

from tagwright import limits
from tagwright.text.characters import (
    EMOTICON,
    LETTER,
    any_of,
    as_ranges,
    ender_characters,
    enders,
    in_any_case,
    internal_marks,
)
from tagwright.text.keys import KeyMaker
from tagwright.text.searching import matches, too_slow
from tagwright.text.settings import TextSettings

# A short cut: no other branch could take more or less than the last character of a run, or its last plain word.
_REST = r"(?:[A-Za-z]++|.)\Z"
_URL = r"(?:[Hh]ttps?://|HTTPS?://|ftp://|www\.)(?:[^\s<>\"“”()\[\]]|\(\w*+\)|\[\w*+\])*(?:[\w/=#]|\(\w*+\))"
_EMAIL = r"(?:mailto:)?+\w[\w.+%-]{0,63}+@\w[\w-]{0,62}+(?:\.\w[\w-]{0,62}+)*+"
_DOMAIN = r"(?<![\w.-])(?:[A-Za-z0-9-]++\.){1,5}(?:com|org|net|edu|gov)(?:\.[a-z]{2})?(?!\w)(?:/[\w/-]*+)?"
# A mention or a hashtag. `#1` and `@5pm` are a sign and a number.
_HANDLE = r"[@#](?<![\w@#&].)(?=\d*+[^\W\d])(?!(?<=@)\d)\w++"
_DATE = r"(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d\d(?:\d\d)?)(?!-?\w)"
_INITIALS = r"\p{LC}(?:\.\p{LC}(?!\w)){1,12}+\.?|\p{Lu}\p{M}?+\.(?!\.)"
# Rules WB6 to WB7c of UAX 29, as in col·lecció and צה"ל. A colon and its like still part words, as they do in ICU.
_MID_WORD = (
    rf"(?!\p{{Terminal_Punctuation}})\p{{WB=MidLetter}}(?<={LETTER}\p{{M}}*.)(?={LETTER})"
    r'|"(?<=\p{WB=Hebrew_Letter}\p{M}*.)(?=\p{WB=Hebrew_Letter})'
)
_REPEATED_MARK = r"([-*=+~#$<>/\\])\1++|''|``"
_SYMBOL = r"\p{RI}{2}|\S(?:[\p{M}\p{Emoji_Modifier}\U000e0020-\U000e007f]|\u200d\p{Extended_Pictographic}?)*+"
# A pack's pattern must match something, and may not stop among the letters of a word or the digits of a number.
CLEAN_CUT = r"(?!\G|\p{M}|(?<=[\p{L}\p{M}])\p{L}|(?<=\d)[.,:/]?\d)"
_MOST_CLITICS = 4


class WordCutter:
    """Finds the tokens of one run of characters: by the pack's patterns, abbreviations and clitics, and by Unicode."""

    def __init__(self, settings: TextSettings) -> None:
        key = self._key = KeyMaker(settings.folds)
        self._abbreviations = {form for word in settings.abbreviations for form in in_any_case(key(word))}
        self._before_numbers = {form for word in settings.before_numbers for form in in_any_case(key(word))}
        self._most_dots = max((word.count(".") for word in self._abbreviations), default=1)
        self._whole = {form for word, words in settings.splits.items() if words == word for form in in_any_case(word)}
        self._clitics = tuple(sorted({key(c).lower() for c in settings.clitics if c}, key=len, reverse=True))

        internal = internal_marks(settings)
        letter_like = "".join(mark for mark in internal if len(mark) == 1 and mark.isalpha())
        letter = rf"[^\W{letter_like}]"
        # UAX 29 counts some marks as letters, such as the one in Ինչպե՞ս. What the pack says of a mark comes first.
        unlisted = f"(?!{any_of(mark for mark in (*internal, *settings.enders) if not mark.isascii())})"
        letters = rf"(?:{letter}++|{unlisted}\p{{WB=ALetter}})++"
        word = rf"{letters}(?:(?:{any_of(internal)}|(?<=\d)[.,:/٫٬](?=\d)|{unlisted}(?:{_MID_WORD})){letters})*+"
        # Such a clitic can end a word that holds nothing but letters.
        self.has_letter_clitics = any(regex.fullmatch(f"{letter}+", clitic) for clitic in self._clitics)
        long_enders = any_of(ender for ender in (*enders(settings), *settings.stops) if len(ender) > 1)
        ender_run = f"[{as_ranges(ender_characters(settings))}]{{2,}}+|{long_enders}"
        own = _one_of((*settings.tokens, *settings.shapes))
        marks = [_HANDLE, EMOTICON, ender_run, _REPEATED_MARK, _SYMBOL]
        self._token = regex.compile(
            "(?|" + "|".join([_REST, _URL, _EMAIL, own, _DOMAIN, _DATE, _INITIALS, word, *marks]) + ")"
        )
        self._own = _one_of(settings.tokens)

    def tokens(self, run: str, number_follows: bool = False) -> list[str]:
        """The tokens of `run`, which joined are `run` again."""
        found = [match[0] for match in matches(self._token, run, "tokens")]
        tokens: list[str] = []
        for position, token in enumerate(found, 1):
            if token == ".":
                before_number = found[position][0].isdecimal() if position < len(found) else number_follows
                start = len(tokens) - self._abbreviation_length(tokens, before_number)
                tokens[start:] = ["".join(tokens[start:]) + "."]
            elif self._clitics and len(token) > 1 and (self.has_letter_clitics or not token.isalnum()):
                tokens += [token] if token in self._whole else self._without_clitics(token)
            else:
                tokens.append(token)
        return tokens

    def ends_in_lone_mark(self, run: str) -> bool:
        """Whether letters and one mark are a word and that mark."""
        if run[-1] == "." and self._key(run) in self._abbreviations:
            return False
        try:
            first = self._token.match(run, concurrent=False, timeout=limits.PATTERN_SECONDS)
        except TimeoutError:
            raise too_slow("tokens", run) from None
        return first is not None and first.end() == len(run) - 1

    def is_own_token(self, token: str) -> bool:
        """Whether a pattern under `tokens` matches all of it."""
        try:
            return bool(self._own_token.fullmatch(token, concurrent=False, timeout=limits.PATTERN_SECONDS))
        except TimeoutError:
            raise too_slow("tokens", token) from None

    @cached_property
    def _own_token(self) -> regex.Pattern[str]:
        return regex.compile(self._own)

    def _abbreviation_length(self, tokens: list[str], before_number: bool) -> int:
        """How many of the last tokens make a listed abbreviation with a full stop after them."""
        for count in range(min(len(tokens), 2 * self._most_dots - 1), 0, -1):
            key = self._key("".join(tokens[-count:]) + ".")
            if key in self._abbreviations or (before_number and key in self._before_numbers):
                return count
        return 0

    def _without_clitics(self, word: str) -> list[str]:
        cut: list[str] = []
        while len(cut) < _MOST_CLITICS and self._key(word).lower().endswith(self._clitics) and "://" not in word:
            # Respelling and composed letters change lengths, so the cut is sought in what was typed.
            starts = range(max(1, len(word) - 3 * len(self._clitics[0])), len(word))
            if word.isascii():
                starts = starts[-len(self._clitics[0]) :]
            start = next((start for start in starts if self._key(word[start:]).lower() in self._clitics), 0)
            if not start:
                break
            cut.insert(0, word[start:])
            word = word[:start]
        return [word, *cut]


def _one_of(patterns: tuple[str, ...]) -> str:
    # A branch reset lets each pattern keep its own group numbers.
    return "(?|" + ("|".join(f"(?:{pattern})" for pattern in patterns) or "(?!)") + ")" + CLEAN_CUT
