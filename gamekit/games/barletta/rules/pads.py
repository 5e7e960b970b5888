"""Pads for a real table: the final result in each mode, and one fight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gamekit.core import Entries, Fact, Number, OneOf, Pad

from . import sums
from .ending import count_money, count_teams, last_knight_wins, lose_at_once
from .parts import COLOURS, CUBES, FRANCE, ITALY, SIDES
from .state import ATTACKER, BID_LIMIT, DEFENDER, Contender, Fight, State

STANDING = Fact("standing", "Knights still on the field", Number(0, 3), each=True)
HEALTH = Fact("health", "Health left on those knights, in all", Number(0, 99), each=True)
POOL = Fact("pool", "Ducats in the pool", Number(0, 99), each=True)
LOOT = Fact("loot", "Loot behind the screen", Number(0, 99), each=True)
TEAM_FIELDS = (STANDING, HEALTH, POOL)
FATE = Fact("fate", "Their knight is", OneOf({"in": "standing", "out": "defeated"}), each=True)
CONTENDERS = ("Attacker", "Defender")
ALONE = (("mode", "individual"),)


def _settle_teams(
    s: State, standing: Sequence[int], health: Sequence[int], pools: Sequence[int]
) -> None:
    s.pools = list(pools)
    health = [life if knights else 0 for life, knights in zip(health, standing, strict=True)]
    s.points["points"] = [health[player.side] + pools[player.side] for player in s.players]
    lost = [side for side in (ITALY, FRANCE) if not standing[side] or not pools[side]]
    if len(lost) == 2:
        s.finish((), "end.instant", "The first side to run out of knights or ducats lost at once.")
    elif lost:
        lose_at_once(s, lost[0], standing[lost[0]])
    else:
        count_teams(s, standing, health)


def _teams_score(s: State, entries: Entries) -> None:
    s.sides = s.names
    _settle_teams(s, entries["standing"], entries["health"], entries["pool"])


def _of_side(fact: Fact, side: str) -> str:
    return f"{side.lower()}_{fact.name}"


def _semi_coop_fields(s: State, entries: Entries) -> Iterator[Fact]:
    """The columns are the players, who have loot. What a side has is asked once."""
    for number, side in enumerate(SIDES):
        members = " and ".join(s.names[seat] for seat in sorted(s.team(number)))
        for fact in TEAM_FIELDS:
            yield Fact(_of_side(fact, side), f"{side} ({members}): {fact.label.lower()}", fact.kind)
    yield LOOT


def _semi_coop_score(s: State, entries: Entries) -> None:
    _hand_out_loot(s, entries)
    by_side = [[entries[_of_side(fact, side)] for side in SIDES] for fact in TEAM_FIELDS]
    _settle_teams(s, *by_side)


def _individual_score(s: State, entries: Entries) -> None:
    _hand_out_loot(s, entries)
    s.pools = list(entries["pool"])
    s.points["points"] = [s.pools[seat] + entries["loot"][seat] for seat in s.seats]
    standing = [seat for seat in s.seats if entries["fate"][seat] == "in" and s.pools[seat]]
    if not standing:
        s.finish((), "mode.individual", "The last knight standing won at once: who was it?")
    elif len(standing) == 1:
        last_knight_wins(s, standing)
    else:
        count_money(s)


def _hand_out_loot(s: State, entries: Entries) -> None:
    for player, loot in zip(s.players, entries["loot"], strict=True):
        player.loot = loot


def _fight_fields(s: State, entries: Entries) -> Iterator[Fact]:
    for colour in COLOURS:
        yield Fact(colour, f"{colour.capitalize()} cubes bid", Number(0, BID_LIMIT), each=True)
    yield Fact("zone", "The attacker stands to the defender's", OneOf(tuple(sums.POSITION)))
    for name, label, most in (
        ("upgrades", "Fight upgrades", 30),
        ("style", "Style bonus (completed move only)", 30),
        ("supporters", "Supporters", 2),
        ("extra", "Any other fight value, as from a tactics card", 30),
        ("armour", "Armour, less armour tokens", 30),
        ("speed", "Initiative upgrades", 30),
        ("extra_speed", "Any other initiative, as from a tactics card", 30),
    ):
        if s.teams or name != "supporters":
            yield Fact(name, label, Number(0, most), each=True)
    yield Fact("shield", "Damage that the loser's tactics card stops", Number(0, 30))


def _fight_score(s: State, entries: Entries) -> None:
    asked = ("upgrades", "style", "supporters", "extra", "armour", "speed", "extra_speed")
    numbers = [name for name in asked if name in entries]
    pair = [
        Contender(s.names[seat], seat, **{name: entries[name][seat] for name in numbers})
        for seat in s.seats
    ]
    pair[ATTACKER].position = sums.POSITION[entries["zone"]]
    for contender in pair:
        for colour in COLOURS:
            contender.bid += (colour,) * entries[colour][contender.seat]
        if len(contender.bid) > BID_LIMIT:
            text = "{knight} bid {cubes} cubes, but 4 is the most."
            s.finish((), "fight.bid", text, knight=contender.name, cubes=len(contender.bid))
            return
    s.fight = Fight(pair)
    s.points["points"] = [sums.fight_value(s, contender) for contender in pair]
    _work_out_damage(s, shield=entries["shield"])
    sums.compare_initiative(s)
    for contender in pair:
        if contender.bid:
            _tell_wear(s, contender)
    _name_the_winner(s)


def _work_out_damage(s: State, shield: int) -> None:
    fight = sums.current(s)
    sums.tell_value(s, ATTACKER)
    sums.tell_value(s, DEFENDER)
    sums.find_damage(s)
    sums.dodge(s)
    sums.use_armour(s)
    if fight.damage and shield:
        fight.damage = max(0, fight.damage - shield)
        s.say("general.tactics", "The tactics card leaves {damage} damage.", damage=fight.damage)


def _tell_wear(s: State, contender: Contender) -> None:
    sums.tell_downgrade(s, contender)
    colour, _ = sums.downgrade_of(contender.bid)
    cost = CUBES[colour].keep
    if cost:
        text = "{who} may pay {cost:# element} instead."
        s.say("fight.keep", text, cost=cost, seat=contender.seat)


def _name_the_winner(s: State) -> None:
    fight = sums.current(s)
    if fight.winner is None:
        s.finish((), "fight.damage", "A tie: nobody is hurt.")
    else:
        text = "{winner:who} wins, with {damage} damage to split between wounds and ducats."
        s.finish((fight.winner,), "fight.split", text, winner=fight.winner, damage=fight.damage)


PADS = (
    Pad(
        "end",
        "Final result",
        lambda s, entries: TEAM_FIELDS,
        _teams_score,
        players=2,
        names=SIDES,
        options=("mode",),
        when=(("mode", "teams"),),
        required=("standing", "health", "pool"),
    ),
    Pad(
        "end",
        "Final result",
        _semi_coop_fields,
        _semi_coop_score,
        options=("mode",),
        when=(("mode", "semi-coop"),),
        required=("loot", *(_of_side(fact, side) for fact in TEAM_FIELDS for side in SIDES)),
    ),
    Pad(
        "end",
        "Final result",
        lambda s, entries: (FATE, POOL, LOOT),
        _individual_score,
        options=("mode",),
        when=(("mode", "individual"),),
        required=("pool", "loot"),
    ),
    Pad("fight", "One fight", _fight_fields, _fight_score, 2, CONTENDERS, when=ALONE),
    Pad("fight", "One fight", _fight_fields, _fight_score, 2, CONTENDERS, options=("support",)),
)
