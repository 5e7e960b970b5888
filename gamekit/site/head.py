"""What a page says of itself: to a tab, a search engine, a chat's preview and a home screen."""

from __future__ import annotations

import textwrap
from html import unescape
from pathlib import Path
from urllib.parse import quote

from gamekit.games import guides
from gamekit.views.address import asked_for
from gamekit.views.html import Html, h, join
from gamekit.views.notebooks import describe, read_notebook
from gamekit.views.preview.prose import prose

ICON = "icon.png"
MANIFEST = "manifest.webmanifest"
BAR_COLOUR = "#17252b"
LONGEST = 200  # characters of a description
OF_ANY_PAGE = "Learn a board game by playing it. You make every move, and we show you why it works."


def _description(file: Path) -> str:
    """The notebook's own, or else its first paragraph."""
    notebook = read_notebook(file)
    if own := notebook["metadata"].get("description"):
        return str(own)
    texts = (cell["source"] for cell in notebook["cells"] if cell.get("cell_type") == "markdown")
    html = "".join(part.body for text in texts for part in prose(text, ""))
    paragraph = Html(html.partition("<p>")[2].partition("</p>")[0]).striptags()
    return textwrap.shorten(paragraph, LONGEST, placeholder="…") or OF_ANY_PAGE


def title_of(file: Path, game: str = "") -> str:
    title = unescape(describe(file, file.parent).title)
    guide = guides().get(game)
    return title if not guide or guide.title in title else f"{title} · {guide.title}"


def tags(title: str, description: str, top: str, url: str, path: str) -> Html:
    """`top` is the way to the site's folder. Most chats show a picture only if `url` is known."""
    previews = {"title": title, "description": description, "type": "website"}
    previews["image"] = (url or top) + ICON
    if url:
        previews["url"] = url + quote(path)
    return join(
        h("title", title),
        h("meta", name="description", content=description),
        (h("meta", property=f"og:{name}", content=text) for name, text in previews.items()),
        h("meta", name="twitter:card", content="summary"),
        h("meta", name="theme-color", content=BAR_COLOUR),
        h("link", rel="manifest", href=top + MANIFEST),
        h("link", rel="icon", href=top + ICON),
        h("link", rel="apple-touch-icon", href=top + ICON),
    )


def head(file: Path, page: str, url: str, query: str = "") -> Html:
    title = title_of(file, asked_for("game", query) or page.partition("/")[0])
    top = "../" * (page.count("/") + 2)
    path = f"voici/render/{Path(page).with_suffix('.html').as_posix()}"
    return tags(title, _description(file), top, url, path)


def front(file: Path, url: str) -> Html:
    """The site's own address, which leads to the front page."""
    way = "voici/render/index.html"
    return join(
        Html('<!doctype html><html lang="en"><meta charset="utf-8">'),
        tags(title_of(file), _description(file), "", url, ""),
        h("meta", http_equiv="refresh", content=f"0; url={way}"),
        h("a", "Open the front page", href=way),
    )
