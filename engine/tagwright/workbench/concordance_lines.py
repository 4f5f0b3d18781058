"""Words of the corpus in their context, with their tags before and after a change."""

from collections.abc import Sequence

from nicegui import ui

from tagwright.analysis.concordance import Line
from tagwright.workbench.controls import box, tag_label
from tagwright.workbench.markup import Palette


def show_lines(lines: Sequence[Line], palette: Palette) -> None:
    with box("concordance"):
        for heading in ("", "Word", "", "Tag", "Corpus", ""):
            ui.label(heading).classes("heading")
        for line in lines:
            with box("line"):
                ui.label(line.left).classes("left")
                ui.label(line.word).classes("keyword")
                ui.label(line.right).classes("after")
                with box("tags"):
                    if line.before != line.after:
                        tag_label(line.before, palette)
                        ui.label("→")
                    tag_label(line.after, palette)
                with box("tags gold"):
                    tag_label(line.gold, palette)
                ui.label(line.verdict).classes(f"verdict {line.verdict}")
