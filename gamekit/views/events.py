"""Events and refusals, each with its rule."""

from __future__ import annotations

from collections.abc import Iterable

from gamekit.core.events import Event, Reason

from .html import Html, h, join, note, rule_chip
from .pictures import said


def reason(lead: str, why: Reason, look: str = "bad", *more: Html) -> Html:
    return note(look, h("p", h("strong", lead), " ", said(why)), rule_chip(why.rule), *more)


def event_item(event: Event, explained: bool = False, at: int | None = None) -> Html:
    """`at` is its place in a log, which lets the browser keep the lines that it has."""
    points = h(f"b.points.{event.track}", f"{event.points:+}") if event.track else ""
    chip = rule_chip(event.rule, explained)
    return h("li", points, h("span", said(event)), " ", chip, data_key=at)


def event_list(events: Iterable[Event]) -> Html:
    items = join(map(event_item, events))
    return h("ul.events", items) if items else Html()
