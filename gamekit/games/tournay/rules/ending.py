"""How the game ends: the trigger, the last round and the final card."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .counters import held
from .district import FULL
from .parts import Card
from .playing import Place, cannot_play, pay, place, price, show
from .scoring import score_game, too_generous
from .state import State

PRESTIGE_NEEDED = 2
LAST_ROUND = 100


def is_complete(s: State, seat: int) -> bool:
    return len(s.players[seat].district) == FULL and held(s, seat, "prestige") >= PRESTIGE_NEEDED


def criers_needed(s: State) -> int:
    return len(s.players) + 1


def check_end(s: State) -> None:
    complete = tuple([seat for seat in s.seats if is_complete(s, seat)])
    criers, needed = len(s.criers), criers_needed(s)
    if len(complete) > 1:
        text = "{0:who} each have 9 cells filled and 2 prestige buildings. That triggers the end."
        s.say("end.trigger", text, complete, marks=("clock",))
    elif complete and criers >= needed:
        text = "{0:who}'s district is complete, and {1} Town Criers are out. That triggers the end."
        s.say("end.trigger", text, complete, criers, marks=("clock",))
    elif s.round >= LAST_ROUND:
        s.say("end.safeguard", "This is round {0}, where we stop any game.", s.round)
    else:
        if complete:
            text = "Only {0:who}'s district is complete, with {1} of {2} criers out. Play goes on."
            s.say("end.conditions", text, complete, criers, needed, marks=("clock",))
        elif criers >= needed:
            text = "{0} Town Criers are out, but no district is complete. Play goes on."
            s.say("end.conditions", text, criers, marks=("clock",))
        return
    s.ending = "last-round"
    s.say("end.last-round", "Round {0} is the last: everyone has one more turn.", s.round)


def final_cards(s: State) -> None:
    s.ending = "final-cards"
    s.say("end.final-card", "Everyone may now play one final card, chosen in secret.")
    s.then(*[FinalCard(seat) for seat in s.clockwise(s.first)], step(reveal))


def _chosen(s: State, seat: int) -> Card | None:
    player = s.players[seat]
    return s.card(player.hand[player.final - 1]) if player.final else None


def _say_chosen(s: State, seat: int, text: str, *args: str) -> None:
    s.say("end.final-card", text, *args, seat=seat, others="{who} has chosen in secret.")


class FinalCard(Decision[State, tuple[str, str]]):
    rule = "end.final-card"

    def prompt(self, s: State) -> str:
        return "You may play one final card, at its usual cost. Choose in secret."

    def options(self, s: State) -> list[tuple[str, str]]:
        plays = [("play", card) for card in dict.fromkeys(s.players[self.seat].hand)]
        return [*plays, ("action", ""), ("pass", "")]

    def objection(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        if choice[0] == "action":
            return refuse(
                self.rule, "The last round is over. There is a final card, but no action."
            )
        return cannot_play(s, self.seat, s.card(choice[1])) if choice[1] else None

    def apply(self, s: State, choice: tuple[str, str]) -> None:
        player = s.players[self.seat]
        player.final = player.hand.index(choice[1]) + 1 if choice[1] else 0
        if player.final:
            s.then(FinalCell(self.seat))
        else:
            _say_chosen(s, self.seat, "{who} plays no final card.")

    def label(self, s: State, choice: tuple[str, str]) -> str:
        if not choice[1]:
            return "Play no card" if choice[0] == "pass" else "Take an action"
        card = s.card(choice[1])
        if card.kind == "event":
            return f"Play {card.name}"
        return f"Play {card.name} ({price(s, self.seat, card)} d)"

    def target(self, s: State, choice: tuple[str, str]) -> str | None:
        return f"card:{self.seat}:{choice[1]}" if choice[1] else None

    def warning(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        if choice[1]:
            card = s.card(choice[1])
            return too_generous(s, self.seat, card, price(s, self.seat, card))
        cards = map(s.card, s.players[self.seat].hand)
        if choice[0] == "pass" and any(cannot_play(s, self.seat, card) is None for card in cards):
            return refuse(
                self.rule, "You can still play a card, and it scores nothing in your hand."
            )
        return None


class FinalCell(Place):
    def card(self, s: State) -> Card:
        player = s.players[self.seat]
        return s.card(player.hand[player.final - 1])

    def apply(self, s: State, cell: str) -> None:
        s.players[self.seat].final_cell = cell
        _say_chosen(s, self.seat, "{who} chooses the {0}, for {1}.", self.card(s).name, cell)


def reveal(s: State) -> None:
    s.ending, builders = "scoring", []
    for seat in s.clockwise(s.first):
        # In a guess, a rival's secret choice is dealt at random, so it may be illegal.
        if (card := _chosen(s, seat)) and cannot_play(s, seat, card) is None:
            show(s, seat, card.id)
            s.say("end.final-card", "{who} reveals the {0}.", card.name, seat=seat)
            builders.append(seat)
    places = [step(place, seat, s.players[seat].final_cell) for seat in builders]
    s.then(*[step(pay, seat) for seat in builders], *places, step(score_game))
    for player in s.players:
        player.final, player.final_cell = 0, ""
