"""What is in the box. The counts are the printed ones."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Content
from gamekit.scene import Picture, Rect, kit, moved, palette, sprite

from ..rules.parts import CITIZENS_IN_BOX, EVENT_DECK
from ..rules.state import State
from ..rules.vocabulary import COLOURS
from . import art, faces

CARD = Rect(-26, -35, 52, 70)


def _card(fill: str, sign: Picture) -> Picture:
    return CARD._replace(fill=fill, stroke=palette.OUTLINE, width=1.2), *sign


def _board() -> Picture:
    shapes: Picture = (Rect(-48, -18, 96, 36, art.PAVING, palette.OUTLINE, 1.2),)
    for x, colour in zip((-30, 0, 30), COLOURS, strict=True):
        shapes += art.symbol(art.EMBLEMS[colour], x, 0, 24)
    return shapes


def contents(s: State) -> Iterator[Content]:
    group = "Cards"
    text = "Nine for each deck: yellow, white and red, in levels I, II and III."
    yield Content(group, "Activity cards", 81, faces.back("y1", CARD), text)
    crier = _card(palette.CREAM, art.symbol("crier", size=44))
    yield Content(group, "Town Criers", 9, crier, "One belongs in each deck.")
    lily = (sprite("common-star", 0, 22, 14, palette.INK),)
    lilies = (*art.symbol("senator", 0, -8, 40), *moved(lily, 2, 0), *moved(lily, 16, 0))
    text = "The expansion." if s.options["expansion"] else "They stay in the box."
    yield Content(group, "Cards with two lilies", 18, _card(art.FILLS["yellow"], lilies), text)
    event = faces.back(EVENT_DECK, CARD)
    yield Content(group, "Events", 15, event, "Black, with a town wall on the back.")
    plaza = _card(art.PAVING, art.citizen("red", size=32))
    yield Content(group, "Plazas", 4, plaza, "A town square, where your ready citizens wait.")
    yield Content(group, "Cards of 10 deniers", 10, _card(palette.CREAM, art.denier(10, size=40)))
    yield Content(group, "Player aids", 6, _card(palette.CREAM, kit.words("?", 28)))

    group = "Pieces"
    for colour in COLOURS:
        name = f"{colour.capitalize()} citizens"
        yield Content(group, name, CITIZENS_IN_BOX, art.citizen(colour, size=52))
    yield Content(group, "Coins of 1 denier", 30, art.denier(1, size=42))
    yield Content(group, "Coins of 5 deniers", 9, art.denier(5, size=52))
    token = (*art.symbol("damage", -20, 0, 38), *art.grey_token(20, 0, 38))
    yield Content(group, "Tokens", 20, token, "Damage on one side, a grey citizen on the other.")
    yield Content(group, "Score discs", 4, kit.disc(art.PLAYERS[0], "", 0, 0, 40))
    yield Content(
        group, "Start marker", 1, (*kit.disc(palette.GOLD, "", 0, 0, 48), *kit.words("1st", 18))
    )
    yield Content(group, "Board", 1, _board(), "It holds the supply. Its back is the score track.")
