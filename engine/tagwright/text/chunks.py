"""Cutting one chunk, a run of characters between spaces, into tokens."""

import re
from itertools import accumulate, pairwise

import regex

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.text import stops
from tagwright.text.characters import CLOSERS, OPENERS, any_of, enders, internal_marks
from tagwright.text.keys import INVISIBLE, KeyFolder
from tagwright.text.settings import TextSettings

_CACHED_CHUNKS = 100_000
_CACHED_LENGTH = 60

_URL = r"(?:(?i:https?|ftp)://|www\.)(?:[^\s<>\"“”()\[\]।॥]|\(\w*+\)|\[\w*+\])*(?:[\w/=#]|\(\w*+\))"
_EMAIL = r"\w[\w.+%-]{0,63}+@\w[\w-]{0,62}+(?:\.\w[\w-]{0,62}+)*+"
_DOMAIN = r"(?<![\w.-])(?:[A-Za-z0-9-]++\.){1,5}(?:com|org|net|edu|gov)(?:\.[a-z]{2})?(?!\w)(?:/[\w/-]*+)?"
_DATE = r"(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d\d(?:\d\d)?)(?!-?\w)"
_INITIALS = r"(?:[\p{Lu}\p{Ll}]\.){2,12}+(?:\p{Lu}(?!\w)\.?)?|\p{Lu}\.(?!\.)"
_REPEATED_MARK = r"([-*=+~#$<>/\\])\1++|''|``"
_SYMBOL = r"\p{RI}{2}|\S(?:[\p{M}\p{Emoji_Modifier}\U000e0020-\U000e007f\u200c]|\u200d\p{Extended_Pictographic}?)*+"
# A pack's pattern must match something, and may not stop among the letters of a word or the digits of a number.
_CLEAN_CUT = r"(?!\G|\p{M}|(?<=[\p{L}\p{M}])\p{L}|(?<=\d)[.,:/]?\d)"

_CLOSER = regex.compile(f"[{CLOSERS}]+")
_OPENER = regex.compile(rf"[{OPENERS}\p{{Pd}}:]+")
# Joiners are left in: they hold emoji sequences together.
_IGNORED = INVISIBLE.replace("\u200c", "").replace("\u200d", "")
_IGNORABLE = re.compile(f"[{_IGNORED}]")


def in_any_case(word: str) -> set[str]:
    """A listed word as it is written, with a capital, and in capitals."""
    return {word, word[:1].upper() + word[1:], word.upper()}


