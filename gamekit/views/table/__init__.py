"""A table: a whole game, against the computer or passing the device."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import gamekit
from gamekit.coach import bots
from gamekit.core import Action, GamekitError, Match
from gamekit.core.events import Event
from gamekit.core.notes import Note
from gamekit.scene.marks import Marks
from gamekit.scene.panel import Piece

from ..html import Html, button, dialog, h, join, tick
from ..layout import live
from ..messages import message
from ..notes import note_marks, note_text
from ..offers import picture_offer
from ..pictures import sign
from ..playing import touched
from ..view import Job
from .coaching import Coaching
from .interludes import close_up, cover
from .log import Log
from .playback import Playback, events_before_last_move
from .review import Review
from .rulecards import PAUSED, RuleCards
from .screen import LAPTOP, Drawing, Screen
from .seating import HUMAN, Seating, checked_seats
from .sitting import Sitting
from .standin import END, StandIn
from .tabs import RESULT, Tabs
from .undoing import Undoing, is_a_choice

LATELY = 3  # events whose pieces stay marked
GUIDED_MOVES = 30  # for a game whose first round is short


class Table(Sitting):
    """A game's id starts a new game, a match carries on, and nothing lets the page choose.

    `seats` gives each seat "human" or a bot's level; by default the first is human and the rest
    are easy. `guided` coaches: it suggests every move of the first round, or the first thirty,
    pauses on a card at each rule that the core path leaves out, and offers to play on by itself.
    """

    kind = "table"
    _drawn_ahead: Drawing | None = None  # for the next frame only

    def __init__(
        self,
        game: str | Match | None = None,
        players: int = 2,
        seed: int | None = None,
        *,
        seats: Sequence[str] = (HUMAN,),
        guided: bool = False,
        **options: Any,
    ) -> None:
        self.seats = checked_seats(seats)
        self.guided = guided
        self.warn = True
        self.paced: bool | None = None  # until the person says, it follows their wish for motion
        self.rule_cards = RuleCards(self)
        super().__init__(game, players, seed, options)
        self.work(self.others_play())

    def parts(self) -> Sequence[object]:
        aids = (self.playback, self.tabs, self.log, self.coaching)
        return *super().parts(), self.seating, self.undoing, self.rule_cards, self.stand_in, *aids

    def _begin(self, match: Match, kept: Any = None) -> None:
        kept = kept or {}
        self.seats = checked_seats(kept.get("seats", self.seats))
        self.warn = bool(kept.get("warn", self.warn))
        self.warned: list[str] = list(kept.get("warned", ()))
        # The rules that refused a move, each with its seat. Version 0.1 did not note the seat.
        self.refused_by: list[tuple[int | None, str]] = [
            *((None, rule) for rule in kept.get("refusals", ())),
            *((seat, rule) for seat, rule in kept.get("refused_by", ())),
        ]
        super()._begin(match, kept)
        self.paced = kept.get("paced", self.paced)
        self.seating = Seating(self)
        self.playback = Playback(self)
        self.tabs = Tabs()
        self.undoing = Undoing(self, kept.get("undone", ()))
        self.paused = bool(kept.get("paused"))  # the computer waits to be asked
        self.holder: int | None = None  # whose secrets the screen shows
        self.review: Review | None = None
        self.focus: Sequence[str] | None = None  # the panels that matter, if that is known
        self._seen = len(match.state.events)
        self._latest_move = self._seen  # the number of events before the last real choice
        if match.moves > match.first_move:
            self._latest_move = events_before_last_move(match)
        self.log = Log()
        self.coaching = Coaching(self)
        self.stand_in = StandIn(self, kept.get("stood_in"))
        self.rule_cards.take_up(kept.get("cards", {}))

    def kept(self) -> dict[str, Any]:
        return {
            **super().kept(),
            "seats": self.seats,
            "warn": self.warn,
            "paced": self.paced,
            "warned": self.warned,
            "refused_by": self.refused_by,
            "undone": self.undoing.undone,
            "cards": self.rule_cards.kept(),
            "stood_in": self.stand_in.since,
        }

    def arrive(self, query: str, fragment: str) -> None:
        stamp = self.stamp
        super().arrive(query, fragment)
        if (
            self.guided and self.stamp == stamp
        ):  # a fresh game, whose first question may need a card
            self.resume()

    def take_up(self, kept: Any, record_id: str, *, shelved: bool) -> None:
        super().take_up(kept, record_id, shelved=shelved)
        self.paused = not self.humans

    def extras(self, kept: Mapping[str, Any], name: str) -> dict[str, Any]:
        return {"name": name, "seats": kept["seats"][: kept["game"]["players"]]}

    @property
    def refusals(self) -> list[str]:
        """The ids of the rules that have refused a move."""
        return list(dict.fromkeys(rule for _, rule in self.refused_by))

    @property
    def humans(self) -> list[int]:
        return [seat for seat in range(self.match.players) if self.seats[seat] == HUMAN]

    @property
    def watchers(self) -> list[int]:
        """The people who share the device, and keep secrets from each other."""
        return self.humans

    @property
    def viewer(self) -> int | None:
        humans = self.humans
        if self.match.to_move in humans and not self.playback.is_on:
            return self.match.to_move
        return self.holder if self.holder in humans else next(iter(humans), None)

    @property
    def covered(self) -> bool:
        """Whether the device must change hands before the next player's secrets are shown."""
        seat = self.match.to_move
        if len(self.humans) < 2 or seat not in self.humans or seat == self.holder:
            return False
        if self.playback.is_on:
            return False
        return any(self.match.view(seat) != self.match.view(other) for other in self.humans)

    @property
    def is_phone(self) -> bool:
        return self.width < LAPTOP

    def can_move(self) -> bool:
        if self.rule_cards.card or self.stand_in.until:
            return False
        return self.match.to_move in self.humans and not (self.covered or self.playback.is_on)

    def is_yours(self, seat: int) -> bool:
        return seat == self.viewer and seat in self.humans

    @property
    def is_paced(self) -> bool:
        """Whether what follows a move is shown step by step."""
        return self.greeted and (not self.is_calm if self.paced is None else self.paced)

    def stop_work(self) -> None:
        super().stop_work()
        self.playback.stop()
        self.stand_in.until = ""

    def changed(self) -> None:
        super().changed()
        self.done = self.match.is_over and not self.playback.is_on
        self.review = None
        if self.done or (self.playback.frame and self.playback.is_scoring):
            self.tabs.do_tab(RESULT)

    def resume(self) -> None:
        super().resume()
        if not self.paused:
            self.work(self.others_play())

    def carry_on(self, *, paused: bool = False) -> None:
        self.stop_work()
        self.paused = paused
        self.resume()

    def caught_up(self) -> None:
        self.paused = self.match.to_move not in self.humans  # the other tab's computer is at it
        super().caught_up()

    @message
    def do_carry_on(self) -> None:
        self.carry_on()

    def start_new(self, tables: Any) -> None:
        match = gamekit.new(self.game.id, components=tables or None, **self.choices)
        if invitation := self.seating.invitation(match):
            self.tell_browser(invite=invitation)
        else:
            self.replace(match, {"seats": self.seating.chosen})

    def opened(self, match: Match, data: Mapping[str, Any]) -> None:
        if "seats" in data:
            self.replace(match, {"seats": checked_seats(data["seats"])})
            return
        seats = self.seats
        mover = match.to_move or 0
        if seats[mover] != HUMAN:
            seats = [*["easy"] * mover, HUMAN]
        self.replace(match, {"seats": seats, "paused": True})  # until they have read who plays
        self.say(self.seating.announcement())

    # Playing

    def others_play(self, *, after_a_move: bool = False) -> Job:
        """Bots' moves and forced ones, up to a human's next real choice."""
        match = self.match
        self.rule_cards.card = None
        if after_a_move:
            yield from self.playback.follow(match.moves - 1, at_once=True)
        while (seat := match.to_move) is not None:
            legal = match.legal_actions()
            action: Action | None = legal[0]
            if seat not in self.humans:
                for action in bots.make(self.seats[seat], match.moves).think(match):  # noqa: B007
                    yield None
            elif self.stand_in.until:
                if self._pauses() and self.rule_cards.pause_here():
                    break
                action = self.stand_in.choose()
            elif is_a_choice(match, self.watchers) or self.remark() != Note():
                break  # a note, too, waits to be read
            assert action
            if self._pauses() and self.rule_cards.pause_before(action):
                break
            if seat in self.humans:
                self._note_move_for(seat, action)
            if match.moves >= bots.LONGEST_GAME:
                raise GamekitError("This game has gone on too long for the computer to finish.")
            self.playback.hold()
            if len(legal) > 1:
                self._latest_move = len(match.state.events)
            match.play(action)
            self.changed()
            yield from self.playback.follow(match.moves - 1, at_once=False)
            yield not self.stand_in.until
        was_stepped = not self.playback.skipping
        self.playback.stop()
        has_leapt = bool(self.stand_in.until)  # too far for pieces to glide
        may_pause = self._pauses()
        self.stand_in.until = ""
        self.changed()
        if self.can_move():
            self.holder = match.to_move
        if may_pause and not self.rule_cards.card:
            self.rule_cards.pause_here()
        if not (was_stepped or has_leapt or match.is_over):
            self.animate(self.recent())
        early = match.round <= 1 or match.moves < GUIDED_MOVES
        if self.guided and early and self.can_move():
            yield True
            yield from self.coaching.suggest()

    def _pauses(self) -> bool:
        """Whether play may stop for a rule's card."""
        return self.stand_in.until != END

    def _note_move_for(self, seat: int, action: Action) -> None:
        if is_a_choice(self.match, self.watchers):
            self.stand_in.takes_a_choice()
        else:
            self.log.note_forced(self.match, seat, action)

    def accept(self, action: Action) -> None:
        self.rule_cards.has_room = True
        self.stand_in.since = None
        self.holder = self.match.to_move
        self._seen = len(self.match.state.events)
        self._latest_move = self._seen
        self.playback.begin()
        self.match.play(action)
        self.played_on()
        self.undoing.undone = []
        self.paused = False
        self.changed()
        self.work(self.others_play(after_a_move=True))

    def tap(self, pieces: Sequence[Piece]) -> None:
        if self.playback.is_on:
            self.playback.do_skip()
        else:
            super().tap(pieces)

    def repeats(self, name: str, args: Sequence[Any]) -> bool:
        """While the steps go by, a tap means "skip" and Undo means undo, on whichever it fell."""
        if self.playback.is_on:
            return name in ("tap", "undo")
        return super().repeats(name, args)

    @message
    def do_pace(self, on: Any) -> None:
        self.paced = bool(on)

    def second_thought(self, action: Action) -> Html:
        return self.coaching.warning(action) or super().second_thought(action)

    def on_refusal(self, rule_id: str) -> None:
        refusal = (self.match.to_move, rule_id)
        if refusal not in self.refused_by:
            self.refused_by.append(refusal)
            self.tell_browser(rules={rule_id: 0})  # so that practice brings it back

    @message
    def do_uncover(self) -> None:
        self.holder = self.match.to_move
        self.changed()

    # Going back

    def recent(self) -> list[Event]:
        """What has happened since the person last acted."""
        return self.match.log(self.viewer, self._seen)

    def jump(self, match: Match) -> None:
        """Stand at another moment of the same game."""
        self.stop_work()
        self.match = match
        self.stand_in.since = None
        self._seen = len(match.state.events)
        self._latest_move = self._seen
        self.playback.since = match.moves
        self.log.go_back_to(match)

    # What the players see

    def player_of(self, seat: int) -> str:
        """Who is playing a seat, where that is not plain."""
        return ""

    def offer(self) -> dict[str, Any]:
        event = self.latest()
        said = self.remark().text or f"{event.text if event else ''} {self.headline()}"
        return picture_offer(self.match, self.viewer, self.focus, self.stage.marks, said)

    def option_ticks(self) -> Html:
        warnings = tick("Warn me before a classic mistake", self.warn, "warnings")
        pace = tick("Show the computer's moves one by one", self.is_paced, "pace")
        return join(warnings, pace, self.rule_cards.switch())

    def settings_fold(self) -> Html:
        return self.settings(self.seating.fields(), self.option_ticks(), self.seating.question())

    def dialogs(self) -> Html:
        opener = [sign("card"), h("span", "New")]
        new = dialog(opener, "Start a game", self.settings_fold(), name="settings")
        return join(new, self.listing.html())

    def remark(self) -> Note:
        notes = self.match.notes
        return notes.get(tuple(self.match.history), Note()) if notes else Note()

    def when(self) -> str:
        if self.match.in_setup:
            return "Setup"
        state = (self.playback.frame or self.match).state
        return f"{self.game.guide.round} {max(1, self.game.round(state))}"

    def all_marks(self) -> Marks:
        frame = self.playback.frame
        if frame:
            return Marks(changed=touched(frame.log(self.viewer)))
        if self.rule_cards.card:
            return Marks(chosen=self.rule_cards.keys())
        return note_marks(self.remark(), self.marks(self.recent()[-LATELY:]))

    def latest(self) -> Event | None:
        """The first event of the step on show, or else of the last move."""
        frame = self.playback.frame
        events = frame.log(self.viewer) if frame else self.match.log(self.viewer, self._latest_move)
        return next(iter(events), None)

    def headline(self) -> str:
        match = self.match
        if self.playback.is_on:
            event = self.latest()
            return event.text if event else "…"
        if match.result:
            return f"Game over. {match.result.text}"
        if self.rule_cards.card:
            return PAUSED
        if self.stand_in.until:
            return "The computer is playing for you…"
        if self.can_move():
            return match.prompt
        who = match.names[match.to_move or 0]
        return f"{who} is to move." if self.paused else f"{who} is thinking…"

    @property
    def busy(self) -> bool:
        return not (self.match.is_over or self.can_move())

    def _carry_on_button(self) -> Html:
        if not (self.paused and self.busy):
            return Html()
        label = f"Let the computer move for {self.match.names[self.match.to_move or 0]}"
        if not self.humans:
            label = "Let the computer play to the end"
        return h("div", button(label, "carry_on", look="go"))

    def talk(self) -> Html:
        said = live(note_text(self.remark()), self.message, self._carry_on_button())
        if self.rule_cards.card and not self.playback.is_on:
            said = live(self.message, self.rule_cards.html())
            return join(self.notices(), said)
        return join(self.notices(), said, self.about(), self.stand_in.html())

    def tools(self) -> Html:
        first = button([sign("hint"), h("span.word", "Hint")], "hint", disabled=self.busy)
        if self.playback.is_on:
            first = button([sign("next"), h("span.word", "Skip")], "skip")
        elif self.match.is_over:
            first = self.coaching.review_buttons()
        return join(first, self.undoing.buttons())

    def set_stage(self) -> bool:
        is_whole = not (self.covered or self.presenting)
        if is_whole:
            self._drawn_ahead = Screen(self).drawing
        return is_whole

    def render(self) -> Html:
        drawing = self._drawn_ahead
        self._drawn_ahead = None
        if self.covered:
            return cover(self)
        if self.presenting and self.focus:
            return close_up(self, self.focus)
        return Screen(self, drawing).html()
