"""A page as it first looks, in plain HTML, to be read while its Python starts."""

from __future__ import annotations

from collections.abc import Sequence

from ..html import Html, h, join
from ..view import View
from .slides import Part, screens

WHOLE_PAGES = ("index", "play", "practice", "rules", "desk", "what-if")  # as in web/screens.js
PHONE = 390  # pixels
OPENING = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">"""
NO_ICON = '<link rel="icon" href="data:,">'
BODY = """<body class="jp-Notebook gk-served"><script>
if (!/theme=/.test(location.search) && matchMedia("(prefers-color-scheme: dark)").matches)
  document.body.dataset.jpThemeLight = "false"</script>"""
# In the oldest JavaScript, since it is for browsers that cannot read the rest.
TOO_OLD = """<script>if (!(window.AbortSignal && AbortSignal.timeout
  && CSS.supports("width: 1cqw") && CSS.supports("selector(:has(a))"))) document.write(
  '<p role="alert" style="position:relative;z-index:9999;margin:0;padding:16px;color:#000;'
  + 'background:#ffe08a;font:18px sans-serif">This browser is too old for these pages. '
  + 'They need iOS 16, Safari 16, Chrome 105 or Firefox 121, or later.</p>')</script>"""
# A shared page shows the game in its address, which a preview made beforehand cannot know.
OTHER_GAME = """<script>if (/[?&#]game=/.test(location.href))
  for (const el of document.querySelectorAll("#gk-preview > .gk")) el.style.opacity = 0</script>"""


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


def view_part(view: View, number: int) -> Part:
    """A view that cannot be used yet."""
    return Part(h("fieldset.body", _first_look(view), disabled=True), view=view, number=number)


def _has_screens(parts: Sequence[Part], page: str) -> bool:
    return page.rpartition(".")[0] not in WHOLE_PAGES and any(part.heading for part in parts)


def matter(parts: Sequence[Part], page: str, starting: str = "") -> Html:
    """All that the page's body shows."""
    views = [part.view for part in parts if part.view]
    body = join(part.html() for part in parts)
    tag = "div.roomy" if any(view.roomy for view in views) else "div"
    if _has_screens(parts, page):
        body = screens(parts)
        tag = "div.slides"
    return h(tag, starting, body, id="gk-preview", data_widgets=len(views))
