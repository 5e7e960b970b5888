"""Voila's application, with our routes and settings."""

from __future__ import annotations

import logging
import mimetypes
import os
import re
import tempfile
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

import zmq
from jinja2 import DictLoader, Environment
from tornado.ioloop import PeriodicCallback
from tornado.web import RedirectHandler
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gamekit.pages import JUPYTER
from gamekit.pages.folders import PICTURES
from gamekit.views.assets import font_file, fonts

from . import notices
from .admission import FILES_PER_PAGE, FILES_TO_SPARE, Door, Kernels, allow_sockets, places_for
from .handlers import Font, KernelLine, Missing, Preloads, Visit
from .network import Addresses
from .rooms.house import House
from .rooms.pages import routes as room_routes
from .rooms.store import A_DAY
from .served import Served
from .templates import compile_only_once

OPEN_ROUTES = (
    "api/kernels/", "voila/static/", "voila/templates/", "voila/labextensions/",
    "voila/api/themes/", "voila/api/shutdown/", "voila/files/",
)  # fmt: skip
WAKE_MILLISECONDS = 500
SOCKET_NAME = 70  # letters that the path of a kernel's socket adds to the temporary folder's


class Server(Voila):  # type: ignore[misc]
    address: str
    served: Served
    door: Door
    preloads: Preloads
    house: House
    for_phones: str

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # All kernels share ZeroMQ's sockets, whose usual number does for about 150 pages.
        self.kernel_manager.context.MAX_SOCKETS = FILES_TO_SPARE + self.door.places * FILES_PER_PAGE
        # Jupyter's own error pages cannot be rendered under Voila, and print tracebacks instead.
        error_pages = DictLoader({"error.html": notices.failed(self.base_url)})
        settings["jinja2_env"] = Environment(loader=error_pages)
        return settings

    def init_handlers(self) -> list[Any]:
        prefix: str = self.base_url
        front = {"url": f"{prefix}voila/render/index.ipynb", "permanent": False}
        ours = {"served": self.served, "door": self.door, "preloads": self.preloads}
        routes: list[Any] = [
            (f"(?:/|{prefix}?)", RedirectHandler, front),
            (f"{prefix}voila(?:/tree.*|/render/?|/)?", RedirectHandler, front),
            *room_routes(self.house, prefix, self.for_phones),
        ]
        for family, file in fonts().items():
            routes.append((f"{prefix}voila/fonts/({font_file(family)})", Font, {"file": file}))
        for route in super().init_handlers():
            pattern, handler = route[:2]
            if handler is TornadoVoilaHandler:
                routes.append((pattern, Visit, route[2] | ours))
            elif handler is VoilaKernelWebsocketHandler:
                routes.append((pattern, KernelLine))
            elif pattern.removeprefix(prefix).startswith(OPEN_ROUTES):
                routes.append(route)
        return [*routes, (".*", Missing)]

    def listen(self) -> None:
        # On Windows, Ctrl+C is noticed only when something wakes the server.
        PeriodicCallback(lambda: None, WAKE_MILLISECONDS).start()
        self.house.delete_idle_rooms()
        PeriodicCallback(self.house.delete_idle_rooms, A_DAY * 1000).start()
        super().listen()

    def launch_browser(self) -> None:
        Thread(target=webbrowser.open, args=(self.address,), daemon=True).start()


def _transport() -> str:
    """Sockets in files where their paths fit: a port can be taken before its kernel has started."""
    fits = len(os.fsencode(tempfile.gettempdir())) + SOCKET_NAME <= zmq.IPC_PATH_MAX_LEN
    return "ipc" if os.name == "posix" and fits else "tcp"


def _flags(ip: str, port: int, browser: bool, release_after: int, prefix: str) -> list[str]:
    """Voila's settings, as flags so that no configuration file overrules them."""
    settings = {
        "Voila.ip": ip,
        "Voila.port": port,
        "Voila.base_url": prefix,
        "Voila.port_retries": 0,
        "Voila.open_browser": browser,
        "Voila.log_level": "ERROR",
        "VoilaConfiguration.template": "gamekit",
        "VoilaConfiguration.allow_template_override": "NO",
        "VoilaConfiguration.extension_denylist": "@jupyterlite/pyodide-kernel-extension",
        "VoilaConfiguration.file_allowlist": f".*({'|'.join(map(re.escape, PICTURES))})",
        "VoilaConfiguration.multi_kernel_manager_class": f"{Kernels.__module__}.{Kernels.__name__}",
        "VoilaExecutor.cell_error_instruction": "To find out why, run: gamekit check FOLDER",
        "MappingKernelManager.cull_idle_timeout": release_after,
        "MappingKernelManager.cull_interval": max(1, release_after // 4),
        "AsyncIOLoopKernelManager.transport": _transport(),
        # A restarted kernel would have no widgets, and its page would only look alive.
        "AsyncIOLoopKernelManager.autorestart": False,
    }
    return [f"--{name}={value}" for name, value in settings.items()]


@contextmanager
def serving(
    folder: Path | None,
    ip: str,
    port: int,
    where: Addresses,
    browser: bool,
    learners: int,
    release_after: int,
    prefix: str = "/",
) -> Iterator[Server]:
    """A server that is ready to `start`. All of its addresses begin with `prefix`."""
    paths = [str(JUPYTER), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["GAMEKIT_ROOM"] = where.room  # for the desk's links
    os.environ["GAMEKIT_ROOMS_URL"] = prefix
    for kind in ("webp", "avif"):  # which some of our Python versions do not know
        mimetypes.add_type(f"image/{kind}", f".{kind}")
    compile_only_once()
    # Tornado takes the settings for pings, which are Jupyter's, for its own, and warns of them.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    with (
        tempfile.TemporaryDirectory(prefix="gamekit-") as root,
        closing(Served(folder, Path(root))) as served,
        closing(House(Path(root), f"{prefix}voila/render/")) as house,
    ):
        server = Server.instance()
        server.initialize([root, *_flags(ip, port, browser, release_after, prefix)])
        server.address = where.under(prefix).here
        server.served = served
        server.door = Door(places_for(learners))
        allow_sockets()
        server.preloads = Preloads()
        server.house = house
        server.for_phones = where.room
        server.tornado_settings = {
            # Notice a phone that has gone to sleep. The timeout must span several pings.
            "ws_ping_interval": 10_000,
            "ws_ping_timeout": 35_000,
            "log_function": server.preloads.note,
        }
        yield server
