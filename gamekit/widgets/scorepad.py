"""A score pad for a real table."""

from __future__ import annotations

from typing import Any

from gamekit.core import Fact, GamekitError, Words
from gamekit.core.files import printable
from gamekit.core.pads import Tally, find_pad, tally
from gamekit.core.rules import Rule
from gamekit.games import find

from .forms import chosen, control, setup_fields
from .html import Html, button, event_list, fold, h, join, note, reason, source_mark, sums
from .surface import Surface, live

LONGEST_NAME = 24


class ScorePad(Surface):
    """Scores what people type in, with the game's own scoring.

    `pad` picks one of a game's pads by name; the first scores the end. `entries` fills fields in
    beforehand, as position facts are given.
    """

    kind, storage = "scorepad", "local"

    def __init__(
        self,
        game: str,
        pad: str | None = None,
        players: int = 2,
        entries: dict[str, Any] | None = None,
        **options: Any,
    ) -> None:
        self.game = find(game)
        self.pad = find_pad(self.game, pad)
        self.title = self.pad.title
        self.names: list[str] = []
        self.players, self.options = players, options
        self.tally = tally(self.game, pad, players, entries or {}, (), options)
        self.typed: dict[str, dict[int, Any]] = {
            fact.name: fact.by_seat(entries[fact.name], self.tally.state)
            for fact in self.tally.fields
            if entries and fact.name in entries
        }
        super().__init__(game, self.pad.name, entries)

    def check(self) -> set[Rule]:
        """The rules that its working shows."""
        return {line.rule for line in (*self.tally.lines, self.tally.result) if line}

    def _score(self, **changes: Any) -> None:
        """Take the changes only if they can be scored."""
        now = {name: getattr(self, name) for name in ("players", "options", "typed", "names")}
        now |= changes
        seats = self.pad.players or now["players"]
        entries = {
            name: {seat: value for seat, value in values.items() if seat < seats}
            for name, values in now["typed"].items()
        }
        self.tally = tally(
            self.game, self.pad.name, now["players"], entries, now["names"], now["options"]
        )
        for name, value in changes.items():
            setattr(self, name, value)

    def do_choose(self, name: str, text: str) -> None:
        value = chosen(self.game, name, text)
        self._score(
            **{"players": value}
            if name == "players"
            else {"options": {**self.options, name: value}}
        )

    def do_enter(self, where: str, value: Any) -> None:
        name, _, seat = where.rpartition(":")
        values = {**self.typed.get(name, {}), int(seat): value}
        if value == "":
            del values[int(seat)]
        self._score(typed={**self.typed, name: values})
        self.done = True

    def do_name(self, seat: str, name: str) -> None:
        names = self.names + [""] * (max(self.game.players) - len(self.names))
        names[int(seat)] = printable(name).strip()[:LONGEST_NAME]
        self._score(names=names)

    def do_clear(self) -> None:
        self._score(typed={})
        self.done = False

    def remember(self) -> Any:
        return {name: getattr(self, name) for name in ("players", "options", "typed", "names")}

    def restore(self, kept: Any) -> None:
        if not isinstance(kept["typed"], dict) or not isinstance(kept["options"], dict):
            raise GamekitError("It is damaged.")
        typed = {
            name: {int(s): v for s, v in dict(one).items()} for name, one in kept["typed"].items()
        }
        names = [str(name) for name in kept["names"]]
        self._score(players=kept["players"], options=kept["options"], typed=typed, names=names)

    def _row(self, fact: Fact) -> Html:
        s, entry = self.tally.state, self.tally.entries[fact.name]
        label = h("p.label", fact.label, source_mark(fact.source))
        if not fact.each:
            box = control(fact.kind, entry, s, fact.label, "enter", f"{fact.name}:0")
            return h("div.row.single", label, box, data_key=fact.name)
        boxes = (
            h("div", h("small", who), control(
                fact.kind, entry[seat], s, f"{fact.label}: {who}", "enter", f"{fact.name}:{seat}"
            ))
            for seat, who in enumerate(s.names)
        )  # fmt: skip
        return h("div.row", label, h("div.seats", boxes), data_key=fact.name)

    def render(self) -> Html:
        s = self.tally.state
        names = (
            control(Words(), who, s, f"Name of player {seat + 1}", "name", str(seat))
            for seat, who in enumerate(s.names)
        )
        players = None if self.pad.players else self.players
        form = h(
            "div.form",
            h("p.kicker", self.title),
            h("div.fields", setup_fields(self.game, players, self.options, self.pad.options)),
            h("div.row", h("p.label", "Names"), h("div.seats", names)),
            map(self._row, self.tally.fields),
        )
        empty = note("info", h("p", "Type in what is on your table. The result follows as you go."))
        result = working(self.tally) if any(self.typed.values()) else empty
        clear = button("Clear the numbers", "clear", sign="eraser")
        return h(
            "div.card.sheet",
            form,
            h("div.aside", h("div.talk", live(result)), h("div.tools", clear)),
        )


def working(filled: Tally) -> Html:
    names = filled.state.names
    scored = any(line.track for line in filled.lines)
    totals = [
        (who, filled.totals[seat], "now" if seat in filled.winners else "total")
        for seat, who in enumerate(names)
    ]
    return join(
        filled.result and reason("Result.", filled.result, "good"),
        sums(totals) if scored else "",
        fold("Line by line", event_list(filled.lines), name="lines", open_=True),
    )
