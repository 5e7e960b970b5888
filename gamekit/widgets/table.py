"""A table: a whole game, against the computer or passing the device."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from gamekit.coach import advice, bots
from gamekit.core import Action, GamekitError, Match, count
from gamekit.core.errors import unknown
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.core.match import Note

from .html import Html, button, event_item, fold, h, join, note, reason, select, tick
from .notes import note_marks, note_text
from .review import Review
from .sitting import Sitting, a_seat
from .surface import card, live

HUMAN = "human"
SEATS = {
    HUMAN: "Human",
    "easy": "Computer: easy",
    "strong": "Computer: strong",
    "random": "Computer: random",
}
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
        self.seats, self.guided, self.warn = self._checked(seats), guided, True
        super().__init__(game, players, seed, options)
        self.work(self._others_play())
        self.refresh()

    @staticmethod
    def _checked(seats: Sequence[str]) -> list[str]:
        for seat in seats:
            if not isinstance(seat, str) or seat not in SEATS:
                raise unknown("kind of player", seat, SEATS)
        return [*seats, *["easy"] * 8][:8]

    def _begin(self, match: Match, kept: Any = None) -> None:
        super()._begin(match, kept)
        self.refusals: list[str] = []
        self.warned: list[str] = []
        if kept:
            self.seats, self.warn = self._checked(kept["seats"]), bool(kept["warn"])
            self.refusals = [self.game.rule(rule).id for rule in kept["refusals"]]
            self.warned = list(kept["warned"])
        self.holder: int | None = None  # whose secrets the screen shows
        self.review: Review | None = None
        self.focus: Sequence[str] | None = None  # the panels that matter, if that is known
        self._seen = len(match.state.events)
        # Moves made for a human: the events until then, the seat, and the words. Theirs to read.
        self._forced: list[tuple[int, int, str]] = []

    def _kept(self) -> dict[str, Any]:
        mine = {"seats": self.seats, "warn": self.warn, "warned": self.warned}
        return {**super()._kept(), **mine, "refusals": self.refusals}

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
        self.done, self.review = self.match.is_over, None

    def resume(self) -> None:
        super().resume()
        self.work(self._others_play())

    def opened(self, match: Match) -> None:
        if match.to_move is not None and match.to_move not in self.humans:
            self.seats = ["easy"] * len(self.seats)
            self.seats[match.to_move] = HUMAN
        super().opened(match)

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
        self.animate(match.log(self.viewer, self._seen))
        early = match.round <= 1 or match.moves < GUIDED_MOVES
        if self.guided and early and self.can_move():
            yield True
            yield from self._suggest()

    def accept(self, action: Action) -> None:
        self.holder, self._seen = self.match.to_move, len(self.match.state.events)
        self.match.play(action)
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
        if rule_id not in self.refusals:
            self.refusals.append(rule_id)
            self.tell_browser(rules={rule_id: 0})  # so that practice brings it back

    def do_warnings(self, on: Any) -> None:
        self.warn = bool(on)

    def do_uncover(self) -> None:
        self.holder = self.match.to_move
        self.changed()

    def do_seat(self, seat: str, kind: str) -> None:
        self.seats[a_seat(self.match, seat)] = self._checked([kind])[0]
        self.resume()

    def _suggest(self) -> Iterator[None]:
        stamp = self.stamp
        hint = yield from advice.hint(self.match)
        if stamp != self.stamp:
            return
        self._clear()
        self.suggested = hint.action
        gain = count(round(hint.gain), "point")
        worth = f" We estimate it is worth {gain} by the end." * (hint.gain >= 1)
        move = button(f"Try: {self.match.label(hint.action)}", "move", hint.action, look="go")
        story = " ".join(event.text for event in hint.events[-3:])
        self.message = note("info", move, h("p.small", story and f"Then: {story}", worth))

    def do_hint(self) -> None:
        if self.can_move():
            self.message = note("info", h("p", "Thinking…"))
            self.work(self._suggest())

    # Going back

    def last_choice(self, seat: int | None) -> Match | None:
        """The match just before the last real choice of that seat, or of any."""
        back = self.match.copy()
        while back.moves > back.first_move:
            back.undo()
            if seat in (None, back.to_move) and len(back.legal_actions()) > 1:
                return back
        return None

    def _revealed_since(self, back: Match) -> bool:
        def hidden(table: Moment) -> Counter[Any]:
            secrets = self.game.secrets(table.state, self.viewer or 0)
            return Counter(item for secret in secrets for item in secret.contents())

        tables = [back, *self.match.frames(back.moves + 1)]
        counts = list(map(hidden, tables))
        return any(before - after for before, after in pairwise(counts))

    def do_undo(self, sure: str = "") -> None:
        back = self.last_choice(self.viewer)
        self._clear()
        if back is None:
            self.message = note("info", h("p", "You have made no choice to undo yet."))
        elif not sure and self._revealed_since(back):
            answers = button("Undo anyway", "undo", "sure"), " ", button("Keep playing", "cancel")
            text = "Something hidden has come to light since your last choice. Undo all the same?"
            self.message = note("remark", h("p", text), answers)
        else:
            self.jump(back)
            self.resume()

    def jump(self, match: Match) -> None:
        """Stand at another moment of the same game."""
        self.stop_work()
        self.match, self._seen = match, len(match.state.events)
        self._forced = [made for made in self._forced if made[0] < self._seen]

    def do_review(self) -> None:
        if self.match.is_over:
            self.review = Review(self.match, self.viewer or 0, self.refusals)
            self.tell_browser(reveal="review h2")
            self.work(self.review.prepare())

    def do_retry(self, move: str) -> None:
        again = self.match.at(int(move))
        again.branches.append(tuple(self.match.history))
        self.replace(again)
        self.tell_browser(reveal=True)

    # What the players see

    def _log(self) -> Html:
        events = self.match.state.events
        first = {events[at][0]: at for at in reversed(range(len(events)))}

        mine = [(at, said) for at, seat, said in self._forced[::-1] if self.viewer in (None, seat)]

        def item(at: int, event: Event) -> Html:
            forced = (h("li.small", said) for when, said in mine if when == at)
            return join(event_item(event, first[events[at][0]] == at, at), forced)

        latest = (h("p.small", said) for when, said in mine if when == len(events))
        return join(latest, self.log(self.viewer, item))

    def seat_fields(self) -> Html:
        who = (
            select(name, SEATS, self.seats[seat], "seat", seat)
            for seat, name in enumerate(self.game.names[: self.choices["players"]])
        )
        return join(who, tick("Warn me before a classic mistake", self.warn, "warnings"))

    def _top(self) -> Html:
        players = count(self.match.players, "player")
        title = f"{self.game.guide.title}, {players}: change, save or open"
        return h("div.top", fold(title, self.settings(self.seat_fields()), name="settings"))

    def remark(self) -> Note:
        notes = self.match.notes
        return notes.get(tuple(self.match.history), Note()) if notes else Note()

    def when(self) -> str:
        match = self.match
        return "Setup" if match.in_setup else f"{self.game.guide.round} {max(1, match.round)}"

    def picture(self, outlined: bool = True) -> Html:
        marks = self.marks(self.match.log(self.viewer, self._seen), outlined)
        scene = self.match.scene(self.viewer, None, self.wide)
        if self.presenting and self.focus:
            # A whole table is too small to read from the back of a room.
            asked = {p.name for p in scene if any(x.key in marks.offered for x in p.pieces)}
            scene = [p for p in scene if p.name in {*self.focus, *asked}] or scene
        return self.stage(scene, note_marks(self.remark(), marks))

    @property
    def busy(self) -> bool:
        return not (self.match.is_over or self.can_move())

    def talk(self) -> Html:
        match = self.match
        recent = match.log(self.viewer, self._seen)[-MOST_RECENT:]
        return live(
            self.result(),
            note_text(self.remark()),
            self.message,
            self.about(),
            h("p", f"{match.names[match.to_move or 0]} is thinking…") if self.busy else "",
            self.question(),
            h("div.news", (h("p", event.text) for event in recent)),
        )

    def tools(self) -> Html:
        first = button("Hint", "hint", sign="lightbulb", disabled=self.busy)
        if self.match.is_over:
            first = button("Review the game", "review", look="go")
        return join(first, button("Undo", "undo", sign="rotate-left", disabled=not self.humans))

    def render(self) -> Html:
        who = "" if self.viewer is None else self.match.names[self.viewer]
        if self.covered:
            ready = button(f"I am {who}", "uncover", look="go", sign="eye")
            cover = h("div.card.cover", live(h("h2", f"Pass the device to {who}")), ready)
            return h("div.full", self._top(), cover)
        table = card(
            self.picture(),
            h("p.kicker", self.when(), who and f" · you are {who}"),
            self.talk(),
            tools=self.tools(),
            below=self._log(),
        )
        return h("div.full", self._top(), self.review.html() if self.review else "", table)
