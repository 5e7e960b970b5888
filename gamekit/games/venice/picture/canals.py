"""The map: the islands, the canals between them, and the gondolas with the way that they came."""

from __future__ import annotations

from itertools import pairwise

from gamekit.core import count, series
from gamekit.scene import Circle, Panel, Poly, Rect, Text, arrow, kit, moved, palette, text_width

from ..rules.bridges import Build
from ..rules.fares import ONWARD
from ..rules.parts import ARSENAL, WORKSHOP
from ..rules.sailing import Arrive, Sail
from ..rules.state import Route, State
from . import art, islands, lagoon, plan
from .expansion import draw_admiralty
from .figures import draw_figure, draw_supply
from .gondolas import draw_queue
from .plan import HEIGHT, ROOMY, Plan, Point

ROW_NAMES = ("north", "middle", "south")


def canals(s: State, me: int, wide: bool) -> Panel:
    layout = plan.whole(wide, s.workshop)
    p = Panel("canals", "The canals", HEIGHT, layout.width, tab="Canals")
    p.sign = art.sign("anchor", 22)
    p.action = f"boat:{s.route.boat or s.players[me].pilot}"
    _draw_map(p, s, me, layout)
    if s.workshop:
        _draw_expansion(p, s, layout)
    _draw_notices(p, s)
    return p


def _draw_notices(p: Panel, s: State) -> None:
    p.stand_in(p.width - 108, 8)
    p.add(Text(p.width - 98, 8, "made up by us", 13, palette.WHITE, True, "left"))
    about = "Whatever has an asterisk is our stand-in. So is the map, unless you have given yours."
    p.piece("stand-ins", Rect(p.width - 116, 0, 112, 16), about, title="Stand-ins")
    if s.last_round:
        p.add(*kit.pill(f"Round {s.last_round} is the last", 420, 12, palette.RIBBON))


def row_of_quarter(s: State, me: int, name: str) -> Panel:
    """As much of the map as a lesson on a phone has room for."""
    p = Panel(name, "Part of the canals", plan.ROW + 22)
    _draw_map(p, s, me, plan.quarter((ROW_NAMES.index(name),)))
    return p


def quarter(s: State, me: int) -> Panel:
    layout = plan.quarter((0, 1, 2))
    p = Panel("quarter", "Part of the canals", HEIGHT + 44)
    _draw_map(p, s, me, layout)
    beyond = []
    for place, site in s.chart.sites.items():
        neighbours = [s.chart.sites[other] for other in s.chart.canals[place]]
        is_next_door = site not in layout.sites and not layout.sites.keys().isdisjoint(neighbours)
        if is_next_door and place in s.parts.places:
            beyond.append(s.place(place).the)
    if beyond:
        p.add(Rect(0, HEIGHT + 6, p.width, 38, palette.CREAM, radius=0))
        p.paragraph(8, HEIGHT + 17, f"Canals also lead to {series(beyond)}.", p.width - 16)
    return p


def _draw_map(p: Panel, s: State, me: int, layout: Plan) -> None:
    route = s.route if s.route.boat else s.wake
    spots = {
        place: layout.sites[site] for place, site in s.chart.sites.items() if site in layout.sites
    }
    p.add(*lagoon.water(s.chart, layout, p.height))
    p.end_ground()
    free = _draw_ways(p, s, layout, route)
    for place, spot in spots.items():
        _draw_place(p, s, me, layout, place, spot)
    for canal in lagoon.courses(s.chart, layout):
        lagoon.draw_toll(p, s, layout, canal, canal in free)
    for place, (x, y) in spots.items():
        draw_queue(p, s, place, x, y + 152, layout.size.quay)
    if route.flown and spots.keys() >= set(route.places[:2]):
        start, end = route.places[:2]
        _draw_flight(p, art.colour_of(route.boat), spots[start], spots[end])
    _draw_fare(p, s, route)


