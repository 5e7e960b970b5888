"""The model that carries gamekit/web to a notebook's page."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget

from gamekit.views.assets import WEB, fonts, stylesheet
from gamekit.views.offers import rooms_address


class Runtime(AnyWidget):
    """Goes to a page once, for all its widgets."""

    modules = traitlets.Dict().tag(sync=True)
    style = traitlets.Unicode().tag(sync=True)
    # For links in JupyterLab: see web/links.js.
    notebook = traitlets.Unicode().tag(sync=True)
    user_folder = traitlets.Unicode().tag(sync=True)
    rooms = traitlets.Unicode(rooms_address()).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._send_fonts)

    def _send_fonts(self, *_: Any) -> None:
        """A page asks for them if its server does not offer them, as JupyterLab's does not."""
        files = fonts()
        self.send({"fonts": list(files)}, [path.read_bytes() for path in files.values()])


@cache
def runtime() -> Runtime:
    notebook = os.environ.get("JPY_SESSION_NAME", "")  # JupyterLab sets it, and Voila does not
    return Runtime(
        modules={path.name: path.read_text("utf-8") for path in WEB.glob("*.js")},
        style=stylesheet(),
        notebook=Path(notebook).as_posix() if notebook else "",
        user_folder=Path.home().as_posix() if notebook else "",
    )
