"""The teacher's list of who is in: renaming, removing, locking, the results, and closing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..html import Html, button, dialog, h, note, tick
from ..messages import message
from . import limits
from .results import MIME, results
from .room import Member

if TYPE_CHECKING:
    from .teacher import Teacher

KEPT = (
    f"The room is kept until nobody has opened it for {limits.IDLE_DAYS} days. "
    "Deleting it removes every name, answer and game at once."
)
ROOM = "room"


class Roster:
    MESSAGES = frozenset({"rename", "remove", "lock", "results", "delete", "doubt"})

    def __init__(self, teacher: Teacher) -> None:
        self.teacher = teacher
        self.room = teacher.room
        self.doubted = ""  # the member, or the ROOM, that the teacher is asked to be sure about

    @message
    def do_rename(self, member: str, name: str) -> None:
        self.room.rename(member, name)

    @message
    def do_doubt(self, about: str) -> None:
        self.doubted = str(about)

    @message
    def do_remove(self, member: str) -> None:
        self.room.remove(member)

    @message
    def do_lock(self, is_locked: bool) -> None:
        self.room.lock(bool(is_locked))

    @message
    def do_results(self) -> None:
        self.teacher.download(f"room-{self.room.code}.xlsx", results(self.room), MIME)

    @message
    def do_delete(self) -> None:
        self.room.house.delete(self.room)

    def _sure(self, question: str, answer: Html) -> Html:
        return note("bad", h("p", question), h("div.choices", answer, button("Keep", "doubt", "")))

    def _row(self, member: Member) -> Html:
        if self.doubted == str(member.id):
            question = f"Remove {member.name}, with their answers?"
            return h("li", self._sure(question, button("Yes, remove", "remove", member.id)))
        box = h(
            "input",
            type="text",
            value=member.name,
            maxlength=limits.NAME,
            aria_label=f"Name of {member.name}",
            data_do="rename",
            data_arg=member.id,
        )
        here = h("span.small", "here" if member.id in self.room.present else "away")
        remove = button("Remove", "doubt", member.id, aria_label=f"Remove {member.name}")
        return h("li", box, here, remove, data_key=member.id)

    def dialog(self) -> Html:
        deleting = h("div", button("Delete this room", "doubt", ROOM, sign="trash"))
        if self.doubted == ROOM:
            question = "Delete the room for good? Download its results first."
            deleting = self._sure(question, button("Yes, delete it", "delete"))
        body = h(
            "div.stack",
            tick("Lock the room: nobody new can join", self.room.settings.is_locked, "lock"),
            h("ul.shelved.roster", map(self._row, self.room.members.values())),
            h("p.small", KEPT),
            deleting,
        )
        return dialog("Learners", "Learners", body, name="learners")
