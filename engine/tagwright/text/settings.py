"""The `text:` section of a rule file."""

# ruff: noqa: RUF009 (the calls below make dataclass fields, not shared defaults)
from dataclasses import dataclass, field
from typing import Any


def _strings(description: str, *, patterns: bool = False) -> Any:
    return field(default=(), metadata={"description": description, "patterns": patterns})


def _table(description: str) -> Any:
    return field(default_factory=dict, metadata={"description": description})


@dataclass(frozen=True)
class TextSettings:
    """How a pack cuts text. The rule loader and the JSON Schema read their keys from these fields."""

    enders: tuple[str, ...] = _strings("Marks that end a sentence. Without any, Unicode's own are used.")
    abbreviations: tuple[str, ...] = _strings("Words that keep their full stop and do not end a sentence.")
    before_numbers: tuple[str, ...] = _strings("Words that are abbreviations only when a number follows them.")
    starters: tuple[str, ...] = _strings("Words that begin a new sentence even after an abbreviation or a quotation.")
    internal: tuple[str, ...] = _strings(
        "Characters that stay inside a word between letters or digits. Without any, the apostrophes do."
    )
    clitics: tuple[str, ...] = _strings("Pieces cut off the end of a word as tokens of their own.")
    splits: dict[str, str] = _table("Words that are several tokens: the word, and the same with spaces at the cuts.")
    tokens: tuple[str, ...] = _strings("Patterns of tokens that stay whole.", patterns=True)
    quotes: dict[str, str] = _table("Marks looked up by position: the mark, and its opening and closing forms.")
    folds: dict[str, str] = _table("Spellings that share a lookup key: what is typed, and what it counts as.")
