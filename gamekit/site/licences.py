"""The licences of all that a site ships, gathered from the packages themselves."""

from __future__ import annotations

import re
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.views.assets import fonts

from . import pyodide

IS_A_LICENCE = re.compile(r"\.dist-info/(.*/)?(LICEN[CS]E|COPYING)[^/]*$", re.IGNORECASE)
INSTALLED = ("gamekit", "voici-core", "jupyterlite-core", "jupyterlite-pyodide-kernel")
OPENING = """This site is made with gamekit, and carries the works below.
Its icons are Font Awesome Free, under CC BY 4.0: https://fontawesome.com/license/free
The libraries within its scripts have their notices beside them, in files named *.LICENSE.txt.
"""
PYODIDE_SOURCE = "Its source is at https://github.com/pyodide/pyodide"


def _of_installed(package: str) -> str:
    found = (file for file in files(package) or () if IS_A_LICENCE.search(file.as_posix()))
    return "\n".join(file.read_text("utf-8") for file in found)


def _of_wheel(path: Path) -> str:
    with zipfile.ZipFile(path) as wheel:
        names = filter(IS_A_LICENCE.search, wheel.namelist())
        return "\n".join(wheel.read(name).decode(errors="replace") for name in names)


def _of_python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):  # the second is Windows' place
        if (file := Path(folder, "LICENSE.txt")).exists():
            return file.read_text("utf-8")
    raise GamekitError("A site must carry Python's licence, and this Python has no LICENSE.txt.")


def _licences() -> Iterator[tuple[str, str]]:
    for package in INSTALLED:
        yield package, _of_installed(package)
    wheels = {path.name.partition("-")[0]: path for path in pyodide.downloads().glob("*.whl")}
    # Pyodide's own download has no licence file. Its makers' micropip has the same one.
    yield f"Pyodide {pyodide.PYODIDE}", f"{PYODIDE_SOURCE}\n\n{_of_wheel(wheels['micropip'])}"
    yield "CPython", _of_python()
    for family, file in fonts().items():
        yield f"The typeface {family}", (file.parents[1] / "LICENSE").read_text("utf-8")
    for name, path in sorted(wheels.items()):
        yield name, _of_wheel(path) or f"Its terms are in {path.name}."
    for package in ("faicons", "markupsafe"):
        yield package, _of_installed(package)


def text() -> str:
    sections = (f"{name}\n{'=' * len(name)}\n\n{terms.strip()}\n" for name, terms in _licences())
    return "\n\n".join([OPENING, *sections])
