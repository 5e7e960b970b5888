"""Making moves on a picture: what exercises, tables and the desk have in common."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gamekit.core import Action, GamekitError, Match
from gamekit.core.errors import quoted
from gamekit.core.events import Event, Reason
from gamekit.core.record import plain
from gamekit.scene.marks import Marks
from gamekit.scene.panel import Piece

from .events import reason
from .html import Html, button, fold, h, join, note
from .messages import message, move_message
from .pictures import pictured, piece_card, small
from .stage import NOWHERE
from .view import View

BUTTON = 7  # letters' room that a button's edges take
ROOM = 64  # letters of buttons, past which a table folds those that have a piece to tap
FEW = 7  # this many choices all get a button in sight; past it, long runs are folded away


class Stretch(NamedTuple):
    """A stretch of play that a lesson shows, and the refusal that ends it, if one does."""

    start: Match
    end: Match
    refusal: Reason | None = None


def a_match(start: object) -> Match:
    if not isinstance(start, Match):
        raise GamekitError(f"Start from gamekit.position or gamekit.new, not {quoted(start)}.")
    return start.copy()


def checksum(match: Match, *more: object) -> str:
    """Of a position as its author gave it. A new game's seed is left out, as it may be random."""
    start = match.start
    seed = None if start.facts is None else start.seed
    given = [start.game.id, start.players, seed, plain(start.options), plain(start.facts)]
    text = json.dumps([given, match.history, more], sort_keys=True)
    return f"{zlib.crc32(text.encode()):08x}"


def target(match: Match, action: Action) -> str | None:
    return action.decision.target(match.state, action.choice)


def touched(events: Sequence[Event]) -> set[str]:
    return {key for event in events for key in event.marks}


class Looking(View):
    """A view whose pieces say what they are when tapped."""

    tapped: Piece | None = None

    @message
    def do_tap(self, panel: str, x: float, y: float) -> None:
        self.tapped = next(iter(self.stage.pieces_at(panel, x, y)), None)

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

    def offered(self) -> list[Action]:
        return self.match.legal_actions() if self.can_move() else []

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
            self.message = reason("Not there." if self.refused else "Not allowed.", why)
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
        """A tap on a holding."""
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
        cited = match.game.rule(rule) if rule and piece.key != self.refused else None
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
        legal = match.legal_actions() if outlined and self.can_move() else []
        chosen = [target(match, action) for action in (self.pending, self.suggested) if action]
        pending = self.pending
        preview = pending and pending.decision.preview(match.state, pending.choice)
        return Marks(
            offered={key for action in legal if (key := target(match, action))},
            changed=touched(recent),
            refused=[self.refused] if self.refused else [],
            chosen=[*filter(None, chosen), *self.lit()],
            paths=[preview.path] if preview else [],
        )

    def question(self) -> Html:
        """The prompt, and a button for everything that a tap can do."""
        if not self.can_move():
            return Html()
        prompt = h("p.prompt", pictured(self.match.prompt, self.match.game))
        return join("" if self.pending else prompt, self.answers())

    def _choices(self, brief: bool) -> tuple[list[Action], list[Action]]:
        """Those whose buttons are in sight, and those that are folded away."""
        actions = self.offered()
        if self.narrowed:
            return [action for action in actions if target(self.match, action) == self.narrowed], []
        folded = self._to_fold(actions)
        if brief and self._length([one for one in actions if one not in folded]) > ROOM:
            folded = self._to_fold(actions, tight=True)
        return [action for action in actions if action not in folded], folded

    def answers(self, *, brief: bool = False) -> Html:
        """`brief` is for a table, where buttons take room from the board."""
        if not self.can_move():
            return Html()
        if self.pending:
            label = f"Confirm: {self.match.label(self.pending)}"
            confirm = button(label, "move", self.pending, look="go")
            return h("div.choices", confirm, button("Choose again", "cancel"))
        shown, folded = self._choices(brief)
        pieces = self.stage.pieces()
        back = button("Other choices", "cancel") if self.narrowed else ""
        in_sight = h("div.choices", (self._choice(action, pieces) for action in shown), back)
        if not folded:
            return in_sight
        how_many = f"{len(folded)} {'more' if shown else 'choices'}"
        title = f"{len(folded)} choices" if brief else f"List {how_many}"
        if not brief and any(map(self._pictured, folded)):
            title = f"Tap the picture, or list {how_many}"
        verbs = dict.fromkeys(self._label(action).split()[0] for action in folded)
        if not brief and shown and len(verbs) < 4:
            title += ": " + ", ".join(f"{verb}…" for verb in verbs)
        more = h("div.choices", (self._choice(action, pieces) for action in folded))
        return join(in_sight, fold(title, more, name="choices"))

    def answers_length(self) -> int:
        """About how many letters' room the buttons in sight take."""
        if not self.can_move():
            return 0
        if self.pending:
            return len(self.match.label(self.pending)) + 5 * BUTTON
        shown, folded = self._choices(brief=True)
        return self._length(shown) + (2 * BUTTON if folded or self.narrowed else 0)

    def _length(self, actions: Sequence[Action]) -> int:
        return sum(len(self._label(action)) + BUTTON for action in actions)

    def _pictured(self, action: Action) -> bool:
        return target(self.match, action) in self.stage.pieces()

    def _to_fold(self, actions: list[Action], *, tight: bool = False) -> list[Action]:
        """Of many choices, the longest runs that have pieces to tap, until few are left.

        Where room is `tight`, also any run in which each choice has a piece of its own.
        """
        runs: dict[str, list[Action]] = {}
        for action in actions:
            if action != self.suggested and target(self.match, action):
                runs.setdefault(str(action).partition(" ")[0], []).append(action)
        folded: set[Action] = set()
        for run in sorted(runs.values(), key=len, reverse=True):
            if len(run) < 2:
                continue
            is_pictured = self._pictured(run[0])
            are_many = len(actions) > FEW and (
                len(actions) - len(folded) > FEW - 2 or not is_pictured
            )
            are_apart = len({target(self.match, action) for action in run}) == len(run)
            if are_many or (tight and is_pictured and are_apart):
                folded.update(run)
        return [action for action in actions if action in folded]

    def _label(self, action: Action) -> str:
        return action.decision.label(self.match.state, action.choice)

    def _choice(self, action: Action, pieces: Mapping[str, Piece]) -> Html:
        """A choice of a card or a tile shows it."""
        look = "go" if action == self.suggested else "choice"
        piece = pieces.get(target(self.match, action) or "")
        words = self._label(action)
        if piece and piece.face and piece.area is not NOWHERE and not self.narrowed:
            return button(
                [small(piece.face), h("span", words)], "move", action, look=f"{look}.faced"
            )
        return button(h("span", pictured(words, self.match.game)), "move", action, look=look)
