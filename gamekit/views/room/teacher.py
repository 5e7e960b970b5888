"""The teacher's side of a room: a page of its own, or a dock over a lesson or the desk."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Game, GamekitError, count
from gamekit.core.errors import unknown

from ..html import Html, button, h, join, link, note
from ..messages import message
from ..playing import Looking
from .activities import Activity, Show
from .dealing import Dealing
from .inroom import EVERYONES, InRoom
from .invitation import invitation
from .opening import KINDS
from .position import UNREADABLE
from .reports import Report, report_on
from .room import Room
from .roster import Roster
from .tables import Play

WAYS = {
    "show": "Show your board on their phones",
    "ask": "Ask this quiz, or what they would play",
    "try": "Let each try this exercise",
    "play": "Deal them to tables",
}
OWN = {"tap", "begin", "cast", "stop", "resume", "open", "invite"}


class Teacher(InRoom, Looking):
    kind = "teacher"
    accepts = EVERYONES | OWN | Roster.MESSAGES | Dealing.MESSAGES | Report.MESSAGES

    def __init__(self, room: Room, site: str, is_dock: bool) -> None:
        super().__init__()
        self.enter(room)
        self.site = site
        self.is_dock = is_dock
        self.is_open = not is_dock
        self.is_inviting = False
        self.is_preparing = False
        self.roster = Roster(self)
        self.dealing = Dealing(self)
        self.report: Report | None = None
        self._asked = 0  # counts what it has asked to be prepared; only the latest counts
        self.follow_room()

    def parts(self) -> Sequence[object]:
        return self.roster, self.dealing, self.report

    def speaks_of(self) -> Game[Any] | None:
        return None

    def follow_room(self) -> None:
        activity = self.room.activity
        if activity is None or not activity.is_ready:
            self.report = None
        elif self.report is None or self.report.activity is not activity:
            self.report = report_on(activity, self)
            self.tapped = None

    def prepare(self, activity: Activity, then: Any) -> None:
        self._asked += 1
        asked = self._asked

        def prepared(error: GamekitError | None) -> None:
            if asked != self._asked:
                return
            self.is_preparing = False
            with self._guard():
                if error:
                    raise error
                activity.is_ready = True
                then(activity)
            self.room.tell()

        self.room.think(activity.prepare, prepared)

    def start(self, activity: Activity) -> None:
        self.room.begin(activity)
        self.is_open = not (self.is_dock and isinstance(activity, Show))
        self.is_inviting = False

    # What the teacher does

    @message
    def do_begin(self, kind: str, offer: dict[str, Any]) -> None:
        if not isinstance(kind, str) or kind not in KINDS:
            raise unknown("activity", kind, KINDS)
        if not isinstance(offer, dict):
            raise GamekitError(UNREADABLE)
        self.is_preparing = True
        offer.pop("players", None)  # those are chosen when dealing
        self.prepare(KINDS[kind](self.room, offer), self._begin)

    def _begin(self, activity: Activity) -> None:
        if isinstance(activity, Play):
            self.dealing.offer(activity)
            self.is_open = True
        else:
            self.start(activity)

    @message
    def do_cast(self, offer: dict[str, Any]) -> None:
        """The picture that the class is following has changed."""

        def move_on(later: Show) -> None:
            if isinstance(self.room.activity, Show):
                self.room.activity.move_to(later)

        show = self.room.activity
        is_news = isinstance(show, Show) and isinstance(offer, dict) and offer != show.offer
        if is_news and not self.is_preparing:
            self.prepare(Show(self.room, offer), move_on)

    @message
    def do_stop(self) -> None:
        self.room.resume(0)

    @message
    def do_resume(self, number: str) -> None:
        if number in map(str, self.room.activities):
            self.room.resume(int(number))
            self.is_inviting = False

    @message
    def do_open(self, is_open: str) -> None:
        self.is_open = bool(is_open) or not self.is_dock
        self.dealing.do_cancel_deal()

    @message
    def do_invite(self, is_inviting: str) -> None:
        self.is_inviting = bool(is_inviting)

    # What the teacher sees

    def _heads(self) -> str:
        return f"{len(self.room.present)} of {len(self.room.members)} here"

    def _dock(self) -> Html:
        room = self.room
        is_showing = isinstance(room.activity, Show)
        status = f"{len(room.present)} following" if is_showing else self._heads()
        ways = [
            h("button.button", way.capitalize(), data_cast=way, title=about)
            for way, about in WAYS.items()
        ]
        if is_showing:
            ways[0] = button("Stop showing", "stop", aria_pressed="true")
        opener = button([h("strong", room.code), h("small", status)], "open", "yes", look="plain")
        busy = h("small", "One moment…", role="status") if self.is_preparing else ""
        return h("nav.dock", opener, ways, busy, aria_label="Room", data_casting=is_showing)

    def _earlier(self) -> Html:
        earlier = [one for one in self.room.activities.values() if one is not self.room.activity]
        buttons = [
            button(f"{one.kind.capitalize()}: {one.title}", "resume", one.number, look="item")
            for one in reversed(earlier)
            if one.has_results
        ]
        return join(h("h3", "Go back to"), h("div.items", buttons)) if buttons else Html()

    def _lobby(self) -> Html:
        room = self.room
        names = [
            h("li" if member.id in room.present else "li.away", member.name)
            for member in room.members.values()
        ]
        ways_on = (
            link("Open a lesson", "index", look="button"),
            link("Open the desk", "desk", look="button"),
        )
        how = "There, the bar at the foot has Show, Ask, Try and Play."
        doing = "are following your board" if isinstance(room.activity, Show) else "joined"
        return h(
            "div.gathering",
            invitation(self.site, room.code),
            h(
                "section.stack",
                h(
                    "h3",
                    f"{count(len(room.members), 'learner')} {doing}" if names else "Nobody yet",
                ),
                note("remark", h("p", "The room is locked.")) if room.settings.is_locked else "",
                h("ul.names", names),
                "" if self.is_dock else [h("div.choices", ways_on), h("p.small", how)],
                self._earlier(),
            ),
        )

    def _middle(self) -> Html:
        activity = self.room.activity
        if self.dealing.play:
            return self.dealing.html()
        if self.report and not self.is_inviting:
            return self.report.html()
        if activity and not activity.is_ready:
            return note("remark", h("p", activity.fault or "One moment…"))
        return self._lobby()

    def _top(self) -> Html:
        code = Html()
        if self.report:
            arg = "" if self.is_inviting else "yes"
            code = button("QR code", "invite", arg, aria_pressed=str(self.is_inviting).lower())
        return h(
            "header.room-top",
            h("h2", f"Room {self.room.code}"),
            h("p", self._heads()),
            code,
            self.roster.dialog(),
            button("Results", "results", sign="download"),
            button("End this activity", "stop") if self.room.activity else "",
            button("Back to my page", "open", "", look="go") if self.is_dock else "",
        )

    def render(self) -> Html:
        if not self.is_open:
            return self._dock()
        middle = h("div", self._middle(), class_="gk gk-on-stage gk-projected")
        is_showing = isinstance(self.room.activity, Show)
        return h("div.room-sheet", self._top(), middle, data_casting=is_showing)
