"""The table as panels: the road, the players, the town, the castle, the favours and the stock."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import count, series
from gamekit.scene import Circle, Icon, Panel, Rect, Text
from gamekit.scene.palette import ACCENT, INK, LINE, MUTED, PAPER, pale

from ..rules.goods import CUBES, Amount
from ..rules.parts import COLUMNS, LINES, SPECIALS, STABLE_SLOTS, Place, Tile
from ..rules.state import State, key
from ..rules.turn import PHASE_NAMES
from ..text.glossary import SPECIAL_EFFECTS, describe, describe_favour, scoring_of
from . import art
from .road_panel import RIVER, draw_road, prices

Tags = dict[Place, int]
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
CAPTIONS = {"gate": "move free", "guild": "provost ±3", "stables": "go first", "inn": "pay 1"}
SIGNS = {
    "trading-post": [("deniers", 3)],
    "joust": [("deniers", 1), ("cloth", 1), (">", 1), ("crown", 1)],
}


def picture(s: State, seat: int | None, wide: bool) -> list[Panel]:
    tags = prices(s)
    return [
        draw_road(s, tags),
        _players(s, seat),
        _town(s, tags),
        _castle(s, tags),
        _favours(s),
        *(_stock(s, kind) for kind in ("wood", "stone", "prestige")),
    ]


def _who(s: State, seats: tuple[int, ...] | list[int]) -> str:
    return series(s.names[seat] for seat in seats) if seats else "nobody"


def _slots(p: Panel, seats: tuple[int, ...], slots: int, x: float, y: float, gap: float) -> None:
    for at in range(slots):
        if at < len(seats):
            p.add(*art.worker(seats[at], x + at * gap, y, 11))
        else:
            p.add(Circle(x + at * gap, y, 10, PAPER, LINE))
            p.add(Text(x + at * gap, y, str(at + 1) if slots > 1 else "", 11, MUTED))


def _players(s: State, me: int | None) -> Panel:
    title = f"Turn {s.turn}, phase {PHASE_NAMES[s.phase].replace(' ', ': ', 1)}"
    p = Panel("players", "Final score" if s.outcome else title, 46 * len(s.players))
    for at, seat in enumerate(s.order or s.seats):
        y = 46 * at + 1
        who = s.names[seat]
        colour = art.PLAYERS[seat]
        asked = s.asked and s.asked.seat == seat
        p.add(Rect(1, y, 358, 43, pale(colour, 0.9), colour if asked else LINE, 2 if asked else 1))
        p.add(*art.worker(seat, 16, y + 14, 9), Text(29, y + 14, who, 13, INK, True, "left", 52))
        place = ORDINALS[at] if s.order else ""
        if place and seat == me:
            place += ", you"
        if seat in s.bridge and s.phase in ("place", "special", "provost"):
            place = f"passed {ORDINALS[s.bridge.index(seat)]}"
        p.add(Text(8, y + 33, place, 11, MUTED, align="left"))
        about = f"{who}: {place or 'ready'}."
        p.piece(f"order:{seat}", Rect(2, y, 78, 43), about, fact=("order", 0))
        _holdings(s, p, seat, y)
    return p


def _holdings(s: State, p: Panel, seat: int, y: float) -> None:
    player = s.players[seat]
    who = s.names[seat]
    points = s.points["points"][seat]

    def counter(name: str, n: int, x: float, width: float) -> None:
        about = f"{who}: {Amount(n, name)}."
        p.piece(f"{name}:{seat}", Rect(x, y + 1, width, 41), about, fact=(name, seat))

    counter("points", points, 81, 44)
    p.add(*art.shield(points, 103, y + 13, 10), Text(103, y + 33, "points", 11, MUTED, fit=37))
    deniers = player.goods["deniers"]
    counter("deniers", deniers, 126, 52)
    p.add(*art.coin(deniers, 152, y + 14, 11), Text(152, y + 33, "deniers", 11, MUTED, fit=44))
    for column, cube in enumerate(CUBES):
        x = 179 + 29 * column
        n = player.goods[cube]
        counter(cube, n, x, 28)
        p.add(*art.cube(cube, x + 14, y + 13, 17))
        p.add(Text(x + 14, y + 33, str(n) if n else "–", 14, INK if n else MUTED, bool(n)))
    about = f"{who} has {count(player.workers, 'worker')} in hand."
    p.piece(f"workers:{seat}", Rect(325, y + 1, 32, 41), about, fact=("workers", 0))
    p.add(Icon("person", 341, y + 13, 18, art.PLAYERS[seat]))
    p.add(Text(341, y + 33, str(player.workers), 14, INK, True))


def _town(s: State, tags: Tags) -> Panel:
    p = Panel("town", "Special buildings and bridge", 164)
    for at, (building, name) in enumerate(SPECIALS.items()):
        x = 2 + at % 3 * 120
        y = 2 + at // 3 * 58
        there = s.workers.get(building, ())
        about = f"{name.capitalize()}: {SPECIAL_EFFECTS[building]} Here: {_who(s, there)}."
        shut = building == "stables" and len(s.players) == 2
        p.add(Rect(x, y, 116, 54, LINE if shut else PAPER, LINE))
        area = Rect(x, y, 76 if building == "inn" else 116, 54)
        p.piece(key(building), area, about, fact=("workers", 0, building))
        title = "Guild" if building == "guild" else name.capitalize()
        p.add(Text(x + 7, y + 13, title, 11.5, INK, True, "left", 84))
        if shut:
            p.add(Text(x + 7, y + 37, "closed for two", 11, INK, align="left"))
        elif building == "stables":
            _slots(p, there, STABLE_SLOTS, x + 17, y + 37, 23)
            p.add(Text(x + 95, y + 31, "go", 11), Text(x + 95, y + 43, "first", 11))
        elif building == "inn":
            _inn(s, p, x, y)
        else:
            _slots(p, there, 1, x + 17, y + 37, 0)
            p.add(*art.row(SIGNS.get(building, []), x + 70, y + 37))
            p.add(Text(x + 72, y + 37, CAPTIONS.get(building, ""), 11, INK))
        if building in tags:
            p.add(*art.price_tag(tags[building], x + (48 if building == "inn" else 104), y + 13))
    about = f"The bridge. Passed, in order: {_who(s, s.bridge)}."
    p.piece("bridge", Rect(2, 118, 356, 44, pale(RIVER, 0.4), RIVER), about, fact=("bridge", 0))
    p.add(Icon("bridge", 24, 140, 26, "#5d5346"), Text(46, 132, "Bridge", 12, INK, True, "left"))
    p.add(Text(46, 148, "passing order", 11, INK, align="left"))
    _slots(p, tuple(s.bridge), len(s.players), 170, 140, 40)
    return p


def _inn(s: State, p: Panel, x: float, y: float) -> None:
    guest = () if s.guest is None else (s.guest,)
    about = f"The inn's right circle: its guest pays 1 denier a worker. Here: {_who(s, guest)}."
    p.piece(key("inn-right"), Rect(x + 76, y, 40, 54), about, fact=("guest", 0))
    _slots(p, s.workers.get("inn", ()), 1, x + 17, y + 37, 0)
    _slots(p, guest, 1, x + 96, y + 37, 0)
    p.add(Icon("arrow-right", x + 56, y + 37, 16, MUTED), Text(x + 94, y + 13, CAPTIONS["inn"], 11))


def _castle(s: State, tags: Tags) -> Panel:
    p = Panel("castle", "The castle", 248)
    there = s.workers.get("castle", ())
    about = f"The castle takes batches of a food and two other kinds. Here: {_who(s, there)}."
    p.piece(key("castle"), Rect(2, 2, 356, 46, PAPER, LINE), about, fact=("workers", 0, "castle"))
    p.add(Icon("chess-rook", 20, 25, 24, MUTED), Text(38, 15, "Castle", 12, INK, True, "left"))
    p.add(Text(38, 35, "batch", 11, INK, align="left"))
    p.add(*art.row([("food", 1), ("any", 1), ("any", 1)], 98, 35))
    _slots(p, there, len(s.players), 170, 25, 34)
    if "castle" in tags:
        p.add(*art.price_tag(tags["castle"], 344, 15))
    for at, section in enumerate(s.parts.sections):
        y = 52 + 65 * at
        houses = s.houses[section.id]
        current = at == s.scored
        owners = series(f"{s.names[n]} {houses.count(n)}" for n in s.seats if n in houses)
        about = f"{section.name}: {scoring_of(section)} Houses: {owners if houses else 'none'}."
        area = Rect(2, y, 356, 62, PAPER if current else "#e9e2d3", INK if current else LINE, 1.2)
        fact = ("houses", 0, section.id)
        p.piece(f"section:{section.id}", area, about, fact=fact)
        p.add(Text(9, y + 12, section.name, 12, INK, True, "left"))
        p.add(*art.shield(section.points, 86, y + 12))
        p.add(Text(98, y + 12, "a batch", 11, align="left"))
        when = "scored" if at < s.scored else f"scored at {section.trigger}, or when full"
        p.add(Text(352, y + 12, when, 11, MUTED, align="right"))
        p.piece(f"due:{section.id}", Rect(190, y, 168, 22), about, fact=("section", 0), quiet=True)
        for place in range(section.places):
            spot = Rect(9 + 24.6 * place, y + 23, 22, 21, "", "#b9ac92", 1, 3)
            p.piece(f"house:{section.id}:{place}", spot, about, fact=fact, quiet=True)
            for seat in houses[place : place + 1]:
                p.add(*art.house(seat, spot.x + 11, y + 35, 8.5))
        p.add(Text(9, y + 53, f"no house −{section.penalty}", 11, INK, align="left"))
        for crowns, needed in enumerate(section.favours, 1):
            x = (0, 104, 178, 266)[crowns]
            p.add(Text(x, y + 53, f"{needed}+", 11, INK, True, "left"))
            p.add(Icon("house", x + 25, y + 53, 11, MUTED))
            p.add(*(Icon("crown", x + 41 + 14 * n, y + 53, 12, art.FAVOUR) for n in range(crowns)))
    return p


def _markers(s: State, p: Panel, line: str, column: int, x: float, y: float) -> None:
    seats = [seat for seat in s.seats if s.players[seat].markers[line] == column]
    gap = min(15, 44 / max(1, len(seats) - 1))
    for at, seat in enumerate(seats):
        spot = Circle(x + gap * (at - (len(seats) - 1) / 2), y, 7.5)
        p.add(*art.worker(seat, spot.x, y, spot.r))
        where = f"on column {column}" if column else "not yet started"
        about = f"{s.names[seat]}'s {line} marker: {where}."
        fact = ("markers", seat, line)
        p.piece(f"marker:{seat}:{line}", spot, about, fact=fact, quiet=not column)


def _favours(s: State) -> Panel:
    if s.options["simple_favours"]:
        p = Panel("favours", "Royal favours", 36)
        about = "Every favour is worth 3 points."
        p.piece("favours", Rect(2, 2, 356, 32, PAPER, LINE), about)
        p.add(Icon("crown", 22, 18, 18, art.FAVOUR), Text(40, 18, about, 13, align="left"))
        return p
    p = Panel("favours", "Royal favours", 202)
    cap = s.section.cap
    for column in COLUMNS:
        x = 36 + 59 * column
        p.add(Text(x, 8, str(column), 11, INK, True))
        p.add(*([Icon("lock", x + 13, 7, 10, MUTED)] if column > cap else []))
    asked = s.asked
    for at, line in enumerate(LINES):
        y = 18 + 46 * at
        used = asked is not None and (asked.seat, line) in s.lines_used
        p.add(Text(33, y + 13, line.capitalize(), 11, INK, True, fit=60))
        _markers(s, p, line, 0, 33, y + 33)
        for column, effect in enumerate(s.parts.favours[line], 1):
            x = 7 + 59 * column
            shut = column > cap
            about = describe_favour(line, column, effect)
            if shut:
                about += " Not open yet."
            area = Rect(x, y, 57, 44, "#e2dac9" if shut or used else PAPER, LINE, 1)
            p.piece(f"favour:{line}:{column}", area, about, fact=("markers", 0, line))
            p.add(*art.effect_shapes(effect, x + 28.5, y + 14))
            _markers(s, p, line, column, x + 28.5, y + 33)
    return p


def _stock(s: State, kind: str) -> Panel:
    return _shelf(kind, tuple((t, s.in_stock(t)) for t in s.tiles.values() if t.kind == kind))


@lru_cache(maxsize=32)
def _shelf(kind: str, tiles: tuple[tuple[Tile, int], ...]) -> Panel:
    p = Panel(kind, f"{kind.capitalize()} tiles: cost, points, effect", 82 * -(-len(tiles) // 4))
    for at, (tile, left) in enumerate(tiles):
        x = 2 + at % 4 * 90
        y = 2 + at // 4 * 82
        about = f"{describe(tile, cost=True)} {left} in the stock."
        area = Rect(x, y, 86, 78, PAPER if left else "", LINE, 1, 5, dashed=not left)
        p.piece(f"stock:{tile.id}", area, about)
        if not left:
            p.add(Text(x + 43, y + 30, tile.name.capitalize(), 11, MUTED, fit=80))
            p.add(Text(x + 43, y + 46, "built", 11, MUTED))
            continue
        p.add(*art.row(art.glyphs(tile.cost), x + 28, y + 11))
        p.add(*art.shield(tile.points, x + 72, y + 11))
        p.add(*art.tile_shapes(tile, x, y + 22, width=86))
        crowns = range(tile.favours)
        p.add(*(Icon("crown", x + 76, y + 50 + 16 * n, 13, art.FAVOUR) for n in crowns))
        if left > 1:
            p.add(Text(x + 82, y + 50, f"×{left}", 11, ACCENT, True, "right"))
    return p
