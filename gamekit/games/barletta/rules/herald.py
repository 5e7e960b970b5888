"""Who has the initiative, who is herald, and the toll."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .ending import check_losses, lose_ducats
from .state import State


def find_herald(s: State) -> None:
    if not s.teams:
        _herald_by_tally(s)
        return
    if s.round == 1:
        side, why = s.players[s.youngest].side, "it has the youngest player"
    elif s.marker:
        side, why = int(s.marker < 0), "the marker is on its side"
    else:
        side = 1 - s.players[s.herald or 0].side
        why = "the marker is on 0, and it did not have it last round"
    text = "{0} has the initiative: {1}."
    s.say("herald.team", text, s.sides[side], why, seat=s.active(side)[0], marks=("marker",))
    s.then(step(_pass_the_role, side), step(take_toll, side))


def _pass_the_role(s: State, side: int) -> None:
    active = s.active(side)
    fresh = [seat for seat in active if not s.players[seat].was_herald]
    if len(active) == 1:
        _announce(s, active[0], "")
    elif len(fresh) == 1:
        _announce(s, fresh[0], ", as teammates take turns")
    else:
        s.then(ChooseHerald(active[0]))


def appoint(s: State, seat: int) -> None:
    s.herald = seat
    for mate in s.team(s.players[seat].side):
        s.players[mate].was_herald = mate == seat


def _announce(s: State, seat: int, why: str, rule: str = "herald.player") -> None:
    appoint(s, seat)
    s.say(rule, "{who} is the herald{0}.", why, seat=seat, marks=(f"player:{seat}",))


class ChooseHerald(Decision[State, int]):
    rule = "herald.player"

    def prompt(self, s: State) -> str:
        return "Your team has the initiative for the first time. Choose its herald."

    def options(self, s: State) -> range:
        return s.seats

    def objection(self, s: State, seat: int) -> Refusal | None:
        if s.players[seat].side != s.players[self.seat].side:
            return refuse("herald.team", "{0:who}'s team does not have the initiative.", seat)
        return None

    def apply(self, s: State, seat: int) -> None:
        _announce(s, seat, ", by the team's choice")

    def notation(self, seat: int) -> str:
        return f"herald {seat + 1}"

    def label(self, s: State, seat: int) -> str:
        return f"{s.names[seat]} is herald"

    def target(self, s: State, seat: int) -> str:
        return f"player:{seat}"


def icons_crossed(s: State, marker: int) -> int:
    return sum(abs(marker) >= beyond for beyond in s.parts.coins)


def take_toll(s: State, side: int) -> None:
    icons, payer = icons_crossed(s, s.marker), 1 - side
    if not s.marker:
        return
    s.marker, knights = 0, s.standing(payer)
    text = "The marker returns to 0. {1} pays {2:# coin icon} × {3:# knight} = {0:# ducat}."
    marks = ("marker", f"pool:{payer}")
    s.say("herald.toll", text, icons * knights, s.sides[payer], icons, knights, marks=marks)
    lose_ducats(s, payer, icons * knights, s.herald or 0)
    s.then(step(check_losses))


def _herald_by_tally(s: State) -> None:
    order = s.seat_order() if s.round == 1 else s.declaring_order()
    active = [seat for seat in order if s.players[seat].active]
    seat = max(active, key=lambda seat: s.players[seat].tally)
    why = ", as the youngest" if s.round == 1 else f", on a tally of {s.players[seat].tally}"
    for player in s.players:
        player.tally = 0
    _announce(s, seat, why, "mode.individual-details")
