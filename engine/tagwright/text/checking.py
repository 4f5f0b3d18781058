"""What the entries under `text:` may hold, whether they come from a rule file or from a model."""

from dataclasses import fields

from tagwright.text.affixes import read_affix
from tagwright.text.breaks import MARK
from tagwright.text.multiwords import read_context
from tagwright.text.settings import TextSettings
from tagwright.text.stops import CONDITIONS

_MOST_WORDS = 20


def fault_in(setting: str, key: str, value: str = "") -> tuple[str, str] | None:
    """What is wrong with an item of a list, or with a key and value of a table, and how to put it right."""
    pieces = value.split()
    if setting == "quotes" and len(pieces) != 2:
        return (
            f"the mark {key!r} needs two forms, and {value!r} gives {len(pieces)}",
            "Write the opening form, a space and the closing form.",
        )
    if setting == "stops" and (key.split() != [key] or any(map(str.isalnum, key))):
        return f"{key!r} is not a mark", "List a word under `last_words`."
    if setting == "stops" and value not in CONDITIONS:
        return f"{value!r} does not say when a sentence ends", f"Write one of: {', '.join(CONDITIONS)}."
    if setting == "breaks" and MARK not in key:
        return "this pattern does not say where the sentence ends", f"Write {MARK} for the space after it."
    if setting == "stand_ins" and not (len(key.strip()) == len(key) == 1 and key.isprintable()):
        return f"{key!r} is not one visible character", "Write the character that is meant, then the pattern."
    if setting in ("splits", "multiwords") and key.split() != [key]:
        return f"{key!r} is not one token", "Write it with no space, or list a word with spaces under `compounds`."
    if setting == "split_contexts" and not read_context(key):
        return f"{key!r} is not a token and its neighbour", "Write it as `des / avec _` or `des / _ -s`."
    # An entry of `splits` that only adds spaces has no limit but the token's length.
    if (
        setting in ("splits", "multiwords", "split_contexts")
        and "".join(pieces) != (key if setting == "splits" else None)
        and not 0 < len(pieces) <= _MOST_WORDS
    ):
        return f"{key!r} is given {len(pieces)} words", f"Give it 1 to {_MOST_WORDS}, with spaces between them."
    if setting == "affixes" and not (
        (rule := read_affix(key, value)) and all(len(choice.words) < _MOST_WORDS for choice in rule[2])
    ):
        return (
            f"{key!r} and {value!r} are not an affix and its words",
            'Write an ending as `-lo: "- lo"`, and a beginning as `wa-: wa -`.',
        )
    if setting == "ignore_learned" and key not in (names := ["all", *(each.name for each in fields(TextSettings))]):
        return f"{key!r} is not a key under `text:`", f"Write one of: {', '.join(names[:-1])}."
    return None


def is_sound(settings: TextSettings) -> bool:
    """Whether every table's entries are, patterns apart."""
    tables = {name: table for name, table in vars(settings).items() if isinstance(table, dict)}
    return not any(fault_in(name, *entry) for name, table in tables.items() for entry in table.items())
