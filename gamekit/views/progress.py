"""A learner's progress as a file."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from gamekit.core import GamekitError
from gamekit.core.errors import quoted
from gamekit.core.kinds import Number

from .carrying import LESSONS, carried

FORMAT = "gamekit progress"
VERSION = 1
TASKS = Number(0, 9_999)
BOX = Number(0, 9)


def _whole(value: Any, kind: Number) -> int:
    """An editor or a script may have written 7 as 7.0 or as "7"."""
    return kind.clean(str(value), None)


def _words(value: Any) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
        raise ValueError("expected a list of names")
    return value


def _page(page: Any) -> dict[str, Any]:
    if not isinstance(page, dict):
        raise ValueError("expected its “done” and “total”")
    clean = {"done": _words(page.get("done")), "total": _whole(page.get("total"), TASKS)}
    if "tasks" in page:
        clean["tasks"] = _words(page["tasks"])
    if isinstance(page.get("editions"), dict):
        clean["editions"] = page["editions"]
    return clean


def _time(value: Any) -> float:
    if type(value) not in (int, float):
        raise ValueError("expected a time")
    return float(value)


def _place(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("expected a page and a screen")
    return value


def cleaned(data: Any, file: str = "") -> dict[str, Any]:
    """The usable part of stored progress, for today's lessons. web/progress.js writes this shape.

    A `file` must be usable throughout, so that nothing in it is dropped unseen.
    """
    readers: dict[str, Callable[[Any], Any]] = {
        "pages": _page,
        "rules": lambda box: _whole(box, BOX),
        "times": _time,
        "places": _place,
    }
    clean: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    for part, read in readers.items():
        clean[part] = {}
        entries = data.get(part, {}) if isinstance(data, dict) else {}
        if not isinstance(entries, dict):
            if file:
                raise GamekitError(f"{file} is damaged: its “{part}” entry is wrong.")
            continue
        for name, value in entries.items():
            try:
                clean[part][name] = read(value)
            except ValueError as error:
                if file:
                    raise GamekitError(f"{file} is damaged at {quoted(name)}: {error}.") from None
    for optional in ("times", "places"):
        if not clean[optional]:
            del clean[optional]
    clean["lessons"] = 1 if is_old(data) else LESSONS
    return carried(clean)


def is_old(data: Any) -> bool:
    """Whether it was stored for an earlier cut of the lessons."""
    return isinstance(data, dict) and str(data.get("lessons", 1)) in ("1", "1.0")


def dumps(progress: Any) -> str:
    return json.dumps(cleaned(progress), indent=1) + "\n"


def merged(ours: Any, theirs: Any, file: str) -> dict[str, Any]:
    """The browser's progress with a file's added to it, so that opening one loses nothing."""
    if not isinstance(theirs, dict) or theirs.get("format") != FORMAT:
        raise GamekitError(f"{file} is not a progress file.")
    if theirs.get("version") != VERSION:
        raise GamekitError(
            f"{file} is in another version of the format: update gamekit to open it."
        )
    both = cleaned(ours)
    added = cleaned(theirs, file)
    for name, page in added["pages"].items():
        # What the browser has seen of a page is newer than what a file says about it.
        seen = {**page, **both["pages"].get(name, {})}
        seen["done"] = list(dict.fromkeys(seen["done"] + page["done"]))
        both["pages"][name] = seen
    for rule, box in added["rules"].items():
        when = added.get("times", {}).get(rule, 0)
        if rule not in both["rules"] or when > both.get("times", {}).get(rule, 0):
            both["rules"][rule] = box
            if when:
                both.setdefault("times", {})[rule] = when
    if places := added.get("places", {}) | both.get("places", {}):
        both["places"] = places
    return both
