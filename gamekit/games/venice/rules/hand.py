"""Drawing influence cards and missions."""

from __future__ import annotations

from gamekit.core import Decision

from .ending import pile_taken_from
from .parts import MOST_MISSIONS
from .state import Cause, State


def draw_cards(s: State, seat: int, cause: Cause, number: int) -> None:
    for _ in range(number):
        shuffle = "The influence discards are shuffled into a new deck."
        card = s.draw(s.influence, s.discards, "influence.play", shuffle)
        if card is None:
            s.say(cause.rule, "{0}: no influence card is left to draw.", cause.name, seat=seat)
            return
        s.players[seat].cards.append(card)
        s.say(
            cause.rule, "{0}: {who} draws the {1}.", cause.name, s.parts.influence[card].name,
            seat=seat, marks=(f"card:{card}",), others="{0}: {who} draws an influence card.",
        )  # fmt: skip


def draw_mission(s: State, seat: int, cause: Cause) -> None:
    player = s.players[seat]
    if len(player.hand) >= MOST_MISSIONS:
        text = "{0}: {who} holds {1} missions, the limit, and draws none."
        s.say(cause.rule, text, cause.name, MOST_MISSIONS, seat=seat)
    elif not s.deck:
        s.say(cause.rule, "{0}: the mission deck is empty.", cause.name, seat=seat)
    else:
        player.drawn, s.deck = s.deck[:2], s.deck[2:]
        text, marks = "{0}: {who} draws {1:# mission}.", ("deck",)
        s.say(cause.rule, text, cause.name, len(player.drawn), seat=seat, marks=marks)
        s.then(Keep(seat, cause))


class AmongDrawn(Decision[State, str]):
    def options(self, s: State) -> list[str]:
        return s.players[self.seat].drawn

    def label(self, s: State, card: str) -> str:
        mission = s.mission(card)
        return f"{self.verb.capitalize()} {mission.name} ({s.place(mission.to).name})"

    def target(self, s: State, card: str) -> str:
        return f"mission:{card}"

    def take(self, s: State, kept: list[str], rule: str) -> None:
        """These go to the hand, and the rest under the deck."""
        player = s.players[self.seat]
        back = [card for card in player.drawn if card not in kept]
        player.hand, player.drawn, s.deck = player.hand + kept, [], s.deck + back
        rest = ", and puts the other under the deck." if back else "."
        s.say(
            rule, "{who} keeps {0}{2}", tuple(card.upper() for card in kept), len(kept), rest,
            seat=self.seat, marks=tuple(f"mission:{card}" for card in kept),
            others="{who} keeps {1:# mission}{2}",
        )  # fmt: skip


class Keep(AmongDrawn):
    cause: Cause
    rule, verb = "communal.missions", "keep"

    def prompt(self, s: State) -> str:
        return "Choose the mission to keep."

    def apply(self, s: State, card: str) -> None:
        self.take(s, [card], self.cause.rule)
        if not s.deck:
            pile_taken_from(s)
