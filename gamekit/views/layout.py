"""Arrangements that several views use."""

from __future__ import annotations

from typing import Any

from .html import Html, h


def card(stage: Html, *side: Any, tools: Any = ()) -> Html:
    """The usual layout: the picture, and beside it the question with its buttons."""
    panel = h("div.side", h("div.talk", side), h("div.tools", tools) if tools else "")
    return h("div.card.staged", stage, h("div.aside", panel))


def live(*children: Any) -> Html:
    """A part that screen readers read out when it changes."""
    return h("div.said", children, aria_live="polite")
