"""The `text:` section of a rule file."""

# ruff: noqa: RUF009 (the calls below make dataclass fields, not shared defaults)
from dataclasses import dataclass, field
from typing import Any


def _strings(description: str, *, patterns: bool = False, spaced: bool = False) -> Any:
    return field(default=(), metadata={"description": description, "patterns": patterns, "spaced": spaced})


def _table(description: str, *, patterns: bool = False) -> Any:
    return field(default_factory=dict, metadata={"description": description, "patterns": patterns})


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
    splits: dict[str, str] = _table("Tokens that are several words: the token, and its words with spaces between them.")
    tokens: tuple[str, ...] = _strings("Patterns of tokens that stay whole.", patterns=True)
    quotes: dict[str, str] = _table("Marks looked up by position: the mark, and its opening and closing forms.")
    folds: dict[str, str] = _table("Spellings that share a lookup key: what is typed, and what it counts as.")
    stops: dict[str, str] = _table(
        "Marks, and when each ends a sentence: always, before a space, unless lower case, before a capital, or never."
    )
    first_words: tuple[str, ...] = _strings("Words that begin a sentence straight after a word. 0 is any digit.")
    last_words: tuple[str, ...] = _strings("Words that end a sentence straight before a word. 0 is any digit.")
    breaks: tuple[str, ...] = _strings(
        "Patterns of text in which ¶ is the white space between two sentences.", patterns=True
    )
    stand_ins: dict[str, str] = _table("A character, and the pattern of one that is typed in its place.", patterns=True)
    ranges: tuple[str, ...] = _strings("Tokens that share a range line in CoNLL-U with the word that they touch.")
    shapes: tuple[str, ...] = _strings(
        "Patterns of tokens, as under `tokens`, that may yet be several words.", patterns=True
    )
    compounds: tuple[str, ...] = _strings(
        "Words that have spaces in them. Any digit stands for every digit.", spaced=True
    )
    multiwords: dict[str, str] = _table("Multiword tokens: the token, and the words that share its place in the text.")
    split_contexts: dict[str, str] = _table("A token by its neighbour, as `des / avec _`, and its words there.")
    affixes: dict[str, str] = _table("An ending or beginning, as `-lo`, and the words that it gives, as `- lo`.")
    known: tuple[str, ...] = _strings("Words that no affix is split from, and that + stands for under `affixes`.")
    ignore_learned: tuple[str, ...] = _strings("Keys for which what the model learned is left out, or `all`.")
