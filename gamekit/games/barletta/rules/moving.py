"""Moving: the herald calls each knight, who feints or plays a style card."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, count, refuse, step

from .cards import card_key
from .extras import Finish, enemy_flag, enter_block, take_flag
from .field import RELATIVE_WORDS, WINDS, hex_key
from .paths import Card, Route, cards_for, first_step_in_words, fitting, trace
from .state import Knight, State

STAND = Card("stand")
STOPS = {"wall": "the wall", "enemy": "an enemy", "teammate": "a teammate", "block": "a block"}


def call_knights(s: State) -> None:
    """The herald calls one knight at a time, until no intent marker is left."""
    if any(knight.intent for knight in s.knights.values()):
        s.then(Call(s.herald_seat), step(call_knights))


class Call(Decision[State, str]):
    rule = "move.order"
    verb = "call"

    def prompt(self, s: State) -> str:
        return "As herald, call the next knight to move, from either side."

    def options(self, s: State) -> list[str]:
        return [knight.id for knight in s.on_the_field()]

    def objection(self, s: State, name: str) -> Refusal | None:
        knight = s.knights[name]
        if not knight.intent:
            return refuse(self.rule, "{knight} has already acted this round.", knight=knight.name)
        return None

    def apply(self, s: State, name: str) -> None:
        knight = s.knights[name]
        shown = knight.plan.title()
        knight.plan = ""
        text = "{who} calls {knight}, whose token shows {plan}."
        s.say(self.rule, text, knight=knight.name, plan=shown, seat=self.seat, marks=(knight.key,))
        if shown == "Move":
            s.then(PlayStyle(knight.seat, name))
        else:
            s.then(step(feint, name))

    def label(self, s: State, name: str) -> str:
        return f"Call {s.knights[name].name}"

    def target(self, s: State, name: str) -> str:
        return s.knights[name].key


def feint(s: State, name: str) -> None:
    knight = s.knights[name]
    knight.intent = ""
    text = "It was a feint: {knight} stays where he is."
    s.tell(knight, "move.feint", text, knight=knight.name, hex=knight.cell)
    s.then(Finish(knight.seat, name, "feint"))


class PlayStyle(Decision[State, Card]):
    """A Move must be made, with a card whose first step enters the marked hex."""

    knight: str
    rule = "move.card"

    def fits(self, s: State) -> list[Card]:
        knight = s.knights[self.knight]
        return fitting(s, knight, knight.intent)

    def route(self, s: State, card: Card) -> Route:
        return trace(s, s.knights[self.knight], s.parts.styles[card.id].patterns[card.pattern])

    def prompt(self, s: State) -> str:
        knight = s.knights[self.knight]
        return f"Play a card for {knight.name} that starts at his marker."

    def options(self, s: State) -> list[Card]:
        """A card that does not fit is offered without a pattern."""
        fits = self.fits(s)
        usable = [card.id for card in fits]
        misfits = [Card(card) for card in cards_for(s, self.seat) if card not in usable]
        return [*fits, *misfits, STAND]

    def objection(self, s: State, card: Card) -> Refusal | None:
        if card == STAND:
            if self.fits(s):
                return refuse(self.rule, "You chose Move, so you must play a card, like it or not.")
        elif not card.pattern:
            knight = s.knights[self.knight]
            way = first_step_in_words(s, knight, knight.intent)
            text = "{card} has no path that starts with a step {way}, to your marker."
            return refuse(self.rule, text, card=s.parts.title(card.id), way=way)
        return None

    def apply(self, s: State, card: Card) -> None:
        knight = s.knights[self.knight]
        knight.intent = ""
        if card == STAND:
            text = "{who} has no card left that fits, so {knight} neither moves nor turns."
            s.tell(knight, self.rule, text, knight=knight.name)
            return
        knight.card = card.id
        if card.id != s.parts.base:
            s.players[self.seat].hand.remove(card.id)
        text = "{who} plays {card} for {knight}."
        s.say(self.rule, text, knight=knight.name, card=s.parts.title(card.id), seat=self.seat)
        route = self.route(s, card)
        s.then(step(ride, knight.id, route), step(halt, knight.id, route))

    def notation(self, card: Card) -> str:
        return "stand" if card == STAND else f"play {card.id} {card.pattern}".rstrip()

    def label(self, s: State, card: Card) -> str:
        if card == STAND:
            return "Stay where I am"
        style = s.parts.styles[card.id]
        if [other.id for other in self.fits(s)].count(card.id) < 2:
            return f"Play {style.name}"
        ways = [RELATIVE_WORDS[way] for way in style.patterns[card.pattern].steps]
        return f"Play {style.name}: {', '.join(ways)}"

    def target(self, s: State, card: Card) -> str | None:
        return None if card == STAND else card_key(self.seat, card.id)

    def preview(self, s: State, card: Card) -> Preview | None:
        if not card.pattern:
            return None
        knight = s.knights[self.knight]
        route = self.route(s, card)
        hexes = count(len(route.cells), "hex|hexes")
        text = f"{knight.name} would ride {hexes}, and face {WINDS[route.facing]}"
        if route.stop:
            text += f": {STOPS[route.stop]} stops him, so there is no bonus."
        else:
            text += f", with +{s.parts.styles[card.id].bonus} in this round's fights."
        return Preview(text, _path_keys(knight, route))

    def warning(self, s: State, card: Card) -> Refusal | None:
        if not card.pattern or card.id == s.parts.base:
            return None
        stop = self.route(s, card).stop
        if not stop:
            return None
        rule = "move.blocked" if stop == "block" else "move.interrupted"
        return refuse(rule, "You would be stopped by {stop}, and lose the bonus.", stop=STOPS[stop])


def _path_keys(knight: Knight, route: Route) -> tuple[str, ...]:
    if not route.cells:
        return ()
    return tuple(hex_key(cell) for cell in (knight.cell, *route.cells))


def ride(s: State, name: str, route: Route) -> None:
    """Follow the path without turning. The enemy's flag is taken even in passing."""
    knight = s.knights[name]
    path = _path_keys(knight, route)
    knight.cell = route.end
    if route.cells:
        text = "{knight} rides {steps:# hex|hexes}, still facing {facing}."
    else:
        text = "{knight} cannot leave his hex."
    s.tell(
        knight,
        "move.path",
        text,
        steps=len(route.cells),
        knight=knight.name,
        hex=route.end,
        facing=WINDS[knight.facing],
        path=path,
    )
    if enemy_flag(s, knight) in route.cells:
        s.then(step(take_flag, name))


def halt(s: State, name: str, route: Route) -> None:
    knight = s.knights[name]
    if route.stop == "block":
        enter_block(s, name)
    elif route.stop:
        text = "{knight} is cut short by {stop}: "
        text += "he keeps his old facing, and the card gives no bonus."
        s.tell(knight, "move.interrupted", text, knight=knight.name, stop=STOPS[route.stop])
        s.then(Finish(knight.seat, name, "interrupted"))
    else:
        knight.facing = route.facing
        knight.completed = True
        s.tell(
            knight,
            "move.complete",
            "{knight} completes the move, faces {facing} as the sword points, "
            "and has +{bonus} in fights.",
            bonus=s.style_bonus(knight),
            knight=knight.name,
            facing=WINDS[knight.facing],
        )
        s.then(Finish(knight.seat, name, "complete"))
