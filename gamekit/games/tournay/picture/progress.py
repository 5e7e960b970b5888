"""How near the end is, and who leads."""

from __future__ import annotations

from gamekit.core import count, series
from gamekit.scene import Panel, Rect, Text, kit, sprite
from gamekit.scene.palette import ACCENT, CREAM, INK, LINE, MUTED, SAND
from gamekit.scene.panel import REFERENCE

from ..rules.counters import held
from ..rules.district import FULL
from ..rules.ending import PRESTIGE_NEEDED, SHORT_LAST_ROUND, criers_needed
from ..rules.state import State
from . import art
from .look import initial, points_now

ROW = 34
CLOCK_HEIGHT = 128
COLUMNS = {"cells": 132, "prestige": 186, "deniers": 240, "ramparts": 294}
STAGES = {"no": "Towards the end", "last-round": "The last round"}


def draw_clock(p: Panel, s: State, seat: int, area: Rect) -> None:
    x, y, w, h = area[:4]
    needed = criers_needed(s)
    p.add(*kit.raised(area._replace(fill=CREAM, radius=9)))
    stage = STAGES.get(s.ending, "The end")
    if s.options["short"] and s.ending == "no":
        stage = f"Round {SHORT_LAST_ROUND} is the last"
    p.add(Text(x + 12, y + 18, stage, 15, INK, align="left", serif=True))
    text = f"Round {max(1, s.round)}. Town Criers out: {len(s.criers)} / {needed}."
    p.piece("clock", area, text, fact=("round", 0), title="Towards the end", rule="end.trigger")
    rows = (
        ("Cells filled", sprite("common-card", 0, 0, 18), held(s, seat, "filled"), FULL),
        ("Prestige", sprite("common-crown", 0, 0, 18), held(s, seat, "prestige"), PRESTIGE_NEEDED),
        ("Town Criers", sprite("tournay-crier", 0, 0, 18), len(s.criers), needed),
    )
    pitch = (h - 36) / len(rows)
    for at, (name, sign, has, needs) in enumerate(rows):
        down = round(y + 32 + pitch * (at + 0.5))
        p.add(sign._replace(x=x + 21, y=down), Text(x + 37, down, name, 14, INK, align="left"))
        step = (w - 186) / needs
        for mark in range(needs):
            fill = ACCENT if mark < has else SAND
            p.add(Rect(x + 120 + mark * step, down - 4, step - 3, 9, fill, radius=4))
        tally = f"{has} of {needs}" if has <= needs else str(has)
        p.add(Text(x + w - 12, down, tally, 15, INK, True, "right"))
    criers = Rect(x + 6, y + h - pitch - 4, w - 12, pitch)
    text = f"{count(len(s.criers), 'Town Crier')} out."
    p.piece("criers", criers, text, fact=("criers", 0), title="Town Criers", rule="draw.town-crier")


def scores(s: State, seat: int) -> Panel:
    title = "Scoring" if s.ending == "scoring" else "If the game ended now"
    if s.outcome:
        title = "Final score"
    height = 28 + ROW * len(s.players)
    p = Panel("scores", title, height + CLOCK_HEIGHT + 12, role=REFERENCE, tab="Scores")
    p.sign = kit.shield("", 0, 0)
    p.add(Rect(0, 0, p.width, p.height, SAND, radius=9))
    for name, x in COLUMNS.items():
        p.add(Text(x, 14, name, 13, MUTED))
    for other in s.seats:
        _draw_score(p, s, other, 28 + ROW * other)
    draw_clock(p, s, seat, Rect(4, height + 4, 352, CLOCK_HEIGHT))
    return p


def _draw_score(p: Panel, s: State, seat: int, top: float) -> None:
    cells = held(s, seat, "filled")
    prestige = held(s, seat, "prestige")
    deniers = held(s, seat, "deniers")
    ramparts = held(s, seat, "ramparts")
    points = points_now(s, seat)
    facts = [
        count(cells, "filled cell"),
        count(prestige, "prestige building"),
        count(deniers, "denier"),
        count(ramparts, "rampart"),
        count(points, "point"),
    ]
    y = top + ROW / 2 - 2
    name = s.names[seat]
    starts = seat == s.first and s.round > 0
    if starts:
        facts.append("the start marker")
    area = Rect(4, top, 352, ROW - 4, CREAM, LINE, 1)
    p.piece(f"score:{seat}", area, f"{name} has {series(facts)}.", fact=("first", 0), title=name)
    p.add(*kit.disc(art.PLAYERS[seat], initial(s, seat), 20, y, 22))
    p.add(Text(36, y, name, 14, INK, align="left", fit=56, serif=True))
    if starts:
        p.add(sprite("common-star", 101, y, 16))
    shown = (f"{cells} / {FULL}", f"{prestige} / {PRESTIGE_NEEDED}", str(deniers), str(ramparts))
    for text, x in zip(shown, COLUMNS.values(), strict=True):
        p.add(Text(x, y, text, 14))
    p.add(*kit.shield(points, 338, y, 25))
