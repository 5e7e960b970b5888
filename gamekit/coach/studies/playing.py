"""Playing a study's games, and what is kept of each: a row a seat, and two counts by rule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gamekit.core import GamekitError, Match
from gamekit.core.errors import quoted
from gamekit.core.start import Start

from .. import bots

MOST_GAMES = 10_000_000


class Plan(NamedTuple):
    """The games to play: `start` with each of `seeds`. The `levels` of bot go round the seats."""

    start: Start
    levels: tuple[str, ...]
    seeds: range

    def table(self, seed: int) -> tuple[Match, list[bots.Bot]]:
        """A game's seed settles its bots' play too."""
        players = [bots.make(level, seed + at) for at, level in enumerate(self.levels)]
        return Match(replace(self.start, seed=seed)), players

    def match(self, seed: int) -> Match:
        match, players = self.table(seed)
        return bots.play_out(match, *players)


def plan(first: Match, games: int, levels: str | Sequence[str]) -> Plan:
    """So many games, of which this is the first."""
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise GamekitError(f"A study has 1 to {MOST_GAMES:,} games, not {quoted(games)}.")
    listed = tuple(levels) if isinstance(levels, list | tuple) else (levels,)
    if not 1 <= len(listed) <= first.players:
        raise GamekitError(f"Give one bot for all, or up to {first.players}: one for each seat.")
    seeds = range(first.start.seed, first.start.seed + games)
    planned = Plan(first.start, listed, seeds)
    planned.table(seeds[-1])  # refuses an unknown bot
    return planned


@dataclass
class Tally:
    """`points` and `fired` are by rules' ids, without the game's prefix."""

    rows: list[dict[str, Any]] = field(default_factory=list)
    points: Counter[str] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)

    def add_match(self, match: Match, levels: Sequence[str]) -> None:
        """A team's win is one for each member. A win that rivals share is `tied`."""
        winners = match.winners
        order = match.first_order()
        is_tied = not all(match.game.allied(match.state, winners[0], seat) for seat in winners[1:])
        for seat, score in enumerate(match.scores()):
            row = {
                "seed": match.start.seed,
                "seat": seat,
                "order": order.index(seat),
                "bot": levels[seat % len(levels)],
                "score": score,
                "won": seat in winners,
                "tied": is_tied and seat in winners,
                "rounds": match.round,
                "decisions": match.moves,
            }
            self.rows.append(row)
        self.fired.update([event.rule for event in match.state.events])
        for line in match.score_sheet():
            self.points[line.rule.id.partition(".")[2]] += line.points

    def add(self, other: Tally) -> None:
        self.rows += other.rows
        self.points.update(other.points)
        self.fired.update(other.fired)


def play(planned: Plan) -> Tally:
    tally = Tally()
    for seed in planned.seeds:
        tally.add_match(planned.match(seed), planned.levels)
    return tally
