"""Taking back what the timeline cannot: an edit, a deleted line, cleared marks."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from gamekit.core import saved

from ..html import button, h, note
from ..messages import message
from ..table import shelf

if TYPE_CHECKING:
    from . import Desk

MOST_STEPS = 50


class Step(NamedTuple):
    """The demo as it was, and the saved game that the change left."""

    record_id: str
    played: bool
    kept: dict[str, Any]
    after: dict[str, Any]


class Regrets:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.steps: list[Step] = []

    @contextmanager
    def undoable(self, said: str) -> Iterator[None]:
        """Around a change. Afterwards the desk says what was done, with an Undo beside it."""
        desk = self.desk
        before = (desk.record_id, desk.played, json.loads(json.dumps(desk.kept())))
        yield
        desk.played = True
        # The change may have given the desk a new demo, and new regrets with it.
        desk.regrets.steps = [*self.steps, Step(*before, saved.to_data(desk.match))][-MOST_STEPS:]
        undo = button("Undo that", "take_back", sign="rotate-left")
        desk.message = note("info", h("p", said), undo)

    @message
    def do_take_back(self) -> None:
        if not self.steps:
            return
        desk = self.desk
        *earlier, step = self.steps
        was_editing = desk.tool == "edit"
        if not shelf.covers(step.after, saved.to_data(desk.match)):
            desk.replace(desk.read(step.kept), step.kept)  # what was done since stays on the shelf
            return
        if step.record_id != desk.record_id or not step.played:
            desk.local.remove(shelf.PREFIX + desk.record_id)  # it held only the change
        record = desk.shelf.get(step.record_id)
        if record and step.record_id != desk.record_id:
            desk.take_up(record.kept, record.id, shelved=True)
        else:
            desk.take_up(step.kept, step.record_id, shelved=False)
            desk.played = step.played
        desk.resume()
        desk.regrets.steps = earlier
        if was_editing:
            desk.do_tool("edit")
