"""What training counts in a corpus. Tags are numbered from 1, since 0 is the sentence boundary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat
from os.path import commonprefix

import numpy as np

from tagwright import limits
from tagwright.arrays import Array, within
from tagwright.document import Document, flatten
from tagwright.errors import require
from tagwright.text.keys import has_dotless_i, lower_case

COUNT = np.dtype([("word", "<i4"), ("tag", "<i4"), ("count", "<f4")])
TRIGRAM = np.dtype([("first", "<i4"), ("second", "<i4"), ("tag", "<i4"), ("count", "<f4")])
_LARGE = 1e12
_ENDINGS, _LONGEST_ROOT = 300, 1000


@dataclass(frozen=True)
class Tally:
    """How often lookup keys go with tags: `rows` (COUNT) refers to `words` by position."""

    words: list[str] = field(default_factory=list)
    rows: Array = field(default_factory=lambda: np.empty(0, COUNT))

    @classmethod
    def of(cls, keys: Sequence[str], words: Array, tags: Array, counts: Array | None = None) -> "Tally":
        """Add up `counts`, or ones, for each pair of a key's number and a tag's. Tag 0 is not counted."""
        words, tags, counts = words[tags > 0], tags[tags > 0], None if counts is None else counts[tags > 0]
        base = int(tags.max(initial=0)) + 1
        pairs, inverse = np.unique(words.astype(np.int64) * base + tags, return_inverse=True)
        used, renumbered = np.unique(pairs // base, return_inverse=True)
        rows = np.empty(len(pairs), COUNT)
        rows["word"], rows["tag"], rows["count"] = renumbered, pairs % base, np.bincount(inverse, counts)
        return cls([keys[word] for word in used.tolist()], rows)

    def by_word(self) -> Array:
        return np.bincount(self.rows["word"], self.rows["count"], len(self.words)).astype(np.float64)

    def word_counts(self) -> dict[str, float]:
        return dict(zip(self.words, self.by_word().tolist(), strict=True))

    def by_tag(self, size: int, weights: Array | None = None) -> Array:
        """The counts of each tag, or the sum of `weights`, which has one for each row."""
        weights = self.rows["count"] if weights is None else weights
        return np.bincount(self.rows["tag"], weights, size).astype(np.float64)


@dataclass(frozen=True)
class Vectors:
    """How lower-cased keys behave in untagged text: `values` is [words, dimensions]."""

    words: list[str] = field(default_factory=list)
    values: Array = field(default_factory=lambda: np.empty((0, 0), np.int8))


@dataclass(frozen=True)
class Counts:
    """`seen` and `trigrams` count the tagged corpus, and `listed` is the word list as training found it.

    `expected` and `expected_pairs` [tags, tags] are Baum-Welch's counts from untagged text. `roots` is empty, or says
    for each row of `seen` how much of the word's beginning its lemma shares, and `endings` are the commonest of
    what is left. With `dotless`, the lower case of I is ı. The last `later_tags` were taught after training.
    """

    tags: tuple[str, ...] = ()
    seen: Tally = field(default_factory=Tally)
    trigrams: Array = field(default_factory=lambda: np.empty(0, TRIGRAM))
    listed: Tally = field(default_factory=Tally)
    expected: Tally = field(default_factory=Tally)
    expected_pairs: Array = field(default_factory=lambda: np.empty((0, 0), np.float32))
    vectors: Vectors = field(default_factory=Vectors)
    roots: Array = field(default_factory=lambda: np.empty(0, np.int16))
    endings: list[str] = field(default_factory=list)
    dotless: bool = False
    later_tags: int = 0

    def with_corpus(self, corpus: Document) -> "Counts":
        keys, words = numbered_words(corpus)
        tags = numbered_tags(corpus, self.tags)
        seen, dotless = Tally.of(keys, words, tags), has_dotless_i(keys)
        lemmas = dict(zip(zip(flatten(corpus.forms), corpus.tags, strict=True), corpus.column("lemma"), strict=True))
        pairs = [(seen.words[word], self.tags[tag - 1]) for word, tag, _ in seen.rows.tolist()]
        lowers = [lower_case(word, dotless) for word, _ in pairs]
        roots = [
            len(commonprefix([lower, lower_case(lemmas[pair], dotless) or lower]))  # noqa: RUF071 (these are no paths)
            for lower, pair in zip(lowers, pairs, strict=True)
        ]
        endings = Counter(lower[root:] for lower, root in zip(lowers, roots, strict=True) if 1 < root < len(lower))
        common = [ending for ending, words in endings.most_common(_ENDINGS) if words > 1]
        counted = replace(self, seen=seen, trigrams=_trigrams(words, tags))
        return replace(
            counted, roots=np.minimum(roots, _LONGEST_ROOT).astype(np.int16), endings=common, dotless=dotless
        )

    def known_words(self) -> Iterator[tuple[str, str, int]]:
        """Each word of the corpus in lower case, a tag that it had, and the length of its root."""
        lowers = lower_case("\0".join(self.seen.words), self.dotless).split("\0")
        roots = self.roots.tolist() or repeat(_LONGEST_ROOT)
        for (word, tag, _), root in zip(self.seen.rows.tolist(), roots, strict=False):
            yield lowers[word], self.tags[tag - 1], root

    def with_more(self, corpus: Document) -> "Counts":
        """These counts and a further corpus's. Words and tags keep their numbers."""
        new = tuple(tag for tag in dict.fromkeys(corpus.tags.tolist()) if tag and tag not in self.tags)
        more = Counts(self.tags + new).with_corpus(corpus)
        numbers = {word: number for number, word in enumerate(dict.fromkeys(self.seen.words + more.seen.words))}
        added = more.seen.rows.copy()
        added["word"] = np.array([numbers[word] for word in more.seen.words])[added["word"]]
        rows, first = _summed(np.concatenate([self.seen.rows, added]))
        return replace(
            self,
            tags=more.tags,
            later_tags=self.later_tags + len(new),
            seen=Tally(list(numbers), rows),
            trigrams=_summed(np.concatenate([self.trigrams, more.trigrams]))[0],
            roots=np.concatenate([self.roots, more.roots])[first] if self.roots.size else self.roots,
            expected_pairs=np.pad(self.expected_pairs, (0, len(new) * bool(self.expected_pairs.size))),
        )

    def without(self, kept: Array, counts: Array | None = None) -> "Counts":
        """With only the `kept` rows of `seen`, and these `counts` for them."""
        rows = self.seen.rows[kept]
        rows["count"] = rows["count"] if counts is None else counts[kept]
        return replace(
            self, seen=Tally(self.seen.words, rows), roots=self.roots[kept] if self.roots.size else self.roots
        )

    def check(self) -> None:
        """Kernels trust every index and shape, so each is checked here."""
        tags, trigrams, pairs, vectors = len(self.tags), self.trigrams, self.expected_pairs, self.vectors
        require(0 < tags <= limits.TAGS and len(set(self.tags)) == tags, "tags")
        require(all(tag.split() == [tag] for tag in self.tags) and 0 <= self.later_tags < tags, "tags")
        for words in (self.seen.words, self.listed.words, self.expected.words, vectors.words, self.endings):
            require("\0" not in "".join(words), "words")
        for tally in (self.seen, self.listed, self.expected):
            rows = tally.rows
            require(rows.dtype == COUNT and rows.ndim == 1 and within(rows["count"], 1e-9, _LARGE), "counts")
            require(within(rows["word"], 0, len(tally.words) - 1) and within(rows["tag"], 1, tags), "counts")
        require(self.roots.dtype == np.int16 and self.roots.shape in ((0,), self.seen.rows.shape), "roots")
        require(within(self.roots, 0, _LONGEST_ROOT), "roots")
        require(trigrams.dtype == TRIGRAM and trigrams.ndim == 1 and within(trigrams["count"], 1, _LARGE), "trigrams")
        require(all(within(trigrams[name], 0, tags) for name in ("first", "second", "tag")), "trigrams")
        require(pairs.dtype == np.float32 and within(pairs, 0, _LARGE), "pairs")
        require(pairs.shape in ((0, 0), (tags + 1, tags + 1)), "pairs")
        require(vectors.values.dtype == np.int8 and vectors.values.ndim == 2, "vectors")
        require(len(vectors.values) == len(vectors.words) and vectors.values.shape[1] <= 1000, "vectors")


