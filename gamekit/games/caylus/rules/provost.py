"""Phase 4: moving the provost. The merchants' guild moves him too."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse

from . import mistakes
from .parts import FIRST_SPACE, LAST_SPACE, PROVOST_REACH, ROAD
from .state import State, key


def bribe_the_provost(s: State) -> None:
    text = "Each player may now move the provost once, in passing order: {order:who}."
    s.say("provost.order", text, order=tuple(s.bridge), marks=("bridge",))
    s.then(*[MoveProvost(seat) for seat in s.bridge])


class MoveProvost(Decision[State, int]):
    """Up to 3 spaces, for a bribe of 1 denier each. Steps below 0 go back towards the bridge."""

    rule = "provost.move"
    verb = "provost"

    def price(self, s: State, steps: int) -> int:
        bribe: int = s.options["bribe"]
        return abs(steps) * bribe

    def prompt(self, s: State) -> str:
        bribe = count(s.options["bribe"], "denier")
        offer = f"You may move the provost up to 3 spaces, at {bribe} a space."
        later = len(s.bridge) - s.bridge.index(self.seat) - 1
        if later:
            return f"{offer} {count(later, 'player decides|players decide')} after you."
        return f"{offer} You have the last word."

    def options(self, s: State) -> range:
        """As far as one step too many, or one step off the road."""
        back = min(PROVOST_REACH, s.provost - FIRST_SPACE) + 1
        forward = min(PROVOST_REACH, LAST_SPACE - s.provost) + 1
        return range(-back, forward + 1)

    def objection(self, s: State, steps: int) -> Refusal | None:
        if abs(steps) > PROVOST_REACH:
            return refuse(
                self.rule, "You may move him at most {reach} spaces.", reach=PROVOST_REACH
            )
        if s.provost + steps < FIRST_SPACE:
            return refuse("provost.bounds", "He never goes back over the bridge: 1 is the limit.")
        if s.provost + steps > LAST_SPACE:
            return refuse("provost.bounds", "The road ends on space {last}.", last=LAST_SPACE)
        price = self.price(s, steps)
        goods = s.players[self.seat].goods
        if price > goods["deniers"]:
            text = "That costs {price:# denier}, and you have {purse}."
            if goods["gold"]:
                text += " Gold is not money."
            return refuse(self.rule, text, price=price, purse=goods["deniers"])
        return None

    def apply(self, s: State, steps: int) -> None:
        if steps == 0:
            text = "{who} leaves the provost on space {space}."
            s.say(self.rule, text, price=0, space=s.provost, seat=self.seat)
            return
        price = self.price(s, steps)
        start = s.provost
        s.players[self.seat].goods["deniers"] -= price
        s.provost += steps
        if price:
            text = "{who} pays {price:# denier} and moves the provost {way} to space {space}."
        elif self.verb == "provost":
            text = "{who} moves the provost {way} to space {space}, free."
        else:
            text = "{who} uses the guild to move the provost {way} to space {space}, free."
        s.say(
            self.rule,
            text,
            price=price,
            space=s.provost,
            way=_way(steps),
            seat=self.seat,
            marks=(key(s.provost),),
            path=(key(start), key(s.provost)),
        )

    def notation(self, steps: int) -> str:
        return f"{self.verb} {steps:+d}" if steps else f"{self.verb} 0"

    def label(self, s: State, steps: int) -> str:
        if steps == 0:
            return f"Leave the provost on {s.provost}"
        move = f"{_way(steps).capitalize()} {abs(steps)}"
        space = s.provost + steps
        return f"{move}, to {space}" if space in ROAD else move

    def target(self, s: State, steps: int) -> str | None:
        space = s.provost + steps
        if space < FIRST_SPACE:
            return "road-start"
        if steps == 0 or space > LAST_SPACE:
            return None
        return key(space)

    def warning(self, s: State, steps: int) -> Refusal | None:
        return mistakes.in_moving_the_provost(s, self.seat, steps)


class GuildMove(MoveProvost):
    """The same move in phase 3, for nothing."""

    rule = "special.guild"
    verb = "guild"

    def price(self, s: State, steps: int) -> int:
        return 0

    def prompt(self, s: State) -> str:
        return "The guild lets you move the provost up to 3 spaces either way, free."

    def apply(self, s: State, steps: int) -> None:
        s.go_home("guild")
        super().apply(s, steps)


def _way(steps: int) -> str:
    return "forward" if steps > 0 else "back"
