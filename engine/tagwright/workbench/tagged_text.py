"""The text as tagged under the edited rules, set against its tags under the saved ones, and cut into pages."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain

from tagwright.tokens import Token

DOUBTFUL_BELOW = 0.8
_PAGE_TOKENS = 3_000

# The words of a multiword token share their offsets, so their text is part of a span.
Span = tuple[int, int, str]


def tags_by_span(sentences: list[list[Token]]) -> dict[Span, str]:
    return {(token.start, token.end, token.text): token.tag for token in chain.from_iterable(sentences)}


@dataclass
class TaggedText:
    """`before` is None when there is nothing to compare with. `refusal` says why there are no sentences."""

    sentences: list[list[Token]] = field(default_factory=list)
    before: dict[Span, str] | None = None
    refusal: str = ""
    wrong_script: bool = False

    def is_changed(self, token: Token) -> bool:
        """A token that the saved rules cut differently counts as changed."""
        return self.before is not None and self.before.get((token.start, token.end, token.text)) != token.tag

    @cached_property
    def tests(self) -> dict[str, Callable[[Token], bool]]:
        """The marks that a word can bear."""
        return {
            "unknown": lambda token: not token.known,
            "doubtful": lambda token: bool(token.tag) and (token.probability or 0) < DOUBTFUL_BELOW,
            "changed": self.is_changed,
        }

    @cached_property
    def counts(self) -> dict[str, int]:
        return {mark: sum(map(test, chain.from_iterable(self.sentences))) for mark, test in self.tests.items()}

    def pages(self, mark: str = "") -> list[list[int]]:
        """The sentence numbers on each page: all of them, or those where a word bears the mark."""
        pages: list[list[int]] = [[]]
        size = 0
        for number, sentence in enumerate(self.sentences):
            if not mark or any(map(self.tests[mark], sentence)):
                if size and size + len(sentence) > _PAGE_TOKENS:
                    pages.append([])
                    size = 0
                pages[-1].append(number)
                size += len(sentence)
        return pages

    @cached_property
    def bounds(self) -> list[int]:
        """The number of each sentence's first word, then the number of words."""
        return list(accumulate(map(len, self.sentences), initial=0))

    def find(self, word: int) -> tuple[int, int] | None:
        """The sentence and the place in it of the word with this number."""
        sentence = bisect_right(self.bounds, word) - 1
        return (sentence, word - self.bounds[sentence]) if 0 <= word < self.bounds[-1] else None