def _draw_ways(p: Panel, s: State, layout: Plan, route: Route) -> list[str]:
    """Colour the canals that were sailed and those that may be. Returns the free ones."""
    courses = lagoon.courses(s.chart, layout)
    legs = pairwise(route.places[route.flown :])
    sailed = [s.chart.canals[a][b].id for a, b in legs if b in s.chart.canals[a]]
    for canal in sailed:
        if canal in courses:
            p.add(*lagoon.stripe(courses[canal].line, palette.pale(art.colour_of(route.boat), 0.3)))
    free = []
    began_free = s.route.boat and not route.flown and not route.joined
    if began_free and not isinstance(s.asked, Build):  # a builder needs to see every price
        free = sailed[:1]
    if isinstance(s.asked, Sail):
        for to, (canal, _) in s.chart.canals[route.here].items():
            if canal in courses and s.asked.objection(s, ("sail", to)) is None:
                p.add(*lagoon.stripe(courses[canal].line, lagoon.OPEN, palette.GOLD))
                if s.asked.first:
                    free.append(canal)
    return free


def _may_pass(s: State) -> bool:
    return isinstance(s.asked, Arrive) and s.asked.objection(s, "pass") is None


def _draw_place(p: Panel, s: State, me: int, layout: Plan, place: str, spot: Point) -> None:
    x, y = spot
    size = layout.size
    if place not in s.parts.places:
        p.add(*moved(islands.ground(size, islands.GROUNDS["civic"]), x, y))
        p.add(Text(x, y + size.name + 12, f"Site {place}", 14, palette.MUTED, serif=True))
        return
    route = s.route
    is_onward = route.boat and place in s.chart.canals[route.here] and place not in route.places
    if is_onward:
        p.piece(ONWARD, islands.outline(size, x, y), "The way on.", quiet=True)
    crew = islands.crew_at(s, place)
    art.include(p, islands.island(s.place(place), s.chart.sites[place], size, spot, crew, me))
    if is_onward and _may_pass(s):
        p.add(*kit.pill("sail on", x, y + 28, palette.INK))
    if isinstance(s.asked, Arrive) and place == route.here:
        p.add(*kit.pill("dock here", x, y + 28, palette.INK))
    player = s.players[me]
    if any(s.mission(card).to == place for card in player.hand + player.drawn):
        badge = Circle(x + size.building / 2 - 8, y + 11, 13, art.COLOURS[me], palette.WHITE)
        p.add(badge, *art.sign("mission", 19, badge.x, badge.y))


def _draw_expansion(p: Panel, s: State, layout: Plan) -> None:
    size = layout.size
    side = size.width / 2 - (18 if size is ROOMY else 8)
    x, y = layout.sites[WORKSHOP]
    draw_supply(p, s, x + side, y + size.name - 28)
    if s.da_vinci is None:
        draw_figure(p, s, "da-vinci", x - side, y + size.name - 26, 32)
    x, y = layout.sites[ARSENAL]
    if s.admiral is None:
        draw_figure(p, s, "admiral", x + side, y + size.name - 28, 38)
    draw_admiralty(p, s, layout.width - 124, plan.TOP + plan.ROW + 14)


def _draw_flight(p: Panel, colour: str, start: Point, end: Point) -> None:
    """A dashed arc from dock to dock, with the contraption at its height."""
    leaves = (start[0], start[1] + 130)
    lands = (end[0], end[1] + 130)
    bow = 70 if start[0] == end[0] else 0
    peak = ((start[0] + end[0]) / 2 + bow, (start[1] + end[1]) / 2 + 20)
    line = kit.curve([leaves, peak, lands])
    p.add(Poly(line, "", palette.WHITE, 5, closed=False))
    p.add(Poly(line, "", colour, 3, closed=False, dashed=True), *arrow([line[-6], lands], colour))
    x, y = line[len(line) // 2]
    p.add(Circle(x, y, 15, palette.PAPER, colour, 2), *art.sign("contraption", 23, x, y))


def _draw_fare(p: Panel, s: State, route: Route) -> None:
    """What the route has cost."""
    legs = len(route.places) - 1 - route.flown
    parts = ["a flight"] if route.flown else []
    if legs > 0:
        parts.append(count(legs, "canal"))
    if not parts:
        return
    paid = "paid so far" if s.route.boat else "paid"
    text = f"{route.boat}: {series(parts)}, {count(route.paid, 'coin')} {paid}"
    width = text_width(text, 13, True) + 16
    p.add(*kit.pill(text, 4 + width / 2, 12, art.colour_of(route.boat)))
    p.piece("route", Rect(4, 2, width, 20), f"{text}.", title="The route", rule="move.cost")
