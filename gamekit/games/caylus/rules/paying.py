"""Paying and gaining, for tiles and favours alike. Cubes of one's choice go one click each."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from .goods import CUBES, WILD, Amount, Bundle, Offer, lacking
from .state import State


def cannot_pay(s: State, seat: int, cost: Bundle) -> Refusal | None:
    held = lacking(s.players[seat].goods, cost)
    if held is None:
        return None
    return refuse("general.payments", "That costs {0}, and you can spare {1}.", cost, (held,))


def pay(s: State, seat: int, cost: Bundle) -> tuple[str, ...]:
    """Pay what the cost names, ahead of any `PayCube`. Returns the pieces touched."""
    goods = s.players[seat].goods
    for n, good in cost:
        if good not in WILD:
            goods[good] -= n
    return tuple([f"{good}:{seat}" for _, good in cost if good not in WILD])


def cubes_to_pay(seat: int, cost: Bundle) -> list[PayCube]:
    return [PayCube(seat, good, n - i) for n, good in cost if good in WILD for i in range(n)]


def accept(s: State, seat: int, offer: Offer, rule: str, where: str, mark: str) -> None:
    """Carry out an offer. `where` begins the sentence."""
    marks = (mark, *pay(s, seat, offer.pay)) if offer.pay else (mark,)
    if chosen := offer.pay and cubes_to_pay(seat, offer.pay):
        s.then(*chosen, step(receive, seat, offer, rule, where, marks))
    else:
        receive(s, seat, offer, rule, where, marks)


def receive(
    s: State, seat: int, offer: Offer, rule: str, where: str, marks: tuple[str, ...]
) -> None:
    goods, points, total = s.players[seat].goods, 0, 0
    for n, good in offer.gain:
        total += n
        if good in WILD:
            s.then(*[TakeCube(seat, good, n - i) for i in range(n)])
            continue
        marks += (f"{good}:{seat}",)
        if good == "points":
            points = n
        else:
            goods[good] += n
    text = "{1}, {who} pays {2} for {3}." if offer.pay else "{1}, {who} takes {3}."
    args = (total, where, offer.pay, offer.gain)
    if points:
        s.score(seat, points, rule, text, *args, marks=marks)
    else:
        s.say(rule, text, *args, seat=seat, marks=marks)


class _ChooseCube(Decision[State, str]):
    wild: str
    left: int

    def options(self, s: State) -> tuple[str, ...]:
        return CUBES

    def label(self, s: State, cube: str) -> str:
        return f"{self.verb.capitalize()} {cube}"

    def target(self, s: State, cube: str) -> str:
        return f"{cube}:{self.seat}"

    def prompt(self, s: State) -> str:
        more = f" ({count(self.left, 'cube')} to go)" if self.left > 1 else ""
        return f"Choose a cube to {self.verb}{more}."


class PayCube(_ChooseCube):
    rule, verb = "general.payments", "pay"

    def objection(self, s: State, cube: str) -> Refusal | None:
        if cube not in WILD[self.wild]:
            return refuse("activate.trade", "Gold is not accepted here: pay with other cubes.")
        return cannot_pay(s, self.seat, (Amount(1, cube),))

    def apply(self, s: State, cube: str) -> None:
        marks = pay(s, self.seat, (Amount(1, cube),))
        s.say(self.rule, "{who} gives 1 {0} to the stock.", cube, seat=self.seat, marks=marks)


class TakeCube(_ChooseCube):
    rule, verb = "general.supply", "take"

    def objection(self, s: State, cube: str) -> Refusal | None:
        if cube not in WILD[self.wild]:
            return refuse("activate.trade", "Gold is not on offer here: choose another cube.")
        return None

    def apply(self, s: State, cube: str) -> None:
        s.players[self.seat].goods[cube] += 1
        marks = (self.target(s, cube),)
        s.say(self.rule, "{who} takes 1 {0} from the stock.", cube, seat=self.seat, marks=marks)


Choice = Offer | str


class ChooseOffer(Decision[State, Choice]):
    """One of some offers. Subclasses may add tries of their own, as words."""

    offers: tuple[Offer, ...]

    def options(self, s: State) -> list[Choice]:
        return list(self.offers)

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, str) or not choice.pay:
            return None
        return cannot_pay(s, self.seat, choice.pay)

    def notation(self, choice: Choice) -> str:
        if isinstance(choice, str):
            return choice
        return f"{'trade' if choice.pay else 'take'} {choice.code}"

    def label(self, s: State, choice: Choice) -> str:
        return str(choice).capitalize()
