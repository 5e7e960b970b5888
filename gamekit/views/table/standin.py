"""A coached game is short because the computer will play the person's moves for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.coach.bots import Easy
from gamekit.core import Action, Match

from ..html import Html, button, h
from ..messages import move_message

if TYPE_CHECKING:
    from . import Table

NEXT_RULE = "rule"
END = "end"
NO_NEW_RULE = "No new rule came up, so the computer played on to the end. Undo takes it back."


class StandIn:
    def __init__(self, table: Table, since: int | None = None) -> None:
        self.table = table
        self.until = ""  # NEXT_RULE or END, while it plays
        self.since = None if since is None else int(since)  # where it last took over
        self._has_moved = False  # since it was last asked to
        self._seeks_rule = False  # whether it was last asked for the next new rule

    @move_message
    def do_play_on(self, until: str) -> None:
        table = self.table
        table.rule_cards.put_away()
        table.rule_cards.has_room = True
        table.stop_work()
        self.until = END if until == END else NEXT_RULE
        self._seeks_rule = self.until == NEXT_RULE
        self._has_moved = False
        table.paused = False
        table.resume()

    def choose(self) -> Action:
        match = self.table.match
        return Easy(match.moves).choose(match)

    def takes_a_choice(self) -> None:
        """It is about to choose for a person."""
        table = self.table
        if not self._has_moved:
            self._has_moved = True
            self.since = table.match.moves
            table.played_on()
            table.undoing.undone = []

    def before(self) -> Match | None:
        """The match where it last took over, so that one Undo takes back all that it played."""
        match = self.table.match
        if self.since is None or not match.first_move <= self.since < match.moves:
            return None
        return match.at(self.since)

    def offer(self) -> Html:
        """The button on a card."""
        table = self.table
        if table.match.is_over:
            return Html()
        return button("Play for me to the next new rule", "play_on", NEXT_RULE)

    def html(self) -> Html:
        table = self.table
        if not table.guided or table.rule_cards.card:
            return Html()
        if table.done and table.rule_cards.are_left():
            return h("div.play-on", button("Show another new rule", "play_on", NEXT_RULE))
        if table.done and self._seeks_rule and self._has_moved:
            return h("p.small", NO_NEW_RULE)
        if not table.can_move() or table.pending or table.narrowed:
            return Html()
        to_rule = button("to the next new rule", "play_on", NEXT_RULE)
        return h(
            "div.play-on",
            h("span", "Play for me"),
            to_rule if table.rule_cards.is_on else "",
            button("to the end", "play_on", END),
            role="group",
            aria_label="Play for me",
        )
