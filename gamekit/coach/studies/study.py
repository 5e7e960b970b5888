"""A study's results, and the difference between two."""

from __future__ import annotations

from collections import Counter
from operator import itemgetter
from statistics import fmean
from typing import Any

from gamekit.core import GamekitError, Match, count, series
from gamekit.core.errors import quoted

from . import report
from .estimates import Estimate, mean, share
from .playing import Plan, Tally

ABOUT_BOTS = "This describes these bots, not people."


class Study:
    """What `gamekit.simulate` gives. `rows` has a plain dict for each seat of each game.

    `points_by_rule` is the points that each rule gave in all the games together, and `fired` how
    often each fired. Both are by the rules' ids.
    """

    def __init__(self, planned: Plan, tally: Tally) -> None:
        self._plan = planned
        self.game = planned.start.game
        self.players = planned.start.players
        self.seeds = planned.seeds
        self.rows: list[dict[str, Any]] = sorted(tally.rows, key=itemgetter("seed", "seat"))
        self.points_by_rule = self._by_rule(tally.points)
        self.fired = self._by_rule(tally.fired)

    def _by_rule(self, counts: Counter[str]) -> dict[str, int]:
        """In the rulebook's order, whichever game was finished first."""
        short = {rule: rule.partition(".")[2] for rule in self.game.rules}
        return {rule: counts[name] for rule, name in short.items() if name in counts}

    def match(self, seed: int) -> Match:
        """The game with this seed, played again to its end."""
        if seed not in self.seeds:
            seeds = f"{self.seeds[0]} to {self.seeds[-1]}"
            raise GamekitError(f"This study has the seeds {seeds}, not {quoted(seed)}.")
        return self._plan.match(int(seed))

    def wins_by_order(self) -> list[Estimate]:
        """The share of games won by the first to play, by the second, and so on. Ties count."""
        wins = Counter(row["order"] for row in self.rows if row["won"])
        return [share(wins[order], len(self.seeds)) for order in range(self.players)]

    def measures(self) -> dict[str, list[float]]:
        """What two studies are compared by, with a value for each game."""
        games = [self.rows[at : at + self.players] for at in range(0, len(self.rows), self.players)]
        measures: dict[str, list[float]] = {}
        for order in range(self.players):
            won = [100.0 * row["won"] for row in self.rows if row["order"] == order]
            measures[f"{report.nth(order)} to play wins, %"] = won
        measures["Mean score"] = [fmean(row["score"] for row in rows) for rows in games]
        measures[f"{self.game.guide.round}s"] = [rows[0]["rounds"] for rows in games]
        measures["Decisions"] = [rows[0]["decisions"] for rows in games]
        return measures

    def compare(self, other: Study) -> Comparison:
        """How `other`, a study on the same seeds, differs from this one."""
        return Comparison(self, other)

    def title(self) -> str:
        start = self._plan.start
        options = self.game.options
        changed = [
            f"{name}={value!r}"
            for name, value in start.options.items()
            if value != options[name].default
        ]
        levels = series(list(dict.fromkeys(self._plan.levels)))
        title = f"{count(len(self.seeds), 'game')} of {self.game.guide.title}, "
        title += f"{count(self.players, 'player')}, {levels} bots"
        return f"{title}, with {series(changed)}" if changed else title

    def plots(self) -> dict[str, Any]:
        """Its four matplotlib figures, by title."""
        from .plots import of_study  # matplotlib takes a second to load

        return of_study(self)

    def __repr__(self) -> str:
        return report.as_text(self.title(), report.tables_of(self), ABOUT_BOTS)

    def _repr_html_(self) -> str:
        return report.as_html(self.title(), self, report.tables_of(self), ABOUT_BOTS)


class Comparison:
    """`rows` has each measure in both studies, and their difference with its 95% interval.

    The games are paired by seed, so that the luck of the deal cancels as far as it can.
    """

    def __init__(self, first: Study, second: Study) -> None:
        if not isinstance(second, Study):
            raise GamekitError(f"A study is compared with another, not with {quoted(second)}.")
        alike = [(study.game, study.players, study.seeds) for study in (first, second)]
        if alike[0] != alike[1]:
            raise GamekitError(
                "Two studies are compared game by game, so give both the same game, "
                "`players`, `games` and `seed`."
            )
        self.title = f"First: {first.title()}. Second: {second.title()}"
        self.rows: list[dict[str, Any]] = []
        for (name, ours), theirs in zip(
            first.measures().items(), second.measures().values(), strict=True
        ):
            change = mean([after - before for before, after in zip(ours, theirs, strict=True)])
            row = {"measure": name, "first": fmean(ours), "second": fmean(theirs)}
            interval = {"difference": change.value, "low": change.low, "high": change.high}
            self.rows.append(row | interval)

    def plots(self) -> dict[str, Any]:
        """Its matplotlib figures, by title."""
        from .plots import of_comparison

        return of_comparison(self)

    def __repr__(self) -> str:
        return report.as_text(self.title, report.differences(self.rows), ABOUT_BOTS)

    def _repr_html_(self) -> str:
        return report.as_html(self.title, self, report.differences(self.rows), ABOUT_BOTS)
