"""A turn begins with an influence card and the pilot. After it, the automated rivals move."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from .effects import resolve
from .ending import SAFEGUARD, check_end, check_short_game, trigger
from .missions import fire_perks
from .parts import BOATS, FAVOUR, SMUGGLERS
from .rivals import doge_turn, smuggle
from .sailing import set_out
from .scoring import score_game
from .state import NO_ROUTE, Cause, State

Choice = tuple[str, str]
BOARDINGS = [("board", "1"), ("board", "2")]


def begin_turn(s: State) -> None:
    s.then(Begin(s.mover), step(end_turn))


class Begin(Decision[State, Choice]):
    """Steps 1 and 2: perhaps an influence card, and then the pilot's gondola."""

    played: bool = False
    rule = "turn.order"

    def boat(self, number: str) -> str:
        return BOATS[self.seat][int(number) - 1]

    def prompt(self, s: State) -> str:
        if s.players[self.seat].cards and not self.played:
            return "Choose a gondola, or first play a card."
        return "Choose this turn's gondola."

    def options(self, s: State) -> list[Choice]:
        cards = dict.fromkeys(s.players[self.seat].cards)
        return BOARDINGS + [("play", card) for card in cards]

    def stays(self, s: State, choice: Choice) -> bool:
        """Whether the choice keeps the pilot where he is."""
        verb, what = choice
        return verb == "board" and self.boat(what) == s.players[self.seat].pilot

    def objection(self, s: State, choice: Choice) -> Refusal | None:
        verb, _ = choice
        player = s.players[self.seat]
        if verb == "play" and self.played:
            return refuse("influence.play", "You play one card a turn.")
        if self.stays(s, choice) and player.coins < s.stay_price:
            return refuse(
                "pilot.switch",
                "Your pilot is in {boat}. "
                "Staying there costs {price:# coin}, and you have {purse}.",
                boat=player.pilot,
                price=s.stay_price,
                purse=player.coins,
            )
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
        verb, what = choice
        pilot = s.players[self.seat].pilot
        if verb == "play":
            return f"Play {s.parts.influence[what].name}"
        boat = self.boat(what)
        if boat == pilot:
            return f"Stay in gondola {boat} ({count(s.stay_price, 'coin')})"
        return f"Switch to gondola {boat} (free)" if pilot else f"Board gondola {boat}"

    def target(self, s: State, choice: Choice) -> str:
        verb, what = choice
        return f"card:{what}" if verb == "play" else f"boat:{self.boat(what)}"

    def warning(self, s: State, choice: Choice) -> Refusal | None:
        if self.stays(s, choice) and s.stay_price:
            text = "The same gondola again costs {price:# coin}. The other one is free."
            return refuse("pilot.switch", text, price=s.stay_price)
        return None


def play_card(s: State, seat: int, card: str) -> None:
    s.players[seat].cards.remove(card)
    name = s.parts.influence[card].name
    if card == FAVOUR:
        s.say(
            "influence.play", "{who} plays the {card}, which leaves the game.", card=name, seat=seat
        )
    else:
        s.discards.append(card)
        s.say("influence.play", "{who} plays the {card}.", card=name, seat=seat)
    resolve(s, seat, Cause(name, "influence.play", s.active(seat)), s.parts.influence[card].effects)


def board(s: State, seat: int, boat: str) -> None:
    """Move the pilot to the other gondola for free, or pay to leave him where he is."""
    player = s.players[seat]
    if boat == player.pilot:
        player.coins -= s.stay_price
        text = "{who} pays {price:# coin} to stay in {boat}."
        marks = (f"coin:{seat}",)
        s.say("pilot.switch", text, price=s.stay_price, boat=boat, seat=seat, marks=marks)
        fire_perks(s, seat, "stay")
    else:
        player.pilot = boat
        text = "{who}'s pilot boards {boat}, free."
        s.say("pilot.switch", text, price=0, boat=boat, seat=seat, marks=(f"boat:{boat}",))


def end_turn(s: State) -> None:
    """One smuggler follows the first player, and the other follows the second, or the Doge."""
    s.wake = s.route
    s.route = NO_ROUTE
    check_end(s)
    first, second = SMUGGLERS
    if s.solo:
        s.then(step(smuggle, first), step(doge_turn), step(smuggle, second), step(next_player))
    elif s.smuggled:
        smuggler = first if s.mover == s.first else second
        s.then(step(smuggle, smuggler), step(next_player))
    else:
        s.then(step(next_player))


def next_player(s: State) -> None:
    s.mover = (s.mover + 1) % len(s.players)
    if s.mover != s.first:
        s.then(step(begin_turn))
    elif s.round == s.last_round:
        s.say("end.countdown", "Round {round} was the last. The game is scored.", round=s.round)
        s.then(step(score_game))
    else:
        if s.round == SAFEGUARD and not s.last_round:
            trigger(s, "end.guarantee", f"Round {SAFEGUARD} is over.")
        begin_round(s)


def begin_round(s: State) -> None:
    s.round += 1
    if s.round == s.last_round:
        s.say("turn.order", "Round {round} begins, and it is the last.", round=s.round)
    else:
        s.say("turn.order", "Round {round} begins.", round=s.round)
    check_short_game(s)
    s.then(step(begin_turn))
