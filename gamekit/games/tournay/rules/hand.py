"""Cards leaving a hand, and the hand limit."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .parts import DECK_NAMES, EVENT_DECK
from .state import State


def fill_queue(s: State) -> None:
    deck = s.decks[EVENT_DECK]
    while deck and "" in s.queue:
        slot = s.queue.index("")
        s.queue[slot] = deck.pop(0)
        text = "A new event turns up, without coins: {0}."
        s.say("combat.reward", text, s.card(s.queue[slot]).name, marks=(f"event:{slot + 1}",))


class Discard(Decision[State, str]):
    """One card from the hand, for the reason that `why` gives."""

    why: str
    rule, verb = "turn.discard", "discard"

    def prompt(self, s: State) -> str:
        return f"{self.why} Choose a card to discard."

    def options(self, s: State) -> list[str]:
        return [*dict.fromkeys(s.players[self.seat].hand)]

    def apply(self, s: State, choice: str) -> None:
        card = s.card(choice)
        s.players[self.seat].hand.remove(choice)
        s.decks[card.deck].append(choice)
        text, hidden = "{who} puts the {0} under its deck.", "{who} puts a card under the {1} deck."
        args, marks = (card.name, DECK_NAMES.get(card.deck, "event")), (f"deck:{card.deck}",)
        s.say("turn.discard", text, *args, seat=self.seat, marks=marks, others=hidden)
        if card.deck == EVENT_DECK:
            fill_queue(s)

    def label(self, s: State, choice: str) -> str:
        return f"Discard the {s.card(choice).name}"

    def target(self, s: State, choice: str) -> str | None:
        return f"card:{self.seat}:{choice}"


class Trim(Discard):
    rule = "turn.hand-limit"

    def options(self, s: State) -> list[str]:
        return [*super().options(s), ""]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice:
            return None
        player = s.players[self.seat]
        text = "You hold {0} cards, and may keep {1}. Event cards count too."
        return refuse(self.rule, text, len(player.hand), player.abilities["hand"])

    def notation(self, choice: str) -> str:
        return f"discard {choice}" if choice else "keep-all"

    def label(self, s: State, choice: str) -> str:
        return super().label(s, choice) if choice else "Keep them all"

    def target(self, s: State, choice: str) -> str | None:
        return super().target(s, choice) if choice else None
