"""How the game ends: the trigger, the last round and the final card."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .bearings import site
from .counters import held
from .district import FULL
from .hand import different_cards
from .parts import Card
from .playing import Place, cannot_play, pay, place, play_label, price, show
from .scoring import score_game, too_generous
from .state import State

PRESTIGE_NEEDED = 2
LAST_ROUND = 100
SHORT_LAST_ROUND = 6  # in the short game, a house rule
CLOCK = ("clock",)
IN_SECRET = "{who} has chosen in secret."


def is_complete(s: State, seat: int) -> bool:
    """Nine filled cells, with at least two prestige buildings visible."""
    return held(s, seat, "filled") == FULL and held(s, seat, "prestige") >= PRESTIGE_NEEDED


def criers_needed(s: State) -> int:
    return len(s.players) + 1


def check_end(s: State) -> None:
    """Only as the start player's turn begins."""
    complete = tuple(seat for seat in s.seats if is_complete(s, seat))
    criers = len(s.criers)
    needed = criers_needed(s)
    if len(complete) > 1:
        text = (
            "{complete:who} each have 9 cells filled and 2 prestige buildings. "
            "That triggers the end."
        )
        s.say("end.trigger", text, complete=complete, marks=CLOCK)
        begin_last_round(s)
    elif complete and criers >= needed:
        text = (
            "{complete:who}'s district is complete, and {criers} Town Criers are out. "
            "That triggers the end."
        )
        s.say("end.trigger", text, complete=complete, criers=criers, marks=CLOCK)
        begin_last_round(s)
    elif s.options["short"] and s.round >= SHORT_LAST_ROUND:
        text = "The short game has reached round {round}. That triggers the end."
        s.say("end.trigger", text, round=s.round, marks=CLOCK)
        begin_last_round(s)
    elif s.round >= LAST_ROUND:
        s.say("end.safeguard", "This is round {round}, where we stop any game.", round=s.round)
        begin_last_round(s)
    elif complete:
        text = (
            "Only {complete:who}'s district is complete, with {criers} of {needed} criers out. "
            "Play goes on."
        )
        s.say("end.conditions", text, complete=complete, criers=criers, needed=needed, marks=CLOCK)
    elif criers >= needed:
        text = "{criers} Town Criers are out, but no district is complete. Play goes on."
        s.say("end.conditions", text, criers=criers, marks=CLOCK)


def begin_last_round(s: State) -> None:
    s.ending = "last-round"
    s.say("end.last-round", "Round {round} is the last: everyone has one more turn.", round=s.round)


def final_cards(s: State) -> None:
    s.ending = "final-cards"
    s.say("end.final-card", "Everyone may now play one final card, chosen in secret.")
    s.then(*[FinalCard(seat) for seat in s.clockwise(s.first)], step(reveal))


def final_card(s: State, seat: int) -> Card:
    player = s.players[seat]
    return s.card(player.hand[player.final - 1])


class FinalCard(Decision[State, tuple[str, str]]):
    rule = "end.final-card"
    at_once = True

    def prompt(self, s: State) -> str:
        return "You may play one final card, at its usual cost. Choose in secret."

    def options(self, s: State) -> list[tuple[str, str]]:
        plays = [("play", card) for card in different_cards(s, self.seat)]
        return [*plays, ("action", ""), ("pass", "")]

    def objection(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        verb, card = choice
        if verb == "action":
            text = "The last round is over. There is a final card, but no action."
            return refuse(self.rule, text)
        if verb == "play":
            return cannot_play(s, self.seat, s.card(card))
        return None

    def must_be_asked(self, s: State) -> bool:
        """Unless the backs show only events. To skip a player would tell that they play no card."""
        return len(s.players[self.seat].hand) > len(s.events_in_hand(self.seat))

    def apply(self, s: State, choice: tuple[str, str]) -> None:
        verb, card = choice
        player = s.players[self.seat]
        if verb == "play":
            player.final = player.hand.index(card) + 1
            s.then(FinalCell(self.seat))
        else:
            player.final = 0
            s.say(self.rule, "{who} plays no final card.", seat=self.seat, others=IN_SECRET)

    def label(self, s: State, choice: tuple[str, str]) -> str:
        verb, card = choice
        if verb == "play":
            return play_label(s, self.seat, s.card(card))
        return "Play no card" if verb == "pass" else "Take an action"

    def target(self, s: State, choice: tuple[str, str]) -> str | None:
        _, card = choice
        return f"card:{self.seat}:{card}" if card else None

    def warning(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        verb, chosen = choice
        if verb == "play":
            card = s.card(chosen)
            return too_generous(s, self.seat, card, price(s, self.seat, card))
        hand = [s.card(card) for card in s.players[self.seat].hand]
        if verb == "pass" and any(cannot_play(s, self.seat, card) is None for card in hand):
            text = "You can still play a card, and it scores nothing in your hand."
            return refuse(self.rule, text)
        return None


class FinalCell(Place):
    at_once = True

    def card(self, s: State) -> Card:
        return final_card(s, self.seat)

    def apply(self, s: State, cell: str) -> None:
        s.players[self.seat].final_cell = cell
        text = "{who} chooses {card:the}, to go {site}."
        name = self.card(s).name
        where = site(s, self.seat, cell)
        s.say(
            "end.final-card",
            text,
            card=name,
            cell=cell,
            site=where,
            seat=self.seat,
            others=IN_SECRET,
        )


def reveal(s: State) -> None:
    """The cards are shown together. Then they are paid for, and placed on the chosen cells."""
    s.ending = "scoring"
    payments = []
    placements = []
    for seat in s.clockwise(s.first):
        player = s.players[seat]
        # In a guess, a rival's secret choice is dealt at random, so it may be illegal.
        if player.final and cannot_play(s, seat, final_card(s, seat)) is None:
            card = final_card(s, seat)
            show(s, seat, card.id)
            s.say("end.final-card", "{who} reveals {card:the}.", card=card.name, seat=seat)
            payments.append(step(pay, seat))
            placements.append(step(place, seat, player.final_cell))
        player.final = 0
        player.final_cell = ""
    s.then(*payments, *placements, step(score_game))
