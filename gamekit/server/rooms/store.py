"""Rooms on disk, in SQLite. A room is a few JSON records, each under a key."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from gamekit.core import GamekitError
from gamekit.views.room.limits import IDLE_DAYS

VERSION = 1
A_DAY = 24 * 3600  # seconds
# A commit outlives the server's being killed. Only a power cut can take the last moments with it.
SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
PRAGMA user_version = {VERSION};
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, teacher TEXT, opener TEXT NOT NULL, used REAL NOT NULL);
CREATE TABLE IF NOT EXISTS records (
    code TEXT REFERENCES rooms ON DELETE CASCADE, key TEXT, value TEXT, PRIMARY KEY (code, key));
"""


class Store:
    """The file is made when the first room is."""

    def __init__(self) -> None:
        folder = os.environ.get("GAMEKIT_DATA") or user_data_path("gamekit")
        self.path = Path(folder).absolute() / "rooms.sqlite"

    @cached_property
    def _database(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(self.path, timeout=1)
        if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise GamekitError("The server's rooms were kept by a later gamekit: update it.")
        database.executescript(SCHEMA)
        return database

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database as database:
                yield database
        except (sqlite3.Error, OSError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            raise GamekitError(f"The server cannot keep its rooms ({why}).") from None

    def _column(self, query: str, *values: object) -> list[Any]:
        with self._transaction() as database:
            return [row[0] for row in database.execute(query, values)]

    def codes(self) -> list[str]:
        return self._column("SELECT code FROM rooms")

    def opened_by(self, opener: str) -> list[str]:
        return self._column("SELECT code FROM rooms WHERE opener = ?", opener)

    def taught_by(self, teacher: str) -> list[str]:
        return self._column("SELECT code FROM rooms WHERE teacher = ?", teacher)

    def add(self, code: str, teacher: str | None, opener: str, settings: Any) -> None:
        with self._transaction() as database:
            row = (code, teacher, opener, time.time())
            database.execute("INSERT INTO rooms VALUES (?, ?, ?, ?)", row)
            self._write(database, code, {"settings": settings})

    def read(self, code: str) -> dict[str, Any]:
        """Empty if there is no such room."""
        with self._transaction() as database:
            rows = database.execute("SELECT key, value FROM records WHERE code = ?", [code])
            return {key: json.loads(value) for key, value in rows}

    def write(self, code: str, records: Mapping[str, Any]) -> None:
        with self._transaction() as database:
            self._write(database, code, records)

    def _write(self, database: sqlite3.Connection, code: str, records: Mapping[str, Any]) -> None:
        for key, value in records.items():
            if value is None:
                database.execute("DELETE FROM records WHERE code = ? AND key = ?", (code, key))
            else:
                row = (code, key, json.dumps(value))
                database.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", row)

    def touch(self, code: str) -> None:
        with self._transaction() as database:
            database.execute("UPDATE rooms SET used = ? WHERE code = ?", (time.time(), code))

    def delete(self, code: str) -> None:
        """Its names are written over, in the journal too."""
        with self._transaction() as database:
            database.execute("DELETE FROM rooms WHERE code = ?", [code])
        self._column("PRAGMA wal_checkpoint(TRUNCATE)")

    def idle(self) -> list[str]:
        if not self.path.exists():
            return []
        since = time.time() - IDLE_DAYS * A_DAY
        return self._column("SELECT code FROM rooms WHERE used < ?", since)
