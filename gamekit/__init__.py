"""Board games that explain themselves.

>>> import gamekit
>>> match = gamekit.new(gamekit.games()[0], players=2, seed=7)
>>> match.play(match.legal_actions()[0])
>>> len(match.history)
1
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from gamekit.coach import bots as _bots
from gamekit.core import GamekitError, IllegalMove, Match, Option
from gamekit.core import saved as _saved
from gamekit.core.chance import fresh_seed as _fresh_seed
from gamekit.core.errors import quoted as _quoted
from gamekit.core.files import read_limited as _read_limited
from gamekit.core.rules import Rule
from gamekit.core.start import Start as _Start
from gamekit.core.start import with_retired_pieces as _with_retired_pieces
from gamekit.games import find as _find

__all__ = [
    "GamekitError", "IllegalMove", "Match", "ask", "bot", "games", "load", "new", "options",
    "position", "rules", "simulate",
]  # fmt: skip

if TYPE_CHECKING:  # which cannot tell that the package `gamekit.games` can be called
    from concurrent.futures import Executor

    from gamekit.coach.studies.study import Study

    def games() -> list[str]:
        """The ids of the games."""


def rules(game: str) -> Mapping[str, Rule]:
    """A game's rules by id, in the rulebook's order."""
    return _find(game).rules


def options(game: str) -> Mapping[str, Option]:
    """The keywords that `new` and `position` take for a game."""
    return MappingProxyType(_find(game).options)


def new(
    game: str, players: int = 2, seed: int | None = None, *, components: Any = None, **options: Any
) -> Match:
    """A new match. `components` is a workbook or folder of tables to use in place of ours."""
    found = _find(game)
    seed = _fresh_seed() if seed is None else seed
    edition = options.pop("edition", "") if found.editions else ""
    tables = _bots.playable_tables(found, components)
    return Match(_Start(found, players, seed, options, tables, None, edition))


def position(
    game: str, players: int = 2, seed: int = 0, *, components: Any = None, **facts: Any
) -> Match:
    """A match that is already set up, but for these facts. Options are given among them.

    Facts that name a retired piece get the edition that had it, with a warning and a `notice`.
    """
    found = _find(game)
    chosen = {name: facts.pop(name) for name in found.options if name in facts}
    tables = _bots.playable_tables(found, components)
    edition = facts.pop("edition", "") if found.editions else ""
    start = _Start(found, players, seed, chosen, tables, facts, edition)
    try:
        return Match(start)
    except GamekitError:
        earlier = None if edition else _with_retired_pieces(start)
        if earlier is None:
            raise
    return Match(earlier)


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved game."""
    if not isinstance(path, str | os.PathLike):
        raise GamekitError(f"A game is opened from a file name, not from {_quoted(path)}.")
    file = Path(path)
    return _saved.loads(_read_limited(file, _saved.MAX_BYTES), _find, file.name)


def bot(level: str, seed: int = 0) -> _bots.Bot:
    """A computer player, whose `choose(match)` gives a legal action."""
    return _bots.make(level, seed)


def ask(game: str, question: str) -> list[Rule]:
    """The rules that answer a question, best first; none if no rule does."""
    from gamekit.coach.ask import answers  # loads the search library

    return list(dict.fromkeys(answer.rule for answer in answers(_find(game), question)))


def simulate(
    game: str,
    games: int = 200,
    players: int = 2,
    bots: str | Sequence[str] = "easy",
    seed: int = 1,
    *,
    executor: Executor | None = None,
    **options: Any,
) -> Study:
    """Let bots play a game for each seed from `seed` on, on every core or on an `executor`.

    `bots` is one level for all, or a list that goes round the seats. The result is the same
    however the games are shared out.
    """
    from gamekit.coach.studies import playing, spreading, study  # no lesson needs these

    planned = playing.plan(new(game, players, seed, **options), games, bots)
    return study.Study(planned, spreading.spread(planned, executor))
