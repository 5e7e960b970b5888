"""Gondolas with their pilots and cargo: at a dock, and on their owner's board."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gamekit.scene import Panel, Picture, Rect, Text, moved, palette, sprite

from ..rules.parts import BOATS, EMPTY, OWNER, Cubes, in_words
from ..rules.state import State
from . import art
from .figures import draw_figure

LADEN = 70  # the least width at which a gondola shows its cargo


def _pilot(s: State, boat: str) -> str:
    """The sign of whoever is aboard."""
    if boat not in OWNER:
        return "smuggler"
    if boat == s.admirals_boat():
        return "admiral"
    return "gondolier" if boat == s.players[OWNER[boat]].pilot else ""


@lru_cache(maxsize=128)
def _hull(boat: str, width: float) -> Picture:
    """Its deck is at (0, 0)."""
    colour = art.colour_of(boat)
    return (
        sprite("venice-gondola", 0, -width * 0.02, width, colour),
        Rect(-13, 0, 26, 15, palette.mix(colour, palette.INK, 0.15), palette.WHITE, 0.8, 7.5),
        Text(0, 7.5, boat, 13, palette.ink_on(colour), True),
    )


def _stowed(number: int, width: float) -> list[Rect]:
    """Where each cube lies. Many cubes overlap."""
    side = min(19, round(width * 0.16))
    pitch = min(side - 0.5, (width * 0.62 - side) / max(1, number - 1))
    left = width * 0.05 - (pitch * (number - 1) + side) / 2
    return [Rect(round(left + pitch * at, 1), 1 - side, side, side) for at in range(number)]


def _cube(name: str, spot: Rect) -> Picture:
    return art.sign(name, spot.w, spot.x + spot.w / 2, spot.y + spot.h / 2)


@lru_cache(maxsize=48)
def afloat(boat: str, width: float, pilot: str, cargo: Cubes) -> Picture:
    """The frame paints nothing. It keeps the gondola in one place as its load changes."""
    shapes: Picture = (Rect(-width / 2, -28, width, 44),)
    if pilot:
        size = 20 if pilot == "smuggler" else 28
        shapes += art.sign(pilot, size, -width * 0.34, 1 - size / 2)
    if width >= LADEN:
        cubes = art.spread(cargo)
        for name, spot in zip(cubes, _stowed(len(cubes), width), strict=True):
            shapes += _cube(name, spot)
    return *shapes, *_hull(boat, width)


def draw_queue(p: Panel, s: State, place: str, x: float, y: float, room: float) -> None:
    """From left to right, and centred on `x`. A gondola under way comes last."""
    boats = s.queue(place)
    if s.route.boat and s.route.boat not in s.moored and s.route.here == place:
        boats.append(s.route.boat)
    if not boats:
        return
    pitch = min(106, room / len(boats))
    width = max(40, round(pitch - 2))
    for at, boat in enumerate(boats):
        middle = round(x + pitch * (at - (len(boats) - 1) / 2))
        area = Rect(middle - width / 2, y - 20, width, 37, radius=12)
        if boat == s.route.boat:
            p.add(area._replace(fill="#ffffff70", stroke=palette.WHITE))
        cargo = s.cargo.get(boat, EMPTY)
        p.put(f"boat:{boat}", moved(afloat(boat, width, _pilot(s, boat), cargo), middle, y))
        lies = f"is number {at + 1} at the dock of" if boat in s.moored else "is under way, at"
        _tell_of(p, s, boat, area, f"{boat} {lies} {s.place(place).the}.")


def _tell_of(p: Panel, s: State, boat: str, area: Rect, where: str) -> None:
    key = f"boat:{boat}"
    if boat not in OWNER:
        about = f"Smuggler {where}"
        p.piece(key, area, about, fact=("smugglers", 0), title="Smuggler", rule="smuggler.meet")
        return
    seat = OWNER[boat]
    about = f"{s.names[seat]}'s {where} It carries {in_words(s.cargo[boat])}."
    pilot = _pilot(s, boat)
    if pilot:
        about += f" Its pilot is the {pilot.capitalize()}."
    fact = ("gondolas", seat, BOATS[seat].index(boat))
    p.piece(key, area, about, fact=fact, title=f"Gondola {boat}", rule="pilot.switch")


def draw_hold(p: Panel, s: State, boat: str, area: Rect) -> None:
    """A gondola on its owner's board, where each kind of cube can be tapped."""
    seat = OWNER[boat]
    width = min(140, area.w - 4)
    x = area.x + area.w / 2
    y = area.y + area.h - 16
    fact = ("cargo" if boat == BOATS[seat][0] else "cargo_2", seat)
    cubes = art.spread(s.cargo[boat])
    about = f"{boat} carries {in_words(s.cargo[boat])}, and can hold {s.numbers.most_cubes}."
    told: dict[str, Any] = {"title": f"Gondola {boat}", "rule": "supply.limits"}
    p.piece(f"boat:{boat}", area, about, fact=fact, quiet=True, **told)
    p.piece(f"cargo:{boat}", area._replace(fill=art.SHALLOWS), about, fact=fact, **told)
    spots = [spot._replace(x=spot.x + x, y=spot.y + y) for spot in _stowed(len(cubes), width)]
    for name, spot in zip(cubes, spots, strict=True):
        p.put(name, _cube(name, spot))
    for name in dict.fromkeys(cubes):
        first = spots[cubes.index(name)]
        last = spots[cubes.index(name) + cubes.count(name) - 1]
        run = first._replace(w=last.x + last.w - first.x, radius=3)
        p.piece(f"cubes:{boat}:{name}", run, about, fact=(*fact, name), quiet=True, **told)
    _draw_pilot(p, s, boat, x - width * 0.36, y, min(32, area.h - 14))
    p.add(*moved(_hull(boat, width), x, y))


def _draw_pilot(p: Panel, s: State, boat: str, x: float, deck: float, size: float) -> None:
    y = deck + 2 - size / 2
    seat = OWNER[boat]
    pilot = _pilot(s, boat)
    if pilot == "admiral":
        draw_figure(p, s, pilot, x, y, size)
    elif pilot:
        p.put(f"pilot:{seat}", art.sign(pilot, size, x, y))
        about = f"The Gondolier is in {boat}, which makes it the active gondola."
        area = Rect(x - 10, y - size / 2, 20, size)
        fact = ("pilot", seat)
        p.piece(f"pilot:{seat}", area, about, fact=fact, title="Gondolier", rule="pilot.switch")
