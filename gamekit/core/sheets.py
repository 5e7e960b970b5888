"""One component table: its columns, and its rows checked cell by cell."""

from __future__ import annotations

import contextlib
import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .errors import GamekitError, first_of, listed, quoted, tell
from .files import decode
from .kinds import Kind, ListOf, OneOf, Words
from .rules import SOURCES

MAX_ROWS = 500
MOST_FAULTS_SHOWN = 15

Row = dict[str, Any]
Rows = Mapping[str, list[Row]]
Grid = list[list[str]]  # the text of each cell, row by row

# What a spreadsheet leaves of text such as "1-2" or "=gain"
DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?(-|\. ?)[^\W\d]{3,4}|[^\W\d]{3}-\d\d")
FAILED_FORMULA = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!)|Err:\d+")
RETYPE = "Format the cell as Text and type it again"


class Turned(str):
    """A workbook's cell that is known to hold something other than what was typed."""

    into = ""


class Column(NamedTuple):
    name: str
    kind: Kind
    help: str


SOURCE = Column("source", OneOf(tuple(SOURCES)), "Put confirmed once the row matches your box.")


class Header(NamedTuple):
    """The row that comes closest to naming a table's columns."""

    grid: Grid
    row: list[str]
    missing: list[str]


@dataclass(frozen=True)
class Sheet:
    """One CSV file under components/. Its first column is a unique id; `source` is added last."""

    name: str
    about: str
    own_columns: tuple[Column, ...]

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.own_columns, SOURCE)

    @property
    def file(self) -> str:
        return f"{self.name}.csv"

    def parse(self, data: bytes) -> list[Row]:
        return self.read(grids_in(data, self.file), self.file)

    def header(self, grids: Iterable[Grid]) -> Header:
        wanted = {_heading(column.name): column.name for column in self.columns}
        closest = Header([], [], list(wanted.values()))
        for grid in grids:
            for row in dict.fromkeys(map(tuple, grid)):
                found = wanted.keys() & {_heading(cell) for cell in row if cell}
                if len(wanted) - len(found) < len(closest.missing):
                    missing = [name for heading, name in wanted.items() if heading not in found]
                    closest = Header(grid, list(row), missing)
                if not closest.missing:
                    return closest
        return closest

    def read(self, grids: Iterable[Grid], where: str) -> list[Row]:
        """The rows under the header. Faults give row numbers as a spreadsheet shows them."""
        grid, header, missing = self.header(grids)
        if missing:
            raise GamekitError(f"{where} has no header row with the columns {listed(missing)}.")
        headings = [_heading(cell) for cell in header]
        places = {}
        for name, _, _ in self.columns:
            if headings.count(_heading(name)) > 1:
                raise GamekitError(f"{where} has two columns named {name}.")
            places[name] = headings.index(_heading(name))
        records = []
        too_wide = set()
        top = grid.index(header) + 1
        for number, cells in enumerate(grid[top:], top + 1):
            if cells == header or not any(cells):
                continue
            record = {name: _cell(cells, place) for name, place in places.items()}
            if any(record.values()):
                records.append((number, record))
            if any(cells[len(header) :]):
                too_wide.add(number)
        rows = self.clean(records, where, too_wide)
        failed = [n for n, record in records if any(map(FAILED_FORMULA.fullmatch, record.values()))]
        if failed:
            tell(f"{where}, row {failed[0]}, holds the error of a failed formula. {RETYPE}.")
        return rows

    def clean(
        self,
        records: Sequence[tuple[int, Mapping[str, Any]]],
        where: str = "",
        too_wide: Collection[int] = (),
    ) -> list[Row]:
        where = where or self.file
        if not 0 < len(records) <= MAX_ROWS:
            raise GamekitError(f"{where} needs 1 to {MAX_ROWS} rows, not {len(records)}.")
        rows: list[Row] = []
        faults = []
        key = self.columns[0].name
        for number, record in records:
            row = {}
            for name, kind, _ in self.columns:
                value = record.get(name)
                try:
                    row[name] = _value(kind, value)
                    if name == key and any(other.get(key) == row[key] for other in rows):
                        raise ValueError("expected an id that no other row has")
                except ValueError as error:
                    faults.append(f"{where}, row {number}, column {name}, {_fault(value, error)}")
            if number in too_wide and len(row) < len(self.columns):
                faults.append(
                    f"{where}, row {number}, has more cells than the header. "
                    "If a value holds commas, put it in double quotes."
                )
            rows.append(row)
        if faults:
            raise GamekitError(first_of(faults, MOST_FAULTS_SHOWN))
        return rows

    def write(self, rows: Iterable[Row]) -> str:
        out = io.StringIO()
        writer = csv.writer(out)
        writer.writerow(column.name for column in self.columns)
        for row in rows:
            writer.writerow(_no_formula(written(row[column.name])) for column in self.columns)
        return out.getvalue()


def grids_in(data: bytes, name: str) -> list[Grid]:
    """A text file's cells, split at each mark that a spreadsheet may put between them."""
    text = decode(data, name, legacy=True)
    grids = []
    for delimiter in ",;\t|":
        if delimiter in text:
            lines = io.StringIO(text, newline=None)
            with contextlib.suppress(csv.Error):
                grids.append(list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    return grids


def written(value: Any) -> str | int:
    """A value as its cell shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(str, value))
    return value if isinstance(value, int) else str(value)


def _no_formula(value: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from running a name in a CSV file as a formula."""
    return f"'{value}" if isinstance(value, str) and re.match("[=+@-]", value) else value


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell.lower())


def _cell(cells: Sequence[str], place: int) -> str:
    text = cells[place] if place < len(cells) else ""
    if isinstance(text, Turned):
        return text
    return re.sub(r"^'(?=[=+@-])", "", text.strip())


def _value(kind: Kind, cell: Any) -> Any:
    """A cell's value as typed or, failing that, as a list with commas or an id with capitals."""
    if isinstance(cell, Turned):
        raise ValueError(f"the spreadsheet has turned this into {cell.into}. {RETYPE}")
    try:
        return kind.clean(cell, None)
    except ValueError:
        if isinstance(cell, str) and isinstance(kind, ListOf):
            return kind.clean(re.sub("[,;]", " ", cell), None)
        if isinstance(cell, str) and isinstance(kind, Words):
            with contextlib.suppress(ValueError):
                return kind.clean(cell.lower(), None)
        raise


def _fault(value: Any, error: ValueError) -> str:
    text = str(value) if isinstance(value, Turned) else value
    why = str(error).removesuffix(f", not {quoted(text)}").rstrip(".")
    if type(value) is str and DATE.fullmatch(value):
        why += f". A spreadsheet may have turned this into a date. {RETYPE}"
    if type(value) is str and FAILED_FORMULA.fullmatch(value):
        why += f". A spreadsheet has run this as a formula. {RETYPE}"
    return f"value {quoted(text)}: {why}."
