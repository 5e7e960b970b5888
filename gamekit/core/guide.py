"""A game's words besides its rules, read from its guide.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.scene import Picture

from .state import State
from .texts import text_file


class Line(NamedTuple):
    """A line of a checklist or a player aid, and the id of its rule without the game's prefix."""

    rule: str
    text: str


class Teach(NamedTuple):
    """A paragraph to read aloud, and the panels to show with it.

    `lit` has the keys of the pieces that it speaks of, in which * stands for anything. `pieces`
    names contents of the box, or entries of the glossary, to show instead of panels.
    """

    title: str
    text: str
    panels: Sequence[str] = ()
    lit: Sequence[str] = ()
    pieces: Sequence[str] = ()


class Cue(NamedTuple):
    """What to tell a real table in its first round. An event of one of `rules` is its example.

    Neighbouring cues of one `lap` go round the table: the first player is told each `text` that
    there is, and the others each `again`. In both, {nth} stands for "First", "Second" and so on.
    """

    rules: Sequence[str]
    panels: Sequence[str]
    lap: str = ""
    text: str = ""
    again: str = ""


class Drill(NamedTuple):
    """A kind of practice question: a move fires `rule`, and the learner predicts a number.

    The answer is the sum, over that move's events of the rule, of their `points`, or of the
    value with the name (or the number) given as `value`. With a `verb`, it is asked only of moves
    whose notation begins with that word, where other moves fire the rule in passing.
    """

    rule: str
    question: str
    value: str | int | None = None
    panels: Sequence[str] = ()
    verb: str = ""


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
    name: str  # the title where room is short
    order: int
    blurb: str
    credits: str
    cover: str
    notice: str
    round: str  # what the rulebook calls one
    stand_ins: list[Line]  # what to read from the real pieces
    rulebook: list[Line]  # where a printed rulebook reads otherwise than we play
    teach: list[Teach]
    first_round: list[Cue]
    first_laps: int  # how often `first_round` goes round the table
    first_moves: list[str]  # moves that it makes whenever it can, with * for anything
    turn: list[Line]
    scoring: list[Line]
    mistakes: list[Line]
    tips: list[str]
    drills: list[Drill]
    unused: list[str]  # the words for what this table plays without


ROWS = {
    "stand_ins": Line,
    "rulebook": Line,
    "teach": Teach,
    "first_round": Cue,
    "turn": Line,
    "scoring": Line,
    "mistakes": Line,
    "drills": Drill,
}
UNSAID = {"notice": "", "round": "Round", "first_laps": 1, "first_moves": [], "tips": []}


def _holds(when: Mapping[str, Any], s: State | None) -> bool:
    """Whether a table has one of the values given for each option, attribute or "players"."""
    if s is None:
        return True
    chosen = {"players": len(s.seats), **s.options}
    for name, wanted in when.items():
        value = chosen[name] if name in chosen else getattr(s, name)
        if value not in (wanted if isinstance(wanted, list) else [wanted]):
            return False
    return True


def _fitting(rows: Sequence[Mapping[str, Any]], s: State | None) -> list[dict[str, Any]]:
    """A row is left out unless its `when` holds, or it says what to say `otherwise`."""
    fitting = []
    for row in rows:
        fields = {name: value for name, value in row.items() if name not in ("when", "otherwise")}
        if _holds(row.get("when", {}), s):
            fitting.append(fields)
        elif "otherwise" in row:
            fitting.append({**fields, "text": row["otherwise"]})
    return fitting


@cache
def _written(folder: Path) -> Mapping[str, Any]:
    return tomllib.loads(text_file(folder, "guide.toml").read_text("utf-8"))


def guide_for(folder: Path, s: State | None) -> Guide:
    """The guide for one table's players and options, or for None with all that there is."""
    data = {**UNSAID, **_written(folder)}
    data.setdefault("name", str(data.get("title")).rpartition(" ")[2])
    for name, row in ROWS.items():
        data[name] = [row(**fields) for fields in _fitting(data.get(name, []), s)]
    if isinstance(data["credits"], list):
        data["credits"] = " ".join(row["text"] for row in _fitting(data["credits"], s))
    data["unused"] = []
    for extra in data.pop("extras", []):
        if not _holds(extra["when"], s):
            data["unused"] += extra["words"]
    return Guide(**data)


@cache
def read_guide(folder: Path) -> Guide:
    return guide_for(folder, None)
