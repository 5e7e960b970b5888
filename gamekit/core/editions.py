"""The editions of a game's built-in tables, and an owner's table as its differences from one.

Links name the edition that they differ from. So before a built-in table changes, copy its file
from the game's components/ to its editions/ANY-NAME/, where `editions` finds it.
"""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING, Any

from .sheets import MAX_ROWS, Row, Sheet

if TYPE_CHECKING:
    from .game import Game


def digest(rows: list[Row]) -> str:
    """A short name for a table's values. Links hold these, so the recipe never changes."""
    text = json.dumps(rows, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def editions(game: Game[Any], sheet: Sheet) -> dict[str, list[Row]]:
    """Each edition of a built-in table by its digest, with today's first."""
    files = sorted(game.folder.glob(f"editions/*/{sheet.file}"))
    earlier = [sheet.parse(file.read_bytes()) for file in files]
    return {digest(rows): rows for rows in (game.tables[sheet.name], *earlier)}


def differences(game: Game[Any], sheet: Sheet, rows: list[Row]) -> dict[str, Any]:
    """A table as the cells in which it differs from the closest edition."""
    forms = [_against(base, rows, sheet) for base in editions(game, sheet).values()]
    return min(forms, key=lambda form: len(json.dumps(form)))


def _against(base: list[Row], rows: list[Row], sheet: Sheet) -> dict[str, Any]:
    key = sheet.columns[0].name
    places = {row[key]: at for at, row in enumerate(base)}
    order = [places.get(row[key]) for row in rows]
    cells = {}
    for at, (place, row) in enumerate(zip(order, rows, strict=True)):
        before = {} if place is None else base[place]
        if changed := {name: value for name, value in row.items() if before.get(name) != value}:
            cells[str(at)] = changed
    form: dict[str, Any] = {"base": digest(base)}
    if order != list(range(len(base))):
        form["order"] = order
    if cells:
        form["cells"] = cells
    return form


def restored(base: list[Row], form: dict[str, Any]) -> list[Row]:
    """The rows that `differences` stood for, still to be checked. Nonsense raises ValueError."""
    order = form.get("order", list(range(len(base))))
    cells = form.get("cells", {})
    if not isinstance(order, list) or len(order) > MAX_ROWS or not isinstance(cells, dict):
        raise ValueError("no list of rows")
    if not cells.keys() <= {str(at) for at in range(len(order))}:
        raise ValueError("cells outside the table")
    rows = []
    for at, place in enumerate(order):
        changed = cells.get(str(at), {})
        is_known = place is None or (type(place) is int and 0 <= place < len(base))
        if not is_known or not isinstance(changed, dict):
            raise ValueError("no such row")
        rows.append(changed if place is None else base[place] | changed)
    return rows
