"""Chunks: the stretches of text that hold more than letters. Each is worked out once, and then looked up."""

import re
from itertools import accumulate, pairwise

import regex

from tagwright.text import stops
from tagwright.text.characters import (
    CLOSERS,
    EMOTICON,
    OPENERS,
    as_ranges,
    enders,
    internal_marks,
    members,
    stop_characters,
)
from tagwright.text.keys import INVISIBLE
from tagwright.text.settings import TextSettings
from tagwright.text.words import WordCutter

_CACHED_CHUNKS = 100_000
_CACHED_LENGTH = 60
# Letters from here on (Chinese, Korean and the like) go through the cache: their classes are slow to compile.
_PLAIN_LETTERS_BELOW = 0x2000

_EMOJI = "\u2194\u2195\u2600-\u27bf\u2b1b\u2b50\ufe0f\U0001f1e6-\U0001faff"
_CLOSER = regex.compile(f"[{CLOSERS}]+")
_SMILE = re.compile(f"[{_EMOJI}\u200d]+|{EMOTICON}")
_OPENER = regex.compile(rf"[{OPENERS}\p{{Pd}}]+")
# What refers to a note: [2], [a], [3,4], [note 1], ², † or *.
_NOTE_MARKS = re.compile(r"(?:\[(?:\d[\d,–-]{0,20}+|[a-z]{1,20}+\d{0,3}+)\]|[⁰¹²³⁴-⁹†‡]++)++|\*{1,3}+\Z")
# A joiner before an emoji holds a sequence together. No other invisible character bears on a cut.
_IGNORABLE = re.compile(f"[{INVISIBLE}](?!(?<=\u200d)[{_EMOJI}])")
_ONLY_INVISIBLE = re.compile(rf"(?<!\S)[{INVISIBLE}]++(?!\S)")


