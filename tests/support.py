"""What the suites that cover every game share."""

import os
from itertools import product

import pytest

import gamekit
from gamekit.games import find

LONG = bool(os.environ.get("GAMEKIT_LONG"))
GAMES = gamekit.games()
REAL_GAMES = [game for game in GAMES if game != "regatta"]


def setups(game):
    """Every player count with the default options, then with each other choice of each option.

    The long run takes every combination. Those that the game refuses are left out.
    """
    options = gamekit.options(game)
    variants = [{}]
    for name, option in options.items():
        variants += [{name: choice} for choice in option.choices if choice != option.default]
    if LONG:
        choices = product(*(option.choices for option in options.values()))
        variants = [dict(zip(options, values, strict=True)) for values in choices]
    for players, variant in product(find(game).players, variants):
        try:
            gamekit.new(game, players, 0, **variant)
        except gamekit.GamekitError:
            assert variant, "a player count alone must do"
        else:
            yield players, variant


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
