"""Help for the person at a table: warnings before a move, hints, and a review after the game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gamekit.coach import advice
from gamekit.core import Action, count, saved

from ..events import reason
from ..html import Html, button, h, join, note
from ..messages import message
from .review import Review
from .tabs import REVIEW

if TYPE_CHECKING:
    from . import Table


def _in_full(hint: advice.Hint) -> str:
    story = " ".join(event.text for event in hint.events[-3:])
    gain = count(round(hint.gain), "point")
    worth = f" We estimate it is worth {gain} by the end." if hint.gain >= 1 else ""
    return (f"Then: {story}" if story else "") + worth


def _briefly(hint: advice.Hint) -> str:
    """One sentence, as each line takes room from the board: what scores, or else what is next."""
    scoring = [event for event in hint.events if event.points]
    events = scoring or hint.events
    return f"Then: {events[0].text}" if events else ""


class Coaching:
    def __init__(self, table: Table) -> None:
        self.table = table

    def warning(self, action: Action) -> Html:
        """Each classic mistake is warned of once."""
        table = self.table
        warning = table.match.warning(action) if table.warn else None
        if warning is None or warning.rule.id in table.warned:
            return Html()
        table.warned.append(warning.rule.id)
        off = button("No more warnings", "warnings", "", look="plain.opt-out")
        return reason("Are you sure?", warning, "remark.warning", off)

    @message
    def do_warnings(self, on: Any) -> None:
        self.table.warn = bool(on)

    def suggest(self) -> Iterator[None]:
        table = self.table
        asked_at = (table.stamp, table.message)
        hint = yield from advice.hint(table.match)
        if asked_at == (table.stamp, table.message):  # the person has done nothing else since
            self.offer(hint)

    def offer(self, hint: advice.Hint) -> None:
        table = self.table
        table.do_cancel()
        table.suggested = hint.action
        move = button(f"Try: {table.match.label(hint.action)}", "move", hint.action, look="go")
        words = _briefly(hint) if table.is_phone else _in_full(hint)
        table.message = note("info", h("div.suggestion", move, h("p.small", words)))

    @message
    def do_hint(self) -> None:
        if self.table.can_move():
            self.table.message = note("info", h("p", "Thinking…"))
            self.table.work(self.suggest())

    @message
    def do_review(self, seat: str = "") -> None:
        table = self.table
        if table.done:
            whose = int(seat) if seat else table.viewer or 0
            rules = (rule for by, rule in table.refused_by if by in (None, whose))
            table.review = Review(table.match, whose, list(dict.fromkeys(rules)))
            table.tabs.do_tab(REVIEW)
            table.work(table.review.prepare())

    @message
    def do_retry(self, move: str) -> None:
        match = self.table.match
        again = match.at(int(move))
        again.branches = [*again.branches[: saved.MAX_BRANCHES - 1], tuple(match.history)]
        self.table.replace(again)

    def review_buttons(self) -> Html:
        humans = self.table.humans
        if len(humans) < 2:
            return button("Review the game", "review", look="go")
        names = self.table.match.names
        return join(button(f"Review for {names[at]}", "review", at, look="go") for at in humans)
