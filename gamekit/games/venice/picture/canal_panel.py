"""The board: canals with their prices and bridges, buildings with their assistants and docks."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from math import hypot

from gamekit.core import count, series
from gamekit.scene import Circle, Icon, Panel, Poly, Rect, Text, arrow
from gamekit.scene.palette import INK, LINE, MUTED, PAPER, WHITE, ink_on, mix
from gamekit.scene.shapes import Point, middle

from ..rules.bridges import between
from ..rules.fares import ONWARD
from ..rules.parts import ARSENAL, OWNER, TOP, WORKSHOP, Place, in_words
from ..rules.state import Route, State
from ..rules.vocabulary import DEALS, worded
from . import art

ROWS = (
    ("1", "2", "3", "4", "5"),
    ("square", "6", "major", "7", "palace"),
    ("8", "9", "10", "11", "12"),
)
HEAD = 17
SPACE = 22
DOCK = 23
HEIGHT = HEAD + 2 * SPACE + DOCK
LOW = HEIGHT - SPACE  # the expansion's two locations
STRIP = 30  # for the route, under a board that has no corner free
EXITS = 18  # above a quarter, for the names of the places that its canals lead to
Course = tuple[tuple[Point, ...], Point]
SPECIAL = {
    WORKSHOP: ("Pay any 1 cube for a contraption", "Take Da Vinci, and advance up to 2 assistants"),
    ARSENAL: (
        "Pay 1 coin to climb 1 council space and lose 1 intrigue",
        "Take the Admiral, and perhaps complete the face-up mission",
    ),
}

Crew = tuple[tuple[int | None, str], ...]


class Plan:
    """Where each site lies. On a phone the board stands upright; a `quarter` is its lower part."""

    def __init__(self, wide: bool, workshop: bool, quarter: bool) -> None:
        self.wide = wide
        self.width = 736 if wide else 360
        self.roomy = workshop and not quarter
        w, across, down, left = (118, 32, 26, 9) if wide else (90, 26, 26, 19)
        self.ceiling = EXITS * quarter
        top = EXITS + 10 - 2 * (HEIGHT + down) if quarter else 8 + (LOW + down) * workshop
        self.sites = {}
        for row, sites in enumerate(ROWS):
            for column, site in enumerate(sites):
                i, j = (column, row) if wide else (row, column)
                x = left + i * (w + across)
                y = top + j * (HEIGHT + down)
                self.sites[site] = Rect(x, y, w, HEIGHT)
        bottom = self.sites["12"].y + HEIGHT
        if wide:
            self.sites[ARSENAL] = Rect(self.sites["4"].x + 57, 8, 154, LOW)
            self.sites[WORKSHOP] = Rect(self.sites["8"].x + 57, bottom + down, 154, LOW)
        else:
            self.sites[WORKSHOP] = Rect(self.sites["8"].x - 24, top - LOW - down, w + 24, LOW)
            self.sites[ARSENAL] = Rect(left, bottom + down, w + 24, LOW)
        self.height = bottom + 10 + (LOW + down if self.roomy else STRIP)
        self.floor = self.height if self.roomy else bottom + 8

    def shows(self, *sites: str) -> bool:
        return all(0 < self.sites[site].y < self.floor for site in sites)

    def course(self, one: str, other: str) -> Course:
        """A canal's line from one site to the other, and the point on it for the price."""
        if one in SPECIAL and other not in SPECIAL:
            line, point = self.course(other, one)
            return line[::-1], point
        a = self.sites[one]
        b = self.sites[other]
        (x, y) = middle(a)
        (x2, y2) = middle(b)
        if other not in SPECIAL:
            return ((x, y), (x2, y2)), ((x + x2) / 2, (y + y2) / 2)
        if not self.wide and abs(y - y2) > 1.5 * HEIGHT:  # round the edge of the board
            edge, near = (9, y + 55) if other == ARSENAL else (self.width - 9, y - 55)
            return ((x, y), (edge, y), (edge, y2), (x2, y2)), (edge, near)
        x += (x2 - x) * 0.3 * self.wide
        upper = a if a.y < b.y else b
        return ((x, y), (x, y2), (x2, y2)), (x, (a.y + b.y + upper.h) / 2)

    def stroke(self, one: str, other: str, colour: str, width: float) -> Poly:
        course, _ = self.course(one, other)
        line = tuple((x, min(self.floor, max(self.ceiling, y))) for x, y in course)
        return Poly(line, "", colour, width, closed=False)


