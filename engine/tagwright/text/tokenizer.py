"""Running text to sentences of tokens.

No Python code runs for a plain word. One scan finds the chunks that hold anything but letters, a cache puts spaces
and stops into those, and `str.split` does the rest.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, compress, count, pairwise
from operator import not_

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.text import stops
from tagwright.text.characters import any_of, enders, internal_marks, members, with_plain_line_ends
from tagwright.text.chunks import ChunkCutter, in_any_case
from tagwright.text.passage import Passage
from tagwright.text.settings import TextSettings

# A block ends at the first certain sentence end after _BLOCK characters, and never holds more than _WINDOW.
_BLOCK = 100_000
_WINDOW = 400_000
# Letters from here on (Chinese, Korean and the like) go through the cache: their classes are slow to compile.
_PLAIN_LETTERS_BELOW = 0x2000

_LINE_END = r"(?>\r\n?|[\n\v\f\x85\u2028])"
_LINE_BREAK = re.compile(rf"{_LINE_END}|\u2029")
_PARAGRAPH_BREAK = re.compile(rf"{_LINE_END}[^\S\r\n\v\f\x85\u2028]*+{_LINE_END}|\u2029")
_HALF_A_LONG_TOKEN = re.compile(rf"\S{{{limits.TOKEN_LENGTH // 2}}}")


class Tokenizer:
    """Cuts running text as a pack's `text:` section says. Threads may share one."""

    def __init__(self, settings: TextSettings) -> None:
        self.settings = settings
        self._chunks = ChunkCutter(settings)
        self._sentence_end = stops.sentence_ends(settings)
        self._splits = _read_splits(settings)
        self._split_words = frozenset(self._splits)
        self._quote_forms = _read_quotes(settings)

        letters = set(members(r"[\p{L}\p{M}]", _PLAIN_LETTERS_BELOW)) - {*internal_marks(settings), *enders(settings)}
        # A clitic made of letters can end any word, so that no word is plain.
        if any(letters.issuperset(clitic) for clitic in settings.clitics):
            letters = set()
        plain = _as_class(letters)
        trailing = re.escape("".join(enders(settings)) + members(r"[\p{Pe}\p{Pf}]", 0x3020) + ",")
        self._plain_then_chunk = re.compile(
            rf"([{plain} \n]*(?<!\S)\s*+)(\S*+(?: ++(?:[{trailing}]++(?!\S)|[\"'](?= *+\n\x1c| *+\n?\Z)))*+)"
        )
        self._likely_end = re.compile(rf"(?<=\s)(\S{{0,30}}{any_of(enders(settings))})\s++(?=\w)")

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[TextSettings]]:
        return Tokenizer, (self.settings,)

    def passages(self, chunks: Iterable[str], lines: bool = False) -> Iterator[Passage]:
        """The sentences of a text that comes in pieces of any size. With `lines`, every line end ends a sentence."""
        for text, offset in self.blocks(chunks, lines):
            yield self.cut(text, offset, lines)

    def blocks(self, chunks: Iterable[str], lines: bool = False) -> Iterator[tuple[str, int]]:
        """The cheap step: stretches of whole sentences with their offsets. Joined, they are the input."""
        waiting: list[str] = []
        size, offset, line = 0, 0, 1
        for chunk in chain(chunks, [None]):
            if chunk is not None:
                waiting.append(chunk)
                size += len(chunk)
                if size <= 2 * _WINDOW:
                    continue
            text, start = "".join(waiting), 0
            # Only a full window, or the last of the input, is judged: so the size of the pieces cannot matter.
            while len(text) - start > (0 if chunk is None else _WINDOW):
                window = text[start : start + _WINDOW + 1]
                block = window[: self._block_end(window, lines, line)]
                self._refuse_long_tokens(block, line)
                yield block, offset
                start += len(block)
                offset += len(block)
                if chunk is not None or start < len(text):
                    line += _line_ends(block)
            waiting, size = [text[start:]], len(text) - start

    def cut(self, text: str, offset: int = 0, lines: bool = False) -> Passage:
        """The heavy step: the sentences of one block."""
        spaced = self._spaced_sentences(text, lines)
        words = forms = self._tokens(spaced)
        if self._quote_forms:
            respelled = _RECORD.join(spaced)
            for typed, form in self._quote_forms:
                respelled = respelled.replace(typed, form)
            forms = self._tokens(respelled.split(_RECORD))
        return Passage(words, forms, text, offset)

    def _spaced_sentences(self, text: str, lines: bool) -> list[str]:
        # Setting commas off first saves the cache an entry for every word that is seen before one.
        text = stops.stop_at_breaks(text, lines).replace(", ", " , ")
        parts = self._plain_then_chunk.split(text)
        parts[2::3] = map(self._chunks.__getitem__, parts[2::3])
        return self._sentence_end.split("".join(parts))

    def _tokens(self, spaced: list[str]) -> list[list[str]]:
        sentences = list(filter(None, map(str.split, spaced)))
        if self._splits:
            for index in compress(count(), map(not_, map(self._split_words.isdisjoint, sentences))):
                sentences[index] = [piece for word in sentences[index] for piece in self._splits.get(word, (word,))]
        longest = limits.SENTENCE_LENGTH
        if max(map(len, sentences), default=0) > longest:
            return [whole[start : start + longest] for whole in sentences for start in range(0, len(whole), longest)]
        return sentences

    def _block_end(self, window: str, lines: bool, line: int) -> int:
        if len(window) <= _BLOCK:
            return len(window)
        end = len(window)
        for match in self._likely_end.finditer(window, _BLOCK):
            if self._chunks[match[1]].endswith(stops.CERTAIN):
                end = match.end()
                break
        if found := (_LINE_BREAK if lines else _PARAGRAPH_BREAK).search(window, _BLOCK, end):
            return found.end() if found.end() < len(window) else found.start()
        if end < len(window) or len(window) <= _WINDOW:
            return end
        self._refuse_long_tokens(window, line)
        return _last_safe_start(self.cut(window, 0, lines))

    def _refuse_long_tokens(self, text: str, line: int) -> None:
        step = limits.TOKEN_LENGTH // 2
        if not any(_HALF_A_LONG_TOKEN.match(text, start) for start in range(0, len(text) - step, step)):
            return
        starts, ends = self.cut(text).spans()
        for start in starts[ends - starts > limits.TOKEN_LENGTH][:1].tolist():
            raise TagwrightError(
                f"line {line + _line_ends(text[:start])}: the token that starts {text[start : start + 20]!r} is longer "
                f"than {limits.TOKEN_LENGTH:,} characters. Remove it, or check that this is running text."
            )


