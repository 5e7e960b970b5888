"""Making moves on a picture: what exercises, tables and the desk have in common."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from gamekit.core import Action, GamekitError, Match
from gamekit.core.errors import quoted
from gamekit.core.events import Event, Reason
from gamekit.core.record import plain
from gamekit.scene.marks import Marks
from gamekit.scene.panel import Piece

from .choices import Choices, target
from .events import reason
from .html import Html, h, join, note
from .messages import message, move_message
from .pictures import pictured, piece_card
from .view import View


class Stretch(NamedTuple):
    """A stretch of play that a lesson shows, and the refusal that ends it, if one does."""

    start: Match
    end: Match
    refusal: Reason | None = None


def a_match(start: object) -> Match:
    if not isinstance(start, Match):
        raise GamekitError(
            f"Start from gamekit.position or gamekit.new, not {quoted(start)}. "
            "A lesson's widget takes its words first, and then the position."
        )
    return start.copy()


def checksum(match: Match, *more: object) -> str:
    """Of a position as its author gave it. A new game's seed is left out, as it may be random."""
    start = match.start
    seed = None if start.facts is None else start.seed
    options = start.game.stated(start.options)
    given = [start.game.id, start.players, seed, plain(options), plain(start.facts)]
    text = json.dumps([given, match.history, more], sort_keys=True)
    return f"{zlib.crc32(text.encode()):08x}"


def touched(events: Sequence[Event]) -> set[str]:
    return {key for event in events for key in event.marks}


class Looking(View):
    """A view whose pieces say what they are when tapped."""

    tapped: Piece | None = None

    @message
    def do_tap(self, panel: str, x: float, y: float) -> None:
        self.tapped = next(iter(self.stage.pieces_at(panel, x, y)), None)

    @message
    def do_touch(self, key: str) -> None:
        """A tap on a holding."""
        self.tapped = self.stage.pieces().get(key)

    def about(self) -> Html:
        return piece_card(self.tapped, self.stage, None, None) if self.tapped else Html()

    def lit(self) -> tuple[str, ...]:
        return (self.tapped.key, *self.tapped.lights) if self.tapped else ()


class Answer(NamedTuple):
    """A move, and where the game stood after it."""

    notation: str
    key: str | None
    question: type
    seat: int
    moves: int
    turns: int


