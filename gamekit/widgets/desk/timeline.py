"""Lines of play from one start: going back and playing otherwise keeps the first."""

from __future__ import annotations

from typing import Any

from gamekit.core import Action, GamekitError, Match, Number, count, saved
from gamekit.core.saved import Line, shared_moves

from ..html import Html, button, fold, h, join
from ..table import Table

ALL, MOVER = "all", "mover"
MOST_EARLIER = 10


class Staged(Table):
    """`lines` holds each line to its end, and the match stands somewhere along `line`."""

    tool = "play"
    eyes = ALL
    earlier: tuple[Any, ...] = ()  # what an edit or another start took the place of

    def _begin(self, match: Match, kept: Any = None) -> None:
        super()._begin(match, kept)
        self.lines: list[Line] = list(match.branches)
        self.line: Line = self.lines[0] if self.lines else ()
        self._tip = match.copy()
        self.opening = min(match.moves, int(kept["opening"])) if kept else match.moves
        self.warn = False
        self._record()

    def _kept(self) -> dict[str, Any]:
        return {**super()._kept(), "opening": self.opening}

    def remember(self) -> Any:
        return {**super().remember(), "earlier": self.earlier}

    def restore(self, kept: Any) -> None:
        self.earlier = tuple(one for one in kept["earlier"] if type(one["label"]) is str)
        super().restore(kept)

    def replace(self, match: Match) -> None:
        if self.match.notes or max(map(len, self.lines)) > self.opening:
            label = f"{self.game.guide.title}, {count(len(self.line), 'move')}"
            self.earlier = ({"label": label, **self._kept()}, *self.earlier)[:MOST_EARLIER]
        super().replace(match)

    def resume(self) -> None:
        """A position that was chosen stands as it is, even if its next move is forced."""
        self.changed()
        self.announce()

    @property
    def humans(self) -> list[int]:
        return list(self.match.state.seats)

    @property
    def covered(self) -> bool:
        return False

    @property
    def viewer(self) -> int | None:
        if self.eyes.isdigit() and int(self.eyes) < self.match.players:
            return int(self.eyes)
        return None if self.eyes == ALL else self.match.to_move or 0

    def seat_fields(self) -> Html:
        return Html()

    def do_eyes(self, eyes: str) -> None:
        self.eyes = str(eyes)

    # Lines

    def changed(self) -> None:
        super().changed()
        self._record()

    def _record(self) -> None:
        now = tuple(self.match.history)
        onward = [line for line in self.lines if line[: len(now)] == now]
        if not onward:
            grown = (at for at, line in enumerate(self.lines) if now[: len(line)] == line)
            at = next(grown, len(self.lines))
            self.lines[at : at + 1] = onward = [now]
        self.line = self.line if self.line in onward else onward[0]
        others = sorted(self.lines, key=lambda line: line != self.line)
        self.match.branches = [line for line in others if line != now]

    def accept(self, action: Action) -> None:
        if len(self.lines) >= saved.MAX_BRANCHES and self.match.moves < len(self.line):
            raise GamekitError(f"A game holds {saved.MAX_BRANCHES} lines: delete one first.")
        super().accept(action)

    def tip(self) -> Match:
        """The match at the end of the line."""
        shared = shared_moves(self._tip.history, self.line)
        if not shared == len(self.line) == self._tip.moves:
            self._tip = self._tip.at(shared).after(*self.line[shared:])
        self._tip.notes = self.match.notes
        return self._tip

    def go(self, moves: int) -> None:
        """Stand after that many moves of the line, with the last one's changes marked."""
        tip = self.tip()
        moves = max(tip.first_move, min(tip.moves, moves))
        match = tip.at(max(tip.first_move, moves - 1))
        seen = len(match.state.events)
        if match.moves < moves:
            match.play(self.line[match.moves])
        self.jump(match)
        self._seen, self.tool = seen, "play" if self.tool == "edit" else self.tool
        self.changed()

    def do_scrub(self, move: str) -> None:
        self.go(Number(0, saved.MAX_MOVES).clean(move, None))

    def do_next(self) -> None:
        self.go(self.match.moves + 1)
        self.animate(self.match.log(self.viewer, self._seen))

    def do_back(self) -> None:
        self.go(self.match.moves - 1)

    def do_undo(self, sure: str = "") -> None:
        """Back to the last real choice, whoever made it; before any, to the position before."""
        back = self.last_choice(None)
        if back:
            self.go(back.moves)
        else:
            self.do_bring_back()

    def do_line(self, number: str) -> None:
        old, self.line = self.line, self.lines[int(number)]
        try:
            self.go(shared_moves(old, self.line) + 1)
        except GamekitError as error:
            self.line = old
            raise GamekitError(f"That line no longer replays. {error}") from None

    def do_delete(self, number: str) -> None:
        if self.lines[int(number)] != self.line:
            del self.lines[int(number)]
            notes = self.match.notes
            kept = (key for key in notes if any(line[: len(key)] == key for line in self.lines))
            self.match.notes = {key: notes[key] for key in kept}
            self.changed()

    def do_return(self, number: str) -> None:
        kept = self.earlier[int(number)]
        match = self.read(kept)
        self.earlier = tuple(one for one in self.earlier if one is not kept)
        self.replace(match)
        self.opening = min(match.moves, int(kept["opening"]))

    def do_retry(self, move: str) -> None:
        self.do_scrub(move)

    # What the teacher sees

    def timeline(self) -> Html:
        at, first, last = self.match.moves, self.match.first_move, len(self.line)
        slider = h(
            "input",
            type="range",
            min=first,
            max=last,
            value=str(at),
            aria_label="Timeline",
            data_do="scrub",
            data_live=True,
        )
        return h(
            "div.timeline",
            button("Back", "back", sign="arrow-left", disabled=at == first),
            h("label", h("small", f"Move {at} of {last}"), slider),
            button("Next", "next", sign="arrow-right", disabled=at == last),
        )

    def line_list(self) -> Html:
        def row(number: int, line: Line) -> Html:
            name = f"Line {number + 1}"
            if line == self.line:
                return h("p", h("strong", name), f": this one, {count(len(line), 'move')}")
            fork = shared_moves(line, self.line)
            text = f"{name}: “{''.join(line[fork : fork + 1])}” at move {fork + 1}"
            delete = button("", "delete", number, sign="trash", aria_label=f"Delete {name}")
            return h("div.choices", button(text, "line", number), delete)

        rows = [row(*line) for line in enumerate(self.lines)] if len(self.lines) > 1 else []
        before = [
            h("div", button(f"Earlier: {one['label']}", "return", at))
            for at, one in enumerate(self.earlier)
        ]
        return fold("Lines", rows, before, name="lines", open_=True) if rows or before else join()
