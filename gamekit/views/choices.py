"""A button for everything that a tap can do. Those that are easier to tap are folded away."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gamekit.core import Action, Match

from .html import Html, button, fold, h, join
from .pictures import pictured, small
from .stage import NOWHERE

if TYPE_CHECKING:
    from .playing import Playing

FEW = 7  # this many choices all get a button in sight; past it, long runs are folded away
BUTTON = 7  # letters' room that a button's edges take
ROOM = 64  # letters of buttons, past which a table folds those that have a piece to tap


def target(match: Match, action: Action) -> str | None:
    return action.decision.target(match.state, action.choice)


class Choices:
    """For one frame. `brief` is for a table, where buttons take room from the board."""

    def __init__(self, view: Playing, *, brief: bool = False) -> None:
        self.view = view
        self.match = view.match
        self.brief = brief
        self.pieces = view.stage.pieces()
        actions = view.offered()
        self.folded: list[Action] = []
        if view.narrowed:
            actions = [one for one in actions if target(self.match, one) == view.narrowed]
        else:
            self.folded = self._to_fold(actions, tight=False)
            if brief and self._length([one for one in actions if one not in self.folded]) > ROOM:
                self.folded = self._to_fold(actions, tight=True)
            self.folded = self._with_refused(self.folded, actions)
        self.shown = [one for one in actions if one not in self.folded]

    def _with_refused(self, folded: list[Action], actions: list[Action]) -> list[Action]:
        """An exercise offers moves that are refused. They must not stand out over legal ones."""
        if not folded or not self.view.offers_refused():
            return folded
        legal = self.match.legal_actions()
        if not any(action in legal for action in folded):
            return folded
        return [action for action in actions if action in folded or action not in legal]

    def _label(self, action: Action) -> str:
        return action.decision.label(self.match.state, action.choice)

    def _length(self, actions: Sequence[Action]) -> int:
        return sum(len(self._label(action)) + BUTTON for action in actions)

    def _is_pictured(self, action: Action) -> bool:
        return target(self.match, action) in self.pieces

    def _is_easily_missed(self, action: Action) -> bool:
        """Where nothing glows, a holding does not look as if it can be tapped."""
        piece = self.pieces[target(self.match, action) or ""]
        return self.view.offers_refused() and piece.area is NOWHERE

    def _to_fold(self, actions: list[Action], *, tight: bool) -> list[Action]:
        """Of many choices, the longest runs that have pieces to tap, until few are left.

        Where room is `tight`, also any run in which each choice has a piece of its own.
        """
        runs: dict[str, list[Action]] = {}
        for action in actions:
            if action != self.view.suggested and target(self.match, action):
                runs.setdefault(str(action).partition(" ")[0], []).append(action)
        folded: set[Action] = set()
        for run in sorted(runs.values(), key=len, reverse=True):
            is_pictured = self._is_pictured(run[0])
            many_are_left = len(actions) - len(folded) > FEW - 2
            is_crowded = len(actions) > FEW and (many_are_left or not is_pictured)
            are_apart = len({target(self.match, action) for action in run}) == len(run)
            is_tapped = tight and is_pictured and are_apart and not self._is_easily_missed(run[0])
            if len(run) > 1 and (is_crowded or is_tapped):
                folded.update(run)
        return [action for action in actions if action in folded]

    def _button(self, action: Action) -> Html:
        """A choice of a card or a tile shows it."""
        look = "go" if action == self.view.suggested else "choice"
        piece = self.pieces.get(target(self.match, action) or "")
        words = self._label(action)
        if piece and piece.face and piece.area is not NOWHERE and not self.view.narrowed:
            face = small(piece.face)
            return button([face, h("span", words)], "move", action, look=f"{look}.faced")
        return button(h("span", pictured(words, self.match.game)), "move", action, look=look)

    def _fold_title(self) -> str:
        if self.brief and self.view.roomy:
            return f"{len(self.folded)} choices"
        lead = "Tap the picture, or list" if any(map(self._is_pictured, self.folded)) else "List"
        if self.brief:
            return f"{lead} moves"
        if not self.shown:
            return f"{lead} {len(self.folded)} choices"
        title = f"{lead} {len(self.folded)} more"
        verbs = dict.fromkeys(self._label(action).split()[0] for action in self.folded)
        if len(verbs) < 4:
            title += ": " + ", ".join(f"{verb}…" for verb in verbs)
        return title

    def length(self) -> int:
        """About how many letters' room the buttons in sight take."""
        if self.view.pending:
            return self._length([self.view.pending]) + 4 * BUTTON
        has_more = self.folded or self.view.narrowed
        return self._length(self.shown) + (2 * BUTTON if has_more else 0)

    def html(self) -> Html:
        if pending := self.view.pending:
            confirm = button(f"Confirm: {self._label(pending)}", "move", pending, look="go")
            return h("div.choices", confirm, button("Choose again", "cancel"))
        if not self.shown and not self.folded:
            return Html()
        back = button("Other choices", "cancel") if self.view.narrowed else ""
        in_sight = h("div.choices", map(self._button, self.shown), back)
        if not self.folded:
            return in_sight
        more = h("div.choices", map(self._button, self.folded))
        return join(in_sight, fold(self._fold_title(), more, name="choices"))
