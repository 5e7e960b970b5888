"""A seat at a shared table. It follows the game on a copy, at a pace that can be watched."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from gamekit.coach import advice
from gamekit.core import Action, GamekitError, Match, saved

from .. import house
from ..course import teaching
from ..html import Html, button, h, join, note
from ..messages import message
from ..table import Table
from ..table.review import Review
from ..table.seating import HUMAN
from ..table.tabs import REVIEW
from ..view import Job
from .company import Company
from .game import SharedGame, alone
from .inroom import EVERYONES, InRoom
from .room import Room

LOOKING = {"tap", "touch", "hover", "tab", "earlier", "skip", "replay", "pace", "warnings"}
PLAYING = {"move", "cancel", "hint", "undo", "review", "save"}


def _finished(search: Any) -> Any:
    """What a generator of `advice` returns."""
    while True:
        try:
            next(search)
        except StopIteration as stop:
            return stop.value


def best_move(match: Match) -> Any:
    return _finished(advice.hint(match))


def _slips(match: Match, seat: int) -> Any:
    return _finished(advice.slips(match, seat))


class Seat(InRoom, Table):
    """Nothing that it sends may depend on what its seat cannot see: not even how often it sends."""

    kind = "seat"
    accepts = EVERYONES | LOOKING | PLAYING | Company.MESSAGES

    def __init__(self, room: Room, shared: SharedGame, member: int, site: str) -> None:
        seat = shared.seat_of(member)
        assert seat is not None
        self.shared = shared
        self.seat = seat
        self.company = Company(shared, seat, site)
        self._followed = self._news()
        self._own = shared.match.copy()
        seats = [HUMAN if other == seat else "easy" for other in range(shared.match.players)]
        super().__init__(shared.match, seats=seats)
        self.enter(room)
        self._latest_move = len(self._own.state.events) - 1
        self._seen = len(self._own.state.events)
        self.playback.since = self._own.moves

    def parts(self) -> Sequence[object]:
        return self.company, self.playback, self.tabs, self.log, self.coaching

    @property
    def viewer(self) -> int:
        return self.seat

    def can_move(self) -> bool:
        return self.match.to_move == self.seat and not (self.playback.is_on or self._is_replaced)

    @property
    def _is_replaced(self) -> bool:
        return bool(self.shared.chairs[self.seat].bot)

    def player_of(self, seat: int) -> str:
        return self.company.describe(seat)

    # Following the game

    def _news(self) -> tuple[tuple[int, int], tuple[int, int | None]]:
        """What this seat has done or had undone, and what everyone can see to have happened."""
        shared = self.shared
        own = (shared.epoch, shared.made[self.seat])
        return own, (len(shared.match.state.events), shared.match.to_move)

    def follow_room(self) -> None:
        news = self._news()
        is_choosing_early = self.match is not self._own and news[0] == self._followed[0]
        if news == self._followed or (is_choosing_early and self.can_move()):
            return
        was_undone = news[0][0] != self._followed[0][0]
        self._followed = news
        if was_undone:
            self._own = self.shared.match.copy()
            self.jump(self._own)
        if self.job is None:
            self.playback.skipping = not self.is_paced
            self.work(self.others_play())

    def others_play(self, *, after_a_move: bool = False) -> Job:
        match = self._own
        self.match = match
        is_first = True
        while match.moves < len(self.shared.history):
            told = len(match.state.events)
            self.playback.hold()
            match.play(self.shared.history[match.moves])
            if len(match.state.events) > told:
                self._latest_move = told
                self.changed()
                yield from self.playback.follow(match.moves - 1, at_once=is_first)
                is_first = False
        was_stepped = not self.playback.skipping
        self.playback.stop()
        self._followed = self._news()
        if draft := self.shared.draft(self.seat):
            self.match = draft
            self.playback.since = draft.moves
        self.changed()
        if not (was_stepped or is_first or match.is_over):
            self.animate(self.recent())

    def accept(self, action: Action) -> None:
        self.shared.play(self.seat, str(action))
        self._seen = len(self._own.state.events)
        self.playback.since = self._own.moves
        self.stop_work()
        self.follow_room()

    def repeats(self, name: str, args: Sequence[Any]) -> bool:
        """While others play, a tap only asks what a piece is."""
        if name in ("tap", "touch") and self.match.to_move != self.seat:
            return True
        return super().repeats(name, args)

    def on_refusal(self, rule_id: str) -> None:
        self.shared.note_refusal(self.seat, rule_id)
        self.tell_browser(rules={rule_id: 0})

    # What the person asks for

    def _when_thought(self, work: Any, then: Any) -> None:
        """Unless they have done something else meanwhile."""
        asked_at = (self.stamp, self.message)

        def thought(result: Any) -> None:
            if asked_at == (self.stamp, self.message):
                with self._guard():
                    if isinstance(result, GamekitError):
                        raise result
                    then(result)
                self.room.tell([self.shared.chairs[self.seat].member or 0])

        self.room.think(work, thought, apart=True)

    @message
    def do_hint(self) -> None:
        thinking = note("info", h("p", "Thinking…"))
        if self.can_move() and self.message != thinking:
            self.message = thinking
            self._when_thought(partial(best_move, alone(self.match)), self.coaching.offer)

    @message
    def do_undo(self) -> None:
        self.do_cancel()
        self.shared.ask_to_undo(self.seat)
        self.follow_room()

    @message
    def do_review(self) -> None:
        if not self.done:
            return
        self.tabs.do_tab(REVIEW)
        if self.review is None:
            rules = [rule for seat, rule in self.shared.refused if seat == self.seat]
            review = Review(self.match, self.seat, rules, can_retry=False)
            teaching(self.game.id)
            self.review = review
            self._when_thought(partial(_slips, self.match.copy(), self.seat), review.finish)

    @message
    def do_save(self) -> None:
        """The file tells every secret, so it waits for the end."""
        if not self.shared.match.is_over:
            raise GamekitError("The saved game is yours once the game is over.")
        self.download(f"{self.game.id}-game.json", saved.dumps(self.shared.match))

    # What the person sees

    def tab_title(self) -> str:
        title = self.game.guide.title
        return f"● Your turn · {title}" if self.can_move() else title

    def headline(self) -> str:
        if self.playback.is_on or self.match.is_over or self.can_move():
            return super().headline()
        return self.company.waiting_for()

    def notices(self) -> Html:
        saving = button("Download this game", "save", sign="download")
        news = join(self.company.notices(), h("div", saving) if self.done else "")
        changed = house.chip(self.game, self.match.state.options)
        return h("div.notices", changed, news, role="status")

    def dialogs(self) -> Html:
        return self.company.dialog(self.option_ticks())

    def render(self) -> Html:
        if self.company.is_gathering():
            return self.company.lobby()
        return super().render()
