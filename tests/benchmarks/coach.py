"""How well the bots play, and how often the search finds the rule."""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from time import process_time

import gamekit
from tests.benchmarks.report import heading, row
from tests.coach.questions import front_page_rate, hit_rate, refusal_rate

GAMES = 100
FIRST_SEED = 7_000  # no bot was tuned on these


def duel(game, ours, theirs, seed):
    """Whether ours won, and its slowest decision. Seats alternate with the seed."""
    match, seat, slowest = gamekit.new(game, 2, seed), seed % 2, 0
    bots = {seat: gamekit.bot(ours, seed), 1 - seat: gamekit.bot(theirs, seed)}
    while not match.is_over:
        began, mover = process_time(), match.to_move
        match.play(bots[mover].choose(match))
        slowest = max(slowest, (process_time() - began) * (mover == seat))
    return match.winners == [seat], slowest


def bots(games):
    for ours, theirs, target in (("easy", "random", 90), ("strong", "easy", 70)):
        heading(f"{ours} against {theirs}: wins in {GAMES} two-player games, and the 95% interval")
        for game in games:
            seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
            with ProcessPoolExecutor() as pool:
                jobs = [pool.submit(duel, game, ours, theirs, seed) for seed in seeds]
            won, slowest = zip(*(job.result() for job in jobs), strict=True)
            # Wilson's interval, which also holds near 100%.
            wins, z = sum(won), 1.96
            centre = 100 * (wins + z * z / 2) / (GAMES + z * z)
            margin = 100 * z * sqrt(wins * (GAMES - wins) / GAMES + z * z / 4) / (GAMES + z * z)
            detail = f"{centre - margin:.0f}-{centre + margin:.0f}%"
            detail += f"; slowest decision {max(slowest):.2f} s"
            row(game, 100 * wins / GAMES, detail, at_least=target, unit="%")


def search(games):
    heading("The right rule in the first three: model-labelled, held back, unlike any indexed line")
    for game in games:
        row(game, 100 * hit_rate("held-back", [game]), unit="%")
    row("all", 100 * hit_rate("held-back", games), at_least=85, unit="%")
    row("all, with the game not given", 100 * front_page_rate("held-back", games), unit="%")
    row("no answer, where there is none", 100 * refusal_rate("held-back", games), unit="%")
