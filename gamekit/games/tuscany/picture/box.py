"""What is in the box. The counts are the printed ones."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Content
from gamekit.scene import Circle, Picture, Rect, kit, palette, sprite

from ..rules.parts import HEXAGON
from ..rules.state import State
from . import art

BLUE = art.PLAYERS[0]


def region_board() -> Picture:
    shapes: Picture = ()
    for kind, x, y in (("farm", -21, -12), ("city", 0, 0), ("inn", 21, -12), ("village", 21, 12)):
        shapes += (sprite("tuscany-tile", x, y, 28, palette.pale(art.COLOURS[kind])),)
        shapes += art.mark(kind, x, y, 14, art.COLOURS[kind])
    return shapes


def start_card() -> Picture:
    return Rect(-23, -32, 46, 64, palette.CREAM, palette.OUTLINE), *kit.words("1st", 18)


def _player_board() -> Picture:
    stacks = (sprite("tuscany-tile", x, 0, 22, BLUE) for x in (-24, 0, 24))
    return Rect(-40, -24, 80, 48, palette.CREAM, BLUE, 2), *stacks


def contents(s: State) -> Iterator[Content]:
    group = "Tiles"
    text = "Each player has 21, and a start castle."
    yield Content(group, "Player tiles", 88, art.tile("city", 0, 0, 30), text)
    back = (sprite("tuscany-tile", 0, 0, 60, art.NEUTRAL),)
    yield Content(group, "Neutral tiles", 32, back, "Their backs are beige.")
    square = art.bonus("cards", 0, 0, 56)
    yield Content(group, "Bonus tiles", 25, square, "Square: five each of five kinds.")
    colour = art.colour_bonus("city")
    yield Content(group, "Colour bonus tiles", 8, colour, "One a colour, with sides I and II.")

    group = "Cards"
    card = art.card("village", 0, 0, 46, 64)
    yield Content(group, "Region cards", 122, card, "They pay for tiles of their colour.")
    back = (sprite("tuscany-yield-back", 0, 0, 46),)
    yield Content(group, "Yield cards", 27, back, "Small rewards, for wagons.")
    yield Content(group, "Start card", 1, start_card(), "Yours shows a lion.")

    group = "Pieces"
    yield Content(group, "Workers", 12, art.worker(52), "Orange figures.")
    yield Content(group, "Marble", 12, art.marble(52), "White blocks.")
    hexagon = art.tile(HEXAGON, 0, 0, 28)
    yield Content(group, "Blue hexagons", 10, hexagon, "Each stands for a tile of any colour.")
    markers = (*kit.disc(BLUE, "", -16, 8, 24), Rect(4, -20, 24, 40, BLUE, palette.WHITE))
    yield Content(group, "Score markers", 8, markers, "A short and a tall one for each player.")
    lap = kit.disc(BLUE, 50, 0, 0, 44)
    yield Content(group, "Markers for 50 and 100", 4, lap, "For a score that goes right round.")

    group = "Boards"
    yield Content(group, "Region boards", 12, region_board(), "Four each of A, B and C.")
    yield Content(group, "Player boards", 4, _player_board(), "For your stacks and your storage.")
    rings = (
        Circle(0, 0, 32, art.TRACKS["green"]),
        Circle(0, 0, 22, art.TRACKS["red"], palette.CREAM, 2),
        Circle(0, 0, 12, palette.CREAM),
    )
    yield Content(group, "Score board", 1, rings, "A green ring round a red one.")
