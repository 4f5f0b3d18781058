"""The canonical form of a rule's parts: one text, whatever the rule's id, place, spacing or order of alternatives.

Stored models key their weights by it and snapshots hold it, so the form of an existing kind of rule must never change.
"""

import re
from collections.abc import Iterable

Term = tuple[str, str]
"""One alternative of a test: its kind (tag, feature, word, suffix, prefix or set), and its text."""

_SPELLINGS = {"word": '"{}"', "suffix": '-"{}"', "prefix": '"{}"-', "set": "<{}>", "feature": "{}"}
_LOOKS_LIKE_NOTATION = re.compile(r'[|?"“”„#:]|->|^[<\[/]|^(?:_+|\.\.\.|not|any|unknown|without|probably)$')


def spell_tag(tag: str) -> str:
    """A tag as a context rule must write it."""
    return f"[{tag}]" if _LOOKS_LIKE_NOTATION.search(tag) else tag


def spell_result(named: Iterable[str], firm: bool, removes: bool = False, are_features: bool = False) -> str:
    return (
        f"-> {'' if firm else 'probably '}{'not ' * removes}{'|'.join(map(str if are_features else spell_tag, named))}"
    )


def spell_test(terms: Iterable[Term]) -> str:
    return "|".join(
        sorted({spell_tag(text) if kind == "tag" else _SPELLINGS[kind].format(text) for kind, text in terms})
    )
