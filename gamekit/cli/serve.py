"""`gamekit serve`: the notebooks as pages, under Voila."""

from __future__ import annotations

import errno
import ipaddress
import logging
import os
import socket
import tempfile
from contextlib import closing
from pathlib import Path

import psutil
import segno

from gamekit.core import GamekitError

from .classroom import Room, Server
from .folders import JUPYTER, gather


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


def serve(
    folder: Path | None, ip: str, port: int, browser: bool, learners: int, release_after: int
) -> None:
    if min(learners, release_after) < 1:
        raise GamekitError("--learners and --release-after must be 1 or more.")
    claim(ip, port)
    here, *others = addresses(ip, port)
    paths = [str(JUPYTER), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["GAMEKIT_ROOM"] = next(iter(others), "")  # for the desk's links
    with tempfile.TemporaryDirectory(prefix="gamekit-") as root:
        gather(folder, Path(root))
        print(f"gamekit is at {here} (Ctrl+C stops it)", flush=True)
        for address in others:
            print(f"Phones in the room can open {address}", flush=True)
            segno.make(address).terminal(compact=True)
        settings = {
            "Voila.ip": ip,
            "Voila.port": port,
            "Voila.port_retries": 0,
            "Voila.open_browser": browser,
            "Voila.log_level": "ERROR",
            "VoilaConfiguration.template": "gamekit",
            "VoilaConfiguration.allow_template_override": "NO",
            "VoilaConfiguration.extension_denylist": "@jupyterlite/pyodide-kernel-extension",
            "VoilaExecutor.cell_error_instruction": "To find out why, run: gamekit check FOLDER",
            "MappingKernelManager.cull_idle_timeout": release_after,
            "MappingKernelManager.cull_interval": max(1, release_after // 4),
            # A restarted kernel would have no widgets, and its page would only look alive.
            "AsyncIOLoopKernelManager.autorestart": False,
        }
        server = Server.instance()
        server.initialize([root, *(f"--{name}={value}" for name, value in settings.items())])
        server.address, server.room = here, Room(Path(root), learners)
        # Tornado takes these settings, which are Jupyter's, for its own, and warns of them.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        server.tornado_settings = {
            # Notice a phone that has gone to sleep. The timeout must span several pings.
            "ws_ping_interval": 10_000,
            "ws_ping_timeout": 35_000,
            "log_function": server.room.note,
        }
        with closing(server.room.previews):
            server.start()
