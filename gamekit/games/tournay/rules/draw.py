"""Drawing a card: the face-up one, or the better of two."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step
from gamekit.core.words import the

from .citizens import cannot_muster, muster
from .events import town_crier
from .parts import CRIERS, DECK_NAMES, DECKS
from .state import State

PAIR = 2
Keeping = tuple[str, str]


def cards_left(s: State, deck: str) -> int:
    """A deck's cards, with the face-up one and a Town Crier who has not been drawn."""
    if deck in s.face_up:
        return len(s.decks[deck]) + 1
    return len(s.decks[deck])


def empty_deck(s: State, deck: str) -> Refusal | None:
    if s.decks[deck] or deck in s.face_up:
        return None
    text = "The {deck} deck is empty, and is never reshuffled."
    return refuse("draw.short", text, deck=DECK_NAMES[deck])


def cannot_draw(s: State, seat: int, deck: str) -> Refusal | None:
    colour, level = DECKS[deck]
    return empty_deck(s, deck) or cannot_muster(s, seat, colour, level)


def start_draw(s: State, seat: int, deck: str) -> None:
    """The draw action takes one citizen of the deck's colour for each level."""
    colour, level = DECKS[deck]
    key = f"deck:{deck}"
    s.say(
        "draw.cost",
        "{who} draws from the {deck} deck, which takes {citizens:# {colour} citizen}.",
        citizens=level,
        deck=DECK_NAMES[deck],
        colour=colour,
        seat=seat,
        marks=(key,),
    )
    s.then(*muster(seat, colour, level, key), step(draw, seat, deck))


def draw(s: State, seat: int, deck: str) -> None:
    if deck not in s.face_up:
        draw_blind(s, seat, deck, refused=False)
    elif cards_left(s, deck) > PAIR or s.parts.old_rules:
        s.then(FaceUpOrBlind(seat, deck))
    elif cards_left(s, deck) == PAIR:
        s.decks[deck].append(s.face_up.pop(deck))
        text = "Only two cards are left, so {who} draws both, the face-up one too."
        s.say("draw.short", text, seat=seat, marks=(f"deck:{deck}",))
        draw_blind(s, seat, deck, refused=False)
    else:
        take_face_up(s, seat, deck, "draw.short")


def take_face_up(s: State, seat: int, deck: str, rule: str) -> None:
    card = s.card(s.face_up.pop(deck))
    s.players[seat].hand.append(card.id)
    hand = f"hand:{seat}"
    text = "{who} takes the face-up {card}."
    s.say(rule, text, card=card.name, seat=seat, marks=(hand,), path=(f"deck:{deck}", hand))


class FaceUpOrBlind(Decision[State, str]):
    deck: str
    rule = "draw.choice"

    def prompt(self, s: State) -> str:
        return "Take the face-up card, or draw two blind instead?"

    def options(self, s: State) -> tuple[str, ...]:
        return "face-up", "blind"

    def apply(self, s: State, choice: str) -> None:
        if choice == "face-up":
            take_face_up(s, self.seat, self.deck, self.rule)
            return
        card = s.card(s.face_up.pop(self.deck))
        s.decks[self.deck].append(card.id)
        text = "The face-up {card} goes to the bottom of its deck."
        s.say(self.rule, text, card=card.name, seat=self.seat, marks=(f"deck:{self.deck}",))
        s.then(step(draw_blind, self.seat, self.deck, True))

    def label(self, s: State, choice: str) -> str:
        if choice == "face-up":
            return f"Take {the(s.card(s.face_up[self.deck]).name)}"
        return "Draw two blind"

    def target(self, s: State, choice: str) -> str:
        return f"deck:{self.deck}" if choice == "face-up" else f"pile:{self.deck}"


def park_crier(s: State, seat: int, deck: str) -> None:
    """A Town Crier is shown and leaves play. The events strike next."""
    s.criers.append(deck)
    text = "{who} draws the Town Crier, number {criers} of the game, and parks him under the deck."
    s.say("draw.town-crier", text, criers=len(s.criers), seat=seat, marks=(f"pile:{deck}",))
    s.then(step(town_crier, seat))


def top_cards(s: State, seat: int, deck: str, number: int) -> list[str]:
    """That many face-down cards, or as many as there are. A Town Crier is replaced."""
    cards: list[str] = []
    while s.decks[deck] and len(cards) < number:
        card = s.decks[deck].pop(0)
        if card == CRIERS[deck]:
            park_crier(s, seat, deck)
        else:
            cards.append(card)
    return cards


def draw_blind(s: State, seat: int, deck: str, refused: bool) -> None:
    player = s.players[seat]
    cards = top_cards(s, seat, deck, PAIR)
    names = tuple(s.card(card).name for card in cards)
    marks = (f"deck:{deck}",)
    if len(cards) == PAIR:
        player.drawn = cards
        text = "{who} draws two cards: {cards}."
        hidden = "{who} draws two cards."
        s.say("draw.choice", text, cards=names, seat=seat, marks=marks, others=hidden)
        s.then(Keep(seat, deck, refused))
    elif cards:
        player.hand += cards
        text = "{who} keeps the deck's last card: {cards}."
        hidden = "{who} keeps the deck's last card."
        s.say("draw.short", text, cards=names, seat=seat, marks=marks, others=hidden)
    else:
        s.say("draw.short", "No card is left for {who} to keep.", seat=seat, marks=marks)


class Keep(Decision[State, Keeping]):
    deck: str
    refused: bool  # a face-up card
    rule = "draw.choice"

    def prompt(self, s: State) -> str:
        return "Keep one card. The other stays face up on its deck."

    def options(self, s: State) -> list[Keeping]:
        tries = [("keep", card) for card in dict.fromkeys(s.players[self.seat].drawn)]
        tries += [("keep-both", ""), ("play-now", "")]
        if self.refused:
            tries.append(("face-up", ""))
        return tries

    def objection(self, s: State, choice: Keeping) -> Refusal | None:
        how, _ = choice
        if how == "keep-both":
            return refuse(self.rule, "A draw gives one card, however many citizens it took.")
        if how == "play-now":
            text = "Cards are played before the action, so this one must wait."
            return refuse("turn.order", text)
        if how == "face-up":
            return refuse(self.rule, "Too late: you gave up the face-up card to look at these.")
        return None

    def apply(self, s: State, choice: Keeping) -> None:
        _, kept = choice
        player = s.players[self.seat]
        player.drawn.remove(kept)
        player.hand.append(kept)
        left = player.drawn.pop()
        s.face_up[self.deck] = left
        s.say(
            self.rule,
            "{who} keeps {kept:the}, and leaves {left:the} face up.",
            kept=s.card(kept).name,
            left=s.card(left).name,
            seat=self.seat,
            marks=(f"deck:{self.deck}", f"hand:{self.seat}"),
            others="{who} keeps one, and leaves {left:the} face up.",
        )

    def label(self, s: State, choice: Keeping) -> str:
        how, card = choice
        match how:
            case "keep":
                return f"Keep {the(s.card(card).name)}"
            case "keep-both":
                return "Keep both"
            case "play-now":
                return "Play a drawn card right now"
        return "Take the face-up card after all"

    def target(self, s: State, choice: Keeping) -> str | None:
        _, card = choice
        return f"drawn:{card}" if card else None
