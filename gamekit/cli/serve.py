"""`gamekit serve`."""

from __future__ import annotations

from pathlib import Path

import segno

from gamekit.core import GamekitError
from gamekit.server.app import serving
from gamekit.server.network import Addresses, addresses, claim, tidy_prefix


def _announce(where: Addresses) -> None:
    print(f"gamekit is at {where.here} (Ctrl+C stops it)", flush=True)
    if where.room:
        print(f"Phones in the room can open {where.room}", flush=True)
        segno.make(where.room).terminal(compact=True)
    for adapter, address in where.others:
        print(
            f"If the room is on {adapter} instead, stop and start with --ip {address}", flush=True
        )


def serve(
    folder: Path | None,
    ip: str,
    port: int,
    browser: bool,
    learners: int,
    release_after: int,
    base_url: str = "/",
) -> None:
    if min(learners, release_after) < 1:
        raise GamekitError("--learners and --release-after must be 1 or more.")
    prefix = tidy_prefix(base_url)
    port = claim(ip, port)
    where = addresses(ip, port)
    with serving(folder, ip, port, where, browser, learners, release_after, prefix) as server:
        _announce(where.under(prefix))
        server.start()
