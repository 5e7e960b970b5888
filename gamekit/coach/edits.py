"""Changing one thing on a table, through the facts that its game declares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from gamekit.core import Fact, GamekitError, ListOf, MapOf, Match, OneOf, State
from gamekit.core.facts import find_fact, read_facts
from gamekit.core.kinds import Kind, blank
from gamekit.core.record import plain
from gamekit.core.start import ROLLS, Start

from .bots import past_setup

TOP_OF_PILE = 3  # cards that stay in their order when an edit needs one from lower down
REMOVE = object()

Path = Sequence[Any]  # a fact's name, a seat, then a key or an index for each level within it


def editable(match: Match) -> tuple[Start, int]:
    """The latest moment that facts can state in full: as a start, and as a number of moves."""
    if match.in_setup:
        return editable(past_setup(match.copy()))[0], match.moves
    turn, since = match.last_turn()
    back = match.copy()
    while True:
        facts = read_facts((*match.game.facts, ROLLS), back.state)
        with suppress(GamekitError):
            if Match(replace(turn, facts=facts)).state == back.state:
                return replace(turn, facts=facts), back.moves
        if back.moves == match.moves - len(since):
            return turn, back.moves
        back.undo()


def inner(kind: Kind) -> Kind:
    if not isinstance(kind, ListOf | MapOf):
        raise GamekitError("That value has no parts to change.")
    return kind.item if isinstance(kind, ListOf) else kind.value


def _given(start: Start, fact: Fact, s: State) -> dict[str, Any]:
    """What a start says about a fact, by seat. A lesson's says only what differs from setup."""
    facts = start.facts or {}
    if fact.name not in facts:
        return {}
    by_seat = fact.by_seat(facts[fact.name], s)
    return {str(seat): plain(value) for seat, value in by_seat.items()}


def _stated(start: Start, fact: Fact, seat: int, s: State) -> Any:
    given = _given(start, fact, s)
    key = str(seat if fact.each else 0)
    return given[key] if key in given else fact.get(s, seat)


def look_up(start: Start, path: Path, s: State | None = None) -> tuple[Kind, Any]:
    """The kind and the value at a path. An entry that is not there has the value REMOVE.

    `s` is `start.state()`, for a caller that has it already.
    """
    name, seat, *keys = path
    fact = find_fact(start.game.facts, name)
    kind = fact.kind
    value = _stated(start, fact, seat, s or start.state())
    for key in keys:
        entries = dict(enumerate(value)) if isinstance(value, list) else value
        found = {} if value is REMOVE else {str(k): item for k, item in entries.items()}
        kind = inner(kind)
        value = found.get(str(key), REMOVE)
    return kind, value


def _put(kind: Kind, old: Any, keys: Path, new: Any, s: Any) -> Any:
    if not keys:
        return new
    key = keys[0]
    whole = deepcopy(blank(kind, s) if old is REMOVE else old)
    if isinstance(whole, list):
        item = _put(inner(kind), whole[key] if key < len(whole) else REMOVE, keys[1:], new, s)
        whole[key : key + 1] = [] if item is REMOVE else [item]
    else:
        item = _put(inner(kind), whole.pop(str(key), REMOVE), keys[1:], new, s)
        whole |= {} if item is REMOVE else {str(key): item}
    return whole


def _ways(start: Start, path: Path, new: Any, s: Any) -> Iterator[dict[str, Any]]:
    """The facts with the change made, then with ever more room made for it."""
    name, seat, *keys = path
    fact = find_fact(start.game.facts, name)
    facts = dict(start.facts or {})
    old = _stated(start, fact, seat, s)
    others = _given(start, fact, s)

    def given(value: Any) -> dict[str, Any]:
        return facts | {name: {**others, str(seat): value} if fact.each else value}

    value = _put(fact.kind, old, keys, new, s)
    ways = [given(value)]
    if len(keys) == 1 and isinstance(old, list) and keys[0] < len(old) and new in old:
        # The same piece lies elsewhere in the row or pile, so the two can change places.
        swapped = value.copy()
        swapped[len(old) - 1 - old[::-1].index(new)] = old[keys[0]]
        swapped[keys[0]] = new
        ways.insert(0 if fact.pile else 1, given(swapped))
    yield from ways
    for kept in (TOP_OF_PILE, 0):
        loose = given(value)
        for pile in (one for one in start.game.facts if one.pile and one.name in loose):
            top = keys[0] + 1 if pile is fact and keys else kept
            tops = {at: cards[:top] for at, cards in pile.by_seat(loose[pile.name], s).items()}
            loose[pile.name] = {str(at): tops[at] for at in tops} if pile.each else tops[0]
        yield loose


def edited(start: Start, path: Path, new: Any) -> Match:
    """A match from `start` with one value changed. GamekitError says why, if it is impossible."""
    s = start.state()
    kind = look_up(start, path, s)[0]
    if new is not REMOVE and isinstance(kind, OneOf):
        with suppress(ValueError):  # the position then names the fact and its choices
            new = kind.clean(new, s)
    *first, last = _ways(start, path, new, s)
    for facts in first:
        with suppress(GamekitError):
            return Match(replace(start, facts=facts))
    return Match(replace(start, facts=last))
