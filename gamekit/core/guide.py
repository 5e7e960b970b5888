"""A game's words besides its rules, read from its guide.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gamekit.scene import Picture

from .texts import text_file


class Line(NamedTuple):
    """A line of a checklist or a player aid, and the id of its rule without the game's prefix."""

    rule: str
    text: str


class Teach(NamedTuple):
    """A paragraph to read aloud, and the panels to show with it."""

    title: str
    text: str
    panels: Sequence[str] = ()


class Drill(NamedTuple):
    """A kind of practice question: a move fires `rule`, and the learner predicts a number.

    The answer is the sum, over that move's events of the rule, of their `points`, or of the
    value with the name (or the number) given as `value`.
    """

    rule: str
    question: str
    value: str | int | None = None
    panels: Sequence[str] = ()


class Entry(NamedTuple):
    """What one tile, card or symbol does. It is shown with its `picture`, or its `icon`.

    A handout's key has those with an icon, and those with a picture that say `is_key`.
    """

    group: str
    name: str
    text: str
    rule: str
    source: str = "confirmed"
    icon: str = ""
    colour: str = ""
    picture: Picture = ()
    is_key: bool = False


@dataclass(frozen=True)
class Guide:
    title: str
    order: int
    blurb: str
    credits: str
    cover: str
    notice: str
    round: str  # what the rulebook calls one
    teach: list[Teach]
    turn: list[Line]
    scoring: list[Line]
    mistakes: list[Line]
    tips: list[str]
    drills: list[Drill]


@cache
def read_guide(folder: Path) -> Guide:
    data = tomllib.loads(text_file(folder, "guide.toml").read_text("utf-8"))
    rows = {"teach": Teach, "turn": Line, "scoring": Line, "mistakes": Line, "drills": Drill}
    for name, row in rows.items():
        data[name] = [row(**fields) for fields in data.get(name, [])]
    return Guide(**{"notice": "", "round": "Round", "tips": [], **data})
