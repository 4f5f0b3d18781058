"""The canonical form of a rule's parts: one text, whatever the rule's id, place, spacing or order of alternatives.

Stored models key their weights by it and snapshots hold it, so the form of an existing kind of rule must never change.
"""

import re
from collections.abc import Iterable

Term = tuple[str, str]
"""One alternative of a test: its kind (tag, word, suffix, prefix or set), and the tag, key or name."""

_SPELLINGS = {"word": '"{}"', "suffix": '-"{}"', "prefix": '"{}"-', "set": "<{}>"}
_LOOKS_LIKE_NOTATION = re.compile(r'[|?"“”„#:]|->|^[<\[/]|^(?:_+|\.\.\.|not|any|unknown|without|probably)$')


def spell_tag(tag: str) -> str:
    """A tag as a context rule must write it."""
    return f"[{tag}]" if _LOOKS_LIKE_NOTATION.search(tag) else tag


def spell_result(tags: Iterable[str], firm: bool) -> str:
    return f"-> {'' if firm else 'probably '}{'|'.join(map(spell_tag, tags))}"


def spell_test(terms: Iterable[Term]) -> str:
    return "|".join(
        sorted({spell_tag(text) if kind == "tag" else _SPELLINGS[kind].format(text) for kind, text in terms})
    )
