"""Widgets for the real table: the setup to tick off, and the parts of the player aid."""

from __future__ import annotations

from typing import Any

import gamekit
from gamekit.core.errors import unknown
from gamekit.games import find

from . import aid
from .forms import chosen, setup_fields
from .handout import handout
from .html import Html, button, fold, h, join, note, rule_chip, tick
from .surface import Surface

PARTS = ("notice", "teach", "turn", "scoring", "mistakes", "tips", "components", "credits")


class Checklist(Surface):
    """The setup of a real table, for the players and options that the reader chooses.

    `only` keeps the lines whose rule ids begin so, and then the options stay as they are given.
    """

    kind, storage = "checklist", "local"

    def __init__(
        self, game: str, players: int = 2, *, only: str | tuple[str, ...] = "", **options: Any
    ) -> None:
        self.game, self.only = find(game), only
        self._choose(players, options, [])
        super().__init__(game, only)

    def _choose(self, players: int, options: dict[str, Any], ticked: list[str]) -> None:
        lines = self.game.checklist(self.game.empty_table(players, 0, options, {}))
        self.lines = [line for line in lines if self.game.rule(line.rule).id.startswith(self.only)]
        self.players, self.options, self.ticked = players, options, ticked
        self.done = all(line.text in ticked for line in self.lines)

    def do_choose(self, name: str, text: str) -> None:
        choices = {"players": self.players, **self.options, name: chosen(self.game, name, text)}
        self._choose(choices.pop("players"), choices, self.ticked)

    def do_tick(self, at: str, on: bool) -> None:
        text = self.lines[int(at)].text
        self._choose(
            self.players, self.options, [t for t in self.ticked if t != text] + [text] * on
        )

    def do_clear(self) -> None:
        self._choose(self.players, self.options, [])

    def remember(self) -> Any:
        return {"players": self.players, "options": self.options, "ticked": self.ticked}

    def restore(self, kept: Any) -> None:
        self._choose(kept["players"], dict(kept["options"]), list(kept["ticked"]))

    def render(self) -> Html:
        items = (
            h("li", tick(text, text in self.ticked, "tick", at), rule_chip(self.game.rule(rule)))
            for at, (rule, text) in enumerate(self.lines)
        )
        offered = () if self.only else None
        printable = button("Printable handout", "handout", sign="print")
        return h(
            "div.card.plain",
            h("div.fields", setup_fields(self.game, self.players, self.options, offered)),
            h("ol.checks", items),
            note("good", h("p", "The table is ready.")) if self.done else "",
            h("div.choices", button("Clear the ticks", "clear", sign="eraser"), printable),
        )

    def do_handout(self) -> None:
        page = handout(self.game, self.players, self.options)
        self.download(f"{self.game.id}-handout.html", page, "text/html")


class Guide(Surface):
    """One part of a game's player aid: see `PARTS`."""

    kind = "guide"

    def __init__(self, game: str, part: str) -> None:
        if part not in PARTS:
            raise unknown("part of the guide", part, PARTS)
        self.game, self.part = find(game), part
        super().__init__(game, part)

    def render(self) -> Html:
        game, part = self.game, self.part
        if part == "components":
            lists = aid.groups(game.glossary(gamekit.position(game.id).state))
            body = join(
                fold(group, entries, name=group, open_=not at)
                for at, (group, entries) in enumerate(lists.items())
            )
        elif part in ("turn", "scoring", "mistakes"):
            body = aid.lines(game, getattr(game.guide, part), "ul" if part == "mistakes" else "ol")
        else:
            return Html(getattr(aid, part)(game))
        return h("div.card.plain", body)
