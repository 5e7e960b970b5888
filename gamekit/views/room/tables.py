"""Play: a class dealt to its tables, or friends at their one."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from random import SystemRandom
from typing import Any

from gamekit.coach.bots import LEVELS
from gamekit.core import GamekitError, Match
from gamekit.core.errors import unknown

from ..table.seating import HUMAN, PHONE
from .activities import Activity
from .game import STAND_IN, Chair, SharedGame
from .position import read_match
from .room import Member, Room

SEED_BITS = 62


def _level(level: object) -> str:
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("bot", level, LEVELS)
    return level


def dealt(members: Sequence[int], players: int, level: str) -> list[list[Chair]]:
    """As few tables as will do, as evenly filled as can be. Bots hold the gaps for latecomers."""
    order = list(members)
    SystemRandom().shuffle(order)
    tables = max(1, -(-len(order) // players))
    gap = Chair(bot=_level(level), is_open=True)
    seated = ([Chair(member) for member in order[table::tables]] for table in range(tables))
    return [[*chairs, *[gap] * (players - len(chairs))] for chairs in seated]


def invited(seats: Sequence[object]) -> list[Chair]:
    """Whoever invites takes the first seat marked for a person. Other people bring a phone."""
    chairs = []
    for at, seat in enumerate(seats):
        if seat in (HUMAN, PHONE):
            is_leaders = at == seats.index(HUMAN if HUMAN in seats else PHONE)
            chairs.append(Chair(is_open=True, is_leaders=is_leaders))
        else:
            chairs.append(Chair(bot=_level(seat)))
    if not any(chair.is_open for chair in chairs):
        raise GamekitError("A game on phones needs a seat for a person.")
    return chairs


class Play(Activity):
    """Its offer has the `game`, and for a game from setup the number of `players`."""

    kind = "play"

    def __init__(self, room: Room, offer: Mapping[str, Any]) -> None:
        super().__init__(room, offer)
        self.games: list[SharedGame] = []

    def prepare(self) -> None:
        self.start = read_match(self.offer.get("game"))
        self.title = self.start.game.guide.title
        self._new_match(0)  # refuses a number of players that the game does not take

    @property
    def players(self) -> int:
        return int(self.offer.get("players") or self.start.players)

    def _new_match(self, seed: int) -> Match:
        """From setup, each table has a seed of its own, which no browser is ever told."""
        players = self.offer.get("players")
        if players is None:
            return self.start.copy()
        return Match(replace(self.start.start, players=players, seed=seed, facts=None))

    def _add_game(self, record: Mapping[str, Any]) -> SharedGame:
        key = self._key(len(self.games))
        self.games.append(SharedGame(self.room, key, self._new_match(record["seed"]), record))
        return self.games[-1]

    def _key(self, table: int) -> str:
        return f"game:{self.number}:{table}"

    def seat(self, chairs: Sequence[Chair]) -> SharedGame:
        """Set up one more table."""
        record = {"seed": secrets.randbits(SEED_BITS), "chairs": list(map(asdict, chairs))}
        return self._add_game(record)

    def records(self) -> dict[str, Any]:
        for table, game in enumerate(self.games):
            game.key = self._key(table)
        return super().records() | {game.key: game.record() for game in self.games}

    def restore(self, number: int, records: Mapping[str, Any]) -> None:
        super().restore(number, records)
        self.prepare()
        self.is_ready = True
        while record := records.get(self._key(len(self.games))):
            self._add_game(record)

    def wake(self) -> None:
        for member in self.room.present & self.room.members.keys():
            self.welcome(self.room.members[member])
        for game in self.games:
            game.go_on()

    def game_of(self, member: int) -> SharedGame | None:
        return next((game for game in self.games if game.seat_of(member) is not None), None)

    def _open_seat(self, is_leader: bool) -> tuple[SharedGame, int] | None:
        """One that waits for a person comes before one that the computer is holding."""
        found = []
        for game in self.games:
            for seat, chair in enumerate(game.chairs):
                if chair.is_open and chair.is_leaders == is_leader and not game.match.is_over:
                    found.append((game, seat))
        return min(found, key=lambda place: place[0].chairs[place[1]].bot, default=None)

    def has_seat_for(self, is_leader: bool) -> bool:
        return self._open_seat(is_leader) is not None

    def welcome(self, member: Member) -> None:
        if game := self.game_of(member.id):
            game.tell()
            return
        is_class = self.room.settings.is_class
        place = self._open_seat(not is_class and member.token == self.room.settings.leader)
        if place:
            game, seat = place
            game.reseat(seat, member=member.id, bot="", is_open=False)
        elif is_class:
            (chairs,) = dealt([member.id], self.players, self.offer.get("level", STAND_IN))
            game = self.seat(chairs)
            self.room.store({game.key: game.record()})
            game.go_on()

    def parted(self, member: int) -> None:
        if game := self.game_of(member):
            game.tell()

    def forget(self, member: int) -> None:
        """In a class the game goes on. Among friends it waits for someone else."""
        if game := self.game_of(member):
            seat = game.seat_of(member)
            assert seat is not None
            bot = STAND_IN if self.room.settings.is_class else ""
            game.reseat(seat, member=None, bot=bot, is_open=True)

    def columns(self, member: int) -> dict[str, str | int]:
        game = self.game_of(member)
        seat = game.seat_of(member) if game else None
        if game is None or seat is None:
            return dict.fromkeys(["table", "seat", "score", "result"], "")
        match = game.match
        result = "won" if seat in match.winners else "did not win"
        return {
            "table": self.games.index(game) + 1,
            "seat": match.names[seat],
            "score": match.scores()[seat],
            "result": result if match.is_over else "unfinished",
        }
