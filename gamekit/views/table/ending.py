"""The end of a game: its last scoring, line by line, and then the winner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.scene import kit

from ..events import event_item, reason
from ..html import Html, h
from ..pictures import sign, small

if TYPE_CHECKING:
    from . import Table

IN_VIEW = 3  # lines, while they are told one by one: the newest must need no scrolling


def ending(table: Table) -> Html:
    match = table.match
    lines = table.playback.last_scoring()
    told = len(lines) - table.playback.lines_held_back
    is_told = not table.playback.is_on
    totals = list(match.scores())
    for line in lines[told:]:
        if line.seat is not None and line.track == match.game.tracks[-1]:
            totals[line.seat] -= line.points
    seats = []
    for seat, total in enumerate(totals):
        standing = match.game.look.standing(match.state, seat)
        has_won = is_told and seat in match.winners
        seats.append(
            h(
                "li.winner" if has_won else "li",
                sign("crown") if has_won else "",
                small(kit.meeple(standing.colour, standing.letter, 0, 0)),
                h("span", standing.name),
                h("b", total) if standing.scores else "",
            )
        )
    first = 0 if is_told else max(0, told - IN_VIEW)
    last = min(told, len(lines) - 1)  # the very last line names the winner
    items = [event_item(lines[at], at=at) for at in range(first, last)]
    return h(
        "div.ending",
        h("ul.podium", seats),
        reason("Game over.", match.result, "good") if is_told and match.result else "",
        h("ul.events", items),
    )
