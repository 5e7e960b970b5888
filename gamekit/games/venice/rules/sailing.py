"""Moving a gondola: canal by canal or by air, and at each dock a choice to pass or to stop."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, count, refuse, step

from .bridges import go_under
from .buildings import Communal, Work
from .cargo import both_holds, shift
from .fares import ONWARD, means_of, onward_fare, richest
from .meetings import meet, moor
from .missions import fire_perks, offer_missions
from .parts import SISTER
from .state import Cause, Route, State
from .workshop import FIGURES, Special, swap_pilot

Move = tuple[str, str]
FLY: Move = ("fly", "")
SWAP: Move = ("swap", "")
STOP: Move = ("stop", "")
USE: Move = ("use", "")


def set_out(s: State, seat: int) -> None:
    boat = s.players[seat].pilot
    s.route = Route(boat, (s.moored[boat],))
    s.then(Sail(seat, first=True))


def _reach(s: State, seat: int, place: str, price: int, flown: bool) -> None:
    """The gondola leaves its queue, if it was in one, and arrives at the next place."""
    route = s.route
    s.moored.pop(route.boat, None)
    s.route = Route(route.boat, (*route.places, place), route.paid + price, flown, route.joined)
    s.then(Arrive(seat))


def _just_landed(s: State) -> bool:
    return s.route.flown and s.route.here == s.route.places[1]


class Sail(Decision[State, Move]):
    """The next canal. The `first` is free, and a flight may take its place."""

    first: bool = False
    swapped: bool = False
    rule = "move.cost"

    def price(self, s: State, to: str) -> int:
        return 0 if self.first else s.chart.canals[s.route.here][to].price

    def prompt(self, s: State) -> str:
        if not self.first:
            return f"Sail on. Paid so far: {count(s.route.paid, 'coin')}."
        text = f"Move gondola {s.route.boat}. The first canal is free"
        if self._cannot_fly(s):
            text += "."
        else:
            text += ", or fly instead."
        if not self._cannot_swap(s):
            text += " You may first swap your pilot."
        return text

    def options(self, s: State) -> list[Move]:
        here = s.route.here
        moves = [("sail", place) for place in s.chart.canals[here]]
        if s.players[self.seat].contraptions:
            moves.append(FLY)
        if s.admiral == self.seat:
            moves.append(SWAP)
        if self.first:
            moves.append(STOP)
        elif s.place(here).kind == "communal" or s.other_gondola_here():
            moves.append(USE)
        return moves

    def objection(self, s: State, move: Move) -> Refusal | None:
        verb, to = move
        if verb == "sail":
            return self._cannot_sail(s, to)
        if move == FLY:
            return self._cannot_fly(s)
        if move == SWAP:
            return self._cannot_swap(s)
        if move == STOP:
            return refuse("move.must", "The gondola with your pilot must move.")
        return self._cannot_use(s)

    def _cannot_sail(self, s: State, to: str) -> Refusal | None:
        if to in s.route.places:
            text = "You have been at {place} this turn, and cannot go back."
            return refuse("move.no-revisit", text, place=s.place(to).the)
        price = self.price(s, to)
        purse = s.players[self.seat].coins
        if price > purse:
            text = "That canal costs {price:# coin}, and you have {purse}. Your free move is used."
            rule = "contraption.land" if _just_landed(s) else self.rule
            return refuse(rule, text, price=price, purse=purse)
        return None

    def _cannot_fly(self, s: State) -> Refusal | None:
        if not self.first:
            text = "A flight takes the place of your first canal, and that move is made."
            return refuse("contraption.fly", text)
        if not s.players[self.seat].contraptions:
            return refuse("contraption.fly", "You have no contraption.")
        return None

    def _cannot_swap(self, s: State) -> Refusal | None:
        if s.admiral != self.seat or self.swapped or not self.first:
            text = "The Admiral's holder swaps pilots once a turn, before the gondola moves."
            return refuse("admiral.swap", text)
        return None

    def _cannot_use(self, s: State) -> Refusal:
        if s.other_gondola_here():
            text = "{boat} lies here, so you cannot use the building."
            return refuse("meet.own", text, boat=SISTER[s.route.boat])
        text = "You are only passing, and {place} works only if you dock."
        return refuse("communal.stop-only", text, place=s.place(s.route.here).the)

    def apply(self, s: State, move: Move) -> None:
        if move == FLY:
            s.then(Land(self.seat))
        elif move == SWAP:
            swap_pilot(s, self.seat)
            s.then(Sail(self.seat, first=True, swapped=True))
        else:
            _, to = move
            self._sail(s, to)

    def _sail(self, s: State, to: str) -> None:
        boat = s.route.boat
        start = s.route.here
        canal = s.chart.canals[start][to]
        price = self.price(s, to)
        s.players[self.seat].coins -= price
        _reach(s, self.seat, to, price, s.route.flown)
        if self.first:
            text = "{who} sails {boat} to {place}. The first canal is free."
        else:
            text = "{who} pays {price:# coin}, and sails on to {place}."
        s.say(
            self.rule,
            text,
            price=price,
            boat=boat,
            place=s.place(to).the,
            seat=self.seat,
            marks=(f"boat:{boat}",),
            path=(f"place:{start}", f"place:{to}"),
        )
        if canal.id in s.bridges:
            go_under(s, self.seat, boat, s.bridges[canal.id])

    def label(self, s: State, move: Move) -> str:
        verb, to = move
        if verb == "sail":
            price = "free" if self.first else count(self.price(s, to), "coin")
            return f"To {s.place(to).the} ({price})"
        if move == FLY:
            return "Fly"
        if move == SWAP:
            return "Put the Gondolier aboard" if s.aboard else "Put the Admiral aboard"
        if move == STOP:
            return "Do not move the gondola"
        return f"Use {s.place(s.route.here).the}"

    def target(self, s: State, move: Move) -> str | None:
        verb, to = move
        if verb == "sail":
            return f"place:{to}"
        if move == FLY:
            return f"contraptions:{self.seat}"
        if move == SWAP:
            return "admiral"
        return f"place:{s.route.here}"

    def warning(self, s: State, move: Move) -> Refusal | None:
        verb, to = move
        if verb != "sail":
            return None
        canal = s.chart.canals[s.route.here][to]
        owner = s.bridges.get(canal.id)
        intrigue = s.numbers.bridge_intrigue
        if owner in (None, self.seat) or not intrigue:
            return None
        if s.route.boat == s.admirals_boat():
            text = (
                "{owner:who}'s bridge gives you {intrigue} intrigue, even with the Admiral aboard."
            )
            return refuse("admiral.limits", text, owner=owner, intrigue=intrigue)
        text = "{owner:who}'s bridge gives you {intrigue} intrigue."
        return refuse("move.bridge-toll", text, owner=owner, intrigue=intrigue)


class Land(Decision[State, str]):
    rule = "contraption.fly"
    verb = "land"

    def prompt(self, s: State) -> str:
        return "Choose where to land: any other location."

    def options(self, s: State) -> list[str]:
        return list(s.chart.sites)

    def objection(self, s: State, place: str) -> Refusal | None:
        if place == s.route.places[0]:
            return refuse(self.rule, "You are there now. A flight goes to another location.")
        return None

    def apply(self, s: State, place: str) -> None:
        boat = s.route.boat
        start = s.route.here
        s.players[self.seat].contraptions -= 1
        _reach(s, self.seat, place, price=0, flown=True)
        s.say(
            self.rule,
            "{who} returns a contraption to the Workshop, and flies {boat} to {place}.",
            boat=boat,
            place=s.place(place).the,
            seat=self.seat,
            marks=(f"boat:{boat}", f"contraptions:{self.seat}"),
            path=(f"place:{start}", f"place:{place}"),
        )
        s.say("contraption.land", "That was the free move: any canal from here costs its price.")

    def label(self, s: State, place: str) -> str:
        return f"Land at {s.place(place).the}"

    def target(self, s: State, place: str) -> str:
        return f"place:{place}"

    def preview(self, s: State, place: str) -> Preview:
        text = f"You fly to {s.place(place).the} for 1 contraption, over every canal and bridge."
        return Preview(text, (f"place:{s.route.places[0]}", f"place:{place}"))


class Arrive(Decision[State, str]):
    rule = "move.pass-or-dock"

    def prompt(self, s: State) -> str:
        return f"Dock at {s.place(s.route.here).the}, or pass it and sail on?"

    def options(self, s: State) -> tuple[str, ...]:
        return "dock", "pass"

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "dock":
            return None
        fare = onward_fare(s)
        if not fare:
            return refuse("move.no-revisit", "Every canal from here leads where you have been.")
        most = self._most_coins(s)
        if most >= fare:
            return None
        text = "The cheapest way on costs {fare:# coin}, and you can raise {most}."
        if _just_landed(s):
            text = "The flight was your free move. " + text
            return refuse("contraption.land", text, fare=fare, most=most)
        return refuse(self.rule, text, fare=fare, most=most)

    def _most_coins(self, s: State) -> int:
        """The coins that you could have after passing, with what your assistant here can bring."""
        player = s.players[self.seat]
        here = s.route.here
        if here not in player.assistants or s.other_gondola_here():
            return player.coins
        spaces = s.place(here).spaces[: player.assistants[here]]
        return richest(s, spaces, means_of(s, self.seat))

    def apply(self, s: State, choice: str) -> None:
        if choice == "dock":
            dock(s, self.seat, s.route.boat, s.route.here)
        else:
            pass_by(s, self.seat, s.route.boat, s.route.here)

    def label(self, s: State, choice: str) -> str:
        return "Dock here" if choice == "dock" else "Pass and sail on"

    def target(self, s: State, choice: str) -> str | None:
        return f"place:{s.route.here}" if choice == "dock" else ONWARD

    def warning(self, s: State, choice: str) -> Refusal | None:
        if choice == "pass":
            return self._warn_of_meetings(s) or self._warn_of_what_is_missed(s)
        if s.other_gondola_here():
            text = "{boat} lies here, so you could not use the building."
            return refuse("meet.own", text, boat=SISTER[s.route.boat])
        return None

    def _warn_of_meetings(self, s: State) -> Refusal | None:
        harmless = (SISTER[s.route.boat], s.admirals_boat())
        rivals = tuple(boat for boat in s.queue(s.route.here) if boat not in harmless)
        if not rivals or s.route.boat == s.admirals_boat():
            return None
        if s.admiral == self.seat:
            return refuse("admiral.meeting", "The Admiral is not aboard, so he is no help here.")
        at_worst = s.players[self.seat].intrigue + len(rivals)
        if s.last_round and at_worst >= max(s.rival_intrigue(self.seat)):
            text = "The end is near, and meetings here may leave you with the most intrigue."
            return refuse("score.arrest", text)
        return refuse("meet.pass", "Passing {boats} costs a scroll or intrigue.", boats=rivals)

    def _warn_of_what_is_missed(self, s: State) -> Refusal | None:
        place = s.place(s.route.here)
        if place.kind == "special":
            text = "If you pass, you do not get {figure}."
            return refuse("special.activation", text, figure=FIGURES[place.id])
        if place.kind == "communal":
            text = "If you pass, {place} does nothing."
            return refuse("communal.stop-only", text, place=place.the)
        return None


def pass_by(s: State, seat: int, boat: str, place: str) -> None:
    """Meetings come first, then whatever a passing gondola may use, then the next canal."""
    s.say("move.pass-or-dock", "{who} passes {place}.", place=s.place(place).the, seat=seat)
    meetings = [step(meet, boat, other) for other in s.queue(place) if other != SISTER[boat]]
    s.then(*meetings, step(_use_in_passing, seat, place), Sail(seat))


def _use_in_passing(s: State, seat: int, place: str) -> None:
    kind = s.place(place).kind
    if s.other_gondola_here():
        _meet_own(s, seat)
    elif place in s.players[seat].assistants:
        s.then(Work(seat, place, onward_fare(s)))
    elif kind == "special":
        s.then(Special(seat, place, onward_fare(s)))
    elif kind == "communal":
        s.say("communal.stop-only", "It does nothing for a gondola that only passes.", seat=seat)


def _meet_own(s: State, seat: int) -> None:
    boat = s.players[seat].pilot
    text = "{who}'s other gondola lies here: cubes may be shifted, but the building is shut."
    s.say("meet.own", text, seat=seat, marks=(f"boat:{SISTER[boat]}",))
    if any(both_holds(s, boat)):
        shift(s, seat, Cause("Your two gondolas", "meet.own", boat))


def dock(s: State, seat: int, boat: str, place: str) -> None:
    """The queue scores and perks work. Steps 4 and 5 follow: a mission, then the building."""
    text = "{who} docks at {place}."
    s.say("move.pass-or-dock", text, place=s.place(place).the, seat=seat, marks=(f"boat:{boat}",))
    moor(s, boat, place)
    kind = s.place(place).kind
    mission = step(offer_missions, seat, place)
    if s.other_gondola_here():
        s.then(step(_meet_own, seat), mission)
    elif kind == "civic":
        s.then(mission, Work(seat, place))
    elif kind == "communal":
        s.then(mission, Communal(seat, place))
    else:
        s.then(mission, Special(seat, place))
    fire_perks(s, seat, "civic" if kind == "civic" else "elsewhere")
