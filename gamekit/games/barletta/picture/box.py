"""What is in the box. Our source shows a prototype, and leaves many counts unsaid."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Content
from gamekit.scene import Circle, Picture, Poly, Rect, hexagon, kit, palette, sprite

from ..rules.parts import CUBES
from ..rules.state import State
from . import art

GREEN = art.COLOURS[0]
GRASS = "#b5cf87"


def _card(sign: Picture) -> Picture:
    return Rect(-24, -33, 48, 66, palette.CREAM, palette.OUTLINE, 1.2), *sign


def _board() -> Picture:
    middles = ((-19, -11), (0, 0), (19, -11), (-19, 11), (19, 11))
    return tuple(Poly(hexagon(x, y, 12.5), GRASS, palette.OUTLINE, 1) for x, y in middles)


def _of_a_knight() -> Iterator[Content]:
    group = "For each knight"
    yield Content(group, "Figure", 1, art.rider("", GREEN, 0, 0, 60), "An arrow shows his facing.")
    yield Content(group, "Knight card", 1, _card(art.sign("health", size=30)), "It has his health.")
    ring = (Circle(0, 0, 20, "", GREEN, 6),)
    yield Content(group, "Intent marker", 1, ring, "It bears his letters.")
    tokens = (*kit.pill("Move", 0, -13), *kit.pill("Feint", 0, 13))
    yield Content(group, "Move and Feint tokens", 2, tokens, "One of each.")
    base = _card((sprite("common-arrow", 0, 0, 30, palette.INK),))
    yield Content(group, "Base card", 1, base, "A style card that always comes back.")


def _of_a_player() -> Iterator[Content]:
    group = "For each player"
    for colour, cube in CUBES.items():
        name = f"{colour.capitalize()} {'cube' if cube.start == 1 else 'cubes'}"
        text = f"Worth {cube.fight} in a fight."
        yield Content(group, name, cube.start, art.cube(colour, size=46), text)
    yield Content(group, "Screen", 1, (sprite("barletta-tent", 0, 0, 60, GREEN),))
    board = (Rect(-36, -22, 72, 44, palette.CREAM, GREEN, 2), *art.cube("orange", size=24))
    yield Content(group, "Player board", 1, board)


def contents(s: State) -> Iterator[Content]:
    yield from _of_a_knight()
    yield from _of_a_player()

    group = "For everyone"
    yield Content(group, "Board", 1, _board(), "A field of hexes.")
    yield Content(group, "Round marker", 1, kit.disc(palette.GOLD, 1, 0, 0, 40))
    if s.teams:
        yield Content(group, "Initiative marker", 1, art.sign("initiative", size=44))
        yield Content(group, "Flags", 2, art.flag(0, 0, 0, 46), "One for each side.")
    style = art.card_back("style", 0, 0, 46)
    yield Content(group, "Style deck", 1, style, "Each card shows a path to ride.")
    tactics = art.card_back("tactics", 0, 0, 46)
    yield Content(group, "Tactics deck", 1, tactics, "Each card is played once, for its effect.")
    upgrade = _card(art.sign("fight", size=34))
    yield Content(group, "Upgrade decks", 3, upgrade, "Fight, initiative and armour.")
    yield Content(group, "Ducats", None, art.sign("ducat", size=44), "Coins of 1, 3 and 5.")
    yield Content(group, "Wound tokens", None, art.sign("health", size=44))
    yield Content(group, "Armour tokens", None, art.sign("armour", size=44), "They mark wear.")
    yield Content(group, "Action tokens", None, art.sign("token", size=44), "He has acted.")
    yield Content(group, "Blocks", None, art.sign("block", size=48), "They stop a move.")
