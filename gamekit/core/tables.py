"""Component tables: CSV files as people and spreadsheets save them, checked cell by cell."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from .errors import GamekitError, listed, quoted, unknown
from .files import decode, read_limited
from .kinds import Kind, OneOf
from .rules import SOURCES

MAX_TABLE_BYTES = 200_000
MAX_ROWS = 500

Row = dict[str, Any]
Rows = Mapping[str, list[Row]]


class Column(NamedTuple):
    name: str
    kind: Kind
    help: str


SOURCE = Column("source", OneOf(tuple(SOURCES)), "Put confirmed once the row matches your box.")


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
        return self.clean(self._records(decode(data, self.file, legacy=True)))

    def _records(self, text: str) -> list[tuple[int, Row]]:
        """The rows under the header, with their row numbers as a spreadsheet shows them."""
        wanted = [column.name for column in self.columns]
        closest = wanted
        for delimiter in ",;\t|":
            lines = io.StringIO(text, newline=None)
            try:
                rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                continue
            for at, row in enumerate(rows):
                header = [_heading(cell) for cell in row]
                missing = [name for name in wanted if _heading(name) not in header]
                closest = min(closest, missing, key=len)
                if missing:
                    continue
                if twice := [name for name in wanted if header.count(_heading(name)) > 1]:
                    raise GamekitError(f"{self.file} has two columns named {twice[0]}.")
                places = {name: header.index(_heading(name)) for name in wanted}
                return [
                    (number, {name: _cell(cells, place) for name, place in places.items()})
                    for number, cells in enumerate(rows[at + 1 :], at + 2)
                    if any(_cell(cells, place) for place in places.values()) and cells != row
                ]
        raise GamekitError(f"{self.file} has no header row with the columns {listed(closest)}.")

    def clean(self, records: Sequence[tuple[int, Mapping[str, Any]]]) -> list[Row]:
        if not 0 < len(records) <= MAX_ROWS:
            raise GamekitError(f"{self.file} needs 1 to {MAX_ROWS} rows, not {len(records)}.")
        rows: list[Row] = []
        faults = []
        key = self.columns[0].name
        for number, record in records:
            row = {}
            for name, kind, _ in self.columns:
                value = record.get(name)
                try:
                    row[name] = kind.clean(value, None)
                    if name == key and any(other.get(key) == row[key] for other in rows):
                        raise ValueError("expected an id that no other row has")
                except ValueError as error:
                    why = str(error).removesuffix(f", not {quoted(value)}").rstrip(".")
                    where = f"{self.file}, row {number}, column {name}"
                    faults.append(f"{where}, value {quoted(value)}: {why}.")
            rows.append(row)
        if faults:
            raise GamekitError("\n".join(faults))
        return rows

    def write(self, rows: Iterable[Row]) -> str:
        out = io.StringIO()
        writer = csv.writer(out)
        writer.writerow(column.name for column in self.columns)
        writer.writerows([_written(row[c.name]) for c in self.columns] for row in rows)
        return out.getvalue()


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell.lower())


def _cell(cells: Sequence[str], place: int) -> str:
    text = cells[place].strip() if place < len(cells) else ""
    return re.sub(r"^'(?=[=+@-])", "", text)


def _written(value: Any) -> str:
    """A cell's text. An apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(str, value))
    return f"'{value}" if isinstance(value, str) and re.match("[=+@-]", value) else str(value)


def read_tables(sheets: Sequence[Sheet], given: Any) -> dict[str, list[Row]]:
    """Tables from a folder, or a mapping of names to CSV bytes or rows. Names every fault."""
    by_name = {sheet.name: sheet for sheet in sheets}
    if isinstance(given, str | Path):
        given = _folder(Path(given), sheets)
    if not isinstance(given, Mapping):
        raise GamekitError(f"Components come as a folder of CSV files, not {quoted(given)}.")
    tables, faults = {}, []
    for file, table in given.items():
        name = str(file).lower().removesuffix(".csv")
        try:
            if name not in by_name:
                raise unknown("table", file, (sheet.file for sheet in sheets))
            if isinstance(table, bytes) and len(table) <= MAX_TABLE_BYTES:
                tables[name] = by_name[name].parse(table)
            elif isinstance(table, list) and all(isinstance(row, dict) for row in table):
                tables[name] = by_name[name].clean(list(enumerate(table, 2)))
            else:
                raise GamekitError(f"{name}.csv is not a table of up to {MAX_TABLE_BYTES:,} bytes.")
        except GamekitError as error:
            faults.append(str(error))
    if faults:
        raise GamekitError("\n".join(faults))
    return tables


def _folder(folder: Path, sheets: Sequence[Sheet]) -> dict[str, bytes]:
    if not folder.is_dir():
        raise GamekitError(f"There is no folder {folder}.")
    files = [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() == ".csv" and not path.name.startswith((".", "~"))
    ]
    if sheets and not files:
        raise GamekitError(f"{folder} holds none of {listed(sheet.file for sheet in sheets)}.")
    return {path.name: read_limited(path, MAX_TABLE_BYTES) for path in files}
