"""Voila, narrowed for a room full of visitors: pages only, and only so many kernels."""

from __future__ import annotations

import re
import webbrowser
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from types import CodeType
from typing import Any

from jinja2.bccache import Bucket, BytecodeCache
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RedirectHandler, RequestHandler
from tornado.websocket import WebSocketHandler
from voila import notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gamekit.views.html import Html, h

from .folders import files_in
from .previews import Previews

RETRY_SECONDS = 5
AWAY_SECONDS = 30  # after which a page that is not connected gives up its place
DOZING_SECONDS = 900  # after which an open page gives its place to someone who is waiting
MOST_PARTS = 100  # of one message; an upload has one for each file
FULL = "This page tries again every few seconds, and opens as soon as someone leaves."
VOILA_SCRIPT = re.compile(r"/voila/static/(\d+\.)?voila\.js")
OPEN_ROUTES = (
    "/api/kernels/", "/voila/static/", "/voila/templates/", "/voila/labextensions/",
    "/voila/api/themes/", "/voila/api/shutdown/", "/voila/files/",
)  # fmt: skip


def notice(title: str, text: Any, *, retry: bool = False) -> str:
    head = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    style = "font:18px/1.5 system-ui,sans-serif;max-width:30em;margin:15vh auto;padding:0 16px"
    again = f"<script>setTimeout(() => location.reload(), {RETRY_SECONDS}000)</script>" * retry
    body = h("body", h("main", h("h1", title), h("p", text)), Html(again), style=style)
    look = Html('<meta name="color-scheme" content="light dark">')
    return f"<!doctype html>{h('html', h('head', head, look, h('title', title)), body, lang='en')}"


class Missing(RequestHandler):
    def prepare(self) -> None:
        self.set_status(404)
        self.finish(notice("There is no such page", h("a", "Go to the front page", href="/")))


class Room:
    """Who is in, and what each page looks like before its kernel has started."""

    def __init__(self, root: Path, places: int) -> None:
        self.places = places
        self.pages = {path.relative_to(root).as_posix() for path in files_in(root)}
        self.arriving: set[Visit] = set()
        self.scripts: dict[str, None] = {}  # the parts of Voila that browsers have asked for
        self.previews = Previews(root)

    def note(self, answered: RequestHandler) -> None:
        address = answered.request.uri or ""
        if answered.get_status() == 200 and VOILA_SCRIPT.fullmatch(address):
            self.scripts[address] = None

    def preloads(self) -> str:
        """Voila asks for its scripts once the cells have run. These are fetched meanwhile."""
        return "".join(f'<link rel="preload" as="script" href="{one}">' for one in self.scripts)

    def _full(self, kernels: Any) -> bool:
        return len(kernels) + len(self.arriving) >= self.places

    async def admit(self, visit: Visit) -> bool:
        """Give a visitor a place, if need be that of someone who has left or dozed off."""
        kernels = visit.kernel_manager
        models = map(kernels.kernel_model, kernels.list_kernel_ids()) if self._full(kernels) else ()
        for kernel in sorted(models, key=lambda kernel: kernel["last_activity"]):
            idle = datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])
            if idle.total_seconds() > (DOZING_SECONDS if kernel["connections"] else AWAY_SECONDS):
                with suppress(HTTPError, KeyError):  # it has just gone anyway
                    await kernels.shutdown_kernel(kernel["id"], now=True)
                break
        if self._full(kernels):
            return False
        self.arriving.add(visit)
        return True


class Visit(TornadoVoilaHandler):  # type: ignore[misc]
    def initialize(self, room: Room, **settings: Any) -> None:
        super().initialize(**settings)
        self.room = room

    async def get(self, path: str) -> None:
        if not path.endswith(".ipynb"):
            return await super().get(path)  # type: ignore[no-any-return]  # a picture, or refused
        if path not in self.room.pages:
            return Missing.prepare(self)
        if not await self.room.admit(self):
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.finish(notice("Every place is taken just now", FULL, retry=True))
            return None
        try:
            self.set_header("Cache-Control", "no-store")
            self.write(await self.room.previews.of(path, self.get_argument("game", "")))
            await self.flush()
            async for html in self.get_generator(path):
                self.room.arriving.discard(self)  # its kernel is now among the others
                head, body, rest = html.partition("<body")  # a piece may end inside a tag
                self.write(head)
                if body:  # its styles can load now, and the rest is of no use in pieces
                    self.write(self.room.preloads())
                    self.flush()
                    self.write(body + rest)
        except StreamClosedError:
            pass  # they left before the page had begun
        finally:
            self.room.arriving.discard(self)


class Line(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # an answer is several small messages, which must not wait
        await super().open(kernel_id)

    # Jupyter's newer protocol opens with a count of parts, over which it loops without a check.
    # A wrong count would hang the server, and with it the whole room.

    def on_message(self, message: str | bytes) -> None:
        if self.selected_subprotocol and (
            isinstance(message, str) or int.from_bytes(message[:8], "little") > MOST_PARTS
        ):
            self.close()
        else:
            super().on_message(message)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if isinstance(message, bytes) and not self.selected_subprotocol:
            return WebSocketHandler.write_message(self, message, binary)  # Voila would misread it
        return super().write_message(message, binary)


class Compiled(BytecodeCache):
    def __init__(self) -> None:
        self.codes: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self.codes.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.codes[bucket.key, bucket.checksum] = bucket.code


class Exporter(VoilaExporter):  # type: ignore[misc]
    """Voila's own compiles its templates for every visitor, while everyone else's clicks wait."""

    compiled = Compiled()

    @property
    def environment(self) -> Any:
        environment = super().environment
        environment.bytecode_cache = self.compiled
        return environment


class Server(Voila):  # type: ignore[misc]
    room: Room
    address: str

    def init_handlers(self) -> list[Any]:
        notebook_renderer.VoilaExporter = Exporter  # no setting chooses it
        routes = super().init_handlers()
        pattern, _, settings = next(route for route in routes if route[1] is TornadoVoilaHandler)
        front = {"url": "/voila/render/index.ipynb", "permanent": False}
        return [
            ("/(?:voila(?:/tree.*|/render/?|/)?)?", RedirectHandler, front),
            (pattern, Visit, {**settings, "room": self.room}),
            *((route[0], Line) for route in routes if route[1] is VoilaKernelWebsocketHandler),
            *(route for route in routes if route[0].startswith(OPEN_ROUTES)),
            (".*", Missing),
        ]

    def launch_browser(self) -> None:
        Thread(target=webbrowser.open, args=(self.address,), daemon=True).start()
