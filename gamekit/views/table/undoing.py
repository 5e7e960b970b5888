"""Undo and Redo at a table. Undo asks first whenever it costs anyone anything."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from gamekit.core import Match, series
from gamekit.core.frame import Moment

from ..html import Html, button, h, join, note
from ..messages import move_message
from ..pictures import sign

if TYPE_CHECKING:
    from . import Table


def is_a_choice(match: Match, watchers: Collection[int]) -> bool:
    """Whether the seat to move is asked. A single move is made unasked, unless that would tell."""
    asked = match.state.asked
    if asked and len(watchers) > 1 and asked.must_be_asked(match.state):
        return True
    return len(match.legal_actions()) > 1


def last_choice(match: Match, seats: Collection[int], watchers: Collection[int]) -> Match | None:
    """The match just before the last real choice that one of these seats made."""
    back = match.copy()
    while back.moves > back.first_move:
        back.undo()
        if back.to_move in seats and is_a_choice(back, watchers):
            return back
    return None


def choosers(back: Match, now: Match, watchers: Collection[int]) -> list[int]:
    """The seats that made a real choice on the way from one moment to the other."""
    replay = back.copy()
    seats = []
    for move in now.history[back.moves :]:
        if replay.to_move is not None and is_a_choice(replay, watchers):
            seats.append(replay.to_move)
        replay.play(move)
    return seats


def _hidden_from(table: Moment, seat: int) -> Counter[Any]:
    secrets = table.game.secrets(table.state, seat)
    return Counter(item for secret in secrets for item in secret.contents())


def revealed(back: Match, now: Match, seats: Collection[int]) -> bool:
    """Whether one of these seats has seen a hidden thing since, or how chance is going to fall."""
    if now.state.rolls != back.state.rolls:
        return True
    tables = [back, *now.frames(back.moves + 1), now]
    for seat in seats:
        hidden = [_hidden_from(table, seat) for table in tables]
        if any(before - after for before, after in pairwise(hidden)):
            return True
    return False


class Undoing:
    def __init__(self, table: Table, undone: Collection[Collection[str]] = ()) -> None:
        self.table = table
        self.undone = [list(moves) for moves in undone]  # what each Undo took back, the latest last

    def _own_choice(self) -> Match | None:
        """Before the last choice of whoever holds the device or, failing that, of any person."""
        table = self.table
        if handed_over := table.stand_in.before():
            return handed_over
        holder = table.holder if table.covered else table.viewer
        own = None if holder is None else last_choice(table.match, [holder], table.watchers)
        return own or last_choice(table.match, table.humans, table.watchers)

    def _question(self, back: Match) -> Html:
        """What going back would cost, if anything."""
        table = self.table
        now = table.match
        presser = back.to_move if table.covered else table.viewer
        people = [seat for seat in choosers(back, now, table.watchers) if seat in table.humans]
        others = [now.names[seat] for seat in dict.fromkeys(people) if seat != presser]
        costs = []
        if revealed(back, now, table.humans):
            costs.append("Something hidden has come to light since.")
        if others:
            costs.append(f"It takes back what {series(others)} did, too.")
        if not costs:
            return Html()
        less = Html()
        if people[-1] != back.to_move:
            less = button(f"Undo only {now.names[people[-1]]}'s last move", "undo", "last")
        lead = f"This goes back to {now.names[people[0]]}'s last choice."
        answers = (button("Undo anyway", "undo", "sure"), less, button("Keep playing", "cancel"))
        return note("remark", h("p", lead, " ", " ".join(costs)), h("div.choices", answers))

    @move_message
    def do_undo(self, answer: str = "") -> None:
        table = self.table
        back = (
            last_choice(table.match, table.humans, table.watchers)
            if answer == "last"
            else self._own_choice()
        )
        table.do_cancel()
        if back is None:
            table.message = note("info", h("p", "You have made no choice to undo yet."))
        elif not answer and (question := self._question(back)):
            table.message = question
        else:
            if table.covered:
                table.holder = None  # the device may have changed hands already
            self.undone.append(table.match.history[back.moves :])
            table.jump(back)
            table.carry_on()

    @move_message
    def do_redo(self) -> None:
        if self.undone:
            self.table.jump(self.table.match.after(*self.undone.pop()))
            self.table.carry_on()

    def buttons(self) -> Html:
        undo = button(
            [sign("undo"), h("span.word", "Undo")], "undo", disabled=not self.table.humans
        )
        return join(undo, button("Redo", "redo") if self.undone else "")
