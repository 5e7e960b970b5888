"""What a table and the desk share: choosing a game, keeping it, and saving and opening it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import gamekit
from gamekit.core import GamekitError, Match, links, saved
from gamekit.games import find, guides

from .. import house
from ..address import asked_for, first_game
from ..box import aid
from ..forms import chosen, setup_fields
from ..html import Html, button, fold, h, join, note, select, upload
from ..messages import message
from ..playing import Playing, a_match
from ..storage import DAMAGE
from ..view import DAMAGED
from . import shelf
from .owntables import OwnTables
from .shelf import Shelf, Shelved
from .shelflist import ShelfList

NOT_KEPT = (
    "This browser is not keeping your game, so a reload would lose it. Download it to be safe."
)


class Sitting(Playing):
    """A whole game in a view. Once it has been played on, it has a record on the shelf.

    The tab's session says which record is open in each game, and holds any that is untouched.
    """

    roomy = True
    watches = shelf.WATCHES
    shelf_kind: ClassVar[str] = shelf.GAMES

    def __init__(
        self, game: str | Match | None, players: int, seed: int | None, options: dict[str, Any]
    ) -> None:
        self.any_game = game is None
        self.open_games: dict[str, Any] = {}  # by game, what `_bookmark` gave when it was left
        self.previous = ""  # the record that was open before this one
        self.listing = ShelfList(self)
        self.own_tables = OwnTables(self)
        if game is None or isinstance(game, str):
            self._begin(self._first_match(first_game(game), players, seed, **options))
        else:
            self._begin(a_match(game))
        start = self.match.start
        given = (start.game.id, start.facts, game.history) if isinstance(game, Match) else game
        options = self.game.stated(options) | self.game.house_rules_on(start.options)
        super().__init__(given, players, seed, options)

    def parts(self) -> Sequence[object]:
        return self.listing, self.own_tables

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.local, self.session)

    def _first_match(self, game: str, players: int, seed: int | None, **options: Any) -> Match:
        return gamekit.new(game, players, seed, **options)

    def _begin(self, match: Match, kept: Any = None) -> None:
        """Sit down to a match that is not on the shelf, with what else `kept` says about it."""
        self.match = match
        self.game = match.game
        self.choices: dict[str, Any] = {"players": match.players, **match.state.options}
        self.record_id = shelf.new_id()
        self.name = match.game.guide.title  # for when it is first shelved
        self.played = False
        self.news = Html()  # about the game as a whole; it stays until the next move
        self._shelved = ""  # what `kept` gave when it was last the same as its record

    def resume(self) -> None:
        """Carry on, once a match has been put in place."""
        self.changed()
        self.announce()

    def announce(self) -> None:
        """Let the page's bar and address follow the game in play."""
        if self.any_game:
            self.tell_browser(query={"game": self.game.id})

    def _leave(self) -> None:
        self.stop_work()
        self.keep()
        self.open_games[self.game.id] = self._bookmark()
        if self.played:
            self.previous = self.record_id

    def replace(self, match: Match, kept: Any = None) -> None:
        """Put another match in place, and say where the old one is."""
        self._leave()
        self.tell_browser(close_dialogs=True)
        left = self.shelf.get(self.record_id)
        self._begin(match, kept)
        self.resume()
        if left:
            back = button(f"Back to “{left.name}”", "take_down", left.id)
            self.say(h("p", f"“{left.name}” is kept under {self.listing.title}."), back)

    def say(self, *news: Any) -> None:
        self.news = join(self.news, note("info", news))

    def played_on(self) -> None:
        """The person has made this game their own, so it is kept from now on."""
        self.played = True
        self.news = Html()

    # Keeping

    def kept(self) -> dict[str, Any]:
        """What the game's record holds."""
        return {"game": saved.to_data(self.match), "over": self.match.is_over}

    def read(self, kept: Any) -> Match:
        return saved.from_data(kept["game"], find, "The game")

    def keep(self) -> None:
        if self.played:
            self._shelve()
        super().keep()

    def _shelve(self) -> None:
        kept = self.kept()
        text = json.dumps(kept)
        if text == self._shelved:
            return
        self._shelved = text
        old = self.shelf.get(self.record_id)
        name = old.name if old else self.shelf.free_name(self.name, self.shelf_kind)
        places = list(dict.fromkeys([*(old.places if old else ()), self.place]))
        self.shelf.put(
            Shelved(self.record_id, self.shelf_kind, name, self.shelf.now(), places, kept)
        )
        self.tell_browser(persist=True)

    def take_up(self, kept: Any, record_id: str, *, shelved: bool) -> None:
        """Put a kept game in place. If it cannot be opened, the one in play stays."""
        before = self.__dict__.copy()
        try:
            self._begin(self.read(kept), kept)
        except DAMAGE:
            self.__dict__.update(before)
            raise GamekitError(DAMAGED) from None
        self.stop_work()
        self.record_id = record_id
        self.played = shelved
        self._shelved = json.dumps(self.kept()) if shelved else ""

    def open_record(self, record: Shelved) -> None:
        if record.id != self.record_id:
            self._leave()
            self.take_up(record.kept, record.id, shelved=True)
            self.resume()
        self.tell_browser(close_dialogs=True)

    def clear_table(self) -> None:
        """Sit down to a new game like the one in play, which is about to be deleted."""
        self._leave()
        match = self.match
        self._begin(self._first_match(match.game.id, match.players, None, **match.state.options))
        self.resume()

    def _bookmark(self) -> dict[str, Any]:
        return (
            {"id": self.record_id} if self.played else {"id": self.record_id, "kept": self.kept()}
        )

    def _go_back_to(self, game: str | None) -> bool:
        """Take up what this tab had open in that game, or else the latest that was played here."""
        bookmark = self.open_games.get(game or "", {})
        record = self.shelf.get(bookmark.get("id", ""))
        if record is None and "kept" in bookmark:
            self.take_up(bookmark["kept"], bookmark["id"], shelved=False)
        else:
            here = [one for one in self.shelf.all(self.shelf_kind) if self.place in one.places]
            record = record or next((one for one in here if game in (None, one.game)), None)
            if record is None:
                return False
            self.take_up(record.kept, record.id, shelved=True)
        self.resume()
        return True

    def remember(self) -> Any:
        games = {**self.open_games, self.game.id: self._bookmark()}
        return {"current": self.game.id, "open": games, "previous": self.previous}

    def restore(self, kept: Any) -> None:
        self.open_games = {game: dict(bookmark) for game, bookmark in kept["open"].items()}
        self.previous = str(kept.get("previous", ""))
        self._last_game = str(kept["current"])

    def recall(self) -> None:
        if self.place in self.shelf.migrate():
            self.fault = DAMAGED
        self._last_game = ""
        super().recall()

    def arrive(self, query: str, fragment: str) -> None:
        asked = asked_for("game", query) if self.any_game else None
        try:
            if not self._go_back_to(asked or self._last_game or None) and self.any_game:
                self._start_on(asked or self.game.id)
        except GamekitError as error:
            self.fault = str(error)
        if self.any_game and fragment.startswith(links.PREFIX):
            self.tell_browser(forget_address="hash")
            self.opened(links.unpack(fragment, find), {})

    def catch_up(self, news: set[str], refused: Mapping[str, str]) -> None:
        late = filter(None, map(shelf.parse, refused.values()))
        copies = [one for one in map(self.shelf.add, late) if one and one.id != self.record_id]
        if shelf.PREFIX + self.record_id in news:
            self._follow_record()
        for copy in copies:
            self.say(h("p", f"What you did here meanwhile is kept as “{copy.name}”."))

    def _follow_record(self) -> None:
        """Another tab has changed the record of the game in play."""
        record = self.shelf.get(self.record_id)
        if record is None:
            self.played = False
            self._shelved = ""
            self.news = Html()
            self.say(h("p", "This was deleted in another tab. Play on, and it is kept again."))
        elif json.dumps(record.kept) != self._shelved:
            self.take_up(record.kept, record.id, shelved=True)
            self.caught_up()
            self.say(h("p", "This has moved on in another tab, and is now up to date."))

    def caught_up(self) -> None:
        self.changed()

    # What the person does

    def _start_on(self, game: str) -> None:
        tables = self.own_tables.of(game)
        if game != self.game.id or tables:
            self._begin(self._first_match(game, 2, None, components=tables))
            self.resume()

    @message
    def do_game(self, game: str) -> None:
        if find(game) is not self.game:
            self._leave()
            if not self._go_back_to(game):
                self._start_on(game)

    @message
    def do_choose(self, name: str, text: str) -> None:
        self.choices[name] = chosen(self.game, name, text)

    @message
    def do_new(self) -> None:
        self.start_new(self.own_tables.for_next_game())

    def start_new(self, tables: Any) -> None:
        self.replace(gamekit.new(self.game.id, components=tables or None, **self.choices))

    @message
    def do_bring_back(self) -> None:
        if record := self.shelf.get(self.previous):
            self.open_record(record)

    def download_game(self, match: Match, kept: Mapping[str, Any], name: str) -> None:
        self.download(f"{match.game.id}-game.json", saved.dumps(match, **self.extras(kept, name)))

    def extras(self, kept: Mapping[str, Any], name: str) -> dict[str, Any]:
        """What a downloaded file holds besides the game."""
        return {"name": name}

    @message
    def do_save(self) -> None:
        record = self.shelf.get(self.record_id)
        self.download_game(self.match, self.kept(), record.name if record else self.name)

    @message
    def do_open(self, files: dict[str, bytes]) -> None:
        for name, contents in files.items():
            data = saved.parse(contents, name)
            match = saved.from_data(data, find, name)
            whole = saved.to_data(match)
            twin = next(
                (r for r in self.shelf.all(self.shelf_kind) if r.kept["game"] == whole), None
            )
            if twin:
                self.open_record(twin)
                continue
            self.opened(match, data)
            self.played = bool(match.moves or match.notes or match.branches)
            if isinstance(data.get("name"), str):
                self.name = shelf.tidy_name(data["name"]) or self.name

    def opened(self, match: Match, data: Mapping[str, Any]) -> None:
        """A match has come from a file, with this data, or from a link."""
        self.replace(match)

    # What the person sees

    def opener(self) -> Html:
        return upload("Open a saved game", "open", ".json", saved.MAX_BYTES)

    def settings(self, seats: Html, ticks: Html, question: Html) -> Html:
        game = self.game
        titles = {name: guide.title for name, guide in guides().items()}
        has_previous = self.previous != self.record_id and self.shelf.get(self.previous)
        which = select("Game", titles, game.id, "game") if self.any_game else ""
        printed = h("div.fields", setup_fields(game, None, self.choices))
        options = join(printed, ticks, house.fields(game, self.choices))
        return h(
            "div.stack",
            h("div.fields", which, setup_fields(game, self.choices["players"], {}, only=())),
            h("div.fields.seating", seats),
            question,
            fold("Options", options, name="options") if game.options or ticks else "",
            h("div", button("Start a new game", "new", look="go")),
            aid.notice(self.game),
            h(
                "div.choices",
                button("Download this game", "save", sign="download"),
                self.opener(),
                button("Back to the game before", "bring_back") if has_previous else "",
            ),
            self.own_tables.html(),
        )

    @message
    def do_dismiss(self) -> None:
        self.news = Html()

    def notices(self) -> Html:
        warning = "" if self.keeping else note("remark", h("p", NOT_KEPT))
        about_file = note("remark", h("p", self.match.notice)) if self.match.notice else ""
        dismiss = h("div", button("OK", "dismiss")) if self.news else ""
        changed = house.chip(self.game, self.match.state.options)
        return h("div.notices", changed, warning, about_file, self.news, dismiss, role="status")
