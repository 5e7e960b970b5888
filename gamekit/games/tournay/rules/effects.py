"""What cards do when a building is worked or a character reacts."""

from __future__ import annotations

from typing import Any, NamedTuple

from gamekit.core import Decision, Refusal, refuse, step
from gamekit.core.effects import Effect, Effects

from .citizens import enlist
from .counters import count_for
from .draw import draw, empty_deck
from .events import NO_COIN, ORDINALS, cannot_damage, defeat, set_off
from .parts import DECK_NAMES
from .state import State
from .vocabulary import COUNTERS, colours

SKIP = "skip"


class Cause(NamedTuple):
    """The card whose effect this is, and the rule that set it going."""

    name: str
    rule: str


def resolve(s: State, seat: int, cause: Cause, effects: Effects) -> None:
    s.then(*[step(take_effect, seat, cause, effect) for effect in effects])


def take_effect(s: State, seat: int, cause: Cause, effect: Effect) -> None:
    if effect.term == "gain":
        gain(s, seat, cause, *effect.args)
    elif effect.term == "guard":
        text = "While it is manned, the {0} blocks one bad event at each Town Crier."
        s.say(cause.rule, text, cause.name, seat=seat)
    elif (offer := OFFERS[effect.term](seat, cause, effect)).possible(s):
        s.then(offer)
    else:
        s.say(cause.rule, "{0}: {who} cannot {1} now.", cause.name, effect.text, seat=seat)


def gain(s: State, seat: int, cause: Cause, rate: int, per: Effects = ()) -> None:
    times = count_for(s, seat, per) if per else 1
    s.players[seat].deniers += rate * times
    text = (
        "{1}: {who} gains {2} d per {3}, so {4} × {2} = {0} d."
        if per
        else "{1}: {who} gains {0} d."
    )
    args = (rate * times, cause.name, rate, COUNTERS.wording(per), times)
    s.say(cause.rule, text, *args, seat=seat, marks=(f"deniers:{seat}",))


class Offer(Decision[State, Any]):
    """An effect that the player may decline. `picked` is what was chosen for it so far."""

    cause: Cause
    effect: Effect
    picked: tuple[Any, ...] = ()
    rule = "activate.building"

    def tries(self, s: State) -> list[Any]:
        raise NotImplementedError

    def fault(self, s: State, choice: Any, /) -> Refusal | None:
        return None

    def take(self, s: State, choice: Any, /) -> None:
        raise NotImplementedError

    def button(self, s: State, choice: Any, /) -> tuple[str, str | None]:
        """A choice's label and target."""
        raise NotImplementedError

    def decline(self, s: State) -> None:
        if not self.picked:
            s.say(self.cause.rule, "{0}: {who} declines.", self.cause.name, seat=self.seat)

    def possible(self, s: State) -> bool:
        return any(self.fault(s, choice) is None for choice in self.tries(s))

    def again(self, s: State, choice: Any) -> bool:
        """Ask once more with this choice made, if anything is left to choose."""
        more = type(self)(self.seat, self.cause, self.effect, (*self.picked, choice))
        if possible := more.possible(s):
            s.then(more)
        return possible

    def prompt(self, s: State) -> str:
        so_far = f" You have chosen {len(self.picked)} so far." if self.picked else ""
        return f"{self.cause.name}: you may {self.effect.text}.{so_far}"

    def options(self, s: State) -> list[Any]:
        return [*self.tries(s), None]

    def objection(self, s: State, choice: Any) -> Refusal | None:
        return None if choice is None else self.fault(s, choice)

    def apply(self, s: State, choice: Any) -> None:
        if choice is None:
            self.decline(s)
        else:
            self.take(s, choice)

    def notation(self, choice: Any) -> str:
        return SKIP if choice is None else f"{self.effect.term} {choice}"

    def label(self, s: State, choice: Any) -> str:
        return (
            ("No more" if self.picked else "Decline")
            if choice is None
            else self.button(s, choice)[0]
        )

    def target(self, s: State, choice: Any) -> str | None:
        return None if choice is None else self.button(s, choice)[1]


class Recruit(Offer):
    def tries(self, s: State) -> list[str]:
        return [*colours(self.effect.args[0])]

    def fault(self, s: State, colour: str) -> Refusal | None:
        price, purse = self.effect.args[1], s.players[self.seat].deniers
        if not s.supply[colour]:
            return refuse(self.cause.rule, "The supply has no {0} citizen left.", colour)
        if price > purse:
            return refuse(self.cause.rule, "That costs {0} d, and you have {1}.", price, purse)
        return None

    def take(self, s: State, colour: str) -> None:
        enlist(s, self.seat, colour, self.effect.args[1], self.cause.rule)

    def button(self, s: State, colour: str) -> tuple[str, str]:
        return f"Recruit a {colour} citizen for {self.effect.args[1]} d", f"supply:{colour}"


class Draw(Offer):
    def tries(self, s: State) -> list[str]:
        return [colour[0] + self.effect.args[1] for colour in colours(self.effect.args[0])]

    def fault(self, s: State, deck: str) -> Refusal | None:
        return empty_deck(s, deck)

    def take(self, s: State, deck: str) -> None:
        text = "{0}: {who} draws from the {1} deck."
        s.say(self.cause.rule, text, self.cause.name, DECK_NAMES[deck], seat=self.seat)
        s.then(step(draw, self.seat, deck))

    def button(self, s: State, deck: str) -> tuple[str, str]:
        return f"Draw {DECK_NAMES[deck]}", f"deck:{deck}"


