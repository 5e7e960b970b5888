"""The rules from a terminal."""

from __future__ import annotations

import io
import json
from csv import DictWriter
from pathlib import Path
from typing import Any

import gamekit
from gamekit.coach.studies.study import Study
from gamekit.core import GamekitError, count
from gamekit.core.errors import listed, unknown
from gamekit.core.files import write_atomically
from gamekit.core.rules import SOURCES
from gamekit.core.words import from_to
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
        print(f"{game.id:9} {game.guide.title}, {from_to(game.players, '-')} players")
        for name, option in game.options.items():
            choices = listed(map(json.dumps, option.choices))
            print(f"{'':10}{name}={option.default}: {option.text} ({choices})")


def _wins_by_seat(study: Study) -> None:
    for seat, name in enumerate(study.game.names[: study.players]):
        rows = [row for row in study.rows if row["seat"] == seat]
        ties = sum(row["tied"] for row in rows)
        wins = count(sum(row["won"] for row in rows) - ties, "win")
        shared = f", and {ties} shared" if ties else ""
        print(f"{name} ({rows[0]['bot']}): {wins} in {len(rows)}{shared}")
    if tied := {row["seed"] for row in study.rows if row["tied"]}:
        print(f"{count(len(tied), 'game')} ended in a tie.")
    if unwon := set(study.seeds) - {row["seed"] for row in study.rows if row["won"]}:
        print(f"{count(len(unwon), 'game')} had no winner.")


def _rows_as_csv(study: Study) -> bytes:
    text = io.StringIO()
    writer = DictWriter(text, list(study.rows[0]))
    writer.writeheader()
    writer.writerows(study.rows)
    return text.getvalue().encode()


def simulate(
    game: str,
    players: int,
    seed: int,
    games: int,
    bots: list[str],
    option: list[str],
    save: Path | None,
    csv: Path | None,
    force: bool,
) -> None:
    """One game is told event by event; several are summed up."""
    options = options_from(game, option)
    if games < 1:
        raise GamekitError("--games must be 1 or more.")
    for file in filter(None, [save, csv]):
        if file.exists() and not force:
            raise GamekitError(f"{file} exists. Add --force to overwrite it.")
        if not file.parent.is_dir():
            raise GamekitError(f"There is no folder {file.parent} for {file.name}.")
    study = gamekit.simulate(game, games, players, bots[:players], seed, **options)
    if games == 1:
        _tell(study.match(seed))
    else:
        print(study, "By seat, whatever its place in the turn order:", sep="\n\n")
        _wins_by_seat(study)
    if csv:
        write_atomically(csv, _rows_as_csv(study))
    if save:
        study.match(study.seeds[-1]).save(save)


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
