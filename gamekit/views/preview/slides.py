"""A lesson's preview, cut into screens as web/screens.js will cut the live page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..html import Html, h, join
from ..view import View

# Show the screen that the address names, or with ?view=page all of them as one page.
CHOOSE = """<script>{ const page = document.currentScript.parentNode;
  const slides = [...page.querySelectorAll(".gk-slide")], name = location.hash.slice(1);
  const named = slides.find((slide) => slide.dataset.names.split(" ").includes(name));
  const shown = name === "the-last-screen" ? slides.at(-1) : named ?? slides[0];
  if (/[?&]view=page/.test(location.search)) {
    page.classList.remove("gk-slides");
    for (const slide of slides) slide.replaceWith(...slide.querySelector(".gk-matter").children);
    for (const el of page.querySelectorAll(".gk-fitted")) el.classList.remove("gk-fitted");
  } else {
    shown.dataset.shown = "";
    try { if (sessionStorage["gamekit.presenting"]) document.body.classList.add("gk-presenting") }
    catch {}
  } }</script>"""


class Part(NamedTuple):
    """Some prose, which may begin with a `heading` or be nothing but it, or else a cell's output.

    Of outputs, views have their `number` in the notebook.
    """

    body: Html
    heading: str = ""
    is_bare: bool = False
    view: View | None = None
    number: int | None = None
    is_output: bool = False

    def html(self, is_fitted: bool = False) -> Html:
        if self.view is None:
            return h("div.output" if self.is_output else "div.prose", self.body)
        look = "gk gk-full" if self.view.roomy else "gk"
        look = "gk gk-fitted" if is_fitted else look
        return h("div", self.body, class_=look, data_number=self.number)


def _grouped(parts: Sequence[Part]) -> list[list[Part]]:
    groups: list[list[Part]] = [[]]
    for part in parts:
        has_title = any(earlier.heading for earlier in groups[-1])
        if part.heading and has_title and not groups[-1][-1].is_bare:
            groups.append([])
        groups[-1].append(part)
    return groups


def _way(here: int, total: int) -> Html:
    segments = [h("i.past")] * here + [h("i.current")] + [h("i")] * (total - here - 1)
    summary = h("summary", h("span.segments", segments), h("span", f"{here + 1} of {total}"))
    back = h("button.button", "Back", disabled=True)
    return h("div", back, h("details.stops", summary), class_="gk gk-way")


def _slide(parts: Sequence[Part], here: int, total: int) -> Html:
    views = [part.view for part in parts if part.view]
    matter = [part.html() for part in parts]
    layout = "text"
    if len(views) == 1 and parts[-1].view and views[0].roomy:
        layout = "table"
    elif len(views) == 1 and parts[-1].view and hasattr(views[0], "light"):
        layout = "board"
        matter[-1] = parts[-1].html(is_fitted=True)
    title = [part.heading for part in parts if part.heading][-1]
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))
    return h(
        "section.slide",
        _way(here, total),
        h("div.matter", matter),
        h("div", h("button.button", "Next", disabled=True), class_="gk gk-onward"),
        data_layout=layout,
        data_names=" ".join([name, *(view.key for view in views)]),
    )


def screens(parts: Sequence[Part]) -> Html:
    bars = [part for part in parts if part.view and part.view.kind == "page"]
    groups = _grouped([part for part in parts if part not in bars])
    slides = (_slide(group, at, len(groups)) for at, group in enumerate(groups))
    return join((bar.html() for bar in bars), slides, Html(CHOOSE))
