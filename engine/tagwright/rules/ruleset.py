"""What rule files load into: plain, checked data. Words and affixes in it are lookup keys, and tags are mapped."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

import regex

from tagwright.errors import Place
from tagwright.rules.canonical import Term, spell_result, spell_test
from tagwright.rules.problems import Problem
from tagwright.text.keys import lower_case
from tagwright.text.settings import TextSettings

Kind = Literal["word", "pattern", "suffix", "prefix", "context"]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""In order of precedence."""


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
    start: bool = False
    end: bool = False

    def __or__(self, other: "Test") -> "Test":
        return Test(**{name: part | getattr(other, name) for name, part in vars(self).items()})


@dataclass(frozen=True)
class Step:
    """One item of a context. A negated step needs a word, never a sentence edge, that fails the test.

    A gap is a step that is optional and repeated: `...` negates the empty test, and `... without X` negates X.
    `terms` are the test's alternatives, with sets by name.
    """

    test: Test
    negated: bool = False
    optional: bool = False
    repeated: bool = False
    terms: tuple[Term, ...] = field(default=(), compare=False)

    @property
    def canonical(self) -> str:
        return "..." if self.repeated else f"{'not ' * self.negated}{spell_test(self.terms)}{'?' * self.optional}"


@dataclass(frozen=True)
class Context:
    """The conditions of a context rule. All `target` steps apply to the one word; both sides are in reading order."""

    known_too: bool
    target: tuple[Step, ...]
    left: tuple[Step, ...]
    right: tuple[Step, ...]


@dataclass(frozen=True)
class Example:
    """A sentence that a rule must, or must not, fire on.

    `tags` holds "" for a bare word; a target with a tag there is known. `expected` is empty in a counterexample.
    """

    text: str
    words: tuple[str, ...]
    tags: tuple[str, ...]
    target: int
    expected: tuple[str, ...]
    place: Place


@dataclass(frozen=True, eq=False)
class Rule:
    """One entry of `words`, `patterns`, `suffixes`, `prefixes` or `context`.

    A rule does its `action` to one `column` of the words in its `scope` that meet its conditions. `id` is unique in a
    rule set. `form` is the word or affix, and `pattern_text` a pattern as written, less its layout. A lower `layer`
    comes first. `weight` is None unless set by hand. `result` is where its tags are written, and `overrides` is the
    entry of an included pack that would stand in its place.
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
    action: Literal["give"] = "give"
    column: Literal["tag"] = "tag"

    @property
    def scope(self) -> Literal["unknown", "any"]:
        return "any" if self.kind == "word" or (self.context and self.context.known_too) else "unknown"

    @property
    def conditions(self) -> tuple[str, str]:
        """In canonical form, what the rule asks of the word itself and what of its neighbours."""
        if not self.context:
            return self.form or self.pattern_text, ""
        left, right = self.context.left, self.context.right
        around = ["/", *(step.canonical for step in left), "_", *(step.canonical for step in right)]
        if barred := next((step.terms for step in left + right if step.repeated), ()):
            around += ["without", spell_test(barred)]
        target = [self.scope, *(step.canonical for step in self.context.target)]
        return " ".join(target), " ".join(around) if left or right else ""

    @cached_property
    def weight_key(self) -> str:
        """The whole rule in canonical form, under which a model stores its learned weight."""
        target, around = self.conditions
        parts = ["" if self.context else self.kind, target, spell_result(self.tags, self.firm), around]
        return " ".join(filter(None, parts))

    @property
    def says(self) -> str:
        """The rule as users are shown it. Nothing stored depends on this wording."""
        return self.weight_key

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
    `warnings` are those that only loading can see, and `lines` has every file's lines by `Place.file`.
    """

    script: str | None = None
    tags: dict[str, str] = field(default_factory=dict)
    text: TextSettings = field(default_factory=TextSettings)
    endings: tuple[str, ...] = ()
    beginnings: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    listings: tuple[Listing, ...] = ()
    layers: tuple[Layer, ...] = ()
    sources: tuple[dict[Path, str], ...] = ()
    warnings: tuple[Problem, ...] = ()
    lines: dict[str, list[str]] = field(default_factory=dict, repr=False)

    @property
    def own_files(self) -> set[str]:
        """Those that are the user's to mend, unlike files included from another pack."""
        return {str(path) for sources in self.sources for path in sources}

    @cached_property
    def ranked(self) -> list[Rule | Listing]:
        """Every rule and listed word, in order of precedence."""
        return sorted([*self.rules, *self.listings], key=precedence)

    def tagset(self, learned: Iterable[str]) -> tuple[str, ...]:
        """A model's tags, then those that only the rules declare or give."""
        given = (tag for entries in (self.rules, self.listings) for entry in entries for tag in entry.tags)
        return tuple(dict.fromkeys((*learned, *self.tags, *given)))

    @cached_property
    def _listed(self) -> set[str]:
        return {*(entry.word for entry in self.listings), *(rule.form for rule in self.rules)}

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


def precedence(entry: Rule | Listing) -> tuple[bool, int, int, int, bool]:
    """Sorts rules into the order in which they decide; a stable sort keeps file order among equals.

    Listed words come first, then each layer's other rules by kind. A longer affix comes before a shorter one, and an
    exact form before a lower-case one.
    """
    if isinstance(entry, Listing) or entry.kind == "word":
        return False, entry.layer, 0, 0, (entry.word if isinstance(entry, Listing) else entry.form).islower()
    return True, entry.layer, KINDS.index(entry.kind), -len(entry.form), entry.form.islower()
