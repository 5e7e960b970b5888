"""Drawing influence cards and missions."""

from __future__ import annotations

from gamekit.core import Decision

from .ending import pile_taken_from
from .state import Cause, State
from .vocabulary import MISSIONS_DRAWN


def draw_cards(s: State, seat: int, cause: Cause, number: int) -> None:
    for _ in range(number):
        shuffle = "The influence discards are shuffled into a new deck."
        card = s.draw(s.influence, s.discards, "influence.play", shuffle)
        if card is None:
            text = "{cause}: no influence card is left to draw."
            s.say(cause.rule, text, cause=cause.name, seat=seat)
            return
        s.players[seat].cards.append(card)
        s.say(
            cause.rule,
            "{cause}: {who} draws the {card}.",
            cause=cause.name,
            card=s.parts.influence[card].name,
            seat=seat,
            marks=(f"card:{card}",),
            others="{cause}: {who} draws an influence card.",
        )


def draw_mission(s: State, seat: int, cause: Cause, number: int = MISSIONS_DRAWN) -> None:
    """Unless your hand is full, draw some missions and keep one."""
    player = s.players[seat]
    limit = s.numbers.most_missions
    if len(player.hand) >= limit:
        text = "{cause}: {who} holds {limit} missions, the limit, and draws none."
        s.say(cause.rule, text, cause=cause.name, limit=limit, seat=seat)
    elif not s.deck:
        s.say(cause.rule, "{cause}: the mission deck is empty.", cause=cause.name, seat=seat)
    else:
        player.drawn = s.deck[:number]
        s.deck = s.deck[number:]
        text = "{cause}: {who} draws {drawn:# mission}."
        drawn = len(player.drawn)
        s.say(cause.rule, text, cause=cause.name, drawn=drawn, seat=seat, marks=("deck",))
        s.then(Keep(seat, cause))


class AmongDrawn(Decision[State, str]):
    """A choice among the missions that a player has just drawn."""

    def options(self, s: State) -> list[str]:
        return s.players[self.seat].drawn

    def label(self, s: State, card: str) -> str:
        return s.mission(card).name

    def target(self, s: State, card: str) -> str:
        return f"mission:{card}"

    def take(self, s: State, kept: list[str], rule: str) -> None:
        """These go to the hand, and the rest under the deck."""
        player = s.players[self.seat]
        back = [card for card in player.drawn if card not in kept]
        player.hand = player.hand + kept
        player.drawn = []
        s.deck = s.deck + back
        if not back:
            rest = "."
        elif len(back) == 1:
            rest = ", and puts the other under the deck."
        else:
            rest = ", and puts the others under the deck."
        s.say(
            rule,
            "{who} keeps {missions}{rest}",
            cards=tuple(card.upper() for card in kept),
            kept=len(kept),
            rest=rest,
            missions=tuple(s.mission(card).the for card in kept),
            seat=self.seat,
            marks=tuple(f"mission:{card}" for card in kept),
            others="{who} keeps {kept:# mission}{rest}",
        )


class Keep(AmongDrawn):
    cause: Cause
    rule = "communal.missions"
    verb = "keep"

    def prompt(self, s: State) -> str:
        return "Choose the mission to keep."

    def apply(self, s: State, card: str) -> None:
        self.take(s, [card], self.cause.rule)
        if not s.deck:
            pile_taken_from(s)
