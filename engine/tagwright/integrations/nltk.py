"""A tagger as one of NLTK's own."""

from collections.abc import Iterable, Sequence
from itertools import chain

from nltk.metrics import ConfusionMatrix
from nltk.tag.sequential import SequentialBackoffTagger

from tagwright.errors import TagwrightError
from tagwright.tagger import Tagger

Gold = Iterable[Iterable[tuple[str, str | None]]]


class NltkTagger(SequentialBackoffTagger):  # type: ignore[misc]
    """Has all of `TaggerI`, and can stand anywhere in a backoff chain. `backoff` tags what `tagger` leaves untagged."""

    def __init__(self, tagger: Tagger, backoff: SequentialBackoffTagger | None = None) -> None:
        super().__init__(backoff)
        self.tagger = tagger
        self._last: tuple[list[str], list[str]] = ([], [])

    def tag(self, tokens: Iterable[str]) -> list[tuple[str, str]]:
        return self.tag_sents([tokens])[0]

    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[list[tuple[str, str]]]:
        tagged = self.tagger.tag_sents(sentences)
        return tagged if self.backoff is None else list(map(self._back_off, tagged))

    def accuracy(self, gold: Gold) -> float:
        pairs = self._scored(gold)
        return sum(wanted == tag for wanted, tag in pairs) / len(pairs)

    def confusion(self, gold: Gold) -> ConfusionMatrix:
        """NLTK works out precision, recall and the rest from this."""
        return ConfusionMatrix(*zip(*self._scored(gold), strict=True))

    def _scored(self, gold: Gold) -> list[tuple[str, str]]:
        """Gold tags beside ours. A word with no gold tag is context for the others, and is not scored."""
        sentences = list(map(list, gold))
        tagged = self.tag_sents([word for word, _ in sentence] for sentence in sentences)
        both = zip(chain.from_iterable(sentences), chain.from_iterable(tagged), strict=True)
        if pairs := [(wanted, tag) for (_, wanted), (_, tag) in both if wanted]:
            return pairs
        raise TagwrightError("there are no tagged words to measure against")

    def _back_off(self, tagged: list[tuple[str, str]]) -> list[tuple[str, str]]:
        words = [word for word, _ in tagged]
        tags: list[str] = []
        for index, (_, tag) in enumerate(tagged):
            tags.append(tag or self.backoff.tag_one(words, index, tags) or "")
        return list(zip(words, tags, strict=True))

    def choose_tag(self, tokens: Sequence[str], index: int, history: Sequence[str]) -> str | None:
        """NLTK asks for one word at a time, so the last sentence's tags are kept."""
        words, tags = self._last
        if words != list(tokens):
            words, tags = self._last = list(tokens), self.tagger.predict([tokens])[0]
        return tags[index] or None
