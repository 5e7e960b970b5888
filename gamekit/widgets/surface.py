"""What every widget stands on: Python writes its HTML, and the browser reports what was done."""

from __future__ import annotations

import asyncio
import json
import logging
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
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

if TYPE_CHECKING:
    from .canvas import Easel

STATIC = Path(__file__).with_name("static")
IN_BROWSER = sys.platform == "emscripten"  # the static site, which has no ipycanvas
SLICE = 0.03  # seconds of work between two chances to answer a click
LULL = 0.15  # seconds
TALL = 1400  # units of panel, past which three columns are better than two larger ones
PICTURES = {"svg": "image/svg+xml", "png": "image/png"}  # the browser makes the second
OUR_FAULT = "Something went wrong on our side. Try Undo, or reload the page: your place is kept."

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
    return "".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css")))


def _script() -> str:
    scripts = "".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.js")))
    return f"const STYLE = {json.dumps(stylesheet())};\n{scripts}"


class _Runtime(AnyWidget):
    """Carries the script and the styles to the page once, for all its widgets."""

    code = traitlets.Unicode().tag(sync=True)


@cache
def _shared() -> tuple[Any, Any]:
    return Layout(), _Runtime(code=_script())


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

    _esm = """export default { async render(view) {
      const id = view.model.get("runtime"), loaded = (window.gamekitRuntimes ??= {});
      loaded[id] ??= view.model.widget_manager.get_model(id).then((runtime) => import(
        URL.createObjectURL(new Blob([runtime.get("code")], { type: "text/javascript" }))));
      return (await loaded[id]).render(view);
    } };"""
    runtime = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode("{}").tag(sync=True)

    kind: ClassVar[str]  # its CSS class, after "gk-"
    storage: ClassVar[str] = "session"  # "local" outlives the tab
    moves_on: ClassVar[tuple[str, ...]] = ()  # handlers that ignore clicks on an outdated picture
    progress: Any = None  # as the browser last reported it

    def __init__(self, *identity: object) -> None:
        """`identity` tells this widget from the page's others, from one visit to the next."""
        self._live = not _offstage
        self.key = f"{self.kind}-{zlib.crc32(repr(identity).encode()):08x}"
        self.done = False
        self.fault = ""
        self.stamp = 0
        self.wide = self.presenting = False
        self.address = ""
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

    # What a widget may use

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
        """Orders for static/5-surface.js to carry out once, such as `download`."""
        self._once.update(orders)

    def download(self, name: str, text: str, mime: str = "application/json") -> None:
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
            if buffers:
                args = [dict(zip(args, map(bytes, buffers), strict=True))]
            if name not in self.moves_on or message.get("stamp", self.stamp) == self.stamp:
                getattr(self, f"do_{name}")(*args)
        self.refresh()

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
        if self._greeted:
            return
        self._greeted = True
        try:
            if seen.get("kept"):
                self.restore(json.loads(seen["kept"]))
        except (GamekitError, ValueError, TypeError, LookupError, RecursionError) as error:
            self.tell_browser(set_aside=True)
            if self.storage == "local":
                why = error if isinstance(error, GamekitError) else "It is damaged."
                self.fault = f"What this browser had kept could not be opened. {why}"
        self.arrive(str(seen.get("query", "")), str(seen.get("fragment", "")))

    def do_screen(self, seen: dict[str, Any]) -> None:
        self._scale = min(4, max(1.5, float(seen.get("scale", 2))))
        self.wide = bool(seen.get("wide"))
        self.presenting = bool(seen.get("presenting"))

    def do_ping(self) -> None:
        """Answering is enough: the browser only asks whether the kernel lives."""

    def do_fault(self, text: str) -> None:
        self.fault = str(text)

    def _get_easel(self) -> Easel:
        if self._easel is None:
            from .canvas import Easel  # loads numpy, so it waits for the first picture

            self._easel = Easel(self.layout)
        return self._easel

    def html(self) -> Html:
        self._panels, self._canvases = {}, {}
        body = Html()
        with self._guard():
            body = self.render()
        alert = self.fault and h("div.alert", note("bad", h("p", self.fault)), role="alert")
        return join(alert, body)

    def _frame(self) -> str:
        frame = {"html": self.html(), "key": self.key, "storage": self.storage}
        more: dict[str, Any] = {"stamp": self.stamp, "answered": self._answered, "done": self.done}
        once, self._once = self._once, {}
        if self._greeted:
            more["canvases"] = self._canvases
            more["kept"] = (kept := self.remember()) and json.dumps(kept)
            more["motion"] = self._motion(once.pop("events", ()))
            more |= once
        return json.dumps({**frame, **more, "greeted": self._greeted})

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
