"""All of a server's rooms. One is in memory only while somebody has it open."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import os
import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any, Protocol

from gamekit.core import GamekitError
from gamekit.core.errors import tell
from gamekit.views.room import limits
from gamekit.views.room.opening import reopened
from gamekit.views.room.room import Room, Settings
from gamekit.views.view import OUR_FAULT, View, log
from gamekit.widgets import headless

from ..workers import workers
from .store import Store

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # none that looks like another
CODE_LENGTH = 5
TEACHERS_PACE = 0.2  # seconds, in which a whole class's news makes one frame for the teacher
NO_ROOM = "No room has that code. Check it, or ask whether the room has been closed."
TOO_MANY_TRIES = "Too many wrong codes have come from here. Wait a minute, and try again."
CLOSED = "This room has been closed, and its names deleted."
NO_TASK = "That task is not in the served lesson. If you have changed it, reload its page."


class Line(Protocol):
    """One tab's connection. `member` is None for the teacher, and for someone at the door."""

    token: str
    member: int | None
    is_teacher: bool

    def show(self) -> None: ...

    def refuse(self, why: str) -> None: ...


def tidy_code(code: object) -> str:
    """As people type it: in any case, and perhaps with spaces."""
    return "".join(filter(str.isalnum, str(code)[: 4 * CODE_LENGTH])).upper()


