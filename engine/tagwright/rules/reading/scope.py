"""What the text of one rule file means: its tags, lookup keys, sets and patterns."""

from dataclasses import dataclass, field
from itertools import chain

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.problems import Mistake, Report, shown, suggest
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.tagset import TagMap, Tagset, plain, split_tags
from tagwright.rules.ruleset import Pattern, Test
from tagwright.text.keys import KeyMaker

EDGES = {"start": Test(start=True), "end": Test(end=True)}


@dataclass
class NamedSet:
    name: Scalar
    borrowed: bool
    test: Test
    only_words: bool
    used: bool = False


class TestJoiner:
    """Joins the alternatives of `X|Y`. Each join copies its sets, so equal joins are shared and the total is capped."""

    def __init__(self) -> None:
        self._joined: dict[frozenset[Test], Test] = {}
        self._room = limits.JOINED_SET_MEMBERS

    def __call__(self, tests: list[Test]) -> Test:
        if len(distinct := frozenset(tests)) == 1:
            return tests[0]
        if distinct not in self._joined:
            self._room -= sum(
                len(test.tags) + len(test.words) + len(test.suffixes) + len(test.prefixes) for test in distinct
            )
            if self._room < 0:
                fault = f"the sets that rules join with `|` have over {limits.JOINED_SET_MEMBERS:,} members in all"
                raise Mistake(fault, "Give a large set a rule of its own.")
            self._joined[distinct] = Test(
                frozenset().union(*(test.tags for test in distinct)),
                frozenset().union(*(test.words for test in distinct)),
                frozenset().union(*(test.suffixes for test in distinct)),
                frozenset().union(*(test.prefixes for test in distinct)),
                frozenset().union(*(test.patterns for test in distinct)),
                any(test.start for test in distinct),
                any(test.end for test in distinct),
            )
        return self._joined[distinct]


@dataclass(frozen=True)
class Scope:
    """`whole` is false when a file could not be read, so that a set which seems to be missing may be in it."""

    report: Report
    tagset: Tagset
    fold: KeyMaker
    compiler: PatternCompiler
    whole: bool
    sets: dict[str, NamedSet] = field(default_factory=dict)
    tag_map: TagMap = field(default_factory=dict)
    join: TestJoiner = field(default_factory=TestJoiner)

    def tag(self, written: str, place: Place) -> tuple[str, ...]:
        return self.tagset.resolve(written, place, self.tag_map)

    def tags(self, written: Scalar, start: int = 0) -> tuple[str, ...]:
        """The tags of `A|B`, from the offset `start` on."""
        found = split_tags(written, self.report, start)
        return tuple(dict.fromkeys(tag for name, place in found for tag in self.tag(name, place)))

    def key(self, written: str, place: Place) -> str:
        if len(written) > limits.TOKEN_LENGTH:
            fault = f"a word may have {limits.TOKEN_LENGTH:,} characters at most"
            self.report.error(place, fault, "Check for a missing comma or quotation mark.")
            return written
        if not (key := self.fold(written)).strip():
            self.report.error(place, "nothing is left of this once it is made a lookup key", "Remove it.")
        return key

    def keys(self, written: list[Scalar]) -> list[str]:
        return [self.key(item.text, item.place) for item in written]

    def named(self, name: str, place: Place) -> NamedSet | None:
        if found := self.sets.get(plain(name)):
            found.used = True
        elif self.whole:
            advice = suggest(name, chain(EDGES, self.sets), "Define it under `sets:`.")
            self.report.error(place, f"there is no set {shown(name)}", advice)
        return found

    def pattern(self, written: Scalar, owner: str) -> Pattern | None:
        def words_of(name: str, offset: int) -> frozenset[str]:
            found = self.named(name, written.at(offset))
            if found and not found.only_words:
                fault = f"a pattern can use only a set of words, and {shown(name)} holds something else"
                raise Mistake(fault, "List the pieces under `words:`, in a set of their own.", offset)
            return found.test.words if found else frozenset([name])

        try:
            return Pattern(self.compiler.for_keys(written.text, words_of), owner, written.place)
        except Mistake as mistake:
            self.report.error(written.at(mistake.offset), mistake.fault, mistake.advice)
            return None
