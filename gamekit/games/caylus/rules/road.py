"""Phase 5: the buildings along the road work, as far as the provost."""

from __future__ import annotations

from gamekit.core import Refusal, refuse, step

from . import mistakes
from .building import finish_conversion, mention_variant, offer_building
from .paying import Choice, ChooseOffer, accept, cannot_pay
from .state import State, key

TRIES = {
    "decline": "Do nothing",
    "twice": "Do it twice",
    "gold-instead": "Pay with gold instead",
}


def work_the_road(s: State) -> None:
    spaces = sorted([place for place in s.workers if isinstance(place, int)])
    if spaces:
        text = "The road works from space 1 up to and including the provost's space, {0}."
        s.say("activate.order", text, s.provost, marks=(key(s.provost),))
    s.then(*[step(activate if space <= s.provost else stand_idle, space) for space in spaces])


def activate(s: State, space: int) -> None:
    seat, tile = s.workers[space][0], s.tile_at(space)
    s.then(step(leave, space))
    if tile.bonus.offers and s.owners.get(space, seat) != seat:
        s.then(OwnerBonus(s.owners[space], tile.bonus.offers, space))
    if tile.effect.builds:
        offer_building(s, seat, tile.effect, by_favour=False)
    elif tile.effect.offers:
        s.then(UseBuilding(seat, tile.effect.offers, space))


def stand_idle(s: State, space: int) -> None:
    text = "{who}'s worker at {0} is beyond the provost, and goes home with nothing."
    seat = s.workers[space][0]
    s.say("activate.beyond", text, s.name_of(space), seat=seat, marks=(key(space),))
    leave(s, space)


def leave(s: State, space: int) -> None:
    s.go_home(space)
    if space in s.pending:
        s.then(step(finish_conversion, space))


class UseBuilding(ChooseOffer):
    space: int
    rule = "activate.order"

    def prompt(self, s: State) -> str:
        return f"Your worker is at {s.name_of(self.space)}. What does it do?"

    def options(self, s: State) -> list[Choice]:
        choices: list[Choice] = [*self.offers, "decline"]
        if cost := self.offers[-1].pay:
            choices.append("twice")
            if s.players[self.seat].goods["gold"] and cannot_pay(s, self.seat, cost):
                choices += ["gold-instead"] if cost[0].good in ("deniers", "cloth") else []
        return choices

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        if not isinstance(choice, str):
            return super().objection(s, choice)
        if choice == "decline" and s.tile_at(self.space).effect.produces:
            return refuse("activate.optional", "Production cannot be declined: take the cubes.")
        if choice == "twice":
            return refuse("activate.once", "A worker uses one option of its building, once.")
        if choice == "gold-instead":
            text = "Gold is a cube of its own. It replaces neither deniers nor another cube."
            return refuse("general.payments", text)
        return None

    def apply(self, s: State, choice: Choice) -> None:
        where, mark = s.name_of(self.space), key(self.space)
        if isinstance(choice, str):
            text = "{who} does nothing at {0}."
            s.say("activate.optional", text, where, seat=self.seat, marks=(mark,))
            return
        mention_variant(s, s.tile_at(self.space))
        rule = "activate.trade" if choice.pay else "activate.order"
        accept(s, self.seat, choice, rule, f"At {where}", mark)

    def label(self, s: State, choice: Choice) -> str:
        return TRIES[choice] if isinstance(choice, str) else super().label(s, choice)

    def target(self, s: State, choice: Choice) -> str | None:
        return None if isinstance(choice, str) else key(self.space)

    def warning(self, s: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, str):
            return None
        return mistakes.in_paying(s, self.seat, choice.pay, choice.gain)


class OwnerBonus(ChooseOffer):
    space: int
    rule = "activate.owner-bonus"

    def prompt(self, s: State) -> str:
        return f"A rival worked at {s.name_of(self.space)}, which you own. Take a bonus cube."

    def apply(self, s: State, choice: Choice) -> None:
        assert not isinstance(choice, str)
        where = f"As the owner of {s.name_of(self.space)}"
        accept(s, self.seat, choice, self.rule, where, key(self.space))

    def target(self, s: State, choice: Choice) -> str:
        return key(self.space)
