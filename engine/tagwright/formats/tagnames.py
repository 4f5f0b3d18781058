"""How a corpus's tags are renamed as it is read: by a tag map, then to the tagset's letter case."""

import sys
from collections.abc import Iterable, Mapping

from tagwright import limits
from tagwright.formats.cells import LineError, clean_tag

Pair = tuple[str, str]
Sentences = list[list[Pair]]


def match_case(tags: Iterable[str], tagset: Iterable[str]) -> dict[str, str]:
    """Each tag's spelling in `tagset`, where just one of its tags differs only in case; else the tag itself."""
    spellings: dict[str, set[str]] = {}
    for tag in tagset:
        spellings.setdefault(tag.casefold(), set()).add(tag)
    return {tag: min(found) if len(found := spellings.get(tag.casefold(), ())) == 1 else tag for tag in tags}


class PairMaker:
    """Checks a word and its tag as a file spells them, and gives the pair that the corpus holds.

    `refused` gives, for each tag that is an error, the message.
    """

    def __init__(
        self,
        tag_map: Mapping[str, str] | None = None,
        tagset: Iterable[str] = (),
        refused: Mapping[str, str] | None = None,
    ) -> None:
        self._refused = refused or {}
        self._tag_map = tag_map
        self._tagset = tuple(tagset)
        self._names = {"": ""}

    def __call__(self, word: str, tag: str) -> Pair:
        name = self._names.get(tag)
        if name is None:
            name = self._names[tag] = self._rename(clean_tag(tag))
        return sys.intern(check_word(word)), name

    def _rename(self, tag: str) -> str:
        if len(tag.split()) > 1:
            raise LineError(f"the tag {tag[:40]!r} has a space in it. Give each word one tag.")
        if tag and self._tag_map is not None:
            key = match_case([tag], self._tag_map)[tag]
            if key not in self._tag_map:
                raise LineError(f"the tag map has no entry for {tag[:40]!r}. Add one, or correct the tag.")
            tag = self._tag_map[key]
        if tag in self._refused:
            raise LineError(self._refused[tag])
        return sys.intern(match_case([tag], self._tagset)[tag])


def check_word(word: str) -> str:
    if not word:
        raise LineError("a word is missing here. Add it, or remove what stands for it.")
    if len(word) > limits.TOKEN_LENGTH:
        raise LineError(
            f"the token that starts {word[:20]!r} has over {limits.TOKEN_LENGTH:,} characters. "
            "Check that this is the right file and format."
        )
    return word
