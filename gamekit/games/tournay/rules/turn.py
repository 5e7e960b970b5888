"""A turn: perhaps a card, then one action."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress
from typing import Any

from gamekit.core import Decision, Refusal, refuse, step

from . import actions
from .citizens import cannot_muster, none_standing
from .district import CELLS
from .ending import check_end, final_cards
from .events import ORDINALS
from .hand import Trim
from .parts import DECK_NAMES, DECKS, QUEUE
from .playing import Place, cannot_play, pay, price, show
from .scoring import too_generous
from .state import State
from .vocabulary import COLOURS

Move = tuple[str, Any]

FAULTS: dict[str, Callable[[State, int, Any], Refusal | None]] = {
    "draw": actions.cannot_draw,
    "work": actions.cannot_work,
    "fight": actions.cannot_fight,
    "income": none_standing,
    "gather": lambda s, seat, _: None,
    "recruit": actions.cannot_recruit,
}
ACTIONS: dict[str, Callable[[State, int, Any], None]] = {
    "draw": actions.start_draw,
    "work": actions.start_work,
    "fight": actions.start_fight,
    "income": actions.start_income,
    "gather": actions.gather,
    "recruit": actions.start_recruit,
}
WORKS = {cell: ("work", cell) for cell in CELLS}
FIGHTS = [("fight", slot + 1) for slot in range(QUEUE)]
DRAWS = [("draw", deck) for deck in DECKS]
INCOMES = [("income", colour) for colour in COLOURS]
RECRUITS = [("recruit", colour) for colour in COLOURS]


def begin_turn(s: State) -> None:
    s.then(Turn(s.mover, True), step(end_turn))
    if s.mover == s.first and s.ending == "no":
        check_end(s)


class Turn(Decision[State, Move]):
    may_play: bool
    rule = "turn.order"

    def prompt(self, s: State) -> str:
        if self.may_play and s.players[self.seat].hand:
            return "You may play a card first. Then take one action."
        choices = "draw, work a building, fight, take income"
        choices += ", recruit or gather." if s.options["advanced"] else " or gather."
        return f"Take one action: {choices}"

    def options(self, s: State) -> list[Move]:
        player = s.players[self.seat]
        return [
            *[("play", card) for card in dict.fromkeys(player.hand)],
            *map(WORKS.__getitem__, player.district),
            *DRAWS,
            *compress(FIGHTS, s.queue),
            *INCOMES,
            *(RECRUITS if s.options["advanced"] else ()),
            ("gather", None),
        ]

    def objection(self, s: State, move: Move) -> Refusal | None:
        verb, what = move
        if verb == "draw" and s.decks[what]:  # the commonest try by far, so it goes straight there
            colour, level = DECKS[what]
            own = s.players[self.seat].standing[colour] >= level
            return None if own else cannot_muster(s, self.seat, colour, level)
        if verb != "play":
            return FAULTS[verb](s, self.seat, what)
        if not self.may_play:
            return self.rule, "You play at most one card a turn. Now take your action.", ()
        return cannot_play(s, self.seat, s.parts.cards[what])

    def apply(self, s: State, move: Move) -> None:
        verb, what = move
        if verb == "play":
            show(s, self.seat, what)
            s.then(Place(self.seat), Turn(self.seat, False))
            pay(s, self.seat)
        else:
            ACTIONS[verb](s, self.seat, what)

    def label(self, s: State, move: Move) -> str:
        verb, what = move
        match verb:
            case "play" if s.card(what).kind == "event":
                return f"Play {s.card(what).name}"
            case "play":
                return f"Play {s.card(what).name} ({price(s, self.seat, s.card(what))} d)"
            case "work":
                return f"Work {s.top(self.seat, what).name} ({what})"
            case "draw":
                return f"Draw {DECK_NAMES[what]}"
            case "fight":
                return f"Fight {s.card(s.queue[what - 1]).name} ({ORDINALS[what - 1]})"
            case "income":
                return f"{what.capitalize()} income"
        return f"Recruit {what}" if what else "Gather"

    def target(self, s: State, move: Move) -> str:
        verb, what = move
        return {
            "play": f"card:{self.seat}:{what}",
            "work": f"cell:{self.seat}:{what}",
            "draw": f"deck:{what}",
            "fight": f"event:{what}",
            "income": f"citizens:{self.seat}:{what}",
            "recruit": f"supply:{what}",
            "gather": f"gather:{self.seat}",
        }[verb]

    def warning(self, s: State, move: Move) -> Refusal | None:
        player = s.players[self.seat]
        if move[0] == "play":
            card = s.card(move[1])
            return too_generous(s, self.seat, card, price(s, self.seat, card))
        if move[0] == "gather" and not (player.tokens or any(player.lying.values())):
            return refuse("gather.all", "All your citizens are standing: nobody would come back.")
        if move[0] in ("draw", "fight") and len(player.hand) >= player.abilities["hand"]:
            text = "You already hold {0} cards, events included, so you would have to discard."
            return refuse("turn.hand-limit", text, len(player.hand))
        return None


def end_turn(s: State) -> None:
    seat, player = s.mover, s.players[s.mover]
    cards, limit = len(player.hand), player.abilities["hand"]
    if cards > limit:
        text = "{who} holds {0} cards, and the limit is {1}."
        s.say("turn.hand-limit", text, cards, limit, seat=seat, marks=(f"hand:{seat}",))
        s.then(Trim(seat, "Your turn is ending."), step(end_turn))
        return
    s.mover = (s.mover + 1) % len(s.players)
    if s.mover != s.first:
        s.then(step(begin_turn))
    elif s.ending == "no":
        s.round += 1
        s.then(step(begin_turn))
    else:
        s.then(step(final_cards))
