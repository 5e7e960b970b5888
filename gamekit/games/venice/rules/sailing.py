"""Moving a gondola: canal by canal or by air, and at each dock a choice to pass or to stop."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, count, refuse, step

from .bridges import go_under
from .buildings import ONWARD, Communal, Work, richest
from .cargo import both_holds, shift
from .meetings import meet, moor
from .missions import fire_perks, offer_missions
from .parts import SISTER
from .state import Cause, Route, State
from .workshop import FIGURES, Special, swap_pilot

Move = tuple[str, str]
FLY, SWAP, STOP, USE = ("fly", ""), ("swap", ""), ("stop", ""), ("use", "")


def set_out(s: State, seat: int) -> None:
    boat = s.players[seat].pilot
    s.route = Route(boat, (s.moored[boat],))
    s.then(Sail(seat, first=True))


def _reach(s: State, seat: int, place: str, price: int, flown: bool) -> None:
    boat, places, paid, _, joined = s.route
    s.moored.pop(boat, None)
    s.route = Route(boat, (*places, place), paid + price, flown, joined)
    s.then(Arrive(seat))


def onward_fare(s: State) -> int:
    """The price of the cheapest canal to a dock not yet visited, or 0 if there is none."""
    places = s.route.places
    canals = s.chart.canals[places[-1]]
    return min([canal.price for to, canal in canals.items() if to not in places], default=0)


def _just_landed(s: State) -> bool:
    return s.route.flown and len(s.route.places) == 2


class Sail(Decision[State, Move]):
    first: bool = False
    swapped: bool = False
    rule = "move.cost"

    def prompt(self, s: State) -> str:
        if not self.first:
            return f"Sail on. So far this route has cost {count(s.route.paid, 'coin')}."
        flight = ", or fly instead" * (self.objection(s, FLY) is None)
        swap = " You may first swap your pilot." * (self.objection(s, SWAP) is None)
        return f"Move {s.route.boat}. The first canal is free{flight}.{swap}"

    def options(self, s: State) -> list[Move]:
        here = s.route.places[-1]
        moves = [("sail", place) for place in s.chart.canals[here]]
        if s.players[self.seat].contraptions:
            moves.append(FLY)
        if s.admiral == self.seat:
            moves.append(SWAP)
        if self.first:
            moves.append(STOP)
        elif s.parts.places[here].kind == "communal" or s.moored[SISTER[s.route.boat]] == here:
            moves.append(USE)
        return moves

    def objection(self, s: State, move: Move) -> Refusal | None:
        (verb, to), player, places = move, s.players[self.seat], s.route.places
        if verb == "sail":
            if to in places:
                text = "You have been at {0} this turn, and cannot go back."
                return refuse("move.no-revisit", text, s.parts.places[to].the)
            price = s.chart.canals[places[-1]][to].price
            if not self.first and price > player.coins:
                text = "That canal costs {0:# coin}, and you have {1}. Your free move is used."
                rule = "contraption.land" if _just_landed(s) else self.rule
                return refuse(rule, text, price, player.coins)
        elif verb == "fly":
            if not self.first:
                text = "A flight takes the place of your first canal, and that move is made."
                return refuse("contraption.fly", text)
            if not player.contraptions:
                return refuse("contraption.fly", "You have no contraption.")
        elif verb == "swap":
            if s.admiral != self.seat or self.swapped or not self.first:
                text = "The Admiral's holder swaps pilots once a turn, before the gondola moves."
                return refuse("admiral.swap", text)
        elif verb == "stop":
            return refuse("move.must", "The gondola with your pilot must move.")
        elif s.moored[SISTER[s.route.boat]] == places[-1]:
            text = "{0} lies here, so you cannot use the building."
            return refuse("meet.own", text, SISTER[s.route.boat])
        else:
            text = "You are only passing, and {0} works only if you dock."
            return refuse("communal.stop-only", text, s.place(places[-1]).the)
        return None

    def apply(self, s: State, move: Move) -> None:
        verb, to = move
        if verb == "fly":
            s.then(Land(self.seat))
        elif verb == "swap":
            swap_pilot(s, self.seat)
            s.then(Sail(self.seat, first=True, swapped=True))
        else:
            self._sail(s, to)

    def _sail(self, s: State, to: str) -> None:
        boat, here = s.route.boat, s.route.places[-1]
        canal = s.chart.canals[here][to]
        price = 0 if self.first else canal.price
        s.players[self.seat].coins -= price
        _reach(s, self.seat, to, price, s.route.flown)
        text = "{who} pays {0:# coin}, and sails on to {2}."
        text = "{who} sails {1} to {2}. The first canal is free." if self.first else text
        path, the = (f"place:{here}", f"place:{to}"), s.parts.places[to].the
        s.say(self.rule, text, price, boat, the, seat=self.seat, marks=(f"boat:{boat}",), path=path)
        if canal.id in s.bridges:
            go_under(s, self.seat, boat, s.bridges[canal.id])

    def label(self, s: State, move: Move) -> str:
        (verb, to), here = move, s.route.places[-1]
        if verb == "sail":
            price = "free" if self.first else count(s.chart.canals[here][to].price, "coin")
            return f"{s.place(to).name} ({price})"
        if verb == "swap":
            return f"Put the {'Gondolier' if s.aboard else 'Admiral'} aboard"
        return {"fly": "Fly", "stop": "Stay here"}.get(verb, f"Use {s.place(here).the}")

    def target(self, s: State, move: Move) -> str | None:
        keys = {"sail": f"place:{move[1]}", "fly": f"contraptions:{self.seat}", "swap": "admiral"}
        return keys.get(move[0], f"place:{s.route.places[-1]}")

    def warning(self, s: State, move: Move) -> Refusal | None:
        if move[0] != "sail":
            return None
        owner = s.bridges.get(s.chart.canals[s.route.places[-1]][move[1]].id, self.seat)
        if owner == self.seat:
            return None
        if s.route.boat == s.admirals_boat():
            text = "{0:who}'s bridge gives you 1 intrigue, even with the Admiral aboard."
            return refuse("admiral.limits", text, owner)
        return refuse("move.bridge-toll", "{0:who}'s bridge gives you 1 intrigue.", owner)


class Land(Decision[State, str]):
    rule, verb = "contraption.fly", "land"

    def prompt(self, s: State) -> str:
        return "Choose where to land: any other location."

    def options(self, s: State) -> list[str]:
        return list(s.chart.sites)

    def objection(self, s: State, place: str) -> Refusal | None:
        if place == s.route.places[0]:
            return refuse(self.rule, "You are there now. A flight goes to another location.")
        return None

    def apply(self, s: State, place: str) -> None:
        seat, boat, path = self.seat, s.route.boat, self.preview(s, place).path
        s.players[seat].contraptions -= 1
        _reach(s, seat, place, 0, True)
        text = "{who} returns a contraption to the Workshop, and flies {0} to {1}."
        marks = (f"boat:{boat}", f"contraptions:{seat}")
        s.say(self.rule, text, boat, s.place(place).the, seat=seat, marks=marks, path=path)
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
        return f"You reach {s.place(s.route.places[-1]).the}. Dock here, or pass and sail on?"

    def options(self, s: State) -> tuple[str, ...]:
        return "dock", "pass"

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "dock":
            return None
        player, here, fare = s.players[self.seat], s.route.places[-1], onward_fare(s)
        if not fare:
            return refuse("move.no-revisit", "Every canal from here leads where you have been.")
        if player.coins >= fare:
            return None
        reach = 0 if s.moored[SISTER[player.pilot]] == here else player.assistants.get(here, 0)
        most = richest(s.place(here).spaces[:reach], player.coins, sum(s.cargo[player.pilot]))
        if most >= fare:
            return None
        text = "The cheapest way on costs {0:# coin}, and you can raise {1}."
        if _just_landed(s):
            return refuse("contraption.land", "The flight was your free move. " + text, fare, most)
        return refuse(self.rule, text, fare, most)

    def apply(self, s: State, choice: str) -> None:
        (dock if choice == "dock" else pass_by)(s, self.seat, s.route.boat, s.route.places[-1])

    def label(self, s: State, choice: str) -> str:
        return "Dock here" if choice == "dock" else "Pass"

    def target(self, s: State, choice: str) -> str | None:
        return f"place:{s.route.places[-1]}" if choice == "dock" else ONWARD

    def warning(self, s: State, choice: str) -> Refusal | None:
        boat, here = s.route.boat, s.route.places[-1]
        if choice == "dock":
            text = "{0} lies here, so you could not use the building."
            return refuse("meet.own", text, SISTER[boat]) if SISTER[boat] in s.queue(here) else None
        rivals = [one for one in s.queue(here) if one not in (SISTER[boat], s.admirals_boat())]
        if rivals and boat != s.admirals_boat():
            player = s.players[self.seat]
            if s.admiral == self.seat:
                return refuse(
                    "admiral.meeting", "The Admiral is not aboard, so he is no help here."
                )
            if s.last_round and player.intrigue + len(rivals) >= max(s.rival_intrigue(self.seat)):
                text = "The end is near, and meetings here may leave you with the most intrigue."
                return refuse("score.arrest", text)
            return refuse("meet.pass", "Passing {0} costs a scroll or intrigue.", tuple(rivals))
        if here in FIGURES:
            return refuse("special.activation", "If you pass, you do not get {0}.", FIGURES[here])
        if s.place(here).kind == "communal":
            return refuse("communal.stop-only", "If you pass, {0} does nothing.", s.place(here).the)
        return None


def pass_by(s: State, seat: int, boat: str, place: str) -> None:
    s.say("move.pass-or-dock", "{who} passes {0}.", s.parts.places[place].the, seat=seat)
    meetings = [step(meet, boat, other) for other in s.queue(place) if other != SISTER[boat]]
    s.then(*meetings, step(_use_in_passing, seat, place), Sail(seat))


def _use_in_passing(s: State, seat: int, place: str) -> None:
    player, kind = s.players[seat], s.parts.places[place].kind
    if s.moored[SISTER[player.pilot]] == place:
        _meet_own(s, seat)
    elif place in player.assistants:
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
    """Steps 4 and 5 of the turn follow: a mission, then the building."""
    the, kind = s.parts.places[place].the, s.parts.places[place].kind
    s.say("move.pass-or-dock", "{who} docks at {0}.", the, seat=seat, marks=(f"boat:{boat}",))
    moor(s, boat, place)
    mission = step(offer_missions, seat, place)
    if s.moored[SISTER[boat]] == place:
        s.then(step(_meet_own, seat), mission)
    else:
        building = {"civic": Work, "communal": Communal, "special": Special}[kind]
        s.then(mission, building(seat, place))
    fire_perks(s, seat, "civic" if kind == "civic" else "elsewhere")
