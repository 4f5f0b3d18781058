"""The settings in force: what the rule files declare, filled in with what the model learned."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from tagwright.text.settings import TextSettings
from tagwright.text.words import WordCutter


def in_force(declared: TextSettings, learned: TextSettings | None, listed_words: Iterable[str] = ()) -> TextSettings:
    """Lists are joined and so are tables, less whatever was learned that a declaration contradicts.

    Learned affixes are guesses about new words, so they leave the pack's `listed_words` whole.
    """
    if learned is None or "all" in declared.ignore_learned:
        return declared
    ignored = set(declared.ignore_learned)
    # These two lists replace the default, so they replace what was learned too.
    ignored |= {"stops", "first_words", "last_words"} if declared.enders else set()
    ignored |= {"internal"} if declared.internal else set()

    listed = {*declared.splits, *declared.multiwords}
    listed_in_lower_case = set(map(str.lower, listed))
    cutter = WordCutter(declared) if declared.tokens else None
    endings = tuple(affix[1:] for affix in declared.affixes if affix[0] == "-")
    beginnings = tuple(affix[:-1] for affix in declared.affixes if affix[-1] == "-")

    def is_overruled(name: str, entry: str) -> bool:
        if name in ("splits", "multiwords", "split_contexts"):
            token = entry.split()[0]
            stays_whole = cutter is not None and cutter.is_own_token(token)
            cases = listed_in_lower_case if name == "split_contexts" else listed
            return stays_whole or token in cases or token.lower() in cases
        if name == "affixes":
            # The longest affix decides, so a declared one must displace the longer ones that were learned.
            return entry.endswith(endings) or entry.startswith(beginnings)
        return name == "abbreviations" and not {entry, entry.lower()}.isdisjoint(declared.before_numbers)

    merged: dict[str, Any] = {}
    for name in (setting.name for setting in fields(TextSettings)):
        own, other = getattr(declared, name), getattr(learned, name)
        kept = [] if name in ignored else [entry for entry in other if not is_overruled(name, entry)]
        merged[name] = (
            {key: other[key] for key in kept} | own if isinstance(own, dict) else tuple(dict.fromkeys((*own, *kept)))
        )
    if merged["affixes"] != declared.affixes:
        merged["known"] = tuple(dict.fromkeys((*merged["known"], *listed_words)))
    return TextSettings(**merged)
