"""Compiling, once, what every learner's browser would otherwise compile at each visit.

Bytecode belongs to one version of Python, so web/workers/compile.cjs runs this in Pyodide.
"""

from __future__ import annotations

import contextlib
import py_compile
import sys
import zipfile
from pathlib import Path

import gamekit
from gamekit.views import Table

from .hosting import IN_THE_REST, PACKAGE

WORK = PACKAGE.parent
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def _compile(source: Path, name: str) -> Path:
    compiled = source.with_suffix(".pyc")
    py_compile.compile(str(source), str(compiled), name, True, invalidation_mode=UNCHECKED)
    return compiled


def _compile_ours() -> None:
    """A teacher's own modules stay as they are. So does any that is not sound Python."""
    for source in WORK.rglob("*.py"):
        name = source.relative_to(WORK).as_posix()
        if not name.startswith("gamekit/published/"):
            with contextlib.suppress(py_compile.PyCompileError):
                _compile(source, name)


def _use_every_game() -> None:
    for game in gamekit.games():
        Table(game).next_frame()


def _package_of(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")


def _split_stdlib() -> None:
    """What a page starts with, compiled, and the rest, which is fetched only if it is imported."""
    stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
    in_use = {getattr(module, "__file__", "") for module in sys.modules.values()}
    with (
        zipfile.ZipFile(stdlib) as whole,
        zipfile.ZipFile(WORK / "stdlib.zip", "w") as first,
        zipfile.ZipFile(WORK / "stdlib_rest.zip", "w") as rest,
    ):
        for name in whole.namelist():
            data = whole.read(name)
            part = first if _package_of(name) in sys.modules else rest
            if name.endswith(".py") and f"{stdlib}/{name}" in in_use:
                data = _compile(Path(whole.extract(name, "/tmp")), name).read_bytes()
                name += "c"
            part.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    names = sorted({_package_of(name) for name in rest.namelist()})
    (PACKAGE / IN_THE_REST).write_text("\n".join(names), "utf-8")


def main() -> None:
    _compile_ours()
    _use_every_game()
    _split_stdlib()