def canals(s: State, me: int, wide: bool, quarter: bool = False) -> Panel:
    plan = Plan(wide, s.workshop, quarter)
    sites = s.chart.sites
    name, title = ("quarter", "Part of the canals") if quarter else ("canals", "The canals")
    p = Panel(name, title, plan.height, plan.width, extra=quarter)
    p.add(Rect(0, 0, p.width, p.height, art.LAGOON, radius=10))
    ends = {canal: (sites[a], sites[b]) for canal, (a, b) in s.chart.ends.items()}
    for pair in ends.values():
        if plan.shows(*pair) or (any(map(plan.shows, pair)) and not SPECIAL.keys() & pair):
            p.add(plan.stroke(*pair, art.WATER, 13))
    if quarter:
        _exits(s, p, plan)
    route = s.route if s.route.boat else s.wake
    way = [sites[place] for place in route.places]
    colour = art.colour_of(route.boat)
    legs = [leg for leg in pairwise(way[route.flown :]) if plan.shows(*leg)]
    p.add(*(plan.stroke(*leg, colour, 13) for leg in legs))
    for x, y, w, h, *_ in (plan.sites[site] for site in way[1:] if plan.shows(site)):
        p.add(Rect(x - 3, y - 3, w + 6, h + 6, colour, radius=8))
    for place in s.chart.canals[s.route.places[-1]] if s.route.boat else ():
        if place not in s.route.places and plan.shows(sites[place]):
            p.piece(ONWARD, plan.sites[sites[place]], "The way on.", quiet=True)
    for place, site in sites.items():
        if plan.shows(site):
            _place(s, me, p, place, plan.sites[site])
    for canal, pair in ends.items():
        if plan.shows(*pair):
            line, point = plan.course(*pair)
            _canal(s, p, canal, point, any(a[0] == b[0] == point[0] for a, b in pairwise(line)))
    if len(way) > 1 and plan.shows(*way[:2]):
        if route.flown:
            _flight(p, colour, plan.sites[way[0]], plan.sites[way[1]])
        elif not route.joined:
            _free_token(p, colour, *plan.course(*way[:2])[1])
    _margins(s, p, plan, route)
    return p


def _exits(s: State, p: Panel, plan: Plan) -> None:
    for place, site in s.chart.sites.items():
        if site in (row[1] for row in ROWS) and place in s.parts.places:
            x, _ = middle(plan.sites[site])
            p.add(Text(x, EXITS / 2 + 1, f"to {s.place(place).name}", 11, MUTED, fit=110))


def _canal(s: State, p: Panel, canal: str, point: Point, upright: bool) -> None:
    (x, y) = point
    (one, other) = s.chart.ends[canal]
    owner = s.bridges.get(canal)
    price = s.chart.canals[one][other].price
    about = f"The canal between {between(s, canal) if s.layout else 'two sites'}"
    about += f" costs {count(price, 'coin')}."
    if owner is not None:
        coins = count(s.numbers.bridge_coins, "coin")
        about += f" It has {s.names[owner]}'s bridge: {coins} for its owner, "
        about += f"{s.numbers.bridge_intrigue} intrigue for others."
        colour = art.PLAYERS[owner]
        across = upright and 20 < x < p.width - 20
        deck = Rect(x - 27, y - 8, 54, 16) if across else Rect(x - 8, y - 27, 16, 54)
        p.add(deck._replace(fill=colour, stroke=WHITE, width=1, radius=8))
        (dx, dy) = (17, 0) if across else (0, 17)
        ink = ink_on(colour)
        p.add(Icon("bridge", x - dx, y - dy, 11, ink))
        p.add(Text(x + dx, y + dy, s.names[owner][0], 11, ink, True))
    coin = Circle(x, y, 8.5, art.COIN, mix(art.COIN, INK, 0.35), 1)
    p.piece(f"canal:{canal}", coin, about, fact=("bridges", 0, canal), quiet=owner is None)
    p.add(Text(x, y, str(price), 11, INK, True))


def crew_at(s: State, tile: str, space: int) -> list[tuple[int | None, str]]:
    """The seat and name of each assistant on a space."""
    crew: list[tuple[int | None, str]] = [
        (seat, s.names[seat]) for seat in s.seats if s.players[seat].assistants.get(tile) == space
    ]
    return crew + ([(None, "Smugglers")] if s.smugglers.assistants.get(tile) == space else [])


def lines(place: Place) -> list[tuple[str, str]]:
    """What a place offers: a label and a sentence for each line."""
    if place.kind == "civic":
        return [(str(space), worded(effects)) for space, effects in enumerate(place.spaces, 1)]
    if place.kind == "special":
        return list(zip(("Quick", "Dock"), SPECIAL[place.id], strict=True))
    extra = f"Up to {count(place.times, 'time')}, {DEALS.wording(place.extra)}"
    return [
        ("Dock", worded(place.effect)),
        *([("Then", extra)] if place.extra and place.times else []),
    ]


@lru_cache(maxsize=64)
def about_place(place: Place) -> str:
    text = " ".join(f"{label}: {text}." for label, text in lines(place))
    doubt = " Its effects are our stand-ins" + (
        f", but for its {place.known}" if place.known else ""
    )
    return f"{place.name}. {text}" + (f"{doubt}." if place.source == "stand-in" else "")


