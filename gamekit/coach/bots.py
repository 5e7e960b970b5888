"""Computer players. They decide on a guess, so none can peek."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, cast

from gamekit.core import Action, Dice, Game, GamekitError, Match, Rows
from gamekit.core.errors import quoted, unknown
from gamekit.core.start import Start
from gamekit.core.tables import read_tables

from .search import best_choice

LONGEST_GAME = 20_000  # decisions


class Bot:
    """Picks any legal move. A seed repeats its play."""

    def __init__(self, seed: int = 0) -> None:
        self.dice = Dice("bot", seed)

    def choose(self, match: Match) -> Action:
        """A legal action."""
        *_, action = self.think(match)
        assert action is not None
        return action

    def think(self, match: Match) -> Iterator[Action | None]:
        """Decide in short slices, so that a page stays alive: None after each, then the action."""
        if not isinstance(match, Match):
            raise GamekitError(f"A bot chooses its move in a match, not in {quoted(match)}.")
        legal = match.legal_actions()
        if not legal:
            raise GamekitError("The game is over, so there is no move to choose.")
        if len(legal) == 1:
            yield legal[0]
        else:
            yield from self._decide(match, legal)

    def _decide(self, match: Match, legal: list[Action]) -> Iterator[Action | None]:
        yield self.dice.pick(legal)


class Easy(Bot):
    """Follows the game's own rules of thumb."""

    def _decide(self, match: Match, legal: list[Action]) -> Iterator[Action | None]:
        asked = legal[0].decision
        choices = [action.choice for action in legal]
        guess = match.game.guessed(match.state, asked.seat, self.dice)
        yield legal[choices.index(match.game.easy(guess, asked, choices, self.dice))]


class Strong(Easy):
    """Searches. Its budget is counted in work, not time, so a seed repeats its play."""

    def _decide(self, match: Match, legal: list[Action]) -> Iterator[Action | None]:
        (usual,) = super()._decide(match, legal)
        choices = [action.choice for action in legal]
        usual_at = legal.index(cast(Action, usual))
        best_at = yield from best_choice(match.game, match.state, choices, usual_at, self.dice)
        yield legal[best_at]


LEVELS: dict[str, type[Bot]] = {"random": Bot, "easy": Easy, "strong": Strong}


def make(level: str, seed: int = 0) -> Bot:
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("bot", level, LEVELS)
    return LEVELS[level](seed)


def play_out(match: Match, *bots: Bot) -> Match:
    """Let bots finish the match: one for each seat, or one for all."""
    while (seat := match.to_move) is not None:
        if match.moves >= LONGEST_GAME:
            raise GamekitError(f"The game has not ended after {LONGEST_GAME:,} decisions.")
        match.play(bots[seat % len(bots)].choose(match))
    return match


def past_setup(match: Match, seed: int = 0) -> Match:
    """Let the easy bot make the choices of setup."""
    bot = Easy(seed)
    while match.in_setup:
        match.play(bot.choose(match))
    return match


_playable: set[str] = set()


def playable_tables(game: Game[Any], components: Any) -> Rows:
    """An owner's tables, accepted only if a few seeded games can be played to the end with them."""
    if components is None:
        return {}
    tables = read_tables(game.sheets, components)
    tables = {name: rows for name, rows in tables.items() if rows != game.tables[name]}
    key = f"{game.id}{tables}"
    if not tables or key in _playable:
        return tables
    for players in game.players:
        try:
            play_out(Match(Start(game, players, players, {}, tables)), Easy(players))
        except Exception as error:  # whatever these values break, the tables are the cause
            why = error if isinstance(error, GamekitError) else "It runs out of pieces or moves."
            raise GamekitError(
                f"A {players}-player game cannot be played to the end with these tables. {why}"
            ) from error
    _playable.add(key)
    return tables
