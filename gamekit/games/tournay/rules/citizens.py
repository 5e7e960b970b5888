"""Using citizens: your own for nothing, and rivals' for a fee."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse

from .parts import NAMES
from .state import PIECES, State
from .vocabulary import COLOURS

Citizen = str | int  # one of your own, by colour, or a rival's, by seat


def lay_down(s: State, seat: int, colour: str, number: int = 1) -> None:
    player = s.players[seat]
    player.standing[colour] -= number
    player.lying[colour] += number


def stand_up(s: State, seat: int, colour: str, number: int = 1) -> None:
    player = s.players[seat]
    player.lying[colour] -= number
    player.standing[colour] += number


def none_in_supply(s: State, colour: str, rule: str) -> Refusal | None:
    if s.supply[colour]:
        return None
    return refuse(rule, "The supply has no {colour} citizen left.", colour=colour)


def enlist(s: State, seat: int, colour: str, price: int, rule: str) -> None:
    """Pay for a citizen from the supply."""
    player = s.players[seat]
    player.deniers -= price
    player.standing[colour] += 1
    s.supply[colour] -= 1
    plaza = f"citizens:{seat}:{colour}"
    path = (f"supply:{colour}", plaza)
    text = "{who} pays {price:# denier} and recruits a {colour} citizen, who is ready at once."
    s.say(rule, text, colour=colour, price=price, seat=seat, marks=(plaza,), path=path)


def none_standing(s: State, seat: int, colour: str) -> Refusal | None:
    player = s.players[seat]
    if player.standing[colour]:
        return None
    if player.lying[colour] or s.workplaces(seat, colour):
        text = (
            "Your {colour} citizens are spent. "
            "They do not come back until you take a turn to gather."
        )
        return refuse("gather.all", text, colour=colour)
    return refuse("citizen.use", "You have no {colour} citizen.", colour=colour)


def cannot_muster(s: State, seat: int, colour: str, needed: int, fee: int = 0) -> Refusal | None:
    """Why the seat cannot find that many citizens, and still pay a fee to the bank."""
    player = s.players[seat]
    hires = needed - player.standing[colour]
    if hires <= 0:
        return None
    price = hires * player.abilities["hire"] + fee
    if price > player.deniers:
        text = "You would have to hire {hires:# {colour} citizen}: "
        text += "{price:# denier} in all. You have {has}."
        return refuse(
            "citizen.hire", text, hires=hires, colour=colour, price=price, has=player.deniers
        )
    standing = 0
    for anyone in s.players:
        standing += anyone.standing[colour]
    if standing < needed:
        text = (
            "That takes {needed:# ready {colour} citizen}, "
            "and all the plazas together have {standing}."
        )
        return refuse("citizen.use", text, needed=needed, colour=colour, standing=standing)
    return None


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
        citizens = f"a {self.colour} citizen"
        if self.left > 1:
            citizens = f"{self.left} {self.colour} citizens"
        return f"You need {citizens}: yours, or a hired one?"

    def options(self, s: State) -> list[Citizen]:
        rivals = [seat for seat in s.seats if seat != self.seat]
        return [*COLOURS, *rivals]

    def objection(self, s: State, citizen: Citizen) -> Refusal | None:
        if isinstance(citizen, int):
            return self.cannot_hire(s, citizen)
        if citizen != self.colour:
            text = "This takes {colour} citizens only. Colours never mix."
            return refuse(self.rule, text, colour=self.colour)
        return none_standing(s, self.seat, self.colour)

    def cannot_hire(self, s: State, owner: int) -> Refusal | None:
        player = s.players[self.seat]
        if not s.players[owner].standing[self.colour]:
            text = "{owner:who} has no {colour} citizen ready."
            return refuse(self.rule, text, owner=owner, colour=self.colour)
        hires = max(1, self.left - player.standing[self.colour])
        price = hires * player.abilities["hire"] + self.fee
        if price > player.deniers:
            text = "With that hire the action costs {price:# denier}, and you have {has}."
            return refuse("citizen.hire", text, price=price, has=player.deniers)
        return None

    def apply(self, s: State, citizen: Citizen) -> None:
        if isinstance(citizen, int):
            self.hire(s, citizen)
            if self.cell:
                self.occupy(s, "grey", self.target(s, citizen))
        elif self.cell:
            s.players[self.seat].standing[self.colour] -= 1
            is_its_colour = s.top(self.seat, self.cell).colour == self.colour
            piece = "citizen" if is_its_colour else self.colour
            self.occupy(s, piece, self.target(s, citizen))
        else:
            lay_down(s, self.seat, self.colour)
            text = "{who} lays down a {colour} citizen."
            marks = (self.target(s, citizen),)
            s.say(self.rule, text, colour=self.colour, seat=self.seat, marks=marks)

    def hire(self, s: State, owner: int) -> None:
        seat = self.seat
        price = s.players[seat].abilities["hire"]
        s.players[seat].deniers -= price
        s.players[owner].deniers += price
        lay_down(s, owner, self.colour)
        if price != s.options["hire"]:
            text = "{who}'s ability makes a hire cost {price:# denier}."
            s.say("expansion.passive", text, price=price, seat=seat)
        marks = (self.target(s, owner), f"deniers:{seat}", f"deniers:{owner}")
        text = (
            "{who} pays {owner:who} {price:# denier} for a {colour} citizen, "
            "who lies down by {owner:who}'s plaza."
        )
        s.say(
            "citizen.hire",
            text,
            price=price,
            owner=owner,
            colour=self.colour,
            seat=seat,
            marks=marks,
        )

    def occupy(self, s: State, piece: str, plaza: str) -> None:
        s.players[self.seat].put_on(self.cell, piece)
        s.worked[self.cell] = piece
        s.say(
            "activate.blocked",
            "{who} puts {piece} on {card:the}, which is busy until they gather.",
            piece=PIECES["grey" if piece == "grey" else self.colour],
            card=s.top(self.seat, self.cell).name,
            seat=self.seat,
            marks=(self.aim,),
            path=(plaza, self.aim),
        )

    def notation(self, citizen: Citizen) -> str:
        if isinstance(citizen, str):
            return f"use {citizen}"
        return f"hire {NAMES[citizen].lower()}"

    def label(self, s: State, citizen: Citizen) -> str:
        if isinstance(citizen, str):
            return f"Use my {citizen} citizen"
        price = count(s.players[self.seat].abilities["hire"], "denier")
        return f"Hire {s.names[citizen]}'s citizen for {price}"

    def target(self, s: State, citizen: Citizen) -> str:
        if isinstance(citizen, str):
            return f"citizens:{self.seat}:{citizen}"
        return f"citizens:{citizen}:{self.colour}"


def muster(seat: int, colour: str, needed: int, aim: str, fee: int = 0) -> list[UseCitizen]:
    """One question for each citizen that an action needs."""
    return [UseCitizen(seat, colour, left, aim, fee) for left in range(needed, 0, -1)]
