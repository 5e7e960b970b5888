"""A table as a spectator sees it, with nobody's secrets."""

from __future__ import annotations

from typing import Any

from gamekit.core import Match, Shuffled
from gamekit.core.events import as_seen
from gamekit.scene import Panel
from gamekit.scene.marks import Marks
from gamekit.scene.panel import BOARD

from .. import house
from ..events import event_list
from ..html import Html, button, h, join
from ..layout import card
from ..playing import Looking, touched
from ..table import holders
from .game import SharedGame

NOBODY = -1  # a seat from which everyone's secrets are hidden
LATELY = 4  # events


def _seen(match: Match) -> Any:
    return match.game.seen_by(match.state, NOBODY)


def _face_down(match: Match, seen: Any, seat: int) -> dict[int, list[Any]]:
    """The piles that are hidden from a seat, by their ids."""
    hidden = (one for one in match.game.secrets(seen, seat) if isinstance(one, Shuffled))
    return {id(pile): pile for secret in hidden for pile in secret.piles}


def _boards(match: Match) -> list[Panel]:
    """From the side of the player to move, whose hand is emptied so that it is not drawn."""
    seat = match.to_move or 0
    seen = _seen(match)
    hidden_from_them = _face_down(match, seen, seat)
    for place, pile in _face_down(match, seen, NOBODY).items():
        if place not in hidden_from_them:
            pile.clear()
    drawn = (one for one in match.game.picture(seen, seat, True) if isinstance(one, Panel))
    return [panel for panel in drawn if panel.role == BOARD and not panel.extra]


def _when(match: Match) -> str:
    if match.result:
        return match.result.text
    return "Setup" if match.in_setup else f"{match.game.guide.round} {max(1, match.round)}"


def _scores(game: SharedGame) -> Html:
    match = game.match
    seen = _seen(match)
    rows = []
    for seat in seen.seats:
        standing = match.game.look.standing(seen, seat)
        chair = game.chairs[seat]
        who = "computer" if chair.bot else game.player(seat)
        notes = [" (away)" if game.is_away(seat) else "", " ◂" if seat == match.to_move else ""]
        score = " · ".join(str(score.number) for score in standing.scores)
        name = h("span.named", standing.name, style=holders.colours(standing))
        rows.append(h("span.seated", name, h("span", who, notes), h("b", score)))
    return join(rows)


def table_summary(game: SharedGame, table: int) -> Html:
    words = [h("strong", f"Table {table + 1}"), h("small", _when(game.match)), _scores(game)]
    return button(words, "pick", table, look="summary", data_key=table)


def spectator_card(game: SharedGame, table: int, view: Looking) -> Html:
    match = game.match
    seen = _seen(match)
    raws = [as_seen(raw, NOBODY, match.names) for raw in match.state.events[-LATELY:]]
    events = [match.game.event(raw, seen) for raw in raws]
    marks = Marks(changed=touched(events), chosen=view.lit())
    stand_ins = (
        button(f"Let the computer play for {game.player(seat)}", "replace", f"{table}:{seat}")
        for seat in seen.seats
        if game.is_away(seat) and not match.is_over
    )
    return card(
        view.stage.show(_boards(match), marks),
        h("p.title", f"Table {table + 1} · {_when(match)}"),
        h("div.summary", _scores(game)),
        house.chip(match.game, match.state.options),
        stand_ins,
        view.about(),
        event_list(reversed(events)),
        tools=button("All tables", "pick", ""),
    )
