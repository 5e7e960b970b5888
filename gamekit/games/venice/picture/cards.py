"""Missions, perks and influence cards."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gamekit.scene import Panel, Picture, Rect, Text, kit, moved, palette, sprite

from ..rules.parts import ARSENAL, Influence, Mission, Place, perk_in_words
from ..rules.state import State
from ..rules.vocabulary import worded
from ..text.glossary import about_mission
from . import art

WIDTH = 116  # of a mission, and of a perk
HEIGHT = 94
NARROW = 56  # an influence card
BAND = "#256a86"
ADMIRALTY = "#1f3d66"
PLUM = "#74446f"
TRIGGERS = {
    "civic": "civic dock",
    "elsewhere": "other dock",
    "mission": "mission",
    "stay": "pilot stays",
}


def _blank(title: str, width: float, height: float, colour: str, paper: str) -> Picture:
    """A card whose top left corner is at (0, 0)."""
    return (
        Rect(0, 0, width, height, paper, radius=7),
        Rect(0, 0, width, 18, colour, radius=7),
        Rect(0, 9, width, 9, colour, radius=0),
        Rect(0, 0, width, height, "", colour, 1.4, 7),
        Text(width / 2, 9, title, 13, palette.WHITE, True, fit=width - 6),
    )


def _perk_line(mission: Mission, x: float, y: float) -> Picture:
    when = (Text(0, 0, f"{TRIGGERS[mission.trigger]}:", 13, palette.MUTED),)
    gain, *more = art.signs(mission.perk, 16)
    signs = [when, gain, kit.words("…")] if more else [when, gain]
    return kit.row(signs, x, y, gap=3)


@lru_cache(maxsize=128)
def mission_face(mission: Mission, to: Place, height: float = HEIGHT) -> Picture:
    """Where it goes, what it pays, what it takes, and its perk."""
    view = height - 58  # the height of its picture
    middle = 18 + view / 2
    colour = ADMIRALTY if to.id == ARSENAL else BAND
    shapes = [
        *_blank(f"To {to.the}", WIDTH, height, colour, palette.PAPER),
        Rect(1, 18, WIDTH - 2, view, "#d5ebf2", radius=0),
        sprite(art.drawing_of(to.id), 28, middle, view * 1.33),
        *kit.shield(mission.points, 69, middle, min(26, view - 2)),
        *kit.coin(mission.coins, 98, middle, min(24, view - 2)),
        *_perk_line(mission, WIDTH / 2, height - 10),
    ]
    items = art.spread(mission.cubes) + ["scroll"] * mission.scrolls
    pitch = min(21, (WIDTH - 8) / max(1, len(items)))
    for at, item in enumerate(items):
        x = WIDTH / 2 + pitch * (at - (len(items) - 1) / 2)
        shapes += art.sign(item, min(19, pitch + 2), x, height - 29)
    if mission.source == "stand-in":
        shapes += kit.stand_in(WIDTH - 4, height - 5)
    return tuple(shapes)


def draw_mission(p: Panel, s: State, card: str, area: Rect, fact: tuple[Any, ...]) -> None:
    """The Admiralty's goes to the Arsenal, whatever is on the card."""
    mission = s.mission(card)
    is_wanted = card == s.wanted
    to = s.place(ARSENAL if is_wanted else mission.to)
    p.put("mission", moved(mission_face(mission, to, area.h), area.x, area.y))
    p.piece(
        f"mission:{card}",
        area,
        about_mission(mission, to),
        fact=fact,
        lights=(f"place:{to.id}",),
        title="The Admiralty mission" if is_wanted else mission.name,
        rule="arsenal.mission" if is_wanted else "mission.complete",
        face=mission_face(mission, to),
    )


def draw_perk(p: Panel, s: State, seat: int, card: str, area: Rect) -> None:
    """With no room for words, only what it gives."""
    mission = s.mission(card)
    p.piece(
        f"perk:{card}",
        area._replace(fill=palette.PAPER, stroke=BAND, width=1),
        f"Perk of {mission.the}: {perk_in_words(mission)}",
        fact=("perks", seat),
        title="Perk",
        rule="mission.perk",
        face=mission_face(mission, s.place(mission.to)),
    )
    x = area.x + area.w / 2
    y = area.y + area.h / 2
    if area.w < WIDTH:
        p.add(*moved(art.signs(mission.perk, 16)[0], x, y))
    else:
        p.add(*_perk_line(mission, x, y))


@lru_cache(maxsize=64)
def influence_face(card: str, influence: Influence, height: float = HEIGHT) -> Picture:
    signs = art.at_most(2, art.signs(influence.effects, 19))
    face = (
        *_blank(influence.name, NARROW, height, PLUM, "#f5e6f2"),
        sprite(art.drawing_of(card, "common-card"), NARROW / 2, height / 2 - 3, height * 0.45),
        *kit.row(signs, NARROW / 2, height - 14),
    )
    if influence.source == "stand-in":
        return *face, *kit.stand_in(NARROW - 4, height - 5)
    return face


def draw_influence(p: Panel, s: State, seat: int, card: str, area: Rect) -> None:
    """Where the area is too low for the card, its picture and its name."""
    influence = s.parts.influence[card]
    copies = s.players[seat].cards.count(card)
    x, y, width, height = area[:4]
    if height > width:
        shapes = moved(influence_face(card, influence, height), x, y)
    else:
        shapes = (
            area._replace(fill=PLUM),
            sprite(art.drawing_of(card, "common-card"), x + 13, y + height / 2, 21),
            Text(
                x + 26, y + height / 2, influence.name, 13, palette.WHITE, True, "left", width - 29
            ),
        )
    p.put("card", shapes, copies)
    about = f"{influence.name}: {worded(influence.effects)}."
    if copies > 1:
        p.add(*kit.disc(palette.INK, copies, x + 8, y + min(28, height - 8), 16))
        about += f" {copies} copies."
    if influence.source == "stand-in":
        about += " This card is our stand-in."
    p.piece(
        f"card:{card}",
        area,
        about,
        fact=("cards", seat),
        title=influence.name,
        rule="influence.play",
        face=influence_face(card, influence),
    )
