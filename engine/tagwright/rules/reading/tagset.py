"""Tags as rule files write them: alternatives, tag maps and the check against the tagset."""

import re
from collections.abc import Iterable

from tagwright.errors import Place
from tagwright.rules.problems import Report, shown, suggest
from tagwright.rules.reading.nodes import Scalar
from tagwright.text.keys import KeyMaker

TagMap = dict[str, tuple[str, ...]]

plain = KeyMaker({})
"""A name without the differences that no one can see."""

_ALTERNATIVE = re.compile(r"\[(\S{1,100}?)\](?![^\s|])|([^\s|]+)")


def split_tags(written: Scalar, report: Report, start: int = 0) -> list[tuple[str, Place]]:
    """The tags of `A|B`, each with its place. Brackets keep a tag whole."""
    text = written.text[start:]
    if text == "|":
        return [(text, written.at(start))]
    if not re.fullmatch(r"\s*T(?:\s*\|\s*T)*\s*", _ALTERNATIVE.sub("T", text)):
        advice = "Write NN, or NN|JJ, or probably NN."
        advice = suggest(text.strip().partition(" ")[0], ["probably"], advice) if not start else advice
        report.error(written.at(start), f"cannot read {shown(written.text)} as a tag", advice)
        return []
    return [(tag[1] or tag[2], written.at(start + tag.start())) for tag in _ALTERNATIVE.finditer(text)]


def mapped(tags: Iterable[str], tag_map: TagMap) -> tuple[str, ...]:
    return tuple(dict.fromkeys(new for tag in map(plain, tags) for new in tag_map.get(tag, (tag,))))


def read_map(pairs: Iterable[tuple[Scalar, Scalar]], outer: TagMap, report: Report) -> TagMap:
    """An include's map, followed by the map of the file that includes it."""
    inner = {plain(old.text): mapped((tag for tag, _ in split_tags(new, report)), outer) for old, new in pairs}
    return outer | {old: new for old, new in inner.items() if new}


class Tagset:
    """The tags that rules may name. An empty tagset allows any."""

    def __init__(self, tags: Iterable[str], report: Report) -> None:
        self.spellings = {plain(tag): tag for tag in tags}
        self._report = report
        self._advice: dict[str, str] = {}

    def resolve(self, tag: str, place: Place, tag_map: TagMap) -> tuple[str, ...]:
        """What a written tag stands for. One outside the tagset is reported."""
        tags = mapped([tag], tag_map)
        for new in tags:
            if not new or (self.spellings and new not in self.spellings):
                origin = f", which the include's map gives for {shown(tag)}," if new != plain(tag) else ""
                self._report.error(place, f"the tag {shown(new)}{origin} is not in the tagset", self._advise(new))
        return tuple(self.spellings.get(new, new) for new in tags)

    def _advise(self, tag: str) -> str:
        if tag not in self._advice:
            some = ", ".join(sorted(self.spellings)[:40]) + (", ..." if len(self.spellings) > 40 else "")
            self._advice[tag] = suggest(tag, self.spellings, f"Use one of {some}; or declare it under `tags:`.")
        return self._advice[tag]