class House:
    """`notebooks` holds the served pages. `pages` is the address that theirs begin with."""

    def __init__(self, notebooks: Path, pages: str) -> None:
        # A frame makes thousands of shapes and next to no cycles, so collect those seldom.
        gc.set_threshold(20_000, 20, 20)
        self.notebooks = notebooks
        self.pages = pages
        self.kept = Store()
        self.sockets = 0
        self._rooms: dict[str, Room] = {}
        self._lines: defaultdict[Room, dict[Line, None]] = defaultdict(dict)
        self._to_show: dict[Line, None] = {}
        self._showing: asyncio.Task[None] | None = None
        self._teachers_due: set[Line] = set()
        self._wrong_codes: Counter[str] = Counter()  # by visitor, in this minute
        self._minute = 0
        self._threads = ThreadPoolExecutor(2)
        self._processes: ProcessPoolExecutor | None = None
        self._running_a_notebook = Lock()

    # Finding and opening rooms

    def find(self, code: str) -> Room | None:
        if code not in self._rooms and (records := self.kept.read(code)):
            self._rooms[code] = reopened(self, code, records)
        return self._rooms.get(code)

    def is_guessing(self, visitor: str) -> bool:
        minute = int(monotonic() // 60)
        if minute != self._minute:
            self._minute = minute
            self._wrong_codes.clear()
        return self._wrong_codes[visitor] >= limits.WRONG_CODES_A_MINUTE

    def check_code(self, code: str, visitor: str, token: str = "") -> None:
        """Someone who is in a room already gets back in, whatever others at their address try."""
        records = {} if code in self._rooms else self.kept.read(code)
        if self.is_guessing(visitor):
            room = self.find(code) if token else None
            if room is None or room.member_with(token) is None:
                self.put_away(room)
                raise GamekitError(TOO_MANY_TRIES)
        elif code not in self._rooms and not records:
            self._wrong_codes[visitor] += 1
            raise GamekitError(NO_ROOM)

    def open(self, leader: str, visitor: str, *, is_class: bool) -> Room:
        self.delete_idle_rooms()
        codes = self.kept.codes()
        if len(self.kept.opened_by(visitor)) >= limits.ROOMS_EACH:
            raise GamekitError(f"You have {limits.ROOMS_EACH} rooms open. Delete one first.")
        if len(codes) >= limits.ROOMS:
            raise GamekitError(f"This server has its {limits.ROOMS} rooms. One must be deleted.")
        code = ""
        while not code or code in codes:
            code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        settings = asdict(Settings(leader, is_class))
        self.kept.add(code, leader if is_class else None, visitor, settings)
        self._rooms[code] = Room(self, code, {"settings": settings})
        return self._rooms[code]

    def delete(self, room: Room) -> None:
        self.kept.delete(room.code)
        lines = self._lines.pop(room, {})
        self.put_away(room)
        for line in lines:
            line.refuse(CLOSED)

    def delete_idle_rooms(self) -> None:
        try:
            for code in set(self.kept.idle()) - self._rooms.keys():
                self.kept.delete(code)
        except GamekitError as error:
            tell(f"{error} They are in {self.kept.path}.")

    def put_away(self, room: Room | None) -> None:
        """Unless somebody has it open."""
        if room and not self._lines.get(room):
            room.is_open = False
            self._rooms.pop(room.code, None)
            self._lines.pop(room, None)

    # Who is connected

    def lines_in(self, room: Room) -> Collection[Line]:
        return self._lines.get(room, {})

    def connect(self, room: Room, line: Line) -> None:
        is_first = not self._lines[room]
        self._lines[room][line] = None
        self.kept.touch(room.code)
        if is_first and room.activity:
            room.activity.wake()

    def disconnect(self, room: Room, line: Line) -> None:
        self._to_show.pop(line, None)
        if line not in self.lines_in(room):
            return
        del self._lines[room][line]
        self.count_heads(room)
        if not self._lines[room]:
            self.put_away(room)
            with contextlib.suppress(GamekitError):
                self.kept.touch(room.code)

    def count_heads(self, room: Room) -> None:
        before = room.present
        connected = {line.member for line in self.lines_in(room)}
        room.present = {member for member in room.members if member in connected}
        for member in room.present - before:
            room.arrived(member)
        for member in before - room.present:
            if room.activity:
                room.activity.parted(member)
            room.tell()

    # What a room asks of its house

    def store(self, code: str, records: Mapping[str, Any]) -> None:
        self.kept.write(code, records)

    def tell(self, room: Room, members: Collection[int] | None) -> None:
        for line in self.lines_in(room):
            if line.is_teacher and members:
                self._show_teacher_soon(line)
            elif members is None or line.member is None or line.member in members:
                self._to_show[line] = None
        if self._to_show and (self._showing is None or self._showing.done()):
            self._showing = asyncio.create_task(self._show_all())

    def _show_teacher_soon(self, line: Line) -> None:
        def show() -> None:
            self._teachers_due.discard(line)
            line.show()

        if line not in self._teachers_due:
            self._teachers_due.add(line)
            asyncio.get_running_loop().call_later(TEACHERS_PACE, show)

    async def _show_all(self) -> None:
        """One at a time, so that a click never waits for a whole class's frames."""
        while self._to_show:
            line = next(iter(self._to_show))
            del self._to_show[line]
            line.show()
            await asyncio.sleep(0)

    def think(self, work: Callable[[], Any], then: Callable[[Any], None], apart: bool) -> None:
        def come_back(done: asyncio.Future[Any]) -> None:
            if done.cancelled():
                return
            error = done.exception()
            if isinstance(error, BrokenExecutor):
                self._processes = None
            elif error and not isinstance(error, GamekitError):
                log.error("Error in a room", exc_info=error)
            try:
                if error is None:
                    then(done.result())
                else:
                    then(error if isinstance(error, GamekitError) else GamekitError(OUR_FAULT))
            except GamekitError as unstored:
                tell(str(unstored))

        loop = asyncio.get_running_loop()
        if apart and self._processes is None:
            self._processes = workers(max(1, (os.cpu_count() or 1) // 2))
        try:
            job = loop.run_in_executor(self._processes if apart else self._threads, work)
        except BrokenExecutor as broken:
            job = loop.create_future()
            job.set_exception(broken)
        job.add_done_callback(come_back)

    def lesson_view(self, page: str, key: str) -> View:
        """Only a notebook that is served is ever run: a browser gives no more than its name."""
        served = {path.relative_to(self.notebooks).as_posix(): path for path in self._served()}
        path = served.get(f"{page}.ipynb")
        if path is None:
            raise GamekitError(NO_TASK)
        with self._running_a_notebook, contextlib.chdir(path.parent):
            views = [view for cell in headless.run(Path(path.name)) for view in cell.views]
        for view in views:
            if view.key == key:
                return view
        raise GamekitError(NO_TASK)

    def _served(self) -> list[Path]:
        return list(self.notebooks.rglob("*.ipynb"))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._processes:
            self._processes.shutdown(wait=False, cancel_futures=True)
