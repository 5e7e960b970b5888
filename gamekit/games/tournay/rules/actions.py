"""The actions on your plaza: income, gathering and, in the advanced game, recruiting."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .citizens import cannot_muster, enlist, lay_down, muster, none_in_supply, stand_up
from .state import State
from .vocabulary import COLOURS

RECRUIT_FEE = 5


def income_rate(s: State, seat: int, colour: str) -> int:
    """The deniers for each citizen laid down: 2, or the best that an ability grants."""
    abilities = s.players[seat].abilities
    return max(abilities["income"], abilities.get(f"{colour} income", 0))


class Income(Decision[State, int | str]):
    colour: str
    rule = "income.take"
    verb = "lay"

    def prompt(self, s: State) -> str:
        return f"How many {self.colour} citizens do you lay down for income?"

    def options(self, s: State) -> list[int | str]:
        standing = s.players[self.seat].standing[self.colour]
        return [*range(1, standing + 1), "hired", "mixed"]

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        if choice == "hired":
            return refuse(self.rule, "Only your own citizens earn income. You cannot hire for it.")
        if choice == "mixed":
            text = "One action uses one colour, and you chose {colour}."
            return refuse("citizen.use", text, colour=self.colour)
        return None

    def apply(self, s: State, choice: int | str) -> None:
        seat = self.seat
        citizens = int(choice)
        rate = income_rate(s, seat, self.colour)
        lay_down(s, seat, self.colour, citizens)
        s.players[seat].deniers += citizens * rate
        if rate != s.options["income"]:
            text = "{who}'s ability makes income {rate:# denier} each."
            s.say("expansion.passive", text, rate=rate, seat=seat)
        s.say(
            self.rule,
            "{who} lays down {citizens:# {colour} citizen} for income: "
            "{citizens} × {rate} = {deniers:# denier}.",
            deniers=citizens * rate,
            citizens=citizens,
            colour=self.colour,
            rate=rate,
            seat=seat,
            marks=(f"citizens:{seat}:{self.colour}", f"deniers:{seat}"),
        )

    def label(self, s: State, choice: int | str) -> str:
        if choice == "hired":
            return "Hire a rival's citizen too"
        if choice == "mixed":
            return "Add another colour"
        return f"Lay down {choice} {self.colour}"


def gather(s: State, seat: int) -> None:
    """All your citizens stand on your plaza, and every token leaves your district."""
    player = s.players[seat]
    bonus = player.abilities["gather"]  # before the repairs: a damaged Senator pays nothing
    citizens = sum(player.lying.values())
    for colour in COLOURS:
        stand_up(s, seat, colour, player.lying[colour])
    tokens = 0
    for cell in player.tokens:
        for piece in player.pieces_on(cell):
            own_colour = s.colour_of(seat, cell, piece)
            if own_colour:
                player.standing[own_colour] += 1
                citizens += 1
            else:
                tokens += 1
    player.tokens.clear()

    text = "{who} gathers, and makes {citizens:# citizen} ready again."
    if tokens:
        s.survey(seat)
        text += " The district is rid of {tokens:# token}."
    marks = tuple(f"citizens:{seat}:{colour}" for colour in COLOURS)
    s.say("gather.all", text, citizens=citizens, tokens=tokens, seat=seat, marks=marks)
    if bonus:
        player.deniers += bonus
        text = "{who}'s ability gives {deniers:# denier}."
        s.say("expansion.passive", text, deniers=bonus, seat=seat, marks=(f"deniers:{seat}",))


def cannot_recruit(s: State, seat: int, colour: str) -> Refusal | None:
    return (
        none_in_supply(s, colour, "advanced.recruit")
        or cannot_pay_fee(s, seat)
        or cannot_muster(s, seat, colour, 1, RECRUIT_FEE)
    )


def cannot_pay_fee(s: State, seat: int) -> Refusal | None:
    deniers = s.players[seat].deniers
    if deniers >= RECRUIT_FEE:
        return None
    text = "Recruiting costs {price:# denier}, and you have {has}."
    return refuse("advanced.recruit", text, price=RECRUIT_FEE, has=deniers)


def start_recruit(s: State, seat: int, colour: str) -> None:
    s.then(
        *muster(seat, colour, 1, f"supply:{colour}", RECRUIT_FEE),
        step(enlist, seat, colour, RECRUIT_FEE, "advanced.recruit"),
    )
