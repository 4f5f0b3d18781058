"""What the text of one rule file means: its tags, lookup keys, sets and patterns."""

from dataclasses import dataclass, field

from tagwright.errors import Place
from tagwright.rules.compiling import PatternCompiler
from tagwright.rules.nodes import Scalar
from tagwright.rules.problems import Mistake, Report, shown, suggest
from tagwright.rules.ruleset import Pattern, Test
from tagwright.rules.tagset import TagMap, Tagset, plain, split_tags
from tagwright.text.keys import KeyFolder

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
    """`whole` is false when a file could not be read, so that a set which seems to be missing may be in it."""

    report: Report
    tagset: Tagset
    fold: KeyFolder
    compiler: PatternCompiler
    whole: bool
    sets: dict[str, NamedSet] = field(default_factory=dict)
    tag_map: TagMap = field(default_factory=dict)

    def tag(self, written: str, place: Place) -> tuple[str, ...]:
        return self.tagset.resolve(written, place, self.tag_map)

    def tags(self, written: Scalar, start: int = 0) -> tuple[str, ...]:
        """The tags of `A|B`, from the offset `start` on."""
        found = split_tags(written, self.report, start)
        return tuple(dict.fromkeys(tag for name, place in found for tag in self.tag(name, place)))

    def key(self, written: str, place: Place) -> str:
        if not (key := self.fold(written)).strip():
            self.report.error(place, "nothing is left of this once it is made a lookup key", "Remove it.")
        return key

    def keys(self, written: list[Scalar]) -> list[str]:
        return [self.key(item.text, item.place) for item in written]

    def named(self, name: str, place: Place) -> NamedSet | None:
        if found := self.sets.get(plain(name)):
            found.used = True
        elif self.whole:
            advice = suggest(name, [*self.sets, *EDGES], "Define it under `sets:`.")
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
