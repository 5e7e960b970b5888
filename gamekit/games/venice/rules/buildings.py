"""Using a civic or a communal building."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import Decision, Refusal, refuse, step
from gamekit.core.effects import Effects

from .assistants import advance, cannot_advance
from .cargo import DONE
from .effects import cannot_pay, resolve
from .parts import HOLD, MAJOR, TOP
from .state import Cause, State
from .vocabulary import DEALS, worded

ADVANCE, ALL = "advance", "all"
ONWARD = "onward"  # the key of the places that a passing gondola could go on to
SPACES = tuple(range(1, TOP + 1))
STRANDED = "That would leave you {0:# coin} at most, and the cheapest way on costs {1}."


def _after(effects: Effects, coins: int, cubes: int) -> tuple[int, int] | None:
    """The coins and cubes that are sure to be there after a space, if it can be paid for."""
    for term, args, _ in effects:
        if term == "trade":
            amount, price, gains = args
            coins, cubes = coins - amount * (price == "coin"), cubes - amount * (price == "any")
            bought = _after(gains, coins, cubes) if min(coins, cubes) >= 0 else None
            if bought and price == "scroll":  # which a meeting may yet take
                return min(coins, bought[0]), min(cubes, bought[1])
            return bought
        if term in ("gain", "lose") and args[0] == "coin":
            coins = coins + args[1] if term == "gain" else max(0, coins - args[1])
        elif term in ("load", "pick", "shift"):
            cubes = min(HOLD, cubes + args[-1]) if args else 0
    return coins, cubes


def richest(spaces: Sequence[Effects], coins: int, cubes: int) -> int:
    """The most coins that any choice among these spaces can leave."""
    if not spaces:
        return coins
    used = _after(spaces[0], coins, cubes)
    return max(richest(spaces[1:], coins, cubes), richest(spaces[1:], *used) if used else 0)


class Work(Decision[State, int | str]):
    """At a civic building. A passing gondola must keep its `fare` for the next canal."""

    tile: str
    fare: int = 0
    lowest: int = 1  # the spaces below it have been used or gone by
    advanced: bool = False
    rule = "assistant.activate"

    def reach(self, s: State) -> int:
        return s.players[self.seat].assistants.get(self.tile, 0)

    def prompt(self, s: State) -> str:
        the, reach = s.place(self.tile).the, self.reach(s)
        if not reach:
            return f"You may place an assistant at {the}, and then activate it."
        if self.objection(s, ADVANCE) is None:
            return f"You may advance your assistant at {the}, and then activate it."
        if reach > self.lowest:
            return f"You may use spaces {self.lowest} to {reach} of {the}, from the lowest up."
        return f"You may use space {reach} of {the}."

    def options(self, s: State) -> tuple[int | str, ...]:
        several = self.reach(s) > self.lowest
        return (ADVANCE, ALL, *SPACES, DONE) if several else (ADVANCE, *SPACES, DONE)

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        player = s.players[self.seat]
        if isinstance(choice, int):
            return self._cannot_use(s, choice)
        if choice == DONE and player.coins < self.fare:
            return refuse("move.pass-or-dock", STRANDED, player.coins, self.fare)
        if choice != ADVANCE:
            return None
        if self.fare:
            return refuse("move.activate", "You are only passing. To advance, you must dock.")
        if self.advanced or self.lowest > 1:
            return refuse("assistant.advance", "You advance once, and before you activate.")
        return cannot_advance(s, player.assistants, self.tile)

    def _cannot_use(self, s: State, space: int) -> Refusal | None:
        player = s.players[self.seat]
        reach = player.assistants.get(self.tile, 0)
        if not reach:
            return refuse(self.rule, "You have no assistant here yet.")
        if space > reach:
            return refuse(self.rule, "Your assistant is on space {0}, below {1}.", reach, space)
        if space < self.lowest:
            text = "Spaces go once each, from the lowest up, and you have used space {0}."
            return refuse(self.rule, text, self.lowest - 1)
        spaces = s.parts.places[self.tile].spaces[space - 1 : reach]
        if unpaid := cannot_pay(s, self.seat, player.pilot, spaces[0], self.rule):
            return unpaid
        if self.fare:
            used = _after(spaces[0], player.coins, sum(s.cargo[player.pilot]))
            if used and used[0] < self.fare and (most := richest(spaces[1:], *used)) < self.fare:
                return refuse("move.pass-or-dock", STRANDED, most, self.fare)
        return None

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
        return f"Use all: spaces {self.lowest} to {reach}" if choice == ALL else "Done here"

    def target(self, s: State, choice: int | str) -> str | None:
        if isinstance(choice, int):  # with no assistant here, a tap on a space means the building
            return f"space:{self.tile}:{choice}" if self.reach(s) else None
        if choice == DONE:
            return ONWARD if self.fare else None
        usual = ALL if self.objection(s, ADVANCE) else ADVANCE
        return f"place:{self.tile}" if choice == usual else None

    def warning(self, s: State, choice: int | str) -> Refusal | None:
        if choice != ADVANCE and self.objection(s, ADVANCE) is None:
            return refuse("assistant.advance", "You have docked, so you could first advance, free.")
        if isinstance(choice, int) and choice > self.lowest:
            text = "You may use the lower spaces too, but only before space {0}."
            return refuse(self.rule, text, choice)
        return None


def use_space(s: State, work: Work, space: int) -> None:
    place, rule = s.parts.places[work.tile], "move.activate" if work.fare else work.rule
    cause = Cause(f"{place.name}, space {space}", rule, s.players[work.seat].pilot)
    resolve(s, work.seat, cause, place.spaces[space - 1])


def _use_if_allowed(s: State, work: Work, space: int) -> None:
    if work.objection(s, space) is None:
        use_space(s, work, space)
    else:
        s.say(work.rule, "{who} cannot pay for space {0}, and skips it.", space, seat=work.seat)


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
        times = {0: "", 1: ", once more"}.get(self.left, f", up to {self.left} times")
        return f"At {s.place(self.place).the} you may {DEALS.wording(self.effects(s))}{times}."

    def options(self, s: State) -> tuple[str, ...]:
        return ("trade" if self.left else "use", DONE)

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None
        _, rule, boat = self.cause(s)
        return cannot_pay(s, self.seat, boat, self.effects(s), rule)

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
