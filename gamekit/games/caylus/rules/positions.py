"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from gamekit.core import (
    SEAT,
    SEAT_OR_NOBODY,
    Fact,
    GamekitError,
    ListOf,
    MapOf,
    Number,
    OneOf,
    points_fact,
)

from .goods import GOODS
from .parts import (
    BEFORE_THE_BRIDGE,
    COLUMNS,
    FIRST_SPACE,
    LAST_SPACE,
    LINES,
    NEUTRAL_SPACES,
    ROAD,
    SECTIONS,
    SPECIALS,
    STABLE_SLOTS,
    START,
    WORKERS,
    Place,
    Tile,
)
from .setup import starting_money
from .state import State
from .turn import PHASE_NAMES, PHASES

SEATS = ListOf(SEAT, 5)


def _of_kind(s: State, *kinds: str) -> list[Tile]:
    return [tile for tile in s.tiles.values() if tile.kind in kinds]


def _neutral_tiles(s: State) -> dict[str, str]:
    return {"": "none"} | {tile.id: tile.name for tile in _of_kind(s, "neutral")}


def _own_tiles(s: State) -> list[str]:
    return [tile.id for tile in _of_kind(s, "wood", "stone", "residence", "prestige")]


def _good(good: str) -> Fact:
    def write(s: State, seat: int, number: int) -> None:
        s.players[seat].goods[good] = number

    return Fact(
        good,
        good.capitalize(),
        Number(0, 9999),
        each=True,
        read=lambda s, seat: s.players[seat].goods[good],
        write=write,
    )


def _set_phase(s: State, _: int, phase: str) -> None:
    s.phase = phase


def _neutral_on_the_road(s: State, _: int) -> list[str]:
    return ["" if space in s.owners else s.road.get(space, "") for space in NEUTRAL_SPACES]


def _lay_neutral(s: State, _: int, tiles: list[str]) -> None:
    """The tiles named come first, and the others follow in the box's order."""
    rest = [tile.id for tile in _of_kind(s, "neutral") if tile.id not in tiles]
    for space, tile in zip(NEUTRAL_SPACES, tiles + rest, strict=False):
        s.road.pop(space, None)
        if tile:
            s.road[space] = tile


def _build(s: State, seat: int, buildings: dict[int, str]) -> None:
    for space, tile in buildings.items():
        if space in s.owners or s.is_fixed(space):
            raise GamekitError(f"Nothing more can be built on {s.name_of(space)}.")
        s.road[space] = tile
        s.owners[space] = seat


def _send_workers(s: State, _: int, workers: dict[Place, list[int]]) -> None:
    s.workers = {place: tuple(seats) for place, seats in workers.items() if seats}


def _set_section(s: State, _: int, section: str) -> None:
    s.scored = SECTIONS.index(section)


def _put_up_houses(s: State, _: int, houses: dict[str, list[int]]) -> None:
    for section, seats in houses.items():
        s.houses[section] = tuple(seats)


