"""What `suggest` returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    """One probable rule. `form` is its affix, its pattern or its whole context rule; `yaml` is a rule file of it alone.

    `support` counts the held-out words that it fired on, and `precision` is the share of them that have its tag.
    `gain` is the tags it mends less those it breaks with all the other suggestions in place; `gain_alone`, with none.
    `precedes` has the forms of the suggestions that must stand after it in its section.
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


@dataclass(frozen=True)
class Effect:
    """How many held-out words there are, and how many get their tag before and after all the suggestions."""

    words: int
    before: int
    after: int


@dataclass(frozen=True)
class Suggestions:
    """`rules` has the greatest gain first; `yaml` is one rule file with all of them, in order of precedence.

    `folds` is the number of folds that were held out in turn, or 0 if the corpus was new to the model.
    """

    rules: list[Suggestion]
    yaml: str
    folds: int
    overall: Effect
    unknown: Effect
