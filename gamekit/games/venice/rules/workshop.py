"""The expansion's two locations, and its two figures."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .assistants import train
from .buildings import ONWARD, STRANDED
from .cargo import DONE, give_cube
from .effects import cannot_pay, resolve
from .missions import Deliver
from .parts import ARSENAL, MOST_CONTRAPTIONS, WORKSHOP
from .state import Cause, State

QUICK, VISIT = "quick", "visit"
ADVANCES = 2
FIGURES = {WORKSHOP: "Da Vinci", ARSENAL: "the Admiral"}
LABELS = {
    (WORKSHOP, QUICK): "Pay 1 cube for a contraption",
    (WORKSHOP, VISIT): "Take Da Vinci, and advance",
    (ARSENAL, QUICK): "Pay 1 coin: council +1, intrigue −1",
    (ARSENAL, VISIT): "Take the Admiral",
}


class Special(Decision[State, str]):
    """At the Workshop or the Arsenal. A passing gondola must keep its `fare`."""

    place: str
    fare: int = 0
    used: str = ""
    rule = "special.activation"

    def prompt(self, s: State) -> str:
        the = s.place(self.place).the
        if self.fare:
            return f"Passing {the}, you may use its quick effect."
        if self.used:
            return f"You may still use the other effect of {the}."
        return f"Docked at {the}, you may use both its effects, in either order."

    def options(self, s: State) -> tuple[str, ...]:
        return QUICK, VISIT, DONE

    def objection(self, s: State, choice: str) -> Refusal | None:
        player = s.players[self.seat]
        if choice == self.used:
            return refuse(self.rule, "Each effect works once a visit, and you have used that one.")
        if choice == VISIT and self.fare:
            text = "You are only passing. To take {0}, you must dock."
            return refuse(self.rule, text, FIGURES[self.place])
        if choice != QUICK:
            return None
        if self.place == ARSENAL:
            if player.coins and player.coins - 1 < self.fare:
                return refuse("move.pass-or-dock", STRANDED, player.coins - 1, self.fare)
            return cannot_pay(s, self.seat, player.pilot, s.place(ARSENAL).effect, "arsenal.quick")
        if player.contraptions >= MOST_CONTRAPTIONS:
            return refuse(
                "workshop.quick", "You hold {0} contraptions, the limit.", MOST_CONTRAPTIONS
            )
        if not any(s.cargo[player.pilot]):
            return refuse("workshop.quick", "That costs 1 cube, and {0} is empty.", player.pilot)
        return None

    def apply(self, s: State, choice: str) -> None:
        if choice == DONE:
            return
        if not (self.fare or self.used):
            s.then(Special(self.seat, self.place, used=choice))
        place, seat = s.place(self.place), self.seat
        rule = f"{self.place}.{QUICK if choice == QUICK else 'dock'}"
        cause = Cause(place.name, rule, s.players[seat].pilot)
        if choice == VISIT:
            (take_admiral if self.place == ARSENAL else take_da_vinci)(s, seat, cause)
        elif self.place == ARSENAL:
            resolve(s, seat, cause, place.effect)
        else:
            s.then(step(take_contraption, seat))
            give_cube(s, seat, cause, "pay")

    def label(self, s: State, choice: str) -> str:
        if (self.place, choice, s.admiral) == (ARSENAL, VISIT, self.seat):
            return "Keep the Admiral, and see the mission"
        return LABELS.get((self.place, choice), "Done here")

    def target(self, s: State, choice: str) -> str | None:
        if choice == DONE:
            return ONWARD if self.fare else None
        return f"space:{self.place}:{1 if choice == QUICK else 2}"


def take_contraption(s: State, seat: int) -> None:
    s.players[seat].contraptions += 1
    text, held = "{who} takes a contraption, and now holds {0}.", s.players[seat].contraptions
    s.say("workshop.quick", text, held, seat=seat, marks=(f"contraptions:{seat}",))


def _take(s: State, seat: int, holder: int | None, figure: str, rule: str, key: str) -> None:
    text = "{who} keeps {0}." if holder == seat else "{who} takes {0} from {1:who}."
    text = "{who} takes {0}." if holder is None else text
    s.say(rule, text, figure, holder, seat=seat, marks=(key,))


def take_da_vinci(s: State, seat: int, cause: Cause) -> None:
    _take(s, seat, s.da_vinci, FIGURES[WORKSHOP], cause.rule, "da-vinci")
    s.da_vinci = seat
    train(s, seat, cause, ADVANCES)


def take_admiral(s: State, seat: int, cause: Cause) -> None:
    _take(s, seat, s.admiral, FIGURES[ARSENAL], cause.rule, "admiral")
    if s.admiral != seat:
        put_ashore(s, "admiral.taken")
        s.admiral = seat
    if s.wanted:
        s.then(Deliver(seat, ARSENAL, admiralty=True))


def put_ashore(s: State, rule: str) -> None:
    if boat := s.admirals_boat():
        text = "{who}'s Gondolier takes the Admiral's place in {0}."
        s.say(rule, text, boat, seat=s.admiral, marks=(f"cargo:{boat}",))
        s.aboard = False


def swap_pilot(s: State, seat: int) -> None:
    s.aboard = not s.aboard
    boat = s.players[seat].pilot
    text = "The Admiral boards {0}, in place of {who}'s Gondolier."
    text = text if s.aboard else "{who}'s Gondolier boards {0}, in place of the Admiral."
    s.say("admiral.swap", text, boat, seat=seat, marks=(f"cargo:{boat}",))
