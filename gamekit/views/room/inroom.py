"""What every view in a room has, and those that are only a few words."""

from __future__ import annotations

import secrets
from typing import Any, ClassVar

from ..html import Html, h, note
from ..messages import message
from ..view import View
from . import limits
from .room import Member, Room

EVERYONES = frozenset({"hello", "screen", "ping", "term"})


class InRoom(View):
    """It keeps nothing in the browser. Its host passes on only the messages that it `accepts`."""

    accepts: ClassVar[frozenset[str]] = EVERYONES
    room: Room

    def enter(self, room: Room) -> None:
        """A click that was made on another visit's picture must not fit this one's."""
        self.room = room
        self.key = self.kind
        self.stamp = secrets.randbits(40)

    def follow_room(self) -> None:
        """Something may have changed. It is also called before each message."""

    def tab_title(self) -> str:
        return f"Room {self.room.code}"

    def keep(self) -> None:
        pass

    def recall(self) -> None:
        pass

    def restart(self) -> None:
        pass

    def arrive(self, query: str, fragment: str) -> None:
        pass

    def edition(self) -> Any:
        return None


class Door(InRoom):
    """Joining asks only for a name."""

    kind = "door"
    accepts = EVERYONES | {"join"}

    def __init__(self, room: Room, token: str, was_in: bool) -> None:
        super().__init__()
        self.enter(room)
        self.token = token
        self.was_in = was_in

    @message
    def do_join(self, name: str) -> None:
        self.room.join(self.token, name)

    def render(self) -> Html:
        room = self.room
        what = f"room {room.code}"
        if room.activity and not room.settings.is_class:
            what = f"a game of {room.activity.title}"
        box = h("input", type="text", required=True, maxlength=limits.NAME, autocomplete="nickname")
        field = h("label.field", h("span", "Your name"), box)
        form = h("form.stack", field, h("button.button.go", "Join"), data_do="join")
        why = room.why_closed(self.token)
        return h(
            "div.card.plain",
            note("info", h("p", "You have been taken out of this room.")) if self.was_in else "",
            h("h2", f"Join {what}"),
            note("remark", h("p", why)) if why else form,
        )


class Waiting(InRoom):
    kind = "waiting"

    def __init__(self, room: Room, member: Member) -> None:
        super().__init__()
        self.enter(room)
        self.member = member.id

    def render(self) -> Html:
        activity = self.room.activity
        said = "Keep this page open. It will follow your teacher."
        if activity:
            said = activity.fault or "One moment…"
        name = self.room.members[self.member].name
        return h("div.card.plain", h("h2", f"You are in, {name}."), h("p", said, role="status"))
