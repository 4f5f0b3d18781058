"""The `breaks:` setting: places where a sentence ends with no ender, as after a sign-off."""

from collections.abc import Iterable, Iterator

import regex

from tagwright.text.searching import matches

# In a pattern, this stands for the white space between the two sentences.
MARK = "¶"


class BreakFinder:
    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [regex.compile(pattern.replace(MARK, r"(?P<_gap>\s++)")) for pattern in patterns]

    def find(self, text: str) -> Iterator[int]:
        """Where each new sentence starts."""
        for pattern in self._patterns:
            for found in matches(pattern, text, "breaks"):
                yield from found.ends("_gap") if "_gap" in pattern.groupindex else ()
