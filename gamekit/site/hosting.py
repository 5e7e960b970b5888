"""A site's Python, in the browser. web/workers/python.js starts it once, for all the pages."""

from __future__ import annotations

import io
import json
import os
import sys
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from gamekit.core.chance import dealing_from
from gamekit.views.notebooks import run
from gamekit.views.sketch import Sketch
from gamekit.views.view import View

PACKAGE = Path(__file__).parents[1]
PUBLISHED = PACKAGE / "published"  # the site's notebooks, and the files that they read
STDLIB = "stdlib"  # the archive of the rest of Python's own library: see compiling.py
IN_THE_REST = "site/stdlib_rest.txt"  # the names of its modules
PICTURED_SEED = 1  # of a new game, as its page's HTML shows it
GLANCE = 0.04  # seconds between two looks at whether a pause has been cut short


def enter(page: str) -> Path:
    """Go to a notebook's folder, as a kernel does. Returns its file."""
    file = PUBLISHED / page
    os.chdir(file.parent)
    return file


class Fetcher:
    """Brings a game or a library the first time that it is imported."""

    def __init__(self, archives: Mapping[str, str], fetch: Callable[[str], Any]) -> None:
        self.archives = dict(archives)
        self.fetch = fetch
        self.in_the_rest = (PACKAGE / IN_THE_REST).read_text("utf-8").split()

    def bring(self, name: str) -> None:
        if name in self.archives:
            contents = self.fetch(self.archives[name]).to_bytes()
            zipfile.ZipFile(io.BytesIO(contents)).extractall(PACKAGE.parent)
            del self.archives[name]
            sys.path_importer_cache.clear()  # `invalidate_caches` would import more

    def find_spec(self, name: str, *_: object) -> None:
        """Python's own finders come next, and find it."""
        self.bring(STDLIB if name in self.in_the_rest else name)


class Host:
    """The views of the page that is open. Each answer goes to `send`, as JSON."""

    def __init__(
        self, archives: str, fetch: Callable[[str], Any], send: Callable[[int, str], None]
    ) -> None:
        sys.meta_path.insert(0, Fetcher(json.loads(archives), fetch))
        self.send = send
        self.views: list[View] = []
        self.sketches: list[Sketch] = []

    def open(self, page: str, query: str, is_tapped: bool) -> None:
        """If the page's picture has been tapped already, a new game is the one in that picture."""
        self.views = []
        os.environ["QUERY_STRING"] = query
        with dealing_from(PICTURED_SEED if is_tapped else None):
            self.views = [view for cell in run(enter(page)) for view in cell.views]
        self.sketches = [Sketch() for _ in self.views]

    def receive(self, number: int, message: str, files: Sequence[Any]) -> None:
        self.views[number].receive(json.loads(message), [file.to_bytes() for file in files])
        self._answer(number)

    def _answer(self, number: int) -> None:
        view = self.views[number]
        sketch = self.sketches[number]
        if not view.greeted:
            return
        frame = view.next_frame(sketch.paint)
        pictures, symbols = sketch.take()
        frame["symbols"] |= symbols
        self.send(number, f'{{"frame":{json.dumps(frame)},"pictures":[{",".join(pictures)}]}}')

    def work(self) -> float | None:
        """Do a slice of each job. Returns the seconds until there is more to do, if there is."""
        for number, view in enumerate(self.views):
            if view.job and not view.pause_left and view.work_on():
                self._answer(number)
        return min((min(GLANCE, view.pause_left) for view in self.views if view.job), default=None)
