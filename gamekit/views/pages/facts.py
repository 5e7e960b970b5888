"""What a lesson's author needs to know about a game: its position facts, options and panels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import gamekit
from gamekit.games import find, guides

from ..html import Html, fold, h, join
from ..view import View


def _list(rows: Iterable[tuple[str, Any]]) -> Html:
    return h("ul.lines", (h("li", h("code", name), " ", text) for name, text in rows))


class Facts(View):
    """The keywords of `gamekit.position` and the names for `focus`, for one game or for all."""

    kind = "facts"

    def __init__(self, game: str | None = None) -> None:
        self.games = [find(name) for name in ([game] if game else guides())]
        super().__init__(game)

    def render(self) -> Html:
        sections = []
        for game in self.games:
            s = gamekit.position(game.id).state
            facts = (
                (
                    fact.name,
                    [
                        f"{fact.label}, for each seat" if fact.each else fact.label,
                        h("p.small", fact.kind.describe(s)),
                    ],
                )
                for fact in game.facts
            )
            options = ((name, f"{o.text}: {o.choices}") for name, o in game.options.items())
            drawn = (one() if callable(one) else one for one in game.picture(s, 0, False))
            panels = ((panel.name, panel.title) for panel in drawn)
            parts = {"Facts": facts, "Options": options, "Panels": panels}
            body = ((h("h3", title), _list(rows)) for title, rows in parts.items())
            sections.append(fold(f"{game.guide.title} ({game.id})", body, name=game.id))
        return h("div.card.plain", join(sections))