def _place(s: State, me: int, p: Panel, name: str, area: Rect) -> None:
    x, y, w, h = area[:4]
    if name not in s.parts.places:
        p.add(area._replace(fill=art.LAGOON))
        p.gap(area, f"Site {name}")
        return
    place = s.place(name)
    site = s.chart.sites[name]
    fact = ("layout", 0, int(site) - 1) if site.isdigit() else ()
    p.piece(f"place:{name}", area._replace(fill=art.WATER), about_place(place), fact=fact)
    tint = art.KINDS[place.kind]
    p.add(Rect(x, y, w, h - DOCK, tint, mix(tint, INK, 0.3), 1))
    p.add(Text(x + w / 2, y + 9.5, place.name, 11, INK, True, fit=w - 6))
    if place.kind == "civic":
        crews = tuple(tuple(crew_at(s, place.id, space)) for space in range(1, TOP + 1))
        spaces = _spaces(me, place, area, crews)
        p.shapes += spaces.shapes
        p.pieces += spaces.pieces
    elif place.kind == "communal":
        p.add(Rect(x + 2, y + HEAD, w - 4, 2 * SPACE - 2, PAPER, radius=4))
        p.add(art.hull(x + 6, y + HEAD + 5, 22, 11, art.STOP))
        p.add(Text(x + 32, y + HEAD + 11, "dock only", 10, art.STOP, True, "left", w - 37))
        signs = art.glyphs(place.effect) + (art.glyphs(place.extra) if place.extra else [])
        art.draw_glyphs(p, x + w / 2, y + HEAD + 31, w - 6, signs)
    else:
        _special(s, p, place, area)
    if place.source == "stand-in":
        p.add(Circle(x + w - 1, y + 1, 4.5, art.COIN), Icon("asterisk", x + w - 1, y + 1, 6, INK))
    draw_queue(s, p, name, x + 2, y + h - DOCK + 4, w - 4)


@lru_cache(maxsize=64)
def _spaces(me: int, place: Place, area: Rect, crews: tuple[Crew, ...]) -> Panel:
    """A building's four spaces, which seldom change, and are most of the map."""
    p = Panel("", "", 0)
    (x, y, w) = area[:3]
    for space, crew in enumerate(crews, 1):
        row, column = divmod(space - 1, 2)
        left = x + 2 + column * (w - 3) / 2
        top = y + HEAD + row * (SPACE - 0.5)
        _space(me, p, place, space, Rect(left, top, (w - 5) / 2, SPACE - 2), crew)
    return p


def _space(me: int, p: Panel, place: Place, space: int, cell: Rect, crew: Crew) -> None:
    x, y, w, h = cell[:4]
    about = f"{place.name}, space {space}: {DEALS.wording(place.spaces[space - 1])}."
    about += f" Assistants here: {series(name for _, name in crew)}." if crew else ""
    fact = ("assistants", crew[0][0] if crew else me, place.id)
    fact = ("neutral", 0, place.id) if fact[1] is None else fact
    p.add(cell._replace(fill=PAPER, radius=4))
    p.piece(f"space:{place.id}:{space}", art.around(cell, 2), about, fact=fact, quiet=not crew)
    if len(crew) < 2:
        art.draw_glyphs(p, x + 8 + w / 2, y + h / 2, w - 16, art.glyphs(place.spaces[space - 1]))
    if not crew:
        p.add(
            Circle(x + 8, y + h / 2, 6, "", LINE, 1), Text(x + 8, y + h / 2, str(space), 10, MUTED)
        )
    for at, (seat, name) in enumerate(crew):
        art.assistant(
            p, x + 8 + at * min(15, (w - 16) / max(1, len(crew) - 1)), y + h / 2, seat, name
        )


def _special(s: State, p: Panel, place: Place, area: Rect) -> None:
    x = area.x
    y = area.y + HEAD + 10
    w = area.w
    p.add(Rect(x + 2, y - 10, w - 28, SPACE - 2, PAPER, radius=4))
    signs = art.glyphs(place.effect) if place.effect else [("any", "1>"), ("contraption", "1")]
    art.draw_glyphs(p, x + w / 2 - 12, y, w - 26, signs)
    name, holder = ("admiral", s.admiral) if place.id == ARSENAL else ("da-vinci", s.da_vinci)
    if holder is None:
        art.figure(p, x + w - 13, y, name, 9.5)
    else:
        p.add(Circle(x + w - 13, y, 8.5, "", MUTED, 1, dashed=True))


