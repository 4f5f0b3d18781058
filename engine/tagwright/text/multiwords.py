"""Multiword tokens: tokens that stand for several words, as `del` does for `de el`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, compress, count, pairwise

from tagwright import limits
from tagwright.document import Document, flatten
from tagwright.text.affixes import AffixRules
from tagwright.text.keys import KeyMaker
from tagwright.text.settings import TextSettings
from tagwright.text.words import WordCutter

Words = tuple[str, ...]

NEIGHBOUR_ENDINGS = (3, 2, 1)
_MOST_AFFIXES = 6
_CACHED_TOKENS = 200_000
_LONGEST_TOKEN = 100


def plain(text: str) -> str:
    """The text in lower case and with one apostrophe, at the same length."""
    return text.replace("İ", "i").lower().replace("’", "'")


def neighbour_tests(neighbour: str) -> list[str]:
    """What a context may say of a neighbour, the most exact first: the word, then its endings."""
    return [neighbour, *("-" + neighbour[-size:] for size in NEIGHBOUR_ENDINGS if size < len(neighbour))]


def read_context(key: str) -> tuple[str, int, str] | None:
    """From `des / avec _`: the token, the side of its neighbour (-1 or 1) and the test. None if it is malformed."""
    match key.split():
        case [token, "/", neighbour, "_"]:
            return token, -1, neighbour
        case [token, "/", "_", neighbour]:
            return token, 1, neighbour
    return None


class MultiwordSplitter(dict[str, Words | None]):
    """Splits tokens into words: by a neighbour, or else as listed, or else by their affixes.

    It is also a bounded cache that fills itself, of each token's usual words, or None if it is always one word.
    """

    def __init__(self, settings: TextSettings, cutter: WordCutter) -> None:
        self._key, self._cutter = KeyMaker(settings.folds), cutter
        # The tokenizer has cut the entries of `splits` that only add spaces. What it leaves of them stays whole.
        cut = {token: words.split() for token, words in settings.splits.items() if "".join(words.split()) == token}
        listed = settings.multiwords | {token: words for token, words in settings.splits.items() if token not in cut}
        listed = {word: word for words in cut.values() for word in words} | listed
        self._listed = {self._key(token).replace("’", "'"): tuple(words.split()) for token, words in listed.items()}
        self._whole = frozenset(map(self._plain_key, settings.known))
        self._known = self._whole | self._listed.keys()
        self._beginnings, self._endings = (
            AffixRules(settings.affixes, at_end, self._plain_key) for at_end in (False, True)
        )
        self._contexts: dict[str, dict[tuple[int, str], Words]] = {}
        for context, words in settings.split_contexts.items():
            if parts := read_context(context):
                tests = self._contexts.setdefault(self._plain_key(parts[0]), {})
                tests[parts[1], self._plain_key(parts[2])] = tuple(words.split())

    @staticmethod
    def is_needed(settings: TextSettings) -> bool:
        respelt = any("".join(words.split()) != token for token, words in settings.splits.items())
        return respelt or any((settings.multiwords, settings.split_contexts, settings.affixes))

    def split(self, tokens: Document) -> Document:
        """The document with each multiword token as its words."""
        words: list[list[str]] = []
        forms = words if tokens.forms is tokens.words else []
        multiwords, size = {}, 0
        may_split = set(filter(self.__getitem__, set(flatten(tokens.words))))
        if not may_split:
            return tokens
        waiting = list(zip(tokens.words, tokens.forms, strict=True))[::-1]
        while waiting:
            sentence, respelt = waiting.pop()
            if not may_split.isdisjoint(sentence):
                found = list(self._find(sentence))
                if len(sentence) + sum(len(parts) - 1 for _, parts in found) > limits.SENTENCE_LENGTH:
                    half = len(sentence) // 2
                    waiting += [(sentence[half:], respelt[half:]), (sentence[:half], respelt[:half])]
                    continue
                added = 0
                for position, parts in found:
                    multiwords[size + position + added] = len(parts), sentence[position]
                    added += len(parts) - 1
                sentence, respelt = _with_words(sentence, found), _with_words(respelt, found)
            size += len(sentence)
            words.append(sentence)
            if forms is not words:
                forms.append(respelt)
        return replace(tokens, words=words, forms=forms, multiwords=multiwords)

    def _find(self, sentence: list[str]) -> Iterator[tuple[int, Words]]:
        """The position and the words of each multiword token of a sentence."""
        for position in compress(count(), map(self.__getitem__, sentence)):
            words = self[sentence[position]] or ()
            if self._contexts and (tests := self._contexts.get(self._plain_key(sentence[position]))):
                words = self._in_context(sentence, position, tests) or words
            if len(words) > 1:
                yield position, words

    def _in_context(self, sentence: list[str], position: int, tests: dict[tuple[int, str], Words]) -> Words:
        found = [
            (rank > 0, -len(test), side, tests[side, test])
            for side in (-1, 1)
            if 0 <= position + side < len(sentence)
            for rank, test in enumerate(neighbour_tests(self._plain_key(sentence[position + side])))
            if (side, test) in tests
        ]
        return self._as_typed(min(found)[-1], sentence[position]) if found else ()

    def __missing__(self, token: str) -> Words | None:
        if len(token) > _LONGEST_TOKEN or not (key := self._key(token)):
            return None
        if len(self) >= _CACHED_TOKENS:
            self.clear()
        lower = plain(key)
        words = self._listed.get(key.replace("’", "'")) or self._listed.get(lower) or self._by_affixes(key, lower)
        found = self[token] = self._as_typed(words, token) if len(words) > 1 or lower in self._contexts else None
        return found

    def _by_affixes(self, token: str, stem: str) -> Words:
        before: Words = ()
        after: Words = ()
        for _ in range(_MOST_AFFIXES):
            if stem in self._listed:
                return (*before, *self._listed[stem], *after)
            if stem in self._whole:
                break
            if words := self._beginnings.split(stem, self._known):
                before, stem = before + words[:-1], words[-1]
            elif words := self._endings.split(stem, self._known):
                stem, after = words[0], words[1:] + after
            else:
                break
        if (before or after) and can_have_affixes(token) and not self._cutter.is_own_token(token):
            return (*before, stem, *after)
        return (token,)

    def _as_typed(self, words: Words, token: str) -> Words:
        """Words that spell the token are slices of it, with its joiners and in its encoding."""
        key = self._key(token)
        if key != token and plain("".join(words)) == plain(key):
            cuts = {len(self._key(token[:at])): at for at in range(len(token), 0, -1)} | {0: 0, len(key): len(token)}
            if cuts.keys() >= set(ends := list(accumulate(map(len, words), initial=0))):
                return tuple(token[cuts[start] : cuts[end]].lstrip("\u200c\u200d") for start, end in pairwise(ends))
        return _in_case_of(key, words)

    def _plain_key(self, text: str) -> str:
        return plain(self._key(text))


def _with_words(sentence: list[str], found: list[tuple[int, Words]]) -> list[str]:
    words = sentence.copy()
    for position, parts in reversed(found):
        words[position : position + 1] = parts
    return words


def can_have_affixes(token: str) -> bool:
    """Marks, numbers, links, addresses and abbreviations have none."""
    return any(map(str.isalpha, token)) and "://" not in token and "@" not in token and token[-1] != "."


def _in_case_of(token: str, words: Words) -> Words:
    """The words in the token's letter case: as far as they spell its two ends, they take its very characters."""
    joined = "".join(words)
    if token.isupper() and len(token) > 1:
        joined = joined.upper() if len(joined.upper()) == len(joined) else joined
    elif token[0].isupper():
        joined = joined[0].upper()[0] + joined[1:]
    typed, spelt = plain(token), plain("".join(words))
    head = shared_length(typed, spelt)
    tail = shared_length(typed[max(head, 1) :][::-1], spelt[head:][::-1])
    joined = token[:head] + joined[head : len(joined) - tail] + token[len(token) - tail :]
    return tuple(joined[start:end] for start, end in pairwise(accumulate(map(len, words), initial=0)))


def shared_length(one: str, other: str) -> int:
    """How many characters two strings begin with in common."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