class ChunkCutter(dict[str, str]):
    """Maps a chunk to its tokens with spaces and stops between them. A bounded cache that fills itself."""

    def __init__(self, settings: TextSettings) -> None:
        self._key = KeyFolder(settings.folds)
        self._enders = frozenset(enders(settings))
        self._ender_characters = "".join(self._enders) + ".…"
        self._abbreviations = {form for word in settings.abbreviations for form in in_any_case(self._key(word))}
        self._abbreviation_tokens = 2 * max((word.count(".") for word in self._abbreviations), default=1)
        self._clitics = tuple(sorted({self._key(c).lower() for c in settings.clitics if c}, key=len, reverse=True))
        self._quotes = frozenset(settings.quotes)

        internal = internal_marks(settings)
        marks = re.escape("".join(mark for mark in internal if len(mark) == 1 and mark.isalpha()))
        letter = rf"[^\W{marks}]"
        word = rf"{letter}++(?:(?:{any_of(internal)}|(?<=\d)[.,:/٫٬](?=\d)){letter}++)*+"
        ender_run = f"(?:[{re.escape(self._ender_characters)}]{{2,}}+|{any_of(e for e in self._enders if len(e) > 1)})"
        # Branch reset keeps each pattern's own group numbers.
        own = [f"(?:{pattern}){_CLEAN_CUT}" for pattern in settings.tokens]
        branches = [_URL, _EMAIL, *own, _DOMAIN, _DATE, _INITIALS, word, ender_run, _REPEATED_MARK, _SYMBOL]
        try:
            self._token = regex.compile("(?|" + "|".join(branches) + ")")
        except regex.error as error:
            raise TagwrightError(f"A pattern under `text: tokens:` is not valid: {error.msg}. Correct it.") from None

    def __missing__(self, chunk: str) -> str:
        spaced = self._with_stops(chunk)
        if len(chunk) <= _CACHED_LENGTH:
            if len(self) >= _CACHED_CHUNKS:
                self.clear()
            self[chunk] = spaced
        return spaced

    def _with_stops(self, chunk: str) -> str:
        """`chunk` may go on with marks set off by spaces, as in `। ”`, which belong to the same sentence."""
        bare = _IGNORABLE.sub("", chunk)
        if not bare.strip():
            return chunk
        tokens = [token for part in bare.split() for token in self._tokens(part)]
        typed = tokens if bare == chunk else _as_typed(tokens, chunk)
        pieces, stop, opening = [], "", True
        for position, token in enumerate(tokens):
            closes = bool(stop and _CLOSER.fullmatch(token))
            if closes:
                stop = _AFTER_CLOSER.get(stop, stop) if tokens[position - 1][-1] not in "?!" else stops.BEFORE_CAPITAL
            elif not token.strip(self._ender_characters):
                stop = self._stop_after(tokens, position)
            else:
                if stop and token[0] not in ",;:":
                    # With no space after it, a full stop or question mark is often no sentence end at all.
                    doubtful = stop != stops.BEFORE_STARTER and tokens[position - 1][-1] in ".?!"
                    pieces.append(stops.BEFORE_CAPITAL if doubtful else stop)
                stop = stops.BEFORE_STARTER if token[-1] == "." else ""
            mark = ""
            if token in self._quotes:
                opens = opening and (position + 1 < len(tokens) or position == 0) and not closes
                mark = stops.OPENING_QUOTE if opens else stops.CLOSING_QUOTE
            if self._quotes:
                opening = mark != stops.CLOSING_QUOTE and bool(_OPENER.fullmatch(token))
            pieces.append(mark + typed[position])
        if stop:
            pieces.append(stop)
        return " ".join(pieces)

    def _stop_after(self, tokens: list[str], position: int) -> str:
        marks = tokens[position]
        if marks not in self._enders:
            if not marks.strip(".…"):
                return stops.BEFORE_CAPITAL if "." in self._enders else ""
            if self._enders.isdisjoint(marks):
                return ""
        if marks == "." and position == 1 and len(tokens[0]) <= 2 and tokens[0].isdecimal():
            return stops.UNLESS_LIST_NUMBER
        return stops.CERTAIN

    def _tokens(self, chunk: str) -> list[str]:
        try:
            found = [match[0] for match in self._token.finditer(chunk, timeout=limits.TOKEN_PATTERN_SECONDS)]
        except TimeoutError:
            raise TagwrightError(
                f"A pattern under `text: tokens:` takes too long on {chunk[:40]!r}. "
                "Simplify it: a repeat inside a repeat is the usual cause."
            ) from None
        tokens: list[str] = []
        for token in found:
            if token == ".":
                _add_full_stop(tokens, self._abbreviation_length(tokens))
            elif self._clitics:
                tokens += self._without_clitics(token)
            else:
                tokens.append(token)
        return tokens

    def _abbreviation_length(self, tokens: list[str]) -> int:
        """How many of the last tokens make a listed abbreviation with a full stop after them."""
        for count in range(min(len(tokens), self._abbreviation_tokens - 1), 0, -1):
            if self._key("".join(tokens[-count:]) + ".") in self._abbreviations:
                return count
        return 0

    def _without_clitics(self, word: str) -> list[str]:
        cut: list[str] = []
        while len(cut) < _MOST_CLITICS and self._key(word).lower().endswith(self._clitics):
            # Folds and composed letters change lengths, so the cut is sought in what was typed.
            starts = range(max(1, len(word) - 3 * len(self._clitics[0])), len(word))
            start = next((start for start in starts if self._key(word[start:]).lower() in self._clitics), 0)
            if not start or "://" in word:
                break
            cut.insert(0, word[start:])
            word = word[:start]
        return [word, *cut]


_MOST_CLITICS = 4
_AFTER_CLOSER = {stops.CERTAIN: stops.UNLESS_LOWER_CASE, stops.UNLESS_LIST_NUMBER: stops.UNLESS_LOWER_CASE}


def _add_full_stop(tokens: list[str], joined: int) -> None:
    start = len(tokens) - joined
    tokens[start:] = ["".join(tokens[start:]) + "."]


def _as_typed(tokens: list[str], chunk: str) -> list[str]:
    """The tokens with the chunk's invisible characters put back, each with the token before it."""
    visible = [index for index, character in enumerate(chunk) if not (character in _IGNORED or character.isspace())]
    starts = [visible[count] for count in accumulate(map(len, tokens[:-1]))]
    return [chunk[start:end].strip() for start, end in pairwise([0, *starts, len(chunk)])]
