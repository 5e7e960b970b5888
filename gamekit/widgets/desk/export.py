"""Turning a line of play into a notebook. A teacher's words enter it only as string literals."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pprint import pformat
from typing import Any, NamedTuple

from gamekit.core import GamekitError, Match, count
from gamekit.core.match import Note
from gamekit.core.rules import Rule

from ..course import notebook
from ..exercise import Exercise
from ..surface import offstage

MOST_GOALS = 16
HEADING = "## Try it\n\nPlay on the picture or with the buttons. Tap any piece to ask what it is."


class Goal(NamedTuple):
    """Something that the line achieved: in words, as code that tests `match`, and as that test."""

    text: str
    code: str
    test: Callable[[Match], object]


def _achieved(start: Match, end: Match, seat: int) -> Iterator[Goal]:
    def fires(rule: Rule, actor: int | None) -> Goal:
        whose, times = (
            "" if actor is None else f" ({start.names[actor]})",
            len(end.fired(rule, actor)),
        )
        code = f"len(match.fired({rule.id!r}, {actor})) >= {times}"
        text = f"Bring this about: {rule.title}{whose}"
        return Goal(text, code, lambda match: len(match.fired(rule, actor)) >= times)

    who, score = start.names[seat], end.scores()[seat]
    if seat in end.winners:
        yield Goal(f"Win as {who}", f"{seat} in match.winners", lambda m: seat in m.winners)
    if (gain := score - start.scores()[seat]) > 0:
        text, code = f"Gain at least {count(gain, 'point')}", f"match.scores()[{seat}] >= {score}"
        yield Goal(text, code, lambda match: match.scores()[seat] >= score)
    events = end.log(None, len(start.state.events))
    for rule, actor in reversed(dict.fromkeys((event.rule, event.seat) for event in events)):
        yield fires(rule, actor)


def _script(start: Match, end: Match) -> dict[str, Any]:
    """The line as an exercise's arguments. The learner is the first to have something to try."""
    replay, made, seat = start.copy(), [], None
    for move in end.history[start.moves :]:
        if seat is None and len(replay.attempts()) > 1:
            seat = replay.to_move
        made.append((replay.to_move, move))
        replay.play(move)
    return {
        "solution": [move for mover, move in made if mover == seat],
        "replies": [move for mover, move in made if mover != seat],
        "seat": seat or 0,
        "turns": end.turns - start.turns + 1,
    }


def goals(start: Match, end: Match) -> list[Goal]:
    """What the line could set as an exercise. Each is tried, so that none is unsolvable."""
    script, found = _script(start, end), []
    for goal in islice(_achieved(start, end, script["seat"]), MOST_GOALS):
        with offstage(), suppress(GamekitError):
            Exercise(goal.text, start, goal.test, **script).check()
            found.append(goal)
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
    line = end.history[start.moves :]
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
        kind, hint = "Exercise", notes.get(0, Note()._asdict())["text"]
        script = {**_script(start, end), "hint": hint}
        more = [f"goal=lambda match: {goal.code}"]
        more += [f"{name}={_literal(value)}" for name, value in script.items()]
    top = f"import gamekit\nfrom gamekit.widgets import {kind}, Page\n\n"
    top += f"Page('lesson', {start.game.id!r})"
    cells = [top, _start_code(start), _call(kind, repr(title), "start", *more)]
    heading = HEADING if goal else "## Step through it\n\nPress Next to see what happens, and why."
    return json.dumps(notebook(title, cells, heading), indent=1, ensure_ascii=False) + "\n"
