"""A fight's arithmetic. It needs no field, so the fight pad runs the very same steps.

Each sentence's first value is its result.
"""

from __future__ import annotations

from math import ceil

from .parts import COLOURS, CUBES
from .state import ATTACKER, DEFENDER, Bid, Contender, Fight, State

POSITION = {"front": 0, "flank": 3, "rear": 6}  # by where the attacker stands
DODGE = 3  # cubes of one colour
SHEET = ("fight",)  # the piece that shows the working

Terms = dict[str, int]


def current(s: State) -> Fight:
    assert s.fight
    return s.fight


def bid_value(bid: Bid) -> int:
    return sum(CUBES[colour].fight for colour in bid)


def fight_terms(s: State, contender: Contender) -> Terms:
    return {
        "cubes": bid_value(contender.bid),
        "upgrades": contender.upgrades,
        "style": contender.style,
        "position": contender.position,
        "support": s.options["support"] * contender.supporters,
        "power": contender.power,
        "tactics": contender.extra,
    }


def initiative_terms(contender: Contender) -> Terms:
    return {
        "cubes": sum(CUBES[colour].initiative for colour in contender.bid),
        "upgrades": contender.speed,
        "position": contender.position,
        "power": contender.power_speed,
        "tactics": contender.extra_speed,
    }


def fight_value(s: State, contender: Contender) -> int:
    return sum(fight_terms(s, contender).values())


def _working(terms: Terms) -> str:
    """Such as "0 for cubes + 2 for style". Other terms of 0 are left out."""
    shown = [f"{value} for {what}" for what, value in terms.items() if value or what == "cubes"]
    return " + ".join(shown)


def _short_working(terms: Terms) -> str:
    """Such as "3 + 2 = 5"."""
    values = [str(value) for value in terms.values() if value]
    total = sum(terms.values())
    return f"{' + '.join(values)} = {total}" if len(values) > 1 else str(total)


def tell_value(s: State, column: int) -> None:
    fight = current(s)
    contender = fight.pair[column]
    value = fight_value(s, contender)
    s.say(
        "fight.value",
        "{knight}'s fight value is {working} = {value}.",
        value=value,
        knight=contender.name,
        working=_working(fight_terms(s, contender)),
        seat=contender.seat,
        marks=SHEET,
    )
    if column == ATTACKER:
        fight.note("Fight value", ATTACKER, value)
    else:  # beside the attacker's
        label, attack, _ = fight.rows.pop()
        fight.rows.append((label, attack, str(value)))


def find_damage(s: State) -> None:
    """The higher value wins, and the loser's damage is the difference."""
    fight = current(s)
    attack = fight_value(s, fight.pair[ATTACKER])
    defence = fight_value(s, fight.pair[DEFENDER])
    fight.damage = abs(attack - defence)
    if attack == defence:
        text = "A tie at {value}: the damage is {damage}."
        s.say("fight.damage", text, damage=0, value=attack, marks=SHEET)
        fight.rows.append(("Damage", "tie", "tie"))
        return
    fight.winner = ATTACKER if attack > defence else DEFENDER
    winner = fight.pair[fight.winner]
    s.say(
        "fight.damage",
        "{knight} wins. The damage is {higher} − {lower} = {damage}.",
        damage=fight.damage,
        knight=winner.name,
        higher=max(attack, defence),
        lower=min(attack, defence),
        seat=winner.seat,
        marks=SHEET,
    )
    fight.note("Damage", fight.loser, fight.damage)


def dodge_colour(bid: Bid) -> str | None:
    for colour in COLOURS:
        if bid.count(colour) >= DODGE:
            return colour
    return None


def dodge(s: State) -> None:
    """A loser who bid three cubes of one colour halves the damage, rounding up."""
    fight = current(s)
    loser = fight.pair[fight.loser]
    colour = dodge_colour(loser.bid)
    before = fight.damage
    if not before or not colour:
        return
    fight.damage = ceil(before / 2)
    s.say(
        "fight.dodge",
        "{knight} bid {cubes} {colour} cubes, and dodges: "
        "half of {before}, rounded up, is {damage}.",
        damage=fight.damage,
        knight=loser.name,
        cubes=loser.bid.count(colour),
        colour=colour,
        before=before,
        seat=loser.seat,
        marks=SHEET,
    )
    fight.note("Dodge", fight.loser, f"half → {fight.damage}")


def use_armour(s: State) -> bool:
    """Take the loser's armour off the damage. Returns whether he takes an armour token."""
    fight = current(s)
    loser = fight.pair[fight.loser]
    before = fight.damage
    if not before or not loser.armour:
        return False
    fight.damage = max(0, before - loser.armour)
    s.say(
        "fight.armour",
        "{knight}'s armour of {armour} cuts {before} damage to {damage}. "
        "An armour token wears it down to {worn}.",
        damage=fight.damage,
        knight=loser.name,
        armour=loser.armour,
        before=before,
        worn=loser.armour - 1,
        seat=loser.seat,
        marks=SHEET,
    )
    fight.note("Armour", fight.loser, f"− {loser.armour} → {fight.damage}")
    return True


def compare_initiative(s: State) -> int:
    """How far the attacker's initiative value is above the defender's."""
    fight = current(s)
    attacker, defender = fight.pair
    attack = initiative_terms(attacker)
    defence = initiative_terms(defender)
    lead = sum(attack.values()) - sum(defence.values())
    ahead = defender if lead < 0 else attacker
    text = (
        "Initiative: {attacker} has {attacker_working} = {attacker_value}, "
        "and {defender} has {defender_working} = {defender_value}. "
    )
    text += "{ahead}'s side gains {lead}." if lead else "They are level."
    s.say(
        "fight.initiative",
        text,
        lead=abs(lead),
        attacker=attacker.name,
        attacker_working=_working(attack),
        attacker_value=sum(attack.values()),
        defender=defender.name,
        defender_working=_working(defence),
        defender_value=sum(defence.values()),
        ahead=ahead.name,
        seat=ahead.seat if lead else None,
        marks=("marker",),
    )
    fight.rows.append(("Initiative", _short_working(attack), _short_working(defence)))
    return lead


def downgrade_of(bid: Bid) -> tuple[str, int]:
    """The colour that wears, and how many: all of the strongest colour, but only one white."""
    strongest = min(bid, key=COLOURS.index)
    if strongest == "white":
        return strongest, 1
    return strongest, bid.count(strongest)


def tell_downgrade(s: State, contender: Contender) -> None:
    colour, cubes = downgrade_of(contender.bid)
    lower = CUBES[colour].lower
    if lower:
        text = "The strongest colour that {who} bid wears down: {cubes} {colour} to {lower}."
    else:
        text = "{who} bid only white, and loses {cubes:# cube}."
    seat = contender.seat
    marks = (f"cube:{seat}:{colour}",)
    s.say("fight.downgrade", text, cubes=cubes, colour=colour, lower=lower, seat=seat, marks=marks)
