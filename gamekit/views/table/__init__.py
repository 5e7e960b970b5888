"""A table: a whole game, against the computer or passing the device."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import gamekit
from gamekit.coach import advice, bots
from gamekit.core import Action, GamekitError, Match, count, saved
from gamekit.core.events import Event
from gamekit.core.match import Note

from ..html import Html, button, event_item, fold, h, join, note, reason, tick
from ..layout import card, live
from ..messages import message
from ..notes import note_marks, note_text
from .review import Review
from .seating import HUMAN, Seating, checked_seats
from .sitting import Sitting
from .undoing import Undoing

MOST_RECENT = 6
GUIDED_MOVES = 30  # for a game whose first round is short


class Table(Sitting):
    """A game's id starts a new game, a match carries on, and nothing lets the page choose.

    `seats` gives each seat "human" or a bot's level; by default the first is human and the rest
    are easy. `guided` suggests every move of the first round, or the first thirty.
    """

    kind = "table"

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
        super().__init__(game, players, seed, options)
        self.work(self._others_play())

    def parts(self) -> Sequence[object]:
        return *super().parts(), self.seating, self.undoing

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
        self.seating = Seating(self)
        self.undoing = Undoing(self, kept.get("undone", ()))
        self.paused = bool(kept.get("paused"))  # the computer waits to be asked
        self.holder: int | None = None  # whose secrets the screen shows
        self.review: Review | None = None
        self.focus: Sequence[str] | None = None  # the panels that matter, if that is known
        self._seen = len(match.state.events)
        # Moves made for a human: the events until then, the seat, and the words. Theirs to read.
        self._forced: list[tuple[int, int, str]] = []

    def kept(self) -> dict[str, Any]:
        return {
            **super().kept(),
            "seats": self.seats,
            "warn": self.warn,
            "warned": self.warned,
            "refused_by": self.refused_by,
            "undone": self.undoing.undone,
        }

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
    def viewer(self) -> int | None:
        humans = self.humans
        if self.match.to_move in humans:
            return self.match.to_move
        return self.holder if self.holder in humans else next(iter(humans), None)

    @property
    def covered(self) -> bool:
        """Whether the device must change hands before the next player's secrets are shown."""
        seat = self.match.to_move
        if len(self.humans) < 2 or seat not in self.humans or seat == self.holder:
            return False
        return any(self.match.view(seat) != self.match.view(other) for other in self.humans)

    def can_move(self) -> bool:
        return self.match.to_move in self.humans and not self.covered

    def changed(self) -> None:
        super().changed()
        self.done = self.match.is_over
        self.review = None

    def resume(self) -> None:
        super().resume()
        if not self.paused:
            self.work(self._others_play())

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

    def _others_play(self) -> Iterator[bool | None]:
        """Bots' moves and forced ones, up to a human's next real choice."""
        match = self.match
        while (seat := match.to_move) is not None:
            legal = match.legal_actions()
            action: Action | None = legal[0]
            if seat not in self.humans:
                for action in bots.make(self.seats[seat], match.moves).think(match):  # noqa: B007
                    yield None
            elif len(legal) > 1 or self.remark() != Note():  # a note waits to be read
                break
            else:
                said = f"{match.names[seat]} had one choice only: {match.label(legal[0])}."
                self._forced.append((len(match.state.events), seat, said))
            assert action
            if match.moves >= bots.LONGEST_GAME:
                raise GamekitError("This game has gone on too long for the computer to finish.")
            match.play(action)
            self.changed()
            yield True
        if self.can_move():
            self.holder = match.to_move
        self.animate(self.recent())
        early = match.round <= 1 or match.moves < GUIDED_MOVES
        if self.guided and early and self.can_move():
            yield True
            yield from self._suggest()

    def accept(self, action: Action) -> None:
        self.holder = self.match.to_move
        self._seen = len(self.match.state.events)
        self.match.play(action)
        self.played_on()
        self.undoing.undone = []
        self.paused = False
        self.changed()
        self.tell_browser(reveal=True)
        self.work(self._others_play())

    def second_thought(self, action: Action) -> Html:
        warning = self.match.warning(action) if self.warn else None
        if warning and warning.rule.id not in self.warned:
            self.warned.append(warning.rule.id)
            off = button("No more warnings", "warnings", "")
            return join(reason("Are you sure?", warning, "remark"), h("div", off))
        return super().second_thought(action)

    def on_refusal(self, rule_id: str) -> None:
        refusal = (self.match.to_move, rule_id)
        if refusal not in self.refused_by:
            self.refused_by.append(refusal)
            self.tell_browser(rules={rule_id: 0})  # so that practice brings it back

    @message
    def do_warnings(self, on: Any) -> None:
        self.warn = bool(on)

    @message
    def do_uncover(self) -> None:
        self.holder = self.match.to_move
        self.changed()

    def _suggest(self) -> Iterator[None]:
        asked_at = (self.stamp, self.message)
        hint = yield from advice.hint(self.match)
        if asked_at != (self.stamp, self.message):  # the person has done something else since
            return
        self._clear()
        self.suggested = hint.action
        gain = count(round(hint.gain), "point")
        worth = f" We estimate it is worth {gain} by the end." if hint.gain >= 1 else ""
        move = button(f"Try: {self.match.label(hint.action)}", "move", hint.action, look="go")
        story = " ".join(event.text for event in hint.events[-3:])
        self.message = note("info", move, h("p.small", story and f"Then: {story}", worth))

    @message
    def do_hint(self) -> None:
        if self.can_move():
            self.message = note("info", h("p", "Thinking…"))
            self.work(self._suggest())

    # Going back

    def recent(self) -> list[Event]:
        """What has happened since the person last acted."""
        return self.match.log(self.viewer, self._seen)

    def jump(self, match: Match) -> None:
        """Stand at another moment of the same game."""
        self.stop_work()
        self.match = match
        self._seen = len(match.state.events)
        self._forced = [made for made in self._forced if made[0] < self._seen]

    @message
    def do_review(self, seat: str = "") -> None:
        if self.match.is_over:
            whose = int(seat) if seat else self.viewer or 0
            rules = (rule for by, rule in self.refused_by if by in (None, whose))
            self.review = Review(self.match, whose, list(dict.fromkeys(rules)))
            self.tell_browser(reveal="review h2")
            self.work(self.review.prepare())

    @message
    def do_retry(self, move: str) -> None:
        again = self.match.at(int(move))
        again.branches = [*again.branches[: saved.MAX_BRANCHES - 1], tuple(self.match.history)]
        self.replace(again)
        self.tell_browser(reveal=True)

    # What the players see

    def log_fold(self) -> Html:
        events = self.match.state.events
        first = {events[at][0]: at for at in reversed(range(len(events)))}

        mine = [(at, said) for at, seat, said in self._forced[::-1] if self.viewer in (None, seat)]

        def item(at: int, event: Event) -> Html:
            forced = (h("li.small", said) for when, said in mine if when == at)
            return join(event_item(event, first[events[at][0]] == at, at), forced)

        latest = (h("p.small", said) for when, said in mine if when == len(events))
        return join(latest, self.log(self.viewer, item))

    def settings_fold(self) -> Html:
        warnings = tick("Warn me before a classic mistake", self.warn, "warnings")
        return self.settings(join(self.seating.fields(), warnings), self.seating.question())

    def top(self) -> Html:
        players = count(self.match.players, "player")
        title = f"{self.game.guide.title}, {players}: change, save or open"
        settings = fold(title, self.settings_fold(), name="settings")
        return join(h("div.top.folds", settings, self.listing.html()), self.notices())

    def remark(self) -> Note:
        notes = self.match.notes
        return notes.get(tuple(self.match.history), Note()) if notes else Note()

    def when(self) -> str:
        match = self.match
        return "Setup" if match.in_setup else f"{self.game.guide.round} {max(1, match.round)}"

    def picture(self, outlined: bool = True) -> Html:
        marks = self.marks(self.recent(), outlined)
        scene = self.match.scene(self.viewer, None, self.wide)
        if self.presenting and self.focus:
            # A whole table is too small to read from the back of a room.
            asked = {p.name for p in scene if any(x.key in marks.offered for x in p.pieces)}
            scene = [p for p in scene if p.name in {*self.focus, *asked}] or scene
        return self.stage.show(scene, note_marks(self.remark(), marks))

    @property
    def busy(self) -> bool:
        return not (self.match.is_over or self.can_move())

    def _waiting(self) -> Html:
        who = self.match.names[self.match.to_move or 0]
        if not self.paused:
            return h("p", f"{who} is thinking…")
        label = f"Let the computer move for {who}"
        if not self.humans:
            label = "Let the computer play to the end"
        return h("div", button(label, "carry_on", look="go"))

    def talk(self) -> Html:
        recent = self.recent()[-MOST_RECENT:]
        return live(
            self.result(),
            note_text(self.remark()),
            self.message,
            self.about(),
            self._waiting() if self.busy else "",
            self.question(),
            h("div.news", (h("p", event.text) for event in recent)),
        )

    def review_buttons(self) -> Html:
        if len(self.humans) < 2:
            return button("Review the game", "review", look="go")
        names = self.match.names
        return join(
            button(f"Review for {names[seat]}", "review", seat, look="go") for seat in self.humans
        )

    def tools(self) -> Html:
        hint = button("Hint", "hint", sign="lightbulb", disabled=self.busy)
        return join(self.review_buttons() if self.match.is_over else hint, self.undoing.buttons())

    def render(self) -> Html:
        who = "" if self.viewer is None else self.match.names[self.viewer]
        if self.covered:
            cover = h(
                "div.card.cover",
                live(h("h2", f"Pass the device to {who}"), self.message),
                button(f"I am {who}", "uncover", look="go", sign="eye"),
                h("div.choices", self.undoing.buttons()),
            )
            return h("div.full", self.top(), cover)
        table = card(
            self.picture(),
            h("p.kicker", self.when(), who and f" · you are {who}"),
            self.talk(),
            tools=self.tools(),
            below=self.log_fold(),
        )
        return h("div.full", self.top(), self.review.html() if self.review else "", table)
