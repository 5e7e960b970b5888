"""Paying and gaining, for tiles and favours alike. Cubes of one's choice go one click each."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from .goods import CUBES, WILD, Amount, Bundle, Offer, lacking
from .state import State


def cannot_pay(s: State, seat: int, cost: Bundle) -> Refusal | None:
    held = lacking(s.players[seat].goods, cost)
    if held is None:
        return None
    text = "That costs {cost}, and you can spare {held}."
    return refuse("general.payments", text, cost=cost, held=(held,))


def pay(s: State, seat: int, cost: Bundle) -> tuple[str, ...]:
    """Pay what the cost names, ahead of any `PayCube`. Returns the pieces touched."""
    marks = []
    for number, good in cost:
        if good not in WILD:
            s.players[seat].goods[good] -= number
            marks.append(f"{good}:{seat}")
    return tuple(marks)


def cubes_to_pay(seat: int, cost: Bundle) -> list[PayCube]:
    """A question for each cube of the cost that is the player's choice."""
    questions = []
    for number, good in cost:
        if good in WILD:
            questions += [PayCube(seat, good, left) for left in _countdown(number)]
    return questions


def _countdown(number: int) -> range:
    return range(number, 0, -1)


def accept(s: State, seat: int, offer: Offer, rule: str, where: str, mark: str) -> None:
    """Carry out an offer. `where` begins the sentence."""
    marks = (mark, *pay(s, seat, offer.pay))
    questions = cubes_to_pay(seat, offer.pay)
    if questions:
        s.then(*questions, step(receive, seat, offer, rule, where, marks))
    else:
        receive(s, seat, offer, rule, where, marks)


def receive(
    s: State, seat: int, offer: Offer, rule: str, where: str, marks: tuple[str, ...]
) -> None:
    """Take what an offer gives, now that it is paid for."""
    points = 0
    total = 0
    for number, good in offer.gain:
        total += number
        if good in WILD:
            s.then(*[TakeCube(seat, good, left) for left in _countdown(number)])
            continue
        marks += (f"{good}:{seat}",)
        if good == "points":
            points = number
        else:
            s.players[seat].goods[good] += number
    text = "{where}, {who} pays {cost} for {gain}." if offer.pay else "{where}, {who} takes {gain}."
    cost, gain = offer
    if points:
        s.score(
            seat, points, rule, text, total=total, where=where, cost=cost, gain=gain, marks=marks
        )
    else:
        s.say(rule, text, total=total, where=where, cost=cost, gain=gain, seat=seat, marks=marks)


class _ChooseCube(Decision[State, str]):
    wild: str  # "any" or "plain"
    left: int  # how many are still to choose, with this one

    def prompt(self, s: State) -> str:
        if self.left > 1:
            return f"Choose a cube to {self.verb} ({count(self.left, 'cube')} to go)."
        return f"Choose a cube to {self.verb}."

    def options(self, s: State) -> tuple[str, ...]:
        return CUBES

    def label(self, s: State, cube: str) -> str:
        return f"{self.verb.capitalize()} {cube}"

    def target(self, s: State, cube: str) -> str:
        return f"{cube}:{self.seat}"


class PayCube(_ChooseCube):
    rule = "general.payments"
    verb = "pay"

    def objection(self, s: State, cube: str) -> Refusal | None:
        if cube not in WILD[self.wild]:
            return refuse("activate.trade", "Gold is not accepted here: pay with other cubes.")
        return cannot_pay(s, self.seat, (Amount(1, cube),))

    def apply(self, s: State, cube: str) -> None:
        s.players[self.seat].goods[cube] -= 1
        text = "{who} gives 1 {cube} to the supply."
        s.say(self.rule, text, cube=cube, seat=self.seat, marks=(self.target(s, cube),))


class TakeCube(_ChooseCube):
    rule = "general.supply"
    verb = "take"

    def objection(self, s: State, cube: str) -> Refusal | None:
        if cube not in WILD[self.wild]:
            return refuse("activate.trade", "Gold is not on offer here: choose another cube.")
        return None

    def apply(self, s: State, cube: str) -> None:
        s.players[self.seat].goods[cube] += 1
        text = "{who} takes 1 {cube} from the supply."
        s.say(self.rule, text, cube=cube, seat=self.seat, marks=(self.target(s, cube),))


Choice = Offer | str


class ChooseOffer(Decision[State, Choice]):
    """One of some offers. Subclasses may add tries of their own, as words."""

    offers: tuple[Offer, ...]

    def options(self, s: State) -> list[Choice]:
        return list(self.offers)

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Offer):
            return cannot_pay(s, self.seat, choice.pay)
        return None

    def notation(self, choice: Choice) -> str:
        if isinstance(choice, Offer):
            verb = "trade" if choice.pay else "take"
            return f"{verb} {choice.code}"
        return choice

    def label(self, s: State, choice: Choice) -> str:
        return str(choice).capitalize()
