"""A game's tables as one .xlsx workbook. openpyxl is imported only when there is one to handle."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Sequence
from typing import Any

from .errors import GamekitError
from .kinds import Number
from .sheets import Grid, Rows, Sheet, Turned, written

GUIDE = "Read me"  # the tab that explains the others
MAX_UNPACKED = 3_000_000
MAX_TABS = 30
MAX_CELLS = 2_000_000  # in all tabs, with the empty ones before a tab's last
LONGEST_TAB_NAME = 31
WIDEST_COLUMN = 60
TEXT = "@"  # the format in which a spreadsheet leaves "1-2" and "=x" as they are typed


def write(sheets: Sequence[Sheet], tables: Rows) -> bytes:
    """A tab for each table, and a last one that explains their columns."""
    from openpyxl import Workbook

    book = Workbook()
    guide = book.worksheets[0]
    guide.title = GUIDE
    help_rows: list[list[str | int]] = [["Tab", "Column", "What it holds"]]
    for at, sheet in enumerate(sheets):
        tab = book.create_sheet(sheet.name[:LONGEST_TAB_NAME], at)
        names = [column.name for column in sheet.columns]
        _fill(tab, [names, *([written(row[name]) for name in names] for row in tables[sheet.name])])
        help_rows.append([sheet.name, "", sheet.about])
        for heading, (name, kind, text) in zip(tab[1], sheet.columns, strict=True):
            help_rows.append(["", name, f"{text} Expects {kind.describe(None)}."])
            if not isinstance(kind, Number):  # for the rows that the owner adds
                tab.column_dimensions[heading.column_letter].number_format = TEXT
    _fill(guide, help_rows)
    return _saved(book)


def one_table(name: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    """Its first row has the headings."""
    from openpyxl import Workbook

    book = Workbook()
    book.worksheets[0].title = name
    _fill(book.worksheets[0], rows)
    return _saved(book)


def _saved(book: Any) -> bytes:
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _fill(tab: Any, rows: Sequence[Sequence[str | int]]) -> None:
    from openpyxl.styles import Alignment, Font

    for number, row in enumerate(rows, 1):
        for place, value in enumerate(row, 1):
            cell = tab.cell(number, place, value)
            cell.alignment = Alignment(horizontal="left", vertical="top", wrap_text=True)
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula
                cell.number_format = TEXT
    for heading, *cells in tab.columns:
        heading.font = Font(bold=True)
        longest = max(len(str(cell.value)) for cell in (heading, *cells))
        tab.column_dimensions[heading.column_letter].width = min(longest + 3, WIDEST_COLUMN)
    tab.freeze_panes = "B2"


def read(data: bytes, name: str) -> dict[str, Grid]:
    """The cells of each tab that has any, by the tab's name."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and such, which go unread
            _check_size(data, name)
            typed = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            shown = load_workbook(
                io.BytesIO(data), read_only=True, keep_links=False, data_only=True
            )
            return _grids(typed, shown, name)
    except GamekitError:
        raise
    except Exception as error:  # a damaged file makes the library raise errors of every kind
        raise GamekitError(
            f"{name} is damaged, has a password, or is not an .xlsx workbook."
        ) from error


def _check_size(data: bytes, name: str) -> None:
    from openpyxl.reader.excel import ExcelReader

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # Any other packing is unpacked whole, whatever size it declares.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise GamekitError(f"{name} unpacks to more than the limit of {MAX_UNPACKED:,} bytes.")
    reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    if len(reader.parser.sheets) > MAX_TABS:
        raise GamekitError(f"{name} has more than the limit of {MAX_TABS} tabs.")


def _grids(typed: Any, shown: Any, name: str) -> dict[str, Grid]:
    grids = {}
    cells = 0
    for typed_tab, shown_tab in zip(typed.worksheets, shown.worksheets, strict=True):
        typed_tab.reset_dimensions()  # a file may understate them, which would drop rows
        shown_tab.reset_dimensions()
        grid = []
        for typed_row, shown_row in zip(typed_tab.rows, shown_tab.rows, strict=True):
            cells += len(typed_row) + 1
            if cells > MAX_CELLS:
                raise GamekitError(f"{name} has more than the limit of {MAX_CELLS:,} cells.")
            row = list(map(_text, typed_row, shown_row))
            while row and not row[-1]:
                row.pop()
            grid.append(row)
        while grid and not grid[-1]:
            grid.pop()
        if grid:
            grids[typed_tab.title] = grid
    return grids


def _text(typed: Any, shown: Any) -> str:
    """A cell's text. For a formula, that is the result which the spreadsheet stored."""
    if shown.data_type == "d":
        return _turned(str(shown.value).removesuffix(" 00:00:00"), "a date or a time")
    has_no_result = typed.data_type == "f" and shown.value is None and shown.data_type != "str"
    if shown.data_type == "e" or has_no_result:
        formula = typed.value if isinstance(typed.value, str) else "="
        return _turned(formula, "a formula that gives no value")
    return "" if shown.value is None else str(shown.value)


def _turned(text: str, into: str) -> Turned:
    cell = Turned(text)
    cell.into = into
    return cell
