"""Running a pack's own patterns over text, within the time limit."""

import regex

from tagwright import limits
from tagwright.errors import TagwrightError


def matches(pattern: regex.Pattern[str], text: str, setting: str) -> list[regex.Match[str]]:
    seconds = limits.PATTERN_SECONDS * (1 + len(text) / limits.TOKEN_LENGTH)
    try:
        return list(pattern.finditer(text, concurrent=False, timeout=seconds))
    except TimeoutError:
        raise too_slow(setting, text) from None


def too_slow(setting: str, text: str) -> TagwrightError:
    fault = f"A pattern under `text: {setting}:` takes too long on {text[:40]!r}"
    return TagwrightError(fault, "Simplify it: a repeat inside a repeat is the usual cause.")
