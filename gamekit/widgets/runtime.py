"""The browser's side of the widgets, from gamekit/web, and the model that carries it there."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget

from gamekit.scene.lettering import SANS, SERIF
from gamekit.views.offers import rooms_address

WEB = Path(__file__).parent.with_name("web")


@cache
def stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(WEB.glob("*.css")))


def fonts() -> dict[str, Path]:
    """Each typeface's file, by its name."""
    import fontpkg  # the static site has the files, and not this package

    return {family: fontpkg.path(family) for family in (SANS, SERIF)}


def font_file(family: str) -> str:
    """Its name, where a server or a site offers it."""
    return f"{family.lower().replace(' ', '-')}.ttf"


def font_faces(folder: str) -> str:
    """The styles that load the typefaces from there."""
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:200 900;font-display:swap;'
        f'src:url("{folder}{font_file(family)}")}}'
        for family in (SANS, SERIF)
    )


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
