"""A bench: a study runs in the page, a few moves at a time, so that it can be stopped."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import gamekit
from gamekit.coach.bots import LONGEST_GAME
from gamekit.coach.studies.playing import Plan, Tally, plan
from gamekit.coach.studies.study import Study
from gamekit.core import GamekitError, count
from gamekit.core.errors import quoted

from .html import Html, button, h, note
from .layout import live
from .messages import message
from .view import Job, View

NEWS_EVERY = 10  # games

_numbers = itertools.count()  # a page's benches are alike but for their order


class Bench(View):
    """Runs the study that it was last `set` to, when Run is pressed. `study` is the latest result.

    A study here has at most `most_games`, and uses one core, as it may be a visitor's.
    """

    kind = "bench"

    def __init__(self, most_games: int = 400) -> None:
        super().__init__(most_games, next(_numbers))
        self.most_games = most_games
        self.plans: list[Plan] = []
        self.study: Study | None = None
        self.played = 0
        self.result = Html()
        self.is_stale = False
        self.is_stopping = False

    def set(
        self,
        game: str,
        games: int = 100,
        players: int = 2,
        bots: str | Sequence[str] = "easy",
        seed: int = 1,
        *,
        against: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        """As for `gamekit.simulate`. With options to play `against`, it compares the two."""
        self.stop_work()
        self.plans = []
        self.fault = ""
        self.is_stale = bool(self.result)
        with self._guard():
            if isinstance(games, int) and games > self.most_games:
                raise GamekitError(f"A study here has {self.most_games} games at most.")
            if not isinstance(against, Mapping | None):
                raise GamekitError(f"`against` is a dict of options, not {quoted(against)}.")
            variants = [options] if against is None else [against, options]
            firsts = [gamekit.new(game, players, seed, **variant) for variant in variants]
            self.plans = [plan(first, games, bots) for first in firsts]

    def _play(self, planned: Plan, seed: int, tally: Tally) -> Iterator[None]:
        match, players = planned.table(seed)
        while (seat := match.to_move) is not None and not self.is_stopping:
            if match.moves >= LONGEST_GAME:
                raise GamekitError(f"The game has not ended after {LONGEST_GAME:,} decisions.")
            for action in players[seat % len(players)].think(match):
                if action is None:
                    yield None
                else:
                    match.play(action)
            yield None
        if match.is_over:
            tally.add_match(match, planned.levels)

    def _run(self) -> Job:
        """If it is stopped, the games that were finished in every variant are its result."""
        tallies = [Tally() for _ in self.plans]
        seeds = self.plans[0].seeds
        for seed in seeds:
            latest = [Tally() for _ in self.plans]
            for planned, tally in zip(self.plans, latest, strict=True):
                yield from self._play(planned, seed, tally)
            if self.is_stopping:
                break
            for tally, more in zip(tallies, latest, strict=True):
                tally.add(more)
            self.played += 1
            yield self.played % NEWS_EVERY == 0
        if self.played:
            done = [planned._replace(seeds=seeds[: self.played]) for planned in self.plans]
            *baseline, self.study = map(Study, done, tallies)
            shown = baseline[0].compare(self.study) if baseline else self.study
            self.result = Html(shown._repr_html_())
            self.is_stale = False

    @message
    def do_run(self) -> None:
        if self.plans and not self.job:
            self.played = 0
            self.is_stopping = False
            self.work(self._run())

    @message
    def do_stop(self) -> None:
        self.is_stopping = True

    def render(self) -> Html:
        games = len(self.plans[0].seeds) if self.plans else 0
        if self.job:
            bar = h("progress", value=self.played, max=games, aria_label="Games played")
            top = [button("Stop", "stop"), bar, f"{self.played} of {games}"]
        else:
            run = button(f"Run {count(games, 'game')}", "run", look="go", disabled=not games)
            top = [run, h("span.small", f"At most {self.most_games} here. You can stop it.")]
        stale = note("remark", h("p", "This is the last run's result. Run it again."))
        return h(
            "div.card.plain",
            h("div.choices", top),
            live(stale if self.is_stale and not self.job else ""),
            "" if self.job else h("div.result", self.result),
        )
