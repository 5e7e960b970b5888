"""A page as it first looks, in plain HTML, to be read while its Python starts.

A preview opens the document, and Voila's own page follows it: browsers merge the second `html` and
`body` into the first. So the first paint waits for no script. web/page.js takes it away.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gamekit.views.html import Html, h, join, linking
from gamekit.views.notebooks import Cell, read_notebook
from gamekit.views.pictures import sprite_sheet
from gamekit.views.view import View

from .headless import run
from .runtime import font_faces, stylesheet
from .slides import Part, screens

WHOLE_PAGES = ("index", "play", "practice", "rules", "desk", "what-if")  # as in web/screens.js
PHONE = 390  # pixels
PICTURED = 3  # widgets; the later ones are out of sight, so a blank holds each one's place
OPENING = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">"""
BODY = """<body class="jp-Notebook gk-served"><script>
if (!/theme=/.test(location.search) && matchMedia("(prefers-color-scheme: dark)").matches)
  document.body.dataset.jpThemeLight = "false"</script>"""
# In the oldest JavaScript, since it is for browsers that cannot read the rest.
TOO_OLD = """<script>if (!(window.AbortSignal && AbortSignal.timeout
  && CSS.supports("width: 1cqw") && CSS.supports("selector(:has(a))"))) document.write(
  '<p role="alert" style="position:relative;z-index:9999;margin:0;padding:16px;color:#000;'
  + 'background:#ffe08a;font:18px sans-serif">This browser is too old for these pages. '
  + 'They need iOS 16, Safari 16, Chrome 105 or Firefox 121, or later.</p>')</script>"""
# By the usual time that it takes. A browser's own endless animation would slow the start.
CREEP = """<script>{ const bar = document.currentScript.previousSibling, tick = setInterval(() =>
  bar.isConnected ? bar.value = 1 - 0.25 ** (performance.now() / 1000 / bar.dataset.seconds)
    : clearInterval(tick), 500) }</script>"""
# A shared page shows the game in its address, which a preview made beforehand cannot know.
OTHER_GAME = """<script>if (/[?&#]game=/.test(location.href))
  for (const el of document.querySelectorAll("#gk-preview > .gk")) el.style.opacity = 0</script>"""


def _prose(markdown: str, suffix: str) -> list[Part]:
    """Cut at each heading."""
    parser = MarkdownIt("js-default")
    blocks = parser.parse(markdown)
    for token in (child for block in blocks for child in block.children or ()):
        if token.type == "link_open":
            token.attrSet("href", _with_suffix(str(token.attrGet("href")), suffix))
    cuts = [at for at, block in enumerate(blocks) if not at or _opens_screen(block)]
    parts = []
    for start, end in pairwise([*cuts, len(blocks)]):
        html = Html(parser.renderer.render(blocks[start:end], parser.options, {}))
        heading = blocks[start + 1].content if _opens_screen(blocks[start]) else ""
        is_bare = bool(heading) and end - start == 3
        parts.append(Part(html, heading, is_bare))
    return parts


def _opens_screen(block: Token) -> bool:
    return block.type == "heading_open" and block.level == 0 and block.tag in ("h1", "h2", "h3")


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


def _parts(cells: Sequence[Cell], suffix: str) -> Iterator[Part]:
    views = 0
    for cell in cells:
        yield from _prose(cell.markdown, suffix)
        for view in cell.views:
            views += 1
            body = h("div.blank")
            if views <= PICTURED:
                body = h("fieldset.body", _first_look(view), disabled=True)
            yield Part(body, view=view)


def _page(cells: Sequence[Cell], page: str, suffix: str) -> str:
    root = "../" * page.count("/")
    with linking(root, suffix):
        parts = list(_parts(cells, suffix))
    seconds = 2 if suffix == ".ipynb" else 9
    bar = h("progress", value="0", data_seconds=seconds, aria_label="Starting")
    starting = h("div.starting", "Starting…", bar, Html(CREEP), role="status")
    views = [part.view for part in parts if part.view]
    body = join(part.html for part in parts)
    tag = "div.roomy" if any(view.roomy for view in views) else "div"
    if page.rpartition(".")[0] not in WHOLE_PAGES and any(part.heading for part in parts):
        body = screens(parts)
        tag = "div.slides"
    whole = h(tag, starting, body, id="gk-preview", data_widgets=len(views))
    styles = font_faces(f"{root}../fonts/") + stylesheet()
    pictured = f"{sprite_sheet(whole)}{whole}"
    return f"{OPENING}<style id=gk-style>{styles}</style>{BODY}{TOO_OLD}{pictured}"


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
