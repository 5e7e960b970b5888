"""Building HTML in which all text is escaped unless it is already `Html`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from gamekit.core.rules import HOUSE_RULE, MARKS, Rule
from gamekit.scene.icons import glyph

Html = Markup  # text that is safe to show
VOID = ("input", "br", "link", "meta")

# The way to the front page's folder and the ending of a page's file, where links are written out.
_linking: ContextVar[tuple[str, str] | None] = ContextVar("linking", default=None)


def _gather(children: Iterable[Any], markup: list[str]) -> list[str]:
    for child in children:
        if isinstance(child, Html):
            markup.append(child)
        elif not isinstance(child, str) and isinstance(child, Iterable):
            _gather(child, markup)
        elif child is not None and child is not False and child != "":
            markup.append(escape(child))
    return markup


def join(*children: Any) -> Html:
    """Children one after another. None, False and "" are left out; iterables are flattened."""
    return Html("".join(_gather(children, [])))


def h(tag: str, *children: Any, **attributes: Any) -> Html:
    """An element. `h("p.note")` has the class gk-note; `data_do=` writes data-do."""
    name, *classes = tag.split(".")
    opening = name
    if classes:
        opening += f' class="{" ".join("gk-" + one for one in classes if one)}"'
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(value)
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    if name in VOID:
        return Html(f"<{opening}>")
    return Html("".join([*_gather(children, [f"<{opening}>"]), f"</{name}>"]))


@cache
def icon(name: str) -> Html:
    width, height, path = glyph(name)
    return h("svg.icon", h("path", d=path), viewBox=f"0 0 {width} {height}", aria_hidden="true")


def button(
    text: Any, do: str, arg: Any = None, *, look: str = "", sign: str = "", **attributes: Any
) -> Html:
    """A button that calls the view's `do_<do>` method with `arg`, as a string."""
    signed = [icon(sign)] if sign else []
    return h(f"button.button.{look}", signed, text, data_do=do, data_arg=arg, **attributes)


def select(
    label: Any, choices: Mapping[Any, str], value: Any, do: str, arg: Any = None, **attributes: Any
) -> Html:
    """A labelled drop-down that calls `do_<do>(arg, value)`."""
    options = (h("option", text, value=str(k), selected=k == value) for k, text in choices.items())
    chooser = h("select", options, data_do=do, data_arg=arg, **attributes)
    return h("label.field", h("span", label), chooser)


def search_box(label: str, text: str, do: str, placeholder: str = "") -> Html:
    """A box that calls `do_<do>(text)` as the person types."""
    words = {"aria_label": label, "placeholder": placeholder or f"{label}…", "value": text}
    return h("input", type="search", maxlength=300, data_do=do, data_live=True, **words)


def number_form(label: str, do: str, submit: str) -> Html:
    box = h("label.field", h("span", label), h("input", type="number", required=True, step=1))
    return h("form.choices", box, h("button.button.go", submit), data_do=do)


def tick(label: Any, on: bool, do: str, arg: Any = None, **attributes: Any) -> Html:
    box = h("input", type="checkbox", checked=on, data_do=do, data_arg=arg, **attributes)
    return h("label.tick", box, h("span", label))


def upload(label: str, do: str, accept: str, limit: int, *, multiple: bool = False) -> Html:
    """A file chooser that calls `do_<do>(files)`. The browser refuses files past the limit."""
    chooser = h(
        "input.unseen", type="file", accept=accept, multiple=multiple, data_do=do, data_limit=limit
    )
    return h("label.button", icon("folder-open"), label, chooser)


def fold(summary: Any, *children: Any, name: str, open_: bool = False) -> Html:
    """A section that the reader opens. It stays as they left it while `name` is the same."""
    return h("details.fold", h("summary", summary), children, data_key=name, open=open_)


@contextmanager
def linking(root: str, suffix: str) -> Iterator[None]:
    """Meanwhile, links get their addresses here. Otherwise web/links.js gives them."""
    token = _linking.set((root, suffix))
    try:
        yield
    finally:
        _linking.reset(token)


def link(text: Any, page: str, query: str = "", look: str = "", **attributes: Any) -> Html:
    """A link to one of the notebooks, such as "rules"."""
    if way := _linking.get():
        root, suffix = way
        return h(f"a.{look}", text, href=f"{root}{quote(page)}{suffix}{query}", **attributes)
    return h(f"a.{look}", text, data_page=page, data_query=query or None, **attributes)


def note(look: str, *children: Any) -> Html:
    """A boxed message: `look` is good, bad or info."""
    return h(f"div.note.{look}", children)


def source_mark(source: str) -> Html:
    return Html() if source == "confirmed" else h("span.mark", source, title=MARKS[source])


def doubts(rule: Rule) -> Html:
    """What to check in the printed rulebook, if anything."""
    doubt = [MARKS[rule.source]] if rule.source != "confirmed" else []
    text = " ".join([*doubt, rule.caveat]).strip()
    return h("p.doubt", text) if text else Html()


def rule_chip(rule: Rule, opened: bool = False) -> Html:
    """A rule's title, which opens to its text."""
    if rule.source == HOUSE_RULE:  # it equals the printed rule, so it cannot share the cache
        return _chip(rule, opened)
    return _printed_chip(rule, opened)


@cache
def _printed_chip(rule: Rule, opened: bool) -> Html:
    return _chip(rule, opened)


def _chip(rule: Rule, opened: bool) -> Html:
    mark = source_mark(rule.source) or (rule.caveat and h("span.mark", "note"))
    title = h("summary", h("span", rule.title, mark))
    body = h("div", h("p", rule.text), doubts(rule))
    return h("details.rule", title, body, data_key=f"{rule.id}{opened}", open=opened)


def dialog(opener: Any, title: str, *children: Any, name: str) -> Html:
    """A button that opens a sheet over the page. The browser opens and closes it."""
    close = h("button.button.plain", icon("xmark"), data_close=True, aria_label="Close")
    sheet = h("div", h("header", h("h2", title), close), children, role="dialog", aria_label=title)
    summary = h("summary.button.tab", opener)
    return h("details.dialog", summary, h("div.veil", sheet), data_key=name)


def sums(rows: Iterable[tuple[Any, Any, str]]) -> Html:
    """Arithmetic: rows of a label, a number and a look ("", "now" or "total")."""
    cells = (h(f"tr.{look}", h("td", label), h("td", number)) for label, number, look in rows)
    return h("table.sums", h("tbody", cells))
