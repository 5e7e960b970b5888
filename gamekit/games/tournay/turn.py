"""A turn: perhaps a card, then one action."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from gamekit.core import Decision, Refusal, refuse, step

from . import actions
from .ending import check_end, final_cards
from .hand import check_hand
from .parts import DECK_NAMES, DECKS
from .play import Place, cannot_play, pay, price, show
from .state import State
from .vocabulary import COLOURS

Move = tuple[str, Any]


class Action(NamedTuple):
    fault: Callable[[State, int, Any], Refusal | None]
    start: Callable[[State, int, Any], None]


ACTIONS = {
    "draw": Action(actions.cannot_draw, actions.start_draw),
    "work": Action(actions.cannot_work, actions.start_work),
    "fight": Action(actions.cannot_fight, actions.start_fight),
    "income": Action(actions.cannot_earn, actions.start_income),
    "gather": Action(lambda s, seat, _: None, actions.gather),
    "recruit": Action(actions.cannot_recruit, actions.start_recruit),
}
DRAWS = [("draw", deck) for deck in DECKS]
INCOMES = [("income", colour) for colour in COLOURS]
RECRUITS = [("recruit", colour) for colour in COLOURS]


def begin_turn(s: State) -> None:
    take_turn(s, True)
    if s.mover == s.first and s.ending == "no":
        check_end(s)


def take_turn(s: State, may_play: bool) -> None:
    s.then(Turn(s.mover, may_play), step(check_hand, s.mover), step(end_turn))


class Turn(Decision[State, Move]):
    may_play: bool
    rule = "turn.order"

    def prompt(self, s: State) -> str:
        choices = "draw, work a building, fight, take income"
        choices += ", recruit or gather." if s.options["advanced"] else " or gather."
        if self.may_play and s.players[self.seat].hand:
            return f"You may play a card first. Then take one action: {choices}"
        return f"Take one action: {choices}"

    def options(self, s: State) -> list[Move]:
        player = s.players[self.seat]
        return [
            *[("play", card) for card in dict.fromkeys(player.hand)],
            *[("work", cell) for cell in player.district],
            *DRAWS,
            *[("fight", place) for place, event in enumerate(s.queue, 1) if event],
            *INCOMES,
            *(RECRUITS if s.options["advanced"] else ()),
            ("gather", None),
        ]

    def objection(self, s: State, move: Move) -> Refusal | None:
        verb, what = move
        if verb != "play":
            return ACTIONS[verb].fault(s, self.seat, what)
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
            ACTIONS[verb].start(s, self.seat, what)

    def label(self, s: State, move: Move) -> str:
        verb, what = move
        match verb:
            case "play" if s.card(what).kind == "event":
                return f"Play {s.card(what).name}"
            case "play":
                return f"Play the {s.card(what).name} ({price(s, self.seat, s.card(what))} d)"
            case "work":
                return f"Work the {s.top(self.seat, what).name} ({what})"
            case "draw":
                return f"Draw {DECK_NAMES[what]}"
            case "fight":
                return f"Fight event {what}: {s.card(s.queue[what - 1]).name}"
            case "income":
                return f"Income from {what}"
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
        if move[0] == "gather" and not (player.tokens or any(player.lying.values())):
            return refuse("gather.all", "All your citizens are standing: nobody would come back.")
        if move[0] in ("draw", "fight") and len(player.hand) >= player.abilities["hand"]:
            text = "You already hold {0} cards, events included, so you would have to discard."
            return refuse("turn.hand-limit", text, len(player.hand))
        return None


def end_turn(s: State) -> None:
    s.mover = (s.mover + 1) % len(s.players)
    if s.mover != s.first:
        s.then(step(begin_turn))
    elif s.ending == "no":
        s.round += 1
        s.then(step(begin_turn))
    else:
        s.then(step(final_cards))
