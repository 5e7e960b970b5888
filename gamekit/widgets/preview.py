"""A page as it first looks, in plain HTML, to be read while its Python starts.

A preview opens the document, and Voila's own page follows it: browsers merge the second `html` and
`body` into the first. So the first paint waits for no script. web/page.js takes it away.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

from gamekit.views.html import Html, h, join, linking
from gamekit.views.notebooks import Cell, read_notebook
from gamekit.views.pictures import sprite_sheet
from gamekit.views.view import View

from .headless import run
from .runtime import font_faces, stylesheet

PHONE = 390  # pixels
PICTURED = 3  # widgets; the later ones are out of sight, so a blank holds each one's place
OPENING = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">"""
BODY = """<body class="jp-Notebook gk-served"><script>
if (!/theme=/.test(location.search) && matchMedia("(prefers-color-scheme: dark)").matches)
  document.body.dataset.jpThemeLight = "false"</script>"""
# By the usual time that it takes. A browser's own endless animation would slow the start.
CREEP = """<script>{ const bar = document.currentScript.previousSibling, tick = setInterval(() =>
  bar.isConnected ? bar.value = 1 - 0.25 ** (performance.now() / 1000 / bar.dataset.seconds)
    : clearInterval(tick), 500) }</script>"""
# A shared page shows the game in its address, which a preview made beforehand cannot know.
OTHER_GAME = """<script>if (/[?&#]game=/.test(location.href))
  for (const el of document.querySelectorAll("#gk-preview > .gk")) el.style.opacity = 0</script>"""


def _prose(markdown: str, suffix: str) -> Html:
    parser = MarkdownIt("js-default")
    blocks = parser.parse(markdown)
    for token in (child for block in blocks for child in block.children or ()):
        if token.type == "link_open":
            token.attrSet("href", _with_suffix(str(token.attrGet("href")), suffix))
    return h("div.prose", Html(parser.renderer.render(blocks, parser.options, {})))


def _with_suffix(link: str, suffix: str) -> str:
    url = urlsplit(link)
    if url.scheme or not url.path.endswith(".ipynb"):
        return link
    return url._replace(path=url.path.removesuffix(".ipynb") + suffix).geturl()


def _first_look(view: View) -> Html:
    """Nobody knows yet how wide the window is, so a table is there twice. The styles hide one."""
    on_laptop = view.html()
    if not view.roomy:
        return on_laptop
    view.width = PHONE
    on_phone = view.html()
    if on_phone == on_laptop:
        return on_laptop
    return join(h("div.if-laptop", on_laptop), h("div.if-phone", on_phone))


def _page(cells: Sequence[Cell], page: str, suffix: str) -> str:
    parts = []
    views = 0
    root = "../" * page.count("/")
    with linking(root, suffix):
        for cell in cells:
            if cell.markdown:
                parts.append(_prose(cell.markdown, suffix))
            for view in cell.views:
                views += 1
                body = h("div.blank")
                if views <= PICTURED:
                    body = h("fieldset.body", _first_look(view), disabled=True)
                parts.append(h("div", body, class_="gk gk-full" if view.roomy else "gk"))
    seconds = 2 if suffix == ".ipynb" else 9
    bar = h("progress", value="0", data_seconds=seconds, aria_label="Starting")
    starting = h("div.starting", "Starting…", bar, Html(CREEP), role="status")
    is_roomy = any(view.roomy for cell in cells for view in cell.views)
    whole = h("div.roomy" if is_roomy else "div", starting, join(parts), id="gk-preview")
    styles = font_faces(f"{root}../fonts/") + stylesheet()
    return f"{OPENING}<style id=gk-style>{styles}</style>{BODY}{sprite_sheet(whole)}{whole}"


def preview(root: Path, page: str, query: str = "", suffix: str = ".ipynb") -> str:
    """The notebook at `page` under `root`, which this runs. Links to pages end in `suffix`."""
    os.environ["QUERY_STRING"] = query
    path = root / page
    with contextlib.chdir(path.parent):
        cells = list(run(Path(path.name)))
    html = _page(cells, page, suffix)
    return html if query or "/" in page else html + OTHER_GAME


def prose_preview(root: Path, page: str) -> str:
    """The same with no widgets, for when there is no time to run the notebook."""
    cells = read_notebook(root / page)["cells"]
    prose = [Cell(cell["source"], []) for cell in cells if cell.get("cell_type") == "markdown"]
    return _page(prose, page, ".ipynb")
