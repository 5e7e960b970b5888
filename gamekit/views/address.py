"""What a page's address asks for."""

from __future__ import annotations

import os
from urllib.parse import parse_qs

from gamekit.games import guides


def asked_for(name: str, query: str) -> str | None:
    values = parse_qs(query.lstrip("?")).get(name)
    return values[0] if values else None


def first_game(game: str | None) -> str:
    """The game that a shared page opens on: the notebook's choice, the address's, or the first.

    The browser sends the address later. A server may give its query sooner, as CGI does.
    """
    if game:
        return game
    wanted = asked_for("game", os.environ.get("QUERY_STRING", ""))
    return wanted if wanted and wanted in guides() else next(iter(guides()))
