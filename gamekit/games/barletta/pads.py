"""Two pads for a real table: the final result, and one fight."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entries, Fact, Number, OneOf, Pad

from . import sums
from .ending import count_teams, lose_at_once
from .parts import COLOURS, CUBES, SIDES
from .state import BID_LIMIT, Contender, Fight, State


def _end_fields(s: State, entries: Entries) -> Iterator[Fact]:
    yield Fact("standing", "Knights still on the field", Number(0, 3), each=True, default=2)
    yield Fact(
        "health", "Health left on those knights, in all", Number(0, 99), each=True, default=1
    )
    yield Fact("pool", "Ducats in the pool", Number(0, 99), each=True, default=1)


def _end_score(s: State, entries: Entries) -> None:
    standing, s.pools = entries["standing"], list(entries["pool"])
    health = [
        life if knights else 0 for life, knights in zip(entries["health"], standing, strict=True)
    ]
    s.sides = s.names
    s.points["points"] = [life + pool for life, pool in zip(health, s.pools, strict=True)]
    lost = [side for side in (0, 1) if not standing[side] or not s.pools[side]]
    if len(lost) == 2:
        s.finish((), "end.instant", "The first side to run out of knights or ducats lost at once.")
    elif lost:
        lose_at_once(s, lost[0], standing[lost[0]])
    else:
        count_teams(s, standing, health)


def _fight_fields(s: State, entries: Entries) -> Iterator[Fact]:
    for colour in COLOURS:
        yield Fact(colour, f"{colour.capitalize()} cubes bid", Number(0, BID_LIMIT), each=True)
    yield Fact("zone", "The attacker stands to the defender's", OneOf(tuple(sums.POSITION)))
    for name, label, most in (
        ("upgrades", "Fight upgrades", 30),
        ("style", "Style bonus (completed move only)", 30),
        ("supporters", "Supporters", 2),
        ("extra", "Fight value from powers and tactics", 30),
        ("armour", "Armour, less armour tokens", 30),
        ("speed", "Initiative upgrades", 30),
        ("extra_speed", "Initiative from powers and tactics", 30),
    ):
        yield Fact(name, label, Number(0, most), each=True)
    yield Fact("shield", "Damage that the loser's tactics card stops", Number(0, 30))


def _fight_score(s: State, entries: Entries) -> None:
    numbers = ("upgrades", "style", "supporters", "extra", "armour", "speed", "extra_speed")
    pair = [
        Contender(s.names[seat], seat, **{name: entries[name][seat] for name in numbers})
        for seat in s.seats
    ]
    pair[0].position = sums.POSITION[entries["zone"]]
    for c in pair:
        c.bid = tuple(colour for colour in COLOURS for _ in range(entries[colour][c.seat]))
        if len(c.bid) > BID_LIMIT:
            s.finish((), "fight.bid", "{0} bid {1} cubes, but 4 is the most.", c.name, len(c.bid))
            return
    s.fight = fight = Fight(pair)
    s.points["points"] = [sums.fight_value(c) for c in pair]
    for column in (0, 1):
        sums.tell_value(s, column)
    sums.find_damage(s)
    sums.dodge(s)
    sums.use_armour(s)
    if fight.damage and entries["shield"]:
        fight.damage = max(0, fight.damage - entries["shield"])
        s.say("general.tactics", "The tactics card leaves {0} damage.", fight.damage)
    sums.compare_initiative(s)
    for c in pair:
        if c.bid:
            sums.tell_downgrade(s, c)
            if cost := CUBES[sums.downgrade_of(c.bid)[0]].keep:
                s.say("fight.keep", "{who} may pay {0:# element} instead.", cost, seat=c.seat)
    if fight.winner is None:
        s.finish((), "fight.damage", "A tie: nobody is hurt.")
    else:
        text = "{0:who} wins, with {1} damage to split between wounds and ducats."
        s.finish((fight.winner,), "fight.split", text, fight.winner, fight.damage)


PADS = (
    Pad("end", "Final result", _end_fields, _end_score, 2, SIDES),
    Pad("fight", "One fight", _fight_fields, _fight_score, 2, ("Attacker", "Defender")),
)
