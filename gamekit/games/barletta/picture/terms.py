"""The words of Barletta that a newcomer must be told, each with its picture."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt

from gamekit.core import Term
from gamekit.scene import Circle, Icon, Picture, Poly, Text, arrow, hexagon, kit, palette

from . import art

GREEN = art.COLOURS[0]
RADIUS = 15  # of a hex
AHEAD, AHEAD_RIGHT, BACK_RIGHT, BACK, BACK_LEFT, AHEAD_LEFT = range(6)


def _next_hex(way: int) -> tuple[float, float]:
    return art.towards(0, 0, way, RADIUS * sqrt(3))


def _around(*lit: int) -> Picture:
    """A knight who faces east, with the hexes around him."""
    hexes = []
    for way in range(6):
        fill = palette.ORANGE if way in lit else palette.SAND
        hexes.append(Poly(hexagon(*_next_hex(way), RADIUS, False), fill, palette.WHITE))
    return (*hexes, *art.rider("ettore", GREEN, 0, -2, 30))


def _marker() -> Picture:
    x, y = _next_hex(AHEAD)
    return Circle(x, y, 10, palette.WHITE, GREEN, 2.5), Text(x, y, "E", 13, GREEN, True)


def _arrow(way: int) -> Picture:
    return tuple(arrow([art.towards(0, 0, way, 12), art.towards(0, 0, way, 36)], palette.RED, 3))


def _sign(name: str) -> Picture:
    return art.sign(name, size=40)


def _cubes(*colours: str) -> Picture:
    return kit.row([art.cube(colour) for colour in colours], 0, 0)


def _pieces() -> Iterator[Term]:
    style_card = art.card_back("style", 0, 0, 36)
    yield Term("ducat", "A coin, which a team can lose but never gains.", _sign("ducat"))
    yield Term(
        "pool", "A team's ducats: when it is empty, the team has lost.", kit.coin(24, 0, 0, 40)
    )
    yield Term(
        "flag", "Your team's banner, which costs you ducats if it is taken.", art.flag(0, 0, 0)
    )
    yield Term(
        "upgrade",
        "A card drawn in setup, which adds to a knight's fight, armour or initiative all game.",
        kit.row([art.sign("fight"), art.sign("armour"), art.sign("initiative")], 0, 0),
    )
    yield Term("style card", "A card with a path for your knight to ride.", style_card)
    yield Term(
        "base card",
        "The style card that you always get back: one step onto any front hex.",
        (*_around(), *_arrow(AHEAD_LEFT), *_arrow(AHEAD), *_arrow(AHEAD_RIGHT)),
    )
    yield Term(
        "tactics card",
        "A card that helps you once, at the moment that it names.",
        art.card_back("tactics", 0, 0, 36),
    )
    yield Term(
        "element",
        "What you pay with: any one cube, or any card in your hand but the base card.",
        kit.row([art.cube("white"), style_card], 0, 0),
    )


def _moving() -> Iterator[Term]:
    yield Term(
        "front arc",
        "The three hexes ahead of a knight, where he can attack.",
        _around(AHEAD_LEFT, AHEAD, AHEAD_RIGHT),
    )
    yield Term(
        "intent marker",
        "It shows everyone the hex where your move would start.",
        (*_around(), *_marker()),
    )
    yield Term(
        "feint",
        "A bluff: you place your intent marker, but stay where you are.",
        (*_around(), *_marker(), Icon("xmark", 30, -16, 18, palette.RED)),
    )
    yield Term(
        "sword",
        "The red arrow on a style card, which shows how you face at the end of its path.",
        (Poly(hexagon(22, 0, 22, False), palette.SAND), *_arrow(AHEAD)),
    )
    yield Term(
        "notch",
        "A turn to the next side of your hex, left or right.",
        (*_around(AHEAD_LEFT), *_arrow(AHEAD_LEFT)),
    )
    yield Term(
        "style bonus",
        "The number on a style card, added in this round's fights if you complete its path.",
        (*art.card_back("style", 0, 0, 36), *kit.pill("+2", 14, -18)),
    )
    yield Term(
        "herald", "The player who sets the order of a round's moves and fights.", _sign("herald")
    )
    yield Term(
        "bonus step",
        "One more hex in any direction after a completed move, for 2 elements.",
        _around(*range(6)),
    )
    yield Term(
        "block", "An obstacle that ends the move of any knight who enters it.", _sign("block")
    )


def _fighting() -> Iterator[Term]:
    yield Term(
        "flank",
        "Either hex behind a knight's shoulders, from which an attacker adds 3.",
        _around(BACK_LEFT, BACK_RIGHT),
    )
    yield Term(
        "rear", "The hex straight behind a knight, from which an attacker adds 6.", _around(BACK)
    )
    yield Term(
        "supporter",
        "A teammate with no action token who faces your opponent, and adds {support} for you.",
        (*art.rider("fanfulla", GREEN, 0, 0, 56), *kit.pill("+6", 20, -22)),
    )
    yield Term(
        "fight value",
        "Your total in a fight: cubes, fight upgrades, style bonus, position and supporters.",
        _sign("fight"),
    )
    yield Term(
        "wound",
        "It takes 1 from a knight's health, and at 0 he is defeated.",
        (Icon("heart-crack", 0, 0, 36, palette.RED),),
    )
    yield Term(
        "armour", "It is taken off the damage to a knight, and then drops by 1.", _sign("armour")
    )
    yield Term(
        "dodge",
        "A loser who bid three cubes of one colour halves the damage, rounding up.",
        _cubes("white", "white", "white"),
    )
    yield Term(
        "initiative",
        "Speed, won in fights with pale cubes, which gives your team the next herald.",
        _sign("initiative"),
    )
    yield Term(
        "action token",
        "A knight who has one cannot attack or support again this round.",
        _sign("token"),
    )
    yield Term(
        "clean-up",
        "The end of a round, when action tokens come off and played cards are discarded.",
        (*_sign("token"), *arrow([(14, -14), (32, -32)], palette.INK, 3)),
    )
    yield Term(
        "toll",
        "The ducats that a team pays as a round begins, for being far behind in initiative.",
        kit.row([art.sign("initiative", size=26), art.sign("ducat", size=26)], 0, 0),
    )


def terms() -> list[Term]:
    return [*_pieces(), *_moving(), *_fighting()]
