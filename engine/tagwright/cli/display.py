"""What commands print: results on standard output, and all else on standard error."""

import dataclasses
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

# A corpus must not be able to move the cursor or break a row.
_CONTROLS = {code: ascii(chr(code))[1:-1] for code in (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029)}


def percent(share: float | None) -> str:
    """A share of nothing is None, and shows as a dash."""
    return "-" if share is None else f"{share:.2%}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Aligned columns, then a blank line. Numbers and percentages go to the right.

    Cells are plain text and are never wrapped or cut, which would part a vowel sign from its letter. There are no
    borders either, as terminals disagree on the width of such letters.
    """
    from rich.cells import cell_len

    body = [[f"{cell:,}" if type(cell) is int else str(cell).translate(_CONTROLS) for cell in row] for row in rows]
    columns = []
    for heading, *cells in zip(headings, *body, strict=True):
        width = max(map(cell_len, (heading, *cells)))
        numeric = bool(cells) and all(not cell.strip("0123456789,.%+-") for cell in cells)
        gaps = [(cell, " " * (width - cell_len(cell))) for cell in (heading, "-" * width, *cells)]
        columns.append([gap + cell if numeric else cell + gap for cell, gap in gaps])
    if title:
        click.secho(title.translate(_CONTROLS), bold=True)
    click.echo("".join("  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True)))


def print_json(value: Any) -> None:
    """Dataclasses become objects."""
    click.echo(json.dumps(value, default=dataclasses.asdict, ensure_ascii=False, indent=2))


def note(message: str) -> None:
    click.echo(message, err=True)


@contextmanager
def progress(label: str, total: float | None = 1, shown: bool = True) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. Call the result with each further amount that is done."""
    if not (shown and sys.stderr.isatty()):
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # Drawn on each call and not by a thread, since a process with threads cannot safely fork workers.
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    task = bar.add_task(escape(label), total=total)
    with bar:
        yield lambda amount: bar.update(task, advance=amount, refresh=True)
