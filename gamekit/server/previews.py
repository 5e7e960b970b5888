"""The server's previews, made in a process of their own so that a slow notebook stalls nobody."""

from __future__ import annotations

import asyncio
import multiprocessing
from concurrent.futures import BrokenExecutor, Future, wait
from pathlib import Path

from gamekit.games import guides
from gamekit.widgets.preview import preview, prose_preview

from .workers import workers

PATIENCE = 1.0  # seconds, past which a first visitor gets the prose alone


class Previews:
    """What each page looks like before its kernel has started. Each is made once."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._painter = workers()
        self._jobs: dict[tuple[str, str], Future[str]] = {}
        self._order("index.ipynb", "")

    def _order(self, page: str, query: str) -> Future[str]:
        if (page, query) not in self._jobs:
            try:
                job = self._painter.submit(preview, self._root, page, query)
            except BrokenExecutor:
                self._painter = workers()
                job = self._painter.submit(preview, self._root, page, query)
            self._jobs[page, query] = job
        return self._jobs[page, query]

    async def of(self, page: str, game: str) -> str:
        job = self._order(page, f"game={game}" if game in guides() else "")
        if not job.done():
            await asyncio.to_thread(wait, [job], PATIENCE)
        if job.done() and not job.exception():
            return job.result()
        return prose_preview(self._root, page)

    def close(self) -> None:
        for process in multiprocessing.active_children():
            process.kill()  # it may be in a notebook that never ends
        self._painter.shutdown()
