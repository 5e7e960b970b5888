"""A laptop's board: the field, and beside it the tracks and whatever matters now."""

from __future__ import annotations

from gamekit.scene import Panel, Rect, kit

from ..rules.setup import ChooseKnight
from ..rules.state import Fight, State
from . import arena, art, cards, knights, tracks
from . import fight_sheet as sheet
from .field import draw_field, draw_routes

WIDTH = 1096
HEIGHT = 540
FIELD = Rect(34, 76, 612, 446)
TOP_TRAY = Rect(680, 8, 406, 126)
TRAY = Rect(680, 154, 406, 376)
INSIDE = Rect(688, 174, 390, 350)
SHEET_HEIGHT = 62
SUMMARY = ("Fight value", "Damage", "Dodge", "Armour", "Initiative")  # of the last fight


def is_choosing_a_knight(s: State, seat: int) -> bool:
    return isinstance(s.asked, ChooseKnight) and s.asked.seat == seat


def wide_table(s: State, seat: int, whose: str) -> Panel:
    p = Panel("table", "The field", HEIGHT, WIDTH)
    p.add(*arena.lawn(WIDTH, HEIGHT), *arena.crowd(WIDTH))
    ground = arena.ground(s.parts.field, FIELD)
    draw_field(p, s, ground)
    draw_routes(p, s, seat, ground)
    p.add(*art.tray(TOP_TRAY), *art.tray(TRAY))
    tracks.draw_rounds(p, s, Rect(INSIDE.x, 13, INSIDE.w, 26))
    tracks.draw_pools(p, s, Rect(INSIDE.x - 2, 43, INSIDE.w + 4, 38))
    if s.teams:
        tracks.draw_initiative(p, s, Rect(INSIDE.x, 83, INSIDE.w, 0))
    if s.fight:
        title = "The fight"
        _draw_fight(p, s, s.fight, seat)
    elif is_choosing_a_knight(s, seat):
        title = "Knights to choose"
        knights.draw_heroes(p, s, seat, INSIDE)
    else:
        title = f"{whose} {'knights' if len(s.players[seat].runs) > 1 else 'knight'}"
        _draw_own_side(p, s, seat)
    p.add(*kit.ribbon(title, TRAY.x + TRAY.w / 2, TRAY.y + 1))
    return p


def _below(top: float) -> Rect:
    """What is left of the tray."""
    return INSIDE._replace(y=top, h=INSIDE.y + INSIDE.h - top)


def _draw_fight(p: Panel, s: State, fight: Fight, seat: int) -> None:
    split = sheet.split_asked(s, seat)
    is_bidding = sheet.is_bidding(s, seat)
    rows = sheet.terms(s, fight) + sheet.working(s, fight, seat)
    sheet.add_piece(p, fight, rows, INSIDE)
    foot = 62.0 if is_bidding else 0.0
    if split:
        foot = sheet.splits_height(s, split, INSIDE.w)
        rows = fight.rows
    spare = INSIDE.h - foot - sheet.BIDS_HEIGHT - 19 * len(rows)
    head = sheet.PORTRAITS_HEIGHT if spare >= sheet.PORTRAITS_HEIGHT else sheet.NAMES_HEIGHT
    sheet.draw_contenders(p, s, fight, INSIDE._replace(h=head))
    sheet.draw_bids(p, s, fight, seat, _below(INSIDE.y + head))
    room = _below(INSIDE.y + head + sheet.BIDS_HEIGHT)
    sheet.draw_rows(p, rows, room._replace(h=room.h - foot))
    room = _below(INSIDE.y + INSIDE.h - foot)
    if split:
        sheet.draw_splits(p, s, split, room)
    elif is_bidding:
        sheet.draw_cubes(p, s, seat, _below(room.y + 6))


def _draw_own_side(p: Panel, s: State, seat: int) -> None:
    """The player's knights and the decks, and then the last fight or else the zones."""
    player = s.players[seat]
    knights.draw_line(p, s, seat, INSIDE, s.sides[player.side])
    top = INSIDE.y + knights.LINE_HEIGHT + 3
    for name in player.runs:
        knights.draw_sheet(p, s, s.knights[name], INSIDE._replace(y=top, h=SHEET_HEIGHT))
        top += SHEET_HEIGHT + 2
    room = _below(top + 4)
    last = s.last_fight
    if last is None:
        cards.draw_decks(p, s, [Rect(room.x, room.y + 26 + 60 * at, 130, 52) for at in range(2)])
        p.heading(room.x + 2, room.y + 12, "Decks")
        p.heading(room.x + 176, room.y + 12, "What an attacker adds")
        radius = min(42, (room.h - 26) / 5)
        sheet.draw_zones(p, room.x + 264, room.y + 24 + 2.5 * radius, radius)
        return
    cards.draw_decks(p, s, [Rect(room.x + 198 * at, room.y, 192, 42) for at in range(2)])
    p.heading(room.x + 2, room.y + 55, "The last fight")
    room = _below(room.y + 66)
    sheet.add_piece(p, last, sheet.terms(s, last) + last.rows, room)
    sheet.draw_contenders(p, s, last, room._replace(h=sheet.NAMES_HEIGHT))
    room = _below(room.y + sheet.NAMES_HEIGHT)
    sheet.draw_rows(p, [row for row in last.rows if row[0] in SUMMARY], room)
