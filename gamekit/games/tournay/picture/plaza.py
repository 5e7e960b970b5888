"""A player's citizens: ready on the plaza, or lying beside it."""

from __future__ import annotations

from gamekit.scene import Panel, Rect, Text, faded, palette, sprite
from gamekit.scene.palette import CREAM, INK, MUTED

from ..rules.state import State
from ..rules.vocabulary import COLOURS
from . import art

GATHER = 62  # its width


def about_citizens(s: State, seat: int, colour: str) -> str:
    player = s.players[seat]
    numbers = f"{player.standing[colour]} ready, {player.lying[colour]} lying"
    return f"{s.names[seat]}'s {colour} citizens: {numbers}."


def draw_plaza(p: Panel, s: State, seat: int, area: Rect) -> None:
    """A column for each colour, with those who lie under those who stand."""
    player = s.players[seat]
    width = area.w / len(COLOURS)
    height = round(area.h * 0.6)
    p.add(area._replace(fill=palette.pale(art.PAVING, 0.55), radius=9))
    p.add(area._replace(h=height, fill=art.PAVING, stroke="#b9ab88", width=1, radius=9))
    for at, colour in enumerate(COLOURS):
        x = area.x + at * width
        middle = x + width / 2
        kind = art.citizen_kind(colour)
        for spot in art.spread(player.standing[colour], middle, width - 42, 36):
            p.put(kind, art.citizen(colour, spot, area.y + height / 2, 37))
        if not player.standing[colour]:
            p.add(Text(middle, area.y + height / 2, f"no {colour}", 13, MUTED))
        for spot in art.spread(player.lying[colour], middle, width - 38, 34):
            p.put(kind, art.lying(colour, spot, area.y + (height + area.h) / 2 + 1))
        text = about_citizens(s, seat, colour)
        standing = Rect(x + 3, area.y + 3, width - 6, height - 6)
        fact = ("standing", seat, colour)
        p.piece(
            f"citizens:{seat}:{colour}",
            standing,
            text,
            fact=fact,
            title="Ready citizens",
            rule="citizen.use",
        )
        _lying_piece(p, s, seat, colour, Rect(x, area.y + height, width, area.h - height))
    if not any(player.lying.values()):
        y = area.y + (height + area.h) / 2
        p.add(Text(area.x + area.w / 2, y, "Used citizens lie here", 13, MUTED))


def _lying_piece(p: Panel, s: State, seat: int, colour: str, area: Rect) -> None:
    text = about_citizens(s, seat, colour)
    fact = ("lying", seat, colour)
    p.piece(
        f"lying:{seat}:{colour}",
        area,
        text,
        fact=fact,
        quiet=True,
        title="Lying citizens",
        rule="gather.all",
    )


def draw_lying(p: Panel, s: State, seat: int, area: Rect) -> None:
    """Where there is no room for a plaza: how many of each colour lie, in a row or a column."""
    for at, colour in enumerate(COLOURS):
        number = s.players[seat].lying[colour]
        place = Rect(area.x + 46 * at, area.y, 44, area.h)
        if area.h > area.w:
            place = Rect(area.x, area.y + at * area.h / 3, area.w, area.h / 3)
        y = place.y + place.h / 2
        picture = art.lying(colour, place.x + 14, y, 28)
        p.add(*(picture if number else faded(picture)))
        p.put(art.citizen_kind(colour), picture, number, drawn=True)
        p.add(Text(place.x + 34, y, str(number), 13, INK if number else MUTED, bool(number)))
        _lying_piece(p, s, seat, colour, place)


def draw_gather(p: Panel, seat: int, area: Rect) -> None:
    text = "Gathering makes all your citizens ready, and clears your tokens."
    button = area._replace(fill=CREAM, stroke="#b9ab88", width=1, radius=9)
    p.piece(f"gather:{seat}", button, text, quiet=True, title="Gather", rule="gather.all")
    x = area.x + area.w / 2
    y = area.y + area.h / 2
    p.add(
        sprite("common-undo", x, y - 11, 26, palette.BROWN),
        Text(x, y + 15, "Gather", 13, INK, True),
    )
