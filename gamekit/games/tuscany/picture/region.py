"""A player's region: its tiles, and what a space would score."""

from __future__ import annotations

from gamekit.core import is_hidden
from gamekit.scene import Panel, Poly, Rect, Text, faded, hexagon, kit, palette
from gamekit.scene.shapes import Point

from ..rules.effects import new_crops
from ..rules.parts import HEXAGON, START_CASTLE, name
from ..rules.paying import Pay
from ..rules.placing import ChooseSpace, zone_points
from ..rules.state import State, space_key
from ..text.glossary import TILE_KINDS, rule_of
from . import art, spaces

RADII_ACROSS = 14
NO_REGION = 44  # the height of the words that stand for one
LARGE = 40  # a space with this radius has room for words


def is_shown(s: State, seat: int) -> bool:
    layout = s.players[seat].layout
    return bool(layout) and not is_hidden(layout)


def region_height(s: State, seat: int, radius: float) -> float:
    if not is_shown(s, seat):
        return NO_REGION
    return spaces.height_of(s.parts.boards, s.players[seat].layout, radius)


def draw_region(
    p: Panel, s: State, seat: int, x: float, y: float, radius: float, scores: bool = False
) -> None:
    """Centred on the point, as it will be when all three boards are laid.

    With `scores`, the spaces in question show their green. Lessons leave that to the learner.
    """
    player = s.players[seat]
    width = RADII_ACROSS * radius
    if not is_shown(s, seat):
        words = "Being arranged in secret" if player.layout else "No board laid yet"
        room = min(width, 220)
        area = Rect(x - room / 2, y - 18, room, 36, palette.CREAM, palette.MUTED, 1, dashed=True)
        p.piece(f"region:{seat}", area, f"{words}.", rule="setup.region")
        p.add(Text(x, y, words, 13, palette.MUTED))
        return
    ground = spaces.ground(s.parts.boards, player.layout, x - width / 2, y, radius)
    p.add(*ground.shapes)
    tiles = player.tiles
    if player.castle and not s.revealed:
        tiles = {s.region(seat).castle_space(player.castle): START_CASTLE}
    region = s.region(seat)
    for space, centre in ground.centres.items():
        kind = region.kind[space]
        tile = tiles.get(space, "")
        what = name(tile) if tile else f"empty {kind} space"
        p.piece(
            space_key(seat, space),
            Poly(hexagon(*centre, radius * 0.94)),
            f"Space {space}: {what}, in a zone of {len(region.zone[space])}.",
            fact=("tiles", seat, space),
            title=what.capitalize(),
            rule=_rule(tile, kind),
        )
        if tile:
            _draw_tile(p, tile, kind, centre, radius)
    for space in _spaces_in_question(s, seat):
        _draw_offer(p, s, space, ground.centres[space], radius, scores)


def _rule(tile: str, kind: str) -> str:
    if tile == START_CASTLE:
        return "setup.castle"
    return rule_of(tile) if tile else TILE_KINDS[kind].rule


def _draw_tile(p: Panel, tile: str, kind: str, centre: Point, radius: float) -> None:
    """A blue hexagon leaves the colour that it counts as in sight."""
    if tile == HEXAGON:
        p.add(Poly(hexagon(*centre, radius * 0.94), art.COLOURS[kind], palette.OUTLINE, 1))
        radius *= 0.74
    p.put(f"tile:{tile}", art.tile(tile, *centre, radius))


def _spaces_in_question(s: State, seat: int) -> list[int]:
    asked = s.asked
    if isinstance(asked, Pay) and asked.seat == seat:
        return [asked.space]
    if isinstance(asked, ChooseSpace) and asked.seat == seat and "?" not in s.players[seat].hand:
        return [space for space in asked.options(s) if asked.objection(s, space) is None]
    return []


def green_for(s: State, seat: int, tile: str, space: int) -> int:
    """What the zone, the colour and the crops would score."""
    region = s.region(seat)
    kind = region.kind[space]
    covered = {space, *s.players[seat].tiles}
    green = 0
    if covered.issuperset(region.zone[space]):
        green += zone_points(s, len(region.zone[space]))
    bonuses_left = s.parts.colour_bonus[kind][s.colours_taken[kind] :]
    if bonuses_left and covered.issuperset(region.of_kind[kind]):
        green += bonuses_left[0]
    if kind == "farm":
        green += 1 if tile == HEXAGON else len(new_crops(s, seat, space, tile))
    return green


def _draw_offer(p: Panel, s: State, space: int, centre: Point, radius: float, scores: bool) -> None:
    """The tile, pale, where it could go."""
    asked = s.asked
    assert isinstance(asked, Pay | ChooseSpace)
    x, y = centre
    if asked.tile != HEXAGON:
        p.add(Poly(hexagon(x, y, radius * 0.92), palette.CREAM))
        p.add(*faded(art.tile(asked.tile, x, y, radius)))
        if radius >= spaces.NUMBERED:
            p.add(Text(x, y + radius * 0.47, str(space), 13, palette.INK, True))
    if isinstance(asked, Pay):
        p.add(*art.chosen(x, y, radius * 0.94))
    green = green_for(s, asked.seat, asked.tile, space) if scores else 0
    if green and radius >= LARGE:
        p.add(*kit.pill(f"+{green} green", x, y - radius * 0.1, palette.GREEN))
    elif green and radius >= spaces.NUMBERED:
        p.add(*art.points("green", f"+{green}", x, y - radius * 0.28, 23))
