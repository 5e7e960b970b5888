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

from .html import Html, button, fold, h, join, note, reason
from .messages import message, move_message
from .view import View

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
        return note("info", h("p", self.tapped.about)) if self.tapped else Html()

    def lit(self) -> tuple[str, ...]:
        return (self.tapped.key, *self.tapped.lights) if self.tapped else ()


class Playing(Looking):
    """A view in which the person answers the match's questions."""

    match: Match

    def __init__(self, *identity: object) -> None:
        self._clear()
        super().__init__(*identity)

    def _clear(self) -> None:
        self.tapped = None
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
            self.accept(action)

    @message
    def do_cancel(self) -> None:
        self._clear()

    @move_message
    def do_tap(self, panel: str, x: float, y: float) -> None:
        pieces = self.stage.pieces_at(panel, x, y)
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
        match = self.match
        if not self.can_move():
            return Html()
        if self.pending:
            confirm = button(
                f"Confirm: {match.label(self.pending)}", "move", self.pending, look="go"
            )
            return h("div.choices", confirm, button("Choose again", "cancel"))
        actions = self.offered()
        if self.narrowed:
            actions = [action for action in actions if target(match, action) == self.narrowed]
        folded = [] if self.narrowed else self._to_fold(actions)
        shown = [self._choice(action) for action in actions if action not in folded]
        back = button("Other choices", "cancel") if self.narrowed else ""
        lead = "Tap the picture, or list" if any(map(self._pictured, folded)) else "List"
        title = f"{lead} {len(folded)} {'more' if shown else 'choices'}"
        verbs = dict.fromkeys(self._label(action).split()[0] for action in folded)
        title += ": " + ", ".join(f"{verb}…" for verb in verbs) if shown and len(verbs) < 4 else ""
        more = h("div.choices", map(self._choice, folded))
        return join(
            h("p.prompt", match.prompt),
            h("div.choices", shown, back),
            fold(title, more, name="choices") if folded else "",
        )

    def _pictured(self, action: Action) -> bool:
        key = target(self.match, action)
        panels = self.stage.panels.values()
        return any(piece.key == key for panel in panels for piece in panel.pieces)

    def _to_fold(self, actions: list[Action]) -> list[Action]:
        """Of many choices, the longest runs that have pieces to tap, until few are left."""
        runs: dict[str, list[Action]] = {}
        for action in actions:
            if action != self.suggested and target(self.match, action):
                runs.setdefault(str(action).partition(" ")[0], []).append(action)
        folded: set[Action] = set()
        for run in sorted(runs.values(), key=len, reverse=True) if len(actions) > FEW else ():
            if len(run) > 1 and (
                len(actions) - len(folded) > FEW - 2 or not self._pictured(run[0])
            ):
                folded.update(run)
        return [action for action in actions if action in folded]

    def _label(self, action: Action) -> str:
        return action.decision.label(self.match.state, action.choice)

    def _choice(self, action: Action) -> Any:
        look = "go" if action == self.suggested else "choice"
        return button(self._label(action), "move", action, look=look)
