"""A page as it first looks, in plain HTML, to be read while its Python starts.

A preview opens the document, and Voila's own page follows it: browsers merge the second `html` and
`body` into the first. So the first paint waits for no script. web/page.js takes it away.
"""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from .course import read_notebook, run
from .html import Html, h
from .surface import stylesheet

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


def _prose(markdown: str) -> Html:
    html = MarkdownIt("js-default").render(markdown)
    return h("div.prose", Html(html))


def _parts(path: Path) -> Iterator[Html]:
    number = 0
    with contextlib.chdir(path.parent):
        for markdown, widgets in run(Path(path.name)):
            yield _prose(markdown) if markdown else Html()
            for widget in widgets:
                number += 1
                if number > PICTURED:
                    yield Html('<div class="gk gk-blank"></div>')
                    continue
                html = re.sub(r"<(button|input|select|textarea)\b", r"<\1 disabled", widget.html())
                yield Html(f'<div class="gk">{h("div.body", Html(html))}</div>')


def _page(parts: Iterator[Html], depth: int, suffix: str) -> str:
    body = re.sub(
        r'data-page="([^"]*)"(?: data-query="([^"]*)")?',
        lambda found: f'href="{"../" * depth}{found[1]}.ipynb{found[2] or ""}"',
        "".join(parts),
    )
    body = re.sub(r'(href="[^":?#]*)\.ipynb', rf"\1{suffix}", body)
    body = re.sub(r' (data-(do|here|home|progress|present)|id)="[^"]*"', "", body)
    bar = h(
        "progress", value="0", data_seconds=2 if suffix == ".ipynb" else 9, aria_label="Starting"
    )
    starting = h("div.starting", "Starting…", bar, Html(CREEP), role="status")
    page = h(f"div.{'roomy' * ('gk-full' in body)}", starting, Html(body), id="gk-preview")
    return f"{OPENING}<style id=gk-style>{stylesheet()}</style>{BODY}{page}"


def preview(root: Path, page: str, query: str = "", suffix: str = ".ipynb") -> str:
    """The notebook at `page` under `root`, which this runs. Links to pages end in `suffix`."""
    os.environ["QUERY_STRING"] = query
    html = _page(_parts(root / page), page.count("/"), suffix)
    return html if query or "/" in page else html + OTHER_GAME


def prose_preview(root: Path, page: str) -> str:
    """The same with no widgets, for when there is no time to run the notebook."""
    cells = read_notebook(root / page)["cells"]
    parts = (_prose(cell["source"]) for cell in cells if cell.get("cell_type") == "markdown")
    return _page(parts, page.count("/"), ".ipynb")
