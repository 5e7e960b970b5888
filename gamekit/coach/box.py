"""The files in which an owner types in their box, and which game such files are for."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gamekit.core import Game, GamekitError, sources, workbook
from gamekit.core.errors import tell
from gamekit.core.files import read_limited
from gamekit.core.sources import Source
from gamekit.games import find, guides

README = "README.md"
HOW_TO_EDIT = """\
Replace our values with those in your box. Open {workbook}, which has a tab for each table.
The CSV files hold the same tables: edit each table in one place, and that one counts.
`gamekit check FOLDER` then names any wrong cell. A table that you delete stays as ours.
"""
# Folders without a workbook have a README with these lines, which are not their owner's edits.
HOW_TO_EDIT_CSV = """\
Replace our values with those in your box, and save each file as CSV.
`gamekit check FOLDER` then names any wrong cell. A deleted file stays as ours.
"""


def files_to_edit(game: Game[Any], path: Path) -> dict[Path, bytes]:
    """The workbook and then, if `path` names a folder, the CSV files and a README."""
    book = workbook.write(game.sheets, game.tables)
    if is_workbook(path) and not path.is_dir():
        return {path: book}
    name = f"{game.id}{sources.WORKBOOK}"
    files = {path / name: book}
    for sheet in game.sheets:
        # The byte order mark tells Excel that the files are UTF-8.
        files[path / sheet.file] = sheet.write(game.tables[sheet.name]).encode("utf-8-sig")
    files[path / README] = _readme(game, HOW_TO_EDIT.format(workbook=name))
    return files


def _readme(game: Game[Any], how_to_edit: str) -> bytes:
    lines = [f"# {game.guide.title}: component tables\n", how_to_edit]
    for sheet in game.sheets:
        lines.append(f"## {sheet.file}\n\n{sheet.about}\n")
        for name, kind, text in sheet.columns:
            lines.append(f"- `{name}`: {text} Expects {kind.describe(None)}.")
        lines.append("")
    return "\n".join(lines).encode()


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == sources.WORKBOOK


def is_unedited(game: Game[Any], path: Path, ours: bytes) -> bool:
    """Whether a file is as gamekit wrote it. A workbook's bytes differ each time it is written."""
    try:
        there = read_limited(path, sources.MAX_TABLE_BYTES)
        if is_workbook(path):
            return workbook.read(there, path.name) == workbook.read(ours, path.name)
    except GamekitError:
        return False
    return there == ours or (path.name == README and there == _readme(game, HOW_TO_EDIT_CSV))


def _sources(path: Path) -> list[Source]:
    with warnings.catch_warnings(action="ignore"):  # reading the tables says the same again
        return [source for source in sources.at_path(path) if source.suffix in sources.SUFFIXES]


def _likeness(game: Game[Any], found: Sequence[Source]) -> int:
    """How many of these files and tabs have the name of a game's table, and how many its header."""
    pairs = [(source, sheet) for source in found for sheet in game.sheets]
    named = [source for source, sheet in pairs if source.is_named(sheet.name)]
    fitting = [source for source, sheet in pairs if source.fits(sheet)]
    return len(named) + len(fitting)


def holds_tables(file: Path) -> bool:
    """Whether a file has the columns of some game's table."""
    found = _sources(file)
    sheets = (sheet for game in guides() for sheet in find(game).sheets)
    return any(source.fits(sheet) for sheet in sheets for source in found)


def game_of(path: Path, game: str | None, *, has_notebooks: bool) -> Game[Any] | None:
    """The game whose tables are in a file or folder. Beside notebooks there need be none."""
    found = _sources(path)
    if not found and not has_notebooks:
        raise GamekitError(f"{path} holds no notebook, no workbook and no CSV table.")
    if not found:
        return None
    games = [find(name) for name in ([game] if game else guides())]
    likeness = {one: _likeness(one, found) for one in games}
    best = [one for one in games if likeness[one] == max(likeness.values())]
    has_csv = any(source.suffix == ".csv" for source in found)
    if has_notebooks and not has_csv and not likeness[best[0]]:
        for source in found:
            why = source.fault or f"{source.label} is no table of any game."
            tell(f"Left out: {why}")
        return None
    if len(best) > 1:
        faults = [source.fault for source in found if source.fault]
        if len(faults) < len(found):
            faults.append(f"Cannot tell which game the tables in {path} are for: add --game.")
        raise GamekitError("\n".join(faults))
    return best[0]
