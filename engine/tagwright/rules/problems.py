"""Mistakes in rule files: collecting them all, and showing each with its line."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from tagwright.errors import Place, TagwrightError

Severity = Literal["error", "warning"]
Finding = tuple[Place, str, str]
"""Where, what is wrong, and what to do."""

_EXCERPT = 120
# A file with more mistakes than this is not a rule file, and finding advice for each would take minutes.
_MOST_ERRORS = 500
_MOST_CHOICES = 2_000


@dataclass(frozen=True)
class Problem:
    """One mistake: what is wrong, and what to write instead. `message` is the two together."""

    place: Place
    fault: str
    advice: str = ""
    line_text: str = ""
    severity: Severity = "error"
    message: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", f"{self.fault}\n{self.advice}".strip())

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        lines = [f"{self.place}: {label}{self.fault}", *self._excerpt(), *[f"  {self.advice}"] * bool(self.advice)]
        return "\n".join(_printable(line) for line in lines)

    def _excerpt(self) -> list[str]:
        if not self.line_text.strip():
            return []
        column = max(self.place.column - 1, 0)
        start = column - _EXCERPT // 2 if column >= _EXCERPT else 0
        indent = sum(map(_width, self.line_text[start:column]))
        return [f"    {self.line_text[start : start + _EXCERPT]}", f"    {' ' * indent}^"]


def _printable(line: str) -> str:
    """Someone else's file must not send escape codes to the terminal."""
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in line.replace("\t", " "))


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


class RuleError(TagwrightError):
    """Every mistake found in a tagger's rule files and word lists."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("the rules have mistakes")
        self.args = (self.problems,)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(Exception):
    """A fault inside one piece of text, at `offset`. Whoever knows where the text stands reports it."""

    def __init__(self, fault: str, advice: str, offset: int = 0) -> None:
        super().__init__(fault, advice, offset)
        self.fault, self.advice, self.offset = fault, advice, offset


class Report:
    """Collects problems, so that one run shows them all. `lines` holds each file's text by `Place.file`."""

    def __init__(self, lines: dict[str, list[str]] | None = None) -> None:
        self.lines = lines or {}
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def line(self, place: Place) -> str:
        lines = self.lines.get(place.file, [])
        return lines[place.line - 1] if 0 < place.line <= len(lines) else ""

    def error(self, place: Place, fault: str, advice: str) -> None:
        self.errors.append(Problem(place, fault, advice, self.line(place)))
        if len(self.errors) >= _MOST_ERRORS:
            last = Problem(place, f"stopped after {_MOST_ERRORS} mistakes", "Mend these, then check again.")
            raise RuleError([*in_order(self.errors), last])

    def adopt(self, error: TagwrightError, file: str) -> None:
        """Takes over a file reader's error. Its advice about a command's option is of no use in a pack."""
        self.error(Place(file, error.place.line if error.place else 0), error.fault, error.advice)

    def warn(self, place: Place, fault: str, advice: str) -> None:
        self.warnings.append(Problem(place, fault, advice, self.line(place), "warning"))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place)


def shown(text: str) -> str:
    """A user's text as a message quotes it."""
    text = text.replace("\n", " ")
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}...`"


def suggest(wrong: str, choices: Iterable[str], otherwise: str) -> str:
    """Advice that names the nearest choice, or `otherwise` when none is near."""
    import difflib

    by_lower = {choice.lower(): choice for choice in sorted(islice(choices, _MOST_CHOICES))}
    wrong = wrong[:100].lower()
    swapped = [choice for choice in by_lower if sorted(choice) == sorted(wrong)]
    near = difflib.get_close_matches(wrong, swapped, 1, 0.5) or difflib.get_close_matches(wrong, by_lower, 1)
    return f"Did you mean `{by_lower[near[0]]}`?" if near else otherwise
