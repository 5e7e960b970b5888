"""Turning a line of play into a notebook. A teacher's words enter it only as string literals."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pprint import pformat
from typing import Any, NamedTuple

from gamekit.core import GamekitError, Match, count
from gamekit.core.match import Note

HEADING = "## Try it\n\nPlay on the picture or with the buttons. Tap any piece to ask what it is."


class Goal(NamedTuple):
    """Something that the line achieved: in words, and as code that tests `match`."""

    text: str
    code: str


def notebook(title: str, code: Sequence[str], markdown: str = "") -> dict[str, Any]:
    """A notebook of these code cells, with the markdown before the last."""
    cells: list[dict[str, Any]] = [
        {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
        for source in code
    ]
    if markdown:
        cells.insert(-1, {"cell_type": "markdown", "source": markdown})
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return {
        "cells": [{**cell, "id": f"cell-{at}", "metadata": {}} for at, cell in enumerate(cells)],
        "metadata": {"title": title, "kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def goals(start: Match, end: Match) -> list[Goal]:
    """What the seat to move could be asked to bring about."""
    seat, found = start.to_move, []
    if seat is None:
        return []
    who, gain = start.names[seat], end.scores()[seat] - start.scores()[seat]
    if seat in end.winners:
        found.append(Goal(f"Win the game as {who}", f"{seat} in match.winners"))
    if gain > 0:
        code = f"match.scores()[{seat}] >= {end.scores()[seat]}"
        found.append(Goal(f"Gain at least {count(gain, 'point')}", code))
    events = end.log(None, len(start.state.events))
    for rule, actor in reversed(dict.fromkeys((event.rule, event.seat) for event in events)):
        whose = "" if actor is None else f" ({start.names[actor]})"
        code = f"len(match.fired({rule.id!r}, {actor})) >= {len(end.fired(rule, actor))}"
        found.append(Goal(f"Bring this about: {rule.title}{whose}", code))
    return found


def _literal(value: Any, indent: int = 4) -> str:
    text = pformat(value, width=96 - indent, compact=True, sort_dicts=False)
    return text.replace("\n", "\n" + " " * indent)


def _call(name: str, *arguments: str) -> str:
    return f"{name}(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")"


def _start_code(start: Match) -> str:
    begun, moves = start.start, start.history[start.first_move :]
    given = {"players": begun.players, "seed": begun.seed, **start.state.options}
    given |= {"components": begun.tables} if begun.tables else {}
    arguments = (
        f"{name}={_literal(value)}" for name, value in (given | dict(begun.facts or {})).items()
    )
    maker = "gamekit.new" if begun.facts is None else "gamekit.position"
    code = "start = " + _call(maker, repr(start.game.id), *arguments)
    return code + (f"\nstart = start.after(*{_literal(moves)})" if moves else "")


def lesson(title: str, start: Match, end: Match, goal: Goal | None) -> str:
    """A notebook in which the moves from `start` to `end` are an exercise, or a walkthrough."""
    line, seat = end.history[start.moves :], start.to_move
    if not line:
        raise GamekitError("Play the moves to teach first: the line has none after its start.")
    notes = {
        len(moves) - start.moves: note._asdict()
        for moves, note in end.notes.items()
        if len(moves) >= start.moves and list(moves) == end.history[: len(moves)]
    }
    if goal is None:
        kind = "Walkthrough"
        more = [f"moves={_literal(line)}", "seat=None", f"notes={_literal(notes)}"]
    else:
        replay, played = start.copy(), dict[bool, list[str]]({True: [], False: []})
        for move in line:
            played[replay.to_move == seat].append(move)
            replay.play(move)
        kind, more = "Exercise", [
            f"goal=lambda match: {goal.code}",
            f"solution={_literal(played[True])}",
            f"replies={_literal(played[False])}",
            f"seat={seat}",
            f"turns={end.turns - start.turns + 1}",
            f"hint={notes.get(0, Note()._asdict())['text']!r}",
        ]  # fmt: skip
    top = f"import gamekit\nfrom gamekit.widgets import {kind}, Page\n\n"
    top += f"Page('lesson', {start.game.id!r})"
    cells = [top, _start_code(start), _call(kind, repr(title), "start", *more)]
    heading = HEADING if goal else "## Step through it\n\nPress Next to see what happens, and why."
    return json.dumps(notebook(title, cells, heading), indent=1, ensure_ascii=False) + "\n"
