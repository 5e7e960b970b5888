"""Saved games: readable JSON, as docs/saved-games.md describes. Nothing in one is evaluated."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .errors import GamekitError, IllegalMove, quoted
from .files import decode, parse_json, printable
from .game import Game
from .notes import Note, Past
from .record import plain
from .start import Start
from .tables import read_tables

if TYPE_CHECKING:
    from .match import Match

FORMAT = "gamekit saved game"
VERSION = 2
MAX_BYTES = 2_000_000
MAX_MOVES = 50_000
MAX_BRANCHES = 200
MAX_NOTES = 1_000
MAX_ARROWS = 99
MAX_UNFOLDED = 3_000_000  # moves, with each branch and each note counted from the start

Moves = tuple[str, ...]
Finder = Callable[[str], Game[Any]]


def shared_moves(one: Sequence[str], other: Sequence[str]) -> int:
    """How many moves two lines have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def to_data(match: Match) -> dict[str, Any]:
    if match.is_guess:
        raise GamekitError("A guess has no start to replay from: save the real match instead.")
    start = match.past.start if match.past else match.start
    lines = [tuple(match.history), *match.branches]
    notes = []
    for moves, note in match.notes.items():
        line = next((n for n, line in enumerate(lines) if line[: len(moves)] == moves), len(lines))
        if line == len(lines):
            lines.append(moves)  # its move was undone, and the note is not to be lost
        marks = {"text": note.text, "rings": plain(note.rings), "arrows": plain(note.arrows)}
        notes.append({"line": line, "move": len(moves), **marks})
    forks = [(shared_moves(lines[0], line), line) for line in lines[1:]]
    turn, since = match.last_turn()
    data = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.id,
        "players": match.players,
        "options": match.game.stated(match.state.options),
        "seed": start.seed,
        "components": start.tables,
        "start": plain(start.facts),
        "moves": list(lines[0]),
        "branches": [{"after": after, "moves": list(line[after:])} for after, line in forks],
        "notes": notes,
        "position": {"facts": turn.facts, "moves": since},
    }
    if start.edition:
        data["edition"] = start.edition
        data["components"] = {**match.game.tables_of(start.edition), **start.tables}
    return data


def dumps(match: Match, **extra: Any) -> str:
    """A file's text, with any `extra` keys after ours. Refuses what `loads` would refuse."""
    data = to_data(match)
    if taken := data.keys() & extra.keys():
        raise GamekitError(f"A saved game has its own “{min(taken)}” entry.")
    rows = (f" {_json(key)}: {_json(value)}" for key, value in (data | extra).items())
    text = "{\n" + ",\n".join(rows) + "\n}\n"
    try:
        opened(type(match), parse(text.encode(), "It"), lambda _: match.game, "It")
    except GamekitError as error:
        raise GamekitError(f"This game was not saved, as it would not open. {error}") from None
    return text


def _json(value: Any) -> str:
    return printable(json.dumps(value, ensure_ascii=False))


def parse(data: bytes, name: str = "That file") -> dict[str, Any]:
    """A file's keys, for `from_data` and for whoever wrote extra ones."""
    if len(data) > MAX_BYTES:
        raise GamekitError(f"{name} is larger than the limit of {MAX_BYTES:,} bytes.")
    parsed = parse_json(decode(data, name), name)
    if not isinstance(parsed, dict):
        raise GamekitError(f"{name} is not a saved game.")
    return parsed


def opened(new_match: type[Match], data: Any, find: Finder, name: str) -> Match:
    """A match saves itself through this module, so its class is given and not imported."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise GamekitError(f"{name} is not a saved game.")
    read = _Reader(name)
    version = read.field(data, "version", int)
    if not 1 <= version <= VERSION:
        why = "update gamekit to open it" if version > VERSION else "there is no such version"
        raise GamekitError(f"{name} is in format version {quoted(version)}: {why}.")
    game = find(read.field(data, "game", str))
    edition = read.field(data, "edition", str, "") or _edition_at(version, game)
    tables = read_tables(game.sheets, read.field(data, "components", dict, {}))
    if edition:
        frozen = game.tables_of(edition)
        tables = {table: rows for table, rows in tables.items() if rows != frozen[table]}
    start = Start(
        game,
        read.field(data, "players", int),
        read.field(data, "seed", int),
        read.field(data, "options", dict, {}),
        tables,
        read.field(data, "start", dict, None),
        edition,
    )
    lines, notes = lines_and_notes(data, name)
    try:
        position = read.field(data, "position", dict, None)
        match = _replayed(new_match, start, lines[0], position, read)
    except (LookupError, ValueError, ArithmeticError, StopIteration) as error:
        if not start.tables:
            raise
        raise GamekitError(f"{name} holds component tables that cannot be played.") from error
    match.branches = lines[1:]
    match.notes = notes
    return match


def _edition_at(version: int, game: Game[Any]) -> str:
    """The edition that was built in when files had this version, unless that is today's."""
    return next((edition.name for edition in game.editions if version <= edition.version), "")


