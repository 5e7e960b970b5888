"""A notebook's markdown as HTML."""

from __future__ import annotations

from itertools import pairwise
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..html import Html
from .slides import Part


def prose(markdown: str, suffix: str, with_html: bool = False) -> list[Part]:
    """Cut at each heading. Links to notebooks end in `suffix`."""
    parser = MarkdownIt("js-default", {"html": with_html})
    blocks = parser.parse(markdown)
    for block, following in pairwise(blocks):
        if block.type == "heading_open" and with_html:
            block.attrSet("id", following.content.replace(" ", "-"))  # as Jupyter names it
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
