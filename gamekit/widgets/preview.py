"""The preview of a page that Voila or Voici will bring to life.

It opens the document, and their own page follows it: browsers merge the second `html` and `body`
into the first. So the first paint waits for no script. web/page.js takes it away.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from gamekit.views.assets import font_faces, stylesheet
from gamekit.views.html import Html, h, linking
from gamekit.views.notebooks import Cell, read_notebook
from gamekit.views.pictures import sprite_sheet
from gamekit.views.preview import BODY, NO_ICON, OPENING, OTHER_GAME, TOO_OLD, matter, view_part
from gamekit.views.preview.prose import prose
from gamekit.views.preview.slides import Part

from .headless import run

PICTURED = 3  # widgets; the later ones are out of sight, so a blank holds each one's place
# By the usual time that it takes. A browser's own endless animation would slow the start.
CREEP = """<script>{ const bar = document.currentScript.previousSibling, tick = setInterval(() =>
  bar.isConnected ? bar.value = 1 - 0.25 ** (performance.now() / 1000 / bar.dataset.seconds)
    : clearInterval(tick), 500) }</script>"""


def _parts(cells: Sequence[Cell], suffix: str) -> Iterator[Part]:
    number = 0
    for cell in cells:
        yield from prose(cell.markdown, suffix)
        for view in cell.views:
            yield view_part(view, number) if number < PICTURED else Part(h("div.blank"), view=view)
            number += 1


def _page(cells: Sequence[Cell], page: str, suffix: str, head: str = NO_ICON) -> str:
    root = "../" * page.count("/")
    with linking(root, suffix):
        parts = list(_parts(cells, suffix))
    seconds = 2 if suffix == ".ipynb" else 9
    bar = h("progress", value="0", data_seconds=seconds, aria_label="Starting")
    starting = h("div.starting", "Starting…", bar, Html(CREEP), role="status")
    styles = font_faces(f"{root}../fonts/") + stylesheet()
    shown = matter(parts, page, starting)
    opening = f"{OPENING}{head}<style id=gk-style>{styles}</style>{BODY}{TOO_OLD}"
    return f"{opening}{sprite_sheet(shown)}{shown}"


def preview(
    root: Path, page: str, query: str = "", suffix: str = ".ipynb", head: str = NO_ICON
) -> str:
    """The notebook at `page` under `root`, which this runs. Links to pages end in `suffix`."""
    os.environ["QUERY_STRING"] = query
    path = root / page
    with contextlib.chdir(path.parent):
        cells = list(run(Path(path.name)))
    html = _page(cells, page, suffix, head)
    return html if query or "/" in page else html + OTHER_GAME


def prose_preview(root: Path, page: str) -> str:
    """The same with no widgets, for when there is no time to run the notebook."""
    cells = read_notebook(root / page)["cells"]
    texts = [Cell(cell["source"], []) for cell in cells if cell.get("cell_type") == "markdown"]
    return _page(texts, page, ".ipynb")
