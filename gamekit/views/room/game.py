"""One match that several phones share. Its moves are stored before anyone sees them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from gamekit.coach import bots
from gamekit.core import GamekitError, Match

from ..table.undoing import choosers, is_a_choice, last_choice, revealed
from .room import Room

STAND_IN = "easy"
NOT_YOUR_TURN = "It is not your turn."


@dataclass(frozen=True)
class Chair:
    """Who plays a seat: its `bot` if it has one, or its `member`. Newcomers take open ones."""

    member: int | None = None
    bot: str = ""
    is_open: bool = False
    is_leaders: bool = False  # kept for the friend who invited the others


@dataclass(frozen=True)
class Proposal:
    """A seat asks to go back to so many moves, and waits for these others to agree."""

    seat: int
    moves: int
    waiting: tuple[int, ...]


def alone(match: Match) -> Match:
    """The table without its past, which is all that a bot needs."""
    return Match(match.start, match.state.copy())


def _choose(level: str, match: Match, seed: int) -> str:
    return str(bots.make(level, seed).choose(match))


class SharedGame:
    """`early` holds the secret choices that seats have made before their turn to be asked."""

    def __init__(self, room: Room, key: str, match: Match, record: Mapping[str, Any]) -> None:
        self.room = room
        self.key = key
        self.match = match
        self.seed = record["seed"]
        self.chairs = [Chair(**chair) for chair in record["chairs"]]
        self.early: dict[int, list[str]] = dict(record.get("early", ()))
        self.refused: list[list[Any]] = record.get("refused", [])  # seats, and rules' ids
        self.proposal: Proposal | None = None
        if proposal := record.get("proposal"):
            self.proposal = Proposal(proposal["seat"], proposal["moves"], (*proposal["waiting"],))
        self.first = match.moves  # Undo goes no further back
        for move in record.get("moves", ()):
            if match.why_not(move):  # a rule has been corrected since
                break
            match.play(move)
        self.history = match.history
        self.epoch = 0  # counts the times that moves have been taken back
        self.made: Counter[int] = Counter()  # each seat's moves since the server started
        self.declined: int | None = None  # the seat whose last Undo was turned down
        self._is_thinking = False

    def record(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "chairs": [asdict(chair) for chair in self.chairs],
            "moves": self.history[self.first :],
            "early": list(self.early.items()),
            "refused": self.refused,
            "proposal": self.proposal and asdict(self.proposal),
        }

    def _change(self, **new: Any) -> None:
        """If it cannot be stored, nothing changes."""
        old = {name: getattr(self, name) for name in new}
        vars(self).update(new)
        try:
            self.room.store({self.key: self.record()})
        except GamekitError:
            vars(self).update(old)
            raise
        self.tell()

    def tell(self) -> None:
        self.room.tell([chair.member for chair in self.chairs if chair.member is not None])

    # Who plays

    def seat_of(self, member: int) -> int | None:
        return next((at for at, chair in enumerate(self.chairs) if chair.member == member), None)

    @property
    def people(self) -> list[int]:
        """The seats that people are playing, or that wait for one."""
        return [seat for seat, chair in enumerate(self.chairs) if not chair.bot]

    def player(self, seat: int) -> str:
        """A member's name, or else ""."""
        member = self.room.members.get(self.chairs[seat].member or 0)
        return member.name if member else ""

    def is_away(self, seat: int) -> bool:
        chair = self.chairs[seat]
        return not chair.bot and chair.member not in self.room.present

    def reseat(self, seat: int, **changes: Any) -> None:
        chairs = list(self.chairs)
        chairs[seat] = replace(chairs[seat], **changes)
        self._change(chairs=chairs)
        if chairs[seat].bot and self.proposal and seat in self.proposal.waiting:
            self.answer_undo(seat, agrees=True)
        self.go_on()

    def stand_in(self, seat: int) -> None:
        if not 0 <= seat < len(self.chairs) or not self.is_away(seat):
            raise GamekitError("They are here, and playing their own seat.")
        self.reseat(seat, bot=STAND_IN)

    # Playing

    def draft(self, seat: int) -> Match | None:
        """The table at which a seat makes its secret choice while others are making theirs."""
        ahead = self.match.ahead(seat)
        for move in self.early.get(seat, ()) if ahead else ():
            assert ahead
            ahead.play(move)
        if ahead and ahead.to_move == seat and is_a_choice(ahead, self.people):
            return ahead
        return None

    def play(self, seat: int, move: str) -> None:
        if self.chairs[seat].bot:
            raise GamekitError("The computer is playing your seat. Take it back first.")
        if self.match.to_move == seat:
            self._advance(self.match.after(move))
        elif draft := self.draft(seat):
            draft.play(move)  # raises the reason, if it is not legal
            self._change(early={**self.early, seat: [*self.early.get(seat, ()), move]})
        else:
            raise GamekitError(NOT_YOUR_TURN)
        self.made[seat] += 1
        self.go_on()

    def _advance(self, match: Match) -> None:
        """Also make the moves that were chosen early, and those that leave no choice."""
        early = {seat: list(moves) for seat, moves in self.early.items()}
        while (seat := match.to_move) is not None and match.moves < bots.LONGEST_GAME:
            if early.get(seat) and match.why_not(early[seat][0]) is None:
                match.play(early[seat].pop(0))
            elif not is_a_choice(match, self.people):
                match.play(match.legal_actions()[0])
            else:
                early.pop(seat, None)
                break
        waiting = {seat: moves for seat, moves in early.items() if moves}
        self._change(match=match, history=match.history, early=waiting, proposal=None)
        self.declined = None

    def go_on(self) -> None:
        """Let the computer move, if it is to. It waits while no person is playing."""
        match = self.match
        seat = match.to_move
        if seat is None or self._is_thinking or self.proposal or match.moves >= bots.LONGEST_GAME:
            return
        if not is_a_choice(match, self.people):
            self._advance(match.copy())
            self.go_on()
        elif (level := self.chairs[seat].bot) and self.people:
            self._is_thinking = True
            work = partial(_choose, level, alone(match), match.moves)
            self.room.think(work, partial(self._thought, match, seat), apart=level == "strong")

    def _thought(self, match: Match, seat: int, move: str | GamekitError) -> None:
        self._is_thinking = False
        if match is self.match and self.chairs[seat].bot and not self.proposal:
            is_lost = isinstance(move, GamekitError)  # as when its process was killed
            self._advance(match.after(_choose(STAND_IN, match, 0) if is_lost else str(move)))
        self.go_on()

    def note_refusal(self, seat: int, rule: str) -> None:
        """For their review. Nobody is told."""
        if [seat, rule] not in self.refused:
            self.refused = [*self.refused, [seat, rule]]
            self.room.store({self.key: self.record()})

    # Going back

    def ask_to_undo(self, seat: int) -> None:
        """Those who have moved since must agree, and everyone if something has come to light."""
        if self.early.get(seat):
            self._change(early={**self.early, seat: self.early[seat][:-1]})
            self.made[seat] += 1
            return
        back = last_choice(self.match, [seat], self.people)
        if back is None or back.moves < self.first:
            raise GamekitError("You have made no choice to undo yet.")
        if self.proposal:
            raise GamekitError("An undo is being decided already.")
        affected = set(choosers(back, self.match, self.people))
        if revealed(back, self.match, [seat]):
            affected = set(self.people)
        seated = (other for other in self.people if self.chairs[other].member is not None)
        waiting = tuple(other for other in seated if other in affected and other != seat)
        self._decide(Proposal(seat, back.moves, waiting))

    def answer_undo(self, seat: int, *, agrees: bool) -> None:
        proposal = self.proposal
        if proposal is None or seat not in (proposal.seat, *proposal.waiting):
            return
        if agrees:
            others = tuple(other for other in proposal.waiting if other != seat)
            self._decide(replace(proposal, waiting=others))
        else:
            self._change(proposal=None)
            self.declined = None if seat == proposal.seat else proposal.seat
            self.go_on()

    def _decide(self, proposal: Proposal) -> None:
        self.declined = None
        if proposal.waiting:
            self._change(proposal=proposal)
            return
        back = self.match.at(proposal.moves)
        self._change(match=back, history=back.history, early={}, proposal=None)
        self.epoch += 1
