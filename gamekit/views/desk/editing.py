"""Editing the position. Every control comes from the facts that the game declares."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gamekit.coach.edits import REMOVE, TOP_OF_PILE, Path, editable, edited, inner, look_up
from gamekit.core import Fact, ListOf, MapOf, Match, OneOf
from gamekit.core.facts import find_fact
from gamekit.core.kinds import Kind, blank
from gamekit.core.start import Start
from gamekit.scene.panel import Piece

from ..forms import control
from ..html import Html, button, h, join, note, select
from ..messages import message

if TYPE_CHECKING:
    from . import Desk

PLEASE_CHOOSE = "…"
EDITED = ", edited"


class Editing:
    base: Start  # the position that is being edited

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.picked: Path = ()

    def begin(self) -> None:
        desk = self.desk
        self.base, moves = editable(desk.match)
        self._table = self.base.state()
        if desk.match.in_setup:
            desk.replace(Match(self.base))
            desk.message = note("info", h("p", "The computer has finished the setup for you."))
        elif moves < desk.match.moves:
            desk.timeline.go(moves)
            said = f"Pieces cannot change in mid-action, so we have gone back to move {moves}."
            desk.message = note("info", h("p", said))
        self.picked = ()

    def pick(self, pieces: Sequence[Piece]) -> None:
        self.desk.do_cancel()
        self.desk.tapped = next((piece for piece in pieces if piece.fact), next(iter(pieces), None))
        self.picked = self.desk.tapped.fact if self.desk.tapped else ()

    @message
    def do_pick(self, path: str) -> None:
        self.desk.do_cancel()
        self.picked = json.loads(path) if path else ()

    def _edit(self, path: Path, value: Any) -> None:
        desk = self.desk
        if desk.tool != "edit":
            return  # the desk has moved on since that box was shown
        match = edited(self.base, path, value)
        picked = self.picked
        record = desk.shelf.get(desk.record_id)
        name = record.name if record else desk.name
        has_play = bool(desk.match.notes) or any(desk.timeline.lines)
        said = "Changed."
        if has_play:
            said = "Changed. The moves and notes do not follow from here, so this is a new demo."
        with desk.regrets.undoable(said):
            if has_play:
                desk.replace(match, {"focus": desk.focus})
                desk.name = name if name.endswith(EDITED) else name + EDITED
            else:
                desk.rearrange(match)
                desk.name = name
            desk.do_tool("edit")
        self.picked = picked

    @message
    def do_set(self, path: str, value: Any) -> None:
        if value != PLEASE_CHOOSE:
            self._edit(json.loads(path), value)

    @message
    def do_remove(self, path: str) -> None:
        self._edit(json.loads(path), REMOVE)

    def _control(self, path: Path, label: str) -> Html:
        """The inputs for the value at a path, and for each value within it."""
        s = self.desk.match.state
        arg = json.dumps(list(path))
        kind, value = look_up(self.base, path, self._table)
        if isinstance(kind, ListOf | MapOf):
            return self._controls(path, kind, blank(kind, s) if value is REMOVE else value, label)
        if value is REMOVE and isinstance(kind, OneOf):
            kind = OneOf({PLEASE_CHOOSE: "Add…", **kind.labels(s)})
        box = control(kind, blank(kind, s) if value is REMOVE else value, s, label, "set", arg)
        removable = len(path) > 2 and value is not REMOVE
        remove = button("", "remove", arg, sign="xmark", aria_label=f"Remove {label}")
        return h("div.entry", box, remove if removable else "")

    def _controls(self, path: Path, kind: Kind, value: Any, label: str) -> Html:
        if isinstance(kind, MapOf):
            names = kind.key.labels(self.desk.match.state)
            rows = [
                h("div.keyed", h("span", name), self._control([*path, key], f"{label}: {name}"))
                for key, name in names.items()
                if str(key) in value
            ]
            more = {
                json.dumps([*path, k]): name for k, name in names.items() if str(k) not in value
            }
            return join(rows, more and select("Add one for", {"": "…", **more}, "", "pick"))
        assert isinstance(kind, ListOf)
        slots = min(len(value) + 1, kind.most)
        if find_fact(self.desk.game.facts, path[0]).pile:
            slots = min(slots, TOP_OF_PILE)
        look = "stack" if isinstance(inner(kind), ListOf | MapOf) else "choices"
        return h(
            f"div.{look}", (self._control([*path, at], f"{label} {at + 1}") for at in range(slots))
        )

    def _fact_label(self, fact: Fact, seat: int) -> str:
        return f"{fact.label}: {self.desk.match.names[seat]}" if fact.each else fact.label

    def html(self) -> Html:
        facts = {
            json.dumps([fact.name, seat]): self._fact_label(fact, seat)
            for fact in self.desk.game.facts
            for seat in (self.desk.match.state.seats if fact.each else [0])
        }
        now = ""
        editor = Html()
        if self.picked:
            name, seat, *keys = self.picked
            fact = find_fact(self.desk.game.facts, name)
            label = self._fact_label(fact, seat)
            now = "" if keys else json.dumps([name, seat])
            title = h("p.title", label, "".join(f" ({k})" for k in keys if isinstance(k, str)))
            editor = h("div.stack", title, self._control(self.picked, label))
        return join(
            editor or h("p", "Tap a piece or a count to change it, or a deck for its next cards."),
            select("Or choose what to change", {"": "…", **facts}, now, "pick"),
            h("div", button("Done", "tool", "play", look="go")),
        )
