"""The pages that are being served: a copy that follows a teacher's folder as it changes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.core.errors import tell
from gamekit.pages.folders import PAGE_FILES, files_in
from gamekit.pages.gathering import gather

from .previews import Previews


class Served:
    def __init__(self, folder: Path | None, root: Path) -> None:
        self._folder = folder
        self._root = root
        self._stamps = self._read_stamps()
        self._gather()
        self.previews = Previews(root)

    def _read_stamps(self) -> dict[Path, tuple[int, int]]:
        """When each of the teacher's files last changed, and its size."""
        stamps = {}
        for path in files_in(self._folder, PAGE_FILES) if self._folder else ():
            with suppress(OSError):  # it has just been deleted
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _gather(self) -> None:
        gather(self._folder, self._root)
        self.pages = {path.relative_to(self._root).as_posix() for path in files_in(self._root)}

    def catch_up(self) -> None:
        stamps = self._read_stamps()
        if stamps == self._stamps:
            return
        self._stamps = stamps
        try:
            self._gather()
        except GamekitError as error:
            tell(f"{error} Until that is mended, the pages stay as they were.")
        else:
            self.previews.close()
            self.previews = Previews(self._root)

    def close(self) -> None:
        self.previews.close()
