"""An Excel workbook as tab-separated text, so that the readers of tables need not know of it."""

import os
import warnings

from tagwright.errors import Place, TagwrightError, notify
from tagwright.formats.cells import quote


def sheet_text(path: str | os.PathLike[str]) -> str:
    """The first sheet that holds anything. Line numbers are the sheet's row numbers."""
    import openpyxl

    try:
        # openpyxl warns of styles and extensions that it drops, which do not matter here.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(os.fspath(path), data_only=True)
    except Exception as error:  # A damaged workbook raises whatever its zip and XML parsers do.
        raise TagwrightError(
            f"cannot be read as an Excel workbook ({error})",
            "Check the path, or save it again as .xlsx.",
            Place(str(path)),
        ) from None
    sheets = [sheet for sheet in book.worksheets if any(map(any, sheet.values))]
    if not sheets:
        return ""
    first, *others = sheets
    if others:
        notify(f"{path}: read the sheet {first.title!r}, and passed over {', '.join(repr(s.title) for s in others)}.")
    rows = first.iter_rows(min_row=1, min_col=first.min_column, values_only=True)
    return "".join("\t".join(map(_cell, row)) + "\n" for row in rows)


def _cell(value: object) -> str:
    text = "" if value is None else " ".join(str(value).replace("\t", " ").splitlines())
    return quote(text) if text.startswith('"') else text
