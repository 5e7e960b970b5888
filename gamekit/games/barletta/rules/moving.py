"""Moving: the herald calls each knight, who feints or plays a style card."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, refuse, step

from .extras import Finish, enter_block, take_flag
from .field import RELATIVE_WORDS, WINDS
from .paths import Route, cards_for, first_step, fitting, trace
from .state import Knight, State

Card = tuple[str, str]  # a style card and one of its patterns
STAND: Card = ("stand", "")
STOPS = {"wall": "the wall", "enemy": "an enemy", "teammate": "a teammate", "block": "a block"}


def call_knights(s: State) -> None:
    for knight in s.knights.values():
        if knight.intent:
            s.then(Call(s.herald or 0), step(call_knights))
            return


class Call(Decision[State, str]):
    rule, verb = "move.order", "call"

    def prompt(self, s: State) -> str:
        return "As herald, call the next knight to move, from either side."

    def options(self, s: State) -> list[str]:
        return [knight.id for knight in s.knights.values() if knight.cell]

    def objection(self, s: State, name: str) -> Refusal | None:
        if s.knights[name].intent:
            return None
        return refuse(self.rule, "{0} has already acted this round.", s.knights[name].name)

    def apply(self, s: State, name: str) -> None:
        knight = s.knights[name]
        text = "{who} calls {0}, whose token shows {1}."
        shown, knight.plan = knight.plan, ""
        s.say(self.rule, text, knight.name, shown.title(), seat=self.seat, marks=(knight.key,))
        s.then(PlayStyle(knight.seat, name) if shown == "move" else step(feint, name))

    def label(self, s: State, name: str) -> str:
        return f"Call {s.knights[name].name}"

    def target(self, s: State, name: str) -> str:
        return "knight:" + name


def feint(s: State, name: str) -> None:
    knight = s.knights[name]
    knight.intent = ""
    text = "It was a feint: {0} stays on {1}."
    s.say("move.feint", text, knight.name, knight.cell, seat=knight.seat, marks=(knight.key,))
    s.then(Finish(knight.seat, name, "feint"))


class PlayStyle(Decision[State, Card]):
    knight: str
    rule = "move.card"

    def prompt(self, s: State) -> str:
        knight = s.knights[self.knight]
        return f"Play a card for {knight.name} whose first step enters {knight.intent}."

    def options(self, s: State) -> list[Card]:
        knight = s.knights[self.knight]
        fits = fitting(s, knight, knight.intent)
        usable = [card for card, _ in fits]
        return [*fits, *[(c, "") for c in cards_for(s, self.seat) if c not in usable], STAND]

    def objection(self, s: State, choice: Card) -> Refusal | None:
        if choice[1]:
            return None
        knight = s.knights[self.knight]
        if choice != STAND:
            way = RELATIVE_WORDS[first_step(s.parts.field, knight, knight.intent)]
            text = "{0} has no path that starts with a step {1}, to your marker on {2}."
            return refuse(self.rule, text, s.parts.title(choice[0]), way, knight.intent)
        if fitting(s, knight, knight.intent):
            return refuse(self.rule, "You chose Move, so you must play a card, like it or not.")
        return None

    def route(self, s: State, choice: Card) -> Route:
        return trace(s, s.knights[self.knight], s.parts.styles[choice[0]].patterns[choice[1]])

    def apply(self, s: State, choice: Card) -> None:
        knight, seat = s.knights[self.knight], self.seat
        knight.intent = ""
        if choice == STAND:
            text = "{who} has no card left that fits, so {0} neither moves nor turns."
            s.say(self.rule, text, knight.name, seat=seat, marks=(knight.key,))
            return
        knight.card = choice[0]
        if knight.card != s.parts.base:
            s.players[seat].hand.remove(knight.card)
        s.say(
            self.rule,
            "{who} plays {1} for {0}.",
            knight.name,
            s.parts.title(knight.card),
            seat=seat,
        )
        route = self.route(s, choice)
        s.then(step(ride, knight.id, route), step(halt, knight.id, route))

    def notation(self, choice: Card) -> str:
        return "stand" if choice == STAND else f"play {choice[0]} {choice[1]}".rstrip()

    def label(self, s: State, choice: Card) -> str:
        if choice == STAND:
            return "Stay where I am"
        card, steps = choice
        knight = s.knights[self.knight]
        if sum(card == other for other, _ in fitting(s, knight, knight.intent)) < 2:
            return f"Play {s.parts.title(card)}"
        ways = s.parts.styles[card].patterns[steps].steps
        return f"Play {s.parts.title(card)}: {', '.join(RELATIVE_WORDS[way] for way in ways)}"

    def target(self, s: State, choice: Card) -> str | None:
        return None if choice == STAND else f"card:{self.seat}:{choice[0]}"

    def preview(self, s: State, choice: Card) -> Preview | None:
        if not choice[1]:
            return None
        knight, route = s.knights[self.knight], self.route(s, choice)
        text = f"{knight.name} would end on {route.end}, facing {WINDS[route.facing]}"
        if route.stop:
            text += f": {STOPS[route.stop]} stops him, so there is no bonus."
        else:
            text += f", with +{s.parts.styles[choice[0]].bonus} in this round's fights."
        return Preview(text, _keys(knight, route))

    def warning(self, s: State, choice: Card) -> Refusal | None:
        if choice[1] and choice[0] != s.parts.base and (stop := self.route(s, choice).stop):
            rule = "move.blocked" if stop == "block" else "move.interrupted"
            return refuse(rule, "You would be stopped by {0}, and lose the bonus.", STOPS[stop])
        return None


def _keys(knight: Knight, route: Route) -> tuple[str, ...]:
    return tuple(["hex:" + cell for cell in (knight.cell, *route.cells)]) if route.cells else ()


def ride(s: State, name: str, route: Route) -> None:
    knight = s.knights[name]
    path, knight.cell = _keys(knight, route), route.end
    text = "{1} rides {0:# hex|hexes} to {2}, still facing {3}."
    text = text if route.cells else "{1} cannot leave {2}."
    args = len(route.cells), knight.name, route.end, WINDS[knight.facing]
    s.say("move.path", text, *args, seat=knight.seat, marks=(knight.key,), path=path)
    if s.teams and s.flags[1 - knight.side] in route.cells:
        s.then(step(take_flag, name))


def halt(s: State, name: str, route: Route) -> None:
    knight = s.knights[name]
    seat, marks = knight.seat, (knight.key,)
    if route.stop == "block":
        enter_block(s, name)
    elif route.stop:
        text = "{0} is cut short by {1}: he keeps his old facing, and the card gives no bonus."
        s.say("move.interrupted", text, knight.name, STOPS[route.stop], seat=seat, marks=marks)
        s.then(Finish(seat, name, "interrupted"))
    else:
        knight.facing, knight.completed = route.facing, True
        text = "{1} completes the move, faces {2} with the sword, and has +{0} in fights."
        bonus = s.parts.styles[knight.card].bonus
        s.say(
            "move.complete", text, bonus, knight.name, WINDS[route.facing], seat=seat, marks=marks
        )
        s.then(Finish(seat, name, "complete"))
