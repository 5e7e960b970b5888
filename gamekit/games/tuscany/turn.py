"""A turn: draw, take or place, and once more for a marble."""

from __future__ import annotations

from bisect import insort

from gamekit.core import Decision, Refusal, refuse, step

from .display import refill
from .effects import draw_cards
from .parts import HEXAGON, KIND_OF, KINDS, name
from .place import COST, ChooseSpace, cannot_pay, no_space
from .scoring import score_round
from .state import State

Move = tuple[str, int | str | None]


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
        return [
            ("draw", None),
            *[("place", item) for item in dict.fromkeys(s.players[self.seat].storage)],
            *[("take", slot) for slot, tile in enumerate(s.display, 1) if tile],
            ("place-from-display", None),
            ("pass", None),
        ]

    def objection(self, s: State, move: Move) -> Refusal | None:
        match move:
            case "place", str(item):
                return cannot_place(s, self.seat, item)
            case "place-from-display", _:
                return refuse("place.source", "A tile must be in your storage first. Take it now.")
            case "pass", _:
                return refuse(self.rule, "You cannot pass. Drawing cards is always possible.")
        return None

    def apply(self, s: State, move: Move) -> None:
        player = s.players[self.seat]
        match move:
            case "place", str(item):
                s.then(ChooseSpace(self.seat, item))
            case "take", int(slot) if len(player.storage) < player.capacity:
                take(s, self.seat, slot)
            case "take", int(slot):
                s.then(MakeRoom(self.seat, slot))
            case _:
                draw(s, self.seat)

    def label(self, s: State, move: Move) -> str:
        match move:
            case "draw", _:
                return f"Draw {cards_drawn(s, self.seat)} cards"
            case "place", str(item):
                return f"Place the {name(item)}"
            case "take", int(slot):
                return f"Take tile {slot}: {name(s.display[slot - 1])}"
        return "Pass" if move[0] == "pass" else "Place straight from the display"

    def target(self, s: State, move: Move) -> str | None:
        verb, what = move
        targets = {"draw": "deck", "take": f"display:{what}", "place": f"stored:{self.seat}:{what}"}
        return targets.get(verb)

    def warning(self, s: State, move: Move) -> Refusal | None:
        player = s.players[self.seat]
        if move[0] == "take" and len(player.storage) >= player.capacity:
            return refuse("take.full", "Your storage is full: you would throw a stored item away.")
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
        s.say("round.finish", "{who} still has a turn, so that all have had as many.", seat=s.mover)