def draw_queue(
    s: State, p: Panel, place: str, x: float, y: float, room: float, h: float = 16
) -> None:
    """The dock's berths, filled from the left. A gondola under way lies at the far end."""
    boats = s.queue(place)
    moving = (
        s.route.boat if s.route.boat not in s.moored and s.route.places[-1:] == (place,) else ""
    )
    w = min(2.1 * h, max(1.7 * h, room / 3 - 1))
    pitch = min(w + 1, (room - w) / max(1, len(boats) - (not moving)))
    for at in range(len(boats), int((room + 1) // (w + 1)) - bool(moving)):
        p.add(Circle(x + at * (w + 1) + w / 2, y + h / 2, 1.8, "#ffffffb0"))
    for at, boat in enumerate(boats):
        _boat(s, p, boat, Rect(x + at * pitch, y, w, h), f"is number {at + 1} at the dock of")
    if moving:
        p.add(Rect(x + room - w - 2, y - 3, w + 4, h + 5, WHITE, INK, 1.2, 7))
        _boat(s, p, moving, Rect(x + room - w, y, w, h), "is under way, at")


def _boat(s: State, p: Panel, boat: str, area: Rect, lies: str) -> None:
    (x, y, w, h) = area[:4]
    colour = art.colour_of(boat)
    seat = OWNER.get(boat)
    about = f"{boat} {lies} {s.place(s.whereabouts(boat)).the}."
    p.add(
        art.hull(x, y, w, h, colour),
        Text(x + w / 2, y + 0.57 * h, boat, max(10, 0.6 * h), ink_on(colour), True),
    )
    area = art.around(area, 4)
    if seat is None:
        p.piece(f"boat:{boat}", area, f"Smuggler {about}", fact=("smugglers", 0))
        return
    about = f"{s.names[seat]}'s {about} It carries {in_words(s.cargo[boat])}."
    if boat == s.players[seat].pilot:
        admiral = boat == s.admirals_boat()
        about += f" Its pilot is the {'Admiral' if admiral else 'Gondolier'}."
        art.figure(
            p, x + w - 0.15 * h, y + 0.05 * h, "admiral" if admiral else "gondolier", 0.36 * h
        )
    p.piece(f"boat:{boat}", area, about, fact=("gondolas", seat, int(boat[1]) - 1))


def _free_token(p: Panel, colour: str, x: float, y: float) -> None:
    """The first-movement token, which covers the price of the free canal."""
    p.add(
        Rect(x - 14, y - 9, 28, 18, WHITE, colour, 1.5, 9),
        Text(x, y, "free", 10, INK, True, fit=23),
    )


def _flight(p: Panel, colour: str, start: Rect, end: Rect) -> None:
    """A dashed arc from dock to dock, with the contraption at its height."""
    (x, y), (x2, y2) = ((a.x + a.w / 2, a.y + a.h - DOCK / 2) for a in (start, end))
    length = hypot(x2 - x, y2 - y)
    dx = (y2 - y) / length
    dy = (x - x2) / length
    inwards = dx * (p.width - x - x2) + dy * (p.height - y - y2) > 0
    bow = min(220, length * 0.8) * (1 if inwards else -1)

    def along(share: float) -> Point:
        out = bow * share * (1 - share)
        return round(x + (x2 - x) * share + dx * out, 1), round(y + (y2 - y) * share + dy * out, 1)

    points = tuple(along(at / 20) for at in range(21))
    p.add(Poly(points[:-1], "", WHITE, 5, closed=False))
    p.add(Poly(points[:-1], "", colour, 3, closed=False, dashed=True))
    p.add(arrow(points[-2:], colour)[1], Circle(*points[10], 12, WHITE, colour, 2))
    p.add(Icon("paper-plane", *points[10], 13, colour))


def _margins(s: State, p: Panel, plan: Plan, route: Route) -> None:
    """The route's running cost, and a key, in the corners that the board leaves free."""
    box = Rect(9, p.height - STRIP - 1, 342, 25)
    if plan.roomy:
        box = Rect(9, 12, 250 if plan.wide else 200, 48)
        x, y = (330, p.height - 52) if plan.wide else (150, p.height - 60)
        text = "The map and the starred effects are our stand-ins."
        p.paragraph(x, y + 10, text, p.width - x - 8, 11.5, MUTED)
    legs = len(route.places) - 1 - route.flown
    parts = ["a flight"] * route.flown + ([count(legs, "canal")] if legs > 0 else [])
    if not parts:
        return
    way = f"{route.boat}: {series(parts)}"
    paid = count(route.paid, "coin")
    paid += " paid so far" if s.route.boat else " paid"
    p.piece("route", box._replace(fill=PAPER, stroke=art.colour_of(route.boat)), f"{way}, {paid}.")
    for at, line in enumerate((way, paid) if plan.roomy else (f"{way}, {paid}",)):
        y = box.y + 12.5 + 2 * plan.roomy + 19 * at
        p.add(Text(box.x + 8, y, line, 13, INK, not at, "left", box.w - 16))
