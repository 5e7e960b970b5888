"""The shelf: every game and demo that was played in this browser, each under a key of its own."""

from __future__ import annotations

import json
import re
import sys
import time
import uuid
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from gamekit.core.files import printable
from gamekit.games import guides

from ..storage import DAMAGE, Storage

VERSION = 1
PREFIX = "gamekit.shelf:"
TABLES = "gamekit.tables:"  # and a game's id: the tables that its owner uploaded
OLD_SLOTS = r"^gamekit:.*:(table|desk)-[0-9a-f]{8}$"  # where version 0.1 kept a view's games
WATCHES: tuple[str, ...] = (r"^gamekit\.(shelf|tables):", OLD_SLOTS)
LONGEST_NAME = 60
GAMES = "games"
DEMOS = "demos"


@dataclass(frozen=True)
class Shelved:
    """A game or a demo. `kept` holds the saved game, under "game", and what else its widget keeps.

    `places` are the keys of the widgets that it was played at, which take it up on a later visit.
    """

    id: str
    kind: str
    name: str
    changed: float
    places: list[str]
    kept: dict[str, Any]

    @property
    def game(self) -> str:
        return str(self.kept["game"]["game"])

    def data(self) -> dict[str, Any]:
        return {"version": VERSION, **vars(self)}


def parse(text: str) -> Shelved | None:
    """None if it is damaged, or a later release's. It then stays in storage, untouched."""
    try:
        data = json.loads(text)
        if data["version"] != VERSION:
            return None
        saved = data["kept"]["game"]
        summary = (saved["game"], saved["players"], saved["moves"])
        if tuple(map(type, summary)) != (str, int, list):
            return None
        if all(isinstance(move, str) for move in saved["moves"]):
            saved["moves"] = list(map(sys.intern, saved["moves"]))  # games repeat the same few
        return Shelved(
            id=str(data["id"]),
            kind=str(data["kind"]),
            name=str(data["name"]),
            changed=float(data["changed"]),
            places=list(data["places"]),
            kept=data["kept"],
        )
    except DAMAGE:
        return None


def new_id() -> str:
    return uuid.uuid4().hex[:12]


def tidy_name(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME]


@lru_cache(maxsize=32)  # every row of every frame asks, and `guides` reads the folders
def title_of(game: str) -> str:
    guide = guides().get(game)
    return guide.title if guide else game


def covers(ours: dict[str, Any], theirs: dict[str, Any]) -> bool:
    """Whether one saved game holds every move and note of another."""
    beginning = ("game", "players", "options", "seed", "components", "start")
    if any(ours.get(key) != theirs.get(key) for key in beginning):
        return False
    try:
        for line in _lines(theirs):
            if not any(own[: len(line)] == line for own in _lines(ours)):
                return False
        own_notes = list(_notes(ours))
        return all(note in own_notes for note in _notes(theirs))
    except DAMAGE:
        return False


def _lines(saved: dict[str, Any]) -> list[list[str]]:
    moves = saved["moves"]
    return [moves, *(moves[: fork["after"]] + fork["moves"] for fork in saved["branches"])]


def _notes(saved: dict[str, Any]) -> Iterator[tuple[Any, ...]]:
    lines = _lines(saved)
    for note in saved["notes"]:
        moves = lines[note["line"]][: note["move"]]
        yield moves, note["text"], note["rings"], note["arrows"]


