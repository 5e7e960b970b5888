"""Who gets a kernel, and when they lose it."""

from __future__ import annotations

import sys
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from gamekit.core import count
from gamekit.core.errors import tell
from gamekit.views.room.limits import SOCKETS

AWAY_SECONDS = 30  # after which a page that is not connected gives up its place
DOZING_SECONDS = 900  # after which an open page gives its place to someone who is waiting
FILES_PER_PAGE = 24  # an open page holds 13, and more while it loads
FILES_TO_SPARE = 64


class Kernels(AsyncMappingKernelManager):
    def notify_disconnect(self, kernel_id: str) -> None:
        """Jupyter counts a kernel's idle time from the last click. Count it from leaving."""
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)


def places_for(learners: int) -> int:
    """Raise the limit on open files to what so many pages need, and return how many it allows."""
    if sys.platform == "win32":
        return learners
    import resource

    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = FILES_TO_SPARE + learners * FILES_PER_PAGE
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return learners
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    with suppress(ValueError, OSError):  # macOS has a further ceiling, which it does not report
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
        limit = wanted
    places = max(1, (limit - FILES_TO_SPARE) // FILES_PER_PAGE)
    if places < learners:
        tell(
            f"This system lets gamekit open {limit} files, which is enough for "
            f"{count(places, 'page')} at once. For more, raise `ulimit -n`."
        )
    return places


def allow_sockets() -> None:
    """Raise the limit on open files by what rooms may need, as far as the system lets it rise."""
    if sys.platform == "win32":
        return
    import resource

    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit != resource.RLIM_INFINITY:
        wanted = limit + SOCKETS
        if ceiling != resource.RLIM_INFINITY:
            wanted = min(wanted, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


class Door:
    """Lets in as many visitors as there are places."""

    def __init__(self, places: int) -> None:
        self.places = places
        self.arriving: set[object] = set()  # those who are in, and whose kernel is yet to start

    def _is_full(self, kernels: Any) -> bool:
        return len(kernels) + len(self.arriving) >= self.places

    async def admit(self, visitor: object, kernels: Any) -> bool:
        """Give a visitor a place, if need be that of someone who has left or dozed off."""
        if self._is_full(kernels):
            await _free_a_place(kernels)
        if self._is_full(kernels):
            return False
        self.arriving.add(visitor)
        return True


async def _free_a_place(kernels: Any) -> None:
    for kernel in sorted(kernels.list_kernels(), key=lambda kernel: kernel["last_activity"]):
        idle = datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])
        if idle.total_seconds() > (DOZING_SECONDS if kernel["connections"] else AWAY_SECONDS):
            with suppress(HTTPError, KeyError):  # it has just gone anyway
                await kernels.shutdown_kernel(kernel["id"], now=True)
            return
