"""How a corpus's tags are renamed as it is read: by a tag map, then to the tagset's letter case."""

import sys
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from tagwright import limits
from tagwright.errors import Place, TagwrightError
from tagwright.formats.cells import clean_tag

Pair = tuple[str, str]


def match_case(tags: Iterable[str], tagset: Iterable[str]) -> dict[str, str]:
    """Each tag's spelling in `tagset`, where just one of its tags differs only in case; else the tag itself."""
    spellings: dict[str, set[str]] = {}
    for tag in tagset:
        spellings.setdefault(tag.casefold(), set()).add(tag)
    return {tag: min(found) if len(found := spellings.get(tag.casefold(), ())) == 1 else tag for tag in tags}


def likeness(tag: str) -> str:
    """The same for tags that differ as a slip would make them: in case, in width or by a full stop."""
    return unicodedata.normalize("NFKC", tag).casefold().rstrip(".") or tag


class PairMaker:
    """Checks a word and its tag as a file spells them, and gives the pair that the corpus holds.

    `refused` gives, the error for each tag that is one.
    """

    def __init__(
        self,
        tag_map: Mapping[str, str] | None = None,
        tagset: Iterable[str] = (),
        refused: Mapping[str, TagwrightError] | None = None,
    ) -> None:
        self._refused = refused or {}
        self._tag_map = tag_map
        self._tagset = tuple(tagset)
        self.tag = cache(self._rename)

    def __call__(self, word: str, tag: str) -> Pair:
        return sys.intern(check_word(word)), self.tag(tag)

    def _rename(self, written: str) -> str:
        tag = clean_tag(written)
        if len(tag.split()) > 1:
            raise TagwrightError(f"the tag {tag[:40]!r} has a space in it", "Give each word one tag.")
        if tag and self._tag_map is not None:
            key = match_case([tag], self._tag_map)[tag]
            if key not in self._tag_map:
                raise TagwrightError(f"the tag map has no entry for {tag[:40]!r}", "Add one, or correct the tag.")
            tag = self._tag_map[key]
        if tag in self._refused:
            raise self._refused[tag]
        return sys.intern(match_case([tag], self._tagset)[tag])


def check_word(word: str, place: Place | None = None) -> str:
    if not word:
        raise TagwrightError("a word is missing here", "Add it, or remove what stands for it.", place)
    if len(word) > limits.TOKEN_LENGTH:
        raise TagwrightError(
            f"the token that starts {word[:20]!r} has over {limits.TOKEN_LENGTH:,} characters",
            "Check that this is the right file and format.",
            place,
        )
    return word
