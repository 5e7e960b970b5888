"""Rings, arrows and a note on the move at which the desk stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gamekit.core import GamekitError, saved
from gamekit.core.files import printable
from gamekit.core.notes import Note
from gamekit.scene.panel import Piece

from ..html import Html, button, h, join, select
from ..messages import message
from ..playing import checksum

if TYPE_CHECKING:
    from . import Desk

LONGEST_NOTE = 1_000
PENS = {"ring": "Ring", "arrow": "Arrow"}


def _toggled(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    return tuple(one for one in items if one != item) if item in items else (*items, item)


class Annotating:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.pen = "ring"

    def _annotate(self, note: Note) -> None:
        notes = self.desk.match.notes
        here = tuple(self.desk.match.history)
        if len(note.arrows) > saved.MAX_ARROWS or len(notes.keys() | {here}) > saved.MAX_NOTES:
            raise GamekitError("That is more than a saved game holds: clear some marks first.")
        notes[here] = note
        if note == Note():
            del notes[here]
        self.desk.played_on()

    def pick(self, pieces: Sequence[Piece]) -> None:
        first = self.desk.tapped
        note = self.desk.remark()
        self.desk.do_cancel()
        if not pieces:
            return
        if self.pen == "ring":
            self._annotate(note._replace(rings=_toggled(note.rings, pieces[0].key)))
        elif first is None:
            self.desk.tapped = pieces[0]
        elif first.key != pieces[0].key:
            self._annotate(note._replace(arrows=_toggled(note.arrows, (first.key, pieces[0].key))))

    @message
    def do_mark(self, key: str) -> None:
        self.pick([piece for piece in self.desk.stage.pieces().values() if piece.key == key])

    @message
    def do_pen(self, pen: str) -> None:
        self.desk.do_cancel()
        self.pen = pen

    @message
    def do_note(self, moment: str, text: str) -> None:
        if moment != checksum(self.desk.match):
            raise GamekitError(f"The desk had left the move that this note was for: {text}")
        self.desk.do_cancel()
        self._annotate(self.desk.remark()._replace(text=printable(text)[:LONGEST_NOTE]))

    @message
    def do_unmark(self) -> None:
        if self.desk.remark() != Note():
            with self.desk.regrets.undoable("This move's note and marks are cleared."):
                self._annotate(Note())

    def html(self) -> Html:
        how = "Tap a piece to ring it, and again to take the ring away."
        if self.pen == "arrow":
            how = f"Tap where the arrow {'ends' if self.desk.tapped else 'begins'}."
        pens = (
            button(label, "pen", pen, aria_pressed=str(pen == self.pen).lower())
            for pen, label in PENS.items()
        )
        pieces = {key: piece.about[:70] for key, piece in self.desk.stage.pieces().items()}
        box = h(
            "textarea",
            "\n",  # HTML drops one line break here
            self.desk.remark().text,
            rows=3,
            maxlength=LONGEST_NOTE,
            data_do="note",
            data_arg=checksum(self.desk.match),
            data_live=True,
            data_keep=True,
        )
        return join(
            h("div.choices", pens, button("Clear", "unmark", sign="eraser")),
            h("p", how),
            h("label.field", h("span", "Note on this move"), box),
            select("Or choose the piece here", {"": "…", **pieces}, "", "mark"),
        )