def _summed(rows: Array) -> tuple[Array, Array]:
    """One row for those that differ only in their count, and where the first of them stood."""
    columns = [rows[name] for name in rows.dtype.names or () if name != "count"]
    codes = np.ravel_multi_index(columns, [column.max(initial=0) + 1 for column in columns])
    _, first, inverse = np.unique(codes, return_index=True, return_inverse=True)
    summed = rows[first]
    summed["count"] = np.bincount(inverse, rows["count"])
    return summed, first


def numbered_words(document: Document) -> tuple[list[str], Array]:
    """The distinct forms in order, after "" for the boundary; and their numbers, laid out as a lattice's tokens are."""
    forms = flatten(document.forms)
    numbers = {form: number for number, form in enumerate(["", *sorted(set(forms))])}
    return list(numbers), np.insert(np.fromiter(map(numbers.get, forms), np.int32, len(forms)), document.bounds, 0)


def numbered_tags(document: Document, tags: Sequence[str]) -> Array:
    """The same for its tags. Boundaries and untagged words have 0."""
    numbers = {tag: number for number, tag in enumerate(["", *tags])}
    return np.insert(np.fromiter(map(numbers.get, document.tags.tolist()), np.int32), document.bounds, 0)


def _trigrams(words: Array, tags: Array) -> Array:
    """Trigrams of tags and boundaries. A sentence starts after two boundaries; an untagged word breaks one."""
    tags = np.where((tags == 0) & (words != 0), -1, tags).astype(np.int64)
    second, tag = tags[:-1], tags[1:]
    first = np.where(second == 0, 0, np.r_[0, tags[:-2]][: len(second)])
    whole, base = (first >= 0) & (second >= 0) & (tag >= 0), int(tags.max()) + 1
    codes, counts = np.unique(((first * base + second) * base + tag)[whole], return_counts=True)
    rows = np.empty(len(codes), TRIGRAM)
    rows["first"], rows["second"], rows["tag"] = np.unravel_index(codes, (base,) * 3)
    rows["count"] = counts
    return rows
