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
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


class TagwrightError(Exception):
    """A fault in a user's input. The message names the cause, the place and the next step."""


class TagError(TagwrightError):
    """A tag that training refuses. Whoever read the corpus can look up where `tag` stands."""

    tag = ""


class TagwrightWarning(UserWarning):
    """The work was done, in a way that its user should hear of: a file was passed over, or sentences were cut."""


def notify(message: str) -> None:
    """A program gets a `TagwrightWarning`. A command prints the message on standard error."""
    warnings.warn(message, TagwrightWarning, stacklevel=3)
