"""What is on the field: knights, their markers and front arcs, blocks and flags."""

from __future__ import annotations

from gamekit.scene import Circle, Panel, Picture, Poly, Text, arrow, kit, palette
from gamekit.scene.palette import WHITE
from gamekit.scene.shapes import Point

from ..rules.field import WINDS, hex_key
from ..rules.moving import PlayStyle
from ..rules.parts import SIDES
from ..rules.paths import fitting, trace
from ..rules.state import Knight, State
from . import art
from .arena import Ground

TINTS = ("#58b87466", "#6aaaf070", "#b4b82c66", "#b088e066")  # by side, and see-through
LARGE = 40  # on hexes of this radius, a knight's letter fits on his shield


def draw_field(p: Panel, s: State, ground: Ground) -> None:
    p.add(*ground.shapes)
    p.end_ground()
    p.pieces += ground.pieces.values()
    _draw_tints(p, s, ground)
    knights = sorted(s.on_the_field(), key=lambda knight: ground.spots[knight.cell][1])
    covered = {*s.occupied(), *s.blocks, *s.flags}
    p.add(*(label for cell, label in ground.labels.items() if cell not in covered))
    for cell in s.blocks:
        _draw_block(p, cell, ground)
    for knight in knights:
        _draw_knight(p, s, knight, ground)
    for side, cell in enumerate(s.flags):
        if cell:
            _draw_flag(p, side, cell, ground, cell in s.occupied() or cell in s.blocks)
    for knight in knights:
        _draw_marks(p, s, knight, ground)
    for knight in knights:
        if knight.intent:
            _draw_intent(p, s, knight, ground)


def tinted(tile: Poly, middle: Point, side: int) -> Picture:
    """A line runs inside the tint: solid for one side, and dashed and further in for the next."""
    is_dashed = side % 2 == 1
    share = 0.72 if is_dashed else 0.86
    x, y = middle
    corners = []
    for across, down in tile.points:
        corners.append((round(x + (across - x) * share, 1), round(y + (down - y) * share, 1)))
    line = Poly(tuple(corners), "", art.COLOURS[side], 1.2, dashed=is_dashed)
    return tile._replace(fill=TINTS[side], stroke=""), line


def _draw_tints(p: Panel, s: State, ground: Ground) -> None:
    """The camps until all have deployed, and from then on the front arcs."""
    tints = [(knight.side, s.front_arc(knight)) for knight in s.on_the_field()]
    if not tints or any(not knight.cell and not knight.out for knight in s.knights.values()):
        tints = list(enumerate(s.parts.field.camps))
    for side, cells in tints:
        for cell in filter(None, cells):
            p.add(*tinted(ground.tiles[cell], ground.spots[cell], side))
    for contender in s.fight.pair if s.fight else ():
        if cell := s.knights[contender.knight].cell:
            p.add(ground.tiles[cell]._replace(fill="#f0906680", stroke=palette.RED, width=2.5))


def _draw_block(p: Panel, cell: str, ground: Ground) -> None:
    x, y = ground.spots[cell]
    about = f"A block on {ground.called[cell]}. It stops any knight who enters."
    area = Circle(x, y, ground.radius * 0.5)
    p.piece(f"block:{cell}", area, about, fact=("blocks", 0), title="Block", rule="move.blocked")
    p.put("block", art.sign("block", x, y, ground.radius * 1.35))


def _draw_flag(p: Panel, side: int, cell: str, ground: Ground, is_crowded: bool) -> None:
    x, y = ground.spots[cell]
    width = max(32, ground.radius * 0.9)
    if is_crowded:
        y += ground.radius * (1 if y < ground.box.y + ground.box.h / 2 else -1)
    title = f"{SIDES[side]}'s flag"
    fact = ("flags", 0, SIDES[side])
    area = Circle(x, y, width / 2)
    p.piece(
        f"flag:{side}",
        area,
        f"{title}, on {ground.called[cell]}.",
        fact=fact,
        title=title,
        rule="move.flag",
    )
    p.put(f"flag:{side}", art.flag(side, x + 2, y, width))


def _about(s: State, knight: Knight, ground: Ground) -> str:
    about = f"{knight.name} of {s.sides[knight.side]} is on {ground.called[knight.cell]}"
    about += f", facing {WINDS[knight.facing]}"
    return about + (", with an action token." if knight.token else ".")


def _arc(s: State, knight: Knight) -> tuple[str, ...]:
    return tuple(hex_key(cell) for cell in s.front_arc(knight) if cell)


