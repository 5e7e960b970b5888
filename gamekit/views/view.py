"""What every view stands on. It takes a message from the browser, and gives a frame to show."""

from __future__ import annotations

import json
import logging
import time
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

from gamekit.core import Game, GamekitError, Match
from gamekit.core.events import Event
from gamekit.scene import Panel
from gamekit.scene.svg import symbols_in

from . import progress, terms
from .html import Html, h, join, note
from .messages import handler, message
from .motion import before_arrivals, motion
from .stage import Painter, Stage
from .storage import DAMAGE, Storage

SLICE = 0.03  # seconds of work between two chances to answer a click
UNASKED = ("hover", "ping", "screen", "term")  # messages that leave an error on show
MOST_ANIMATED = 8  # events
OUR_FAULT = "Something went wrong on our side. Try Undo, or reload the page: your place is kept."
DAMAGED = "What this browser had kept could not be opened. It is damaged."

log = logging.getLogger("gamekit")


class Pause(NamedTuple):
    """A job shows its news, and waits."""

    seconds: float


Job = Iterator[bool | Pause | None]  # long work, in steps; it yields True when it has news to show


def key_of(kind: str, *identity: object) -> str:
    return f"{kind}-{zlib.crc32(repr(identity).encode()):08x}"


class View:
    """A host calls `receive` with each message, `next_frame` after it, and `work_on` while busy."""

    kind: ClassVar[str]  # its CSS class, after "gk-"
    roomy: ClassVar[bool] = False  # whether it wants the whole window's width
    storage: ClassVar[str] = "session"  # "local" outlives the tab
    watches: ClassVar[tuple[str, ...]] = ()  # patterns of stored keys to follow, besides its own
    stamp = 0  # counts the pictures, so that a click on an old one can be told
    progress: Any = None  # as the browser last reported it

    def __init__(self, *identity: object) -> None:
        """`identity` tells this view from the page's others, from one visit to the next."""
        self.key = key_of(self.kind, *identity)
        self.done = False
        self.fault = ""
        self.stage = Stage()
        self.job: Job | None = None
        self._paused_until = 0.0
        # What the browser has said
        self.greeted = False
        self.width = 1366  # pixels
        self.wide = False
        self.is_calm = False  # the person has asked for less motion
        self.presenting = False
        self.scale = 2.0  # a canvas's pixels to a panel's unit
        self.address = ""
        self.page = ""
        self.local = Storage()
        self.session = Storage()
        self.keeping = True  # False once it has failed to store something
        # What the next frame needs
        self._answered = 0
        self._is_casting = False
        self._orders: dict[str, Any] = {}
        self._animated: Sequence[Event] | None = None
        self._symbols_sent: set[str] = set()
        self._remembered = ""
        self._body = Html()

    # What a view provides

    def render(self) -> Html:
        raise NotImplementedError

    def set_stage(self) -> bool:
        """Paint the pictures without writing the HTML, if the view can. Returns whether it did."""
        return False

    def parts(self) -> Sequence[object]:
        """Objects of its own that take messages too."""
        return ()

    def remember(self) -> Any:
        """JSON-ready state for the browser to keep, so that a reload loses nothing."""
        return None

    def restore(self, kept: Any) -> None:
        """Take up what `remember` gave on an earlier visit. It may be damaged."""

    def arrive(self, query: str, fragment: str) -> None:
        """Act on the page's address, after `restore`."""

    def speaks_of(self) -> Game[Any] | None:
        """The game whose words can be tapped in it."""
        return getattr(self, "game", None)

    def options_in_play(self) -> Mapping[str, Any]:
        """Those of the table that it shows, whose house rules change what the words mean."""
        match = getattr(self, "match", None) or getattr(self, "start", None)
        return match.state.options if isinstance(match, Match) else {}

    def offer(self) -> dict[str, Any] | None:
        """What it has just shown, for the teacher's room: see offers.py."""
        return None

    def edition(self) -> str | None:
        """A checksum of what a task is about. Only those that count as progress have one."""
        return None

    def repeats(self, name: str, args: Sequence[Any]) -> bool:
        """Whether a move that came too quickly for its picture still means what it meant."""
        return False

    def restart(self) -> None:
        """Be as new: the learner's progress does not have this task as finished."""

    # What a view may use

    def animate(self, events: Sequence[Event]) -> None:
        """Let whatever has moved since the last frame glide, and these events' points fly."""
        self._animated = events[-MOST_ANIMATED:]

    def glides(self, last_stage: Stage, events: Sequence[Event]) -> list[dict[str, Any]]:
        return motion(last_stage, self.stage, events)

    def copy_from(self, model: View) -> None:
        """In place of `__init__`: be as another is, which has not been shown."""
        vars(self).update(vars(model))
        View.__init__(self)

    def tell_browser(self, **orders: Any) -> None:
        """Orders for web/orders.js to carry out once."""
        self._orders.update(orders)

    def download(self, name: str, contents: str | bytes, mime: str = "application/json") -> None:
        file = {"name": name, "mime": mime}
        if isinstance(contents, bytes):
            file["base64"] = b64encode(contents).decode()
        else:
            file["text"] = contents
        self.tell_browser(download=file)

    def work(self, job: Job) -> None:
        """Begin a job in place of any other. If it is long, clicks are answered meanwhile."""
        self.job = job
        self.stop_pausing()
        self.work_on()

    def stop_pausing(self) -> None:
        self._paused_until = 0.0

    def stop_work(self) -> None:
        self.job = None

    # Keeping

    @property
    def place(self) -> str:
        """The key under which the browser keeps this view's state."""
        return f"gamekit:{self.page}:{self.key}"

    def _own_storage(self) -> Storage:
        return self.local if self.storage == "local" else self.session

    def recall(self) -> None:
        """Take up what the browser has kept for this view."""
        store = self._own_storage()
        try:
            if self.place in store.texts:
                self.restore(json.loads(store.texts[self.place]))
        except (GamekitError, *DAMAGE):
            store.set_aside(self.place)
            if self.storage == "local":
                self.fault = DAMAGED
        self._remembered = json.dumps(self.remember())

    def catch_up(self, news: set[str], refused: Mapping[str, str]) -> None:
        """Another tab or view has changed these local keys, and ours came too late for some."""
        if self.storage == "local" and self.place in news:
            self.recall()

    def keep(self) -> None:
        """Store what has changed. It is called before each frame."""
        remembered = json.dumps(self.remember())
        if remembered != self._remembered:
            self._remembered = remembered
            self._own_storage().write(self.place, remembered)

    # The messages that every view takes

    @message
    def do_hello(self, seen: dict[str, Any]) -> None:
        """It has come into sight."""
        self.do_screen(seen)
        self._symbols_sent.clear()
        self.address = str(seen.get("address", ""))
        first_time = not self.greeted
        self.greeted = True
        if first_time:
            self.page = str(seen.get("page", ""))
            self.recall()
        if self.done and seen.get("finished") is False:
            self.restart()
        if first_time:
            self.arrive(str(seen.get("query", "")), str(seen.get("fragment", "")))

    @message
    def do_screen(self, seen: dict[str, Any]) -> None:
        self.scale = min(3, max(1.5, float(seen.get("scale", 2))))
        self.wide = bool(seen.get("wide"))
        self.width = int(seen.get("width", self.width))
        self.is_calm = bool(seen.get("calm", True))
        self.presenting = bool(seen.get("presenting"))

    @message
    def do_restart(self) -> None:
        self.restart()

    @message
    def do_ping(self) -> None:
        """Answering is enough: the browser asks whether anyone is there, or has only news."""

    @message
    def do_term(self, form: str) -> None:
        if game := self.speaks_of():
            self.tell_browser(term=terms.term_card(str(form), game, self.options_in_play()))

    @message
    def do_fault(self, text: str) -> None:
        self.fault = str(text)

    # What a host calls

    def receive(self, sent: Any, buffers: Sequence[Any] = ()) -> None:
        """Act on {"do": name, "args": [...], "stamp": n}. Files are `buffers`, named by args."""
        with self._guard():
            if sent.get("do") not in UNASKED:
                self.fault = ""
            self._answered = sent.get("number", 0)
            self._hear(sent)
            args = sent.get("args", [])
            if buffers:
                args = [dict(zip(args, map(bytes, buffers), strict=True))]
            method, needs_latest = handler((self, *self.parts()), sent.get("do"), args)
            is_latest = sent.get("stamp", self.stamp) == self.stamp and not sent.get("quick")
            if is_latest or not needs_latest or self.repeats(sent["do"], args):
                method(*args)

    def _hear(self, sent: Mapping[str, Any]) -> None:
        """Any message may report on the browser's storage."""
        self.progress = sent.get("progress", self.progress)
        if progress.is_old(self.progress):
            self.progress = progress.cleaned(self.progress)
            self.tell_browser(carried=self.progress)
        self._is_casting = bool(sent.get("casting"))
        self.keeping = sent.get("keeping", self.keeping)
        self.session.hear(sent.get("session", {}))
        news = self.local.hear(sent.get("local", {}))
        refused = sent.get("refused", {})
        if self.greeted and (news or refused):
            self.catch_up(news, refused)

    @property
    def pause_left(self) -> float:
        """The seconds until the job wants to go on."""
        return max(0, self._paused_until - time.monotonic())

    def work_on(self) -> bool:
        """Do a slice of the job. Returns whether there is news to show."""
        job = self.job
        deadline = time.monotonic() + SLICE
        has_news = False
        with self._guard():
            for news in job or ():
                has_news |= bool(news)
                if isinstance(news, Pause):
                    self._paused_until = time.monotonic() + news.seconds
                    return True
                if self.job is not job or time.monotonic() > deadline:
                    return has_news
        if self.job is job:
            self.stop_work()
        return True

    def finish_work(self) -> None:
        """With no pauses."""
        while self.job:
            self.work_on()

    def paint_ahead(self, painter: Painter) -> bool:
        """Let the board be seen to answer before its frame is ready. Returns whether it was."""
        last_stage = self.stage
        will_glide = self._animated is not None and not self.is_calm

        def paint(panels: Sequence[Panel]) -> Mapping[str, str]:
            return painter(before_arrivals(last_stage, panels) if will_glide else panels)

        self.stage = Stage(paint)
        is_painted = False
        with self._guard():
            is_painted = self.set_stage()
        self.stage = last_stage
        return is_painted

    def html(self, painter: Painter | None = None) -> Html:
        """If it cannot be drawn, it stays as it last was, so that its buttons remain."""
        last_stage = self.stage
        self.stage = Stage(painter)
        drawn = None
        with self._guard():
            drawn = self.render()
        if drawn is None:
            self.stage = last_stage
        else:
            self._body = drawn
        alert = self.fault and h("div.alert", note("bad", h("p", self.fault)), role="alert")
        return join(alert, self._body)

    def css_classes(self) -> list[str]:
        kinds = (vars(ancestor).get("kind") for ancestor in type(self).__mro__)
        classes = ["gk", *(f"gk-{kind}" for kind in kinds if kind)]
        return [*classes, "gk-full"] if self.roomy else classes

    def next_frame(self, painter: Painter | None = None) -> dict[str, Any]:
        """All that the browser needs now: `Frame` in web/types.d.ts. Its orders are given once."""
        if self.greeted:
            with self._guard():
                self.keep()
        last_stage = self.stage
        html = self.html(painter)
        game = self.speaks_of()
        frame: dict[str, Any] = {
            "html": html,
            "key": self.key,
            "edition": self.edition(),
            "watches": [f":{self.key}$", *self.watches],
            "terms": terms.pattern(game) if game else "",
            "stamp": self.stamp,
            "answered": self._answered,
            "done": self.done,
            "working": self.job is not None,
            "greeted": self.greeted,
        }
        if self.greeted:
            frame["canvases"] = self.stage.canvases
            frame["local"] = self.local.take_writes()
            frame["session"] = self.session.take_writes()
            if self._animated is not None and not self.is_calm:
                frame["motion"] = self.glides(last_stage, self._animated)
            if self._is_casting:
                with self._guard():
                    frame["offer"] = self.offer()
            frame |= self._orders
        frame["symbols"] = self._new_symbols(html + frame.get("term", ""), frame.get("motion", ()))
        self._orders = {}
        self._animated = None
        return frame

    def _new_symbols(self, html: Html, motions: Sequence[Mapping[str, Any]]) -> dict[str, str]:
        """The sprites of the frame's SVG that the browser has not had from this view."""
        drawings = (one.get(part, "") for one in motions for part in ("svg", "cover"))
        needed = symbols_in("".join([html, *drawings]))
        new = {name: markup for name, markup in needed.items() if name not in self._symbols_sent}
        if self.greeted:
            self._symbols_sent.update(new)
        return new

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except GamekitError as error:
            self.fault = str(error)
        except Exception:
            log.exception("Error in a %s", self.kind)
            self.fault = OUR_FAULT
