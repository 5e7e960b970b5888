"""A walkthrough: step forward and back through what the engine did, one rule at a time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import gamekit
from gamekit.coach.bots import past_setup
from gamekit.core import GamekitError, Match
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.core.rules import Rule
from gamekit.scene.marks import Marks

from ..html import Html, button, doubts, h, join, rule_chip, source_mark, sums
from ..layout import card, live
from ..messages import message
from ..notes import note_marks, note_text
from ..playing import Stretch, a_match, checksum, touched
from .staged import Staged

MOST_DOTS = 10
MOST_EARLIER_LINES = 3


class Step(NamedTuple):
    table: Moment
    events: list[Event]
    move: int


def _sentences(events: Sequence[Event]) -> list[str]:
    """What happens several times in a row is said once."""
    sentences = []
    for text, run in groupby(event.text for event in events):
        times = len(list(run))
        sentences.append(text if times == 1 else f"{text} This happens {times} times.")
    return sentences


class Walkthrough(Staged):
    """Steps through `moves` (every seat's) from `start`; with no moves, through all of `start`.

    `title` is said over the opening position. `only` keeps the rules whose ids begin so, and
    `merge` makes one step of a rule that fires several times in a row. `notes` maps a number of
    moves made to a remark. The picture is `seat`'s (None shows all), with the panels in `focus`.
    `light` names the pieces to light at the opening; each step then lights what it changes.
    """

    kind = "walkthrough"

    def __init__(
        self,
        title: str,
        start: Match,
        moves: Sequence[str] = (),
        *,
        focus: Sequence[str] | None = None,
        seat: int | None = 0,
        only: str | Sequence[str] = "",
        merge: bool = False,
        notes: dict[int, Any] | None = None,
        light: str | Sequence[str] = (),
    ) -> None:
        self.title = title
        self.start = a_match(start)
        self.seat = seat
        self.end = self.start.after(*moves)
        self.notes = {self.start.moves + made: text for made, text in (notes or {}).items()}
        self.steps = [Step(self.start, [], self.start.moves)] if moves else []
        wanted = (only,) if isinstance(only, str) else tuple(only)
        since = self.start.moves + 1 if moves else 0
        frames: list[Any] = self.end.frames(since)
        self._frames = (since, frames)
        for frame in frames:
            for event in frame.log(seat):
                if not event.rule.id.startswith(wanted):
                    continue
                last = self.steps[-1] if self.steps else None
                same = last and last.events and last.events[0].rule == event.rule
                if last and same and (merge or last.table is frame):
                    self.steps[-1] = Step(frame, [*last.events, event], frame.move)
                else:
                    self.steps.append(Step(frame, [event], frame.move))
        for move in self.notes.keys() - {step.move for step in self.steps}:
            later = sum(step.move < move for step in self.steps)
            self.steps.insert(later, Step(self.end.at(move), [], move))
        if not self.steps:
            raise GamekitError("Nothing happens in this walkthrough: give it moves to play.")
        self.frame_picture(focus, light)
        self.at = 0
        super().__init__(title, list(moves))

    @classmethod
    def setup(
        cls,
        game: str,
        players: int = 2,
        seed: int = 1,
        *,
        focus: Sequence[str] | None = None,
        only: str | Sequence[str] = "",
        **options: Any,
    ) -> Walkthrough:
        """A game's setup from the empty table, with the computer making its choices."""
        match = past_setup(gamekit.new(game, players, seed, **options), seed)
        return cls(f"Setting up for {players}", match, focus=focus, only=only, merge=True)

    @property
    def viewer(self) -> int | None:
        return self.seat

    def lines(self) -> list[Stretch]:
        return [Stretch(self.start, self.end)]

    def check(self) -> set[Rule]:
        """The rules that it shows."""
        return {event.rule for step in self.steps for event in step.events}

    def go(self, at: int) -> None:
        self.at = max(0, min(len(self.steps) - 1, at))
        self.tapped = None
        self.done |= self.at == len(self.steps) - 1

    @message
    def do_next(self) -> None:
        self.go(self.at + 1)
        self.animate(self.steps[self.at].events)

    @message
    def do_back(self) -> None:
        self.go(self.at - 1)

    def remember(self) -> Any:
        return {"at": self.at}

    def restore(self, kept: Any) -> None:
        self.go(int(kept["at"]))

    def edition(self) -> str:
        return checksum(self.start)

    def restart(self) -> None:
        self.at = 0
        self.done = False

    def offer(self) -> dict[str, Any]:
        table, events, _ = self.steps[self.at]
        said = " ".join(_sentences(events)) or self.title
        if isinstance(table, Match):
            return self.offer_of(table, said)
        since, frames = self._frames
        return {**self.offer_of(self.end, said), "step": [since, frames.index(table)]}

    def _arithmetic(self) -> Html:
        """The score lines of the seat that has just scored, down to its total."""
        step = self.steps[self.at]
        now = [event for event in step.events if event.track]
        if not now or len({(event.seat, event.track) for event in now}) > 1:
            return Html()
        seat = now[0].seat
        track = now[0].track
        assert seat is not None
        shown = [event for one in self.steps[: self.at] for event in one.events]
        lines = [e for e in shown if (e.seat, e.track) == (seat, track)][-MOST_EARLIER_LINES:]
        ahead = [
            e for one in self.steps[self.at + 1 :] if one.table is step.table for e in one.events
        ]
        total = step.table.state.points[track][seat]
        total -= sum(e.points for e in ahead if (e.seat, e.track) == (seat, track))
        before = total - sum(event.points for event in lines + now)
        name = f"{self.start.names[seat]}'s {'' if track == 'points' else track} total"
        return sums(
            [
                ("Before", before, ""),
                *((event.rule.title, f"{event.points:+}", "") for event in lines),
                *((event.rule.title, f"{event.points:+}", "now") for event in now),
                (name, total, "total"),
            ]
        )

    def _law(self, rule: Rule) -> Html:
        """A phone has room for its title only."""
        if not self.wide:
            return rule_chip(rule)
        title = h("strong", rule.title)
        return join(h("p.law", title, source_mark(rule.source), " ", rule.text), doubts(rule))

    def render(self) -> Html:
        table, events, move = self.steps[self.at]
        last = len(self.steps) - 1
        remark = (
            self.notes.get(move) if self.at == last or self.steps[self.at + 1].move > move else None
        )
        changed = touched(events)
        marks = Marks(changed=changed, chosen=self.lit(), lit=changed if events else self.light)
        marks = note_marks(remark, marks)
        said = h("p.title", self.title)
        if events:
            first, *others = _sentences(events)
            said = join(
                h("p.title", first),
                (h("p", sentence) for sentence in others),
                self._arithmetic(),
                self._law(events[0].rule),
            )
        is_seen = self.at == last and self.done  # with one step, Next is what finishes it
        dots = min(MOST_DOTS, last + 1)
        reached = self.at * (dots - 1) // max(1, last)
        return card(
            self.picture(table, marks),
            live(
                h("p.kicker", f"Step {self.at + 1} of {last + 1}"),
                said,
                note_text(remark),
                self.about(),
            ),
            tools=[
                button("Back", "back", sign="arrow-left", disabled=not self.at),
                button("Next", "next", look="go", sign="arrow-right", disabled=is_seen),
                h("span.dots", (h("i.on" if dot <= reached else "i") for dot in range(dots))),
            ],
        )
