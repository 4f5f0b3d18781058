"""The `stand_ins:` setting: characters that people type in place of others, as a colon for a visarga."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import regex

from tagwright.document import Document
from tagwright.text.searching import matches


class StandIns:
    """Text is cut and looked up as it was meant, and printed as it was typed. Both have the same length."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._patterns = [(regex.compile(pattern), meant) for meant, pattern in table.items()]

    def find(self, text: str) -> dict[int, str]:
        """The character that is meant at each position where another was typed."""
        return {
            found.start(): meant
            for pattern, meant in self._patterns
            for found in matches(pattern, text, "stand_ins")
            if len(found[0]) == 1 and found[0].isprintable() and found[0] != " "
        }


def as_meant(text: str, meant: Mapping[int, str]) -> str:
    def pieces() -> Iterator[str]:
        start = 0
        for at in sorted(meant):
            yield text[start:at] + meant[at]
            start = at + 1
        yield text[start:]

    return "".join(pieces())


def as_typed(cut: Document, text: str, meant: Mapping[int, str]) -> Document:
    """The document that was cut from `as_meant(text)`, with the words of `text`. Its forms stay as they were meant."""
    words, multiwords = cut.all_words.tolist(), dict(cut.multiwords)
    starts, ends = cut.spans()
    for at in np.unique(ends.searchsorted(list(meant), "right")).tolist():
        token = text[starts[at] : ends[at]]
        if at in multiwords:
            multiwords[at] = multiwords[at][0], token
        else:
            words[at] = token
    return replace(cut, words=cut.by_sentence(words), text=text, multiwords=multiwords)