class ChunkCutter(dict[str, str]):
    """Maps a chunk to its tokens with spaces and stops between them. A bounded cache that fills itself."""

    def __init__(self, settings: TextSettings, words: WordCutter) -> None:
        self._words = words
        self._enders = frozenset(enders(settings))
        self._ender_characters = stop_characters(settings)
        self._conditions = settings.stops
        self._ender_set = frozenset(self._ender_characters)
        self._quotes = frozenset(settings.quotes)
        self._after_word: dict[str, str] = {}

        letters = set(members(r"[\p{L}\p{M}]", _PLAIN_LETTERS_BELOW)) - {
            *internal_marks(settings),
            *self._enders,
            *settings.stops,
        }
        plain = "" if self._words.has_letter_clitics else as_ranges(letters)
        self._word_and_mark = re.compile(rf"[{plain}]{{2,}}+[^\w\s{INVISIBLE}]" if plain else "(?!)").fullmatch
        enders_and_closers = as_ranges(self._ender_characters + members(r"[\p{Pe}\p{Pf}]", 0x3020))
        space = rf"[^\S{stops.STOP}]"
        # A chunk takes along what may change its stop: marks set off by a space, as in `। ”`, a number's space,
        # or the rest of `[note 1]`.
        afterwards = (
            rf"(?:{space}++(?:(?:[{enders_and_closers},{_EMOJI}\u200d]++|{EMOTICON})(?!\S)"
            rf"|[\"'](?={space}*+(?:{stops.STOP}|\Z))|(?<=\.\s)(?=\d)|(?<=[a-z]\s)[a-z\d]++\](?!\S)))*+"
        )
        # The scan backs up to the start of the word it stopped in, unless only a comma follows: one entry serves those.
        self._plain_then_chunk = re.compile(rf"([{plain} \t\n{stops.STOP}]*(?<!\S(?!,\s))\s*+)(\S*+{afterwards})")

    def space_out(self, text: str) -> str:
        """The text with white space between all its tokens, and a stop wherever a sentence may end."""
        parts = self._plain_then_chunk.split(text)
        parts[2::3] = map(self.__getitem__, parts[2::3])
        return "".join(parts)

    def __missing__(self, chunk: str) -> str:
        if self._word_and_mark(chunk) and self._words.ends_in_lone_mark(chunk):
            # The commonest kind of new chunk. What becomes of the mark is the same after any plain word.
            if not (rest := self._after_word.get(chunk[-1])):
                rest = self._after_word[chunk[-1]] = self._work_out(chunk)[len(chunk) :]
            spaced = f" {chunk[:-1]}{rest}"
        else:
            spaced = self._work_out(chunk)
        if len(chunk) <= _CACHED_LENGTH:
            if len(self) >= _CACHED_CHUNKS:
                self.clear()
            self[chunk] = spaced
        return spaced

    def _work_out(self, chunk: str) -> str:
        bare = chunk if chunk.isascii() else _IGNORABLE.sub("", chunk)
        runs = bare.split()
        if not runs:
            return " "
        tokens = []
        for run in runs[:-1]:
            tokens += self._words.tokens(run)
        tokens += self._words.tokens(runs[-1], chunk[-1].isspace())
        pieces = tokens.copy() if bare == chunk else _as_typed(tokens, chunk)
        if not self._quotes.isdisjoint(tokens):
            self._mark_quotes(tokens, pieces)
        if not self._ender_set.isdisjoint(bare):
            self._mark_stops(tokens, pieces)
        spaced = f" {' '.join(pieces)} "
        return spaced if chunk.isascii() else _ONLY_INVISIBLE.sub("", spaced)

    def _mark_quotes(self, tokens: list[str], pieces: list[str]) -> None:
        """A quotation mark opens if a word follows it at once, or if only opening marks come before it."""
        at_start = True
        for position, token in enumerate(tokens):
            if token in self._quotes:
                following = tokens[position + 1] if position + 1 < len(tokens) else ""
                opens = following[:1].isalnum() or (at_start and bool(following or not position))
                pieces[position] = (stops.OPENING_QUOTE if opens else stops.CLOSING_QUOTE) + pieces[position]
            at_start = at_start and bool(_OPENER.fullmatch(token))

    def _mark_stops(self, tokens: list[str], pieces: list[str]) -> None:
        """A stop is carried past the marks that close its sentence, and grows more doubtful on the way."""
        stop = mark = condition = ""
        note_left = 0
        for position, token in enumerate(tokens):
            if (
                stop
                and mark
                and not note_left
                and (note := _NOTE_MARKS.match("".join(tokens[position : position + 40])))
            ):
                note_left, stop = note.end(), stops.UNLESS_LOWER_CASE if stop == stops.CERTAIN else stop
            if note_left:
                note_left = max(0, note_left - len(token))
            elif not token.strip(self._ender_characters):
                stop, mark = self._stop_after(tokens, position), token[-1]
                condition = self._conditions.get(token, "")
            elif not stop:
                stop, mark = stops.BEFORE_STARTER if token[-1] == "." else "", ""
            elif _CLOSER.fullmatch(token):
                if stop in (stops.CERTAIN, stops.UNLESS_LIST_NUMBER) or (condition and stop == stops.UNLESS_LOWER_CASE):
                    stop = stops.BEFORE_CAPITAL if mark in "?!" else stops.UNLESS_LOWER_CASE
            elif not _SMILE.fullmatch(token):
                # With no space after it, a full stop is often no sentence end at all.
                if mark and token[0] not in ",;:":
                    doubtful = mark in ".…" or condition == "before a capital"
                    unspaced = stops.BEFORE_CAPITAL if doubtful else stops.UNLESS_LOWER_CASE
                    pieces[position - 1] += stop if condition == "always" else unspaced
                stop, mark = stops.BEFORE_STARTER if token[-1] == "." else "", ""
        pieces[-1] += " " + stop

    def _stop_after(self, tokens: list[str], position: int) -> str:
        marks = tokens[position]
        stop = stops.CONDITIONS[self._conditions.get(marks, "always")]
        if marks not in self._enders and marks not in self._conditions:
            if not marks.strip(".…"):
                return stops.BEFORE_CAPITAL if "." in self._enders else ""
            if self._enders.isdisjoint(marks):
                return ""
        if stop and marks == "." and position == 1 and len(tokens[0]) <= 2 and tokens[0].isdecimal():
            return stops.UNLESS_LIST_NUMBER
        return stop


def _as_typed(tokens: list[str], chunk: str) -> list[str]:
    """The tokens with the chunk's invisible characters put back, each with the token before it."""
    visible = [index for index, character in enumerate(_IGNORABLE.sub(" ", chunk)) if not character.isspace()]
    starts = [visible[count] for count in accumulate(map(len, tokens[:-1]))]
    return [chunk[start:end].strip() for start, end in pairwise([0, *starts, len(chunk)])]
