"""What the suites that cover every game share."""

import os
from contextlib import suppress
from itertools import product

import pytest

import gamekit
from gamekit.contract import games as contract
from gamekit.games import find

LONG = bool(os.environ.get("GAMEKIT_LONG"))
GAMES = gamekit.games()
REAL_GAMES = [game for game in GAMES if game != "regatta"]


def at_a_small_table(game, players, options):
    """A house rule is only a number, and two play it far sooner than five."""
    if any(gamekit.options(game)[name].house for name in options):
        with suppress(gamekit.GamekitError):
            return gamekit.new(game, 2, 0, **options).players, options
    return players, options


def setups(game):
    """The contract's. The long run adds every combination of the printed options."""
    found = list(contract.setups(find(game)))
    if not LONG:
        found = [at_a_small_table(game, *setup) for setup in found]
    options = gamekit.options(game).items()
    printed = {name: one.choices for name, one in options if not one.house}
    for players, *values in product(find(game).players, *printed.values()) if LONG else ():
        variant = dict(zip(printed, values, strict=True))
        with suppress(gamekit.GamekitError):
            gamekit.new(game, players, 0, **variant)
            found.append((players, variant))
    return found


def every_setup():
    for game in GAMES:
        for players, options in setups(game):
            name = "-".join([game, str(players), *(f"{k}={v}" for k, v in options.items())])
            yield pytest.param(game, players, options, id=name)


def playing(game, players=2, seed=0, level="easy", **options):
    """The same match before each decision, and at the end."""
    match, bot = gamekit.new(game, players, seed, **options), gamekit.bot(level, seed)
    while not match.is_over:
        assert match.moves < 20_000, "the game does not end"
        yield match
        match.play(bot.choose(match))
    yield match


def finished(game, players=2, seed=0, level="easy", **options):
    *_, match = playing(game, players, seed, level, **options)
    return match
