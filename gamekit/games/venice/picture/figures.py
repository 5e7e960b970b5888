"""The expansion's pieces: Da Vinci, the Admiral and the contraptions."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Circle, Panel, Rect, kit, palette

from ..rules.state import State
from . import art

NAMES = {"da-vinci": "Da Vinci", "admiral": "The Admiral"}
RULES = {"da-vinci": "davinci.discount", "admiral": "admiral.meeting"}
POWERS = {
    "da-vinci": "His holder may complete a mission from hand one cube or scroll short.",
    "admiral": "As a pilot he stops meetings from giving intrigue.",
}


def holder_of(s: State, figure: str) -> int | None:
    return s.admiral if figure == "admiral" else s.da_vinci


def ashore(s: State, seat: int) -> list[str]:
    """The figures that stand on a player's board."""
    held = [figure for figure in NAMES if holder_of(s, figure) == seat]
    return [figure for figure in held if figure != "admiral" or not s.aboard]


def _whereabouts(s: State, figure: str) -> str:
    holder = holder_of(s, figure)
    if holder is None:
        return "Nobody holds him."
    if figure == "da-vinci":
        return f"{s.names[holder]} holds him."
    if s.aboard:
        return f"He is the pilot of {s.admirals_boat()}."
    return f"He is on {s.names[holder]}'s board, where he protects nobody."


def draw_figure(p: Panel, s: State, figure: str, x: float, y: float, size: float) -> None:
    p.put(figure, art.sign(figure, size, x, y))
    p.piece(
        figure,
        Circle(x, y, size / 2),
        f"{NAMES[figure]}. {POWERS[figure]} {_whereabouts(s, figure)}",
        fact=(figure.replace("-", "_"), 0),
        title=NAMES[figure],
        rule=RULES[figure],
        face=art.sign(figure, 60),
    )


def draw_supply(p: Panel, s: State, x: float, y: float) -> None:
    """The contraptions at the Workshop."""
    spare = s.spare_contraptions
    p.put("contraption", art.sign("contraption", 26, x, y - 4), spare)
    p.add(*kit.disc(palette.INK, spare, x + 5, y + 9, 18))
    about = f"The Workshop has {count(spare, 'contraption')}."
    area = Rect(x - 15, y - 17, 30, 36)
    p.piece("contraptions", area, about, title="Contraptions", rule="workshop.quick")
