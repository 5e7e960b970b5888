"""Editing the position. Every control comes from the facts that the game declares."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from gamekit.coach.edits import REMOVE, TOP_OF_PILE, Path, editable, edited, inner, look_up
from gamekit.core import Fact, ListOf, MapOf, Match, OneOf
from gamekit.core.facts import find_fact
from gamekit.core.kinds import Kind, blank
from gamekit.core.start import Start
from gamekit.scene.panel import Piece

from ..forms import control
from ..html import Html, button, h, join, note, select
from .timeline import Staged

PLEASE_CHOOSE = "…"


class Editing(Staged):
    base: Start
    picked: Path = ()

    def begin_editing(self) -> None:
        self.base, moves = editable(self.match)
        if self.match.in_setup:
            self.replace(Match(self.base))
            self.message = note("info", h("p", "The computer has finished the setup for you."))
        elif moves < self.match.moves:
            self.go(moves)
            said = f"Pieces cannot change in mid-action, so we have gone back to move {moves}."
            self.message = note("info", h("p", said))
        self.tool, self.picked = "edit", ()

    def _begin(self, match: Match, kept: Any = None) -> None:
        super()._begin(match, kept)
        self.tool = "play" if self.tool == "edit" else self.tool

    def pick_to_edit(self, pieces: Sequence[Piece]) -> None:
        self._clear()
        self.tapped = next((piece for piece in pieces if piece.fact), next(iter(pieces), None))
        self.picked = self.tapped.fact if self.tapped else ()

    def do_pick(self, path: str) -> None:
        self._clear()
        self.picked = json.loads(path) if path else ()

    def _edit(self, path: Path, value: Any) -> None:
        picked, focus = self.picked, self.focus
        self.replace(edited(self.base, path, value))
        self.begin_editing()
        self.picked, self.focus = picked, focus

    def do_set(self, path: str, value: Any) -> None:
        if value != PLEASE_CHOOSE:
            self._edit(json.loads(path), value)

    def do_remove(self, path: str) -> None:
        self._edit(json.loads(path), REMOVE)

    def _control(self, path: Path, label: str) -> Html:
        """The inputs for the value at a path, and for each value within it."""
        s, arg = self.match.state, json.dumps(list(path))
        kind, value = look_up(self.base, path)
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
            names = kind.key.labels(self.match.state)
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
        if find_fact(self.game.facts, path[0]).pile:
            slots = min(slots, TOP_OF_PILE)
        look = "stack" if isinstance(inner(kind), ListOf | MapOf) else "choices"
        return h(
            f"div.{look}", (self._control([*path, at], f"{label} {at + 1}") for at in range(slots))
        )

    def _fact_label(self, fact: Fact, seat: int) -> str:
        return f"{fact.label}: {self.match.names[seat]}" if fact.each else fact.label

    def edit_tool(self) -> Html:
        facts = {
            json.dumps([fact.name, seat]): self._fact_label(fact, seat)
            for fact in self.game.facts
            for seat in (self.match.state.seats if fact.each else [0])
        }
        now, editor = "", Html()
        if self.picked:
            name, seat, *keys = self.picked
            fact = find_fact(self.game.facts, name)
            label = self._fact_label(fact, seat)
            now = "" if keys else json.dumps([name, seat])
            title = h("p.title", label, "".join(f" ({k})" for k in keys if isinstance(k, str)))
            editor = h("div.stack", title, self._control(self.picked, label))
        return join(
            editor or h("p", "Tap a piece or a count to change it, or a deck for its next cards."),
            select("Or choose what to change", {"": "…", **facts}, now, "pick"),
            h("div", button("Done", "tool", "play", look="go")),
        )
