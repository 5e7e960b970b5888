"""One tab's websocket. Its first message says who it is; the rest go to its view."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from time import monotonic
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gamekit.core import GamekitError
from gamekit.views.html import linking
from gamekit.views.room import limits
from gamekit.views.room.attending import view_for
from gamekit.views.room.inroom import InRoom
from gamekit.views.room.opening import table_for_friends
from gamekit.views.room.room import Room
from gamekit.views.room.tables import Play
from gamekit.views.room.teacher import Teacher
from gamekit.views.sketch import Sketch
from gamekit.views.storage import DAMAGE

from .house import House, tidy_code
from .visiting import Visiting

TOKEN = re.compile(r"[0-9a-f]{32,64}")
PASSED_ON = ("do", "args", "number", "stamp", "quick")
QUIET = ("canvases", "local", "session", "symbols")  # what any frame has, besides its HTML
GLANCE = 0.05  # seconds between two looks at whether a pause has been cut short
PING = 15  # seconds, by which a phone that has gone to sleep is noticed
TIME_TO_ENTER = 20  # seconds
FLOOD = 10  # times the limit on messages, at which the line is closed
UNREADABLE = "That message could not be read. Reload the page."
TOO_FAST = "That was too many taps at once, so some were left out."
TOO_LONG = f"A message has at most {limits.MESSAGE:,} bytes."


class Line(Visiting, WebSocketHandler):
    """`Envelope` in web/types.d.ts is what it sends."""

    def initialize(self, house: House, prefix: str = "/", for_phones: str = "") -> None:
        super().initialize(house, prefix, for_phones)
        self.room: Room | None = None
        self.token = ""  # its digest
        self.member: int | None = None
        self.is_teacher = False
        self.is_dock = False
        self.view: InRoom | None = None
        self.views = 0  # counts them, so that a message for an earlier one can be told
        self.occasion: object = None
        self.sketch = Sketch()
        self.seen: dict[str, Any] = {}  # the size of the browser's window
        self.heard = 0  # the number of the view's last message
        self.last_sent: object = None
        self.second = (0, 0)  # the present one, and the messages in it
        self.worker: asyncio.Task[None] | None = None
        self.is_counted = False

    @property
    def max_message_size(self) -> int:
        return limits.POSITION

    @property
    def ping_interval(self) -> float:
        return PING

    @property
    def ping_timeout(self) -> float:
        return PING

    async def get(self, *args: Any, **keywords: Any) -> None:
        if self.current_user is None:
            self.set_status(403)
            return
        await super().get(*args, **keywords)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        if self.house.sockets >= limits.SOCKETS:
            self.refuse("The server is full just now. Try again in a minute.")
            return
        self.house.sockets += 1
        self.is_counted = True
        asyncio.get_running_loop().call_later(TIME_TO_ENTER, self._close_if_outside)

    def _close_if_outside(self) -> None:
        if self.room is None:
            self.close()

    def on_close(self) -> None:
        self.house.sockets -= self.is_counted
        self.is_counted = False
        self.view = None
        if self.room:
            self.house.disconnect(self.room, self)

    def _send(self, text: str) -> None:
        try:
            self.write_message(text).add_done_callback(lambda sent: sent.exception())
        except WebSocketClosedError:
            self.view = None

    def refuse(self, why: str) -> None:
        self._send(json.dumps({"refused": why}))
        self.close()
        self.on_close()

    # From the browser

    def on_message(self, message: str | bytes) -> None:
        if not self.is_counted:
            return
        try:
            sent = json.loads(message)
            if not self.token:
                self._enter(sent)
            elif self._is_too_fast():
                self._send(json.dumps({"warning": TOO_FAST, "dropped": int(sent["number"])}))
            elif len(message) > limits.MESSAGE and not self.is_teacher:
                self._send(json.dumps({"warning": TOO_LONG, "dropped": int(sent["number"])}))
            else:
                self._pass_on(sent)
        except GamekitError as error:
            self.refuse(str(error))
        except (*DAMAGE, OverflowError):
            self.refuse(UNREADABLE)

    def _is_too_fast(self) -> bool:
        second, messages = self.second
        now = int(monotonic())
        messages = messages + 1 if now == second else 1
        self.second = (now, messages)
        if messages > FLOOD * limits.MESSAGES_A_SECOND:
            raise GamekitError("This tab sent too much, too fast. Reload the page.")
        return messages > limits.MESSAGES_A_SECOND

    def _enter(self, sent: Any) -> None:
        if not TOKEN.fullmatch(sent["token"]):
            raise GamekitError(UNREADABLE)
        house = self.house
        self.token = sha256(sent["token"].encode()).hexdigest()
        self.seen = dict(sent.get("seen", {}))
        if sent["enter"] == "invite":
            room = house.open(self.token, self.visitor, is_class=False)
            work = partial(table_for_friends, room, sent.get("invitation"))
            room.think(work, partial(self._invited, room))
        elif sent["enter"] in ("teach", "dock"):
            self._teach(is_dock=sent["enter"] == "dock")
        else:
            code = tidy_code(sent["code"])
            house.check_code(code, self.visitor, self.token)
            self._connect(house.find(code))

    def _teach(self, *, is_dock: bool) -> None:
        house = self.house
        codes = house.kept.taught_by(self.token)
        if is_dock and not codes:
            raise GamekitError("You have no room open.")
        self.is_teacher = True
        self.is_dock = is_dock
        room = house.find(codes[0]) if codes else None
        self._connect(room or house.open(self.token, self.visitor, is_class=True))

    def _invited(self, room: Room, play: Play | GamekitError) -> None:
        if isinstance(play, GamekitError) or not self.is_counted:
            self.house.delete(room)
            self.refuse(str(play))
            return
        room.begin(play)
        self._connect(room)

    def _connect(self, room: Room | None) -> None:
        assert room
        tabs = [line for line in self.house.lines_in(room) if line.token == self.token]
        if len(tabs) >= limits.TABS:
            tabs[0].refuse(f"This room is open in {limits.TABS} newer tabs. Use one of those.")
        self.room = room
        self.house.connect(room, self)
        self.show()

    def _pass_on(self, sent: Any) -> None:
        """A message for a view that has been replaced, or one that has come before, is dropped."""
        view = self._follow_room()
        number = int(sent["number"])
        if view and sent["view"] == self.views and number > self.heard:
            self.heard = number
            passed = {key: sent[key] for key in PASSED_ON if key in sent}
            if passed["do"] not in view.accepts:
                refusal = "That is not something that you can do here."
                passed = {"do": "fault", "args": [refusal], "number": number}
            elif passed["do"] in ("hello", "screen"):
                self.seen = dict(passed["args"][0])
            view.receive(passed)
        self.show()

    # To the browser

    def _wanted_view(self, room: Room) -> tuple[object, Callable[[], InRoom]]:
        if self.is_teacher:
            return "teacher", partial(Teacher, room, self.site, self.is_dock)
        member = room.member_with(self.token)
        was_in = self.member is not None
        if self.member != (member and member.id):
            self.member = member.id if member else None
            self.house.count_heads(room)
        return view_for(room, self.token, self.site, was_in)

    def _follow_room(self) -> InRoom | None:
        if self.room is None or not self.is_counted:
            return None
        occasion, make = self._wanted_view(self.room)
        if self.view is None or occasion != self.occasion:
            self.view = make()
            self.view.do_screen(self.seen)
            self.occasion = occasion
            self.views += 1
            self.heard = 0
        self.view.follow_room()
        return self.view

    def show(self) -> None:
        try:
            view = self._follow_room()
        except GamekitError as error:
            self.refuse(str(error))
            return
        if view is None or self.room is None:
            return
        if view.job and (self.worker is None or self.worker.done()):
            self.worker = asyncio.get_running_loop().create_task(self._work())
        with linking(self.house.pages, ".ipynb"):
            frame = view.next_frame(self.sketch.paint)
        pictures, symbols = self.sketch.take()
        frame["symbols"] |= symbols
        news = (self.views, {key: value for key, value in frame.items() if key not in QUIET})
        if news == self.last_sent and not pictures:
            return  # that something has happened unseen is itself a secret
        self.last_sent = news
        envelope = {
            "view": self.views,
            "classes": view.css_classes(),
            "title": view.tab_title(),
            "code": self.room.code,
            "frame": frame,
        }
        self._send(f'{json.dumps(envelope)[:-1]}, "pictures": [{", ".join(pictures)}]}}')

    async def _work(self) -> None:
        """A table shows the others' moves one by one."""
        while (view := self.view) and view.job:
            await asyncio.sleep(min(GLANCE, view.pause_left))
            if view is self.view and view.job and not view.pause_left and view.work_on():
                self.show()
