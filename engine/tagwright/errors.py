"""The error that every fault in a user's input raises, and the warning that says what was made of an input."""

import warnings
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Place:
    """A position in a user's file. Lines and columns count from 1; 0 means the whole file or line."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        parts = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"line {parts}" if self.line and not self.file else parts


class TagwrightError(Exception):
    """A fault in a user's input: what is wrong, what to do about it, and where it is.

    Code that passes an error on reads these fields, and never the message. `option` is further advice that names a
    command's option, which a page or a pack's own file cannot use.
    """

    def __init__(self, fault: str, advice: str = "", place: Place | None = None, option: str = "") -> None:
        super().__init__(fault, advice, place, option)
        self.fault, self.advice, self.place, self.option = fault, advice, place, option

    def __str__(self) -> str:
        advice = " ".join(filter(None, (self.advice, self.option)))
        return f"{self.place}: " * bool(self.place) + self.fault + f". {advice}" * bool(advice)


class TagError(TagwrightError):
    """A tag that training refuses. Whoever read the corpus can look up where `tag` stands."""

    tag = ""


class TagwrightWarning(UserWarning):
    """The work was done, in a way that its user should hear of: a file was passed over, or sentences were cut."""


def notify(message: str) -> None:
    """A program gets a `TagwrightWarning`. A command prints the message on standard error."""
    warnings.warn(message, TagwrightWarning, stacklevel=3)


def require(holds: object, what: str) -> None:
    """For checking a stored model, whose reader reports the `ValueError` as damage."""
    if not holds:
        raise ValueError(f"wrong {what}")
