"""Items of a list: lines that open with a number, a letter or a bullet. Each begins a sentence.

Wrapped prose may put `3.` or a dash at the start of a line too. So an item needs a colon before it or a neighbour in
its series, in the same paragraph and within `REACH` characters.
"""

import re
from collections.abc import Iterator

from tagwright.text.stops import STOP, stop_at_breaks

REACH = 1_000
_BULLETS = "•◦▪‣●■"
_MARKER = re.compile(
    rf"\n{STOP}?+[ \t]*+"
    rf"(?:\(?(?:(?P<number>\d{{1,3}})|(?P<letter>[a-z]))[.)]|(?P<bullet>[-–*+{_BULLETS}]))[ \t]++(?=\S)"
)


def can_be_parted(text: str, position: int) -> bool:
    """Whether the text before a position and the text from there on have the same items apart as together."""
    before, after = (
        stop_at_breaks(side, lines=False)
        for side in (text[max(0, position - 3 * REACH) : position], text[position : position + 3 * REACH])
    )
    apart = {*item_starts(before), *(len(before) + start for start in item_starts(after))}
    differing = apart.symmetric_difference(item_starts(before + after))
    return all(len(before.rstrip()) <= start <= len(before) for start in differing)


def item_starts(text: str) -> Iterator[int]:
    """Where each item's line starts, some of them twice. `text` has plain line ends, and a stop at each blank line."""
    text = "\n" + text  # A line starts where its line feed now stands.
    latest: dict[tuple[str, int], int] = {}
    for found in _MARKER.finditer(text):
        at, kind = found.start(), str(found.lastgroup)
        if kind == "bullet":
            kind, rank, before = found[kind], 1, 1
        else:
            rank = int(found[kind]) if kind == "number" else ord(found[kind]) - ord("a") + 1
            before = max(rank - 1, 1)  # Markdown lets every item be number 1.
        earlier = latest.get((kind, before), -REACH - 1)
        if at - earlier <= REACH and STOP not in text[earlier + 2 : at + 2]:
            yield from (earlier, at)
        elif kind in _BULLETS or (rank == 1 and text[max(0, at - 10) : at].rstrip().endswith(":")):
            yield at
        latest[kind, rank] = at
