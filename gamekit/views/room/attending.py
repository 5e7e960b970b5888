"""Which view a member of a room has now."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .activities import Ask, Show, Try
from .following import Following
from .inroom import Door, InRoom, Waiting
from .room import Room
from .seat import Seat
from .tables import Play
from .trying import Trying
from .voting import Answering, Choosing


def view_for(
    room: Room, token: str, site: str, was_in: bool
) -> tuple[object, Callable[[], InRoom]]:
    """What tells the view from others, and the way to make it."""
    member = room.member_with(token)
    activity = room.activity
    if member is None:
        return "door", partial(Door, room, token, was_in)
    if activity is None or not activity.is_ready:
        return "waiting", partial(Waiting, room, member)
    occasion = (member.id, activity.kind, activity.number)
    if isinstance(activity, Show):
        return occasion, partial(Following, room, activity)
    if isinstance(activity, Ask):
        return occasion, partial(
            Answering if activity.quiz else Choosing, room, activity, member.id
        )
    if isinstance(activity, Try):
        return occasion, partial(Trying, room, activity, member.id)
    if isinstance(activity, Play) and (game := activity.game_of(member.id)):
        return occasion, partial(Seat, room, game, member.id, site)
    return "waiting", partial(Waiting, room, member)
