"""Phase 4: moving the provost. The merchants' guild moves him too."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse

from .parts import ROAD
from .state import State, key

REACH = 3
OVER_THE_BRIDGE = refuse("provost.bounds", "He never goes back over the bridge: 1 is the limit.")
TOO_DEAR = "That costs {0:# denier}, and you have {1}."
OFF_THE_END = refuse("provost.bounds", "The road ends on space {0}.", ROAD[-1])


def bribe_the_provost(s: State) -> None:
    text = "Each player may now move the provost once, in passing order: {0:who}."
    s.say("provost.order", text, tuple(s.bridge), marks=("bridge",))
    s.then(*[MoveProvost(seat) for seat in s.bridge])


class MoveProvost(Decision[State, int]):
    rule, verb, per_space = "provost.move", "provost", 1

    def price(self, steps: int) -> int:
        return self.per_space * abs(steps)

    def prompt(self, s: State) -> str:
        later = len(s.bridge) - s.bridge.index(self.seat) - 1
        then = f"{count(later, 'player decides|players decide')} after you."
        last = then if later else "You have the last word."
        return f"You may move the provost up to 3 spaces, at 1 denier a space. {last}"

    def options(self, s: State) -> range:
        return range(-min(REACH + 1, s.provost), min(REACH + 1, ROAD[-1] + 1 - s.provost) + 1)

    def objection(self, s: State, steps: int) -> Refusal | None:
        if not -REACH <= steps <= REACH:
            return refuse(self.rule, "You may move him at most {0} spaces.", REACH)
        if s.provost + steps not in ROAD:
            return OVER_THE_BRIDGE if steps < 0 else OFF_THE_END
        price, goods = self.per_space * abs(steps), s.players[self.seat].goods
        if price <= goods["deniers"]:
            return None
        text = TOO_DEAR + " Gold is not money." if goods["gold"] else TOO_DEAR
        return refuse(self.rule, text, price, goods["deniers"])

    def apply(self, s: State, steps: int) -> None:
        if not steps:
            s.say(self.rule, "{who} leaves the provost on space {1}.", 0, s.provost, seat=self.seat)
            return
        price, path = self.price(steps), (key(s.provost), key(s.provost + steps))
        s.players[self.seat].goods["deniers"] -= price
        s.provost += steps
        text = "{who} pays {0:# denier} and moves the provost {2} to space {1}."
        text = text if price else "{who} uses the guild to move the provost {2} to space {1}, free."
        way = "forward" if steps > 0 else "back"
        s.say(self.rule, text, price, s.provost, way, seat=self.seat, marks=path[1:], path=path)

    def notation(self, steps: int) -> str:
        return f"{self.verb} {steps:+d}" if steps else f"{self.verb} 0"

    def label(self, s: State, steps: int) -> str:
        if not steps:
            return f"Leave him on {s.provost}"
        to = f", to {s.provost + steps}" if s.provost + steps in ROAD else ""
        return f"{'Forward' if steps > 0 else 'Back'} {abs(steps)}{to}"

    def target(self, s: State, steps: int) -> str | None:
        space = s.provost + steps
        return key(space) if steps and space in ROAD else "road-start" if space == 0 else None

    def warning(self, s: State, steps: int) -> Refusal | None:
        for space in range(s.provost + steps + 1, s.provost + 1):
            if self.seat in s.workers.get(space, ()):
                return refuse("activate.beyond", "Your own worker on {0} would be idle.", space)
        if steps < 0 and s.workers.get(s.provost + steps, (self.seat,))[0] != self.seat:
            passed = range(s.provost + steps + 1, s.provost + 1)
            if s.workers.keys().isdisjoint(passed):
                return refuse("activate.order", "That stops nobody: his own space still works.")
        return None


class GuildMove(MoveProvost):
    rule, verb, per_space = "special.guild", "guild", 0

    def prompt(self, s: State) -> str:
        return "The guild lets you move the provost up to 3 spaces either way, free."

    def apply(self, s: State, steps: int) -> None:
        s.go_home("guild")
        super().apply(s, steps)
