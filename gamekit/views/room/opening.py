"""Opening a room: a new one, or one that was stored."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.core import GamekitError

from .activities import Activity, Ask, Show, Try
from .position import UNREADABLE
from .room import House, Room
from .tables import Play, invited

KINDS: dict[str, type[Activity]] = {one.kind: one for one in (Show, Ask, Try, Play)}


def reopened(house: House, code: str, records: Mapping[str, Any]) -> Room:
    room = Room(house, code, records)
    numbers = [int(key.partition(":")[2]) for key in records if key.startswith("activity:")]
    for number in sorted(numbers):
        record = records[f"activity:{number}"]
        activity = KINDS[record["kind"]](room, record["offer"])
        activity.restore(number, records)
        room.activities[number] = activity
    return room


def table_for_friends(room: Room, invitation: Any) -> Play:
    """From what a table's page sent: see `Seating.invitation`. This is for `Room.think`."""
    if not isinstance(invitation, dict) or not isinstance(invitation.get("seats"), list):
        raise GamekitError(UNREADABLE)
    seats = invitation["seats"]
    play = Play(room, {"game": invitation.get("game"), "players": len(seats)})
    play.prepare()
    play.is_ready = True
    play.seat(invited(seats))
    return play
