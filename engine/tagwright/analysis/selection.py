"""`select`: active learning. Picks the untagged sentences whose tags would teach the tagger most."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate, chain, count
from typing import NamedTuple

import numpy as np

from tagwright import limits
from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.conllu_output import render_conllu, tag_column
from tagwright.packs.taught import Taught
from tagwright.sentences import as_sentence
from tagwright.tagger import Tagger
from tagwright.trace import Trace

DEFAULT_TOKENS = 1_000
# A tag is marked as doubtful below this probability, and its rivals are listed from the second up.
_SURE, _WORTH_LISTING = 0.9, 0.05
# A word counts once in each stretch of this many, so that one article's names do not pass for common words.
_STRETCH = 2_000
# What a sentence costs its annotator besides its words, in words. Without it, fragments would fill the batch.
_SENTENCE_COST = 3


@dataclass(frozen=True)
class Choice:
    """One sentence, pre-tagged. `number` is its place in the input, from 1, and `text` keeps its spacing.

    `doubts` maps the position of each doubtful word to its likely tags and their probabilities, which are none if
    the word is untagged. `multiwords` is as in `Document`.
    """

    number: int
    text: str
    words: list[str]
    tags: list[str]
    doubts: dict[int, dict[str, float]]
    multiwords: dict[int, tuple[int, str]]


@dataclass(frozen=True)
class Selection:
    """`sentences` has the most useful first. They were chosen from `pool` different ones, of `read` in the input."""

    sentences: list[Choice]
    tokens: int
    read: int
    pool: int


class _Sentence(NamedTuple):
    number: int
    words: list[str]
    forms: list[str]
    text: str
    multiwords: dict[int, tuple[int, str]]


def select(
    tagger: Tagger,
    pool: Iterable[Iterable[str] | Document],
    *,
    tokens: int | None = None,
    sentences: int | None = None,
    exclude: Iterable[Iterable[str]] = (),
) -> Selection:
    """Choose from sentences of words, or passages of them, up to a budget: by default 1,000 tokens.

    No sentence is chosen twice, nor any in `exclude` or that the pack was taught, however it is cut into words there.
    """
    for name, budget in (("tokens", tokens), ("sentences", sentences)):
        if budget is not None and budget < 1:
            raise TagwrightError(f"cannot select {budget} {name}; ask for 1 or more")
    if isinstance(pool, str):
        raise TypeError("select takes sentences of words; cut running text with tagger.tokenizer.passages([text])")
    if tokens is None and sentences is None:
        tokens = DEFAULT_TOKENS

    def fingerprint(words: Iterable[str]) -> int:
        letters = tagger.key_of("".join(words)).encode(errors="surrogatepass")
        return int.from_bytes(blake2b(letters, digest_size=8).digest())

    taught = Taught(tagger.pack).sentences().words if tagger.pack else []
    excluded = {fingerprint(as_sentence(words)) for words in chain(exclude, taught)}
    room = max(limits.SELECTION_POOL, 2 * (tokens or 0), 100 * (sentences or 0))
    sample, read = _sample(_sentences(pool), fingerprint, excluded, room)
    forms = [sentence.forms for sentence in sample]
    chosen = [sample[number] for number in _choose(tagger, forms, tokens, sentences)]
    return Selection(_pretag(tagger, chosen), sum(len(sentence.words) for sentence in chosen), read, len(sample))


def _sentences(pool: Iterable[Iterable[str] | Document]) -> Iterator[_Sentence]:
    numbers = count(1)
    for item in pool:
        if not isinstance(item, Document):
            words = list(as_sentence(item))
            yield _Sentence(next(numbers), words, words, " ".join(words), {})
        elif item.words:
            starts, ends = item.spans()
            gaps = item.by_sentence(np.where(np.roll(starts, -1) == ends, "", " ").tolist())
            for first, words, forms, spaces in zip(item.bounds, item.words, item.forms, gaps, strict=False):
                pieces = list(map(str.__add__, words, spaces))
                multiwords = {
                    at: item.multiwords[first + at] for at in range(len(words)) if first + at in item.multiwords
                }
                for at, (size, token) in multiwords.items():
                    pieces[at : at + size] = [token + spaces[at + size - 1], *[""] * (size - 1)]
                yield _Sentence(next(numbers), words, forms, "".join(pieces).rstrip(), multiwords)


def _sample(
    pool: Iterable[_Sentence],
    fingerprint: Callable[[list[str]], int],
    taken: set[int],
    room: int,
) -> tuple[list[_Sentence], int]:
    """The different sentences, and how many were read. Keeping the highest fingerprints makes an even sample."""
    kept: list[tuple[int, _Sentence]] = []
    number, floor = 0, -1
    for sentence in pool:
        number, words, forms = sentence[:3]
        if not words or (mark := fingerprint(words)) <= floor or mark in taken:
            continue
        if forms is not words and fingerprint(forms) in taken:
            continue
        taken.add(mark)
        heapq.heappush(kept, (mark, sentence))
        room -= len(words)
        while room < 0 and len(kept) > 1:
            floor, dropped = heapq.heappop(kept)
            taken.remove(floor)
            room += len(dropped.words)
    return sorted(sentence for _, sentence in kept), number


def _doubt(tagger: Tagger, trace: Trace) -> Array:
    """For each word, the chance that its tag is wrong."""
    sure = np.bincount(
        trace.node_words, trace.node_probabilities * (trace.node_tags == trace.tags[trace.node_words]), len(trace.tags)
    )
    if not tagger.options.guess:
        # With guessing off, a probable rule leaves no alternatives, and no rule leaves no tag.
        probable = np.array([*(not getattr(rule, "firm", True) for rule in trace.rules), False])
        sure[probable[trace.fixed_by]] = 0.5
        sure[trace.tags == ""] = 0
    return np.clip(1 - sure, 0, 1)


def _worth(tagger: Tagger, pool: list[list[str]]) -> tuple[Array, Array]:
    """For each word, the number of its lookup key, and what its tag is worth: more if the key is often in doubt."""
    doubt = _doubt(tagger, tagger.trace(pool, probabilities=True))
    words = list(chain.from_iterable(pool))
    numbers: dict[str, int] = {}
    by_word = {word: numbers.setdefault(tagger.key_of(word), len(numbers)) for word in dict.fromkeys(words)}
    keys = np.array([by_word[word] for word in words])
    stretches = np.arange(len(keys)) // _STRETCH
    _, groups, repeats = np.unique(stretches * len(numbers) + keys, return_inverse=True, return_counts=True)
    all_doubt = np.bincount(keys, doubt / repeats[groups])
    return keys, np.sqrt(doubt) * np.log1p(2 * all_doubt[keys])


def _choose(tagger: Tagger, pool: list[list[str]], tokens: int | None, sentences: int | None) -> list[int]:
    """Takes the sentence with most worth for its length, again and again. A word has no worth once it is chosen."""
    if not pool:
        return []
    keys, worth = _worth(tagger, pool)
    starts = list(accumulate(map(len, pool), initial=0))
    costs = np.diff(starts) + _SENTENCE_COST
    # A sentence's merit only falls, so it needs scoring again only when it reaches the top.
    queue = [(-bound, number) for number, bound in enumerate((np.add.reduceat(worth, starts[:-1]) / costs).tolist())]
    heapq.heapify(queue)
    chosen: list[int] = []
    covered: set[int] = set()
    room = len(keys) if tokens is None else tokens
    while queue and room and len(chosen) != sentences:
        _, number = heapq.heappop(queue)
        if len(pool[number]) > room:
            continue
        span = slice(starts[number], starts[number + 1])
        best = dict(sorted(zip(keys[span].tolist(), worth[span].tolist(), strict=True)))
        entry = (-sum(value for key, value in best.items() if key not in covered) / costs[number], number)
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
        else:
            chosen.append(number)
            covered.update(best)
            room -= len(pool[number])
    return chosen


def _likely(shares: dict[str, float], doubt: float) -> dict[str, float]:
    """A word that only a probable rule has tagged has one tag, and is no surer for that."""
    return {
        tag: round(min(share, 1 - doubt) if len(shares) == 1 else share, 2)
        for tag, share in shares.items()
        if tag and share >= _WORTH_LISTING
    }


def likely_tags(tagger: Tagger, forms: list[list[str]]) -> tuple[list[str], list[dict[str, float] | None]]:
    """Each word's tag; and if that is doubtful, the likely ones with their probabilities."""
    trace = tagger.trace(forms, probabilities=True)
    doubts = [
        _likely(shares, doubt) if doubt > 1 - _SURE else None
        for doubt, shares in zip(_doubt(tagger, trace).tolist(), trace.probabilities(), strict=True)
    ]
    return trace.tags.tolist(), doubts


