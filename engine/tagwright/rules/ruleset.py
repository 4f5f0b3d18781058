"""What rule files load into: plain, checked data. Words and affixes in it are lookup keys, and tags are mapped."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

import regex

from tagwright.errors import Place
from tagwright.rules.canonical import Term, spell_result, spell_test
from tagwright.rules.paradigm import Analysis, Edge, Paradigm, Standing
from tagwright.rules.problems import Problem
from tagwright.text.keys import lower_case
from tagwright.text.settings import TextSettings

Kind = Literal["word", "pattern", "suffix", "prefix", "context"]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""In order of precedence."""
_STANDINGS = ("form of a listed word", "another form known", "affixes fit")


@dataclass(frozen=True)
class Pattern:
    """A compiled pattern that must match a whole key. `owner` names its rule or set in messages."""

    compiled: regex.Pattern[str]
    owner: str = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Test:
    """What a context rule asks of one position. It passes when any one of its parts does."""

    tags: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    suffixes: frozenset[str] = frozenset()
    prefixes: frozenset[str] = frozenset()
    patterns: frozenset[Pattern] = frozenset()
    feats: frozenset[str] = frozenset()
    start: bool = False
    end: bool = False

    def __or__(self, other: "Test") -> "Test":
        return Test(**{name: part | getattr(other, name) for name, part in vars(self).items()})


@dataclass(frozen=True)
class Step:
    """One item of a context. A negated step needs a word, never a sentence edge, that fails the test.

    A gap is a step that is optional and repeated: `...` negates the empty test, `... without X` negates X, and
    `... only X` asks for X. The same word must pass the steps in `also`. `terms` are the test's alternatives, with sets
    by name.
    """

    test: Test
    negated: bool = False
    optional: bool = False
    repeated: bool = False
    terms: tuple[Term, ...] = field(default=(), compare=False)
    also: tuple["Step", ...] = ()

    @property
    def parts(self) -> tuple["Step", ...]:
        return self, *self.also

    @property
    def canonical(self) -> str:
        tests = sorted(f"{'not ' * part.negated}{spell_test(part.terms)}" for part in self.parts)
        return "..." if self.repeated else " and ".join(tests) + "?" * self.optional


@dataclass(frozen=True)
class Context:
    """The conditions of a context rule. All `target` steps apply to the one word; both sides are in reading order."""

    known_too: bool
    target: tuple[Step, ...]
    left: tuple[Step, ...]
    right: tuple[Step, ...]

    @property
    def parts(self) -> list[Step]:
        return [part for step in (*self.target, *self.left, *self.right) for part in step.parts]

    @property
    def tests(self) -> list[Test]:
        return [part.test for part in self.parts]

    @property
    def required(self) -> list[list[Step]]:
        """For the target, then each neighbour that must be there, all the tests that this one word has to pass."""
        neighbours = [list(step.parts) for step in (*self.left, *self.right) if not step.optional]
        return [[part for step in self.target for part in step.parts], *neighbours]


@dataclass(frozen=True)
class Example:
    """A sentence that a rule must, or must not, fire on.

    `tags` holds "" for a bare word; a target with a tag there is known. `feats` are those that each word is given.
    The target must get one of the tags `expected`, and any `lemma` and `expected_feats`; or, if `counter`, no firing.
    """

    text: str
    words: tuple[str, ...]
    tags: tuple[str, ...]
    target: int
    expected: tuple[str, ...]
    place: Place
    counter: bool = False
    feats: tuple[str, ...] = ()
    lemma: str = ""
    expected_feats: str = ""


