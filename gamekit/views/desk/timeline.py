"""Lines of play from one start: going back and playing otherwise keeps the first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.core import GamekitError, Match, Number, count, saved
from gamekit.core.saved import Moves, shared_moves

from ..html import Html, button, fold, h
from ..messages import message, move_message

if TYPE_CHECKING:
    from . import Desk


def _begins(line: Moves, moves: Moves) -> bool:
    return line[: len(moves)] == moves


class Timeline:
    """`lines` holds each line to its end, and the desk's match stands somewhere along `line`.

    `opening` is the move at which a lesson made from it would begin.
    """

    def __init__(self, desk: Desk, opening: int) -> None:
        self.desk = desk
        self.opening = opening
        self.lines: list[Moves] = list(desk.match.branches)
        self.line: Moves = self.lines[0] if self.lines else ()
        self._tip = desk.match.copy()
        self.record()

    def record(self) -> None:
        """Note where the match now stands: along a line, past the end of one, or on a new one."""
        match = self.desk.match
        now = tuple(match.history)
        onward = [line for line in self.lines if _begins(line, now)]
        if not onward:
            grown = (at for at, line in enumerate(self.lines) if _begins(now, line))
            at = next(grown, len(self.lines))
            self.lines[at : at + 1] = [now]
            onward = [now]
        if self.line not in onward:
            self.line = onward[0]
        this_first = sorted(self.lines, key=lambda line: line != self.line)
        match.branches = [line for line in this_first if line != now]

    def make_room(self) -> None:
        """Before a move that may begin another line."""
        if len(self.lines) >= saved.MAX_BRANCHES and self.desk.match.moves < len(self.line):
            raise GamekitError(f"A game holds {saved.MAX_BRANCHES} lines: delete one first.")

    def tip(self) -> Match:
        """The match at the end of the line."""
        shared = shared_moves(self._tip.history, self.line)
        if not shared == len(self.line) == self._tip.moves:
            self._tip = self._tip.at(shared).after(*self.line[shared:])
        self._tip.notes = self.desk.match.notes
        return self._tip

    def go(self, moves: int) -> None:
        """Stand after that many moves of the line, with the last one's changes marked."""
        tip = self.tip()
        moves = max(tip.first_move, min(tip.moves, moves))
        match = tip.at(max(tip.first_move, moves - 1))
        self.desk.jump(match)
        if match.moves < moves:
            match.play(self.line[match.moves])
        self.desk.stop_editing()
        self.desk.changed()

    @message
    def do_scrub(self, move: str) -> None:
        self.go(Number(0, saved.MAX_MOVES).clean(move, None))

    @message
    def do_next(self) -> None:
        self.go(self.desk.match.moves + 1)
        self.desk.animate(self.desk.recent())

    @message
    def do_back(self) -> None:
        self.go(self.desk.match.moves - 1)

    @message
    def do_line(self, number: str) -> None:
        old = self.line
        self.line = self.lines[int(number)]
        try:
            self.go(shared_moves(old, self.line) + 1)
        except GamekitError as error:
            self.line = old
            raise GamekitError(f"That line no longer replays. {error}") from None

    @move_message
    def do_delete(self, number: str) -> None:
        desk = self.desk
        doomed = self.lines[int(number)]
        if doomed == self.line:
            return
        left = [line for line in self.lines if line != doomed]
        notes = desk.match.notes
        kept = {at: notes[at] for at in notes if any(_begins(line, at) for line in left)}
        with_notes = f", with {count(len(notes) - len(kept), 'note')}" if kept != notes else ""
        with desk.regrets.undoable(f"Line {int(number) + 1} is deleted{with_notes}."):
            self.lines = left
            desk.match.notes = kept
            desk.changed()

    def slider(self) -> Html:
        match = self.desk.match
        last = len(self.line)
        slider = h(
            "input",
            type="range",
            min=match.first_move,
            max=last,
            value=str(match.moves),
            aria_label="Timeline",
            data_do="scrub",
            data_live=True,
        )
        return h(
            "div.timeline",
            button("Back", "back", sign="arrow-left", disabled=match.moves == match.first_move),
            h("label", h("small", f"Move {match.moves} of {last}"), slider),
            button("Next", "next", sign="arrow-right", disabled=match.moves == last),
        )

    def _row(self, number: int, line: Moves) -> Html:
        name = f"Line {number + 1}"
        if line == self.line:
            return h("p", h("strong", name), f": this one, {count(len(line), 'move')}")
        fork = shared_moves(line, self.line)
        text = f"{name}: “{''.join(line[fork : fork + 1])}” at move {fork + 1}"
        delete = button("", "delete", number, sign="trash", aria_label=f"Delete {name}")
        return h("div.choices", button(text, "line", number), delete)

    def line_list(self) -> Html:
        if len(self.lines) < 2:
            return Html()
        rows = [self._row(number, line) for number, line in enumerate(self.lines)]
        return fold("Lines", rows, name="lines", open_=True)