def _pretag(tagger: Tagger, chosen: list[_Sentence]) -> list[Choice]:
    forms = [sentence.forms for sentence in chosen]
    (guesses, doubts), by_sentence = likely_tags(tagger, forms), Document(forms, forms).by_sentence
    return [
        Choice(
            number, text, words, tags, {at: shares for at, shares in enumerate(marks) if shares is not None}, multiwords
        )
        for (number, words, _, text, multiwords), tags, marks in zip(
            chosen, by_sentence(guesses), by_sentence(doubts), strict=True
        )
    ]


def as_conllu(selection: Selection, tagset: Iterable[str]) -> str:
    """The sentences for correction. A doubtful word has `Doubtful=Yes` in MISC, and its likely tags as `Maybe`."""
    parts, column = [], tag_column(tagset)
    for choice in selection.sentences:
        misc = [_marks(choice.doubts[at]) if at in choice.doubts else "" for at in range(len(choice.words))]
        columns = {"tag": np.array(choice.tags, object), "misc": np.array(misc, object)}
        document = Document([choice.words], [choice.words], columns, choice.text, multiwords=choice.multiwords)
        parts.append(render_conllu(document, choice.number, column))
    return "".join(parts)


def _marks(shares: dict[str, float]) -> str:
    # A bar parts attributes; UD writes one inside a value as \p.
    rivals = ",".join(f"{tag}:{share:.2f}" for tag, share in shares.items()).replace("|", r"\p")
    return f"Doubtful=Yes|Maybe={rivals}" if len(shares) > 1 else "Doubtful=Yes"
