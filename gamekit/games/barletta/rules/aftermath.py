"""A fight once the bids are open: damage, defeat, initiative, worn cubes and action tokens."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from . import sums
from .cards import Pay, cannot_pay, offer_tactics
from .ending import check_losses, lose_ducats, remove_knight
from .parts import CUBES
from .state import Knight, State
from .sums import RANSOM, current

MOST_SPLITS = 36  # more wounds than any knight's health


def resolve(s: State) -> None:
    s.then(
        step(sums.tell_value, 0),
        step(sums.tell_value, 1),
        step(sums.find_damage),
        step(sums.dodge),
        step(wear_armour),
        step(offer_split),
        step(move_marker),
        step(offer_keep, 0),
        step(offer_keep, 1),
        step(give_tokens),
    )


def beaten(s: State) -> Knight:
    fight = current(s)
    return s.knights[fight.pair[fight.loser].knight]


def wear_armour(s: State) -> None:
    loser = beaten(s)
    loser.armour_tokens += sums.use_armour(s)
    if current(s).damage:
        offer_tactics(s, loser.seat, "hit")


def offer_split(s: State) -> None:
    fight = current(s)
    if fight.damage:
        s.then(Split(fight.pair[1 - fight.loser].seat, fight.damage))


class Split(Decision[State, int]):
    """The choice is the number of wounds, and the rest is ducats. -1 leaves it to the loser."""

    damage: int
    rule = "fight.split"

    def prompt(self, s: State) -> str:
        loser = beaten(s)
        return (
            f"You deal {self.damage} damage. How much is wounds, on {loser.name}'s {loser.life} "
            f"health? The rest is ducats, from a pool of {s.pools[loser.side]}."
        )

    def options(self, s: State) -> list[int]:
        return [*range(min(self.damage, MOST_SPLITS)), self.damage, -1]

    def objection(self, s: State, wounds: int) -> Refusal | None:
        if wounds < 0:
            return refuse(self.rule, "The winner splits the damage, and that is you.")
        return None

    def apply(self, s: State, wounds: int) -> None:
        fight, loser, ducats = current(s), beaten(s), self.damage - wounds
        loser.wounds = min(loser.health, loser.wounds + wounds)
        text = "{who} gives {2} {0:# wound}, leaving {3} health, and takes {1:# ducat} from {4}."
        args = wounds, ducats, loser.name, loser.life, s.sides[loser.side]
        s.say(self.rule, text, *args, seat=self.seat, marks=(loser.key, f"pool:{loser.side}"))
        fight.note("Wounds, ducats", fight.loser, f"{wounds} and {ducats}")
        lose_ducats(s, loser.side, ducats, self.seat)
        s.then(step(defeat, self.seat), step(check_losses))

    def notation(self, wounds: int) -> str:
        return "loser-splits" if wounds < 0 else f"wounds {wounds}"

    def label(self, s: State, wounds: int) -> str:
        if wounds < 0:
            return "Let the loser choose"
        return count(wounds, "wound") if wounds else "No wounds"

    def target(self, s: State, wounds: int) -> str | None:
        return None if wounds < 0 else f"split:{wounds}"

    def warning(self, s: State, wounds: int) -> Refusal | None:
        loser = beaten(s)
        if wounds > loser.life:
            text = "{0:# wound} would defeat {1}. Any more are wasted."
            return refuse(self.rule, text, loser.life, loser.name)
        if wounds < loser.life <= self.damage and self.damage - wounds < s.pools[loser.side]:
            text = "{0:# wound} would defeat {1}, and cost his side 7 more ducats."
            return refuse("fight.defeat", text, loser.life, loser.name)
        return None


def defeat(s: State, victor: int) -> None:
    fight, loser = current(s), beaten(s)
    if not loser.life:
        marks = ("hex:" + loser.cell, f"pool:{loser.side}")
        remove_knight(s, loser)
        text = "{1} is defeated and leaves the field. {2} loses {0} more ducats."
        s.say(
            "fight.defeat", text, RANSOM, loser.name, s.sides[loser.side], seat=victor, marks=marks
        )
        fight.note("Defeated", fight.loser, f"{RANSOM} ducats")
        lose_ducats(s, loser.side, RANSOM, victor)


def move_marker(s: State) -> None:
    lead = sums.compare_initiative(s)
    attacker, defender = (s.players[c.seat] for c in current(s).pair)
    if s.teams:
        moved = s.marker + (-lead if attacker.side else lead)
        s.marker = max(-s.parts.track, min(s.parts.track, moved))
    else:
        attacker.tally += lead
        defender.tally -= lead


def offer_keep(s: State, column: int) -> None:
    c = current(s).pair[column]
    if c.bid and s.players[c.seat].active and CUBES[sums.downgrade_of(c.bid)[0]].keep:
        s.then(Keep(c.seat, column, *sums.downgrade_of(c.bid)))
    elif c.bid:
        downgrade(s, column)


def downgrade(s: State, column: int) -> None:
    c = current(s).pair[column]
    player, (colour, cubes) = s.players[c.seat], sums.downgrade_of(c.bid)
    player.cubes[colour] -= cubes
    if lower := CUBES[colour].lower:
        player.cubes[lower] += cubes
    player.bid = None
    sums.tell_downgrade(s, c)


class Keep(Decision[State, str]):
    column: int
    colour: str
    cubes: int
    rule = "fight.keep"

    def prompt(self, s: State) -> str:
        return f"Your strongest colour was {self.colour}. Let it wear down, or pay to keep it?"

    def options(self, s: State) -> list[str]:
        several = len(current(s).pair[self.column].bid) > self.cubes
        wrong = ["downgrade one"] * (self.cubes > 1) + ["downgrade all"] * several
        return ["downgrade", *wrong, "keep", "no-downgrade"]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "keep":
            return cannot_pay(s, self.seat, CUBES[self.colour].keep)
        if choice == "downgrade":
            return None
        text = {
            "downgrade one": "All {0} of the {1} cubes in your bid wear down, not just one.",
            "downgrade all": "Only the strongest colour, {1}, wears down. The rest come back.",
            "no-downgrade": "Both bids wear down, whoever won, unless you pay.",
        }[choice]
        return refuse("fight.downgrade", text, self.cubes, self.colour)

    def apply(self, s: State, choice: str) -> None:
        if choice == "downgrade":
            downgrade(s, self.column)
            return
        cost, text = CUBES[self.colour].keep, "{who} pays {0:# element} to keep {1} {2}."
        s.say(self.rule, text, cost, self.cubes, self.colour, seat=self.seat)
        s.then(Pay(self.seat, cost, f"keeping your {self.colour}"))

    def label(self, s: State, choice: str) -> str:
        cube = CUBES[self.colour]
        return {
            "downgrade": f"{self.cubes} {self.colour} → {cube.lower}",
            "downgrade one": f"1 {self.colour} → {cube.lower}",
            "downgrade all": "Wear all down",
            "keep": f"Pay {cube.keep} to keep",
            "no-downgrade": "Keep them for free",
        }[choice]


def give_tokens(s: State) -> None:
    fight = current(s)
    involved = [s.knights[name] for name in (*[c.knight for c in fight.pair], *fight.supporters)]
    fresh = [knight for knight in involved if knight.cell and not knight.token]
    for knight in fresh:
        knight.token = True
    for c in fight.pair:
        s.players[c.seat].bid = None
    s.fight, s.last_fight = None, fight
    if fresh:
        names, marks = tuple(k.name for k in fresh), tuple(k.key for k in fresh)
        s.say("fight.tokens", "An action token goes to {0}.", names, marks=marks)
