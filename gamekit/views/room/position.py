"""A picture that a teacher's page has handed over, read and checked. See views/offers.py."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.core import GamekitError, Match, saved
from gamekit.core.files import printable
from gamekit.core.frame import Moment
from gamekit.games import find
from gamekit.scene import Panel
from gamekit.scene.marks import Marks
from gamekit.scene.panel import REFERENCE

from ..html import Html, h
from ..stage import count_among
from ..storage import DAMAGE
from . import limits

LONGEST_TEXT = 2_000
UNREADABLE = "That position could not be read. Reload the page, and try again."


def text_in(offer: Mapping[str, Any], name: str) -> str:
    return printable(str(offer.get(name) or ""))[:LONGEST_TEXT]


def lead(offer: Mapping[str, Any]) -> Html:
    """The heading and the words of the teacher's screen."""
    heading = text_in(offer, "heading")
    return h("div.lead", h("h2", heading), h("p", text_in(offer, "words"))) if heading else Html()


def read_match(data: Any) -> Match:
    try:
        if len(data["moves"]) > limits.MOVES:
            raise GamekitError(f"A room takes a position of up to {limits.MOVES:,} moves.")
        return saved.from_data({**data, "branches": [], "notes": []}, find, "That position")
    except DAMAGE:
        raise GamekitError(UNREADABLE) from None


def _marks(given: Mapping[str, Any]) -> Marks:
    return Marks(
        changed=set(map(str, given["changed"])),
        chosen=list(map(str, given["chosen"])),
        lit=list(map(str, given["lit"])),
        paths=[list(map(str, path)) for path in given["paths"]],
    )


def cast_panels(moment: Moment, seat: int | None, wide: bool, marks: Marks) -> list[Panel]:
    """A whole table, less the panels for reference that nothing points to."""
    keys = {*marks.chosen, *marks.changed, *marks.offered, *marks.counts}
    panels = moment.scene(seat, None, wide)
    return [one for one in panels if one.role != REFERENCE or count_among([one], keys)]


class Position:
    """`moment` is what is shown: the `match`, or one of the steps that led to it."""

    def __init__(self, offer: Mapping[str, Any]) -> None:
        if not offer.get("game"):
            raise GamekitError("This screen has no board. Go to one that has.")
        self.match = read_match(offer["game"])
        self.moment: Moment = self.match
        self.said = text_in(offer, "said")
        self.shows_holdings = bool(offer.get("you"))
        try:
            if offer.get("step"):
                since, at = offer["step"]
                self.moment = self.match.frames(since)[at]
            self.seat: int | None = offer["seat"]
            self.focus: list[str] | None = offer["focus"]
            self.marks = _marks(offer["marks"])
            self.moment.scene(self.seat, self.focus)
        except DAMAGE:
            raise GamekitError(UNREADABLE) from None
