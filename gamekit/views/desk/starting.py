"""Starting from anywhere: a lesson's position, or wherever the computer plays on to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from gamekit.coach.bots import LONGEST_GAME, Easy
from gamekit.core import GamekitError, Match, Number
from gamekit.core.events import Event
from gamekit.core.saved import Moves
from gamekit.games import guides

from ..course import Taught, positions
from ..events import event_list
from ..html import Html, button, h, join, note, number_form, search_box, select
from ..messages import message

if TYPE_CHECKING:
    from . import Desk

OTHER_GAMES = 15  # to try, when the one on the desk ends without the rule firing
ROUND = Number(1, 999)


def _found(game: str, query: str) -> list[tuple[str, int, Taught]]:
    """The positions that hold every word; first those that hold them in their title."""
    words = [word.removesuffix("s") for word in query.lower().split()]
    rows = []
    for at, (taught, rules) in enumerate(positions(game)):
        named = f"{taught.heading} {taught.view.title}".lower()
        more = " ".join([named, taught.lesson.label, *(f"{r.id} {r.title}" for r in rules)]).lower()
        if all(word in more for word in words):
            rows.append((not all(word in named for word in words), at, taught))
    return [(game, at, taught) for _, at, taught in sorted(rows, key=lambda row: row[:2])]


def _longest(lines: list[Moves]) -> list[Moves]:
    """Each line once, but for those that are the beginning of another."""

    def goes_further(other: Moves, line: Moves) -> bool:
        return len(other) > len(line) and other[: len(line)] == line

    return [one for one in dict.fromkeys(lines) if not any(goes_further(o, one) for o in lines)]


class Starting:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.query = ""

    @message
    def do_find(self, query: str) -> None:
        self.query = str(query)[:100]

    @message
    def do_stage(self, where: str) -> None:
        desk = self.desk
        game, _, number = where.partition(":")
        taught = positions(game)[int(number)][0]
        lines = taught.view.lines()
        match = lines[0].start.copy()
        match.branches = _longest([tuple(line.end.history) for line in lines])
        desk.replace(match, {"focus": taught.view.focus})
        desk.name = taught.heading
        desk.tool = "play"
        if desk.own_tables.of(game):
            desk.say(h("p", "A lesson's position has the built-in tables. A new game uses yours."))
        if match.moves < len(desk.timeline.line):
            desk.message = note("info", h("p", "Play on, or press Next for the lesson's moves."))

    @message
    def do_to_round(self, text: str) -> None:
        try:
            wanted = ROUND.clean(text, None)
        except ValueError as error:
            raise GamekitError(f"Round: {error}.") from None
        if wanted <= self.desk.match.round and not self.desk.match.in_setup:
            raise GamekitError(f"Round {wanted} has begun already: go back on the timeline.")
        self.desk.work(
            self._run(f"round {wanted}", lambda m, _: not m.in_setup and m.round >= wanted)
        )

    @message
    def do_to_rule(self, rule_id: str) -> None:
        if rule_id:
            rule = self.desk.game.rule(rule_id)
            self.desk.work(
                self._run(f"“{rule.title}”", lambda _, new: rule in [e.rule for e in new])
            )

    def _run(self, what: str, reached: Callable[[Match, list[Event]], bool]) -> Iterator[None]:
        """Play on from here until `reached`; failing that, through other games like this one."""
        desk = self.desk
        desk.message = note("info", h("p", "Playing on…"))
        here = desk.match
        stamp = desk.stamp
        for tried in range(OTHER_GAMES + 1):
            match = Match(replace(here.start, seed=tried, facts=None)) if tried else here.copy()
            seen = 0 if tried else len(match.state.events)
            bot = Easy(here.moves + tried)
            while not (done := reached(match, match.log(None, seen))) and not match.is_over:
                if match.moves >= LONGEST_GAME or stamp != desk.stamp:
                    return
                seen = len(match.state.events)
                match.play(bot.choose(match))
                yield None
            if done:
                said = f"Here is {what}. Back shows the move before."
                if tried:
                    desk.replace(match)
                    said = f"That game never got there, so this is another. {said}"
                else:
                    desk.jump(match)
                    desk.changed()
                desk.tool = "play"
                desk.timeline.opening = max(match.first_move, match.moves - 1)
                events = event_list(match.log(desk.viewer, seen)[-4:])
                desk.message = note("info", h("p", said), events)
                return
        desk.message = Html()
        raise GamekitError(
            f"The computer never reached {what} in {OTHER_GAMES + 1} games with these players and "
            "options. A lesson's position may show it: search for it above."
        )

    def html(self) -> Html:
        titles = {name: guide.title for name, guide in guides().items()}
        found = _found(self.desk.game.id, self.query)
        if not found and self.desk.any_game and len(self.query) > 3:
            found = [row for game in titles for row in _found(game, self.query)]
        rows = [
            button(
                h("span", "" if game == self.desk.game.id else f"{titles[game]}: ", taught.heading,
                  h("small", taught.view.title)),
                "stage", f"{game}:{at}", look="item",
            )
            for game, at, taught in found
        ]  # fmt: skip
        rules = {rule.id: rule.title for rule in self.desk.game.rules.values() if rule.playable}
        return join(
            select("Game", titles, self.desk.game.id, "game") if self.desk.any_game else "",
            search_box("Find a mechanic", self.query, "find"),
            h("div.items", rows or h("p", "No lesson's position has those words.")),
            select(
                "Or let the computer play on until this rule fires",
                {"": "Choose a rule…", **rules},
                "",
                "to_rule",
            ),
            number_form(f"Or until {self.desk.game.guide.round.lower()}", "to_round", "Play on"),
            h("div", self.desk.opener()),
        )