FACTS = (
    Fact("turn", "Turn", Number(1, 99)),
    Fact(
        "at", "Phase to start from", OneOf(PHASE_NAMES), read=lambda s, _: s.phase, write=_set_phase
    ),
    Fact("order", "Turn order", SEATS, default=[]),
    Fact("mover", "Whose go it is to place", SEAT),
    Fact("bridge", "Who has passed, in order", SEATS),
    *[_good(good) for good in GOODS],
    points_fact("points", "Prestige points"),
    Fact(
        "road",
        "Pink tiles on spaces 1 to 6",
        ListOf(OneOf(_neutral_tiles), len(NEUTRAL_SPACES)),
        default=[],
        read=_neutral_on_the_road,
        write=_lay_neutral,
    ),
    Fact(
        "buildings",
        "Own buildings, by road space",
        MapOf(OneOf(ROAD), OneOf(_own_tiles)),
        each=True,
        read=lambda s, seat: {space: s.road[space] for space in s.owned(seat)},
        write=_build,
    ),
    Fact(
        "workers",
        "Workers by place, in slot order",
        MapOf(OneOf((*BEFORE_THE_BRIDGE, *ROAD)), SEATS),
        write=_send_workers,
    ),
    Fact("guest", "On the inn's right circle", SEAT_OR_NOBODY),
    Fact("bailiff", "The bailiff's space", Number(START, LAST_SPACE)),
    Fact("provost", "The provost's space", Number(FIRST_SPACE, LAST_SPACE)),
    Fact(
        "section",
        "Section being built",
        OneOf(SECTIONS),
        read=lambda s, _: s.section.id,
        write=_set_section,
    ),
    Fact(
        "houses",
        "Houses in the castle, by section",
        MapOf(OneOf(SECTIONS), ListOf(SEAT, 14)),
        write=_put_up_houses,
    ),
    Fact(
        "markers",
        "Favour markers",
        MapOf(OneOf(LINES), Number(0, COLUMNS[-1])),
        each=True,
        write=lambda s, seat, markers: s.players[seat].markers.update(markers),
    ),
)


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Whoever a list of seats leaves out follows in order.

    Unless they are given, the provost and the section follow from where the bailiff stands.
    """
    s.order += [seat for seat in s.seats if seat not in s.order]
    s.mover = given.get("mover", s.order[0])
    s.provost = given.get("provost", s.bailiff)
    if "section" not in given:
        passed = [section for section in s.parts.sections[:-1] if section.trigger <= s.bailiff]
        s.scored = len(passed)
    if "at" not in given and (s.workers or s.bridge):
        s.phase = "place"
    if _is_past(s, "place"):
        s.bridge += [seat for seat in s.order if seat not in s.bridge]
    _check_phase(s)
    for seat, deniers in zip(s.order, starting_money(len(s.players)), strict=False):
        s.players[seat].workers = WORKERS - _workers_out(s, seat)
        if seat not in given.get("deniers", ()):
            s.players[seat].goods["deniers"] = deniers


def _is_past(s: State, phase: str) -> bool:
    phases = list(PHASES)
    return phases.index(s.phase) > phases.index(phase)


def _phase_of(place: Place) -> str:
    """The phase in which a worker there acts, and goes home."""
    if place in SPECIALS:
        return "special"
    return "castle" if place == "castle" else "road"


def _check_phase(s: State) -> None:
    if s.phase == "income" and (s.workers or s.bridge):
        raise GamekitError("Nobody has placed a worker or passed before income.")
    for place in s.workers:
        if _is_past(s, _phase_of(place)):
            raise GamekitError(f"By that phase, no worker is left at {s.name_of(place)}.")


def _workers_out(s: State, seat: int) -> int:
    placed = sum(seats.count(seat) for seats in s.workers.values())
    return placed + 1 if s.guest == seat else placed


def _slots(s: State, place: Place) -> int:
    """How many workers a place holds."""
    if place == "castle":
        return len(s.players)
    if place == "stables":
        return STABLE_SLOTS if len(s.players) > 2 else 0
    if isinstance(place, int) and not (place in s.road and s.tile_at(place).takes_workers):
        return 0
    return 1


def _worker_problems(s: State) -> Iterator[str]:
    for place, seats in s.workers.items():
        if len(seats) > _slots(s, place) or len(set(seats)) < len(seats):
            yield f"There is no room for those workers at {s.name_of(place)}."
    for seat, player in enumerate(s.players):
        if player.workers < 0 or player.workers + _workers_out(s, seat) != WORKERS:
            yield f"{s.names[seat]} must have exactly {WORKERS} workers."


def _road_problems(s: State) -> Iterator[str]:
    site = s.site() or LAST_SPACE
    if site in NEUTRAL_SPACES or any(space > site for space in s.owners):
        yield f"Space {site} cannot be empty: the town grows without gaps."
    for tile_id, copies in Counter(s.road.values()).items():
        tile = s.tiles[tile_id]
        if copies > tile.copies and tile.kind != "residence":
            yield f"The box holds only {tile.copies} of the tile {tile_id}."
    for space in NEUTRAL_SPACES:
        if space in s.owners and s.tile_at(space).takes_workers:
            yield f"Only a residence or a prestige tile can replace the pink tile on {space}."


def problems(s: State) -> Iterator[str]:
    if sorted(s.order) != list(s.seats) or len(set(s.bridge)) < len(s.bridge):
        yield "A player appears only once in the turn order, and once on the bridge."
    yield from _worker_problems(s)
    yield from _road_problems(s)
    for index, section in enumerate(s.parts.sections):
        if s.room(section) < 0:
            yield f"There are only {section.places} places in the {section.name}."
        previous = s.parts.sections[index - 1]
        if index > s.scored and s.houses[section.id] and s.room(previous) > 0:
            yield f"No house goes in the {section.name} while the section before has room."
    for seat, player in enumerate(s.players):
        if max(player.markers.values()) > s.section.cap:
            yield f"{s.names[seat]}'s favour markers cannot be past column {s.section.cap} yet."
        if min(*player.goods.values(), s.points["points"][seat]) < 0:
            yield f"{s.names[seat]} holds less than nothing."
