"""Cubes: loading them, giving them up, and shifting them between your two gondolas."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, series, step

from .parts import HOLD, SISTER, Cubes
from .state import Cause, State
from .vocabulary import CUBES

DONE = "done"


def plus(cubes: Cubes, cube: str, amount: int) -> Cubes:
    at = CUBES.index(cube)
    return (*cubes[:at], cubes[at] + amount, *cubes[at + 1 :])


def in_words(cubes: Cubes) -> str:
    named = [f"{number} {cube}" for cube, number in zip(CUBES, cubes, strict=True) if number]
    return series(named) if named else "no cubes"


def load(s: State, seat: int, cause: Cause, cube: str, amount: int) -> None:
    s.cargo[cause.boat] = plus(s.cargo[cause.boat], cube, amount)
    text, marks = "{1}: {who} loads {0} {2} on {3}.", (f"cargo:{cause.boat}",)
    s.say(cause.rule, text, amount, cause.name, cube, cause.boat, seat=seat, marks=marks)


def lighten(s: State, seat: int, boat: str) -> None:
    if sum(s.cargo[boat]) > HOLD:
        s.then(step(lighten, seat, boat))
        give_cube(s, seat, Cause(f"A gondola holds {HOLD} cubes", "supply.limits", boat), "discard")


class PickCube(Decision[State, str]):
    cause: Cause
    rule, verb = "assistant.activate", "load"

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: choose a cube to load."

    def options(self, s: State) -> tuple[str, ...]:
        return CUBES

    def apply(self, s: State, cube: str) -> None:
        load(s, self.seat, self.cause, cube, 1)


def give_cube(s: State, seat: int, cause: Cause, how: str) -> None:
    """Pay or discard any one cube. With a single kind aboard there is nothing to ask."""
    question = GiveCube(seat, cause, how)
    kinds = question.options(s)
    if len(kinds) == 1:
        question.apply(s, kinds[0])
    else:
        s.then(question)


class GiveCube(Decision[State, str]):
    cause: Cause
    how: str
    rule = "supply.limits"

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: choose a cube to {self.how}."

    def options(self, s: State) -> list[str]:
        return [cube for cube, has in zip(CUBES, s.cargo[self.cause.boat], strict=True) if has]

    def apply(self, s: State, cube: str) -> None:
        name, rule, boat = self.cause
        s.cargo[boat] = plus(s.cargo[boat], cube, -1)
        text = "{0}: {who} {1}s 1 {2} from {3}."
        s.say(rule, text, name, self.how, cube, boat, seat=self.seat, marks=(f"cargo:{boat}",))

    def notation(self, cube: str) -> str:
        return f"{self.how} {cube}"

    def target(self, s: State, cube: str) -> str:
        return f"cubes:{self.cause.boat}:{cube}"


def both_holds(s: State, boat: str) -> Cubes:
    return tuple(a + b for a, b in zip(s.cargo[boat], s.cargo[SISTER[boat]], strict=True))


def shift(s: State, seat: int, cause: Cause, kept: Cubes = ()) -> None:
    """Ask, kind by kind, how many cubes end up in the active gondola."""
    both = both_holds(s, cause.boat)
    while len(kept) < len(both) and not both[len(kept)]:
        kept += (0,)
    if len(kept) < len(both):
        s.then(Shift(seat, cause, kept))
    else:
        _stow(s, seat, cause, kept)


def _stow(s: State, seat: int, cause: Cause, kept: Cubes) -> None:
    boat, other = cause.boat, SISTER[cause.boat]
    if kept == s.cargo[boat]:
        s.say(cause.rule, "{who} shifts no cubes.", seat=seat)
        return
    left = tuple(a - b for a, b in zip(both_holds(s, boat), kept, strict=True))
    s.cargo[boat], s.cargo[other] = kept, left
    text = "{who} shifts cubes: {0} now carries {1}, and {2} carries {3}."
    marks = (f"cargo:{boat}", f"cargo:{other}")
    s.say(cause.rule, text, boat, in_words(kept), other, in_words(left), seat=seat, marks=marks)


class Shift(Decision[State, int | str]):
    cause: Cause
    kept: Cubes
    rule = "meet.own"

    @property
    def cube(self) -> str:
        return CUBES[len(self.kept)]

    def prompt(self, s: State) -> str:
        boat = self.cause.boat
        both = both_holds(s, boat)[len(self.kept)]
        return f"Shift cubes: how much of your {both} {self.cube} goes in {boat}?"

    def options(self, s: State) -> list[int | str]:
        numbers = range(min(HOLD, both_holds(s, self.cause.boat)[len(self.kept)]) + 1)
        return [*numbers, DONE, *["use"] * (self.cause.rule == self.rule)]

    def _split(self, s: State, choice: int | str) -> Cubes:
        rest = (choice,) if isinstance(choice, int) else s.cargo[self.cause.boat][len(self.kept) :]
        return (*self.kept, *rest)

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        boat = self.cause.boat
        if choice == "use":
            text = "{0} lies here, so you may shift cubes, but not use the building."
            return refuse("meet.own", text, SISTER[boat])
        kept = self._split(s, choice)
        left = sum(both_holds(s, boat)[: len(kept)]) - sum(kept)
        for gondola, cubes in ((boat, sum(kept)), (SISTER[boat], left)):
            if cubes > HOLD:
                text = "That leaves {0} cubes in {1}, and a gondola holds {2}."
                return refuse("supply.limits", text, cubes, gondola, HOLD)
        return None

    def apply(self, s: State, choice: int | str) -> None:
        shift(s, self.seat, self.cause, self._split(s, choice))

    def notation(self, choice: int | str) -> str:
        return choice if isinstance(choice, str) else f"shift {self.cube} {choice}"

    def label(self, s: State, choice: int | str) -> str:
        if isinstance(choice, int):
            return f"{choice} {self.cube} in {self.cause.boat}"
        return "Use the building" if choice == "use" else "Shift nothing" + " more" * any(self.kept)
