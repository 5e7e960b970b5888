"""What every widget stands on: Python writes its HTML, and the browser reports what was done."""

from __future__ import annotations

import asyncio
import json
import logging
import sys
import time
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import traitlets
from anywidget import AnyWidget
from ipywidgets import Layout

from gamekit.core import GamekitError
from gamekit.core.events import Event
from gamekit.scene import WIDTH, Panel
from gamekit.scene.marks import Marks, overlay
from gamekit.scene.shapes import bounds
from gamekit.scene.svg import NO_MARKS, shapes_svg, to_svg

from .html import Html, button, h, icon, join, note
from .storage import Storage

if TYPE_CHECKING:
    from .canvas import Easel

WEB = Path(__file__).parent.with_name("web")
IN_BROWSER = sys.platform == "emscripten"  # the static site, which has no ipycanvas
SLICE = 0.03  # seconds of work between two chances to answer a click
LULL = 0.15  # seconds
TALL = 1400  # units of panel, past which three columns are better than two larger ones
PICTURES = {"svg": "image/svg+xml", "png": "image/png"}  # the browser makes the second
OUR_FAULT = "Something went wrong on our side. Try Undo, or reload the page: your place is kept."
DAMAGED = "What this browser had kept could not be opened. It is damaged."

_offstage: list[list[Surface]] = []


@contextmanager
def offstage() -> Iterator[list[Surface]]:
    """Collect the widgets that are made meanwhile. They draw SVG, and no browser hears of them."""
    _offstage.append([])
    try:
        yield _offstage[-1]
    finally:
        _offstage.pop()


@cache
def stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(WEB.glob("*.css")))


def _modules() -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in WEB.glob("*.js")}


class _Runtime(AnyWidget):
    """Carries the script and the styles to the page once, for all its widgets."""

    modules = traitlets.Dict().tag(sync=True)
    style = traitlets.Unicode().tag(sync=True)


@cache
def _shared() -> tuple[Any, Any]:
    return Layout(), _Runtime(modules=_modules(), style=stylesheet())


_preparing: list[asyncio.TimerHandle] = []


def _prepare_to_paint() -> None:
    """Load ipycanvas in the lull after a page's last cell, while its browser is starting up."""
    with suppress(RuntimeError):  # no event loop, so no page
        while _preparing:
            _preparing.pop().cancel()
        if not IN_BROWSER:
            load = partial(import_module, ".canvas", __package__)
            _preparing.append(asyncio.get_running_loop().call_later(LULL, load))


def _marked_svg(panel: Panel, marks: Marks) -> str:
    return shapes_svg(panel.width, panel.height, [*panel.shapes, *overlay(panel, marks)])


