"""A fight's arithmetic. It needs no field, so the fight pad runs the very same steps.

Each sentence's first argument is its result.
"""

from __future__ import annotations

from .parts import COLOURS, CUBES
from .state import DODGE, Bid, Contender, Fight, State

POSITION = {"front": 0, "flank": 3, "rear": 6}
SUPPORT, RANSOM = 6, 7
SHEET = ("fight",)

Terms = dict[str, int]


def current(s: State) -> Fight:
    assert s.fight
    return s.fight


def fight_terms(c: Contender) -> Terms:
    return {
        "cubes": sum([CUBES[colour].fight for colour in c.bid]),
        "upgrades": c.upgrades,
        "style": c.style,
        "position": c.position,
        "support": SUPPORT * c.supporters,
        "power and tactics": c.extra,
    }


def initiative_terms(c: Contender) -> Terms:
    return {
        "cubes": sum([CUBES[colour].initiative for colour in c.bid]),
        "upgrades": c.speed,
        "position": c.position,
        "tactics": c.extra_speed,
    }


def fight_value(c: Contender) -> int:
    return sum(fight_terms(c).values())


def _working(terms: Terms) -> str:
    return " + ".join([f"{n} for {what}" for what, n in terms.items() if n or what == "cubes"])


def tell_value(s: State, column: int) -> None:
    fight = current(s)
    c = fight.pair[column]
    value, text = fight_value(c), "{1}'s fight value is {2} = {0}."
    s.say("fight.value", text, value, c.name, _working(fight_terms(c)), seat=c.seat, marks=SHEET)
    first = fight.rows.pop()[1] if column else str(value)
    fight.rows.append(("Fight value", first, str(value) if column else ""))


def find_damage(s: State) -> None:
    fight = current(s)
    values = [fight_value(c) for c in fight.pair]
    fight.damage = max(values) - min(values)
    if not fight.damage:
        s.say("fight.damage", "A tie at {1}: the damage is {0}.", 0, values[0], marks=SHEET)
        fight.rows.append(("Damage", "tie", "tie"))
        return
    fight.winner = values.index(max(values))
    winner, text = fight.pair[fight.winner], "{1} wins. The damage is {2} − {3} = {0}."
    args = fight.damage, winner.name, max(values), min(values)
    s.say("fight.damage", text, *args, seat=winner.seat, marks=SHEET)
    fight.note("Damage", fight.loser, fight.damage)


def dodge_colour(bid: Bid) -> str:
    return next((colour for colour in COLOURS if bid.count(colour) >= DODGE), "")


def dodge(s: State) -> None:
    fight = current(s)
    loser, before = fight.pair[fight.loser], fight.damage
    if before and (colour := dodge_colour(loser.bid)):
        fight.damage = (before + 1) // 2
        text = "{1} bid {2} {3} cubes, and dodges: half of {4}, rounded up, is {0}."
        args = fight.damage, loser.name, loser.bid.count(colour), colour, before
        s.say("fight.dodge", text, *args, seat=loser.seat, marks=SHEET)
        fight.note("Dodge", fight.loser, f"half → {fight.damage}")


def use_armour(s: State) -> bool:
    """Whether the loser takes an armour token."""
    fight = current(s)
    loser, before = fight.pair[fight.loser], fight.damage
    if not before or not loser.armour:
        return False
    fight.damage = max(0, before - loser.armour)
    text = "{1}'s armour of {2} cuts {3} damage to {0}. An armour token wears it down to {4}."
    args = fight.damage, loser.name, loser.armour, before, loser.armour - 1
    s.say("fight.armour", text, *args, seat=loser.seat, marks=SHEET)
    fight.note("Armour", fight.loser, f"− {loser.armour} → {fight.damage}")
    return True


def compare_initiative(s: State) -> int:
    """How far the attacker's initiative value is above the defender's."""
    fight = current(s)
    terms = [initiative_terms(c) for c in fight.pair]
    first, second = (sum(each.values()) for each in terms)
    ahead = fight.pair[second > first]
    text = "Initiative: {1} has {2} = {3}, and {4} has {5} = {6}. "
    text += "They are level." if first == second else "{7}'s side gains {0}."
    attacker, defender = fight.pair
    sums = attacker.name, _working(terms[0]), first, defender.name, _working(terms[1]), second
    seat = None if first == second else ahead.seat
    s.say(
        "fight.initiative",
        text,
        abs(first - second),
        *sums,
        ahead.name,
        seat=seat,
        marks=("marker",),
    )
    short = [" + ".join([str(n) for n in each.values() if n]) for each in terms]
    left, right = (
        f"{shown} = {total}" if "+" in shown else str(total)
        for shown, total in zip(short, (first, second), strict=True)
    )
    fight.rows.append(("Initiative", left, right))
    return first - second


def downgrade_of(bid: Bid) -> tuple[str, int]:
    """The colour that wears, and how many cubes of it."""
    colour = min(bid, key=COLOURS.index)
    return colour, bid.count(colour) if CUBES[colour].lower else 1


def tell_downgrade(s: State, c: Contender) -> None:
    colour, cubes = downgrade_of(c.bid)
    text = "{who} bid only white, and loses {0:# cube}."
    if lower := CUBES[colour].lower:
        text = "The strongest colour that {who} bid wears down: {0} {1} to {2}."
    s.say(
        "fight.downgrade",
        text,
        cubes,
        colour,
        lower,
        seat=c.seat,
        marks=(f"cube:{c.seat}:{colour}",),
    )
