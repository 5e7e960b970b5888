"""The players and options at a real table, chosen once for all the widgets of a page."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from gamekit.core import Game, GamekitError, State, count

from .. import house
from ..forms import choice_label, chosen
from ..messages import message
from ..storage import DAMAGE
from ..view import View, key_of

OFF = (False, "off")  # an option's values for playing without something


class Choosing(View):
    """A view with drop-downs for players and options, which the page's others follow."""

    storage = "local"
    watches = (r":(party|checklist|scorepad)-\w+$",)
    game: Game[Any]
    players: int
    options: dict[str, Any]
    follows_page = True

    def offered(self) -> Collection[str]:
        """The options that this widget lets people choose."""
        raise NotImplementedError

    def followed(self) -> Collection[str]:
        """The options that it takes from the page."""
        return self.offered()

    def options_in_play(self) -> Mapping[str, Any]:
        return self.options

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        """Take these players and options, or raise GamekitError and change nothing."""
        raise NotImplementedError

    @property
    def _party_key(self) -> str:
        return f"gamekit:{self.page}:party-{self.game.id}"

    def _party(self) -> dict[str, Any]:
        if not self.follows_page:
            return {}
        party = self.local.get(self._party_key)
        if not isinstance(party, dict):
            party = self._party_kept_apart()
        return {name: party[name] for name in ("players", *self.game.options) if name in party}

    def _party_kept_apart(self) -> dict[str, Any]:
        """Version 0.1 kept a choice in each widget. Our own counts most, then the checklist's."""
        game = self.game
        keys = [key_of("scorepad", game.id, pad.name, None) for pad in game.pads[:1]]
        keys += [key_of("checklist", game.id, ""), self.key]
        party: dict[str, Any] = {}
        for key in keys:
            kept = self.local.get(f"gamekit:{self.page}:{key}")
            with suppress(*DAMAGE):  # the widget that owns it says so
                party |= {"players": kept["players"], **kept["options"]}
        return party

    def _take(self, party: Mapping[str, Any]) -> None:
        options = {name: party[name] for name in self.followed() if name in party}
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


def party_in_words(game: Game[Any], s: State, options: Collection[str]) -> str:
    """The players, those of these options that add or change something, and any house rules."""
    words = [count(len(s.seats), "player")]
    for name in options:
        option = game.options[name]
        value = s.options[name]
        if option.house:
            continue
        if value is True:
            words.append(option.text)
        elif value not in OFF and value != option.default:
            words.append(f"{option.text}: {choice_label(value)}")
    if house_rules := house.in_words(game, s.options):
        words.append(f"{house.TITLE}, {house.NOT_PRINTED}: {'; '.join(house_rules)}")
    return " · ".join(words)
