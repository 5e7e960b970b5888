"""A study on every core, against the same games in a plain loop."""

import os
import time
import tracemalloc

import gamekit
from gamekit.coach.bots import play_out
from tests.benchmarks.report import heading, row

GAMES = 1_000


def plain_loop(game):
    began = time.perf_counter()
    for seed in range(1, GAMES + 1):
        play_out(gamekit.new(game, 4, seed), gamekit.bot("easy", seed))
    return time.perf_counter() - began


def peak_bytes(game, games):
    """In the process that asked. The others keep no game."""
    tracemalloc.start()
    gamekit.simulate(game, games, 4)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def run(games):
    game = games[0]
    heading(f"A study of {GAMES:,} games of {game}, on {os.cpu_count()} cores")
    began = time.perf_counter()
    gamekit.simulate(game, GAMES, 4)  # with the start of its processes
    study = time.perf_counter() - began
    loop = plain_loop(game)
    row("time", study / loop, f"{study:.1f} s; a plain loop {loop:.1f} s", at_most=0.6)
    each = (peak_bytes(game, GAMES) - peak_bytes(game, GAMES // 4)) / (4 * (GAMES - GAMES // 4))
    row("memory for each further row", each / 1000, unit="kB")
