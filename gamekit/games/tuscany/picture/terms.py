"""The words of The Castles of Tuscany that a newcomer must be told, each with its picture."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Term
from gamekit.scene import Picture, Rect, kit, palette, sprite

from ..rules.parts import HEXAGON
from . import art
from .box import region_board, start_card
from .supply import WOOD

BLUE = art.PLAYERS[0]
THREE_TOUCHING = ((-12, -14), (-12, 14), (12, 0))


def _display() -> Picture:
    shapes: Picture = (Rect(-34, -32, 68, 64, WOOD),)
    shapes += art.tile("city", -16, -15, 15) + art.tile("inn", 16, -15, 15)
    shapes += art.tile("quarry", -16, 15, 15) + art.tile("village", 16, 15, 15)
    return shapes


def _zone() -> Picture:
    shapes: Picture = ()
    for x, y in THREE_TOUCHING:
        shapes += art.tile("village", x, y, 16)
    return shapes


def _lap() -> Picture:
    shapes: Picture = ()
    for seat, (x, y) in enumerate(THREE_TOUCHING):
        shapes += kit.meeple(art.PLAYERS[seat], art.INITIALS[seat], x, y, 26)
    return shapes


def _table() -> Iterator[Term]:
    yield Term("region", "Your own 30 coloured spaces, which you cover with tiles.", region_board())
    yield Term(
        "start castle",
        "Your first tile, which scores nothing and has no effect.",
        art.face("castle"),
    )
    yield Term("display", "The eight face-up tiles that everyone takes from.", _display())
    yield Term(
        "stack",
        "One of your three piles of {short?three|seven} face-down tiles, "
        "from which you refill the display.",
        art.stack(7, BLUE, 0, 0, 22),
    )
    yield Term(
        "reserve",
        "The spare face-down tiles, used when the display shows five of one colour.",
        art.stack(24, art.NEUTRAL, 0, 0, 22),
    )
    yield Term(
        "storage",
        "The place on your player board where a tile waits until you place it.",
        (Rect(-32, -30, 64, 60, palette.CREAM, BLUE, 2), art.outline(0, 0, 26)),
    )
    yield Term(
        "bonus tile",
        "A square tile that improves one thing for you, for the rest of the game.",
        art.bonus("cards", 0, 0, 56),
    )


def _means() -> Iterator[Term]:
    card = art.card("village", 0, 0, 46, 64)
    yield Term("region card", "A card in one of the eight colours, which pays for tiles.", card)
    yield Term(
        "payment",
        "Half the price of a tile: one card of its colour, one pair, or one worker.",
        card,
    )
    yield Term(
        "pair",
        "Two cards of the same colour, which replace one card of any other colour.",
        art.card("quarry", -12, -3, 40, 56) + art.card("quarry", 12, 3, 40, 56),
    )
    yield Term("worker", "An orange figure, which replaces one card when you pay.", art.worker(52))
    yield Term("marble", "A white block, which buys a second action in a turn.", art.marble(52))
    yield Term(
        "yield card",
        "A card with a small reward, which you turn over when you place a wagon.",
        (sprite("tuscany-yield-back", 0, 0, 46),),
    )
    yield Term(
        "blue hexagon",
        "A joker, which you store and then place as a tile of any colour.",
        art.face(HEXAGON),
        ("hexagon",),
    )


def _scoring() -> Iterator[Term]:
    yield Term(
        "green point",
        "A point that is added to your red points at the end of every round.",
        art.points("green", 1, 0, 0),
    )
    yield Term(
        "red point",
        "A point of your real score: whoever ends with most of them wins.",
        art.points("red", 1, 0, 0),
    )
    yield Term("zone", "One, two or three touching spaces of the same colour.", _zone())
    yield Term(
        "crop",
        "Olives, grapes, wheat or livestock, as shown on a farm.",
        art.face("farm-olives-grapes"),
    )
    yield Term(
        "colour bonus",
        "Green points for the first two players to cover all their spaces of one colour.",
        art.colour_bonus("city"),
    )
    yield Term("start player", "The player who goes first, for the whole game.", start_card())
    yield Term("lap", "One turn for each player, beginning with the start player.", _lap())


def terms() -> Iterator[Term]:
    yield from _table()
    yield from _means()
    yield from _scoring()
