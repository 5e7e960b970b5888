"""A turn begins with an influence card and the pilot. After it, the automated rivals move."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, Step, refuse, step

from .effects import resolve
from .ending import SAFEGUARD, check_end, trigger
from .missions import fire_perks
from .parts import BOATS, FAVOUR, SMUGGLERS
from .rivals import doge_turn, smuggle
from .sailing import set_out
from .scoring import score_game
from .state import NO_ROUTE, Cause, State
from .vocabulary import DEALS

STAY_PRICE = 3
Choice = tuple[str, str]
BOARDINGS = [("board", "1"), ("board", "2")]


def begin_turn(s: State) -> None:
    s.then(Begin(s.mover), step(end_turn))


class Begin(Decision[State, Choice]):
    played: bool = False
    rule = "turn.order"

    def boat(self, number: str) -> str:
        return BOATS[self.seat][number == "2"]

    def prompt(self, s: State) -> str:
        if s.players[self.seat].cards and not self.played:
            return "Choose this turn's gondola. You may first play one influence card."
        return "Choose this turn's gondola."

    def options(self, s: State) -> list[Choice]:
        return BOARDINGS + [("play", card) for card in dict.fromkeys(s.players[self.seat].cards)]

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        (verb, what), player = choice, s.players[self.seat]
        if verb == "play":
            return refuse("influence.play", "You play one card a turn.") if self.played else None
        if self.boat(what) == player.pilot and player.coins < STAY_PRICE:
            text = "Your pilot is in {0}. Staying there costs {1} coins, and you have {2}."
            return refuse("pilot.switch", text, player.pilot, STAY_PRICE, player.coins)
        return None

    def apply(self, s: State, choice: Choice) -> None:
        verb, what = choice
        if verb == "play":
            s.then(Begin(self.seat, played=True))
            play_card(s, self.seat, what)
        else:
            s.then(step(set_out, self.seat))
            board(s, self.seat, self.boat(what))

    def label(self, s: State, choice: Choice) -> str:
        (verb, what), pilot = choice, s.players[self.seat].pilot
        if verb == "play":
            card = s.parts.influence[what]
            return f"{card.name}: {DEALS.wording(card.effects)}"
        boat = self.boat(what)
        if boat == pilot:
            return f"Stay in {boat} ({STAY_PRICE} coins)"
        return f"Switch to {boat} (free)" if pilot else f"Board {boat}"

    def target(self, s: State, choice: Choice) -> str:
        verb, what = choice
        return f"card:{what}" if verb == "play" else f"boat:{self.boat(what)}"

    def warning(self, s: State, choice: Choice) -> Refusal | None:
        if choice[0] == "board" and self.boat(choice[1]) == s.players[self.seat].pilot:
            text = "The same gondola again costs {0} coins. The other one is free."
            return refuse("pilot.switch", text, STAY_PRICE)
        return None


def play_card(s: State, seat: int, card: str) -> None:
    s.players[seat].cards.remove(card)
    name, effects, _ = s.parts.influence[card]
    if card == FAVOUR:
        s.say("influence.play", "{who} plays the {0}, which leaves the game.", name, seat=seat)
    else:
        s.discards.append(card)
        s.say("influence.play", "{who} plays the {0}.", name, seat=seat)
    resolve(s, seat, Cause(name, "influence.play", s.active(seat)), effects)


def board(s: State, seat: int, boat: str) -> None:
    player, marks = s.players[seat], (f"boat:{boat}",)
    if boat == player.pilot:
        player.coins -= STAY_PRICE
        text, marks = "{who} pays {0} coins to stay in {1}.", (f"coin:{seat}",)
        s.say("pilot.switch", text, STAY_PRICE, boat, seat=seat, marks=marks)
        fire_perks(s, seat, "stay")
    else:
        player.pilot = boat
        s.say("pilot.switch", "{who}'s pilot boards {1}, free.", 0, boat, seat=seat, marks=marks)


def end_turn(s: State) -> None:
    s.wake, s.route = s.route, NO_ROUTE
    check_end(s)
    after: list[Step] = []
    if s.solo:
        after = [step(smuggle, SMUGGLERS[0]), step(doge_turn), step(smuggle, SMUGGLERS[1])]
    elif s.smuggled:
        after = [step(smuggle, SMUGGLERS[s.mover != s.first])]
    s.then(*after, step(next_player))


def next_player(s: State) -> None:
    s.mover = (s.mover + 1) % len(s.players)
    if s.mover != s.first:
        s.then(step(begin_turn))
    elif s.round == s.last_round:
        s.say("end.countdown", "Round {0} was the last. The game is scored.", s.round)
        s.then(step(score_game))
    else:
        if s.round == SAFEGUARD and not s.last_round:
            trigger(s, "end.guarantee", f"Round {SAFEGUARD} is over.")
        begin_round(s)


def begin_round(s: State) -> None:
    s.round += 1
    text = "Round {0} begins" + (", and it is the last." if s.round == s.last_round else ".")
    s.say("turn.order", text, s.round)
    s.then(step(begin_turn))
