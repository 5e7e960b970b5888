"""A saved game packed into the end of a link, so that no server has to store it."""

from __future__ import annotations

import base64
import json
import zlib
from typing import Any

from . import saved
from .editions import differences, editions, restored
from .errors import GamekitError, quoted
from .files import printable
from .game import Game
from .match import Match

PREFIX = "#game="
MAX_LINK = 2_800  # characters, which a QR code can still hold
MAX_UNPACKED = 200_000
WITH_DIFFERENCES = 2  # a version that makes a gamekit which knows only 1 ask to be updated
DAMAGED = "That link is cut short or damaged: ask for it again."


def pack(match: Match) -> str:
    data = saved.to_data(match)
    saved.lines_and_notes(data, "This game")  # refuses what `unpack` would
    if data["components"]:
        data = _with_differences(data, match.game)
    text = printable(json.dumps(data, separators=(",", ":"), ensure_ascii=False))
    packed = PREFIX + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK or len(text.encode()) > MAX_UNPACKED:
        raise GamekitError(
            f"This takes {len(packed):,} characters packed and {len(text):,} unpacked, and a link "
            f"holds {MAX_LINK:,} and {MAX_UNPACKED:,}. Share the file instead."
        )
    return packed


def unpack(fragment: str, find: saved.Finder) -> Match:
    if len(fragment) > MAX_LINK:
        raise GamekitError(f"That link is longer than the limit of {MAX_LINK:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(fragment.removeprefix(PREFIX) + "===")
        data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MAX_UNPACKED:
        raise GamekitError(f"That link unpacks to more than the limit of {MAX_UNPACKED:,} bytes.")
    if not (data and unpacker.eof):
        raise GamekitError(DAMAGED)
    parsed = saved.parse(data, "That link")
    if "differences" in parsed and parsed.get("version") == WITH_DIFFERENCES:
        parsed = _with_whole_tables(parsed, find)
    return saved.from_data(parsed, find, "That link")


def _with_differences(data: dict[str, Any], game: Game[Any]) -> dict[str, Any]:
    """Every table names its edition, so that the link outlives a change to any of them."""
    tables = {**game.tables, **data["components"]}
    return {
        "format": saved.FORMAT,
        "version": WITH_DIFFERENCES,
        "differences": {one.name: differences(game, one, tables[one.name]) for one in game.sheets},
        "saved": data | {"components": {}},
    }


def _with_whole_tables(link: dict[str, Any], find: saved.Finder) -> dict[str, Any]:
    data = link.get("saved")
    if not isinstance(data, dict) or not isinstance(link["differences"], dict):
        raise GamekitError(DAMAGED)
    game = find(data.get("game", ""))
    sheets = {sheet.name: sheet for sheet in game.sheets}
    tables = {}
    for name, form in link["differences"].items():
        if not isinstance(form, dict) or not isinstance(form.get("base"), str):
            raise GamekitError(DAMAGED)
        known = editions(game, sheets[name]) if name in sheets else {}
        if form["base"] not in known:
            raise GamekitError(
                f"That link builds on an edition of the table {quoted(name)} that this gamekit "
                "lacks: update gamekit, or ask for the saved file instead."
            )
        try:
            rows = restored(known[form["base"]], form)
        except ValueError:
            raise GamekitError(DAMAGED) from None
        if rows != game.tables[name] or "edition" in data:
            tables[name] = rows
    return data | {"components": tables}
