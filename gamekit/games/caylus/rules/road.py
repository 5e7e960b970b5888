"""Phase 5: the buildings along the road work, as far as the provost."""

from __future__ import annotations

from gamekit.core import Refusal, refuse, step

from . import mistakes
from .building import finish_conversion, mention_variant
from .favours import build_with, reward_the_builder
from .goods import Bundle, Offer
from .paying import Choice, ChooseOffer, accept, cannot_pay
from .state import State, key

TRIES = {
    "decline": "Do nothing",
    "twice": "Use the building twice",
    "gold-instead": "Pay with gold instead",
}


def work_the_road(s: State) -> None:
    spaces = sorted(s.worked_spaces())
    if spaces:
        text = "The road works from space 1 up to and including the provost's space, {space}."
        s.say("activate.order", text, space=s.provost, marks=(key(s.provost),))
    working = [step(activate, space) for space in spaces if space <= s.provost]
    idle = [step(stand_idle, space) for space in spaces if space > s.provost]
    s.then(*working, *idle)


def activate(s: State, space: int) -> None:
    """The worker uses the building, a rival who owns it takes any bonus, and the worker leaves."""
    s.then(step(use_building, space), step(offer_owner_bonus, space), step(leave, space))


def use_building(s: State, space: int) -> None:
    seat = s.workers[space][0]
    effect = s.tile_at(space).effect
    if effect.builds:
        build_with(s, seat, effect, by_favour=False)
    elif effect.offers:
        s.then(UseBuilding(seat, effect.offers, space))


def offer_owner_bonus(s: State, space: int) -> None:
    bonus = s.tile_at(space).bonus
    owner = s.owners.get(space)
    if bonus.offers and owner is not None and owner not in s.workers[space]:
        s.then(OwnerBonus(owner, bonus.offers, space))


def stand_idle(s: State, space: int) -> None:
    seat = s.workers[space][0]
    text = "{who}'s worker at {place} is beyond the provost, and goes home with nothing."
    s.say("activate.beyond", text, place=s.name_of(space), seat=seat, marks=(key(space),))
    leave(s, space)


def leave(s: State, space: int) -> None:
    """The worker goes home. A residence that was waiting for that is made now."""
    s.go_home(space)
    if space in s.pending:
        owner = s.pending[space]
        s.then(step(finish_conversion, space), step(reward_the_builder, owner, False))


class UseBuilding(ChooseOffer):
    space: int
    rule = "activate.order"

    def prompt(self, s: State) -> str:
        return f"Your worker is at {s.name_of(self.space)}. What does it do?"

    def options(self, s: State) -> list[Choice]:
        choices: list[Choice] = [*self.offers, "decline"]
        dearest = self.offers[-1].pay
        if dearest:
            choices.append("twice")
            if self._gold_tempts(s, dearest):
                choices.append("gold-instead")
        return choices

    def _gold_tempts(self, s: State, cost: Bundle) -> bool:
        """Whether the player has gold, and is short of the deniers or cloth that are asked."""
        if not s.players[self.seat].goods["gold"] or cost[0].good not in ("deniers", "cloth"):
            return False
        return cannot_pay(s, self.seat, cost) is not None

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        if choice == "decline" and s.tile_at(self.space).effect.produces:
            return refuse("activate.optional", "Production cannot be declined: take the cubes.")
        if choice == "twice":
            return refuse("activate.once", "A worker uses one option of its building, once.")
        if choice == "gold-instead":
            text = "Gold is a cube of its own. It replaces neither deniers nor another cube."
            return refuse("general.payments", text)
        return super().objection(s, choice)

    def apply(self, s: State, choice: Choice) -> None:
        place = s.name_of(self.space)
        if isinstance(choice, Offer):
            mention_variant(s, s.tile_at(self.space))
            rule = "activate.trade" if choice.pay else "activate.order"
            accept(s, self.seat, choice, rule, f"At {place}", key(self.space))
        else:
            text = "{who} does nothing at {place}."
            s.say("activate.optional", text, place=place, seat=self.seat, marks=(key(self.space),))

    def label(self, s: State, choice: Choice) -> str:
        return super().label(s, choice) if isinstance(choice, Offer) else TRIES[choice]

    def target(self, s: State, choice: Choice) -> str | None:
        return key(self.space) if isinstance(choice, Offer) else None

    def warning(self, s: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Offer):
            return mistakes.in_paying(s, self.seat, choice.pay, choice.gain)
        return None


class OwnerBonus(ChooseOffer):
    space: int
    rule = "activate.owner-bonus"

    def prompt(self, s: State) -> str:
        return f"A rival worked at {s.name_of(self.space)}, which you own. Take a bonus cube."

    def apply(self, s: State, choice: Choice) -> None:
        assert isinstance(choice, Offer)
        where = f"As the owner of {s.name_of(self.space)}"
        accept(s, self.seat, choice, self.rule, where, key(self.space))

    def target(self, s: State, choice: Choice) -> str:
        return key(self.space)