# Joins sentences for a moment; `stop_at_breaks` has cleared the text of it.
_RECORD = "\x1d"


def _last_safe_start(passage: Passage) -> int:
    """Where to end a window with no certain sentence end. Its last tokens may be incomplete, so they decide nothing."""
    starts, ends = passage.spans()
    safe = len(passage.text) - limits.TOKEN_LENGTH - 1
    firsts = starts[list(accumulate(map(len, passage.words[:-1])))]
    for candidates in (firsts, starts):
        inside = candidates[(candidates > _BLOCK) & (candidates <= safe)]
        if len(inside):
            return int(inside[-1])
    return int(ends[starts <= safe].max(initial=safe))


def _line_ends(text: str) -> int:
    return with_plain_line_ends(text.replace("\u2029", "\n")).count("\n")


def _as_class(characters: set[str]) -> str:
    """The inside of a character class, as ranges, which compile much faster than single characters."""
    codes = set(map(ord, characters))
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    return "".join(f"{chr(first)}-{chr(last)}" for first, last in zip(firsts, lasts, strict=True))


def _read_splits(settings: TextSettings) -> dict[str, list[str]]:
    splits = {}
    for word, spaced in settings.splits.items():
        if "".join(spaced.split()) != word:
            raise TagwrightError(
                f"`text: splits:` cuts {word!r} into {spaced!r}, which has other letters. Add only spaces to the word."
            )
        cuts = [0, *accumulate(map(len, spaced.split()))]
        for form in in_any_case(word):
            if len(form) == len(word):
                splits[form] = [form[start:end] for start, end in pairwise(cuts)]
    return splits


def _read_quotes(settings: TextSettings) -> list[tuple[str, str]]:
    replacements = []
    for mark, forms in settings.quotes.items():
        if len(forms.split()) != 2:
            raise TagwrightError(
                f"`text: quotes:` gives {mark!r} the forms {forms!r}. Write the opening form, a space and the closing form."
            )
        opening, closing = forms.split()
        replacements += [(stops.OPENING_QUOTE + mark, opening), (stops.CLOSING_QUOTE + mark, closing)]
    return replacements