def lines_and_notes(data: Any, name: str) -> tuple[list[Moves], dict[Moves, Note]]:
    """The moves, then each branch, and the notes on them, all within the limits."""
    read = _Reader(name)
    moves = read.words(data, "moves")
    lines = [moves]
    notes = {}
    for branch in read.items(data, "branches", MAX_BRANCHES):
        after = read.number(branch, "after", len(moves))
        lines.append(read.unfolded(moves[:after] + read.words(branch, "moves")))
    for note in read.items(data, "notes", MAX_NOTES):
        line = lines[read.number(note, "line", len(lines) - 1)]
        notes[read.unfolded(line[: read.number(note, "move", len(line))])] = read.note(note)
    return lines, notes


def _replayed(
    new_match: type[Match], start: Start, moves: Moves, position: Any, read: _Reader
) -> Match:
    match = None
    try:
        match = new_match(start)
        for move in moves:
            match.play(move)
        return match
    except IllegalMove as error:
        assert match
        fault = f"Move {match.moves + 1} ({quoted(moves[match.moves])}) no longer replays"
        why = f" {error}"
    except GamekitError:
        if start.facts is None or position is None:
            raise
        fault = "The starting position is no longer allowed"
        why = ""
    damaged = GamekitError(f"{fault}, and {read.name} holds no usable position to open instead.")
    if position is None:
        raise damaged
    since = read.words(position, "moves")
    before = moves[: max(0, len(moves) - len(since))]
    try:
        match = new_match(replace(start, facts=read.field(position, "facts", dict, None)))
    except GamekitError:
        raise damaged from None
    match.past = Past(start, before)
    for move in since:
        if match.why_not(move):
            # The last turn itself is at fault: open at its beginning, with every move on record.
            match = match.at(len(before))
            match.past = Past(start, moves)
            break
        match.play(move)
    match.notice = f"{fault}, so the game opens at its stored position.{why} {match.notice}".strip()
    return match


class _Reader:
    """Takes values out of untrusted JSON, and names the entry that is wrong."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.moves = 0

    def unfolded(self, line: Moves) -> Moves:
        self.moves += len(line)
        if self.moves > MAX_UNFOLDED:
            raise GamekitError(
                f"{self.name} has branches and notes past the limit of {MAX_UNFOLDED:,} moves."
            )
        return line

    def damaged(self, key: str) -> GamekitError:
        return GamekitError(f"{self.name} is damaged: its “{key}” entry is missing or wrong.")

    def field(self, data: Any, key: str, kind: type, default: Any = ...) -> Any:
        value = data.get(key) if isinstance(data, dict) else None
        if value is None and default is not ...:
            return default
        if type(value) is not kind:
            raise self.damaged(key)
        return value

    def number(self, data: Any, key: str, most: int) -> int:
        value: int = self.field(data, key, int)
        if not 0 <= value <= most:
            raise self.damaged(key)
        return value

    def items(self, data: Any, key: str, most: int, default: Any = ()) -> Sequence[Any]:
        items: Sequence[Any] = self.field(data, key, list, default)
        if len(items) > most:
            raise GamekitError(f"{self.name} has more than the limit of {most:,} {key}.")
        return items

    def words(self, data: Any, key: str) -> Moves:
        words = self.items(data, key, MAX_MOVES, ...)
        if not all(type(word) is str and word.isprintable() for word in words):
            raise self.damaged(key)
        return tuple(words)

    def note(self, data: Any) -> Note:
        pairs = self.items(data, "arrows", MAX_ARROWS)
        arrows = [self.words({"arrows": ends}, "arrows") for ends in pairs]
        if any(len(ends) != 2 for ends in arrows):
            raise self.damaged("arrows")
        text = printable(self.field(data, "text", str, ""))
        return Note(text, self.words(data, "rings"), tuple((a, b) for a, b in arrows))
