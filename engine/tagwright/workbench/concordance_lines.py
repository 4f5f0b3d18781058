"""Words of the corpus in their context, with their tags before and after a change."""

from collections.abc import Sequence
from unicodedata import bidirectional

from nicegui import ui

from tagwright.analysis.concordance import Line
from tagwright.workbench.controls import box, tag_label
from tagwright.workbench.markup import Palette

_PAGE_LINES = 25


def show_lines(lines: Sequence[Line], palette: Palette) -> None:
    """All of them, in pages."""

    def show(page: int | None) -> None:
        first = ((page or 1) - 1) * _PAGE_LINES
        with table.clear():
            for heading in ("", "Word", "", "Tag", "Corpus" * any(line.gold for line in lines), ""):
                ui.label(heading).classes("heading")
            for line in lines[first : first + _PAGE_LINES]:
                _show_line(line, palette)

    table = box("concordance")
    table.props["dir"] = "rtl" if lines and _reads_leftwards(lines[0].context) else "ltr"
    show(1)
    if len(lines) > _PAGE_LINES:
        pages = -(-len(lines) // _PAGE_LINES)
        ui.pagination(1, pages, direction_links=True, on_change=lambda event: show(event.value)).props("input size=sm")


def _reads_leftwards(text: str) -> bool:
    return next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


def _show_line(line: Line, palette: Palette) -> None:
    with box("line"):
        ui.label(line.left).classes("left")
        ui.label(line.word).classes("keyword")
        ui.label(line.right).classes("after")
        with box("tags").props("dir=ltr"):
            if line.before != line.after:
                tag_label(line.before, palette)
                ui.label("→")
            tag_label(line.after, palette)
        with box("tags gold"):
            if line.gold:
                tag_label(line.gold, palette)
        ui.label(line.verdict).classes(f"verdict {line.verdict}")
