"""The words of Tournay that a newcomer must be told, each with its picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gamekit.core import Term
from gamekit.scene import Picture, Rect, kit, palette, sprite

from ..rules.parts import EVENT_DECK
from ..rules.vocabulary import COLOURS
from . import art, faces

CARD = Rect(-26, -30, 52, 60)
PITCH = 22  # from one cell of a small district to the next
CELL_FILLS = {
    "y": art.FILLS["yellow"],
    "w": art.FILLS["white"],
    "r": art.FILLS["red"],
    "*": art.SKIES["yellow"],
    "-": palette.GREY,
    ".": art.GRASS,
}


def _grid(rows: Sequence[str]) -> Picture:
    """A small district, with a sign of CELL_FILLS for each cell."""
    cells = []
    for down, row in enumerate(rows):
        for across, sign in enumerate(row):
            fill = CELL_FILLS[sign]
            cells.append(Rect(PITCH * across, PITCH * down, 19, 19, fill, palette.OUTLINE, 1, 3))
    return tuple(cells)


def _card(colour: str, drawing: str) -> Picture:
    body = CARD._replace(fill=art.SKIES[colour], stroke=art.FILLS[colour], width=4)
    return body, *art.symbol(drawing, size=50)


def _citizens() -> Iterator[Term]:
    paving = Rect(-32, -28, 64, 56, art.PAVING, palette.OUTLINE, 1)
    three = kit.row([art.citizen(colour, size=24) for colour in COLOURS], 0, 0)
    upright = art.citizen("red", size=52)
    yield Term("citizen", "A yellow, white or red figure, which you use for an action.", upright)
    yield Term(
        "plaza",
        "Your town square, where your ready citizens wait.",
        (paving, *art.citizen("yellow", -14, 0), *art.citizen("red", 14, 0)),
    )
    yield Term("ready", "A citizen is ready while it is upright on its plaza.", (paving, *upright))
    yield Term(
        "lying",
        "A used citizen lies beside its plaza, and does nothing until its owner gathers.",
        art.lying("red", size=52),
    )
    yield Term("supply", "The spare citizens, which some buildings let you recruit.", three)
    yield Term("denier", "The money of the game, written d on a small card.", art.denier(1))
    yield Term(
        "hire",
        "To use a rival's ready citizen, paying that rival {hire:# denier}.",
        kit.row([art.denier(2), art.citizen("white")], 0, 0),
        ("hired", "hiring"),
    )
    yield Term(
        "income",
        "The action of laying down your own citizens of one colour, for {income:# denier} each.",
        kit.row([art.lying("yellow"), art.denier(2)], 0, 0),
    )
    yield Term(
        "gather",
        "The action that makes all your citizens ready, and clears your tokens.",
        (sprite("common-undo", 0, 0, 52, palette.BROWN),),
    )


def _district() -> Iterator[Term]:
    yield Term(
        "district",
        "The cards that you have played, in up to three rows and three columns.",
        _grid(["ywr", "ryw", "wy."]),
    )
    yield Term("cell", "One of the nine places in a district.", _grid(["...", ".y.", "..."]))
    yield Term(
        "building",
        "A card that does something when you work it with a citizen.",
        _card("yellow", "residence"),
    )
    yield Term(
        "character",
        "A card that takes no citizen, and helps you by itself.",
        (*_card("yellow", "architect"), *faces.arrows(CARD)),
    )
    yield Term("line", "The other cells in a card's row and column.", _grid(["*y*", "-*-", "-*-"]))
    yield Term(
        "prestige building",
        "A level III card, which scores for every player at the end.",
        (*_card("yellow", "belfry"), sprite("common-crown", 16, -21, 18)),
    )
    yield Term(
        "grey token",
        "It marks a building that a hired citizen has worked, until you gather.",
        art.grey_token(size=52),
    )


def _events() -> Iterator[Term]:
    yield Term(
        "event",
        "A card that strikes everyone, once for each coin on it, when a Town Crier is drawn.",
        faces.back(EVENT_DECK, CARD),
    )
    yield Term(
        "Town Crier",
        "The one card in each deck that makes the events strike.",
        art.symbol("crier", size=52),
        ("crier",),
    )
    yield Term(
        "damage token",
        "It stops a building or a character from doing anything, until you gather.",
        art.symbol("damage", size=52),
    )
    yield Term(
        "ransom",
        "What some events cost to fight: 1 denier more than the coins on them.",
        kit.row([art.citizen("red"), art.denier("?")], 0, 0),
    )
    yield Term(
        "rampart",
        "An event from your hand, laid face down to stop one event once, and worth 1 point.",
        art.symbol("rampart", size=52),
    )


def terms() -> Iterator[Term]:
    yield from _citizens()
    yield from _district()
    yield from _events()
