"""An owner's component tables. The browser keeps them for each game, and new games use them."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any

from gamekit.core import series, workbook
from gamekit.core.errors import Notice
from gamekit.core.tables import ACCEPTED, MAX_TABLE_BYTES, read_tables

from ..html import Html, button, h, join, upload
from ..messages import message
from .shelf import TABLES

if TYPE_CHECKING:
    from .sitting import Sitting

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class OwnTables:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    def _stored(self, game: str) -> dict[str, Any]:
        """Its "tables", and whether they are "used"; or nothing."""
        stored = self.sitting.local.get(TABLES + game)
        if isinstance(stored, dict) and isinstance(stored.get("tables"), dict):
            return stored
        return {}

    def of(self, game: str) -> dict[str, Any] | None:
        stored = self._stored(game)
        return stored["tables"] if stored.get("used") else None

    def for_next_game(self) -> dict[str, Any]:
        """The owner's, or else those that came with the game in play."""
        return self.of(self.sitting.game.id) or dict(self.sitting.match.start.tables)

    def _store(self, tables: Any, *, used: bool) -> None:
        self.sitting.local.put(TABLES + self.sitting.game.id, {"tables": tables, "used": used})

    @message
    def do_components(self, files: dict[str, bytes]) -> None:
        sitting = self.sitting
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", Notice)
            uploaded = read_tables(sitting.game.sheets, files)
        sitting.start_new(self.for_next_game() | uploaded)
        tables = sitting.match.start.tables
        self._store(tables, used=True)
        if tables:
            sitting.say(h("p", f"This new game uses your own tables: {series(list(tables))}."))
        else:
            sitting.say(h("p", "Those tables are the same as the built-in ones."))
        for warning in caught:
            if issubclass(warning.category, Notice):
                sitting.say(h("p", str(warning.message)))

    @message
    def do_our_components(self) -> None:
        """The owner's tables are put by, not thrown away."""
        own = self._stored(self.sitting.game.id).get("tables")
        self.sitting.start_new(None)
        if own:
            self._store(own, used=False)

    @message
    def do_own_components(self) -> None:
        own = self._stored(self.sitting.game.id).get("tables")
        self.sitting.start_new(own)
        self._store(own, used=True)

    @message
    def do_workbook(self) -> None:
        game = self.sitting.game
        book = workbook.write(game.sheets, {**game.tables, **self.for_next_game()})
        self.sitting.download(f"{game.id}-tables.xlsx", book, XLSX)

    def html(self) -> Html:
        game = self.sitting.game
        if not game.sheets:
            return Html()
        tables = self.for_next_game()
        said = Html()
        switch = Html()
        if tables:
            said = h("p.small", f"A new game uses your own tables: {series(list(tables))}.")
            switch = button("Use the built-in tables", "our_components")
        elif self._stored(game.id).get("tables"):
            switch = button("Use my tables again", "own_components")
        buttons = h(
            "div.choices",
            button("Download the tables", "workbook", sign="download"),
            upload("Use my own tables", "components", ACCEPTED, MAX_TABLE_BYTES, multiple=True),
            switch,
        )
        return join(said, buttons)
