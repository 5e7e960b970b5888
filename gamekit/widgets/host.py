"""The one anywidget that puts any view in a notebook. It carries messages, and paints."""

from __future__ import annotations

import asyncio
import inspect
import json
import logging
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar

import traitlets
from anywidget import AnyWidget
from ipywidgets import Layout

from gamekit.scene import Panel
from gamekit.views.assets import WEB
from gamekit.views.view import View, log

from .runtime import runtime

if TYPE_CHECKING:
    from .canvas import Easel

HAS_CANVAS = find_spec("ipycanvas") is not None  # the static site has none, and shows SVG
LULL = 0.15  # seconds
GLANCE = 0.04  # seconds between two looks at whether a pause has been cut short
BREATH = 0.002  # seconds between two pieces of work, in which messages come and go

# To the server's terminal: a kernel's own stderr would show in the page.
log.addHandler(logging.StreamHandler(sys.__stderr__))
log.propagate = False

_preparing: list[asyncio.TimerHandle] = []


@cache
def _shared_layout() -> Any:
    return Layout()


def _running_loop() -> asyncio.AbstractEventLoop | None:
    """A kernel has one. A script has none, and no browser either."""
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _prepare_to_paint() -> None:
    """Load ipycanvas in the lull after a page's last cell, while its browser is starting up."""
    while _preparing:
        _preparing.pop().cancel()
    if HAS_CANVAS and (loop := _running_loop()):
        _preparing.append(loop.call_later(LULL, import_module, ".canvas", __package__))


class Host(AnyWidget):
    """Takes the arguments of the view that it `shows`, or a view. It has the view's attributes."""

    _esm = (WEB / "loader.js").read_text("utf-8")
    runtime = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode("{}").tag(sync=True)
    done = traitlets.Bool(help="Whether it is finished. Setting it to False starts it again.")

    shows: ClassVar[type[View]]

    def __init_subclass__(cls, **keywords: Any) -> None:
        """`Exercise?` and Shift+Tab show the view's help."""
        super().__init_subclass__(**keywords)
        if "shows" in vars(cls):
            cls.__doc__ = cls.shows.__doc__
            cls.__signature__ = inspect.signature(cls.shows)

    def __init__(self, *args: Any, **keywords: Any) -> None:
        is_ready_made = bool(args) and isinstance(args[0], View)
        self.view: View = args[0] if is_ready_made else self.shows(*args, **keywords)
        self._easel: Easel | None = None
        self._visit: object = None  # tells one loading of the page from the next
        self._worker: asyncio.Task[None] | None = None
        self._schedule_work()
        super().__init__(
            _dom_classes=self.view.css_classes(),
            layout=_shared_layout(),
            runtime=runtime().model_id,
            frame=self._next_frame(),
        )
        self.tell_observers()
        self.on_msg(lambda _, sent, buffers: self.receive(sent, buffers))
        _prepare_to_paint()

    def __getattr__(self, name: str) -> Any:
        if name == "view" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.view, name)

    def __setattr__(self, name: str, value: Any) -> None:
        view = vars(self).get("view")
        if view and not name.startswith("_") and name in vars(view) and not self.has_trait(name):
            setattr(view, name, value)
        else:
            super().__setattr__(name, value)

    # Traits, for `observe`, `link` and `interact`

    def view_traits(self) -> dict[str, Any]:
        return {"done": self.view.done}

    def tell_observers(self) -> None:
        for name in self.view_traits():
            setattr(self, name, self.view_traits()[name])  # an observer may change the others

    @traitlets.observe("done")
    def _set_done(self, change: Any) -> None:
        if change.new != self.view.done:
            if not change.new:
                self.view.restart()
            self.view.done = change.new
            self.refresh()

    # Messages and frames

    def receive(self, sent: Any, buffers: Sequence[Any] = ()) -> None:
        """Hand the view a message from the browser, and the browser the frame that answers it."""
        if sent.get("do") == "hello":
            self._visit = sent.get("visit")
            if self._easel:
                self._easel.forget(self._visit)
        stamp = self.view.stamp
        self.view.receive(sent, buffers)
        loop = _running_loop()
        has_moved = self.view.stamp != stamp and self._easel is not None
        if loop and has_moved and self.view.paint_ahead(self._paint):
            loop.call_later(BREATH, self.refresh)  # a kernel sends only while Python is idle
        else:
            self.refresh()

    def refresh(self) -> None:
        self._schedule_work()
        self.frame = self._next_frame()
        self.tell_observers()

    def _next_frame(self) -> str:
        return json.dumps(self.view.next_frame(self._paint if HAS_CANVAS else None))

    def _paint(self, panels: Sequence[Panel]) -> Mapping[str, str]:
        if not self.view.greeted:
            return {}  # a canvas drops what is drawn before the browser has it
        if self._easel is None:
            from .canvas import Easel  # loads numpy, so it waits for the first picture

            self._easel = Easel(self.layout)
            self._easel.forget(self._visit)
        return self._easel.paint(panels, self.view.scale)

    def _schedule_work(self) -> None:
        """On the kernel's own event loop, because Pyodide has no threads."""
        loop = _running_loop()
        if loop is None:
            self.view.finish_work()
        elif self.view.job and (self._worker is None or self._worker.done()):
            self._worker = loop.create_task(self._work())

    async def _work(self) -> None:
        while self.view.job:
            await asyncio.sleep(min(GLANCE, self.view.pause_left) or BREATH)
            if self.view.job and not self.view.pause_left and self.view.work_on():
                self.refresh()
