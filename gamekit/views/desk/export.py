"""Turning a line of play into a notebook. A teacher's words enter it only as string literals."""

from __future__ import annotations

import json
from pprint import pformat
from typing import Any

from gamekit.core import GamekitError, Match
from gamekit.core.notes import Note

from ..notebooks import notebook
from .goals import Goal, script

HEADING = "## Try it\n\nPlay on the picture or with the buttons. Tap any piece to ask what it is."


def _literal(value: Any, indent: int = 4) -> str:
    text = pformat(value, width=96 - indent, compact=True, sort_dicts=False)
    return text.replace("\n", "\n" + " " * indent)


def _call(name: str, *arguments: str) -> str:
    return f"{name}(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")"


def _start_code(start: Match) -> str:
    begun = start.start
    moves = start.history[start.first_move :]
    options = start.game.stated(start.state.options)
    given = {"players": begun.players, "seed": begun.seed, **options}
    given |= {"components": begun.tables} if begun.tables else {}
    given |= {"edition": begun.edition} if begun.edition else {}
    arguments = (
        f"{name}={_literal(value)}" for name, value in (given | dict(begun.facts or {})).items()
    )
    maker = "gamekit.new" if begun.facts is None else "gamekit.position"
    code = "start = " + _call(maker, repr(start.game.id), *arguments)
    return code + (f"\nstart = start.after(*{_literal(moves)})" if moves else "")


def _plain(notes: dict[int, Note]) -> dict[int, Any]:
    return {made: note._asdict() for made, note in notes.items() if any(note)}


def _remarks(notes: dict[int, Note], last: int) -> dict[str, Any]:
    """An exercise's words: the first position's note is its hint, and the last one's its ending."""
    first_note = notes.get(0, Note())
    last_note = notes.get(last, Note())
    drawings = {0: first_note._replace(text=""), last: last_note._replace(text="")}
    return {"hint": first_note.text, "success": last_note.text, "notes": _plain(notes | drawings)}


def lesson(title: str, start: Match, end: Match, goal: Goal | None) -> str:
    """A notebook in which the moves from `start` to `end` are an exercise, or a walkthrough."""
    line = end.history[start.moves :]
    if not line:
        raise GamekitError("Play the moves to teach first: the line has none after its start.")
    notes = {
        len(moves) - start.moves: note
        for moves, note in end.notes.items()
        if len(moves) >= start.moves and list(moves) == end.history[: len(moves)]
    }
    setting = _start_code(start)
    if goal is None:
        kind = "Walkthrough"
        more = [f"moves={_literal(line)}", "seat=None", f"notes={_literal(_plain(notes))}"]
    else:
        kind = "Exercise"
        more = [f"goal=lambda match: {goal.code}"]
        if goal.is_the_line:
            setting += f"\nline = start.history + {_literal(line)}"
            more.append("until=lambda match: match.history != line[: match.moves]")
        arguments = script(start, end) | _remarks(notes, len(line))
        more += [f"{name}={_literal(value)}" for name, value in arguments.items()]
    top = f"import gamekit\nfrom gamekit.widgets import {kind}, Page\n\n"
    top += f"Page('lesson', {start.game.id!r})"
    cells = [top, setting, _call(kind, repr(title), "start", *more)]
    heading = HEADING if goal else "## Step through it\n\nPress Next to see what happens, and why."
    return json.dumps(notebook(title, cells, heading), indent=1, ensure_ascii=False) + "\n"
