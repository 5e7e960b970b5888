"""The rules from a terminal."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core import GamekitError, count
from gamekit.core.errors import listed, unknown
from gamekit.core.rules import SOURCES
from gamekit.games import find


def options_from(game: str, pairs: list[str]) -> dict[str, Any]:
    """Options given as NAME=VALUE."""
    known = gamekit.options(game)
    chosen = {}
    for name, _, text in (pair.partition("=") for pair in pairs):
        if name not in known:
            raise unknown("option", name, known)
        values = {str(choice).lower(): choice for choice in known[name].choices}
        if text.lower() not in values:
            raise unknown(f"{name} of", text, values)
        chosen[name] = values[text.lower()]
    return chosen


def list_games() -> None:
    for game in map(find, gamekit.games()):
        print(f"{game.id:10}{game.guide.title}, {game.players[0]}-{game.players[-1]} players")
        for name, option in game.options.items():
            choices = listed(map(json.dumps, option.choices))
            print(f"{'':10}{name}={option.default}: {option.text} ({choices})")


class Tally:
    """A team's win is one for each member. A win that rivals share is a tie."""

    def __init__(self) -> None:
        self.wins = Counter[int]()
        self.shared = Counter[int]()
        self.ties = 0
        self.unwon = 0

    def add(self, match: gamekit.Match) -> None:
        winners = match.winners
        if not winners:
            self.unwon += 1
        elif all(match.game.allied(match.state, winners[0], seat) for seat in winners[1:]):
            self.wins.update(winners)
        else:
            self.shared.update(winners)
            self.ties += 1


def simulate(
    game: str,
    players: int,
    seed: int,
    games: int,
    bots: list[str],
    option: list[str],
    save: Path | None,
    force: bool,
) -> None:
    """One game is told event by event; several are summed up."""
    options = options_from(game, option)
    if games < 1:
        raise GamekitError("--games must be 1 or more.")
    if save and save.exists() and not force:
        raise GamekitError(f"{save} exists. Add --force to overwrite it.")
    tally = Tally()
    for number in range(seed, seed + games):
        seats = [gamekit.bot(level, number + at) for at, level in enumerate(bots)]
        match = play_out(gamekit.new(game, players, number, **options), *seats)
        tally.add(match)
    if games == 1:
        _tell(match)
    else:
        for seat, name in enumerate(match.names):
            shared = f", and {tally.shared[seat]} shared" if tally.shared[seat] else ""
            wins = count(tally.wins[seat], "win")
            print(f"{name} ({bots[seat % len(bots)]}): {wins} in {games}{shared}")
        if tally.ties:
            print(f"{count(tally.ties, 'game')} ended in a tie.")
        if tally.unwon:
            print(f"{count(tally.unwon, 'game')} had no winner.")
    if save:
        match.save(save)


def replay(file: Path) -> None:
    match = gamekit.load(file)
    if match.notice:
        print(match.notice)
    _tell(match)


def _tell(match: gamekit.Match) -> None:
    for event in match.events:
        print(f"{event.text}  [{event.rule.id}]")
    print(", ".join(f"{who} {n}" for who, n in zip(match.names, match.scores(), strict=True)))
    if match.to_move is not None:
        print(f"{match.names[match.to_move]} to move: {match.prompt}")


def ask(game: str, question: list[str]) -> None:
    from gamekit.coach.ask import answers, namesakes  # loads the search library

    found = answers(find(game), " ".join(question))[:3]
    for rule, entry in found:
        entries = namesakes(find(game), entry) if entry else []
        if "stand-in" in (rule.source, *(one.source for one in entries)):
            print(SOURCES["stand-in"])
        for one in entries:
            print(f"{one.name}: {one.text}")
        print(f"{rule.title} [{rule.id}, {rule.source}]")
        print(f"  {rule.text} {rule.caveat}".rstrip(), end="\n\n")
    if not found:
        print("No rule answers that. Try other words, or the name of a piece.")
