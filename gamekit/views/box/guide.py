"""Widgets for the real table: the setup to tick off, and the parts of the player aid."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import gamekit
from gamekit.core.errors import unknown
from gamekit.games import find

from ..forms import setup_fields
from ..html import Html, button, h, note, rule_chip, tick
from ..messages import message
from ..view import View
from . import aid
from .handout import handout
from .party import Choosing

PARTS = ("notice", "teach", "turn", "scoring", "mistakes", "tips", "components", "credits")


class Checklist(Choosing):
    """The setup of a real table, for the players and options that the reader chooses.

    `only` keeps the lines whose rule ids begin so, and then the options stay as they are given.
    """

    kind = "checklist"

    def __init__(
        self, game: str, players: int = 2, *, only: str | tuple[str, ...] = "", **options: Any
    ) -> None:
        self.game = find(game)
        self.only = only
        self.ticked: list[str] = []
        self.cleared: list[str] = []
        self.set_up(players, options)
        super().__init__(game, only)

    def offered(self) -> Collection[str]:
        return () if self.only else self.game.options

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        lines = self.game.checklist(self.game.empty_table(players, 0, options, {}))
        self.lines = [line for line in lines if self.game.rule(line.rule).id.startswith(self.only)]
        self.players = players
        self.options = options
        self._tick(self.ticked)

    def _tick(self, ticked: list[str]) -> None:
        self.ticked = ticked
        self.done = all(line.text in ticked for line in self.lines)

    @message
    def do_tick(self, at: str, on: bool) -> None:
        text = self.lines[int(at)].text
        others = [one for one in self.ticked if one != text]
        self._tick([*others, text] if on else others)
        self.cleared = []

    @message
    def do_clear(self) -> None:
        if self.ticked:
            self.cleared = self.ticked
            self._tick([])

    @message
    def do_unclear(self) -> None:
        if self.cleared:
            self._tick(self.cleared)
            self.cleared = []

    def remember(self) -> Any:
        return {"players": self.players, "options": self.options, "ticked": self.ticked}

    def restore(self, kept: Any) -> None:
        self.set_up(kept["players"], dict(kept["options"]))
        self._tick(list(kept["ticked"]))

    def render(self) -> Html:
        items = (
            h(
                "li",
                tick(text, text in self.ticked, "tick", at, data_keep=True),
                rule_chip(self.game.rule(rule)),
            )
            for at, (rule, text) in enumerate(self.lines)
        )
        return h(
            "div.card.plain",
            h("div.fields", setup_fields(self.game, self.players, self.options, self.offered())),
            h("ol.checks", items),
            note("good", h("p", "The table is ready.")) if self.done else "",
            h(
                "div.choices",
                button("Clear the ticks", "clear", sign="eraser"),
                button("Undo", "unclear", sign="rotate-left") if self.cleared else "",
                button("Printable handout", "handout", sign="print"),
            ),
        )

    @message
    def do_handout(self) -> None:
        page = handout(self.game, self.players, self.options)
        self.download(f"{self.game.id}-handout.html", page, "text/html")


class Guide(View):
    """One part of a game's player aid: see `PARTS`."""

    kind = "guide"

    def __init__(self, game: str, part: str) -> None:
        if part not in PARTS:
            raise unknown("part of the guide", part, PARTS)
        self.game = find(game)
        self.part = part
        super().__init__(game, part)

    def render(self) -> Html:
        game = self.game
        part = self.part
        if part == "components":
            body = aid.components(game, gamekit.position(game.id).state)
        elif part in ("turn", "scoring", "mistakes"):
            body = aid.lines(game, getattr(game.guide, part), "ul" if part == "mistakes" else "ol")
        else:
            return Html(getattr(aid, part)(game))
        return h("div.card.plain", body)
