"""A turn: draw, take or place, and once more for a marble."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import Decision, Refusal, refuse, step

from .display import refill
from .effects import draw_cards
from .parts import HEXAGON, SLOTS, name
from .placing import ChooseSpace, cannot_place, no_space
from .scoring import score_round
from .state import State

BIG_HAND = 10  # from here on, a learner is told that there is no limit


class Move(NamedTuple):
    verb: str
    item: str = ""  # to place, from storage
    slot: int = 0  # to take, from the display


DRAW = Move("draw")
TAKE = {slot: Move("take", slot=slot) for slot in SLOTS}
WRONG_TRIES = (Move("place-from-display"), Move("pass"))


def begin_turn(s: State) -> None:
    s.then(ChooseAction(s.mover), step(offer_marble, False), step(end_turn))


class ChooseAction(Decision[State, Move]):
    rule = "turn.action"

    def prompt(self, s: State) -> str:
        return "Draw cards, take a tile, or place one."

    def options(self, s: State) -> list[Move]:
        places = [Move("place", item) for item in _different_items(s, self.seat)]
        takes = [TAKE[slot] for slot in s.filled_slots()]
        return [DRAW, *places, *takes, *WRONG_TRIES]

    def objection(self, s: State, move: Move) -> Refusal | None:
        match move.verb:
            case "draw" | "take":
                return None
            case "place":
                return cannot_place(s, self.seat, move.item)
            case "pass":
                return refuse(self.rule, "You cannot pass. Drawing cards is always possible.")
        return refuse("place.source", "A tile must be in your storage first. Take it.")

    def apply(self, s: State, move: Move) -> None:
        match move.verb:
            case "draw":
                draw(s, self.seat)
            case "take" if s.players[self.seat].has_room:
                take(s, self.seat, move.slot)
            case "take":
                s.then(MakeRoom(self.seat, move.slot))
            case "place":
                s.then(ChooseSpace(self.seat, move.item))

    def notation(self, move: Move) -> str:
        match move.verb:
            case "take":
                return f"take {move.slot}"
            case "place":
                return f"place {move.item}"
        return move.verb

    def label(self, s: State, move: Move) -> str:
        match move.verb:
            case "draw":
                return f"Draw {cards_drawn(s, self.seat)} cards"
            case "take":
                return f"Take tile {move.slot}: {name(s.on_display(move.slot))}"
            case "place":
                return f"Place the {name(move.item)}"
            case "pass":
                return "Pass"
        return "Place from the display"

    def target(self, s: State, move: Move) -> str | None:
        match move.verb:
            case "draw":
                return "deck"
            case "take":
                return f"display:{move.slot}"
            case "place":
                return f"stored:{self.seat}:{move.item}"
        return None

    def warning(self, s: State, move: Move) -> Refusal | None:
        if move.verb != "take":
            return None
        if not s.players[self.seat].has_room:
            return refuse("take.full", "Your storage is full: you would throw a stored item away.")
        misfit = no_space(s, self.seat, s.on_display(move.slot))
        if misfit is None:
            return None
        rule, text, values = misfit
        return rule, f"{text} That tile would block a storage space.", values


def _different_items(s: State, seat: int) -> list[str]:
    """What is in storage, with like items once."""
    return list(dict.fromkeys(s.players[seat].storage))


# Drawing


def cards_drawn(s: State, seat: int) -> int:
    return int(s.options["draw_base"]) + s.players[seat].bonus.count("cards")


def draw(s: State, seat: int) -> None:
    if s.options["draw_base"] == 3:
        s.say("variant.draw3", "In this printing, drawing starts at 3 cards.", seat=seat)
    draw_cards(s, seat, cards_drawn(s, seat), "draw.count")
    held = len(s.players[seat].hand)
    if held >= BIG_HAND:
        text = "{who} holds {cards} cards: there is no limit."
        s.say("draw.no-limit", text, cards=held, seat=seat)


# Taking


def take(s: State, seat: int, slot: int) -> None:
    tile = s.take_from_display(slot)
    s.players[seat].storage.append(tile)
    stored = f"stored:{seat}:{tile}"
    text = "{who} takes {tile:a} into storage."
    path = (f"display:{slot}", stored)
    s.say("take.choose", text, tile=name(tile), seat=seat, marks=(stored,), path=path)
    s.then(step(refill, seat, slot))


class MakeRoom(Decision[State, str]):
    """With a full storage, a stored item is thrown away first. It is never the new tile."""

    slot: int
    rule = "take.full"
    verb = "discard"

    def prompt(self, s: State) -> str:
        return "Your storage is full. Choose what to throw away."

    def options(self, s: State) -> list[str]:
        return [*_different_items(s, self.seat), "new"]

    def objection(self, s: State, item: str) -> Refusal | None:
        if item == "new":
            return refuse(self.rule, "The new tile must stay. Throw away something already stored.")
        return None

    def apply(self, s: State, item: str) -> None:
        player = s.players[self.seat]
        text = "{who} has {spaces:# storage space}, and no room."
        s.say("storage.capacity", text, spaces=player.capacity, seat=self.seat)
        player.storage.remove(item)
        if item != HEXAGON:
            s.set_aside(item)
        text = "{who} throws away {item:a}, for no points."
        s.say(self.rule, text, item=name(item), seat=self.seat)
        s.then(step(take, self.seat, self.slot))

    def label(self, s: State, item: str) -> str:
        return "Throw away the new tile" if item == "new" else f"Throw away the {name(item)}"

    def target(self, s: State, item: str) -> str:
        return f"display:{self.slot}" if item == "new" else f"stored:{self.seat}:{item}"


# The end of the turn


def offer_marble(s: State, spent: bool) -> None:
    if s.players[s.mover].marble:
        s.then(SpendMarble(s.mover, spent))


class SpendMarble(Decision[State, str]):
    """A marble buys one more action, once a turn."""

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
    """A round that is ending is scored only when the turn comes back to the start player."""
    s.mover = (s.mover + 1) % len(s.players)
    if s.ending != "no" and s.mover == s.first:
        s.then(step(score_round), step(begin_turn))
        return
    if s.ending == "this-lap":
        s.say("round.finish", "The lap is finished first, so {who} still has a turn.", seat=s.mover)
    s.then(step(begin_turn))
