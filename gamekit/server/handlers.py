"""The answers to a browser: a page, and the line to its kernel."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler
from tornado.websocket import WebSocketHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from . import notices
from .admission import Door
from .served import Served

A_MONTH = 30 * 24 * 3600  # seconds
MOST_PARTS = 100  # of one message; an upload has one for each file
VOILA_SCRIPT = re.compile(r"(/[\w-]+)*/voila/static/(\d+\.)?voila\.js")


class Preloads:
    """Voila asks for its scripts once the cells have run. These let a browser fetch them sooner."""

    def __init__(self) -> None:
        self._scripts: dict[str, None] = {}  # those that browsers have asked for, in order

    def note(self, answered: RequestHandler) -> None:
        address = answered.request.uri or ""
        if answered.get_status() == 200 and VOILA_SCRIPT.fullmatch(address):
            self._scripts[address] = None

    def html(self) -> str:
        return "".join(f'<link rel="preload" as="script" href="{one}">' for one in self._scripts)


class Missing(RequestHandler):
    def prepare(self) -> None:
        self.set_status(404)
        self.finish(notices.missing(self.settings["base_url"]))


class Font(RequestHandler):
    def initialize(self, file: Path) -> None:
        self.file = file

    def get(self, _: str) -> None:
        self.set_header("Content-Type", "font/ttf")
        self.set_header("Cache-Control", f"max-age={A_MONTH}")
        self.finish(self.file.read_bytes())


class Visit(TornadoVoilaHandler):  # type: ignore[misc]
    """A page's preview at once, and then the page as Voila renders it."""

    def initialize(self, served: Served, door: Door, preloads: Preloads, **settings: Any) -> None:
        super().initialize(**settings)
        self.served = served
        self.door = door
        self.preloads = preloads

    async def get(self, path: str) -> None:
        if not path.endswith(".ipynb"):
            await super().get(path)  # a picture, or refused
            return
        self.served.catch_up()
        if path not in self.served.pages:
            self.set_status(404)
            self.finish(notices.missing(self.settings["base_url"]))
        elif await self.door.admit(self, self.kernel_manager):
            try:
                await self._send(path)
            except StreamClosedError:
                pass  # they left before the page had begun
            finally:
                self.door.arriving.discard(self)
        else:
            self.set_status(503)
            self.set_header("Retry-After", notices.RETRY_SECONDS)
            self.finish(notices.FULL)

    async def _send(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Accel-Buffering", "no")  # or nginx would hold the preview back
        self.write(await self.served.previews.of(path, self.get_argument("game", "")))
        await self.flush()
        async for html in self.get_generator(path):
            self.door.arriving.discard(self)  # its kernel is now among the others
            head, body, rest = html.partition("<body")  # a piece may end inside a tag
            self.write(head)
            if body:  # its styles can load now, and the rest is of no use in pieces
                self.write(self.preloads.html())
                self.flush()
                self.write(body + rest)


class KernelLine(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # an answer is several small messages, which must not wait
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        # Jupyter's newer protocol trusts a message's count of parts: a wrong one hangs the server.
        is_damaged = isinstance(message, str) or int.from_bytes(message[:8], "little") > MOST_PARTS
        if self.selected_subprotocol and is_damaged:
            self.close()
        else:
            super().on_message(message)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if isinstance(message, bytes) and not self.selected_subprotocol:
            # Voila reads all bytes as the newer protocol, and hangs on the older one's.
            return WebSocketHandler.write_message(self, message, binary)
        return super().write_message(message, binary)
