"""The few pages that are no notebook."""

from __future__ import annotations

from gamekit.views.html import Html, h

RETRY_SECONDS = 5
HEAD = """<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">"""
STYLE = "font:18px/1.5 system-ui,sans-serif;max-width:30em;margin:15vh auto;padding:0 16px"
RETRY = f"<script>setTimeout(() => location.reload(), {RETRY_SECONDS * 1000})</script>"


def _notice(title: str, text: str, script: str = "") -> str:
    head = h("head", Html(HEAD), h("title", title))
    body = h("body", h("main", h("h1", title), h("p", text)), Html(script), style=STYLE)
    return f"<!doctype html>{h('html', head, body, lang='en')}"


def _to_the_front(prefix: str) -> Html:
    return h("a", "Go to the front page", href=prefix)


def missing(prefix: str) -> str:
    return _notice("There is no such page", _to_the_front(prefix))


def failed(prefix: str) -> str:
    return _notice("That could not be opened", _to_the_front(prefix))


FULL = _notice(
    "Every place is taken just now",
    "This page tries again every few seconds, and opens as soon as someone leaves.",
    RETRY,
)