@dataclass(frozen=True, eq=False)
class Rule:
    """One entry of `words`, `patterns`, `suffixes`, `prefixes` or `context`, or one part of a paradigm or phrase.

    It gives one of its `tags`, and perhaps one of the bundles `feats` and a `lemma`: for an affix, the word with
    `replacement` in its place. A context rule may instead give features alone, or take away the tags or features in
    `removed`. A `paradigm` acts as a listed word or a pattern, by its `standing`.

    `id` is unique in a rule set. `form` is the word or affix, and `pattern_text` a pattern as written, less its layout.
    A lower `layer` comes first. `weight` is None unless set by hand. `result` is where its tags are written, and
    `overrides` is the entry of an included pack that would stand in its place.
    """

    kind: Kind
    id: str
    tags: tuple[str, ...]
    firm: bool
    place: Place
    layer: int = 0
    weight: float | None = None
    form: str = ""
    pattern: Pattern | None = None
    pattern_text: str = ""
    context: Context | None = None
    examples: tuple[Example, ...] = ()
    counterexamples: tuple[Example, ...] = ()
    result: Place | None = None
    overrides: "Rule | None" = None
    column: Literal["tag", "feats"] = "tag"
    removed: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    lemma: str = ""
    replacement: str | None = None
    paradigm: Paradigm | None = None
    standing: Standing = Standing.LISTED
    phrase: str = ""
    pass_number: int = 1

    def speaks_for(self, tag: str) -> bool:
        """To take some tags away is to speak for all the others."""
        return tag not in self.removed if self.removed and self.column == "tag" else tag in self.tags

    @property
    def has_lemma(self) -> bool:
        return bool(self.lemma or self.paradigm) or self.replacement is not None

    @property
    def has_feats(self) -> bool:
        return bool(self.feats or (self.paradigm and self.paradigm.attributes)) or self.column == "feats"

    @property
    def scope(self) -> Literal["unknown", "any"]:
        return "any" if self.kind == "word" or (self.context and self.context.known_too) else "unknown"

    @property
    def conditions(self) -> tuple[str, str]:
        """In canonical form, what the rule asks of the word itself and what of its neighbours."""
        if self.paradigm:
            return f"{self.standing.name.lower()} in the paradigm {self.paradigm.name}", ""
        if not self.context:
            return self.form or self.pattern_text, ""
        left, right = self.context.left, self.context.right
        around = ["/", *(step.canonical for step in left), "_", *(step.canonical for step in right)]
        for part in next((step.parts for step in left + right if step.repeated), ()):
            around += ["without" if part.negated else "only", spell_test(part.terms)] if part.terms else []
        target = [self.scope, *(step.canonical for step in self.context.target)]
        return " ".join(target), " ".join(around) if left or right else ""

    @cached_property
    def weight_key(self) -> str:
        """The whole rule in canonical form, under which a model stores its learned weight."""
        target, around = self.conditions
        named = self.removed or self.tags or self.feats[0].split("|")
        result = spell_result(named, self.firm, bool(self.removed), self.column == "feats")
        later = f"(pass {self.pass_number})" if self.pass_number > 1 else ""
        return " ".join(filter(None, ["" if self.context else self.kind, target, result, around, later]))

    @property
    def says(self) -> str:
        """The rule as users are shown it and as snapshots hold it: its key, and any lemma and features."""
        if self.paradigm:
            return f"paradigm {self.paradigm.name}, {_STANDINGS[self.standing]} {spell_result(self.tags, self.firm)}"
        if self.context:
            return self.weight_key
        replaced = "" if self.replacement is None else f"replace {self.replacement!r}"
        further = [" or ".join(self.feats), self.lemma and f"lemma {self.lemma}", replaced]
        return ", ".join(filter(None, [self.weight_key, *further]))

    @property
    def is_last_resort(self) -> bool:
        """Whether it asks nothing of a word or its neighbours, as in `unknown -> probably NOUN`."""
        return bool(self.context and not (self.context.target or self.context.left or self.context.right))


@dataclass(frozen=True)
class Listing:
    """One word of a word list, with its tags, the commonest first."""

    word: str
    tags: tuple[str, ...]
    place: Place
    layer: int = 0
    analyses: tuple[Analysis, ...] = ()

    def speaks_for(self, tag: str) -> bool:
        return tag in self.tags

    @property
    def has_lemma(self) -> bool:
        return any(analysis.lemma for analysis in self.analyses)

    @property
    def has_feats(self) -> bool:
        return any(analysis.feats for analysis in self.analyses)


