"""A learner's progress as a file."""

from __future__ import annotations

import json
from typing import Any

from gamekit.core import GamekitError
from gamekit.core.files import decode, parse_json

FORMAT = "gamekit progress"
VERSION = 1
MAX_BYTES = 500_000


def cleaned(data: Any) -> dict[str, Any]:
    """The usable part of stored progress. static/2-progress.js writes the same shape."""
    data = data if isinstance(data, dict) else {}
    parts: dict[str, Any] = {key: part for key, part in data.items() if isinstance(part, dict)}
    pages, rules = parts.get("pages", {}), parts.get("rules", {})
    return {
        "format": FORMAT,
        "version": VERSION,
        "pages": {
            name: {
                "done": [key for key in page["done"] if type(key) is str],
                "total": page["total"],
            }
            for name, page in pages.items()
            if isinstance(page, dict) and type(page.get("done")) is list
            if type(page.get("total")) is int
        },
        "rules": {name: box for name, box in rules.items() if type(box) is int and 0 <= box <= 9},
    }


def dumps(progress: Any) -> str:
    return json.dumps(cleaned(progress), indent=1) + "\n"


def merged(ours: Any, data: bytes, name: str) -> dict[str, Any]:
    """The browser's progress with a file's added to it, so that opening one loses nothing."""
    if len(data) > MAX_BYTES:
        raise GamekitError(f"{name} is larger than the limit of {MAX_BYTES:,} bytes.")
    theirs = parse_json(decode(data, name), name)
    if not isinstance(theirs, dict) or theirs.get("format") != FORMAT:
        raise GamekitError(f"{name} is not a progress file.")
    if theirs.get("version") != VERSION:
        raise GamekitError(
            f"{name} is in another version of the format: update gamekit to open it."
        )
    both, theirs = cleaned(ours), cleaned(theirs)
    for page, new in theirs["pages"].items():
        old = both["pages"].get(page, new)
        done = list(dict.fromkeys(old["done"] + new["done"]))
        both["pages"][page] = {"done": done, "total": max(old["total"], new["total"])}
    both["rules"] |= theirs["rules"]
    return both
