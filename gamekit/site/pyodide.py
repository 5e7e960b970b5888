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

from .programs import run

PYODIDE = "0.29.3"
RUNTIME = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"
FOR_THAT_PYODIDE = ("ipython==9.0.2", "micropip==0.11.0")
# The first two must match their JavaScript.
AS_INSTALLED = ("ipywidgets", "anywidget", "lunr", "segno", "openpyxl", "defusedxml")
UNUSED = ("jedi", "parso", "pexpect", "ptyprocess", "widgetsnbextension", "jupyterlab_widgets")
LONG_AGO = 946_684_800


def _download(folder: Path, wanted: Sequence[str]) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise GamekitError("The first build fetches Pyodide with npm: install Node.js and retry.")
    tell("Fetching Pyodide and its packages, once…")
    run([npm, "pack", f"pyodide@{PYODIDE}"], "fetch Pyodide", folder)
    archive = folder / f"pyodide-{PYODIDE}.tgz"
    with tarfile.open(archive) as tar:
        for name in (*RUNTIME, LOCK):
            member = tar.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    archive.unlink()
    pure = ["--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.13"]
    pip = [sys.executable, "-m", "pip", "download", *pure]
    run([*pip, *wanted], "fetch the browser's packages", folder)
    # Only its icon data is read, so what its code imports is not needed.
    run([*pip, "--no-deps", f"faicons=={version('faicons')}"], "fetch the icons", folder)
    for name in UNUSED:
        for wheel in folder.glob(f"{name}-*.whl"):
            wheel.unlink()


def downloads() -> Path:
    """A folder of what must be fetched, kept in the user's cache for later builds."""
    wanted = [*FOR_THAT_PYODIDE, *(f"{name}=={version(name)}" for name in AS_INSTALLED)]
    digest = hashlib.sha256(repr(wanted).encode()).hexdigest()[:8]
    kept = user_cache_path("gamekit", ensure_exists=True) / f"pyodide-{PYODIDE}-{digest}"
    if not kept.is_dir():
        with tempfile.TemporaryDirectory(dir=kept.parent) as draft:
            folder = Path(draft, "whole")
            folder.mkdir()
            _download(folder, wanted)
            folder.rename(kept)
    return kept


def install(folder: Path, more: Sequence[Path]) -> list[str]:
    """Fill `folder` with Pyodide and every package, and return the packages' names."""
    shutil.copytree(downloads(), folder)
    for package in more:
        shutil.copy(package, folder)
    packages = {}
    for file in sorted(folder.iterdir()):
        if file.suffix in (".whl", ".zip") and file.name not in RUNTIME:
            name, number = file.stem.split("-")[:2]
            name = name.lower().replace("_", "-")
            packages[name] = {
                "name": name,
                "version": number,
                "file_name": file.name,
                "sha256": hashlib.sha256(file.read_bytes()).hexdigest(),
                "install_dir": "site",
                "package_type": "package",
                "imports": [],
                "depends": [],
            }
        if file.name != LOCK:
            # Its address changes with its content. An old date lets browsers keep it unasked.
            os.utime(file, (LONG_AGO, LONG_AGO))
    info = json.loads((folder / LOCK).read_text("utf-8"))["info"]
    (folder / LOCK).write_text(json.dumps({"info": info, "packages": packages}), "utf-8")
    return list(packages)
