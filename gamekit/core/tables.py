"""An owner's component tables, gathered from whatever files they were saved in."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from . import sources
from .editions import editions
from .errors import GamekitError, first_of, listed, quoted, tell, unknown
from .sheets import MAX_ROWS, SOURCE, Column, Row, Rows, Sheet
from .sources import MAX_TABLE_BYTES, Source

if TYPE_CHECKING:
    from .game import Game

__all__ = [
    "ACCEPTED", "MAX_ROWS", "MAX_TABLE_BYTES", "SOURCE", "Column", "Row", "Rows", "Sheet",
    "read_tables",
]  # fmt: skip

ACCEPTED = ",".join((sources.WORKBOOK, *sources.TEXTS))  # for a file input's `accept`
MOST_FILES_SHOWN = 8


class Copy(NamedTuple):
    """One table, as one file or tab has it."""

    where: str
    rows: list[Row]


def read_tables(sheets: Sequence[Sheet], given: Any) -> dict[str, list[Row]]:
    """Tables from a folder, a file, or a mapping of names to files' bytes or to rows.

    In a mapping, files replace the rows of the same table. Whatever is left out gets a `Notice`.
    """
    if isinstance(given, str | PathLike):
        found = sources.at_path(Path(given))
        if sheets and not found:
            raise GamekitError(f"{given} holds none of {listed(sheet.file for sheet in sheets)}.")
        return _from_sources(sheets, found)
    if not isinstance(given, Mapping):
        raise GamekitError(f"Components come as a workbook or a folder, not {quoted(given)}.")
    tables = {}
    found = []
    faults = []
    for name, table in given.items():
        try:
            if isinstance(table, bytes):
                found += sources.in_file(str(name), table)
            else:
                sheet = _named(sheets, name)
                tables[sheet.name] = _from_rows(sheet, table)
        except GamekitError as error:
            faults.append(str(error))
    try:
        tables |= _from_sources(sheets, found)
    except GamekitError as error:
        faults.append(str(error))
    if faults:
        raise GamekitError(first_of(faults, MOST_FILES_SHOWN))
    return tables


def _named(sheets: Sequence[Sheet], name: object) -> Sheet:
    for sheet in sheets:
        if str(name).lower() in (sheet.name, sheet.file):
            return sheet
    raise unknown("table", name, (sheet.file for sheet in sheets))


def _from_rows(sheet: Sheet, table: Any) -> list[Row]:
    if not isinstance(table, list) or not all(isinstance(row, dict) for row in table):
        raise GamekitError(f"{sheet.file} is not a table: expected a file's bytes, or rows.")
    return sheet.clean(list(enumerate(table, 2)))


def _from_sources(sheets: Sequence[Sheet], found: Sequence[Source]) -> dict[str, list[Row]]:
    copies: dict[str, list[Copy]] = {sheet.name: [] for sheet in sheets}
    faults = []
    left_out = []
    for source in found:
        sheet = source.table(sheets)
        try:
            if source.fault:
                raise GamekitError(source.fault)
            if sheet is None:
                names = listed(sheet.name for sheet in sheets)
                raise GamekitError(f"{source.label} is none of this game's tables: {names}.")
            copies[sheet.name].append(Copy(source.label, sheet.read(source.grids, source.label)))
            if not source.mentions(sheet.name):
                tell(f"{source.label} was read as the table {sheet.name}, going by its columns.")
        except GamekitError as error:
            if _is_meant_as_tables(source, sheet, sheets):
                faults.append(str(error))
            else:
                left_out.append(str(error))
    tables = {}
    for sheet in sheets:
        try:
            if copies[sheet.name]:
                tables[sheet.name] = _the_edited_one(sheet, copies[sheet.name])
        except GamekitError as error:
            faults.append(str(error))
    if faults or (left_out and not tables):
        raise GamekitError(first_of(faults + left_out, MOST_FILES_SHOWN))
    for why in left_out:
        tell(f"Left out: {why}")
    return tables


def _is_meant_as_tables(source: Source, sheet: Sheet | None, sheets: Sequence[Sheet]) -> bool:
    """Whether a fault in it stops the reading. A folder may also hold notes and photographs."""
    if source.suffix in (".csv", ""):
        return source.suffix == ".csv" or not source.fault
    if source.suffix not in (sources.WORKBOOK, *sources.TEXTS):
        return False
    if sheet is not None:
        if source.is_named(sheet.name):
            return True
        return len(sheet.header(source.grids).missing) < len(sheet.columns) / 2
    game = _game_with(sheets[0]) if sheets else None
    is_unreadable_workbook = source.suffix == sources.WORKBOOK and source.fault != ""
    return is_unreadable_workbook and game is not None and source.mentions(game.id)


def _the_edited_one(sheet: Sheet, copies: list[Copy]) -> list[Row]:
    """Of several copies of a table, those that are as gamekit wrote them give way."""
    game = _game_with(sheet)
    if game is not None and len(copies) > 1:
        for ours in editions(game, sheet).values():
            copies = [copy for copy in copies if copy.rows != ours] or copies
    first = copies[0]
    for other in copies[1:]:
        if other.rows != first.rows:
            raise GamekitError(
                f"The table {sheet.name} is edited in two ways: in {first.where} and in "
                f"{other.where}. Keep all its edits in one, and remove the other."
            )
    return first.rows


def _game_with(sheet: Sheet) -> Game[Any] | None:
    """The game that declares a sheet. Its package is loaded, or there would be no sheet."""
    packages = [module for name, module in sys.modules.copy().items() if ".games." in name]
    games = [package.GAME for package in packages if hasattr(package, "GAME")]
    return next((game for game in games if any(one is sheet for one in game.sheets)), None)