def _draw_knight(p: Panel, s: State, knight: Knight, ground: Ground) -> None:
    """The piece is his whole hex, so that no outline hides which way he faces."""
    x, y = ground.spots[knight.cell]
    r = ground.radius
    colour = art.COLOURS[knight.seat]
    p.piece(
        knight.key,
        ground.pieces[knight.cell].area,
        _about(s, knight, ground),
        fact=("hexes", 0, knight.id),
        lights=_arc(s, knight),
        title=s.parts.heroes[knight.id].name,
        rule="fight.position",
    )
    base = Circle(x, y, r * 0.72, palette.pale(colour, 0.62), colour, r * 0.06)
    figure = art.rider(knight.id, colour, x, y - r * 0.14, r * 1.66, knight.facing)
    p.put(knight.key, (base, *figure))


def _draw_marks(p: Panel, s: State, knight: Knight, ground: Ground) -> None:
    """His letter, his facing and his token, which no other figure may hide."""
    x, y = ground.spots[knight.cell]
    r = ground.radius
    about = _about(s, knight, ground)
    colour = art.COLOURS[knight.seat]
    if r >= LARGE:
        shield = x + r * (0.11 if knight.facing in art.WESTWARDS else -0.11)
        p.add(*art.badge(s, knight, shield, y - r * 0.2, 17))
    else:
        corner = 0.45 if knight.facing in art.WESTWARDS else 2.55  # under the horse's tail
        p.add(*art.badge(s, knight, *art.towards(x, y, corner, r * 0.56), 17))
    p.add(*art.pointer(x, y, knight.facing, r, colour))
    point = Circle(*art.towards(x, y, knight.facing, r * art.ARROW_AT), 5 + r * 0.13)
    fact = ("facing", 0, knight.id)
    p.piece(f"facing:{knight.id}", point, about, fact=fact, lights=_arc(s, knight), quiet=True)
    if knight.token:
        side = 1 if knight.facing in art.WESTWARDS else -1
        place = Circle(x + side * r * 0.58, y - r * 0.48, 5 + r * 0.12)
        p.piece(
            f"token:{knight.id}", place, about, fact=("tokens", 0), quiet=True, rule="fight.tokens"
        )
        p.put(f"token:{knight.id}", art.sign("token", place.x, place.y, 2 * place.r))


def _draw_intent(p: Panel, s: State, knight: Knight, ground: Ground) -> None:
    """A ring inside the hex, on the side that the knight would enter from."""
    way = s.parts.field.around[knight.cell].index(knight.intent)
    colour = art.COLOURS[knight.seat]
    x, y = art.towards(*ground.spots[knight.intent], way + 3.5, ground.radius * 0.62)
    size = 5 + ground.radius * 0.14
    letter = Text(x, y, s.parts.heroes[knight.id].letter, 13, colour, True, fit=14)
    p.piece(
        f"intent:{knight.id}",
        Circle(x, y, size),
        f"{knight.name}'s intent marker is on {ground.called[knight.intent]}. He may be feinting.",
        fact=("intent", 0, knight.id),
        title="Intent marker",
        rule="declare.legal",
    )
    p.put(f"intent:{knight.id}", (Circle(x, y, size, WHITE, colour, 2.5), letter))


def draw_routes(p: Panel, s: State, seat: int, ground: Ground) -> None:
    """Where each card that fits would lead. Lessons leave that for the learner to work out."""
    if not isinstance(s.asked, PlayStyle) or s.asked.seat != seat:
        return
    knight = s.knights[s.asked.knight]
    colour = art.COLOURS[knight.seat]
    names: dict[str, list[str]] = {}
    for card in fitting(s, knight, knight.intent):
        style = s.parts.styles[card.id]
        route = trace(s, knight, style.patterns[card.pattern])
        if not route.cells:
            continue
        points = [ground.spots[cell] for cell in (knight.cell, *route.cells)]
        way = s.parts.field.around[knight.cell].index(route.cells[0])
        points[0] = art.towards(*points[0], way, ground.radius)
        p.add(Poly(tuple(points), "", colour, 2.5, closed=False, dashed=True))
        tip = art.towards(*points[-1], route.facing, ground.radius * 0.8)
        p.add(*arrow([points[-1], tip], palette.RED, 2))
        names.setdefault(route.end, []).append(style.name)
    for cell, titles in names.items():
        x, y = ground.spots[cell]
        _draw_names(p, list(dict.fromkeys(titles)), x, y, colour)


def _draw_names(p: Panel, titles: list[str], x: float, y: float, colour: str) -> None:
    x = min(max(x, 40), p.width - 40)
    for row, title in enumerate(titles):
        p.add(*kit.pill(title, x, y + 21 * (row - (len(titles) - 1) / 2), WHITE, colour))
