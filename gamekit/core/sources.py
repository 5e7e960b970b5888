"""The files and tabs that people's tables come in, and which table each of them holds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from . import workbook
from .errors import GamekitError
from .files import read_limited, trying_to
from .sheets import Grid, Sheet, grids_in

MAX_TABLE_BYTES = 200_000
WORKBOOK = ".xlsx"
TEXTS = (".csv", ".tsv", ".txt")
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet")
SUFFIXES = (WORKBOOK, *TEXTS, *ARCHIVES, *OTHER_SPREADSHEETS)  # of what may hold tables


@dataclass(frozen=True)
class Source:
    """A text file or a workbook's tab. One that cannot be read has a `fault`, and no grids."""

    file: str
    tab: str = ""
    grids: list[Grid] = field(default_factory=list)
    fault: str = ""
    is_whole_file: bool = True

    @property
    def label(self) -> str:
        return f"{self.file}, tab {self.tab}" if self.tab else self.file

    @property
    def suffix(self) -> str:
        return PurePath(self.file).suffix.lower()

    @property
    def names(self) -> list[str]:
        """The words of its names, the tab's first. A file of several tabs names none of them."""
        stem = re.sub(r"(\.(xlsx|csv|tsv|txt))+$", "", self.file.lower())
        names = [self.tab, stem] if self.is_whole_file else [self.tab]
        return [_words(name) for name in names if name]

    def is_named(self, name: str) -> bool:
        return _words(name) in self.names

    def mentions(self, name: str) -> bool:
        return any(_words(name) in words for words in self.names)

    def fits(self, sheet: Sheet) -> bool:
        return not sheet.header(self.grids).missing

    def table(self, sheets: Sequence[Sheet]) -> Sheet | None:
        """The table that its name says. Among several, or failing any, its columns decide."""
        for words in self.names:
            named = [sheet for sheet in sheets if _words(sheet.name) == words]
            named = named or [sheet for sheet in sheets if _words(sheet.name) in words]
            if named:
                return max(named, key=lambda sheet: (self.fits(sheet), len(sheet.columns)))
        fitting = [sheet for sheet in sheets if self.fits(sheet)]
        return max(fitting, key=lambda sheet: len(sheet.columns), default=None)


def _words(name: str) -> str:
    """Small letters with a space around each word, so that whole words can be looked for."""
    words = re.findall(r"[^\W\d_]+|\d+", name.lower())
    return f" {' '.join(words)} "


def _refusal(file: str) -> str:
    """Why a file of this name cannot be read, if it cannot."""
    suffix = PurePath(file).suffix.lower()
    if suffix in ARCHIVES:
        return f"{file} is an archive: unpack it, and use the files in it."
    if suffix in OTHER_SPREADSHEETS:
        return f"{file} is in a format that gamekit does not read: save it as .xlsx or CSV."
    return ""


def in_file(file: str, data: bytes) -> list[Source]:
    if fault := _refusal(file):
        return [Source(file, fault=fault)]
    try:
        if len(data) > MAX_TABLE_BYTES:
            raise GamekitError(f"{file} is larger than the limit of {MAX_TABLE_BYTES:,} bytes.")
        if not file.lower().endswith(WORKBOOK):
            return [Source(file, grids=grids_in(data, file))]
        tabs = workbook.read(data, file)
    except GamekitError as error:
        return [Source(file, fault=str(error))]
    tabs.pop(workbook.GUIDE, None)
    if not tabs:
        return [Source(file, fault=f"{file} is empty.")]
    return [Source(file, tab, [grid], is_whole_file=len(tabs) == 1) for tab, grid in tabs.items()]


def at_path(path: Path) -> list[Source]:
    """All that is in a file or a folder, but for hidden files, notebooks and our own README."""
    with trying_to("read", path):
        if not path.exists():
            raise GamekitError(f"There is no folder or file {path}.")
        if not path.is_dir():
            return _on_disk(path)
        files = sorted(path.iterdir())
    sources = []
    for file in files:
        is_hidden = file.name.startswith((".", "~", "__pycache__"))  # "~" begins a lock file
        if is_hidden or file.name == "README.md" or file.suffix == ".ipynb":
            continue
        if file.suffix.lower() in SUFFIXES:
            sources += _on_disk(file)
        elif file.is_dir():
            sources.append(Source(file.name, fault=f"{file.name} is a folder within the folder."))
        else:
            sources.append(Source(file.name, fault=f"{file.name} is not an .xlsx or CSV file."))
    return sources


def _on_disk(file: Path) -> list[Source]:
    try:
        data = b"" if _refusal(file.name) else read_limited(file, MAX_TABLE_BYTES)
    except GamekitError as error:
        return [Source(file.name, fault=str(error))]
    return in_file(file.name, data)
