"""Python for the browser: Pyodide, and the pure-Python wheels that a page imports."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from gamekit.core import GamekitError
from gamekit.core.errors import tell
from gamekit.views.assets import WEB

from .output import digest
from .programs import run

PYODIDE = "0.29.3"
ENGINE = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")
STDLIB = "python_stdlib.zip"
LOCK = "pyodide-lock.json"
FOR_THAT_PYODIDE = ("ipython==9.0.2", "micropip==0.11.0")
# The first two must match their JavaScript.
AS_INSTALLED = ("ipywidgets", "anywidget", "lunr", "segno", "openpyxl", "defusedxml")
FOR_VIEWS = ("lunr", "segno", "openpyxl", "et_xmlfile", "defusedxml")  # the rest are for Voici
UNUSED = ("jedi", "parso", "pexpect", "ptyprocess", "widgetsnbextension", "jupyterlab_widgets")
LONG_AGO = 946_684_800


def _from_node(program: str) -> str:
    found = shutil.which(program)
    if not found:
        raise GamekitError(f"Building a site needs {program}: install Node.js and retry.")
    return found


def _download(folder: Path, wanted: Sequence[str]) -> None:
    npm = _from_node("npm")
    tell("Fetching Pyodide and its packages, once…")
    run([npm, "pack", f"pyodide@{PYODIDE}"], "fetch Pyodide", folder)
    archive = folder / f"pyodide-{PYODIDE}.tgz"
    with tarfile.open(archive) as tar:
        for name in (*ENGINE, STDLIB, LOCK):
            member = tar.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    archive.unlink()
    pure = ["--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.13"]
    pip = [sys.executable, "-m", "pip", "download", *pure]
    run([*pip, *wanted], "fetch the browser's packages", folder)
    for name in UNUSED:
        for wheel in folder.glob(f"{name}-*.whl"):
            wheel.unlink()


def downloads() -> Path:
    """A folder of what must be fetched, kept in the user's cache for later builds."""
    wanted = [*FOR_THAT_PYODIDE, *(f"{name}=={version(name)}" for name in AS_INSTALLED)]
    edition = hashlib.sha256(repr([wanted, UNUSED]).encode()).hexdigest()[:8]
    kept = user_cache_path("gamekit", ensure_exists=True) / f"pyodide-{PYODIDE}-{edition}"
    if not kept.is_dir():
        with tempfile.TemporaryDirectory(dir=kept.parent) as draft:
            folder = Path(draft, "whole")
            folder.mkdir()
            _download(folder, wanted)
            folder.rename(kept)
    return kept


def precompile(work: Path, folder: Path) -> list[Path]:
    """See compiling.py. Returns the two parts of Python's own library, put in `folder`."""
    script = WEB / "workers" / "compile.cjs"
    run([_from_node("node"), *map(str, (script, downloads(), work))], "compile gamekit", work)
    folder.mkdir(parents=True, exist_ok=True)
    parts = (work / "stdlib.zip", work / "stdlib_rest.zip")
    return [part.rename(folder / f"{part.stem}-{digest(part)[:12]}.zip") for part in parts]


def install(folder: Path) -> dict[str, Path]:
    """Put Pyodide in `folder`, with the wheels that views may import. Returns those, by name."""
    wheels = {name: next(downloads().glob(f"{name}-*.whl")) for name in FOR_VIEWS}
    for file in (*wheels.values(), *(downloads() / name for name in ENGINE)):
        shutil.copyfile(file, folder / file.name)
    return {name: folder / wheel.name for name, wheel in wheels.items()}


def lock(folder: Path, packages: Sequence[Path]) -> list[str]:
    """List these packages for Pyodide, and return their names."""
    listed = {}
    for file in packages:
        name, number = file.stem.split("-")[:2]
        name = name.lower().replace("_", "-")
        listed[name] = {
            "name": name,
            "version": number,
            "file_name": file.name,
            "sha256": digest(file),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
    for file in folder.iterdir():
        # Its address changes with its content. An old date lets browsers keep it unasked.
        os.utime(file, (LONG_AGO, LONG_AGO))
    info = json.loads((downloads() / LOCK).read_text("utf-8"))["info"]
    (folder / LOCK).write_text(json.dumps({"info": info, "packages": listed}), "utf-8")
    return list(listed)
