"""Fills the column of lemmas. A word that was seen with its tag is looked up, and any other gets the best edit."""

import zlib
from collections import Counter
from functools import cached_property
from os.path import commonprefix
from typing import Any

import numpy as np

from tagwright.arrays import Array, code_points, read_only
from tagwright.coded import distinct
from tagwright.kernels.hashing import BEGINNING, CASELESS, ENDING, STEM, WORD, build_index, hash_words
from tagwright.morphology import edits
from tagwright.morphology.edits import Edits
from tagwright.morphology.stored import LemmaModel
from tagwright.morphology.words import Words
from tagwright.text.keys import lower_case, nfc

# How many things may replace one beginning, and one ending.
_MOST_HEADS, _MOST_TAILS = 3, 6


def letter_case(word: str) -> str:
    return "AA" if word.isupper() and len(word) > 1 else "Aa" if word[:1].isupper() else "aa" if word.islower() else ""


class Lemmatizer:
    def __init__(self, model: LemmaModel) -> None:
        self.model, seen = model, model.column
        self.tags, self._tag_of = distinct([given.partition(" ")[0] for given in seen.given])
        self.words, self.lemmas = (self.lower(each) for each in (seen.words, seen.values))
        self.additions, self._added = distinct(
            ["", *(part for each in model.changes for part in each.split("\t")[1::2])]
        )

    def lower(self, words: list[str]) -> list[str]:
        return lower_case("\0".join(words), self.model.column.dotless).split("\0") if words else []

    def tables(self, rows: Array) -> Edits:
        """What these of the model's rows teach. Each counts once for its word, lemma and tag, whatever its features."""
        seen, tags = self.model.column.rows[rows], self._tag_of[self.model.column.rows["given"][rows]]
        forms, lemmas = hash_words(self.words, CASELESS)[seen["word"]], hash_words(self.lemmas, WORD)[seen["value"]]
        once = np.unique(forms ^ lemmas >> np.uint64(1) ^ tags.astype(np.uint64), return_index=True)[1]
        changes = self.model.change_of[rows][once]
        beginnings, _, endings, _ = zip(*(each.split("\t") for each in self.model.changes), strict=True)
        heads, tails = self._added[1::2][changes], self._added[2::2][changes]
        changed = np.array(list(map(bool, beginnings)))[changes] | (heads > 0)
        at_start = hash_words(list(beginnings), BEGINNING)[changes]
        openings = hash_words([ending[: edits.OPENING] for ending in endings], STEM)[changes]
        # What only one lemma shows is an irregular form, and no guide to other words.
        regular_head, regular_tail = (
            _shown_by_several(key, value, lemmas[once]) for key, value in ((at_start, heads), (openings, tails))
        )
        parts = [
            (forms[once], tags[once]),
            (lemmas[once], tags[once]),
            _commonest(hash_words(list(endings), ENDING)[changes], tails, _MOST_TAILS),
            _commonest(at_start[changed & regular_head], heads[changed & regular_head], _MOST_HEADS),
            _commonest(openings[regular_tail], tails[regular_tail], _MOST_TAILS),
        ]
        keys, values = map(np.concatenate, zip(*parts, strict=True))
        bounds = np.cumsum([0, *map(len, self.additions)])
        index = build_index(keys, values, np.ones(len(keys), np.float32))
        return read_only(Edits(index, code_points("".join(self.additions)), bounds))

    def contexts(self, keys: list[str], given: list[str]) -> Array:
        names, numbers = distinct(given)
        known, table = {tag: number for number, tag in enumerate(self.tags)}, np.zeros(len(names), edits.CONTEXT)
        for row, name in zip(table, names, strict=True):
            tag, _, feats = name.partition(" ")
            parts = feats.split("|")[: edits.PARTS]
            row["tag"], row["given"] = known.get(tag, len(known)), _number(name)
            row["parts"][: len(parts)] = list(map(_number, parts))
        contexts = table[numbers]
        contexts["shape"] = [len(case) + case.count("A") for case in map(letter_case, keys)]
        return contexts

    @cached_property
    def _edits(self) -> Edits:
        return self.tables(np.arange(len(self.model.column.rows)))

    @cached_property
    def _known(self) -> dict[tuple[str, str], str]:
        """The commonest lemma of a word, as written or in lower case, with its tag and features or its tag alone."""
        seen, votes = self.model.column, Counter[tuple[str, str, str]]()
        tags = [self.tags[tag] for tag in self._tag_of.tolist()]
        for word, given, value, times in seen.rows.tolist():
            for spelling in (seen.words[word], "\0" + self.words[word]):
                votes[spelling, seen.given[given], seen.values[value]] += times
                votes[spelling, tags[given], seen.values[value]] += times
        return {(word, given): lemma for (word, given, lemma), _ in reversed(votes.most_common())}

    @cached_property
    def _cases(self) -> tuple[dict[tuple[str, str, str], str], dict[tuple[str, str], str]]:
        """How each lemma is written with each tag; and for a tag and a word's letter case, that of most lemmas."""
        seen, spellings, votes = self.model.column, {}, Counter[tuple[str, str, str]]()
        for word, given, value, _ in seen.rows[np.argsort(seen.rows["count"], kind="stable")].tolist():
            tag, case = self.tags[self._tag_of[given]], letter_case(seen.words[word])
            spellings[self.lemmas[value], tag, case] = seen.values[value]
            lemma_case = letter_case(seen.values[value])
            votes[tag, case, "same" if lemma_case == case else lemma_case] += 1
        return spellings, {(tag, case): lemma_case for (tag, case, lemma_case), _ in reversed(votes.most_common())}

    def prepared(self) -> "Lemmatizer":
        """With the tables that finding lemmas needs."""
        self._edits, self._known, self._cases = self._edits, self._known, self._cases
        return self

    def reasons(self, words: Words, given: Array) -> list[str]:
        keys = [words.keys[number] for number in words.numbers.tolist()]
        lowers, reasons = self.lower(keys), []
        found = zip(
            self._looked_up(keys, lowers, given.tolist()), self._best_edits(keys, lowers, given.tolist()), strict=True
        )
        for lower, (lemma, (start, stop, head, tail)) in zip(lowers, found, strict=True):
            ends = (("beginning", lower[:start], head), ("ending", lower[stop:], tail))
            changes = " and ".join(f"its {end} {old!r} becomes {new!r}" for end, old, new in ends if old or new)
            known = ", giving a lemma of the corpus" if head + lower[start:stop] + tail in self.lemmas else ""
            guess = (
                f"the corpus lacks this word with this tag; as in words like it, {changes or 'nothing changes'}{known}"
            )
            reasons.append("the corpus has it for this word with this tag" if lemma else guess)
        return reasons

    def look_up(self, key: str, given: str) -> str | None:
        """The lemma that the corpus has for a word with this tag."""
        return self._looked_up([key], self.lower([key]), [given])[0]

    def has_lemma(self, lemma: str, tag: str) -> bool:
        return any((lemma, tag, case) in self._cases[0] for case in ("aa", "Aa", "AA", ""))

    def _looked_up(self, keys: list[str], lowers: list[str], given: list[str]) -> list[str | None]:
        known = self._known.get
        return [
            known((key, both))
            or known((key, tag := both.partition(" ")[0]))
            or known(("\0" + lower, both))
            or known(("\0" + lower, tag))
            for key, lower, both in zip(keys, lowers, given, strict=True)
        ]

    def _best_edits(self, keys: list[str], lowers: list[str], given: list[str]) -> list[tuple[int, int, str, str]]:
        """For each word, the stretch of it that stays, and what is put before and after that."""
        best, added = np.zeros(len(keys), edits.EDIT), self.additions
        points = code_points("\0".join(lowers))
        room = edits.room_for_edits(self._edits, points)
        edits.best_edits(
            self._edits, read_only(self.model.column.weights), points, self.contexts(keys, given), room, best
        )
        return [(start, stop, added[head], added[tail]) for start, stop, head, tail in best.tolist()]

    def lemmatize(self, forms: list[str], keys: list[str], given: list[str]) -> list[Any]:
        lowers = self.lower(keys)
        lemmas = self._looked_up(keys, lowers, given)
        for at, (key, lower, lemma) in enumerate(zip(keys, lowers, lemmas, strict=True)):
            # A name that the corpus has only in lower case keeps its capital, as an unknown one would.
            if lemma == lower != key and (key, tag := given[at].partition(" ")[0]) not in self._known:
                lemmas[at] = self._edited(forms[at], lower, tag, 0, len(lower), "", "")
        unknown = [at for at, lemma in enumerate(lemmas) if not lemma]
        best = self._best_edits(*([column[at] for at in unknown] for column in (keys, lowers, given)))
        for at, edit in zip(unknown, best, strict=True):
            lemmas[at] = self._edited(forms[at], lowers[at], given[at].partition(" ")[0], *edit)
        return lemmas

    def _edited(self, form: str, lower: str, tag: str, start: int, stop: int, head: str, tail: str) -> str:
        """The result of an edit, in the letter case that the corpus gives this lemma, or else lemmas of such words."""
        (spellings, usual), case = self._cases, letter_case(form)
        if known := spellings.get((head + lower[start:stop] + tail, tag, case)):
            return known
        # The stem keeps the word's own characters, which its lookup key may have respelt.
        typed = nfc(form)
        stem = typed if stop - start == len(lower) else (typed if len(typed) == len(lower) else lower)[start:stop]
        text, wanted = head + stem + tail, usual.get((tag, case), "same")
        if wanted in ("aa", "Aa"):
            text = lower_case(text, self.model.column.dotless)
        if wanted == "Aa" or (wanted == "same" and case == "Aa"):
            text = (typed[0] if case and case != "aa" and not (head or start) else text[0].upper()) + text[1:]
        return text

    def in_its_case(self, form: str, lemma: str, tag: str) -> str:
        """A lemma that a rule made of this word, written as the corpus would write it."""
        lower, lemma = self.lower([nfc(form), lemma])
        shared = len(commonprefix([lower, lemma]))  # noqa: RUF071 (these are words, not paths)
        return self._edited(form, lower, tag, 0, shared, "", lemma[shared:])


def _commonest(keys: Array, values: Array, most: int) -> tuple[Array, Array]:
    """Without the rarer values of each key, which are mostly misspellings and would crowd out other edits."""
    _, first, inverse, counts = np.unique(keys + values.astype(np.uint64), True, True, True)
    order = np.lexsort((-counts, keys[first]))
    rank = np.arange(len(order)) - np.searchsorted(keys[first][order], keys[first][order])
    kept = (rank < most)[np.argsort(order)][inverse]
    return keys[kept], values[kept]


def _shown_by_several(keys: Array, values: Array, lemmas: Array) -> Array:
    pairs = np.unique(keys + values.astype(np.uint64), return_inverse=True)[1]
    different = np.unique(keys + values.astype(np.uint64) ^ lemmas, return_index=True)[1]
    return np.bincount(pairs[different], minlength=len(keys))[pairs] > 1


def _number(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))
