"""One file that carries all that a browser keeps to another browser."""

from __future__ import annotations

import json
import re
from typing import Any

from gamekit.core import GamekitError

from .. import progress
from ..storage import Storage
from ..table import shelf

FORMAT = "gamekit backup"
VERSION = 1
MAX_BYTES = 8_000_000  # more than a browser's local storage holds
WATCHES = (r"^gamekit(:|\.shelf:|\.tables:)",)


def dumps(local: Storage, learnt: Any) -> str:
    """The values stay the texts that the browser holds, so even a damaged one is carried."""
    data = {
        "format": FORMAT,
        "version": VERSION,
        "progress": progress.cleaned(learnt),
        "kept": local.texts,
    }
    return json.dumps(data, indent=1) + "\n"


def is_backup(data: Any) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def check(data: dict[str, Any], file: str) -> None:
    if data.get("version") != VERSION:
        raise GamekitError(
            f"{file} is in another version of the format: update gamekit to open it."
        )
    kept = data.get("kept")
    whole = isinstance(kept, dict) and all(isinstance(text, str) for text in kept.values())
    if not whole or "progress" not in data:
        raise GamekitError(f"{file} is damaged: its “kept” or “progress” entry is wrong.")


def restore(data: dict[str, Any], local: Storage, session: Storage) -> int:
    """Add what is new, and replace nothing. Returns how many games and demos that was."""
    theirs = shelf.Shelf(Storage(), Storage())
    theirs.local.hear(
        {key: text for key, text in data["kept"].items() if re.search(WATCHES[0], key)}
    )
    theirs.migrate()
    ours = shelf.Shelf(local, session)
    added = 0
    for key, text in theirs.local.texts.items():
        record = shelf.parse(text) if key.startswith(shelf.PREFIX) else None
        if record:
            added += ours.add(record) is not None
        elif key not in local.texts:
            local.write(key, text)
    return added
