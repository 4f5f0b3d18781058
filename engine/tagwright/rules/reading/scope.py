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


@dataclass(frozen=True)
class Scope:
    """`all_files_read` is false when a file could not be read, and so may hold a set that seems missing."""

    report: Report
    tagset: Tagset
    key_of: KeyMaker
    compiler: PatternCompiler
    all_files_read: bool
    sets: dict[str, NamedSet] = field(default_factory=dict)
    tag_map: TagMap = field(default_factory=dict)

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
        if not (key := self.key_of(written)).strip():
            self.report.error(place, "nothing is left of this once it is made a lookup key", "Remove it.")
        return key

    def keys(self, written: list[Scalar]) -> list[str]:
        return [self.key(item.text, item.place) for item in written]

    def named(self, name: str, place: Place) -> NamedSet | None:
        if found := self.sets.get(plain(name)):
            found.used = True
        elif self.all_files_read:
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
