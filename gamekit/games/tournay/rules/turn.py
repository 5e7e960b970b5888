"""A turn: perhaps a card, then one action."""

from __future__ import annotations

from typing import Any

from gamekit.core import Decision, Refusal, refuse, step

from .actions import Income, cannot_recruit, gather, start_recruit
from .bearings import card_on
from .citizens import none_standing
from .draw import cannot_draw, start_draw
from .ending import check_end, final_cards
from .fighting import cannot_fight, event_label, places, start_fight
from .hand import Trim, different_cards
from .parts import DECK_NAMES, DECKS
from .playing import Place, cannot_play, pay, play_label, price, show
from .scoring import too_generous
from .state import State
from .vocabulary import COLOURS
from .working import cannot_work, start_work

Move = tuple[str, Any]  # a verb, and the card, cell, deck, event or colour that it is about

DRAWS = [("draw", deck) for deck in DECKS]
INCOMES = [("income", colour) for colour in COLOURS]
RECRUITS = [("recruit", colour) for colour in COLOURS]


def begin_turn(s: State) -> None:
    s.then(Turn(s.mover, may_play=True), step(end_turn))
    if s.mover == s.first and s.ending == "no":
        check_end(s)


class Turn(Decision[State, Move]):
    may_play: bool
    rule = "turn.order"

    def can_play(self, s: State) -> bool:
        plays = [("play", card) for card in different_cards(s, self.seat)]
        return any(self.objection(s, play) is None for play in plays)

    def prompt(self, s: State) -> str:
        if self.can_play(s):
            return "You may play a card first. Then take one action."
        if s.options["advanced"]:
            return "Take one action: draw, work a building, fight, take income, recruit or gather."
        return "Take one action: draw, work a building, fight, take income or gather."

    def options(self, s: State) -> list[Move]:
        moves: list[Move] = [("play", card) for card in different_cards(s, self.seat)]
        moves += [("work", cell) for cell in s.players[self.seat].district]
        moves += DRAWS
        moves += [("fight", place) for place in places(s)]
        moves += INCOMES
        if s.options["advanced"]:
            moves += RECRUITS
        moves.append(("gather", None))
        return moves

    def objection(self, s: State, move: Move) -> Refusal | None:
        verb, what = move
        match verb:
            case "draw":
                return cannot_draw(s, self.seat, what)
            case "work":
                return cannot_work(s, self.seat, what)
            case "fight":
                return cannot_fight(s, self.seat, what)
            case "income":
                return none_standing(s, self.seat, what)
            case "recruit":
                return cannot_recruit(s, self.seat, what)
            case "play" if self.may_play:
                return cannot_play(s, self.seat, s.card(what))
            case "play":
                return refuse(self.rule, "You play at most one card a turn. Now take your action.")
        return None  # one may always gather

    def apply(self, s: State, move: Move) -> None:
        verb, what = move
        match verb:
            case "play":
                show(s, self.seat, what)
                s.then(Place(self.seat), Turn(self.seat, may_play=False))
                pay(s, self.seat)
            case "draw":
                start_draw(s, self.seat, what)
            case "work":
                start_work(s, self.seat, what)
            case "fight":
                start_fight(s, self.seat, what)
            case "income":
                s.then(Income(self.seat, what))
            case "recruit":
                start_recruit(s, self.seat, what)
            case "gather":
                gather(s, self.seat)

    def label(self, s: State, move: Move) -> str:
        verb, what = move
        match verb:
            case "play":
                return play_label(s, self.seat, s.card(what))
            case "draw":
                return f"Draw {DECK_NAMES[what]}"
            case "work":
                return f"Work {card_on(s, self.seat, what)}"
            case "fight":
                return f"Fight {event_label(s, what)}"
            case "income":
                return f"{what.capitalize()} income"
            case "recruit":
                return f"Recruit {what}"
        return "Gather my citizens"

    def target(self, s: State, move: Move) -> str:
        verb, what = move
        targets = {
            "play": f"card:{self.seat}:{what}",
            "draw": f"deck:{what}",
            "work": f"cell:{self.seat}:{what}",
            "fight": f"event:{what}",
            "income": f"citizens:{self.seat}:{what}",
            "recruit": f"supply:{what}",
            "gather": f"gather:{self.seat}",
        }
        return targets[verb]

    def warning(self, s: State, move: Move) -> Refusal | None:
        verb, what = move
        player = s.players[self.seat]
        if verb == "play":
            card = s.card(what)
            return too_generous(s, self.seat, card, price(s, self.seat, card))
        if verb == "gather" and not player.tokens and not any(player.lying.values()):
            return refuse("gather.all", "All your citizens are ready: nobody would come back.")
        if verb == "draw" and len(player.hand) >= player.abilities["hand"]:
            text = "You already hold {cards} cards, events included, so one would have to go."
            return refuse("turn.hand-limit", text, cards=len(player.hand))
        return None


def end_turn(s: State) -> None:
    """Get down to the hand limit, and pass to the left."""
    seat = s.mover
    cards = len(s.players[seat].hand)
    limit = s.players[seat].abilities["hand"]
    s.worked.clear()
    if cards > limit:
        text = "{who} holds {cards} cards, and the limit is {limit}."
        s.say("turn.hand-limit", text, cards=cards, limit=limit, seat=seat, marks=(f"hand:{seat}",))
        s.then(Trim(seat), step(end_turn))
        return
    s.mover = (seat + 1) % len(s.players)
    if s.mover != s.first:
        s.then(step(begin_turn))
    elif s.ending == "no":
        s.round += 1
        s.then(step(begin_turn))
    else:
        s.then(step(final_cards))
