"""The way into a room, as it is shown to those who are not yet in."""

from __future__ import annotations

from functools import lru_cache
from urllib.parse import urlsplit

from ..desk.sharing import LOCAL, ONLY_HERE, qr_code
from ..html import Html, h


@lru_cache(maxsize=64)
def invitation(site: str, code: str) -> Html:
    """`site` is the address of the rooms, as phones can reach it."""
    address = f"{site}join/{code}"
    return h(
        "div.invitation",
        qr_code(address),
        h(
            "div.stack",
            h("p", "Scan this, or go to ", h("strong", site.partition("//")[2] + "join")),
            h("p.code", code),
            h("p.small", h("a", address, href=address, target="_blank")),
            h("p.small", ONLY_HERE) if urlsplit(site).hostname in LOCAL else "",
        ),
    )
