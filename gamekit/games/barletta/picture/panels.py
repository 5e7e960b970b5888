"""The table as panels. The field and the tracks are here; the rest in `player_panels`."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from gamekit.core import count
from gamekit.core.hexes import centre
from gamekit.scene import Circle, Icon, Panel, Poly, Rect, Text, hexagon, palette
from gamekit.scene.palette import INK, MUTED, PAPER, WHITE
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import Point, Shape

from ..rules.field import WINDS, ZONES, Field
from ..rules.herald import icons_crossed
from ..rules.parts import ROUNDS, SIDES
from ..rules.state import Knight, State
from ..rules.sums import POSITION
from . import art
from .player_panels import draw_fight, draw_hand, draw_knights, draw_styles

WALL = "#6b5b4a"
SAND = "#f1e4c3"
MARGIN = 19
TINTS = ("#58b87470", "#6aaaf078", "#b4b82c70", "#b088e070")  # by side, and see-through


def picture(s: State, seat: int | None, wide: bool) -> list[Panel]:
    asked = s.asked.seat if s.asked else 0
    me = asked if seat is None else seat
    return [
        _field(s),
        draw_hand(s, me, "Your" if seat is not None else f"{s.names[me]}'s"),
        draw_fight(s, me),
        _track(s),
        draw_knights(s),
        _zones(),
        draw_styles(s.parts),
    ]


class Ground(NamedTuple):
    """All that never changes in the picture of a field."""

    height: float
    at: dict[str, Point]
    tiles: dict[str, Poly]
    shapes: list[Shape]
    labels: dict[str, Text]
    pieces: dict[str, Piece]


def _clipped(points: tuple[Point, ...], inset: float, height: float) -> tuple[Point, ...]:
    return tuple(
        (min(max(x, inset), 360 - inset), min(max(y, inset), height - inset)) for x, y in points
    )


@lru_cache(maxsize=4)
def _ground(field: Field) -> Ground:
    r = (360 - 2 * MARGIN) / (field.size[0] * sqrt(3) / 2)
    height = round(1.5 * r * field.size[1] + 2 * MARGIN)
    ground = Ground(height, {}, {}, [Rect(1, 1, 358, height - 2, WALL, radius=10)], {}, {})
    for name, cell in field.axial.items():
        across, down = centre(cell, r, flat=False)
        x = round(MARGIN + across, 1)
        y = round(MARGIN + down, 1)
        ground.at[name] = (x, y)
        corners = hexagon(x, y, r, False)
        camps = [side for side, camp in enumerate(field.camps) if name in camp]
        ground.tiles[name] = Poly(_clipped(corners, MARGIN, height), SAND, "#c4b48f", 1)
        ground.shapes.append(ground.tiles[name])
        label = Text(x, y, name, 11, MUTED)
        if name in field.edges["long"][0] + field.edges["long"][1]:
            label = Text(x, y + (-9 if y < height / 2 else 9), name, 11, PAPER)
        elif name in field.rim:
            label = Text(x + (-9 if x < 180 else 8), y, name, 11, PAPER, fit=17)
        ground.labels[name] = label
        about = f"Hex {name}, at the rim" if name in field.rim else f"Hex {name}"
        about += f", where {SIDES[camps[0]]} deploys." if camps else "."
        area = Poly(_clipped(corners, 2, height))
        ground.pieces[name] = Piece("hex:" + name, area, about, ("blocks", 0), quiet=True)
    return ground


def _field(s: State) -> Panel:
    field = s.parts.field
    ground = _ground(s.parts.field)
    p = Panel("field", "The field", ground.height, shapes=[*ground.shapes])
    p.pieces += ground.pieces.values()
    knights = s.occupied()
    # The camps are tinted until all have deployed, and from then on the front arcs.
    tints = [(k.side, field.arc[k.cell][k.facing]) for k in knights.values()]
    deploying = not knights or any(not k.cell and not k.out for k in s.knights.values())
    for side, cells in enumerate(field.camps) if deploying else tints:
        fill = TINTS[side]
        p.add(*(ground.tiles[cell]._replace(fill=fill, stroke="") for cell in cells if cell))
    covered = {*knights, *s.blocks, *s.flags}
    labels = {cell: label for cell, label in ground.labels.items() if cell not in covered}
    for k in knights.values():
        if k.intent in labels and k.intent not in field.rim:  # make way for the marker
            x, y = art.towards(*ground.at[k.intent], _way(s, k) + 0.5, 6)
            labels[k.intent] = labels[k.intent]._replace(x=x, y=y)
    p.add(*labels.values())
    for cell in s.blocks:
        x, y = ground.at[cell]
        about = f"A block on {cell}. It stops any knight who enters."
        p.piece(
            f"block:{cell}",
            Rect(x - 12, y - 12, 24, 24, palette.BROWN, WHITE),
            about,
            fact=("blocks", 0),
        )
        p.add(Icon("xmark", x, y, 18, WHITE))
    for side, cell in enumerate(s.flags):
        if cell:
            _flag(side, cell, p, ground, cell in knights or cell in s.blocks)
    for k in knights.values():
        _knight(s, k, p, ground)
    for k in knights.values():
        if k.intent:
            _intent(s, k, p, ground, k.intent in covered)
    return p


def _flag(side: int, cell: str, p: Panel, ground: Ground, crowded: bool) -> None:
    x, y = ground.at[cell]
    colour = art.COLOURS[side]
    if crowded:
        y += 24 if y < ground.height / 2 else -24
    about = f"{SIDES[side]}'s flag, on {cell}."
    fact = ("flags", 0, SIDES[side])
    p.piece(f"flag:{side}", Circle(x, y, 16, PAPER, colour), about, fact=fact)
    p.add(*art.flag(x, y, side))


def _knight(s: State, k: Knight, p: Panel, ground: Ground) -> None:
    x, y = ground.at[k.cell]
    about = f"{k.name} of {s.sides[k.side]} is on {k.cell}, facing {WINDS[k.facing]}"
    about += ", with an action token." if k.token else "."
    arc = tuple("hex:" + cell for cell in s.parts.field.arc[k.cell][k.facing] if cell)
    # The piece is his whole hex, so that no outline hides which way he faces.
    p.piece(k.key, ground.pieces[k.cell].area, about, fact=("hexes", 0, k.id), lights=arc)
    p.add(*art.disc(s, k, x, y, k.facing))
    point = Circle(*art.towards(x, y, k.facing, 18), 7)
    p.piece(f"facing:{k.id}", point, about, fact=("facing", 0, k.id), lights=arc, quiet=True)
    if k.token:
        x, y = art.towards(x, y, k.facing + 3, 15)
        p.piece(f"token:{k.id}", Circle(x, y, 7), about, fact=("tokens", 0), quiet=True)
        p.add(*art.action_token(x, y))


def _way(s: State, k: Knight) -> int:
    return s.parts.field.around[k.cell].index(k.intent)


def _intent(s: State, k: Knight, p: Panel, ground: Ground, crowded: bool) -> None:
    """A ring inside the hex, on the side that the knight would enter from."""
    way = _way(s, k)
    colour = art.COLOURS[k.side]
    x, y = art.towards(*ground.at[k.intent], way + 3.5, 22 if crowded else 15)
    x = min(max(x, 10), 350)
    y = min(max(y, 10), ground.height - 10)
    about = f"{k.name}'s intent marker is on {k.intent}. He may be feinting."
    p.piece(f"intent:{k.id}", Circle(x, y, 8, WHITE, colour, 2), about, fact=("intent", 0, k.id))
    p.add(Text(x, y, s.parts.heroes[k.id].letter, 11, colour, True, fit=12))


def _track(s: State) -> Panel:
    p = Panel("track", "Round, ducats and initiative", 142 if s.teams else 116)
    p.piece("round", Rect(2, 2, 356, 30), f"Round {s.round} of {ROUNDS}.", fact=("round", 0))
    p.add(Text(6, 17, "Round", 13, INK, True, "left"))
    for number in range(1, ROUNDS + 1):
        p.token(50 + 32 * number, 17, 13, INK if number == s.round else "#e2d8c3", number)
    for side, (name, pool) in enumerate(zip(s.sides, s.pools, strict=True)):
        x = 4 + side % 2 * 178
        y = 38 + side // 2 * 40
        colour = art.COLOURS[side]
        about = f"{name} has {count(pool, 'ducat')} in the pool."
        p.piece(f"pool:{side}", Rect(x, y, 174, 34, colour), about, fact=("pools", 0, name))
        p.add(Text(x + 10, y + 17, name, 14, WHITE, True, "left", 100))
        p.add(Icon("coins", x + 124, y + 17, 17, "#ffe08a"))
        p.add(Text(x + 164, y + 17, str(pool), 16, WHITE, True, "right"))
    if s.teams:
        _initiative(s, p, 102)
    elif len(s.sides) == 2:
        p.height = 76
    return p


def _initiative(s: State, p: Panel, y: float) -> None:
    end = s.parts.track
    w = 336 / (2 * end + 1)
    for space in range(-end, end + 1):
        x = 180 - space * w
        fill = palette.pale(art.COLOURS[space < 0], 0.6) if space else PAPER
        p.add(Rect(x - w / 2, y - 10, w, 20, fill, WHITE, 1, 2))
        if abs(space) in s.parts.coins:
            edge = x + (w / 2 if space > 0 else -w / 2)
            p.add(
                Rect(edge - 1, y - 14, 2, 24, art.COIN, radius=0),
                Icon("coins", edge, y - 20, 12, art.COIN),
            )
        if not space or abs(space) in s.parts.coins:
            p.add(Text(x, y, str(abs(space)), 11, INK, fit=w))
    text = "Initiative marker on 0"
    if s.marker:
        icons = count(icons_crossed(s, s.marker), "coin icon")
        text = f"{abs(s.marker)} to {SIDES[s.marker < 0]}, past {icons}"
    x = 180 - s.marker * w
    p.piece("marker", Circle(x, y, 12, INK, WHITE), f"{text}.", fact=("marker", 0))
    p.add(Text(x, y, str(abs(s.marker)), 12, WHITE, True), Text(180, y + 27, text, 12, MUTED))
    p.stand_in(350, y + 27)


@lru_cache(maxsize=1)
def _zones() -> Panel:
    p = Panel("zones", "What an attacker adds", 190, extra=True)
    p.add(
        Poly(hexagon(180, 95, 36, False), SAND, WHITE), *art.figure(180, 95, art.COLOURS[1], "C", 3)
    )
    for way, zone in enumerate(ZONES):
        x, y = art.towards(180, 95, way + 3, 36 * sqrt(3))
        fill = (
            palette.pale(palette.RED, 0.95 - POSITION[zone] / 15) if POSITION[zone] else "#bcd4b4"
        )
        about = f"An attacker on a {zone} hex adds {POSITION[zone]}."
        p.piece(f"zone:{way}", Poly(hexagon(x, y, 36, False), fill, WHITE), about)
        p.add(Text(x, y - 7, zone, 13, INK, True), Text(x, y + 10, f"+{POSITION[zone]}", 13))
    return p
