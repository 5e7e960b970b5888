"""The parts of a table that are not always in view. The one that a question is about opens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gamekit.scene import Panel, Picture, sprite
from gamekit.scene.marks import Marks
from gamekit.scene.panel import BOARD, MINE, REFERENCE, RIVAL

from ..html import Html, button, h
from ..messages import message
from ..pictures import small
from ..stage import count_among

RIVALS = "Rivals"
RULES = "Rules"
LOG = "Log"
MORE = "More"
RESULT = "Result"
REVIEW = "Review"
SIGNS = {
    RIVALS: "meeple",
    RULES: "book",
    LOG: "log",
    MORE: "menu",
    RESULT: "star",
    REVIEW: "search",
}


class Tab(NamedTuple):
    name: str
    sign: Picture
    panels: list[Panel]


def own_tab(name: str) -> Tab:
    colour = "#e8926f" if name == RIVALS else ""
    return Tab(name, (sprite(f"common-{SIGNS[name]}", 0, 0, 24, colour),), [])


def _tab_name(panel: Panel) -> str:
    if panel.role == RIVAL:
        return RIVALS
    return panel.tab or ("Board" if panel.role == BOARD else panel.title)


def tabs_of(panels: Sequence[Panel], is_phone: bool) -> dict[str, Tab]:
    """On a laptop, the panels for reference. On a phone, all but your own, the board first."""
    found: dict[str, Tab] = {}
    for panel in sorted(panels, key=lambda panel: panel.role != BOARD):
        if panel.role == REFERENCE or (is_phone and panel.role != MINE):
            name = _tab_name(panel)
            sign = panel.sign or (sprite("common-card", 0, 0, 24),)
            new = own_tab(RIVALS) if name == RIVALS else Tab(name, sign, [])
            found.setdefault(name, new).panels.append(panel)
    if is_phone:
        found[RIVALS] = found.pop(RIVALS, own_tab(RIVALS))  # always the last
    return found


class Tabs:
    def __init__(self) -> None:
        self.open = ""  # none on a laptop; on a phone, wherever play is going on
        self._by_itself = False
        self._stamp = -1

    @message
    def do_tab(self, name: str) -> None:
        self.open = str(name)
        self._by_itself = False

    def shown(self, tab: Tab, marks: Marks) -> Tab:
        """One that has opened by itself shows only the panels that the question is about."""
        asked = [panel for panel in tab.panels if count_among([panel], marks.offered)]
        is_narrowed = self._by_itself and asked and asked[0].role == REFERENCE
        return tab._replace(panels=asked) if is_narrowed else tab

    def follow(
        self, stamp: int, tabs: dict[str, Tab], others: Sequence[Panel], marks: Marks
    ) -> None:
        """Once for each question: stay if it can be answered here, or else go where it can."""
        if stamp == self._stamp:
            return
        self._stamp = stamp
        asked = {name: count_among(tab.panels, marks.offered) for name, tab in tabs.items()}
        best = max(asked, key=lambda name: asked[name], default="")
        if asked.get(self.open):
            return
        if best and asked[best] > count_among(others, marks.offered):
            self.open = best
            self._by_itself = True
        elif self._by_itself or marks.offered:
            self.open = ""

    def button(self, tab: Tab, is_open: bool, closes: bool, marks: Marks) -> Html:
        """A tab that has something to tap says so."""
        return button(
            [small(tab.sign), h("span", tab.name)],
            "tab",
            "" if is_open and closes else tab.name,
            look="tab.offered" if count_among(tab.panels, marks.offered) else "tab",
            aria_pressed=str(is_open).lower(),
            data_holds=" ".join(panel.name for panel in tab.panels) or None,
            data_key=tab.name,
        )
