"""A site's pages as whole HTML. A build runs this in the copy of gamekit that the site gets."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.core import GamekitError
from gamekit.core.chance import dealing_from
from gamekit.games import guides
from gamekit.views.html import Html, h, join, linking
from gamekit.views.notebooks import Printed, outputs, read_notebook
from gamekit.views.pictures import sprite_sheet
from gamekit.views.preview import BODY, OPENING, OTHER_GAME, TOO_OLD, matter, view_part
from gamekit.views.preview.prose import prose
from gamekit.views.preview.slides import Part
from gamekit.views.view import View

from .head import head
from .hosting import PICTURED_SEED, enter

JUPYTER = ("IPython", "anywidget", "ipycanvas", "ipywidgets", "traitlets")
FOR_ANY_GAME = ("desk.ipynb", "play.ipynb", "practice.ipynb", "rules.ipynb")
MOST_STEPS = 40


class Site(NamedTuple):
    """`url` is where it will be, if that is known. `app` is the folder of its scripts."""

    url: str
    app: str
    scripts: list[str]
    python: Mapping[str, Any]  # `Setup` in web/site/types.d.ts


def _output(thing: object) -> Part:
    """As a notebook shows it."""
    for method in ("_repr_html_", "_repr_svg_"):
        if hasattr(thing, method):
            return Part(Html(getattr(thing, method)()), is_output=True)
    text = thing if isinstance(thing, Printed) else repr(thing)
    return Part(h("pre", text, tabindex=0), is_output=True)


def _with_attachments(markdown: str, cell: Mapping[str, Any]) -> str:
    for name, kinds in cell.get("attachments", {}).items():
        for mime, data in kinds.items():
            address = f"data:{mime};base64,{''.join(''.join(data).split())}"
            markdown = markdown.replace(f"attachment:{name}", address)
    return markdown


def _parts(file: Path) -> Iterator[Part]:
    cells = read_notebook(file)["cells"]
    cells = [cell for cell in cells if cell.get("cell_type") in ("markdown", "code")]
    number = 0
    for cell, (markdown, shown) in zip(cells, outputs(file), strict=True):
        yield from prose(_with_attachments(markdown, cell), ".html", with_html=True)
        for thing in shown:
            if isinstance(thing, View):
                yield view_part(thing, number)
                number += 1
            else:
                yield _output(thing)


def _steps(view: View) -> list[Html]:
    """How it looks after each press of Next, so that they can be read before Python is up."""
    looks = [view.html()]
    while 'data-do="next"' in looks[-1] and not view.roomy and len(looks) < MOST_STEPS:
        view.receive({"do": "next"})
        look = view.html()
        if look == looks[-1]:
            break
        looks.append(look)
    return looks[1:]


def _waiting(view: View) -> dict[str, Any]:
    """`Waiting` in web/site/types.d.ts. Its HTML is in the page."""
    frame = {**view.next_frame(), "html": "", "symbols": {}}
    return {"classes": view.css_classes(), "frame": frame, "steps": _steps(view)}


def _as_script(data: object, name: str) -> Html:
    text = json.dumps(data, ensure_ascii=False).replace("</", "<\\/").replace("<!", "\\u003c!")
    return h("script", Html(text), type="application/json", id=name)


def page_html(site: Site, page: str, query: str = "") -> str:
    """Run the notebook. It fails if it needs Jupyter."""
    os.environ["QUERY_STRING"] = query
    file = enter(page)
    root = "../" * page.count("/")
    with linking(root, ".html"), dealing_from(PICTURED_SEED):
        parts = list(_parts(file))
        shown = matter(parts, page)
        views = [part.view for part in parts if part.view]
        if len(set(views)) < len(views):
            raise GamekitError("It shows one widget twice.")
        waiting = [_waiting(view) for view in views]
    steps = "".join(step for one in waiting for step in one["steps"])
    about = {"notebook": page, "app": site.app, "python": site.python, "views": waiting}
    app = f"{root}../../{site.app}/"
    return join(
        Html(OPENING),
        head(file, page, site.url, query),
        h("link", rel="stylesheet", href=f"{app}style.css", id="gk-style"),
        Html(BODY + TOO_OLD),
        sprite_sheet(shown + steps),
        shown,
        "" if "/" in page else Html(OTHER_GAME),
        _as_script(about, "gk-page"),
        (h("link", rel="modulepreload", href=app + script) for script in site.scripts),
        h("script", type="module", src=f"{app}site/main.js"),
    )


def write_pages(site: Site, pages: list[str], folder: Path) -> None:
    """Write those that need no Jupyter. A page for any game also gets a file for each."""
    sys.modules.update(dict.fromkeys(JUPYTER))  # type: ignore[arg-type]
    sys.path.insert(0, "")
    for page in pages:
        queries = {".html": ""}
        if page in FOR_ANY_GAME:
            queries |= {f".{game}.html": f"game={game}" for game in guides()}
        try:
            written = {suffix: page_html(site, page, query) for suffix, query in queries.items()}
        except GamekitError:
            continue  # it is for Voici, whose preview says so if the notebook itself is at fault
        for suffix, html in written.items():
            file = (folder / page).with_suffix(suffix)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(html, "utf-8")


if __name__ == "__main__":
    write_pages(Site(*json.loads(sys.argv[1])), sys.argv[3:], Path(sys.argv[2]).resolve())
