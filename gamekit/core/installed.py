"""The games that installed packages declare, in the entry point group `gamekit.games`."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

GROUP = "gamekit.games"
OF_A_SITE = Path(__file__).with_name("installed.json")  # a built site has only the games chosen


@cache
def installed() -> list[tuple[str, str]]:
    """Each game's id, and the name of the package that holds its GAME."""
    if OF_A_SITE.exists():
        return list(json.loads(OF_A_SITE.read_text("utf-8")).items())
    from importlib.metadata import entry_points  # slow to load, and a game of ours can do without

    points = entry_points(group=GROUP)
    return sorted({(point.name, point.value.partition(":")[0].strip()) for point in points})
