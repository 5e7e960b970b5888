"""The parts of the guide for a real table, each for the page's players and options."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from gamekit.core.errors import unknown
from gamekit.games import find

from .. import house
from ..forms import setup_fields
from ..html import Html, button, h, join, note, search_box
from ..messages import message
from . import aid, slides
from .handout import handout_file
from .party import Choosing
from .slides import Slide
from .steps import Stepping

PARTS = (
    "party",
    "notice",
    "stand-ins",
    "rulebook",
    "box",
    "teach",
    "read-aloud",
    "first-round",
    "play",
    "turn",
    "scoring",
    "mistakes",
    "tips",
    "components",
    "credits",
)
STEPPED = {"read-aloud": slides.teach, "first-round": slides.first_round}
LISTS = ("stand-ins", "rulebook", "turn", "scoring", "mistakes")
LOOK_UP = "look-up"
NOTHING = "This game's guide has nothing here."


class Guide(Choosing, Stepping):
    """One part of a game's guide: see `PARTS`, which docs/teaching.md explains.

    It is for `players` and `options` until the page's "party" part, or a checklist, chooses others.
    """

    kind = "guide"

    def __init__(self, game: str, part: str, players: int | None = None, **options: Any) -> None:
        if part not in PARTS:
            raise unknown("part of the guide", part, PARTS)
        self.game = find(game)
        self.part = part
        self.tab = "turn"
        self.wanted = ""
        self.set_up(self.game.usual_players if players is None else players, options)
        super().__init__(game, part)

    def offered(self) -> Collection[str]:
        return self.game.options

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        self.table = self.game.empty_table(players, 0, options, {})
        self.players = players
        self.options = options

    @property
    def slides(self) -> list[Slide]:
        return STEPPED[self.part](self.game, self.table) if self.part in STEPPED else []

    def last_step(self) -> int:
        return len(self.slides) - 1

    def _tabs(self) -> dict[str, str]:
        return {
            "turn": "The turn",
            "scoring": f"{self.game.guide.round}'s end",
            LOOK_UP: "Pieces",
            "mistakes": "Remember",
        }

    @message
    def do_tab(self, tab: str) -> None:
        if tab not in self._tabs():
            raise unknown("tab", tab, self._tabs())
        self.tab = tab

    @message
    def do_look_up(self, wanted: str) -> None:
        self.wanted = str(wanted)

    @message
    def do_handout(self) -> None:
        self.download(*handout_file(self.game, self.players, self.options))

    def _choosers(self) -> Html:
        return join(
            h("div.fields", setup_fields(self.game, self.players, self.options)),
            house.fields(self.game, self.options),
            h("div.choices", button("Printable handout", "handout", sign="print")),
        )

    def _list(self, name: str) -> Html:
        if not getattr(self.game.guide_for(self.table), name):
            return note("info", h("p", NOTHING))
        return aid.lines(self.game, self.table, name)

    def _play(self) -> Html:
        """All that is needed during play, on one screen."""
        tabs = (
            button(label, "tab", tab, aria_pressed=str(tab == self.tab).lower())
            for tab, label in self._tabs().items()
        )
        if self.tab == LOOK_UP:
            finder = search_box("Find a piece by its name", self.wanted, "look_up")
            shown = join(finder, aid.gallery(self.game, self.table, self.wanted))
        else:
            shown = self._list(self.tab)
        leaf = h("div.stack", house.chip(self.game, self.options), shown, data_key=self.tab)
        return join(h("div.aid-tabs", tabs), leaf)

    def _on_a_card(self) -> Html:
        match self.part:
            case "party":
                return self._choosers()
            case "box":
                return aid.box(self.game, self.table)
            case "play":
                return self._play()
            case "components":
                return aid.components(self.game, self.table)
            case part if part in LISTS:
                return self._list(part.replace("-", "_"))
        return note("info", h("p", NOTHING))

    def render(self) -> Html:
        if self.slides:
            return self.show(self.slides[self.step])
        match self.part:
            case "notice":
                return aid.notice(self.game)
            case "teach":
                return aid.teach(self.game, self.table)
            case "tips":
                return aid.tips(self.game)
            case "credits":
                return aid.credits(self.game, self.table)
        return h("div.card.plain", self._on_a_card())
