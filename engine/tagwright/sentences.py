"""Checks the sentences that a program hands in, and groups them into batches."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import accumulate, chain
from os import PathLike
from typing import Any, TypeVar

from tagwright import limits
from tagwright.errors import TagwrightError

Sentences = Sequence[Sequence[str]]
Result = TypeVar("Result")

_BATCH_TOKENS = 8_000


def as_sentence(words: Any) -> Sequence[str]:
    if isinstance(words, (list, tuple)):
        return words
    if isinstance(words, str):
        raise TypeError(f"a sentence is a list of words, not the string {words[:30]!r}; for running text use tag_text")
    if isinstance(words, bytes | Mapping | Set) or not isinstance(words, Iterable):
        raise TypeError(f"a sentence is a list of words, not {type(words).__name__}")
    return list(words)


def as_sentences(sentences: Any) -> Sentences:
    sentences = as_sentence(sentences)
    return sentences if {list, tuple}.issuperset(map(type, sentences)) else [as_sentence(words) for words in sentences]


def as_corpus(corpus: Any) -> Any:
    if isinstance(corpus, str | bytes | PathLike):
        raise TypeError("a corpus is sentences of (word, tag) pairs; read a file with read_corpus first")
    return as_sentences(corpus)


def split_tagged(sentences: Any, plain_words: bool = False) -> tuple[list[list[str]], list[str]]:
    """The words of each sentence of (word, tag) pairs, and all their tags in a row."""
    if plain_words:
        sentences = [[(item, "") if isinstance(item, str) else item for item in items] for items in sentences]
    pairs: list[Any] = list(chain.from_iterable(sentences))
    if not ({tuple, list}.issuperset(map(type, pairs)) and {2}.issuperset(map(len, pairs))):
        for pair in pairs:
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise TypeError(f"a tagged sentence is a list of (word, tag) pairs, but one holds {pair!r:.60}")
    # NLTK marks an untagged word with None.
    tags = ["" if tag is None else tag for _, tag in pairs]
    for kind in set(map(type, tags)):
        if not issubclass(kind, str):
            raise TypeError(f"a tag is a string, not {kind.__name__}")
    return [[pair[0] for pair in sentence] for sentence in sentences], tags


def batches(sentences: Sentences) -> Iterator[Sentences]:
    """Runs of sentences small enough for their lattice to stay in the processor's cache."""
    ends = list(accumulate(map(len, sentences), initial=0))
    start = 0
    while start < len(sentences):
        stop = max(start + 1, min(bisect_right(ends, ends[start] + _BATCH_TOKENS) - 1, start + _BATCH_TOKENS))
        yield sentences[start:stop]
        start = stop


def in_batches(work: Callable[[list[Sentences]], Iterable[Result]], sentences: Any) -> list[Result]:
    """The results of `work`, which takes all the batches. A bad word is reported by its place in the whole input."""
    sentences = as_sentences(sentences)
    try:
        return list(work(list(batches(sentences))))
    except (TypeError, TagwrightError) as error:
        failure = error
    deque(check_words(sentences), maxlen=0)
    raise failure


def check_word(word: Any, sentence: int, position: int) -> None:
    where = f"the word at position {position} of sentence {sentence} (counting from 0)"
    if not isinstance(word, str):
        raise TypeError(f"{where} is {type(word).__name__}, not a string: {word!r:.40}")
    if not word:
        raise TagwrightError(f"{where} is empty; leave it out")
    if len(word) > limits.TOKEN_LENGTH:
        raise TagwrightError(f"{where} has {len(word):,} characters; the limit is {limits.TOKEN_LENGTH:,}")


def check_words(sentences: Sentences) -> Iterator[str]:
    """Every word in turn, or an error that says which is wrong. NUL, which separates words, gets a stand-in."""
    for number, words in enumerate(sentences):
        for position, word in enumerate(words):
            if not (isinstance(word, str) and 0 < len(word) <= limits.TOKEN_LENGTH):
                check_word(word, number, position)
            yield word.replace("\0", "\ufffd")
