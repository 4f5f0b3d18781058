"""Words of the corpus in their context, with their tags before and after a change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from nicegui import run, ui

from tagwright.analysis.concordance import Line
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, link, tag_label
from tagwright.workbench.markup import Palette, direction

_PAGE_LINES = 25
_SHORT_VALUES = 30


class Count(NamedTuple):
    """A number of words as the page words it, what finds those words, and whose count it is."""

    text: str
    lines: Callable[[], Sequence[Line]]
    owner: str = ""


class Concordance:
    """The dialogue that counts open."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._dialog = bench, ui.dialog()

    def say(self, *parts: str | Count) -> ui.element:
        """A sentence, in which each count is a link to its words."""
        with box("counts") as sentence:
            for part in parts:
                ui.label(part) if isinstance(part, str) else link(part.text, partial(self.open, part))
        return sentence

    async def open(self, count: Count, introduce: Callable[[], None] = lambda: None) -> None:
        """`introduce` draws what stands above the lines."""
        lines = await run.io_bound(count.lines)
        with self._dialog.clear(), ui.card().classes("dialog wide"):
            with box("actions"):
                ui.label(": ".join(filter(None, (count.owner, count.text)))).classes("pane-title")
                ui.space()
                button("Close", self.close)
            introduce()
            if lines:
                show_lines(lines, Palette(self._bench.tagger.tags))
            else:
                ui.label("There is no such word.")
        self._dialog.open()

    def close(self) -> None:
        self._dialog.close()


def show_lines(lines: Sequence[Line], palette: Palette) -> None:
    """All of them, in pages."""

    def show(page: int | None) -> None:
        first = ((page or 1) - 1) * _PAGE_LINES
        with table.clear():
            for heading in ("", "Word", "", "Given", "Corpus" * has_gold, ""):
                ui.label(heading).classes("heading")
            for line in lines[first : first + _PAGE_LINES]:
                _show_line(line, palette)

    long = any(len(line.before + line.after + line.gold) > _SHORT_VALUES for line in lines)
    with box("concordance-frame" + " long" * long):
        table, has_gold = box("concordance"), any(line.gold for line in lines)
    table.props["dir"] = direction(line.context for line in lines[:_PAGE_LINES])
    show(1)
    if len(lines) > _PAGE_LINES:
        pages = -(-len(lines) // _PAGE_LINES)
        ui.pagination(1, pages, direction_links=True, on_change=lambda event: show(event.value)).props("input size=sm")


def _show_value(value: str, palette: Palette) -> None:
    """A bundle of features may break between them."""
    tag_label(value.replace("|", " ") if "=" in value else value, palette)


def _show_line(line: Line, palette: Palette) -> None:
    with box("line"):
        ui.label(line.left).classes("left")
        ui.label(line.word).classes("keyword")
        ui.label(line.right).classes("after")
        with box("tags").props("dir=ltr"):
            if line.before != line.after:
                _show_value(line.before, palette)
                ui.label("→")
            _show_value(line.after, palette)
        with box("tags gold").props("dir=ltr"):
            if line.gold:
                _show_value(line.gold, palette)
        ui.label(line.verdict).classes(f"verdict {line.verdict}")
