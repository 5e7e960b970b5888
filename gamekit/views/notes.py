"""Showing a teacher's notes, which are plain text or a `Note`'s fields as a dict."""

from __future__ import annotations

from typing import Any

from gamekit.core.notes import Note
from gamekit.scene.marks import Marks

from .html import Html, h, note


def _as_note(remark: Any) -> Note:
    if isinstance(remark, dict):
        return Note(**remark)
    return remark if isinstance(remark, Note) else Note(remark or "")


def note_marks(remark: Any, marks: Marks) -> Marks:
    _, rings, arrows = _as_note(remark)
    return marks._replace(chosen=[*marks.chosen, *rings], paths=[*marks.paths, *arrows])


def note_text(remark: Any) -> Html:
    text = _as_note(remark).text
    return note("remark", h("p", text)) if text else Html()
