"""The players and options at a real table, chosen once for all the widgets of a page."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from gamekit.core import Game, GamekitError

from ..forms import chosen
from ..messages import message
from ..view import View


class Choosing(View):
    """A view with drop-downs for players and options, which the page's others follow."""

    storage = "local"
    watches = (r":party-\w+$",)
    game: Game[Any]
    players: int
    options: dict[str, Any]
    follows_page = True

    def offered(self) -> Collection[str]:
        """The options that this widget lets people choose."""
        raise NotImplementedError

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        """Take these players and options, or raise GamekitError and change nothing."""
        raise NotImplementedError

    @property
    def _party_key(self) -> str:
        return f"gamekit:{self.page}:party-{self.game.id}"

    def _party(self) -> dict[str, Any]:
        party = self.local.get(self._party_key)
        if not isinstance(party, dict) or not self.follows_page:
            return {}
        return {name: party[name] for name in ("players", *self.game.options) if name in party}

    def _take(self, party: Mapping[str, Any]) -> None:
        options = {name: party[name] for name in self.offered() if name in party}
        self.set_up(party.get("players", self.players), self.options | options)

    @message
    def do_choose(self, name: str, text: str) -> None:
        party = {"players": self.players, **self._party(), name: chosen(self.game, name, text)}
        options = {key: value for key, value in party.items() if key != "players"}
        self.game.empty_table(party["players"], 0, options, {})  # it must suit the others too
        self._take(party)
        if self.follows_page:
            self.local.put(self._party_key, party)

    def recall(self) -> None:
        super().recall()
        self._follow_page()

    def catch_up(self, news: set[str], refused: Mapping[str, str]) -> None:
        super().catch_up(news, refused)
        self._follow_page()

    def _follow_page(self) -> None:
        with suppress(GamekitError):  # an option that its author fixed rules that choice out
            self._take(self._party())
