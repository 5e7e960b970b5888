"""Cubes: loading them, giving them up, and shifting them between your two gondolas."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from .parts import SISTER, Cubes, in_words
from .state import Cause, State
from .vocabulary import CUBES

DONE = "done"
USE = "use"


def plus(cubes: Cubes, cube: str, amount: int) -> Cubes:
    changed = list(cubes)
    changed[CUBES.index(cube)] += amount
    return tuple(changed)


def minus(cubes: Cubes, taken: Cubes) -> Cubes:
    return tuple(had - gone for had, gone in zip(cubes, taken, strict=True))


def load(s: State, seat: int, cause: Cause, cube: str, amount: int) -> None:
    s.cargo[cause.boat] = plus(s.cargo[cause.boat], cube, amount)
    s.say(
        cause.rule,
        "{cause}: {who} loads {amount} {cube} on {boat}.",
        amount=amount,
        cause=cause.name,
        cube=cube,
        boat=cause.boat,
        seat=seat,
        marks=(f"cargo:{cause.boat}",),
    )


def lighten(s: State, seat: int, boat: str) -> None:
    """After a gain, discard cubes one by one until the gondola can hold the rest."""
    limit = s.numbers.most_cubes
    if sum(s.cargo[boat]) > limit:
        s.then(step(lighten, seat, boat))
        cause = Cause(f"A gondola holds {count(limit, 'cube')}", "supply.limits", boat)
        give_cube(s, seat, cause, "discard")


class PickCube(Decision[State, str]):
    cause: Cause
    rule = "assistant.activate"
    verb = "load"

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
    how: str  # pay or discard
    rule = "supply.limits"

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: choose a cube to {self.how}."

    def options(self, s: State) -> list[str]:
        return [cube for cube, has in zip(CUBES, s.cargo[self.cause.boat], strict=True) if has]

    def apply(self, s: State, cube: str) -> None:
        boat = self.cause.boat
        s.cargo[boat] = plus(s.cargo[boat], cube, -1)
        s.say(
            self.cause.rule,
            "{cause}: {who} {how}s 1 {cube} from {boat}.",
            cause=self.cause.name,
            how=self.how,
            cube=cube,
            boat=boat,
            seat=self.seat,
            marks=(f"cargo:{boat}",),
        )

    def notation(self, cube: str) -> str:
        return f"{self.how} {cube}"

    def target(self, s: State, cube: str) -> str:
        return f"cubes:{self.cause.boat}:{cube}"


def both_holds(s: State, boat: str) -> Cubes:
    """The cubes in a player's two gondolas together."""
    pairs = zip(s.cargo[boat], s.cargo[SISTER[boat]], strict=True)
    return tuple(here + there for here, there in pairs)


def shift(s: State, seat: int, cause: Cause, kept: Cubes = ()) -> None:
    """Ask, kind by kind, how many cubes end up in the active gondola."""
    both = both_holds(s, cause.boat)
    while len(kept) < len(both) and not both[len(kept)]:
        kept += (0,)  # neither gondola has any of this kind
    if len(kept) < len(both):
        s.then(Shift(seat, cause, kept))
    else:
        _stow(s, seat, cause, kept)


def _stow(s: State, seat: int, cause: Cause, kept: Cubes) -> None:
    boat = cause.boat
    other = SISTER[boat]
    if kept == s.cargo[boat]:
        s.say(cause.rule, "{who} shifts no cubes.", seat=seat)
        return
    left = minus(both_holds(s, boat), kept)
    s.cargo[boat] = kept
    s.cargo[other] = left
    s.say(
        cause.rule,
        "{who} shifts cubes: {boat} now carries {kept}, and {other} carries {left}.",
        boat=boat,
        kept=in_words(kept),
        other=other,
        left=in_words(left),
        seat=seat,
        marks=(f"cargo:{boat}", f"cargo:{other}"),
    )


class Shift(Decision[State, int | str]):
    cause: Cause
    kept: Cubes  # what the active gondola gets of the kinds settled so far
    rule = "meet.own"

    @property
    def cube(self) -> str:
        return CUBES[len(self.kept)]

    def prompt(self, s: State) -> str:
        boat = self.cause.boat
        both = both_holds(s, boat)[len(self.kept)]
        return f"Shift cubes: how much of your {both} {self.cube} goes in gondola {boat}?"

    def options(self, s: State) -> list[int | str]:
        both = both_holds(s, self.cause.boat)[len(self.kept)]
        choices: list[int | str] = [*range(min(s.numbers.most_cubes, both) + 1), DONE]
        if self.cause.rule == "meet.own":
            choices.append(USE)
        return choices

    def _split(self, s: State, choice: int | str) -> Cubes:
        """What is settled after this choice. Being done leaves the other kinds where they are."""
        if isinstance(choice, int):
            return (*self.kept, choice)
        untouched = s.cargo[self.cause.boat][len(self.kept) :]
        return (*self.kept, *untouched)

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        boat = self.cause.boat
        if choice == USE:
            text = "{boat} lies here, so you may shift cubes, but not use the building."
            return refuse("meet.own", text, boat=SISTER[boat])
        kept = self._split(s, choice)
        settled = sum(both_holds(s, boat)[: len(kept)])
        loads = {boat: sum(kept), SISTER[boat]: settled - sum(kept)}
        limit = s.numbers.most_cubes
        for gondola, cubes in loads.items():
            if cubes > limit:
                text = "That leaves {cubes} cubes in {boat}, and a gondola holds {limit}."
                return refuse("supply.limits", text, cubes=cubes, boat=gondola, limit=limit)
        return None

    def apply(self, s: State, choice: int | str) -> None:
        shift(s, self.seat, self.cause, self._split(s, choice))

    def notation(self, choice: int | str) -> str:
        return choice if isinstance(choice, str) else f"shift {self.cube} {choice}"

    def label(self, s: State, choice: int | str) -> str:
        if isinstance(choice, int):
            return f"{choice} {self.cube} in gondola {self.cause.boat}"
        if choice == USE:
            return "Use the building"
        return "Shift nothing more" if any(self.kept) else "Shift nothing"
