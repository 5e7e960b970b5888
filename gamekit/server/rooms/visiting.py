"""What the rooms' handlers know of a request: who it is from, and where the rooms are."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from gamekit.views.desk.sharing import LOCAL

from .house import House


class Visiting(RequestHandler):
    """`prefix` begins the rooms' addresses, and `for_phones` is this machine's on its network."""

    def initialize(self, house: House, prefix: str = "/", for_phones: str = "") -> None:
        self.house = house
        self.prefix = prefix
        self.for_phones = for_phones

    def get_current_user(self) -> Any:
        """Without a login, everyone is let in. A hub's mixin replaces this."""
        address = self.request.remote_ip
        if address in LOCAL:  # a proxy on this machine says whom it is asking for
            address = self.request.headers.get("X-Real-IP", address)
        return {"name": address}

    @property
    def visitor(self) -> str:
        """Whom the limits are counted for."""
        return str(self.current_user["name"])

    @property
    def site(self) -> str:
        """The rooms' address, as phones can reach it."""
        origin = self.request.headers.get("Origin") or f"http://{self.request.host}"
        if urlsplit(origin).hostname in LOCAL and self.for_phones:
            origin = self.for_phones
        return origin.rstrip("/") + self.prefix
