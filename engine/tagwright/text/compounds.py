"""Words that have spaces in them, as most Vietnamese words do, and numbers such as `10 000`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, count

from tagwright.document import Document
from tagwright.text.keys import KeyMaker
from tagwright.text.multiwords import plain
from tagwright.text.settings import TextSettings

_DIGIT = re.compile(r"\d")
_SPACES = frozenset(" \u00a0\u2009\u202f")
_CACHED_TOKENS = 200_000


def compound_key(text: str) -> str:
    return _DIGIT.sub("0", plain(text))


class CompoundJoiner(dict[str, str]):
    """Maps a token to its key if some compound holds it, or else to "". A bounded cache that fills itself."""

    def __init__(self, settings: TextSettings) -> None:
        self._key = KeyMaker(settings.folds)
        listed = (tuple(compound_key(self._key(compound)).split()) for compound in settings.compounds)
        self._compounds = {parts for parts in listed if len(parts) > 1}
        self._parts = {part for parts in self._compounds for part in parts}
        self._beginnings = {parts[:2] for parts in self._compounds}
        self._longest = max(map(len, self._compounds), default=0)

    def join(self, tokens: Document) -> Document:
        """The document with each compound as one word. That is a slice of the text, so it never spans two lines."""
        words = tokens.words.copy()
        forms = words if tokens.forms is tokens.words else tokens.forms.copy()
        for number, sentence in enumerate(tokens.words):
            for start, stop in reversed(list(self._find(sentence))):
                first = tokens.bounds[number]
                starts, ends = (edges[first + start : first + stop].tolist() for edges in tokens.spans())
                if _SPACES.issuperset(tokens.text[a:b] for a, b in zip(ends, starts[1:], strict=False)):
                    word = tokens.text[starts[0] : ends[-1]]
                    for column in [words] if forms is words else [words, forms]:
                        column[number] = [*column[number][:start], word, *column[number][stop:]]
        return replace(tokens, words=words, forms=forms)

    def _find(self, sentence: list[str]) -> Iterator[tuple[int, int]]:
        """The first token of each compound and the one after its last: the longest that fit, from the left."""
        keys, end = tuple(map(self.__getitem__, sentence)), 0
        for start in compress(count(), map(self._beginnings.__contains__, zip(keys, keys[1:], strict=False))):  # noqa: RUF007
            for stop in range(min(start + self._longest, len(keys)), start + 1, -1) if start >= end else ():
                if keys[start:stop] in self._compounds:
                    yield start, (end := stop)
                    break

    def __missing__(self, token: str) -> str:
        if len(self) >= _CACHED_TOKENS:
            self.clear()
        key = compound_key(self._key(token))
        found = self[token] = key if key in self._parts else ""
        return found
