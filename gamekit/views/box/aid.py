"""The parts of a player aid, shared by the "At the table" pages and the handouts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import Content, Entry, Game, Line, Match, State, Task
from gamekit.core.box import BOX_RULE
from gamekit.core.guide import Guide
from gamekit.core.rules import Rule
from gamekit.scene import palette
from gamekit.scene.svg import panel_svg

from ..html import Html, fold, h, icon, join, note, rule_chip, source_mark
from ..pictures import small

TO_REMEMBER = "Rules to remember"
IN_ORDER = ("turn", "scoring")
UNCOUNTED = "?"


def usual_table(game: Game[Any]) -> State:
    s: State = game.empty_table(game.usual_players, 0, {}, {})
    return s


def pictures(match: Match, panels: Sequence[str]) -> Html:
    figures = (
        h("figure.figure", h("figcaption", panel.title), Html(panel_svg(panel)))
        for panel in match.scene(0, panels)
    )
    return h("div.still", figures) if panels else Html()


def teach(game: Game[Any], s: State) -> Html:
    example = mid_game(game, len(s.seats), **s.options)
    sections = []
    for title, same in groupby(game.guide_for(s).teach, lambda part: part.title):
        parts = list(same)
        words = h("div", h("h3", title), h("p", " ".join(part.text for part in parts)))
        sections.append(h("section.teach", words, pictures(example, parts[0].panels)))
    return join(sections)


def cite(rule: Rule, guide: Guide) -> Html:
    """The rule to open, or only its mark if it speaks of something that is not in play."""
    words = f"{rule.title} {rule.text} {rule.caveat}".casefold()
    if any(word.casefold() in words for word in guide.unused):
        return source_mark(rule.source)
    return rule_chip(rule)


def lines(game: Game[Any], s: State, part: str) -> Html:
    """One of the guide's lists for this table, such as "turn"."""
    guide = game.guide_for(s)
    listed = getattr(guide, part)
    items = (h("li", text, " ", cite(game.rule(rule, s), guide)) for rule, text in listed)
    return h("ol.lines" if part in IN_ORDER else "ul.lines", items)


def marked(game: Game[Any], s: State, items: Iterable[Line | Task]) -> Html:
    """A list's items for print, where no rule can be opened."""
    return join(h("li", one.text, " ", source_mark(game.rule(one.rule, s).source)) for one in items)


def tips(game: Game[Any]) -> Html:
    advice = h("ol", (h("li", tip) for tip in game.guide.tips))
    return note("info", h("p", h("strong", "Advice, not rules")), advice)


def notice(game: Game[Any]) -> Html:
    return note("remark", h("p", game.guide.notice)) if game.guide.notice else Html()


def credits(game: Game[Any], s: State | None = None) -> Html:
    guide = game.guide if s is None else game.guide_for(s)
    return h("p.credits", guide.credits, " This guide is unofficial.")


def _content(content: Content) -> Html:
    number = UNCOUNTED if content.number is None else content.number
    name = h("span", h("b", number), " ", h("strong", content.name))
    return h("li", h("span.portrait", small(content.picture)), h("p", name, content.text))


def box(game: Game[Any], s: State) -> Html:
    """What is in the box: each piece pictured, counted and named."""
    contents = list(game.contents(s))
    if not contents:
        return note("info", h("p", "We have no list of what is in this game's box."))
    sections = []
    for group, members in groupby(contents, lambda content: content.group):
        sections.append(h("section", h("p.kicker", group), h("ul.boxed", map(_content, members))))
    if any(content.number is None for content in contents):
        sections.append(h("p.doubt", f"{UNCOUNTED} marks a count that our sources do not give."))
    return h("div.stack", sections)


def box_under(game: Game[Any], rule: Rule) -> Html:
    """The pieces, if this is the rule that lists them."""
    return box(game, usual_table(game)) if rule.id == f"{game.id}.{BOX_RULE}" else Html()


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


def _thumbnail(entry: Entry) -> Html:
    about = h("p", entry.text, source_mark(entry.source))
    summary = h("summary", badge(entry), h("span", entry.name))
    return h("details", summary, about, data_key=f"{entry.group}:{entry.name}")


def gallery(game: Game[Any], s: State, wanted: str) -> Html:
    """The pictures of the pieces with these letters in their names. Each opens to what it does."""
    by_group: dict[str, list[Html]] = {}
    for entry in dict.fromkeys(game.glossary(s)):
        if wanted.strip().casefold() in f"{entry.group} {entry.name}".casefold():
            by_group.setdefault(entry.group, []).append(_thumbnail(entry))
    if not by_group:
        return note("info", h("p", "No piece has that in its name."))
    return join(
        h("section", h("p.kicker", group), h("div.gallery", thumbnails), data_key=group)
        for group, thumbnails in by_group.items()
    )
