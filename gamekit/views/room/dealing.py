"""The teacher's choices before a class is dealt to its tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.coach.bots import LEVELS
from gamekit.core import GamekitError, count
from gamekit.core.errors import unknown

from ..html import Html, button, h, select
from ..messages import message
from ..table.seating import SEATS
from .tables import Play, dealt

if TYPE_CHECKING:
    from .teacher import Teacher

HERE = "here"


class Dealing:
    MESSAGES = frozenset({"start_from", "level", "deal", "cancel_deal"})

    def __init__(self, teacher: Teacher) -> None:
        self.teacher = teacher
        self.play: Play | None = None
        self.start = HERE  # or the number of players, from setup
        self.level = "easy"

    def offer(self, play: Play) -> None:
        self.play = play
        self.start = str(play.start.players)

    def _starts(self, play: Play) -> dict[str, str]:
        starts = {str(n): f"Setup, {n} at a table" for n in play.start.game.players}
        if not play.start.is_over:
            starts[HERE] = f"This position, {play.start.players} at a table"
        return starts

    @message
    def do_start_from(self, start: str) -> None:
        if self.play and start in self._starts(self.play):
            self.start = start

    @message
    def do_level(self, level: str) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            raise unknown("bot", level, LEVELS)
        self.level = level

    @message
    def do_cancel_deal(self) -> None:
        self.play = None

    @message
    def do_deal(self) -> None:
        """Those who are away get a seat when they come back."""
        play = self.play
        room = self.teacher.room
        if play is None:
            return
        if not room.present:
            raise GamekitError("Nobody is here to play yet.")
        players = None if self.start == HERE else int(self.start)
        play.offer = {"game": play.offer["game"], "players": players, "level": self.level}
        play.games = []
        for chairs in dealt(sorted(room.present), play.players, self.level):
            play.seat(chairs)
        self.teacher.start(play)
        self.play = None

    def html(self) -> Html:
        play = self.play
        assert play
        levels = {level: SEATS[level] for level in LEVELS}
        return h(
            "div.card.plain",
            h("h2", f"Play {play.title}"),
            h("p", f"{count(len(self.teacher.room.present), 'learner')} will be dealt at random."),
            h(
                "div.fields",
                select("Start from", self._starts(play), self.start, "start_from"),
                select("In empty seats", levels, self.level, "level"),
            ),
            h("div.choices", button("Deal", "deal", look="go"), button("Cancel", "cancel_deal")),
        )
