"""What the effects of cards have in common: the player chooses, and may decline."""

from __future__ import annotations

from typing import Any, NamedTuple

from gamekit.core import Decision, Refusal
from gamekit.core.effects import Effect

from .state import State


class Cause(NamedTuple):
    """The card whose effect this is, the rule that set it going, and the cell that it acts from."""

    name: str
    rule: str
    cell: str


class Button(NamedTuple):
    label: str
    target: str | None = None


class Offer(Decision[State, Any]):
    """An effect. Declining is the choice None, and `picked` is what was chosen for it so far."""

    cause: Cause
    effect: Effect
    picked: tuple[Any, ...] = ()
    rule = "activate.building"

    def tries(self, s: State) -> list[Any]:
        """All that one might choose, besides declining."""
        raise NotImplementedError

    def fault(self, s: State, choice: Any, /) -> Refusal | None:
        return None

    def take(self, s: State, choice: Any, /) -> None:
        raise NotImplementedError

    def button(self, s: State, choice: Any, /) -> Button:
        raise NotImplementedError

    def decline(self, s: State) -> None:
        if not self.picked:
            self.tell(s, "{who} declines.")

    def is_possible(self, s: State) -> bool:
        return any(self.fault(s, choice) is None for choice in self.tries(s))

    def after(self, choice: Any) -> Offer:
        """The same offer, with one more choice made."""
        return type(self)(self.seat, self.cause, self.effect, (*self.picked, choice))

    def ask_again(self, s: State, choice: Any) -> None:
        """Go on to the next choice, if anything is left to choose."""
        if self.after(choice).is_possible(s):
            s.then(self.after(choice))

    def tell(self, s: State, text: str, **values: Any) -> None:
        """Say what happens, after the name of the card that does it."""
        s.say(self.cause.rule, "{card}: " + text, card=self.cause.name, seat=self.seat, **values)

    def prompt(self, s: State) -> str:
        text = f"{self.cause.name}: you may {self.effect.text}."
        if self.picked:
            text += f" You have chosen {len(self.picked)} so far."
        return text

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
        return "skip" if choice is None else f"{self.verb} {choice}"

    def label(self, s: State, choice: Any) -> str:
        if choice is None:
            return "No more" if self.picked else "Decline"
        return self.button(s, choice).label

    def target(self, s: State, choice: Any) -> str | None:
        return None if choice is None else self.button(s, choice).target
