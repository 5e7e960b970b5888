"""Drawing cards, and paying with elements."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .parts import COLOURS, CUBES, DECKS
from .state import State


def card_key(seat: int, card: str) -> str:
    """The key of a card's piece in the picture."""
    return f"card:{seat}:{card}"


def cube_key(seat: int, colour: str) -> str:
    return f"cube:{seat}:{colour}"


def kinds_in_hand(s: State, seat: int) -> list[str]:
    """Each different card once, in the order drawn."""
    return list(dict.fromkeys(s.players[seat].hand))


def can_draw(s: State, deck: str) -> bool:
    return bool(s.decks[deck] or s.discards[deck])


def draw(s: State, seat: int, deck: str, rule: str) -> None:
    reshuffle = f"The {deck} deck is empty, so its discards are shuffled into a new one."
    card = s.draw(s.decks[deck], s.discards[deck], "round.draw", reshuffle)
    if card is None:
        return
    s.players[seat].hand.append(card)
    s.say(
        rule,
        "{who} draws a {deck} card: {card}.",
        deck=deck,
        card=s.parts.title(card),
        seat=seat,
        marks=(card_key(seat, card),),
        others="{who} draws a {deck} card.",
    )


def offer_draw(s: State, seat: int, left: int) -> None:
    if left and (can_draw(s, "style") or can_draw(s, "tactics")):
        s.then(Draw(seat, left))


class Draw(Decision[State, str]):
    left: int
    rule = "round.draw"
    verb = "draw"

    def prompt(self, s: State) -> str:
        return f"Draw a style card, to move with, or a tactics card: {self.left} to go."

    def options(self, s: State) -> tuple[str, ...]:
        return DECKS

    def objection(self, s: State, deck: str) -> Refusal | None:
        if not can_draw(s, deck):
            text = "The {deck} deck is empty, and has no discards to shuffle."
            return refuse(self.rule, text, deck=deck)
        return None

    def apply(self, s: State, deck: str) -> None:
        draw(s, self.seat, deck, self.rule)
        offer_draw(s, self.seat, self.left - 1)

    def label(self, s: State, deck: str) -> str:
        return f"Draw a {deck} card"

    def target(self, s: State, deck: str) -> str:
        return f"deck:{deck}"


def discard(s: State, seat: int, card: str) -> None:
    s.players[seat].hand.remove(card)
    s.discards[s.parts.deck_of(card)].append(card)


def cannot_pay(s: State, seat: int, cost: int) -> Refusal | None:
    held = s.players[seat].elements
    if held >= cost:
        return None
    text = "That costs {cost:# element}, and you have {held}. Base cards and bid cubes cannot pay."
    return refuse("general.elements", text, cost=cost, held=held)


class Pay(Decision[State, str]):
    """One element: any cube, or any card from the hand but the base card."""

    left: int
    what: str
    rule = "general.elements"
    verb = "pay"

    def prompt(self, s: State) -> str:
        return f"Pay for {self.what} with any cube or card: {self.left} to go."

    def options(self, s: State) -> list[str]:
        return [*COLOURS, *kinds_in_hand(s, self.seat), s.parts.base]

    def objection(self, s: State, element: str) -> Refusal | None:
        if element == s.parts.base:
            return refuse(self.rule, "A base card is never an element. Pay a cube or another card.")
        if element in CUBES:
            player = s.players[self.seat]
            if not player.cubes[element]:
                return refuse(self.rule, "You have no {colour} cube.", colour=element)
            if not player.spare(element):
                text = "Your {colour} is in the bid, so it cannot pay."
                return refuse("fight.keep", text, colour=element)
        return None

    def apply(self, s: State, element: str) -> None:
        seat = self.seat
        if element in CUBES:
            s.players[seat].cubes[element] -= 1
            text = "{who} pays {colour:a} cube."
            s.say(self.rule, text, colour=element, seat=seat, marks=(cube_key(seat, element),))
        else:
            discard(s, seat, element)
            text = "{who} pays with {card}, which is discarded without effect."
            s.say(self.rule, text, card=s.parts.title(element), seat=seat)
        if self.left > 1:
            s.then(Pay(seat, self.left - 1, self.what))

    def label(self, s: State, element: str) -> str:
        return f"Pay {element} cube" if element in CUBES else f"Pay {s.parts.title(element)} card"

    def target(self, s: State, element: str) -> str:
        return cube_key(self.seat, element) if element in CUBES else card_key(self.seat, element)

    def warning(self, s: State, element: str) -> Refusal | None:
        if element == "black" and s.players[self.seat].spare("white"):
            return refuse(self.rule, "Every cube pays the same: a white one would do.")
        return None
