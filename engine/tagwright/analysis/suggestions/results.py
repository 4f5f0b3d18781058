"""What `suggest` returns."""

from dataclasses import dataclass, field

from tagwright.analysis.concordance import Line


@dataclass(frozen=True)
class Suggestion:
    """One probable rule. `form` is its affix, its pattern or its whole context rule; `yaml` is a rule file of it alone.

    `support` counts the held-out words that it fired on, and `precision` is the share of them that have its tag.
    `gain` is the tags it mends less those it breaks with all the other suggestions in place; `gain_alone`, with none.
    `precedes` has the forms of the suggestions that must stand after it in its section. `lines` are words that it fired
    on, with the tags that they had and that it gives them alone.
    """

    section: str
    form: str
    tag: str
    weight: float
    support: int
    precision: float
    gain: int
    gain_alone: int
    example: str
    yaml: str
    precedes: tuple[str, ...] = ()
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Effect:
    """How many held-out words there are, and how many get their tag before and after all the suggestions."""

    words: int
    before: int
    after: int


@dataclass(frozen=True)
class WordToList:
    """With these `tags` in the word list, the tagger could not make so many of its `mistakes` on this corpus."""

    word: str
    tags: list[str]
    mistakes: int
    lines: list[Line]


@dataclass(frozen=True)
class Disagreement:
    """How often the corpus gives each of `tags` to a word in one `context`. `lines` begin with the less usual."""

    context: str
    tags: dict[str, int]
    lines: list[Line]

    @property
    def tally(self) -> str:
        return ", ".join(f"{count:,} × {tag}" for tag, count in self.tags.items())


@dataclass(frozen=True)
class Suggestions:
    """`rules` has the greatest gain first; `yaml` is one rule file with all of them, in order of precedence.

    `folds` is the number of folds that were held out in turn, or 0 if the corpus was new to the model. `overall`,
    `unknown` and each rule's gain are measured where the rules were found. `expected` is what the search is worth on
    other text: each half of the held-out words is tagged with the rules found in the other. `advice` says so in words.
    """

    rules: list[Suggestion]
    yaml: str
    folds: int
    overall: Effect
    unknown: Effect
    expected: Effect
    advice: str
    words: list[WordToList]
    disagreements: list[Disagreement]
