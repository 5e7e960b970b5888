"""A turn: draw, take or place, and once more for a marble."""

from __future__ import annotations

from bisect import insort
from itertools import compress
from typing import Any

from gamekit.core import Decision, Refusal, refuse, step

from .display import refill
from .effects import draw_cards
from .parts import DISPLAY, HEXAGON, KIND_OF, KINDS, name
from .placing import COST, ChooseSpace, cannot_pay, no_space
from .scoring import score_round
from .state import State

Move = tuple[str, Any]  # a verb, with the item to place or the display slot to take
TAKES = [("take", slot) for slot in range(1, DISPLAY + 1)]
NEVER = {
    "place-from-display": refuse("place.source", "A tile must be in your storage first. Take it."),
    "pass": refuse("turn.action", "You cannot pass. Drawing cards is always possible."),
}
WRONG_TRIES = [(verb, None) for verb in NEVER]


def begin_turn(s: State) -> None:
    s.then(ChooseAction(s.mover), step(offer_marble, False), step(end_turn))


def cards_drawn(s: State, seat: int) -> int:
    return int(s.options["draw_base"]) + s.players[seat].bonus.count("cards")


def cannot_place(s: State, seat: int, item: str) -> Refusal | None:
    if item != HEXAGON:
        return no_space(s, seat, item) or cannot_pay(s, seat, KIND_OF[item])
    units = s.players[seat].units
    if any(s.open_spaces(seat, kind) and units(kind) >= COST for kind in KINDS):
        return None
    return refuse(
        "wild.place", "A blue hexagon is paid for too, and no space is within your means."
    )


class ChooseAction(Decision[State, Move]):
    rule = "turn.action"

    def prompt(self, s: State) -> str:
        return "Draw cards, take a tile from the display, or place a tile from your storage."

    def options(self, s: State) -> list[Move]:
        moves: list[Move] = [("draw", None)]
        for item in s.players[self.seat].storage:
            if ("place", item) not in moves:
                moves.append(("place", item))
        return [*moves, *compress(TAKES, s.display), *WRONG_TRIES]

    def objection(self, s: State, move: Move) -> Refusal | None:
        verb, what = move
        if verb == "take":
            return None
        return cannot_place(s, self.seat, what) if verb == "place" else NEVER.get(verb)

    def apply(self, s: State, move: Move) -> None:
        (verb, what), player = move, s.players[self.seat]
        if verb == "draw":
            draw(s, self.seat)
        elif verb == "place":
            s.then(ChooseSpace(self.seat, what))
        elif len(player.storage) < player.capacity:
            take(s, self.seat, what)
        else:
            s.then(MakeRoom(self.seat, what))

    def label(self, s: State, move: Move) -> str:
        match move:
            case "draw", _:
                return f"Draw {cards_drawn(s, self.seat)} cards"
            case "place", str(item):
                return f"Place the {name(item)}"
            case "take", int(slot):
                return f"Take tile {slot}: {name(s.display[slot - 1])}"
        return "Pass" if move[0] == "pass" else "Place from the display"

    def target(self, s: State, move: Move) -> str | None:
        verb, what = move
        targets = {"draw": "deck", "take": f"display:{what}", "place": f"stored:{self.seat}:{what}"}
        return targets.get(verb)

    def warning(self, s: State, move: Move) -> Refusal | None:
        player = s.players[self.seat]
        if move[0] != "take":
            return None
        if len(player.storage) >= player.capacity:
            return refuse("take.full", "Your storage is full: you would throw a stored item away.")
        if misfit := no_space(s, self.seat, s.display[move[1] - 1]):
            rule, text, args = misfit
            return refuse(rule, text + " That tile would block a storage space.", *args)
        return None


def draw(s: State, seat: int) -> None:
    if s.options["draw_base"] == 3:
        s.say("variant.draw3", "In this printing, drawing starts at 3 cards.", seat=seat)
    draw_cards(s, seat, cards_drawn(s, seat), "draw.count")
    held = len(s.players[seat].hand)
    if held > 9:
        s.say("draw.no-limit", "{who} holds {0} cards: there is no limit.", held, seat=seat)


def take(s: State, seat: int, slot: int) -> None:
    tile, s.display[slot - 1] = s.display[slot - 1], ""
    s.players[seat].storage.append(tile)
    path = (f"display:{slot}", f"stored:{seat}:{tile}")
    text = "{who} takes {0:a} into storage."
    s.say("take.choose", text, name(tile), seat=seat, marks=path[1:], path=path)
    s.then(step(refill, seat, slot))


class MakeRoom(Decision[State, str]):
    slot: int
    rule, verb = "take.full", "discard"

    def prompt(self, s: State) -> str:
        return "Your storage is full. Choose what to throw away."

    def options(self, s: State) -> list[str]:
        return [*dict.fromkeys(s.players[self.seat].storage), "new"]

    def objection(self, s: State, item: str) -> Refusal | None:
        if item == "new":
            return refuse(self.rule, "The new tile must stay. Throw away something already stored.")
        return None

    def apply(self, s: State, item: str) -> None:
        player = s.players[self.seat]
        text = "{who} has {0:# storage space}, and no room."
        s.say("storage.capacity", text, player.capacity, seat=self.seat)
        player.storage.remove(item)
        if item != HEXAGON:
            insort(s.removed, item)
        s.say(self.rule, "{who} throws away {0:a}, for no points.", name(item), seat=self.seat)
        s.then(step(take, self.seat, self.slot))

    def label(self, s: State, item: str) -> str:
        return "Throw away the " + ("new tile" if item == "new" else name(item))

    def target(self, s: State, item: str) -> str:
        return f"display:{self.slot}" if item == "new" else f"stored:{self.seat}:{item}"


def offer_marble(s: State, spent: bool) -> None:
    if s.players[s.mover].marble:
        s.then(SpendMarble(s.mover, spent))


class SpendMarble(Decision[State, str]):
    spent: bool
    rule = "marble.extra"

    def prompt(self, s: State) -> str:
        return "Spend a marble for another action, or end your turn?"

    def options(self, s: State) -> tuple[str, ...]:
        return "marble", "end"

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "marble" and self.spent:
            return refuse("marble.once", "You have already spent a marble this turn.")
        return None

    def apply(self, s: State, choice: str) -> None:
        if choice == "marble":
            s.players[self.seat].marble -= 1
            text = "{who} spends a marble for another action."
            s.say(self.rule, text, seat=self.seat, marks=(f"marble:{self.seat}",))
            s.then(ChooseAction(self.seat), step(offer_marble, True))

    def label(self, s: State, choice: str) -> str:
        return "Spend a marble" if choice == "marble" else "End my turn"

    def target(self, s: State, choice: str) -> str | None:
        return f"marble:{self.seat}" if choice == "marble" else None


def end_turn(s: State) -> None:
    s.mover = (s.mover + 1) % len(s.players)
    s.then(step(begin_turn))
    if s.ending != "no" and s.mover == s.first:
        s.then(step(score_round))
    elif s.ending == "this-lap":
        s.say("round.finish", "The lap is finished first, so {who} still has a turn.", seat=s.mover)