class Shelf:
    """The records in local storage. A deleted one waits in the tab's session, to be had back."""

    def __init__(self, local: Storage, session: Storage) -> None:
        self.local = local
        self.session = session

    def get(self, record_id: str) -> Shelved | None:
        return self.local.parsed(PREFIX + record_id, parse)

    def all(self, kind: str) -> list[Shelved]:
        """Newest first."""
        return _records(self.local, kind)

    def deleted(self, kind: str) -> list[Shelved]:
        return _records(self.session, kind)

    def put(self, record: Shelved) -> None:
        self.local.put(PREFIX + record.id, record.data())

    def now(self) -> float:
        """The time, but later than every record's, whatever the clocks have done."""
        times = [record.changed for kind in (GAMES, DEMOS) for record in self.all(kind)[:1]]
        return max(time.time(), max(times, default=0) + 0.001)

    def free_name(self, wanted: str, kind: str) -> str:
        taken = {record.name for record in self.all(kind)}
        name = wanted
        number = 1
        while name in taken:
            number += 1
            name = f"{wanted} ({number})"
        return name

    def delete(self, record: Shelved) -> None:
        self.session.put(PREFIX + record.id, record.data())
        self.local.remove(PREFIX + record.id)

    def undelete(self, record: Shelved) -> None:
        self.add(record)
        self.session.remove(PREFIX + record.id)

    def add(self, record: Shelved) -> Shelved | None:
        """Take in a record from elsewhere. Returns it as shelved, or None if it is nothing new.

        One that went another way than ours of the same id stands beside it.
        """
        ours = self.get(record.id)
        saved = record.kept["game"]
        if ours and covers(saved, ours.kept["game"]) and not covers(ours.kept["game"], saved):
            record = replace(record, name=ours.name)
        elif PREFIX + record.id in self.local.texts:
            if any(covers(other.kept["game"], saved) for other in self.all(record.kind)):
                return None
            record = replace(record, id=new_id(), name=self.free_name(record.name, record.kind))
        self.put(record)
        return record

    def migrate(self) -> list[str]:
        """Shelve the games in version 0.1's slots. Returns the keys that could not be read."""
        damaged = []
        for key in [key for key in self.local.texts if re.search(OLD_SLOTS, key)]:
            try:
                self._migrate_slot(key, self.local.get(key))
            except DAMAGE:
                self.local.set_aside(key)
                damaged.append(key)
        return damaged

    def _migrate_slot(self, key: str, slot: Any) -> None:
        current = slot["games"][slot["current"]]
        others = [kept for kept in slot["games"].values() if kept is not current]
        replaced = [slot["replaced"]] if slot.get("replaced") else []
        oldest_first = [*reversed(slot.get("earlier", ())), *replaced, *others, current]
        open_games: dict[str, Any] = {}
        for record in [_old_record(key, kept) for kept in oldest_first]:
            if _worked_on(record):
                self._adopt(record)
                open_games[record.game] = {"id": record.id}
            else:
                open_games[record.game] = {"id": record.id, "kept": record.kept}
        self.session.put(key, {"current": slot["current"], "open": open_games})
        self.local.remove(key)  # last, so that a full browser keeps the slot

    def _adopt(self, record: Shelved) -> None:
        if not self.get(record.id):
            name = self.free_name(record.name, record.kind)
            self.put(replace(record, name=name, changed=self.now()))
        if tables := record.kept["game"]["components"]:
            self.local.put(TABLES + record.game, {"tables": tables, "used": True})


def _old_record(key: str, kept: dict[str, Any]) -> Shelved:
    """Its id comes from its contents, so two tabs that migrate at once agree."""
    saved = kept["game"]
    digest = zlib.crc32(json.dumps([key, saved], sort_keys=True).encode())
    kind = DEMOS if ":desk-" in key else GAMES
    record = Shelved(f"old-{digest:08x}", kind, title_of(saved["game"]), 0, [key], kept)
    if parse(json.dumps(record.data())) is None:
        raise ValueError(f"{key} holds no saved game")
    return record


def _worked_on(record: Shelved) -> bool:
    saved = record.kept["game"]
    edited = record.kind == DEMOS and bool(saved["start"])
    return edited or any(saved[part] for part in ("moves", "branches", "notes", "components"))


def _records(storage: Storage, kind: str) -> list[Shelved]:
    parsed = (storage.parsed(key, parse) for key in storage.texts if key.startswith(PREFIX))
    records = [record for record in parsed if record and record.kind == kind]
    return sorted(records, key=lambda record: -record.changed)
