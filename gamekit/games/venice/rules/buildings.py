"""Using a civic or a communal building."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step
from gamekit.core.effects import Effects

from .assistants import advance, cannot_advance
from .cargo import DONE
from .effects import cannot_pay, resolve
from .fares import ONWARD, means_after, means_of, richest, stranded
from .parts import MAJOR, TOP
from .state import Cause, State
from .vocabulary import DEALS, worded

ADVANCE = "advance"
ALL = "all"
SPACES = tuple(range(1, TOP + 1))


class Work(Decision[State, int | str]):
    """At a civic building. A passing gondola must keep its `fare` for the next canal."""

    tile: str
    fare: int = 0
    lowest: int = 1  # the spaces below it have been used or gone by
    advanced: bool = False
    rule = "assistant.activate"

    @property
    def passing(self) -> bool:
        return self.fare > 0

    def reach(self, s: State) -> int:
        """The space of your assistant here, or 0 if you have none."""
        return s.players[self.seat].assistants.get(self.tile, 0)

    def prompt(self, s: State) -> str:
        the = s.place(self.tile).the
        reach = self.reach(s)
        if not reach:
            return f"Place an assistant at {the}?"
        if self.objection(s, ADVANCE) is None:
            return f"Advance your assistant at {the} first?"
        if reach > self.lowest:
            return f"Activate your assistant at {the}: use its spaces, lowest first."
        return f"You may use space {reach} of {the}."

    def options(self, s: State) -> tuple[int | str, ...]:
        if self.reach(s) > self.lowest:
            return (ADVANCE, ALL, *SPACES, DONE)
        return (ADVANCE, *SPACES, DONE)

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        if isinstance(choice, int):
            return self._cannot_use(s, choice)
        if choice == ADVANCE:
            return self._cannot_advance(s)
        if choice == DONE:
            return stranded(s.players[self.seat].coins, self.fare)
        return None

    def _cannot_advance(self, s: State) -> Refusal | None:
        if self.passing:
            return refuse("move.activate", "You are only passing. To advance, you must dock.")
        if self.advanced or self.lowest > 1:
            return refuse("assistant.advance", "You advance once, and before you activate.")
        return cannot_advance(s, self.seat, self.tile)

    def _cannot_use(self, s: State, space: int) -> Refusal | None:
        reach = self.reach(s)
        if not reach:
            return refuse(self.rule, "You have no assistant here yet.")
        if space > reach:
            text = "Your assistant is on space {reach}, below {space}."
            return refuse(self.rule, text, reach=reach, space=space)
        if space < self.lowest:
            text = "Spaces go once each, from the lowest up, and you have used space {used}."
            return refuse(self.rule, text, used=self.lowest - 1)
        effects = s.place(self.tile).spaces[space - 1]
        unpaid = cannot_pay(s, self.seat, s.players[self.seat].pilot, effects, self.rule)
        return unpaid or self._would_strand(s, space)

    def _would_strand(self, s: State, space: int) -> Refusal | None:
        """After this space, the higher ones must still be able to bring the fare."""
        if not self.passing:
            return None
        spaces = s.place(self.tile).spaces
        after = means_after(s, spaces[space - 1], means_of(s, self.seat))
        if after is None:
            return None
        higher = spaces[space : self.reach(s)]
        return stranded(richest(s, higher, after), self.fare)

    def apply(self, s: State, choice: int | str) -> None:
        if isinstance(choice, int):
            if choice < self.reach(s):
                s.then(Work(self.seat, self.tile, self.fare, choice + 1, self.advanced))
            use_space(s, self, choice)
        elif choice == ALL:
            spaces = range(self.lowest, self.reach(s) + 1)
            s.then(*[step(_use_if_allowed, self, space) for space in spaces])
        elif choice == ADVANCE:
            advance(s, self.seat, self.tile, "assistant.advance")
            s.then(Work(self.seat, self.tile, advanced=True))

    def notation(self, choice: int | str) -> str:
        return str(choice) if choice in (ADVANCE, DONE) else f"use {choice}"

    def label(self, s: State, choice: int | str) -> str:
        reach = self.reach(s)
        if isinstance(choice, int):
            return f"Space {choice}: {DEALS.wording(s.place(self.tile).spaces[choice - 1])}"
        if choice == ADVANCE:
            return "Advance your assistant" if reach else "Place an assistant"
        if choice == ALL:
            return f"Use spaces {self.lowest} to {reach}"
        return "Done here"

    def target(self, s: State, choice: int | str) -> str | None:
        if isinstance(choice, int):  # with no assistant here, a tap on a space means the building
            return f"space:{self.tile}:{choice}" if self.reach(s) else None
        if choice == DONE:
            return ONWARD if self.passing else None
        usual = ALL if self.objection(s, ADVANCE) else ADVANCE
        return f"place:{self.tile}" if choice == usual else None

    def warning(self, s: State, choice: int | str) -> Refusal | None:
        if choice != ADVANCE and self.objection(s, ADVANCE) is None:
            return refuse("assistant.advance", "You have docked, so you could first advance, free.")
        if isinstance(choice, int) and choice > self.lowest:
            text = "You may use the lower spaces too, but only before space {space}."
            return refuse(self.rule, text, space=choice)
        return None


def use_space(s: State, work: Work, space: int) -> None:
    place = s.place(work.tile)
    rule = "move.activate" if work.passing else work.rule
    cause = Cause(f"{place.name}, space {space}", rule, s.players[work.seat].pilot)
    resolve(s, work.seat, cause, place.spaces[space - 1])


def _use_if_allowed(s: State, work: Work, space: int) -> None:
    if work.objection(s, space) is None:
        use_space(s, work, space)
    else:
        text = "{who} cannot pay for space {space}, and skips it."
        s.say(work.rule, text, space=space, seat=work.seat)


class Communal(Decision[State, str]):
    """A communal building's own effect; then, once `left` is set, its extra that many times."""

    place: str
    left: int = 0
    rule = "communal.stop-only"

    def cause(self, s: State) -> Cause:
        rule = "communal.council" if self.place == MAJOR else "communal.missions"
        return Cause(s.place(self.place).name, rule, s.players[self.seat].pilot)

    def effects(self, s: State) -> Effects:
        return s.place(self.place).extra if self.left else s.place(self.place).effect

    def prompt(self, s: State) -> str:
        offer = f"At {s.place(self.place).the} you may {DEALS.wording(self.effects(s))}"
        if self.left > 1:
            return f"{offer}, up to {self.left} times."
        if self.left == 1:
            return f"{offer}, once more."
        return f"{offer}."

    def options(self, s: State) -> tuple[str, ...]:
        return ("trade" if self.left else "use", DONE)

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None
        cause = self.cause(s)
        return cannot_pay(s, self.seat, cause.boat, self.effects(s), cause.rule)

    def apply(self, s: State, choice: str) -> None:
        if choice == DONE:
            return
        place = s.place(self.place)
        left = self.left - 1 if self.left else place.times
        if left and place.extra:
            s.then(Communal(self.seat, self.place, left))
        resolve(s, self.seat, self.cause(s), self.effects(s))

    def label(self, s: State, choice: str) -> str:
        if choice == "use":
            return f"Use {s.place(self.place).the}"
        return "Done here" if choice == DONE else worded(self.effects(s))

    def target(self, s: State, choice: str) -> str | None:
        if choice == DONE:
            return None
        return f"space:{self.place}:2" if self.left else f"place:{self.place}"