@dataclass(frozen=True)
class Layer:
    """Rule files of one rank, such as a pack's own or those given with `--rules`. Includes stay inside `root`."""

    root: Path
    files: tuple[Path, ...]
    word_list: Path | None = None


@dataclass(frozen=True)
class RuleSet:
    """All that a tagger's rule files and word lists say.

    `rules` are in order of layer, then of file and line. `tags` maps each declared tag to its description.
    `sources` holds, for each layer, the text of every file read under its root, the word list included.
    `warnings` are those that only loading can see, and `lines` has every file's lines by `Place.file`. While files
    keep their `fingerprints`, loading again would give the same.
    """

    script: str | None = None
    tags: dict[str, str] = field(default_factory=dict)
    text: TextSettings = field(default_factory=TextSettings)
    endings: tuple[Edge, ...] = ()
    beginnings: tuple[Edge, ...] = ()
    rules: tuple[Rule, ...] = ()
    listings: tuple[Listing, ...] = ()
    layers: tuple[Layer, ...] = ()
    sources: tuple[dict[Path, str], ...] = ()
    warnings: tuple[Problem, ...] = ()
    lines: dict[str, list[str]] = field(default_factory=dict, repr=False)
    fingerprints: dict[Path, str] = field(default_factory=dict, repr=False)

    @property
    def own_files(self) -> set[str]:
        """Those that are the user's to mend, unlike files included from another pack."""
        return {str(path) for sources in self.sources for path in sources}

    @cached_property
    def ranked(self) -> list[Rule | Listing]:
        """Every rule and listed word, in order of precedence."""
        return sorted([*self.rules, *self.listings], key=precedence)

    @property
    def listed_words(self) -> list[str]:
        return [*(rule.form for rule in self.rules if rule.kind == "word"), *(row.word for row in self.listings)]

    def only_words(self) -> "RuleSet":
        """With its listed words, and no other rule."""
        return replace(self, rules=tuple(rule for rule in self.rules if rule.kind == "word"))

    def without_words(self) -> "RuleSet":
        return replace(self, rules=tuple(rule for rule in self.rules if rule.kind != "word"), listings=())

    def tagset(self, learned: Iterable[str]) -> tuple[str, ...]:
        """A model's tags, then those that only the rules declare or give."""
        given = (tag for entries in (self.rules, self.listings) for entry in entries for tag in entry.tags)
        return tuple(dict.fromkeys((*learned, *self.tags, *given)))

    @cached_property
    def _listed(self) -> set[str]:
        paradigms = {rule.paradigm for rule in self.rules if rule.paradigm}
        affixes = (suffix for paradigm in paradigms for slot in paradigm.slots for _, suffix in slot)
        return {*(entry.word for entry in self.listings), *(rule.form for rule in self.rules), *affixes}

    @cached_property
    def _has_dotless_i(self) -> bool:
        return any("ı" in form and form.islower() for form in self._listed)

    def lower(self, keys: str) -> str:
        """NUL-joined keys in the lower case that rules try. Where the pack's words have `ı`, it pairs with `I`."""
        if not self._has_dotless_i:
            return keys.lower()
        pairs = zip(keys.replace("İ", "i").lower().split("\0"), lower_case(keys, True).split("\0"), strict=True)
        # A capital that was typed without its dot still finds its listed word.
        return "\0".join(dotted if dotted in self._listed and own not in self._listed else own for dotted, own in pairs)


def precedence(entry: Rule | Listing) -> tuple[int, int, int, int, int, bool]:
    """Sorts rules into the order in which they decide; a stable sort keeps file order among equals.

    Listed words come first, then those of paradigms, then phrases, then each layer's other rules by kind and pass. A
    longer affix or phrase comes before a shorter one, and an exact form before a lower-case one.
    """
    if isinstance(entry, Listing):
        return 0, entry.layer, 0, 0, 0, entry.word.islower()
    if entry.kind == "word":
        return bool(entry.paradigm), entry.layer, 0, 0, 0, entry.form.islower()
    group, length = 2 if entry.phrase else 3, len(entry.form or entry.phrase.split())
    return group, entry.layer, KINDS.index(entry.kind), entry.pass_number, -length, entry.form.islower()
