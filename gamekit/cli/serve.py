"""`gamekit serve`: the notebooks as pages, under Voila."""

from __future__ import annotations

import errno
import ipaddress
import os
import socket
import tempfile
import webbrowser
from pathlib import Path
from typing import Any

import psutil
import segno
from tornado.web import RedirectHandler
from voila.app import Voila

from gamekit.core import GamekitError

from .folders import gather


class Server(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        front = ("/", RedirectHandler, {"url": "/voila/render/index.ipynb", "permanent": False})
        return [front, *super().init_handlers()]

    def launch_browser(self) -> None:
        webbrowser.open(addresses(self.ip, self.port)[0])


def addresses(ip: str, port: int) -> list[str]:
    """Where the pages can be opened: on this machine first, then from the room."""
    hosts = [f"[{ip}]" if ":" in ip else ip]
    if ip in ("0.0.0.0", "::"):
        cards = (one for card in psutil.net_if_addrs().values() for one in card)
        own = (ipaddress.ip_address(one.address) for one in cards if one.family == socket.AF_INET)
        hosts = [
            "127.0.0.1",
            *(str(one) for one in own if not (one.is_loopback or one.is_link_local)),
        ]
    return [f"http://{host}:{port}/" for host in hosts]


def claim(ip: str, port: int) -> None:
    """Raise a sentence that says what to do, unless the port is free."""
    try:
        family = socket.AF_INET6 if ":" in ip else socket.AF_INET
        socket.create_server((ip, port), family=family).close()
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise GamekitError(
                f"Port {port} is busy: stop what is using it, or add --port {port + 1}."
            ) from None
        raise GamekitError(
            f"Cannot listen on {ip}, port {port}: check --ip and --port ({error})."
        ) from None


def serve(folder: Path | None, ip: str, port: int, browser: bool) -> None:
    claim(ip, port)
    templates = str(Path(__file__).with_name("jupyter"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(
        filter(None, [templates, os.environ.get("JUPYTER_PATH")])
    )
    with tempfile.TemporaryDirectory(prefix="gamekit-") as root:
        gather(folder, Path(root))
        here, *room = addresses(ip, port)
        print(f"gamekit is at {here} (Ctrl+C stops it)", flush=True)
        for address in room:
            print(f"Phones in the room can open {address}", flush=True)
            segno.make(address).terminal(compact=True)
        server = Server.instance()
        server.initialize(
            [
                root,
                "--template=gamekit",
                f"--Voila.ip={ip}",
                f"--port={port}",
                "--Voila.port_retries=0",
                f"--Voila.open_browser={browser}",
                "--Voila.log_level=WARN",
                "--MappingKernelManager.cull_idle_timeout=120",
                "--MappingKernelManager.cull_interval=30",
            ]
        )
        server.start()
