"""Drawing a card: the face-up one, or the better of two."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .events import town_crier
from .parts import CRIERS, DECK_NAMES
from .state import State

PAIR = 2
Keeping = tuple[str, str]
WRONG_KEEPS = {
    "keep-both": refuse("draw.choice", "A draw gives one card, however many citizens it took."),
    "play-now": refuse("turn.order", "Cards are played before the action, so this one must wait."),
    "face-up": refuse("draw.choice", "Too late: you gave up the face-up card to look at these."),
}


def empty_deck(s: State, deck: str) -> Refusal | None:
    if s.decks[deck] or deck in s.face_up:
        return None
    return refuse("draw.short", "The {0} deck is empty, and is never reshuffled.", DECK_NAMES[deck])


def draw(s: State, seat: int, deck: str) -> None:
    if deck in s.face_up:
        s.then(FaceUpOrBlind(seat, deck))
    else:
        draw_blind(s, seat, deck, False)


class FaceUpOrBlind(Decision[State, str]):
    deck: str
    rule = "draw.choice"

    def prompt(self, s: State) -> str:
        return "Take the face-up card, or give it up and draw two blind?"

    def options(self, s: State) -> tuple[str, ...]:
        return "face-up", "blind"

    def apply(self, s: State, choice: str) -> None:
        card, marks = s.card(s.face_up.pop(self.deck)), (f"deck:{self.deck}",)
        if choice == "blind":
            s.decks[self.deck].append(card.id)
            text = "The face-up {0} goes to the bottom of its deck."
            s.say(self.rule, text, card.name, seat=self.seat, marks=marks)
            s.then(step(draw_blind, self.seat, self.deck, True))
        else:
            s.players[self.seat].hand.append(card.id)
            text, path = "{who} takes the face-up {0}.", (*marks, f"hand:{self.seat}")
            s.say(self.rule, text, card.name, seat=self.seat, marks=path[1:], path=path)

    def label(self, s: State, choice: str) -> str:
        name = s.card(s.face_up[self.deck]).name
        return "Draw two blind" if choice == "blind" else f"Take the {name}"

    def target(self, s: State, choice: str) -> str:
        return f"pile:{self.deck}" if choice == "blind" else f"deck:{self.deck}"


def draw_blind(s: State, seat: int, deck: str, refused: bool) -> None:
    player, pile, marks = s.players[seat], s.decks[deck], (f"deck:{deck}",)
    while pile and len(player.drawn) < PAIR:
        card = pile.pop(0)
        if card == CRIERS[deck]:
            s.criers.append(deck)
            text = (
                "{who} draws the Town Crier, number {0} of the game, and parks him under the deck."
            )
            s.say("draw.town-crier", text, len(s.criers), seat=seat, marks=(f"pile:{deck}",))
            s.then(step(town_crier, seat))
        else:
            player.drawn.append(card)
    names = tuple([s.parts.cards[card].name for card in player.drawn])
    if len(names) == PAIR:
        text, hidden = "{who} draws two cards: {0}.", "{who} draws two cards."
        s.say("draw.choice", text, names, seat=seat, marks=marks, others=hidden)
        s.then(Keep(seat, deck, refused))
    elif names:
        player.hand.append(player.drawn.pop())
        text, hidden = "{who} keeps the deck's last card: {0}.", "{who} keeps the deck's last card."
        s.say("draw.short", text, names, seat=seat, marks=marks, others=hidden)
    else:
        s.say("draw.short", "No card is left for {who} to keep.", seat=seat, marks=marks)


class Keep(Decision[State, Keeping]):
    deck: str
    refused: bool  # a face-up card
    rule = "draw.choice"

    def prompt(self, s: State) -> str:
        return "Keep one of the two cards. The other stays face up on its deck."

    def options(self, s: State) -> list[Keeping]:
        keeps = [("keep", card) for card in dict.fromkeys(s.players[self.seat].drawn)]
        return [*keeps, ("keep-both", ""), ("play-now", ""), *[("face-up", "")] * self.refused]

    def objection(self, s: State, choice: Keeping) -> Refusal | None:
        return WRONG_KEEPS.get(choice[0])

    def apply(self, s: State, choice: Keeping) -> None:
        seat, player = self.seat, s.players[self.seat]
        player.drawn.remove(choice[1])
        player.hand.append(choice[1])
        left = s.face_up[self.deck] = player.drawn.pop()
        text = "{who} keeps the {0}, and leaves the {1} face up."
        hidden = "{who} keeps one, and leaves the {1} face up."
        names, marks = (
            (s.card(choice[1]).name, s.card(left).name),
            (f"deck:{self.deck}", f"hand:{seat}"),
        )
        s.say(self.rule, text, *names, seat=seat, marks=marks, others=hidden)

    def label(self, s: State, choice: Keeping) -> str:
        if choice[1]:
            return f"Keep the {s.card(choice[1]).name}"
        labels = {"keep-both": "Keep both", "play-now": "Play one right now"}
        return labels.get(choice[0], "Take the face-up card after all")

    def target(self, s: State, choice: Keeping) -> str | None:
        return f"drawn:{choice[1]}" if choice[1] else None
