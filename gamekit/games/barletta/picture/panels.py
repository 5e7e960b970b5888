"""The table as panels. A phone and the lessons show apart what a laptop's board has together."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil

from gamekit.scene import WIDTH, Panel, Rect, Text, moved, palette, sprite
from gamekit.scene.panel import MINE, RIVAL

from ..rules.parts import Parts
from ..rules.state import State, allied
from . import arena, art, cards, knights, tracks
from . import fight_sheet as sheet
from .field import draw_field, draw_routes
from .look import team_health
from .wide_table import SHEET_HEIGHT, is_choosing_a_knight, wide_table

SIDE_WIDTH = 244
FIELD = Rect(11, 14, WIDTH - 22, 420)
CARD_HEIGHT = 92
SMALL_CARD_HEIGHT = 76
ROW_HEIGHT = 21  # of a fight's working


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    asked = s.asked.seat if s.asked else 0
    me = asked if seat is None else seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    others = [partial(_knights, s), partial(_track, s)]
    table: list[Panel | Callable[[], Panel]]
    if wide:
        table = [wide_table(s, me, whose), *others]
    else:
        tabs = [_narrow_table(s, me), _fight(s, me, is_lesson=False)]
        table = [*tabs, *(panel() for panel in others)]
    return [
        *table,
        _cards(s, me, whose, CARD_HEIGHT if wide else SMALL_CARD_HEIGHT),
        *(_rival(s, other, me) for other in s.clockwise(me)[1:]),
        partial(_field, s),
        partial(_arena, s),
        partial(_ride, s, me),
        partial(_cubes, s, me, whose),
        partial(_fight, s, me, is_lesson=True),
        partial(_hand, s, me, whose),
        _zones,
        partial(_styles, s.parts),
    ]


def _sheet_of_paper(p: Panel) -> None:
    p.shapes.insert(0, Rect(0, 0, p.width, p.height, palette.CREAM))


def _field(s: State, below: float = 0, is_named: bool = True) -> Panel:
    """With some room `below` it."""
    ground = arena.ground(s.parts.field, FIELD, is_named)
    p = Panel("field", "The field", round(ground.box.h) + 2 * FIELD.y + below)
    p.add(*arena.lawn(p.width, p.height))
    draw_field(p, s, ground)
    return p


def _arena(s: State) -> Panel:
    """The field as a player sees it, with no names on its hexes."""
    p = _field(s, is_named=False)
    p.name = "arena"
    return p


def _ride(s: State, seat: int) -> Panel:
    """A smaller field with a hand beside it, so that a phone shows both at once."""
    room = FIELD._replace(w=FIELD.w - cards.PITCH)
    ground = arena.ground(s.parts.field, room)
    hand_height = (SMALL_CARD_HEIGHT + 5) * len(cards.kinds_held(s, seat)) + 3
    height = max(round(ground.box.h) + 2 * FIELD.y, hand_height)
    p = Panel("ride", "The field, and cards in hand", height)
    p.add(*arena.lawn(p.width, p.height))
    draw_field(p, s, ground)
    cards.draw_cards(p, s, seat, Rect(WIDTH - cards.PITCH, 4, 0, SMALL_CARD_HEIGHT), 1)
    return p


def _cubes(s: State, seat: int, whose: str) -> Panel:
    p = Panel("cubes", f"{whose} cubes", 64)
    _sheet_of_paper(p)
    sheet.draw_cubes(p, s, seat, Rect(2, 4, WIDTH - 4, 56))
    return p


def _narrow_table(s: State, seat: int) -> Panel:
    if is_choosing_a_knight(s, seat):
        rows = ceil(len(knights.heroes_on_offer(s, seat)) / 3)
        p = Panel("table", "Knights to choose", 190 * rows + 10)
        p.add(*arena.lawn(p.width, p.height))
        knights.draw_heroes(p, s, seat, Rect(0, 8, WIDTH, 190 * rows))
    else:
        p = _field(s, 46, is_named=False)
        draw_routes(p, s, seat, arena.ground(s.parts.field, FIELD))
        top = p.height - 46
        cards.draw_decks(p, s, [Rect(5 + 90 * at, top, 85, 41) for at in range(2)])
        tracks.draw_pools(p, s, Rect(182, top, 176, 41))
    p.name = "table"
    p.tab = "Field"
    p.sign = (sprite("barletta-tent", 0, 0, 24, art.COLOURS[0]),)
    return p


def _cards(s: State, seat: int, whose: str, height: float) -> Panel:
    held = len(cards.kinds_held(s, seat))
    p = Panel("cards", f"{whose} cards", height + 8, cards.PITCH * held + 4, role=MINE)
    cards.draw_cards(p, s, seat, Rect(4, 4, 0, height), held)
    return p


def _hand(s: State, seat: int, whose: str) -> Panel:
    bottom = 112 + (CARD_HEIGHT + 5) * ceil(len(cards.kinds_held(s, seat)) / 4)
    knight = cards.rider_of(s, seat)
    p = Panel("hand", f"{whose} cubes and cards", bottom + (20 if knight else 0))
    _sheet_of_paper(p)
    sheet.draw_cubes(p, s, seat, Rect(2, 4, WIDTH - 4, 56))
    cards.draw_decks(p, s, [Rect(4 + 178 * at, 65, 174, 41) for at in range(2)])
    cards.draw_cards(p, s, seat, Rect(2, 112, 0, CARD_HEIGHT), 4)
    if knight:
        text = f"Paths as {knight.name} faces now. Red arrow: the sword."
        p.add(Text(5, bottom + 8, text, 13, palette.MUTED, align="left", fit=WIDTH - 10))
    return p


def _fight(s: State, seat: int, is_lesson: bool) -> Panel:
    """A lesson leaves the sums to the learner, until the game has done them."""
    fight = s.fight or s.last_fight
    title = "The last fight" if fight and not s.fight else "The fight"
    name = "fight" if is_lesson else "fight-so-far"
    p = Panel(name, title, 44, tab="Fight", sign=art.sign("fight", size=24))
    room = Rect(4, 5, WIDTH - 8, 34)
    if fight is None:
        _sheet_of_paper(p)
        p.piece("fight", room, "No fight yet.")
        p.gap(room, "No fight yet")
        return p
    if s.fight:
        p.action = "fight"
    rows = sheet.terms(s, fight) + (fight.rows if is_lesson else sheet.working(s, fight, seat))
    head = sheet.NAMES_HEIGHT if fight.winner is not None else sheet.PORTRAITS_HEIGHT
    top = room.y + head + sheet.BIDS_HEIGHT
    bottom = top + ROW_HEIGHT * len(rows)
    split = sheet.split_asked(s, seat)
    p.height = bottom + 5 + (sheet.splits_height(s, split, room.w) if split else 0)
    if sheet.is_bidding(s, seat) and not is_lesson:
        sheet.draw_cubes(p, s, seat, room._replace(y=bottom + 7, h=56))
        p.height += 64
    _sheet_of_paper(p)
    sheet.add_piece(p, fight, rows, room._replace(h=bottom - room.y))
    sheet.draw_contenders(p, s, fight, room._replace(h=head))
    sheet.draw_bids(p, s, fight, seat, room._replace(y=room.y + head))
    sheet.draw_rows(p, rows, room._replace(y=top, h=bottom - top))
    if split:
        sheet.draw_splits(p, s, split, room._replace(y=bottom + 2))
    return p


def _track(s: State) -> Panel:
    sign = art.sign("ducat", size=22)
    p = Panel(
        "track", "Round, ducats and initiative", 134 if s.teams else 82, tab="Ducats", sign=sign
    )
    _sheet_of_paper(p)
    tracks.draw_rounds(p, s, Rect(4, 4, WIDTH - 8, 28))
    tracks.draw_pools(p, s, Rect(3, 37, WIDTH - 6, 40))
    if s.teams:
        tracks.draw_initiative(p, s, Rect(8, 82, WIDTH - 16, 0))
    return p


def _knights(s: State) -> Panel:
    p = Panel("knights", "Players and knights", 4, tab="Knights", sign=art.sign("armour", size=24))
    for seat in sorted(s.seats, key=lambda seat: s.players[seat].side):
        player = s.players[seat]
        knights.draw_line(p, s, seat, Rect(4, p.height, WIDTH - 8, 0), s.names[seat], 42)
        y = p.height + knights.LINE_HEIGHT / 2
        for at, (colour, held) in enumerate(player.cubes.items()):
            x = 62 + (30 if s.looting else 40) * at
            p.add(*art.cube(colour, x, y, 19), Text(x + 11, y, str(held), 13, align="left"))
        p.height += knights.LINE_HEIGHT + 2
        for name in player.runs:
            knights.draw_sheet(p, s, s.knights[name], Rect(6, p.height, WIDTH - 10, SHEET_HEIGHT))
            p.height += SHEET_HEIGHT + 2
        p.height += 3
    _sheet_of_paper(p)
    return p


def _rival(s: State, seat: int, me: int) -> Panel:
    player = s.players[seat]
    top = knights.LINE_HEIGHT + 3
    height = top + 50 * len(player.runs) + 2
    title = f"{s.names[seat]}'s knights"
    p = Panel(f"rival-{seat}", title, height, SIDE_WIDTH, role=RIVAL, seat=seat)
    line = ""
    if s.teams:
        side = "Ally" if allied(s, seat, me) else "Foe"
        line = f"{side} · team health {team_health(s, player.side)}"
    knights.draw_line(p, s, seat, Rect(4, 1, SIDE_WIDTH - 8, 0), line)
    for at, name in enumerate(player.runs):
        knights.draw_sheet(p, s, s.knights[name], Rect(4, top + 50 * at, SIDE_WIDTH - 7, 48))
    return p


def _zones() -> Panel:
    p = Panel("zones", "What an attacker adds", 200)
    _sheet_of_paper(p)
    sheet.draw_zones(p, WIDTH / 2, 100, 38)
    return p


@lru_cache(maxsize=4)
def _styles(parts: Parts) -> Panel:
    pitch = CARD_HEIGHT + 5
    p = Panel(
        "styles", "Style cards, for a knight facing east", pitch * ceil(len(parts.styles) / 4) + 4
    )
    _sheet_of_paper(p)
    for at, card in enumerate(parts.styles):
        row, column = divmod(at, 4)
        area = Rect(2 + cards.PITCH * column, 4 + pitch * row, cards.WIDTH, CARD_HEIGHT)
        about = cards.about_card(parts, card)
        p.piece(f"style:{card}", area, about, title=parts.title(card), rule="move.card")
        p.add(*moved(cards.face(parts, card, CARD_HEIGHT), area.x, area.y))
    return p
