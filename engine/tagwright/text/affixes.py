"""The `affixes:` setting: words that are split off the ends of tokens that no table lists."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

# In a rule, these stand for the rest of the token.
ANY_STEM, KNOWN_STEM = "-", "+"
OR = " | "
SHORTEST_STEM = 2


class Choice(NamedTuple):
    """One way to split: whether the stem must be known, what it keeps or gains at the cut, and the other words."""

    needs_known: bool
    edge: str
    words: tuple[str, ...]


def read_affix(key: str, value: str) -> tuple[bool, str, list[Choice]] | None:
    """From `-ndolo: -ndo lo`: whether it is an ending, the affix and its choices. None if it is malformed."""
    if len(key) < 2 or key.split() != [key]:
        return None
    choices = [choice.split() for choice in value.split(OR)]
    stems = (ANY_STEM, KNOWN_STEM)
    if key[0] == ANY_STEM and all(pieces and pieces[0][0] in stems for pieces in choices):
        return True, key[1:], [Choice(stem[0] == KNOWN_STEM, stem[1:], tuple(words)) for stem, *words in choices]
    if key[-1] == ANY_STEM and all(pieces and pieces[-1][-1] in stems for pieces in choices):
        return False, key[:-1], [Choice(stem[-1] == KNOWN_STEM, stem[:-1], tuple(words)) for *words, stem in choices]
    return None


class AffixRules:
    """The rules for one end of a token. Its longest listed affix decides, by the first choice that applies."""

    def __init__(self, table: Mapping[str, str], at_end: bool, key: Callable[[str], str]) -> None:
        self._at_end = at_end
        rules = filter(None, map(read_affix, table, table.values()))
        self._choices = {key(affix): choices for is_ending, affix, choices in rules if is_ending == at_end}
        self._sizes = sorted(set(map(len, self._choices)), reverse=True)
        self._affixes = tuple(self._choices)

    def split(self, token: str, known: Container[str]) -> tuple[str, ...]:
        """The token's words, with its stem as one of them, or nothing if it stays whole."""
        for size in self._sizes if (token.endswith if self._at_end else token.startswith)(self._affixes) else ():
            if size <= len(token) and (choices := self._choices.get(token[-size:] if self._at_end else token[:size])):
                for needs_known, edge, words in choices:
                    stem = token[:-size] + edge if self._at_end else edge + token[size:]
                    if words and len(stem) >= SHORTEST_STEM and (not needs_known or stem in known):
                        return (stem, *words) if self._at_end else (*words, stem)
                break
        return ()
