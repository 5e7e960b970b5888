"""The parts of a player aid, shared by the "At the table" pages and the handouts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import Entry, Game, Line, Match
from gamekit.scene import palette
from gamekit.scene.svg import panel_svg

from ..html import Html, fold, h, icon, join, note, rule_chip, source_mark
from ..pictures import small


def pictures(match: Match, panels: Sequence[str]) -> Html:
    figures = (
        h("figure.figure", h("figcaption", panel.title), Html(panel_svg(panel)))
        for panel in match.scene(0, panels)
    )
    return h("div.still", figures) if panels else Html()


def teach(game: Game[Any]) -> Html:
    return join(
        h("section.teach", h("div", h("h3", title), h("p", text)), pictures(mid_game(game), panels))
        for title, text, panels in game.guide.teach
    )


def lines(game: Game[Any], items: Iterable[Line], tag: str = "ol", *, chips: bool = True) -> Html:
    def item(line: Line) -> Html:
        rule = game.rule(line.rule)
        return h("li", line.text, " ", rule_chip(rule) if chips else source_mark(rule.source))

    return h(f"{tag}.lines", map(item, items))


def tips(game: Game[Any]) -> Html:
    advice = h("ol", (h("li", tip) for tip in game.guide.tips))
    return note("info", h("p", h("strong", "Advice, not rules")), advice)


def notice(game: Game[Any]) -> Html:
    return note("remark", h("p", game.guide.notice)) if game.guide.notice else Html()


def credits(game: Game[Any]) -> Html:
    return h("p.credits", game.guide.credits, " This guide is unofficial.")


def badge(entry: Entry) -> Html:
    if entry.picture:
        return h("span.portrait", small(entry.picture))
    if not entry.icon:
        return Html()
    colour = entry.colour or palette.PAPER
    return h(
        "span.badge", icon(entry.icon), style=f"background:{colour};color:{palette.ink_on(colour)}"
    )


def entry_item(entry: Entry) -> Html:
    words = h("span", h("strong", entry.name), source_mark(entry.source), " ", entry.text)
    return h("li", badge(entry), words)


def groups(entries: Iterable[Entry]) -> dict[str, Html]:
    """A list for each group of the glossary."""
    found = list(entries)
    order = list(dict.fromkeys(entry.group for entry in found))
    found.sort(key=lambda entry: order.index(entry.group))
    grouped = groupby(found, lambda entry: entry.group)
    return {group: h("ul.entries", map(entry_item, members)) for group, members in grouped}


def components(game: Game[Any], s: Any) -> Html:
    """What every tile, card and symbol does."""
    lists = groups(game.glossary(s))
    return join(fold(group, entries, name=group) for group, entries in lists.items())