class Playing(Looking):
    """A view in which the person answers the match's questions."""

    match: Match
    _last_answer: Answer | None = None

    def __init__(self, *identity: object) -> None:
        self._clear()
        super().__init__(*identity)

    def _clear(self) -> None:
        self.tapped = None
        self.hovered: Piece | None = None
        self.message = Html()
        self.refused: str | None = None
        self.narrowed: str | None = None  # the piece tapped, when several moves begin there
        self.pending: Action | None = None  # shown, and waiting to be confirmed
        self.suggested: Action | None = None

    def changed(self) -> None:
        """The match has moved on or back, so clicks on the old picture no longer count."""
        self._clear()
        self.stamp += 1

    def can_move(self) -> bool:
        return not self.match.is_over

    def offers_refused(self) -> bool:
        """Whether moves that the rules refuse are offered like the legal ones."""
        return False

    def offered(self) -> list[Action]:
        if not self.can_move():
            return []
        return self.match.attempts() if self.offers_refused() else self.match.legal_actions()

    def accept(self, action: Action) -> None:
        """Make the person's legal move, and whatever follows from it."""
        raise NotImplementedError

    def second_thought(self, action: Action) -> Html:
        """What to show before this legal move is confirmed; nothing lets it through."""
        preview = action.decision.preview(self.match.state, action.choice)
        return note("info", h("p", preview.text)) if preview else Html()

    def on_refusal(self, rule_id: str) -> None:
        """The rules have just refused a move."""

    @move_message
    def do_move(self, notation: str) -> None:
        if not self.can_move():
            return
        match = self.match
        confirmed = notation in (self.pending, self.suggested)
        action = next((a for a in match.attempts() if a == notation), None)
        self._clear()
        if why := match.why_not(notation):
            self.refused = target(match, action) if action else None
            self.message = reason("Not allowed.", why)
            self.on_refusal(why.rule.id)
        elif action and not confirmed and (thought := self.second_thought(action)):
            self.pending = action
            self.message = thought
        elif action:
            asked = action.decision
            after = (match.moves + 1, match.turns)
            key = target(match, action)
            self._last_answer = Answer(str(action), key, type(asked), asked.seat, *after)
            self.accept(action)

    def repeats(self, name: str, args: Sequence[Any]) -> bool:
        """Counting out cubes: the same choice, put to the same seat again with nothing between."""
        last = self._last_answer
        match = self.match
        if last is None or type(match.state.asked) is not last.question:
            return False
        if (match.to_move, match.moves, match.turns) != (last.seat, last.moves, last.turns):
            return False
        if name == "tap":
            return any(piece.key == last.key for piece in self.stage.pieces_at(*args))
        return (name, *args) in (("move", last.notation), ("touch", last.key))

    @message
    def do_cancel(self) -> None:
        self._clear()

    @move_message
    def do_tap(self, panel: str, x: float, y: float) -> None:
        self.tap(self.stage.pieces_at(panel, x, y))

    @move_message
    def do_touch(self, key: str) -> None:
        piece = self.stage.pieces().get(key)
        self.tap([piece] if piece else [])

    @message
    def do_hover(self, name: str = "", x: float | None = None, y: float = 0) -> None:
        """The pointer rests on a point of a panel, on a holding, or on nothing."""
        if x is None:
            self.hovered = self.stage.pieces().get(name)
        else:
            self.hovered = next(iter(self.stage.pieces_at(name, x, y)), None)

    def about(self) -> Html:
        piece = self.hovered or self.tapped
        if piece is None:
            return Html()
        match = self.match
        attempts = match.attempts() if self.can_move() else []
        tries = [action for action in attempts if target(match, action) == piece.key]
        refusals = [match.why_not(action) for action in tries]
        is_news = refusals and all(refusals) and piece.key != self.refused
        rule = piece.rule or (tries[0].decision.rule if tries else "")
        cited = match.game.rule(rule, match.state) if rule and piece.key != self.refused else None
        return piece_card(piece, self.stage, cited, refusals[0] if is_news else None)

    def tap(self, pieces: Sequence[Piece]) -> None:
        """These pieces are under the finger, the topmost first."""
        attempts = self.match.attempts() if self.can_move() else []
        for piece in pieces:
            tries = [action for action in attempts if target(self.match, action) == piece.key]
            if not tries:
                continue
            offered = [action for action in tries if action in self.offered()]
            if len(offered) > 1 and self.pending not in offered:
                self._clear()
                self.narrowed = piece.key
                self.tapped = piece
            else:
                self.do_move(str(self.pending if self.pending in tries else (offered or tries)[0]))
                self.tapped = piece if self.refused else None
            return
        self._clear()
        self.tapped = next(iter(pieces), None)

    def marks(self, recent: Sequence[Event], outlined: bool = True) -> Marks:
        match = self.match
        legal = match.legal_actions() if self.can_move() else []
        targets = {key for action in legal if (key := target(match, action))}
        chosen = [target(match, action) for action in (self.pending, self.suggested) if action]
        pending = self.pending
        preview = pending and pending.decision.preview(match.state, pending.choice)
        return Marks(
            offered=targets if outlined else (),
            sought=targets,
            changed=touched(recent),
            refused=[self.refused] if self.refused else [],
            chosen=[*filter(None, chosen), *self.lit()],
            paths=[preview.path] if preview else [],
        )

    def question(self, *, brief: bool = False) -> Html:
        """The prompt, and a button for everything that a tap can do."""
        if not self.can_move():
            return Html()
        prompt = h("p.prompt", pictured(self.match.prompt, self.match.game))
        answers = h("div.answering", Choices(self, brief=brief).html())
        return join("" if self.pending else prompt, answers)
