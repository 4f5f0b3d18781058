"""Running text to sentences of tokens.

No Python code runs for a plain word. One scan finds the chunks that hold anything but letters, a cache puts spaces
and stops into those, and `str.split` does the rest.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import accumulate, chain, compress, count, pairwise
from operator import ne, not_

import regex

from tagwright import limits
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.text import hyphenation, lists, ranges, stops
from tagwright.text.breaks import BreakFinder
from tagwright.text.characters import LETTER, as_ranges, ender_characters, in_any_case, with_plain_line_ends
from tagwright.text.chunks import ChunkCutter
from tagwright.text.compounds import CompoundJoiner
from tagwright.text.keys import KeyMaker
from tagwright.text.multiwords import MultiwordSplitter, plain
from tagwright.text.settings import TextSettings
from tagwright.text.stand_ins import StandIns, as_meant, as_typed
from tagwright.text.words import WordCutter

# A block ends at the first certain sentence end after _BLOCK characters, and never holds more than _WINDOW.
_BLOCK = 80_000
_WINDOW = 400_000
# In a list that fills a whole window, so many sentence starts are tried for one that parts no item from its series.
_TRIES = 500

_LINE_BREAK = re.compile("\r\n?|[\n\v\f\x85\u2028\u2029]")
_PARAGRAPH_BREAK = re.compile(
    r"[\r\n\v\f\x85\u2028\u2029](?:(?<=\u2029)|(?:(?<=\r)\n)?+[^\S\r\n\v\f\x85\u2028]*+(?:\r\n?|[\n\v\f\x85\u2028]))"
)
_CAPITAL = regex.compile(r"\p{Lu}")
_ENDS_BEFORE_CAPITAL = tuple(stop + " " for stop in (stops.CERTAIN, stops.UNLESS_LOWER_CASE, stops.BEFORE_CAPITAL))
_HALF_A_LONG_TOKEN = re.compile(rf"\S{{{limits.TOKEN_LENGTH // 2}}}")

# A narrow no-break space joins letters, as it does a Mongolian suffix to its stem. Anywhere else it is a space.
# These patterns are compiled on first use, since few texts need them.
_NARROW = "\u202f"
_NARROW_AS_SPACE = rf"{_NARROW}(?!(?<={LETTER}\p{{M}}*.){LETTER})"
_NARROW_SPACED_OUT = rf"(?<=\S) *+{_NARROW} *+"
_TOKEN_WITH_NARROW = rf"\S++(?:{_NARROW}\S++)*+"

_Split = Callable[[str], list[str]]


class Tokenizer:
    """Cuts running text as a pack's `text:` section says. Threads may share one.

    A word that a hyphen breaks across two lines is joined if the `vocabulary` has its lookup key, in any letter case.
    """

    def __init__(self, settings: TextSettings, vocabulary: Collection[str] = ()) -> None:
        self.settings, self._vocabulary, self._key = settings, vocabulary, KeyMaker(settings.folds)
        self._stand_ins = StandIns(settings.stand_ins)
        self._breaks = BreakFinder(settings.breaks)
        self._bound_words = ranges.spellings(settings.ranges)
        words = WordCutter(settings)
        self._chunks = ChunkCutter(settings, words)
        self._unmarked_ends = stops.unmarked_ends(settings)
        self._sentence_end = stops.sentence_ends(settings)
        self._likely_end = re.compile(rf"[{as_ranges(ender_characters(settings))}]\s++(?=[^\W\d])")
        self._splits = _read_splits(settings)
        self._split_words = frozenset(self._splits)
        self._quote_forms = _read_quotes(settings)
        self._compounds = CompoundJoiner(settings) if settings.compounds else None
        self._multiwords = MultiwordSplitter(settings, words) if MultiwordSplitter.is_needed(settings) else None

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[TextSettings, Collection[str]]]:
        return Tokenizer, (self.settings, self._vocabulary)

    def passages(self, chunks: Iterable[str], lines: bool = False) -> Iterator[Document]:
        """The sentences of a text that comes in pieces of any size. With `lines`, every line end ends a sentence."""
        for text, offset in self.blocks(chunks, lines):
            if (passage := self.cut(text, offset, lines)).words:
                yield passage

    def blocks(self, chunks: Iterable[str], lines: bool = False) -> Iterator[tuple[str, int]]:
        """The cheap step: stretches of whole sentences with their offsets. Joined, they are the input."""
        waiting: list[str] = []
        size, offset, line = 0, 0, 1
        for chunk in chain([chunks] if isinstance(chunks, str) else chunks, [None]):
            if chunk is not None:
                waiting.append(chunk)
                size += len(chunk)
                if size <= 2 * _WINDOW:
                    continue
            text, start = "".join(waiting), 0
            # Only a full window, or the last of the input, is judged: so the size of the pieces cannot matter.
            while len(text) - start > (0 if chunk is None else _WINDOW):
                window = text[start : start + _WINDOW + 1]
                block = window[: self._block_end(window, lines)]
                self._refuse_long_tokens(block, line)
                yield block, offset
                start += len(block)
                offset += len(block)
                if start < len(text):
                    line += _line_ends(block)
            waiting, size = [text[start:]], len(text) - start

    def cut(self, text: str, offset: int = 0, lines: bool = False) -> Document:
        """The heavy step: the sentences of one block."""
        meant = self._stand_ins.find(text)
        mended = as_meant(text, meant)
        gaps = [] if lines else hyphenation.line_break_gaps(mended, self._is_known)
        document = self._cut_mended(hyphenation.without_gaps(mended, gaps), offset, lines)
        if gaps:
            document = hyphenation.with_gaps(document, mended, gaps)
        return as_typed(document, text, meant) if meant else document

    def with_ranges(self, document: Document) -> Document:
        """Running text as a treebank has it: what is listed under `ranges` is one token with the word before."""
        return ranges.with_ranges(document, self._bound_words) if self._bound_words else document

    def _is_known(self, word: str) -> bool:
        return plain(self._key(word)) in self._plain_vocabulary

    @cached_property
    def _plain_vocabulary(self) -> frozenset[str]:
        return frozenset(map(plain, chain(self._vocabulary, self.settings.splits, self.settings.multiwords)))

    def _cut_mended(self, text: str, offset: int, lines: bool) -> Document:
        stopped = stops.stop_at_breaks(text, lines)
        if not lines:
            stopped = stops.stop_at(stopped, chain(lists.item_starts(stopped), self._breaks.find(stopped)))
        if _NARROW in text:
            apart = self._chunks.space_out(regex.sub(_NARROW_AS_SPACE, " ", stopped))
            apart = re.sub(_NARROW_SPACED_OUT, _NARROW, apart)
            split: _Split = re.compile(_TOKEN_WITH_NARROW).findall
        else:
            apart, split = self._chunks.space_out(stopped), str.split
        for place in self._unmarked_ends:
            apart = place.sub(r"\g<0>" + stops.CERTAIN, apart)
        spaced = self._sentence_end.split(apart)
        words = forms = self._tokens(spaced, split)
        if self._quote_forms:
            respelled = stops.SEPARATOR.join(spaced)
            for typed, form in self._quote_forms:
                respelled = respelled.replace(typed, form)
            forms, all_respelled = words.copy(), respelled.split(stops.SEPARATOR)
            changed = list(map(ne, spaced, all_respelled))
            for index, sentence in zip(
                compress(count(), changed), self._tokens(compress(all_respelled, changed), split), strict=True
            ):
                forms[index] = sentence
        kept = _within_limits(words)
        document = Document(kept, kept if forms is words else _within_limits(forms), text=text, offset=offset)
        if self._compounds is not None:
            document = self._compounds.join(document)
        return document if self._multiwords is None else self._multiwords.split(document)

    def _tokens(self, spaced: Iterable[str], split: _Split) -> list[list[str]]:
        sentences = list(map(split, spaced))
        if self._splits:
            for index in compress(count(), map(not_, map(self._split_words.isdisjoint, sentences))):
                sentences[index] = [piece for word in sentences[index] for piece in self._splits.get(word, (word,))]
        return sentences

    def _block_end(self, window: str, lines: bool) -> int:
        if len(window) <= _BLOCK:
            return len(window)
        found = (_LINE_BREAK if lines else _PARAGRAPH_BREAK).search
        # Looking close by first keeps the search for one kind of end short when the text has only the other.
        for limit in (_BLOCK + 2_000, _WINDOW):
            if line_break := found(window, _BLOCK, limit):
                return line_break.start()
            for match in self._likely_end.finditer(window, _BLOCK, limit):
                *before, chunk = window[match.start() - 50 : match.start() + 1].rsplit(None, 1)
                ends = _ENDS_BEFORE_CAPITAL if _CAPITAL.match(window, match.end()) else stops.CERTAIN + " "
                if before and self._chunks[chunk].endswith(ends) and self._needs_no_context(window, match.end()):
                    return match.end()
        if len(window) <= _WINDOW:
            return len(window)
        return _last_safe_start(self.cut(window, 0, lines))

    def _needs_no_context(self, window: str, position: int) -> bool:
        """Whether the text on each side of a sentence end is cut alike without the other."""
        around = window[position - 50 : position + 50]
        return lists.can_be_parted(window, position) and not self._stand_ins.find(around)

    def _refuse_long_tokens(self, text: str, line: int) -> None:
        step = limits.TOKEN_LENGTH // 2
        if not any(_HALF_A_LONG_TOKEN.match(text, start) for start in range(0, len(text) - step, step)):
            return
        starts, ends = self.cut(text).spans()
        too_long = starts[ends - starts > limits.TOKEN_LENGTH]
        if len(too_long):
            start = int(too_long[0])
            raise TagwrightError(
                f"the token that starts {text[start : start + 20]!r} is longer than {limits.TOKEN_LENGTH:,} characters",
                "Remove it, or check that this is running text.",
                Place("", line + _line_ends(text[:start])),
            )


def _within_limits(sentences: list[list[str]]) -> list[list[str]]:
    """The sentences less the empty ones, and with any that is too long cut into several."""
    longest = limits.SENTENCE_LENGTH
    if max(map(len, sentences)) <= longest:
        return list(filter(None, sentences))
    return [whole[start : start + longest] for whole in sentences for start in range(0, len(whole), longest)]


def _last_safe_start(passage: Document) -> int:
    """Where to end a window with no certain sentence end. Its last tokens may be incomplete, so they decide nothing."""
    starts, _ = passage.spans()
    safe = len(passage.text) - limits.TOKEN_LENGTH - 1
    sentence_starts = starts[passage.bounds[1:-1]]
    for candidates in (sentence_starts, starts):
        inside = candidates[(candidates > _BLOCK) & (candidates <= safe)]
        if len(inside):
            latest = inside[::-1][:_TRIES].tolist()
            return int(next((start for start in latest if lists.can_be_parted(passage.text, start)), latest[0]))
    return safe


def _line_ends(text: str) -> int:
    return with_plain_line_ends(text.replace("\u2029", "\n")).count("\n")


def _read_splits(settings: TextSettings) -> dict[str, list[str]]:
    splits = {}
    for word, spaced in settings.splits.items():
        cuts = [0, *accumulate(map(len, spaced.split()))]
        for form in in_any_case(word):
            if len(form) == len(word) and "".join(spaced.split()) == word:
                splits[form] = [form[start:end] for start, end in pairwise(cuts)]
    return splits


def _read_quotes(settings: TextSettings) -> list[tuple[str, str]]:
    replacements = []
    for mark in sorted(settings.quotes, key=len, reverse=True):
        opening, closing = settings.quotes[mark].split()
        replacements += [(stops.OPENING_QUOTE + mark, opening), (stops.CLOSING_QUOTE + mark, closing)]
    return replacements
