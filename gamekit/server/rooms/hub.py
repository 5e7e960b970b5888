"""Rooms as a JupyterHub service, behind its login. deploy/jupyterhub_config.py starts this."""

from __future__ import annotations

import asyncio
import os
import secrets
import sys
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import Application, RedirectHandler

from gamekit.views.notebooks import NOTEBOOKS

from ..admission import allow_sockets
from .house import House
from .pages import routes
from .store import A_DAY


async def serve(notebooks: Path) -> None:
    prefix = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
    address = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
    pages = f"{os.environ['JUPYTERHUB_BASE_URL']}hub/user-redirect/voila/render/"
    allow_sockets()
    with closing(House(notebooks.resolve(), pages)) as house:
        handlers: list[Any] = [
            (f"{prefix}?", RedirectHandler, {"url": f"{prefix}room", "permanent": False}),
            (f"{prefix}oauth_callback", HubOAuthCallbackHandler),
            *routes(house, prefix, "", HubOAuthenticated),
        ]
        application = Application(handlers, cookie_secret=secrets.token_bytes(32))
        application.listen(address.port or 80, address.hostname)
        while True:
            house.delete_idle_rooms()
            await asyncio.sleep(A_DAY)


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]) if sys.argv[1:] else NOTEBOOKS))
