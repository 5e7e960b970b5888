"""Who plays each seat. The computer never takes a person's seat unasked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gamekit.core import GamekitError, Match, series
from gamekit.core.errors import quoted, unknown

from ..html import Html, button, h, join, note, select
from ..messages import message
from ..offers import NO_ROOMS, main_line, rooms_address

if TYPE_CHECKING:
    from . import Table

HUMAN = "human"
SEATS = {
    HUMAN: "Human",
    "easy": "Computer: easy",
    "strong": "Computer: strong",
    "random": "Computer: random",
}
MOST_SEATS = 8
PHONE = "phone"  # for the next game only, which is then played in a room
FRIENDS = "A new game shows a QR code for them. You take the first Human seat on this device."


def checked_seats(seats: object) -> list[str]:
    """A kind of player for every seat that a game may have. Those not given are easy."""
    if not isinstance(seats, Sequence) or isinstance(seats, str):
        raise GamekitError(f'Seats come as a list, such as ["human", "easy"], not {quoted(seats)}.')
    for seat in seats:
        if not isinstance(seat, str) or seat not in SEATS:
            raise unknown("kind of player", seat, SEATS)
    return [*seats, *["easy"] * MOST_SEATS][:MOST_SEATS]


class Seating:
    """The drop-downs. They set the next game's seats, and this game's if no person loses one."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chosen = list(table.seats)
        self.on_phones: set[int] = set()

    def _given_up(self) -> list[int]:
        """The people's seats that are to be the computer's."""
        return [seat for seat in self.table.humans if self.chosen[seat] != HUMAN]

    @message
    def do_seat(self, seat: str, kind: str) -> None:
        table = self.table
        if not seat.isdigit() or int(seat) >= max(table.game.players):
            raise GamekitError(f"There is no seat {seat}.")
        at = int(seat)
        if kind == PHONE:
            self.on_phones.add(at)
            return
        self.on_phones.discard(at)
        self.chosen[at] = checked_seats([kind])[0]
        if table.played and at in self._given_up():
            return
        table.seats[at] = kind
        table.carry_on(paused=not table.humans)

    @message
    def do_hand_over(self) -> None:
        table = self.table
        chosen = list(self.chosen)
        if HUMAN not in chosen[: table.match.players]:
            table.replace(table.match.copy())  # so that the people's own game stays as it is
        table.seats = chosen
        table.carry_on()

    @message
    def do_keep_seats(self) -> None:
        self.chosen = list(self.table.seats)

    @message
    def do_all_people(self) -> None:
        table = self.table
        table.seats[: table.match.players] = [HUMAN] * table.match.players
        self.chosen = list(table.seats)
        table.news = Html()
        table.carry_on()

    def announcement(self) -> Html:
        """Who is playing whom, for a game that did not say."""
        table = self.table
        names = table.match.names
        people = [names[seat] for seat in table.humans]
        computers = [name for name in names if name not in people]
        if not computers:
            return h("p", "People play every seat.")
        said = f"You play {series(people)}, and the computer plays {series(computers)}."
        return join(h("p", said), button("Let people play every seat", "all_people"))

    def _next_seats(self) -> list[str]:
        seats = range(self.table.choices["players"])
        return [PHONE if seat in self.on_phones else self.chosen[seat] for seat in seats]

    def invitation(self, match: Match) -> dict[str, Any] | None:
        """What opens a room for a new game like this one, if someone is to bring their phone."""
        seats = self._next_seats()
        if PHONE not in seats:
            return None
        if not rooms_address():
            raise GamekitError(NO_ROOMS)
        return {"rooms": rooms_address(), "game": main_line(match), "seats": seats}

    def fields(self) -> Html:
        kinds = {HUMAN: SEATS[HUMAN], PHONE: "On their own phone", **SEATS}
        names = self.table.game.names
        return join(
            select(names[seat], kinds, kind, "seat", seat)
            for seat, kind in enumerate(self._next_seats())
        )

    def question(self) -> Html:
        table = self.table
        if PHONE in self._next_seats():
            return note("info", h("p", FRIENDS if rooms_address() else NO_ROOMS))
        if not self._given_up() or table.match.is_over:
            return Html()
        who = series([table.match.names[seat] for seat in self._given_up()])
        if HUMAN in self.chosen[: table.match.players]:
            answer = f"Let the computer take {who} now"
        else:
            answer = "Let the computer finish a copy"
        return note(
            "remark",
            h("p", f"The computer will play {who} in a new game. In this one nothing has changed."),
            h("div.choices", button(answer, "hand_over"), button("Keep playing", "keep_seats")),
        )
