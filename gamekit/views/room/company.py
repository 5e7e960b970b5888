"""The other people at a shared table: who is here, who stands in, and what they ask."""

from __future__ import annotations

from gamekit.core import GamekitError, series

from ..html import Html, button, dialog, h, join, note
from ..messages import message
from ..pictures import sign
from . import limits
from .game import STAND_IN, SharedGame
from .invitation import invitation

KEPT = f"This game is kept on the server until nobody has opened it for {limits.IDLE_DAYS} days."


class Company:
    MESSAGES = frozenset({"allow", "stand_in", "step_out", "step_in", "free", "delete"})

    def __init__(self, shared: SharedGame, seat: int, site: str) -> None:
        self.shared = shared
        self.room = shared.room
        self.seat = seat
        self.site = site
        self.is_deleting = False

    def _name(self, seat: int) -> str:
        colour = self.shared.match.names[seat]
        player = self.shared.player(seat)
        return f"{player} ({colour})" if player else colour

    def describe(self, seat: int) -> str:
        chair = self.shared.chairs[seat]
        player = self.shared.player(seat)
        if chair.bot:
            return f"computer, for {player}" if player else "computer"
        if not player:
            return "not yet here"
        return f"{player}, away" if self.shared.is_away(seat) else player

    @property
    def _is_leader(self) -> bool:
        return self.shared.chairs[self.seat].is_leaders

    def _empty_seats(self) -> list[int]:
        return [seat for seat in self.shared.people if self.shared.chairs[seat].member is None]

    def is_gathering(self) -> bool:
        """Friends wait for each other until every seat is taken, or the computer stands in."""
        return bool(self._empty_seats()) and not self.shared.match.is_over

    def _seat(self, text: str) -> int:
        if text not in map(str, range(len(self.shared.chairs))):
            raise GamekitError("There is no such seat.")
        return int(text)

    # What the person does

    @message
    def do_allow(self, answer: str) -> None:
        self.shared.answer_undo(self.seat, agrees=answer == "yes")

    @message
    def do_stand_in(self, seat: str) -> None:
        self.shared.stand_in(self._seat(seat))

    @message
    def do_step_out(self) -> None:
        self.shared.reseat(self.seat, bot=STAND_IN)

    @message
    def do_step_in(self) -> None:
        self.shared.reseat(self.seat, bot="")

    @message
    def do_free(self, seat: str) -> None:
        """For someone who has lost their browser's token, and must join again."""
        member = self.shared.chairs[self._seat(seat)].member
        if not self._is_leader or member in self.room.present:
            raise GamekitError("Only whoever began the game can free the seat of someone away.")
        self.room.remove(member)

    @message
    def do_delete(self, answer: str) -> None:
        if not self._is_leader:
            raise GamekitError("Only whoever began the game can delete it.")
        if answer == "yes" and self.is_deleting:
            self.room.house.delete(self.room)
        self.is_deleting = answer == "ask"

    # What the person sees

    def waiting_for(self) -> str:
        shared = self.shared
        seat = shared.match.to_move or 0
        if shared.chairs[self.seat].bot:
            return "The computer is playing for you."
        if shared.chairs[seat].bot:
            return f"{shared.match.names[seat]} is thinking…"
        return f"Waiting for {self._name(seat)}…"

    def _undo_notice(self) -> Html:
        proposal = self.shared.proposal
        if self.shared.declined == self.seat:
            return note("remark", h("p", "They would rather play on."))
        if proposal is None:
            return Html()
        if proposal.seat == self.seat:
            asked = series([self._name(seat) for seat in proposal.waiting])
            return note("remark", h("p", f"Asking {asked}…"), button("Play on", "allow", "no"))
        if self.seat not in proposal.waiting:
            return Html()
        said = f"{self._name(proposal.seat)} asks to take back their last move, and all since."
        answers = (button("Allow it", "allow", "yes", look="go"), button("No", "allow", "no"))
        return note("remark", h("p", said), h("div.choices", answers))

    def _stand_in_button(self, seat: int) -> Html:
        who = self.shared.player(seat) or self.shared.match.names[seat]
        return button(f"Let the computer play for {who}", "stand_in", seat)

    def notices(self) -> Html:
        shared = self.shared
        if shared.match.is_over:
            return Html()
        if shared.chairs[self.seat].bot:
            return h("div", button("Take my seat back", "step_in", look="go"))
        awaited = shared.proposal.waiting if shared.proposal else [shared.match.to_move or 0]
        away = [seat for seat in awaited if shared.is_away(seat)]
        return join(self._undo_notice(), (h("div", self._stand_in_button(seat)) for seat in away))

    def _row(self, seat: int) -> Html:
        shared = self.shared
        chair = shared.chairs[seat]
        buttons = []
        if seat == self.seat and not (chair.bot or self.is_gathering()):
            buttons.append(button("Let the computer play for me", "step_out"))
        if shared.is_away(seat):
            buttons.append(self._stand_in_button(seat))
        if self._is_leader and chair.member and chair.member not in self.room.present:
            buttons.append(button("Free the seat", "free", seat))
        words = h("p", h("strong", shared.match.names[seat]), " ", self.describe(seat))
        return h("li", words, h("div.choices", "" if shared.match.is_over else buttons))

    def _seats(self) -> Html:
        return h("ul.shelved", map(self._row, range(len(self.shared.chairs))))

    def _deleting(self) -> Html:
        if not self._is_leader:
            return Html()
        if not self.is_deleting:
            return h("div", button("Delete this game", "delete", "ask", sign="trash"))
        answers = (button("Yes, delete it", "delete", "yes"), button("Keep it", "delete", "no"))
        said = h("p", "Delete this game for everyone, with their names?")
        return note("bad", said, h("div.choices", answers))

    def lobby(self) -> Html:
        return h(
            "div.card.plain.lobby",
            h("h2", f"{self.shared.match.game.guide.title}: waiting for friends"),
            invitation(self.site, self.room.code),
            self._seats(),
            self._deleting(),
        )

    def dialog(self, options: Html) -> Html:
        has_room = any(chair.is_open for chair in self.shared.chairs)
        invites = has_room and not self.room.settings.is_class
        body = h(
            "div.stack",
            self._seats(),
            invitation(self.site, self.room.code) if invites else "",
            options,
            h("p.small", KEPT),
            self._deleting(),
        )
        return dialog([sign("meeple"), h("span", "Players")], "Players", body, name="players")
