"""What a table and the desk share: choosing a game, its log, and saving and opening it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gamekit
from gamekit.core import GamekitError, Match, links, saved
from gamekit.core.events import Event
from gamekit.core.tables import MAX_TABLE_BYTES
from gamekit.games import find, guides

from . import aid
from .forms import chosen, setup_fields
from .html import Html, button, fold, h, join, note, reason, select, sums, upload
from .page import asked_for, first_game, follow
from .play import Playing, a_match

LOG_PAGE = 12


class Sitting(Playing):
    """A whole game in a widget. Each game's latest match is kept, so switching loses nothing."""

    storage = "local"

    def __init__(
        self, game: str | Match | None, players: int, seed: int | None, options: dict[str, Any]
    ) -> None:
        self.any_game = game is None
        self.others: dict[str, Any] = {}  # what `_kept` gave for the games not now in play
        self.replaced: Any = None  # and for the last match that a new one took the place of
        if game is None or isinstance(game, str):
            self._begin(self._first_match(first_game(game), players, seed, **options))
        else:
            self._begin(a_match(game))
        start = self.match.start
        given = (start.game.id, start.facts, game.history) if isinstance(game, Match) else game
        super().__init__(given, players, seed, options)

    def _first_match(self, game: str, players: int, seed: int | None, **options: Any) -> Match:
        return gamekit.new(game, players, seed, **options)

    def _begin(self, match: Match, kept: Any = None) -> None:
        """Sit down to a match, with what else `_kept` stored about it."""
        self.match, self.game = match, match.game
        self.choices: dict[str, Any] = {"players": match.players, **match.state.options}
        self.tables: dict[str, Any] = dict(match.start.tables)
        self.log_length = LOG_PAGE

    def resume(self) -> None:
        """Carry on, once a match has been put in place."""
        self.changed()
        self.announce()

    def announce(self) -> None:
        """Let the page's bar and address follow the game in play."""
        if self.any_game and self._live:
            follow(self.game.id)
            self.tell_browser(query={"game": self.game.id})

    def replace(self, match: Match) -> None:
        """Put another match in place, and keep the old one where it can be had back."""
        self.stop_work()
        self.others[self.game.id] = self._kept()
        self.replaced = self.others.pop(match.game.id, None)
        self._begin(match)
        self.resume()

    # Keeping

    def _kept(self) -> dict[str, Any]:
        return {"game": saved.to_data(self.match)}

    def read(self, kept: Any) -> Match:
        return saved.from_data(kept["game"], find, "The game")

    def _take_up(self, kept: Any) -> None:
        match = self.read(kept)
        self.stop_work()
        self._begin(match, kept)
        self.resume()

    def remember(self) -> Any:
        games = {**self.others, self.game.id: self._kept()}
        return {"version": 1, "current": self.game.id, "games": games, "replaced": self.replaced}

    def restore(self, kept: Any) -> None:
        self.others, self.replaced = dict(kept["games"]), kept.get("replaced")
        named = not self.any_game or asked_for("game") in guides()
        wanted = self.game.id if named else kept["current"]
        if wanted in self.others:
            self._take_up(self.others.pop(wanted))

    def arrive(self, query: str, fragment: str) -> None:
        if self.any_game and fragment.startswith(links.PREFIX):
            self.tell_browser(forget_address="hash")
            self.opened(links.unpack(fragment, find))
        elif self.any_game and (game := asked_for("game", query)):
            self.do_game(game)

    def opened(self, match: Match) -> None:
        self.replace(match)

    # What the person does

    def do_game(self, game: str) -> None:
        if find(game) is self.game:
            return
        leaving = {self.game.id: self._kept()}
        if game in self.others:
            self._take_up(self.others[game])
            del self.others[game]
            self.others |= leaving
        else:
            self.replace(self._first_match(game, 2, None))

    def do_choose(self, name: str, text: str) -> None:
        self.choices[name] = chosen(self.game, name, text)

    def do_new(self) -> None:
        self.replace(gamekit.new(self.game.id, components=self.tables or None, **self.choices))

    def do_bring_back(self) -> None:
        if self.replaced:
            now = self._kept()
            self.others[self.game.id] = now
            self._take_up(self.replaced)
            self.replaced = self.others.pop(self.game.id, now)

    def do_save(self) -> None:
        self.download(f"{self.game.id}-game.json", saved.dumps(self.match))

    def do_open(self, files: dict[str, bytes]) -> None:
        for name, data in files.items():
            self.opened(saved.loads(data, find, name))

    def do_components(self, files: dict[str, bytes]) -> None:
        tables = {**self.tables, **files}
        self.replace(gamekit.new(self.game.id, components=tables, **self.choices))

    def do_our_components(self) -> None:
        self.tables = {}
        self.do_new()

    def do_earlier(self) -> None:
        self.log_length *= 4

    # What the person sees

    def opener(self) -> Html:
        return upload("Open a saved game", "open", ".json", saved.MAX_BYTES)

    def settings(self, *more: Any) -> Html:
        titles = {name: guide.title for name, guide in guides().items()}
        own = button("Use the built-in tables", "our_components") if self.tables else ""
        return h(
            "div.stack",
            aid.notice(self.game),
            h(
                "div.fields",
                select("Game", titles, self.game.id, "game") if self.any_game else "",
                setup_fields(self.game, self.choices["players"], self.choices),
                more,
            ),
            h(
                "div.choices",
                button("Start a new game", "new", look="go"),
                button("Back to the game before", "bring_back") if self.replaced else "",
                button("Download this game", "save", sign="download"),
                self.opener(),
                upload("Use my own tables", "components", ".csv", MAX_TABLE_BYTES, multiple=True),
                own,
            ),
        )

    def result(self) -> Html:
        match = self.match
        if not match.result:
            return note("remark", h("p", match.notice)) if match.notice else Html()
        rows = zip(match.names, match.scores(), range(match.players), strict=True)
        totals = sums((who, n, "now" if seat in match.winners else "") for who, n, seat in rows)
        return join(reason("Game over.", match.result, "good"), totals)

    def log(self, seat: int | None, item: Callable[[int, Event], Html]) -> Html:
        """The latest events, newest first."""
        since = max(0, len(self.match.state.events) - self.log_length)
        events: list[Event] = self.match.log(seat, since)
        items = [item(at, event) for at, event in enumerate(events, since)][::-1]
        earlier = button("Show earlier", "earlier") if since else ""
        return fold("Log", h("div.log", h("ul.events", items), earlier), name="log", open_=True)


def a_seat(match: Match, text: str) -> int:
    if not text.isdigit() or int(text) >= max(match.game.players):
        raise GamekitError(f"There is no seat {text}.")
    return int(text)
