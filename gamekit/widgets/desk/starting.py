"""Starting from anywhere: a lesson's position, or wherever the computer plays on to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from gamekit.coach.bots import LONGEST_GAME, Easy
from gamekit.core import GamekitError, Match, Number
from gamekit.core.events import Event
from gamekit.games import guides

from ..course import Taught, shelf
from ..html import Html, button, event_list, h, join, note, number_form, search_box, select
from .timeline import Staged

OTHER_GAMES = 15  # to try, when the one on the desk ends without the rule firing
ROUND = Number(1, 999)


def _found(game: str, query: str) -> list[tuple[str, int, Taught]]:
    """The positions that hold every word; first those that hold them in their title."""
    words = [word.removesuffix("s") for word in query.lower().split()]
    rows = []
    for at, (taught, rules) in enumerate(shelf(game)):
        named = f"{taught.heading} {taught.widget.title}".lower()
        more = " ".join([named, taught.lesson.label, *(f"{r.id} {r.title}" for r in rules)]).lower()
        if all(word in more for word in words):
            rows.append((not all(word in named for word in words), at, taught))
    return [(game, at, taught) for _, at, taught in sorted(rows, key=lambda row: row[:2])]


class Starting(Staged):
    query = ""

    def do_find(self, query: str) -> None:
        self.query = str(query)[:100]

    def do_stage(self, where: str) -> None:
        game, _, number = where.partition(":")
        widget = shelf(game)[int(number)][0].widget
        lines = widget.lines()
        match = lines[0].start.copy()
        ends = dict.fromkeys(tuple(line.end.history) for line in lines)
        match.branches = [
            end for end in ends if not any(end == o[: len(end)] != o for o in ends)
        ]  # fmt: skip
        self.replace(match)
        self.tool, self.focus = "play", widget.focus
        if self.match.moves < len(self.line):
            self.message = note("info", h("p", "Play on, or press Next for the lesson's moves."))

    def do_to_round(self, text: str) -> None:
        try:
            wanted = ROUND.clean(text, None)
        except ValueError as error:
            raise GamekitError(f"Round: {error}.") from None
        if wanted <= self.match.round and not self.match.in_setup:
            raise GamekitError(f"Round {wanted} has begun already: go back on the timeline.")
        self.work(self._run(f"round {wanted}", lambda m, _: not m.in_setup and m.round >= wanted))

    def do_to_rule(self, rule_id: str) -> None:
        if rule_id:
            rule = self.game.rule(rule_id)
            self.work(self._run(f"“{rule.title}”", lambda _, new: rule in [e.rule for e in new]))

    def _run(self, what: str, reached: Callable[[Match, list[Event]], bool]) -> Iterator[None]:
        self.message, here, stamp = note("info", h("p", "Playing on…")), self.match, self.stamp
        for tried in range(OTHER_GAMES + 1):
            fresh = replace(here.start, seed=tried, facts=None)
            match, bot = Match(fresh) if tried else here.copy(), Easy(here.moves + tried)
            seen = 0 if tried else len(match.state.events)
            while not (done := reached(match, match.log(None, seen))) and not match.is_over:
                if match.moves >= LONGEST_GAME or stamp != self.stamp:
                    return
                seen = len(match.state.events)
                match.play(bot.choose(match))
                yield None
            if done:
                self.replace(match) if tried else self.jump(match)
                self.changed()
                self.tool, self.opening = "play", max(match.first_move, match.moves - 1)
                other = "That game never got there, so this is another. " * bool(tried)
                said = h("p", f"{other}Here is {what}. Back shows the move before.")
                self.message = note("info", said, event_list(match.log(self.viewer, seen)[-4:]))
                return
        self.message = Html()
        raise GamekitError(
            f"The computer never reached {what} in {OTHER_GAMES + 1} games with these players and "
            "options. A lesson's position may show it: search for it above."
        )

    def start_tool(self) -> Html:
        titles = {name: guide.title for name, guide in guides().items()}
        found = _found(self.game.id, self.query)
        if not found and self.any_game and len(self.query) > 3:
            found = [row for game in titles for row in _found(game, self.query)]
        rows = [
            button(
                h("span", "" if game == self.game.id else f"{titles[game]}: ", taught.heading,
                  h("small", taught.widget.title)),
                "stage", f"{game}:{at}", look="item",
            )
            for game, at, taught in found
        ]  # fmt: skip
        rules = {rule.id: rule.title for rule in self.game.rules.values() if rule.playable}
        return join(
            select("Game", titles, self.game.id, "game") if self.any_game else "",
            search_box("Find a mechanic", self.query, "find"),
            h("div.items", rows or h("p", "No lesson's position has those words.")),
            select(
                "Or let the computer play on until this rule fires",
                {"": "Choose a rule…", **rules},
                "",
                "to_rule",
            ),
            number_form(f"Or until {self.game.guide.round.lower()}", "to_round", "Play on"),
            h("div", self.opener()),
        )
