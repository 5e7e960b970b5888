"""Rings, arrows and a note on the move at which the desk stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import GamekitError, saved
from gamekit.core.files import printable
from gamekit.core.match import Note
from gamekit.scene.panel import Piece

from ..html import Html, button, h, join, select
from .timeline import Staged

LONGEST_NOTE = 1_000
PENS = {"ring": "Ring", "arrow": "Arrow"}


def _toggled(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    return tuple(one for one in items if one != item) if item in items else (*items, item)


class Annotating(Staged):
    pen = "ring"

    def _annotate(self, note: Note) -> None:
        notes, here = self.match.notes, tuple(self.match.history)
        if len(note.arrows) > saved.MAX_ARROWS or len(notes.keys() | {here}) > saved.MAX_NOTES:
            raise GamekitError("That is more than a saved game holds: clear some marks first.")
        notes[here] = note
        if note == Note():
            del notes[here]

    def pick_to_mark(self, pieces: Sequence[Piece]) -> None:
        first, note = self.tapped, self.remark()
        self._clear()
        if not pieces:
            return
        if self.pen == "ring":
            self._annotate(note._replace(rings=_toggled(note.rings, pieces[0].key)))
        elif first is None:
            self.tapped = pieces[0]
        elif first.key != pieces[0].key:
            self._annotate(note._replace(arrows=_toggled(note.arrows, (first.key, pieces[0].key))))

    def _pieces(self) -> dict[str, Piece]:
        return {piece.key: piece for panel in self._panels.values() for piece in panel.pieces}

    def do_mark(self, key: str) -> None:
        self.pick_to_mark([piece for piece in self._pieces().values() if piece.key == key])

    def do_pen(self, pen: str) -> None:
        self._clear()
        self.pen = pen

    def do_note(self, text: str) -> None:
        self._annotate(self.remark()._replace(text=printable(text)[:LONGEST_NOTE]))

    def do_unmark(self) -> None:
        self._annotate(Note())

    def annotate_tool(self) -> Html:
        how = "Tap a piece to ring it, and again to take the ring away."
        if self.pen == "arrow":
            how = f"Tap where the arrow {'ends' if self.tapped else 'begins'}."
        pens = (
            button(label, "pen", pen, aria_pressed=str(pen == self.pen).lower())
            for pen, label in PENS.items()
        )
        pieces = {key: piece.about[:70] for key, piece in self._pieces().items()}
        box = h(
            "textarea",
            "\n",  # HTML drops one line break here
            self.remark().text,
            rows=3,
            maxlength=LONGEST_NOTE,
            data_do="note",
            data_live=True,
        )
        return join(
            h("div.choices", pens, button("Clear", "unmark", sign="eraser")),
            h("p", how),
            h("label.field", h("span", "Note on this move"), box),
            select("Or choose the piece here", {"": "…", **pieces}, "", "mark"),
        )
