"""Cards leaving a hand: discards, ramparts and the hand limit."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse
from gamekit.core.words import the

from .parts import DECK_NAMES, EVENT_DECK
from .state import State


def different_cards(s: State, seat: int) -> list[str]:
    """The cards in a hand, each named once."""
    return list(dict.fromkeys(s.players[seat].hand))


def fill_queue(s: State) -> None:
    deck = s.decks[EVENT_DECK]
    while deck and "" in s.queue:
        slot = s.queue.index("")
        s.queue[slot] = deck.pop(0)
        text = "A new event turns up, without coins: {event}."
        s.say("combat.reward", text, event=s.event(slot).name, marks=(f"event:{slot + 1}",))


def discard(s: State, seat: int, card_id: str) -> None:
    """A card from the hand goes face down to the bottom of its own deck."""
    card = s.card(card_id)
    s.players[seat].hand.remove(card.id)
    s.decks[card.deck].append(card.id)
    s.say(
        "turn.discard",
        "{who} puts {card:the} under its deck.",
        card=card.name,
        deck=DECK_NAMES.get(card.deck, "event"),
        seat=seat,
        marks=(f"deck:{card.deck}",),
        others="{who} puts a card under the {deck} deck.",
    )
    fill_queue(s)


def lay_rampart(s: State, seat: int, event: str) -> None:
    player = s.players[seat]
    player.hand.remove(event)
    player.ramparts.append(event)


class Discard(Decision[State, str]):
    """One card from the hand, for the reason that `why` gives."""

    why: str
    rule = "turn.discard"
    verb = "discard"

    def prompt(self, s: State) -> str:
        return f"{self.why} Choose a card to discard."

    def options(self, s: State) -> list[str]:
        return different_cards(s, self.seat)

    def apply(self, s: State, card: str) -> None:
        discard(s, self.seat, card)

    def label(self, s: State, card: str) -> str:
        return f"Discard {the(s.card(card).name)}"

    def target(self, s: State, card: str) -> str:
        return f"card:{self.seat}:{card}"


class Trim(Decision[State, tuple[str, str]]):
    """One card fewer, towards the hand limit."""

    rule = "turn.hand-limit"

    def prompt(self, s: State) -> str:
        if s.events_in_hand(self.seat):
            return "Too many cards. Discard one, or make an event a rampart."
        return "Too many cards. Discard one."

    def options(self, s: State) -> list[tuple[str, str]]:
        discards = [("discard", card) for card in different_cards(s, self.seat)]
        ramparts = [("rampart", event) for event in dict.fromkeys(s.events_in_hand(self.seat))]
        return [*discards, *ramparts, ("keep-all", "")]

    def objection(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        how, _ = choice
        if how != "keep-all":
            return None
        player = s.players[self.seat]
        text = "You hold {cards} cards, and may keep {limit}. Event cards count too."
        return refuse(self.rule, text, cards=len(player.hand), limit=player.abilities["hand"])

    def apply(self, s: State, choice: tuple[str, str]) -> None:
        how, card = choice
        if how == "discard":
            discard(s, self.seat, card)
        else:
            lay_rampart(s, self.seat, card)
            text = "{who} lays a spare event as a rampart. It stops nothing, but scores 1 point."
            s.say("turn.spare-rampart", text, seat=self.seat, marks=(f"ramparts:{self.seat}",))

    def label(self, s: State, choice: tuple[str, str]) -> str:
        how, card = choice
        if how == "discard":
            return f"Discard {the(s.card(card).name)}"
        if how == "rampart":
            return f"Rampart from {s.card(card).name}"
        return "Keep every card"

    def target(self, s: State, choice: tuple[str, str]) -> str | None:
        _, card = choice
        return f"card:{self.seat}:{card}" if card else None

    def warning(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        how, card = choice
        if how == "discard" and s.card(card).kind == "event":
            text = "Laid as a rampart, that event would leave your hand too, and score 1 point."
            return refuse("turn.spare-rampart", text)
        return None