class EventOffer(Offer):
    """Its choices are the places of the queue, from 1."""

    def tries(self, s: State) -> list[int]:
        return [
            place for place, event in enumerate(s.queue, 1) if event and place not in self.picked
        ]

    def button(self, s: State, place: int) -> tuple[str, str]:
        return f"{s.card(s.queue[place - 1]).name} ({ORDINALS[place - 1]})", f"event:{place}"


class Fight(EventOffer):
    def fault(self, s: State, place: int) -> Refusal | None:
        return None if s.coins[place - 1] else NO_COIN

    def take(self, s: State, place: int) -> None:
        defeat(s, self.seat, place - 1)


class Incite(EventOffer):
    def possible(self, s: State) -> bool:
        return len(self.picked) < self.effect.args[0] and super().possible(s)

    def take(self, s: State, place: int) -> None:
        if not self.again(s, place):
            self.launch(s, (*self.picked, place))

    def decline(self, s: State) -> None:
        super().decline(s)
        if self.picked:
            self.launch(s, self.picked)

    def launch(self, s: State, places: tuple[int, ...]) -> None:
        slots = tuple(sorted(place - 1 for place in places))
        names = tuple(s.card(s.queue[slot]).name for slot in slots)
        s.say(self.cause.rule, "{0}: {who} sets off {1}.", self.cause.name, names, seat=self.seat)
        s.then(step(set_off, self.seat, slots, self.seat))


class Damage(Offer):
    """One building of each rival in turn. Once begun, it spares none of them."""

    def victim(self, s: State) -> int | None:
        rivals = (seat for seat in s.clockwise(self.seat)[1:] if seat not in self.picked)
        return next((seat for seat in rivals if s.free_buildings(seat)), None)

    def owner(self, s: State) -> int:
        victim = self.victim(s)
        assert victim is not None
        return victim

    def possible(self, s: State) -> bool:
        return self.victim(s) is not None

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: damage one of {s.names[self.owner(s)]}'s free buildings."

    def options(self, s: State) -> list[str | None]:
        return [*s.players[self.owner(s)].district, *[None] * (not self.picked)]

    def fault(self, s: State, cell: str) -> Refusal | None:
        return cannot_damage(s, self.owner(s), cell)

    def take(self, s: State, cell: str) -> None:
        owner = self.owner(s)
        s.players[owner].tokens[cell] = "damage"
        text, args = (
            "{0}: {who} damages {1:who}'s {2}.",
            (self.cause.name, owner, s.top(owner, cell).name),
        )
        s.say(self.cause.rule, text, *args, seat=self.seat, marks=(f"cell:{owner}:{cell}",))
        self.again(s, owner)

    def button(self, s: State, cell: str) -> tuple[str, str]:
        return f"{s.top(self.owner(s), cell).name} on {cell}", f"cell:{self.owner(s)}:{cell}"


class Copy(Offer):
    def models(self, s: State) -> dict[str, str]:
        """The rivals' buildings of the right colour, and where each can be seen."""
        cards, wanted = s.parts.cards, colours(self.effect.args[0])
        return {
            stack[0]: f"cell:{seat}:{cell}"
            for seat in s.clockwise(self.seat)[1:]
            for cell, stack in s.players[seat].district.items()
            if cards[stack[0]].kind == "building" and cards[stack[0]].colour in wanted
        }

    def tries(self, s: State) -> list[str]:
        return [*self.models(s)]

    def fault(self, s: State, card: str) -> Refusal | None:
        if s.card(card).does("copy"):
            return refuse(
                self.cause.rule, "The {0} copies too, so it cannot be copied.", s.card(card).name
            )
        return None

    def take(self, s: State, card: str) -> None:
        model, rule = s.card(card), self.cause.rule
        text, marks = "{0}: {who} copies a rival's {1}.", (self.models(s)[card],)
        s.say(rule, text, self.cause.name, model.name, seat=self.seat, marks=marks)
        effects = tuple(effect for effect in model.effects if effect.term != "guard")
        resolve(s, self.seat, Cause(model.name, rule), effects)

    def button(self, s: State, card: str) -> tuple[str, str]:
        return f"Copy the {s.card(card).name}", self.models(s)[card]


class Wake(Offer):
    def tries(self, s: State) -> list[str]:
        lying = s.players[self.seat].lying if len(self.picked) < self.effect.args[0] else {}
        return [colour for colour, number in lying.items() if number]

    def take(self, s: State, colour: str) -> None:
        s.players[self.seat].lying[colour] -= 1
        s.players[self.seat].standing[colour] += 1
        text, marks = "{0}: {who} stands up a {1} citizen.", (self.button(s, colour)[1],)
        s.say(self.cause.rule, text, self.cause.name, colour, seat=self.seat, marks=marks)
        self.again(s, colour)

    def button(self, s: State, colour: str) -> tuple[str, str]:
        return f"Stand up a {colour} citizen", f"citizens:{self.seat}:{colour}"


OFFERS: dict[str, type[Offer]] = {
    "recruit": Recruit,
    "draw": Draw,
    "fight": Fight,
    "incite": Incite,
    "damage": Damage,
    "copy": Copy,
    "wake": Wake,
}
