"""Using citizens: your own for nothing, and rivals' for a fee."""

from __future__ import annotations

from functools import cache

from gamekit.core import Decision, Refusal, refuse

from .parts import NAMES, USUAL
from .state import State
from .vocabulary import COLOURS

Citizen = str | int  # one of your own, by colour, or a rival's, by seat
PURSES = [f"deniers:{seat}" for seat in range(len(NAMES))]


def lay_down(s: State, seat: int, colour: str, number: int = 1) -> None:
    player = s.players[seat]
    player.standing[colour] -= number
    player.lying[colour] += number


def enlist(s: State, seat: int, colour: str, price: int, rule: str) -> None:
    player = s.players[seat]
    player.deniers -= price
    player.standing[colour] += 1
    s.supply[colour] -= 1
    path = (f"supply:{colour}", f"citizens:{seat}:{colour}")
    text = "{who} pays {1} d and recruits a {0} citizen, who stands on the plaza."
    s.say(rule, text, colour, price, seat=seat, marks=path[1:], path=path)


def none_standing(s: State, seat: int, colour: str) -> Refusal | None:
    player = s.players[seat]
    if player.standing[colour]:
        return None
    if player.lying[colour] or s.workplaces(seat, colour):
        text = "Your {0} citizens are spent. They do not come back until you take a turn to gather."
        return "gather.all", text, (colour,)
    return refuse("citizen.use", "You have no {0} citizen.", colour)


def cannot_muster(s: State, seat: int, colour: str, needed: int, fee: int = 0) -> Refusal | None:
    """Why the seat cannot find that many citizens, and still pay a fee to the bank."""
    player = s.players[seat]
    hires = needed - player.standing[colour]
    if hires <= 0:
        return None
    price = hires * player.abilities["hire"] + fee
    if price > player.deniers:
        text = "You would have to hire {0:# {1} citizen}: {2} d in all. You have {3}."
        return "citizen.hire", text, (hires, colour, price, player.deniers)
    standing = 0
    for anyone in s.players:
        standing += anyone.standing[colour]
        if standing >= needed:
            return None
    text = "That takes {0:# standing {1} citizen}, and all the plazas together have {2}."
    return "citizen.use", text, (needed, colour, standing)


@cache
def _citizens(seat: int, players: int) -> tuple[Citizen, ...]:
    return (*COLOURS, *(rival for rival in range(players) if rival != seat))


class UseCitizen(Decision[State, Citizen]):
    """One of the `left` citizens that an action still needs. `fee` is owed to the bank afterwards.

    `aim` is the key of the piece that the action is about. With a `cell`, the citizen works there.
    """

    colour: str
    left: int
    aim: str
    fee: int = 0
    cell: str = ""
    rule = "citizen.use"

    def prompt(self, s: State) -> str:
        citizens = (
            f"{self.left} {self.colour} citizens" if self.left > 1 else f"a {self.colour} citizen"
        )
        return f"You need {citizens}. Use one of your own, or hire a rival's."

    def options(self, s: State) -> tuple[Citizen, ...]:
        return _citizens(self.seat, len(s.players))

    def objection(self, s: State, citizen: Citizen) -> Refusal | None:
        player, colour = s.players[self.seat], self.colour
        if citizen == colour:
            return none_standing(s, self.seat, colour)
        if isinstance(citizen, str):
            return self.rule, "This takes {0} citizens only. Colours never mix.", (colour,)
        if not s.players[citizen].standing[colour]:
            return self.rule, "{0:who} has no {1} citizen standing.", (citizen, colour)
        hires = self.left - player.standing[colour]
        price = (hires if hires > 1 else 1) * player.abilities["hire"] + self.fee
        if price > player.deniers:
            text = "With that hire the action costs {0} d, and you have {1}."
            return "citizen.hire", text, (price, player.deniers)
        return None

    def apply(self, s: State, citizen: Citizen) -> None:
        seat, player, hired = self.seat, s.players[self.seat], isinstance(citizen, int)
        key = f"citizens:{citizen if hired else seat}:{self.colour}"
        if isinstance(citizen, int):
            self.hire(s, citizen, key)
        elif self.cell:
            player.standing[self.colour] -= 1
        else:
            lay_down(s, seat, self.colour)
            s.say(self.rule, "{who} lays down a {0} citizen.", self.colour, seat=seat, marks=(key,))
        if self.cell:
            token = player.tokens[self.cell] = "grey" if hired else "citizen"
            what = "a grey token" if token == "grey" else f"a {self.colour} citizen"
            name, path = s.top(seat, self.cell).name, (key, self.aim)
            text = "{who} puts {0} on the {1}, which is busy until they gather."
            s.say("activate.blocked", text, what, name, seat=seat, marks=path[1:], path=path)

    def hire(self, s: State, owner: int, key: str) -> None:
        seat, price = self.seat, s.players[self.seat].abilities["hire"]
        s.players[seat].deniers -= price
        s.players[owner].deniers += price
        lay_down(s, owner, self.colour)
        if price != USUAL["hire"]:
            s.say("expansion.passive", "{who}'s ability makes a hire cost {0} d.", price, seat=seat)
        marks = (key, PURSES[seat], PURSES[owner])
        text = "{who} pays {1:who} {0} d for a {2} citizen, who lies down by {1:who}'s plaza."
        s.say("citizen.hire", text, price, owner, self.colour, seat=seat, marks=marks)

    def notation(self, citizen: Citizen) -> str:
        return f"hire {NAMES[citizen].lower()}" if isinstance(citizen, int) else f"use {citizen}"

    def label(self, s: State, citizen: Citizen) -> str:
        if isinstance(citizen, str):
            return f"Use my {citizen} citizen"
        return f"Hire {s.names[citizen]}'s for {s.players[self.seat].abilities['hire']} d"

    def target(self, s: State, citizen: Citizen) -> str:
        if isinstance(citizen, str):
            return f"citizens:{self.seat}:{citizen}"
        return f"citizens:{citizen}:{self.colour}"


def muster(
    seat: int, colour: str, needed: int, aim: str, fee: int = 0, cell: str = ""
) -> list[UseCitizen]:
    return [UseCitizen(seat, colour, left, aim, fee, cell) for left in range(needed, 0, -1)]
