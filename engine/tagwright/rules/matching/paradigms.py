"""Matches words against every paradigm at once, by their affixes and stems. No whole form is ever spelt out."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from operator import getitem

from tagwright.rules.paradigm import Affixes, Edge, Paradigm, Standing
from tagwright.rules.ruleset import Rule

Known = tuple[str, str, int]
"""A word in lower case, a tag that it is known with, and how many of its first letters are those of its lemma."""

_SHORTEST_GUESSED_STEM = 2
# Tables of short, optional affixes could be combined in ever more ways.
_MOST_WAYS = 1000
_MOST_ENDINGS = 100_000


class _Slot:
    """The affixes that may stand at one place in a word. Each leads to the slot before it, or None at the stem.

    Every tail of a suffix is a key too, so that a search from the end of a word knows when to stop.
    """

    def __init__(self) -> None:
        self.by_suffix: dict[str, dict[tuple[str, _Slot | None], int]] = {}

    def add(self, forms: Iterable[Affixes], before: "_Slot | None", bits: int) -> "_Slot":
        for prefix, suffix in forms:
            for start in range(len(suffix) + 1):
                self.by_suffix.setdefault(suffix[start:], {})
            self.by_suffix[suffix][prefix, before] = self.by_suffix[suffix].get((prefix, before), 0) | bits
        return self


class ParadigmSet:
    """Rule n of `rules` is bit n of a mask. A word matches the rules that both its affixes and its stem allow."""

    def __init__(
        self, rules: Sequence[Rule], endings: Sequence[Edge], beginnings: Sequence[Edge], known: Iterable[Known]
    ) -> None:
        self._bits = {rule: 1 << number for number, rule in enumerate(rules)}
        self._changes = [[edge for edge in edges if isinstance(edge, tuple)] for edges in (endings, beginnings)]
        self._last, self._stems = _Slot(), dict[str, int]()
        self._fitting = sum(bit for rule, bit in self._bits.items() if rule.standing == Standing.FITTING)
        of_paradigm: dict[Paradigm, int] = {}
        for rule, bit in self._bits.items():
            assert rule.paradigm
            of_paradigm[rule.paradigm] = of_paradigm.get(rule.paradigm, 0) | bit
            for stem in rule.paradigm.lemmas if rule.standing == Standing.LISTED else ():
                self._add_stem(stem, bit)
        for paradigm, bits in of_paradigm.items():
            before = None
            for forms in paradigm.slots[:-1]:
                before = _Slot().add(forms, before, bits)
            self._last.add(paradigm.slots[-1], before, bits)
        self._add_known(known)
        self._of_paradigm = of_paradigm

    def stems_and_endings(self) -> list[dict[str, tuple[int, ...]]] | None:
        """The listed stems and each chain of suffixes, with the numbers of their rules, if they are all there is.

        A word then matches the rules that a stem and the rest of it share, which the matcher looks up many times faster
        than `match` can. None if a paradigm guesses or has prefixes, or if the chains are too many.
        """
        slots = [each.slots for each in self._of_paradigm]
        guessing = any(rule.standing != Standing.LISTED for rule in self._bits)
        prefixed = any(prefix for each in slots for slot in each for prefix, _ in slot)
        if guessing or prefixed or sum(prod(map(len, each)) for each in slots) > _MOST_ENDINGS:
            return None
        endings: dict[str, int] = {}
        for each, bits in zip(slots, self._of_paradigm.values(), strict=True):
            for ending in map("".join, product(*([suffix for _, suffix in slot] for slot in each))):
                endings[ending] = endings.get(ending, 0) | bits
        return [{text: _numbers(bits) for text, bits in part.items()} for part in (self._stems, endings)]

    def _add_stem(self, stem: str, bits: int) -> None:
        for spelling in self._variants(stem, 1, 0) if any(self._changes) else (stem,):
            self._stems[spelling] = self._stems.get(spelling, 0) | bits

    def _add_known(self, known: Iterable[Known]) -> None:
        by_tag: dict[str, int] = {}
        for rule, bit in self._bits.items():
            for tag in rule.tags if rule.standing == Standing.RELATED else ():
                by_tag[tag] = by_tag.get(tag, 0) | bit
        for word, tag, root in known if by_tag else ():
            for bits, stem, _ in self._splits(word) if tag in by_tag else ():
                # Where the corpus has lemmas, they show which of the word's possible stems is the true one.
                for original in self._variants(stem, 0, 1) if stem and bits & by_tag[tag] else ():
                    if not word.startswith(stem) or len(stem) <= root + (original != stem):
                        self._add_stem(original, bits & by_tag[tag])

    def _variants(self, stem: str, old: int, new: int) -> list[str]:
        """The stem, and the same with one edge changed (from 1 to 0) or changed back (from 0 to 1)."""
        endings, beginnings = self._changes
        return [
            stem,
            *(stem.removesuffix(edge[old]) + edge[new] for edge in endings if stem.endswith(edge[old])),
            *(edge[new] + stem.removeprefix(edge[old]) for edge in beginnings if stem.startswith(edge[old])),
        ]

    def originals(self, word: str) -> list[str]:
        """The word with one of its edges changed back."""
        return self._variants(word, 0, 1)[1:]

    def _splits(self, word: str) -> list[tuple[int, str, tuple[Affixes, ...]]]:
        """Each way to take the word apart: the rules that have such a form, the stem, and each slot's affixes."""
        found = []
        ways: list[tuple[_Slot, int, str, tuple[Affixes, ...]]] = [(self._last, len(word), "", ())]
        for slot, end, later_prefixes, later in ways:
            stop = end
            while stop >= 0 and (forms := slot.by_suffix.get(suffix := word[stop:end])) is not None:
                for (prefix, before), bits in forms.items():
                    prefixes, affixes = prefix + later_prefixes, ((prefix, suffix), *later)
                    if before and len(ways) < _MOST_WAYS:
                        ways.append((before, stop, prefixes, affixes))
                    elif not before and word.startswith(prefixes, 0, stop):
                        found.append((bits, word[len(prefixes) : stop], affixes))
                stop -= 1
        return found

    def _allowed(self, stem: str) -> int:
        return self._stems.get(stem, 0) | (self._fitting if len(stem) >= _SHORTEST_GUESSED_STEM else 0)

    def match(self, word: str) -> tuple[int, ...]:
        """The numbers of the rules that match a word in lower case. That it has no affix at all is no evidence."""
        found = 0
        for bits, stem, _ in self._splits(word):
            found |= bits & (self._stems.get(stem, 0) if stem == word else self._allowed(stem))
        return _numbers(found)

    def readings(self, word: str, rule: Rule) -> Iterator[tuple[str, tuple[str, ...], int]]:
        """How a rule matches the word: each lemma, the bundles of that form's parts, and how many forms are like it."""
        paradigm, bit = rule.paradigm, self._bits[rule]
        assert paradigm
        for bits, stem, affixes in self._splits(word):
            if bits & bit & self._allowed(stem):
                forms = prod(len(slot) for slot, each in zip(paradigm.slots, affixes, strict=True) if any(each))
                parts = product(paradigm.feats, *map(getitem, paradigm.slots, affixes))
                for lemma, bundles in product(self._lemmas(paradigm, stem, stem == word, rule.standing), parts):
                    yield lemma, bundles, forms

    def _lemmas(self, paradigm: Paradigm, stem: str, bare: bool, standing: Standing) -> list[str]:
        stems, (beginning, ending) = self._variants(stem, 0, 1), paradigm.of_lemma
        if standing == Standing.LISTED:
            return [paradigm.lemmas[each] for each in stems if each in paradigm.lemmas]
        return [beginning + each + ending for each in (stems[:1] if bare else stems[::-1])]


@lru_cache(maxsize=20_000)
def _numbers(mask: int) -> tuple[int, ...]:
    return tuple(number for number in range(mask.bit_length()) if mask >> number & 1)
