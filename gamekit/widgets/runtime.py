"""The browser's side of the widgets, from gamekit/web, and the model that carries it there."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

import traitlets
from anywidget import AnyWidget

WEB = Path(__file__).parent.with_name("web")


@cache
def stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(WEB.glob("*.css")))


class Runtime(AnyWidget):
    """Goes to a page once, for all its widgets."""

    modules = traitlets.Dict().tag(sync=True)
    style = traitlets.Unicode().tag(sync=True)
    # For links in JupyterLab: see web/links.js.
    notebook = traitlets.Unicode().tag(sync=True)
    user_folder = traitlets.Unicode().tag(sync=True)


@cache
def runtime() -> Runtime:
    notebook = os.environ.get("JPY_SESSION_NAME", "")  # JupyterLab sets it, and Voila does not
    return Runtime(
        modules={path.name: path.read_text("utf-8") for path in WEB.glob("*.js")},
        style=stylesheet(),
        notebook=Path(notebook).as_posix() if notebook else "",
        user_folder=Path.home().as_posix() if notebook else "",
    )
