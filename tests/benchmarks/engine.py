"""The rules alone, in CPU time, against catanatron in the same process."""

import gc
import random
import tracemalloc
from functools import partial
from statistics import geometric_mean, median
from time import process_time

from catanatron import Color, Game, RandomPlayer

import gamekit
from gamekit.core import saved
from gamekit.games import find
from tests.benchmarks.report import heading, row
from tests.support import finished

ROUNDS, SECONDS = 7, 0.4


def catan(seed):
    return Game([RandomPlayer(colour) for colour in Color], seed=seed)


def catan_rate():
    pick, decisions, seed, began = random.Random(0).choice, 0, 0, process_time()
    while process_time() - began < SECONDS:
        game = catan(seed := seed + 1)
        while game.winning_color() is None and game.state.num_turns < 1000:
            game.execute(pick(game.state.playable_actions))
            decisions += 1
    return decisions / (process_time() - began)


def our_rate(game):
    pick, decisions, seed, began = random.Random(0).choice, 0, 0, process_time()
    while process_time() - began < SECONDS:
        match = gamekit.new(game, 4, seed := seed + 1)
        while legal := match.legal_actions():
            match.play(pick(legal))
        decisions += match.moves
    return decisions / (process_time() - began)


def cost(job, times):
    began = process_time()
    for _ in range(times):
        job()
    return (process_time() - began) / times


def peak(job):
    gc.collect()  # also empties the free lists, whose reuse is not traced
    tracemalloc.start()
    job()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def opening(game):
    """Only a game that can be drawn out reaches ten times its length. Others start from a tenth."""
    usual = finished(game)
    long, dice = gamekit.new(game, 2, 1), random.Random(1)
    while (legal := long.legal_actions()) and long.moves < 10 * usual.moves:
        long.play("draw" if "draw" in legal else dice.choice(legal))
    long = max(long, usual, finished(game, 4), key=lambda match: match.moves)
    short = usual if long.moves == 10 * usual.moves else long.at(long.moves // 10)
    jobs = [partial(saved.loads, saved.dumps(match).encode(), find) for match in (short, long)]
    times = median(cost(jobs[1], 2) / cost(jobs[0], 10) for _ in range(ROUNDS))
    row(f"{game}, time", times, f"{long.moves} moves against {short.moves}", at_most=12)
    row(f"{game}, memory", peak(jobs[1]) / peak(jobs[0]), at_most=12)


def run(games):
    heading("Random decisions per CPU second, 4 players, against catanatron")
    ratios = []
    for game in games:
        pairs = [(our_rate(game), catan_rate()) for _ in range(ROUNDS)]
        ratios.append(median(ours / theirs for ours, theirs in pairs))
        row(game, ratios[-1], f"{median(ours for ours, _ in pairs):,.0f} a second", at_least=1)
    row("geometric mean", geometric_mean(ratios), at_least=2)

    heading("copy() in mid-game, against catanatron's")
    theirs = catan(1)
    for _ in range(400):
        theirs.play_tick()
    for game in games:
        whole = finished(game, 4)
        ours = whole.at(whole.moves // 2)
        ratio = median(cost(ours.copy, 2000) / cost(theirs.copy, 2000) for _ in range(ROUNDS))
        row(game, ratio, at_most=1)

    heading("Opening a saved game of ten times the moves")
    for game in games:
        opening(game)
