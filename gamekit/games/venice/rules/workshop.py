"""The expansion's two locations, and its two figures."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .assistants import train
from .cargo import DONE, give_cube
from .effects import cannot_pay, resolve
from .fares import ONWARD, stranded
from .missions import Deliver
from .parts import ARSENAL, ARSENAL_PRICE, MOST_CONTRAPTIONS, WORKSHOP
from .state import Cause, State

QUICK = "quick"
VISIT = "visit"  # the docking effect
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
        if self.fare:
            return f"Use the quick effect of {s.place(self.place).the}?"
        if self.used:
            return "Use the other effect too?"
        return "You may use both effects, in either order."

    def options(self, s: State) -> tuple[str, ...]:
        return QUICK, VISIT, DONE

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == self.used:
            return refuse(self.rule, "Each effect works once a visit, and you have used that one.")
        if choice == VISIT and self.fare:
            text = "You are only passing. To take {figure}, you must dock."
            return refuse(self.rule, text, figure=FIGURES[self.place])
        if choice == QUICK and self.place == WORKSHOP:
            return self._cannot_buy_contraption(s)
        if choice == QUICK and self.place == ARSENAL:
            return self._cannot_pay_arsenal(s)
        return None

    def _cannot_buy_contraption(self, s: State) -> Refusal | None:
        player = s.players[self.seat]
        if player.contraptions >= MOST_CONTRAPTIONS:
            text = "You hold {limit} contraptions, the limit."
            return refuse("workshop.quick", text, limit=MOST_CONTRAPTIONS)
        if not any(s.cargo[player.pilot]):
            text = "That costs 1 cube, and {boat} is empty."
            return refuse("workshop.quick", text, boat=player.pilot)
        return None

    def _cannot_pay_arsenal(self, s: State) -> Refusal | None:
        player = s.players[self.seat]
        unpaid = cannot_pay(s, self.seat, player.pilot, s.place(ARSENAL).effect, "arsenal.quick")
        return unpaid or stranded(player.coins - ARSENAL_PRICE, self.fare)

    def apply(self, s: State, choice: str) -> None:
        if choice == DONE:
            return
        if not self.fare and not self.used:  # docked, so the other effect is still to come
            s.then(Special(self.seat, self.place, used=choice))
        place = s.place(self.place)
        boat = s.players[self.seat].pilot
        if self.place == WORKSHOP and choice == QUICK:
            s.then(step(take_contraption, self.seat))
            give_cube(s, self.seat, Cause(place.name, "workshop.quick", boat), "pay")
        elif self.place == WORKSHOP:
            take_da_vinci(s, self.seat, Cause(place.name, "workshop.dock", boat))
        elif choice == QUICK:
            resolve(s, self.seat, Cause(place.name, "arsenal.quick", boat), place.effect)
        else:
            take_admiral(s, self.seat)

    def label(self, s: State, choice: str) -> str:
        if self.place == ARSENAL and choice == VISIT and s.admiral == self.seat:
            return "Keep the Admiral, and see the mission"
        return LABELS.get((self.place, choice), "Done here")

    def target(self, s: State, choice: str) -> str | None:
        if choice == DONE:
            return ONWARD if self.fare else None
        line = 1 if choice == QUICK else 2
        return f"space:{self.place}:{line}"


def take_contraption(s: State, seat: int) -> None:
    player = s.players[seat]
    player.contraptions += 1
    text = "{who} takes a contraption, and now holds {held}."
    marks = (f"contraptions:{seat}",)
    s.say("workshop.quick", text, held=player.contraptions, seat=seat, marks=marks)


def _say_taken(s: State, seat: int, holder: int | None, figure: str, rule: str, key: str) -> None:
    if holder is None:
        text = "{who} takes {figure}."
    elif holder == seat:
        text = "{who} keeps {figure}."
    else:
        text = "{who} takes {figure} from {holder:who}."
    s.say(rule, text, figure=figure, holder=holder, seat=seat, marks=(key,))


def take_da_vinci(s: State, seat: int, cause: Cause) -> None:
    """Take Da Vinci, and advance up to 2 different assistants."""
    _say_taken(s, seat, s.da_vinci, FIGURES[WORKSHOP], cause.rule, "da-vinci")
    s.da_vinci = seat
    train(s, seat, cause, ADVANCES)


def take_admiral(s: State, seat: int) -> None:
    """Take the Admiral. Then you may complete the face-up Admiralty mission."""
    _say_taken(s, seat, s.admiral, FIGURES[ARSENAL], "arsenal.dock", "admiral")
    if s.admiral != seat:
        put_ashore(s, "admiral.taken")
        s.admiral = seat
    if s.wanted:
        s.then(Deliver(seat, ARSENAL, admiralty=True))


def put_ashore(s: State, rule: str) -> None:
    """If the Admiral is aboard, his holder's Gondolier takes his place at once."""
    boat = s.admirals_boat()
    if boat:
        text = "{who}'s Gondolier takes the Admiral's place in {boat}."
        s.say(rule, text, boat=boat, seat=s.admiral, marks=(f"cargo:{boat}",))
        s.aboard = False


def swap_pilot(s: State, seat: int) -> None:
    s.aboard = not s.aboard
    boat = s.players[seat].pilot
    if s.aboard:
        text = "The Admiral boards {boat}, in place of {who}'s Gondolier."
    else:
        text = "{who}'s Gondolier boards {boat}, in place of the Admiral."
    s.say("admiral.swap", text, boat=boat, seat=seat, marks=(f"cargo:{boat}",))
