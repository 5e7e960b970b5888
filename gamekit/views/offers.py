"""What a teacher's page hands to their room. It is plain data: views/room/position.py reads it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from gamekit.core import Match, saved
from gamekit.scene.marks import Marks

NO_ROOMS = "This needs a server that phones can reach: gamekit serve --ip 0.0.0.0"


def rooms_address() -> str:
    """Where the rooms are, with a last slash, if whoever serves this page has any."""
    return os.environ.get("GAMEKIT_ROOMS_URL", "")


def main_line(match: Match) -> dict[str, Any]:
    """The saved game, without its branches and notes."""
    return {**saved.to_data(match), "branches": [], "notes": []}


def picture_offer(
    match: Match, seat: int | None, focus: Sequence[str] | None, marks: Marks, said: str
) -> dict[str, Any]:
    return {
        "game": main_line(match),
        "seat": seat,
        "focus": [focus] if isinstance(focus, str) else focus and list(focus),
        "marks": {
            "changed": sorted(marks.changed),
            "chosen": list(marks.chosen),
            "lit": sorted(marks.lit),
            "paths": [list(path) for path in marks.paths],
        },
        "said": said,
    }
