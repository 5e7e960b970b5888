"""A room: who is in it, and what they are doing. Every change is stored before anyone is told."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol

from gamekit.core import GamekitError
from gamekit.core.files import printable

from ..view import View
from . import limits

if TYPE_CHECKING:
    from .activities import Activity

LOCKED = "This room is locked. Ask its teacher to let you in."
FULL = f"This room is full: it holds {limits.MEMBERS} people."


class House(Protocol):
    """What a room needs of its host."""

    def store(self, code: str, records: Mapping[str, Any]) -> None:
        """All or none. None deletes a record. Raises GamekitError if they cannot be kept."""

    def tell(self, room: Room, members: Collection[int] | None) -> None:
        """Something has changed for the teacher and these members, or with None for everyone."""

    def think(self, work: Callable[[], Any], then: Callable[[Any], None], apart: bool) -> None:
        """Work elsewhere, and come back with the result, or with the GamekitError that it raised.

        Long work goes `apart`, to another process, so it must be picklable.
        """

    def lesson_view(self, page: str, key: str) -> View:
        """One of a served notebook's views. This runs the notebook, so it is for `think`."""

    def delete(self, room: Room) -> None: ...


@dataclass(frozen=True)
class Member:
    """`token` is a digest of the secret that their browser keeps."""

    id: int
    token: str
    name: str


@dataclass(frozen=True)
class Settings:
    leader: str  # the digest of the teacher's token, or of that of the friend who invited the rest
    is_class: bool
    is_locked: bool = False
    current: int = 0  # the number of the activity that is on, if any is
    joined: int = 0  # how many have ever joined


def tidy_name(name: object) -> str:
    tidy = " ".join(printable(unicodedata.normalize("NFC", str(name))).split())
    if not any(unicodedata.category(letter)[0] in "LNSP" for letter in tidy):
        raise GamekitError("Type a name first.")
    if len(tidy) > limits.NAME:
        raise GamekitError(f"A name has at most {limits.NAME} letters.")
    return tidy


class Room:
    def __init__(self, house: House, code: str, records: Mapping[str, Any]) -> None:
        self.house = house
        self.code = code
        self.settings = Settings(**records["settings"])
        members = (Member(**data) for key, data in records.items() if key.startswith("member:"))
        self.members = {one.id: one for one in sorted(members, key=lambda one: one.id)}
        self.activities: dict[int, Activity] = {}
        self.present: set[int] = set()  # the members who have it open; the host keeps this
        self.is_open = True  # until it is deleted, or its host puts it away

    @property
    def activity(self) -> Activity | None:
        return self.activities.get(self.settings.current)

    def store(self, records: Mapping[str, Any]) -> None:
        self.house.store(self.code, records)

    def tell(self, members: Collection[int] | None = ()) -> None:
        self.house.tell(self, members)

    def think(
        self, work: Callable[[], Any], then: Callable[[Any], None], apart: bool = False
    ) -> None:
        """A result that comes after the room has closed is dropped."""
        self.house.think(work, lambda result: then(result) if self.is_open else None, apart)

    def change(self, records: Mapping[str, Any], **settings: Any) -> None:
        """Store these records and settings together."""
        changed = replace(self.settings, **settings)
        self.store({**records, "settings": asdict(changed)})
        self.settings = changed

    # Members

    def member_with(self, token: str) -> Member | None:
        return next((one for one in self.members.values() if one.token == token), None)

    def member(self, number: object) -> Member:
        found = next((one for one in self.members.values() if str(one.id) == str(number)), None)
        if found is None:
            raise GamekitError("They are no longer in this room.")
        return found

    def _free_name(self, name: object, whose: int | None = None) -> str:
        tidy = tidy_name(name)
        others = (one.name.casefold() for one in self.members.values() if one.id != whose)
        if tidy.casefold() in others:
            raise GamekitError(f"Someone here is called {tidy} already. Add an initial.")
        return tidy

    def why_closed(self, token: str) -> str:
        """Why this newcomer cannot join now, if they cannot."""
        if not self.settings.is_class:
            has_seat = self.activity and self.activity.has_seat_for(token == self.settings.leader)
            return "" if has_seat else "Every seat at this table is taken."
        if self.settings.is_locked:
            return LOCKED
        return FULL if len(self.members) >= limits.MEMBERS else ""

    def join(self, token: str, name: object) -> None:
        if self.member_with(token):
            return
        if why := self.why_closed(token):
            raise GamekitError(why)
        member = Member(self.settings.joined + 1, token, self._free_name(name))
        self.change({f"member:{member.id}": asdict(member)}, joined=member.id)
        self.members[member.id] = member
        self.arrived(member.id)

    def arrived(self, number: int) -> None:
        if self.activity:
            self.activity.welcome(self.members[number])
        self.tell([number])

    def rename(self, number: object, name: object) -> None:
        member = self.member(number)
        member = replace(member, name=self._free_name(name, member.id))
        self.store({f"member:{member.id}": asdict(member)})
        self.members[member.id] = member
        self.tell(None)

    def remove(self, number: object) -> None:
        """Their name and their answers go too."""
        member = self.member(number)
        for activity in self.activities.values():
            activity.forget(member.id)
        self.store({f"member:{member.id}": None})
        del self.members[member.id]
        self.tell(None)

    def lock(self, is_locked: bool) -> None:
        self.change({}, is_locked=is_locked)
        self.tell(None)

    # Activities

    def begin(self, activity: Activity) -> None:
        """Those before it are kept, if they have results."""
        past = [one for one in self.activities.values() if not one.has_results]
        if len(self.activities) - len(past) >= limits.ACTIVITIES:
            raise GamekitError(f"A room holds {limits.ACTIVITIES} activities. Open a new one.")
        activity.number = max(self.activities, default=0) + 1
        dropped = {f"activity:{one.number}": None for one in past}
        self.change(dropped | activity.records(), current=activity.number)
        for one in past:
            del self.activities[one.number]
        self.activities[activity.number] = activity
        self.resume(activity.number)

    def resume(self, number: int) -> None:
        """Go back to an activity, or with 0 to none."""
        self.change({}, current=number)
        if self.activity:
            self.activity.wake()
        self.tell(None)
