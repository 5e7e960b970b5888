"""A fight once the bids are open: damage, defeat, initiative, worn cubes and action tokens."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from . import sums
from .cards import Pay, cannot_pay
from .ending import check_losses, lose_ducats, remove_knight
from .parts import CUBES, ITALY
from .state import ATTACKER, DEFENDER, Knight, State
from .sums import current
from .tactics import offer_tactics

MOST_SPLITS = 36  # more wounds than any knight's health
LOSER_SPLITS = -1  # a wrong try
WRONG_DOWNGRADES = {
    "downgrade one": "All {cubes} of the {colour} cubes in your bid wear down, not just one.",
    "downgrade all": "Only the strongest colour, {colour}, wears down. The rest come back.",
    "no-downgrade": "Both bids wear down, whoever won, unless you pay.",
}


def resolve(s: State) -> None:
    s.then(
        step(sums.tell_value, ATTACKER),
        step(sums.tell_value, DEFENDER),
        step(sums.find_damage),
        step(sums.dodge),
        step(wear_armour),
        step(offer_split),
        step(move_marker),
        step(offer_keep, ATTACKER),
        step(offer_keep, DEFENDER),
        step(give_tokens),
    )


def beaten(s: State) -> Knight:
    fight = current(s)
    return s.knights[fight.pair[fight.loser].knight]


def wear_armour(s: State) -> None:
    loser = beaten(s)
    if sums.use_armour(s):
        loser.armour_tokens += 1
    if current(s).damage:
        offer_tactics(s, loser.seat, "hit")


def offer_split(s: State) -> None:
    fight = current(s)
    if fight.winner is not None and fight.damage:
        s.then(Split(fight.pair[fight.winner].seat, fight.damage))


class Split(Decision[State, int]):
    """The winner chooses how much of the damage is wounds. The rest is ducats."""

    damage: int
    rule = "fight.split"

    def prompt(self, s: State) -> str:
        loser = beaten(s)
        return (
            f"You deal {self.damage} damage. How many wounds for {loser.name} (health "
            f"{loser.life})? The rest costs his side ducats (it has {s.pools[loser.side]})."
        )

    def options(self, s: State) -> list[int]:
        return [*range(min(self.damage, MOST_SPLITS)), self.damage, LOSER_SPLITS]

    def objection(self, s: State, wounds: int) -> Refusal | None:
        if wounds == LOSER_SPLITS:
            return refuse(self.rule, "The winner splits the damage, and that is you.")
        return None

    def apply(self, s: State, wounds: int) -> None:
        fight = current(s)
        loser = beaten(s)
        ducats = self.damage - wounds
        loser.wounds = min(loser.health, loser.wounds + wounds)
        s.say(
            self.rule,
            "{who} gives {knight} {wounds:# wound}, leaving {health} health, "
            "and takes {ducats:# ducat} from {side}.",
            wounds=wounds,
            ducats=ducats,
            knight=loser.name,
            health=loser.life,
            side=s.sides[loser.side],
            seat=self.seat,
            marks=(loser.key, f"pool:{loser.side}"),
        )
        fight.note("Wounds, ducats", fight.loser, f"{wounds} and {ducats}")
        lose_ducats(s, loser.side, ducats, self.seat)
        s.then(step(check_defeat, self.seat), step(check_losses))

    def notation(self, wounds: int) -> str:
        return "loser-splits" if wounds == LOSER_SPLITS else f"wounds {wounds}"

    def label(self, s: State, wounds: int) -> str:
        if wounds == LOSER_SPLITS:
            return "Let the loser choose"
        return count(wounds, "wound") if wounds else "No wounds"

    def target(self, s: State, wounds: int) -> str | None:
        return None if wounds == LOSER_SPLITS else f"split:{wounds}"

    def warning(self, s: State, wounds: int) -> Refusal | None:
        loser = beaten(s)
        if wounds > loser.life:
            text = "{wounds:# wound} would defeat {knight}. Any more are wasted."
            return refuse(self.rule, text, wounds=loser.life, knight=loser.name)
        spares_him = wounds < loser.life <= self.damage
        empties_the_pool = self.damage - wounds >= s.pools[loser.side]
        if spares_him and not empties_the_pool:
            text = "{wounds:# wound} would defeat {knight}, and cost his side {ransom} more ducats."
            ransom = s.options["ransom"]
            return refuse("fight.defeat", text, wounds=loser.life, knight=loser.name, ransom=ransom)
        return None


def check_defeat(s: State, victor: int) -> None:
    """A knight with no health left is removed at once, and his pool pays the ransom."""
    fight = current(s)
    loser = beaten(s)
    if loser.life:
        return
    marks = (f"hex:{loser.cell}", f"pool:{loser.side}")
    remove_knight(s, loser)
    ransom = s.options["ransom"]
    s.say(
        "fight.defeat",
        "{knight} is defeated and leaves the field. {side} loses {ducats} more ducats.",
        ducats=ransom,
        knight=loser.name,
        side=s.sides[loser.side],
        seat=victor,
        marks=marks,
    )
    fight.note("Defeated", fight.loser, f"{ransom} ducats")
    lose_ducats(s, loser.side, ransom, victor)


def move_marker(s: State) -> None:
    """The marker moves by the difference in initiative, whoever won the fight."""
    lead = sums.compare_initiative(s)
    pair = current(s).pair
    attacker = s.players[pair[ATTACKER].seat]
    defender = s.players[pair[DEFENDER].seat]
    if s.teams:
        towards_italy = lead if attacker.side == ITALY else -lead
        end = s.parts.track
        s.marker = max(-end, min(end, s.marker + towards_italy))
    else:
        attacker.tally += lead
        defender.tally -= lead


def offer_keep(s: State, column: int) -> None:
    """A bid wears down. An active player may pay to avoid that, unless it was all white."""
    contender = current(s).pair[column]
    if not contender.bid:
        return
    colour, cubes = sums.downgrade_of(contender.bid)
    if s.players[contender.seat].active and CUBES[colour].keep:
        s.then(Keep(contender.seat, column, colour, cubes))
    else:
        downgrade(s, column)


def downgrade(s: State, column: int) -> None:
    contender = current(s).pair[column]
    player = s.players[contender.seat]
    colour, cubes = sums.downgrade_of(contender.bid)
    lower = CUBES[colour].lower
    player.cubes[colour] -= cubes
    if lower:
        player.cubes[lower] += cubes
    player.bid = None
    sums.tell_downgrade(s, contender)


class Keep(Decision[State, str]):
    column: int
    colour: str
    cubes: int
    rule = "fight.keep"

    def prompt(self, s: State) -> str:
        return (
            f"Your bid's strongest colour was {self.colour}. Let it wear down, or pay to keep it?"
        )

    def options(self, s: State) -> list[str]:
        choices = ["downgrade"]
        if self.cubes > 1:
            choices.append("downgrade one")
        if len(current(s).pair[self.column].bid) > self.cubes:
            choices.append("downgrade all")
        return [*choices, "keep", "no-downgrade"]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "keep":
            return cannot_pay(s, self.seat, CUBES[self.colour].keep)
        if choice in WRONG_DOWNGRADES:
            text = WRONG_DOWNGRADES[choice]
            return refuse("fight.downgrade", text, cubes=self.cubes, colour=self.colour)
        return None

    def apply(self, s: State, choice: str) -> None:
        if choice == "downgrade":
            downgrade(s, self.column)
            return
        cost = CUBES[self.colour].keep
        text = "{who} pays {cost:# element} to keep {cubes} {colour}."
        s.say(self.rule, text, cost=cost, cubes=self.cubes, colour=self.colour, seat=self.seat)
        s.then(Pay(self.seat, cost, f"keeping your {self.colour}"))

    def label(self, s: State, choice: str) -> str:
        cube = CUBES[self.colour]
        return {
            "downgrade": f"Wear {self.cubes} {self.colour} down to {cube.lower}",
            "downgrade one": f"Wear 1 {self.colour} down to {cube.lower}",
            "downgrade all": "Wear the whole bid down",
            "keep": f"Pay {cube.keep} to keep the {self.colour}",
            "no-downgrade": f"Keep the {self.colour} for free",
        }[choice]


def give_tokens(s: State) -> None:
    """The fight is over. Contenders and supporters take an action token, but never a second."""
    fight = current(s)
    involved = [s.knights[contender.knight] for contender in fight.pair]
    involved += [s.knights[name] for name in fight.supporters]
    takers = [knight for knight in involved if knight.cell and not knight.token]
    for knight in takers:
        knight.token = True
    for contender in fight.pair:
        s.players[contender.seat].bid = None
    s.last_fight = fight
    s.fight = None
    if takers:
        names = tuple(knight.name for knight in takers)
        marks = tuple(knight.key for knight in takers)
        s.say("fight.tokens", "An action token goes to {knights}.", knights=names, marks=marks)