class Surface(AnyWidget):
    """A widget whose `render` gives its HTML. A control with data-do="x" calls its `do_x`."""

    _esm = (WEB / "loader.js").read_text("utf-8")
    runtime = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode("{}").tag(sync=True)

    kind: ClassVar[str]  # its CSS class, after "gk-"
    storage: ClassVar[str] = "session"  # "local" outlives the tab
    moves_on: ClassVar[tuple[str, ...]] = ()  # handlers that ignore clicks on an outdated picture
    watches: ClassVar[tuple[str, ...]] = ()  # patterns of stored keys to follow, besides its own
    stamp = 0  # counts the pictures, so that a click on an old one can be told
    progress: Any = None  # as the browser last reported it

    def __init__(self, *identity: object) -> None:
        """`identity` tells this widget from the page's others, from one visit to the next."""
        self._live = not _offstage
        self.key = f"{self.kind}-{zlib.crc32(repr(identity).encode()):08x}"
        self.done = False
        self.fault = ""
        self.wide = self.presenting = False
        self.address = ""
        self.page = ""
        self.local = Storage()
        self.session = Storage()
        self.keeping = True  # False once the browser has failed to store something
        self._remembered = ""
        self._last_good: tuple[Html, dict[str, Panel], dict[str, list[str]]] = Html(), {}, {}
        self._greeted = False
        self._scale = 2.0
        self._easel: Easel | None = None
        self._panels: dict[str, Panel] = {}
        self._canvases: dict[str, list[str]] = {}
        self._marks = NO_MARKS
        self._once: dict[str, Any] = {}
        self._answered = 0
        self._task: asyncio.Task[None] | None = None
        kinds = (vars(base).get("kind") for base in type(self).__mro__)
        classes = ["gk", *(f"gk-{kind}" for kind in kinds if kind)]
        if self._live:
            layout, runtime = _shared()
            first = {"layout": layout, "runtime": runtime.model_id, "frame": self._frame()}
            super().__init__(_dom_classes=classes, **first)
            self.on_msg(lambda _, message, buffers: self.receive(message, buffers))
            _prepare_to_paint()
        else:
            super().__init__(_dom_classes=classes)
            _offstage[-1].append(self)

    def open(self) -> None:
        if self._live:
            super().open()

    # What a widget provides

    def render(self) -> Html:
        raise NotImplementedError

    def remember(self) -> Any:
        """JSON-ready state for the browser to keep, so that a reload loses nothing."""
        return None

    def restore(self, kept: Any) -> None:
        """Take up what `remember` gave on an earlier visit. It may be damaged."""

    def arrive(self, query: str, fragment: str) -> None:
        """Act on the page's address, after `restore`."""

    def parts(self) -> Sequence[object]:
        """Objects of its own that take messages too."""
        return ()

    def recall(self) -> None:
        """Take up what the browser has kept for this widget."""
        store = self._own_storage()
        try:
            if self.place in store.texts:
                self.restore(json.loads(store.texts[self.place]))
        except (GamekitError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            store.set_aside(self.place)
            if self.storage == "local":
                self.fault = DAMAGED
        self._remembered = json.dumps(self.remember())

    def catch_up(self, news: set[str], refused: Mapping[str, str]) -> None:
        """Another tab or widget has changed these local keys, and ours came too late for some."""
        if self.storage == "local" and self.place in news:
            self.recall()

    def keep(self) -> None:
        """Store what has changed. It is called before each frame."""
        remembered = json.dumps(self.remember())
        if remembered != self._remembered:
            self._remembered = remembered
            self._own_storage().write(self.place, remembered)

    def edition(self) -> str | None:
        """A checksum of what a task is about. Only those that count as progress have one."""
        return None

    def restart(self) -> None:
        """Be as new: the learner's progress does not have this task as finished."""

    # What a widget may use

    @property
    def panels(self) -> Mapping[str, Panel]:
        """Those now on show, by name."""
        return self._panels

    @property
    def place(self) -> str:
        """The key under which the browser keeps this widget's state."""
        return f"gamekit:{self.page}:{self.key}"

    def _own_storage(self) -> Storage:
        return self.local if self.storage == "local" else self.session

    def stage(self, panels: Sequence[Panel], marks: Marks = NO_MARKS) -> Html:
        """Paint these panels, and return the places where they hang."""
        figures, self._marks = [], marks
        self._panels |= {panel.name: panel for panel in panels}
        as_svg = IN_BROWSER or not self._live
        if self._greeted and not as_svg:
            self._canvases |= self._get_easel().paint(panels, marks, self._scale)
        for panel in panels:
            slot = h(
                "div.slot",
                Html(_marked_svg(panel, marks)) if as_svg else "",
                role="img",
                aria_label=panel.text(),
                style=f"aspect-ratio:{panel.width:g}/{panel.height:g}",
                data_panel=panel.name,
                data_width=f"{panel.width:g}",
            )
            zoom = h("button.zoom", icon("expand"), aria_label=f"Zoom: {panel.title}")
            asked = any(piece.key in marks.offered for piece in panel.pieces)
            tag = f"figure.figure.{'wide' * (panel.width > WIDTH)}.{'asked' * asked}"
            figures.append(
                h(tag, h("figcaption", h("span", panel.title), zoom), slot, data_key=panel.name)
            )
        columns = min(len(panels), 3 if sum(panel.height for panel in panels) > TALL else 2)
        return h("div.stage", h("div.panels", figures, data_panels=columns))

    def picture_buttons(self, panel: str) -> Html:
        return join(
            button(form.upper(), "picture", f"{form}:{panel}", look="export", sign="download")
            for form in PICTURES
        )

    def do_picture(self, which: str) -> None:
        """Download one panel, or all, as they now look."""
        form, _, name = which.partition(":")
        panels = [self._panels[name]] if name else list(self._panels.values())
        self.download(f"{name or 'table'}.{form}", to_svg(panels, self._marks), PICTURES[form])

    def pieces_at(self, panel: str, x: float, y: float) -> list[Any]:
        return self._panels[panel].at(float(x), float(y)) if panel in self._panels else []

    def animate(self, events: Sequence[Event]) -> None:
        """Let the pieces that these events moved be seen to travel, and their points to arrive."""
        self._once["events"] = events[-8:]

    def tell_browser(self, **orders: Any) -> None:
        """Orders for web/orders.js to carry out once, such as `download`."""
        self._once.update(orders)

    def download(self, name: str, text: str | bytes, mime: str = "application/json") -> None:
        if isinstance(text, bytes):
            self.tell_browser(
                download={"name": name, "base64": b64encode(text).decode(), "mime": mime}
            )
        else:
            self.tell_browser(download={"name": name, "text": text, "mime": mime})

    def work(self, job: Iterator[bool | None]) -> None:
        """Run a job in slices, between which clicks are answered. It yields True to be redrawn."""
        self.stop_work()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            loop = None
        deadline = time.perf_counter() + SLICE
        for _ in job:
            if loop and self._live and time.perf_counter() > deadline:
                self._task = loop.create_task(self._continue(job))
                return

    def stop_work(self) -> None:
        if self._task and self._task is not asyncio.current_task(self._task.get_loop()):
            self._task.cancel()
            self._task = None

    async def _continue(self, job: Iterator[bool | None]) -> None:
        with self._guard():
            deadline, stale = 0.0, False
            for changed in job:
                stale |= bool(changed)
                if time.perf_counter() > deadline:
                    if stale:
                        self.refresh()
                    await asyncio.sleep(0.002)
                    deadline, stale = time.perf_counter() + SLICE, False
        self._task = None
        self.refresh()

    # The browser

    def receive(self, message: Any, buffers: Sequence[Any] = ()) -> None:
        """Handle what was done in the browser: {"do": name, "args": [...], "stamp": n}."""
        self.fault = ""
        with self._guard():
            name, args = message["do"], message.get("args", [])
            self._answered = message.get("number", 0)
            self.progress = message.get("progress", self.progress)
            self._hear(message)
            if buffers:
                args = [dict(zip(args, map(bytes, buffers), strict=True))]
            if name not in self.moves_on or message.get("stamp", self.stamp) == self.stamp:
                taker = next(one for one in (self, *self.parts()) if hasattr(one, f"do_{name}"))
                getattr(taker, f"do_{name}")(*args)
        self.refresh()

    def _hear(self, message: Mapping[str, Any]) -> None:
        """Any message may report on the browser's storage."""
        self.keeping = message.get("keeping", self.keeping)
        self.session.hear(message.get("session", {}))
        news = self.local.hear(message.get("local", {}))
        refused = message.get("refused", {})
        if self._greeted and (news or refused):
            self.catch_up(news, refused)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except GamekitError as error:
            self.fault = str(error)
        except Exception:
            if not self._live:
                raise
            # To the server's terminal: the kernel's own stderr would show in the page.
            log = logging.Logger("gamekit")
            log.addHandler(logging.StreamHandler(sys.__stderr__))
            log.exception("Error in a %s", self.kind)
            self.fault = OUR_FAULT

    def do_hello(self, seen: dict[str, Any]) -> None:
        """The widget has come into view."""
        self.do_screen(seen)
        self.address = str(seen.get("address", ""))
        if self._easel:
            self._easel.forget()
        first_time = not self._greeted
        self._greeted = True
        if first_time:
            self.page = str(seen.get("page", ""))
            self.recall()
        if self.done and seen.get("finished") is False:
            self.restart()
        if first_time:
            self.arrive(str(seen.get("query", "")), str(seen.get("fragment", "")))

    def do_restart(self) -> None:
        self.restart()

    def do_screen(self, seen: dict[str, Any]) -> None:
        self._scale = min(4, max(1.5, float(seen.get("scale", 2))))
        self.wide = bool(seen.get("wide"))
        self.presenting = bool(seen.get("presenting"))

    def do_ping(self) -> None:
        """Answering is enough: the browser asks whether the kernel lives, or has only news."""

    def do_fault(self, text: str) -> None:
        self.fault = str(text)

    def _get_easel(self) -> Easel:
        if self._easel is None:
            from .canvas import Easel  # loads numpy, so it waits for the first picture

            self._easel = Easel(self.layout)
        return self._easel

    def html(self) -> Html:
        """If the widget cannot be drawn, it stays as it last was, so that its buttons remain."""
        self._panels, self._canvases = {}, {}
        with self._guard():
            self._last_good = self.render(), self._panels, self._canvases
        body, self._panels, self._canvases = self._last_good
        alert = self.fault and h("div.alert", note("bad", h("p", self.fault)), role="alert")
        return join(alert, body)

    def next_frame(self) -> dict[str, Any]:
        """All that the browser needs now. Its orders are given once."""
        if self._greeted:
            with self._guard():
                self.keep()
        frame: dict[str, Any] = {
            "html": self.html(),
            "key": self.key,
            "edition": self.edition(),
            "watches": [f":{self.key}$", *self.watches],
            "stamp": self.stamp,
            "answered": self._answered,
            "done": self.done,
            "greeted": self._greeted,
        }
        once, self._once = self._once, {}
        if self._greeted:
            frame["canvases"] = self._canvases
            frame["local"] = self.local.take_writes()
            frame["session"] = self.session.take_writes()
            frame["motion"] = self._motion(once.pop("events", ()))
            frame |= once
        return frame

    def _frame(self) -> str:
        return json.dumps(self.next_frame())

    def _motion(self, events: Sequence[Event]) -> list[dict[str, Any]]:
        wanted = {key for event in events for key in (*event.path, *event.marks)}
        places = {
            piece.key: [name, *bounds(piece.area)]
            for name, panel in reversed(self._panels.items())
            for piece in panel.pieces
            if piece.key in wanted
        }
        motion: list[dict[str, Any]] = []
        for event in events:
            path = [places[key] for key in event.path if key in places]
            if len(path) > 1:
                motion.append({"path": path})
            if event.points:
                at = next((places[key] for key in event.marks if key in places), None)
                motion.append({"at": at, "text": f"{event.points:+}"})
        return motion

    def refresh(self) -> None:
        if self._live:
            self.frame = self._frame()


def card(stage: Html, *side: Any, tools: Any = (), below: Any = ()) -> Html:
    """The usual layout: the picture, and beside it the question with its buttons."""
    panel = h("div.side", h("div.talk", side), h("div.tools", tools) if tools else "")
    return h("div.card.staged", stage, h("div.aside", panel, below and h("div.below", below)))


def live(*children: Any) -> Html:
    """A part that screen readers read out when it changes."""
    return h("div.said", children, aria_live="polite")
