"""Who has the initiative, who is herald, and the toll."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .ending import check_losses, lose_ducats
from .parts import FRANCE, ITALY, enemy_of
from .state import State


def find_herald(s: State) -> None:
    if not s.teams:
        _herald_by_tally(s)
        return
    side, why = _side_with_the_initiative(s)
    text = "{side} has the initiative: {why}."
    leader = s.active(side)[0]
    s.say("herald.team", text, side=s.sides[side], why=why, seat=leader, marks=("marker",))
    s.then(step(_pass_the_role, side), step(take_toll, side))


def _side_with_the_initiative(s: State) -> tuple[int, str]:
    if s.round == 1:
        return s.players[s.youngest].side, "it has the youngest player"
    if s.marker:
        side = ITALY if s.marker > 0 else FRANCE
        return side, "the marker is on its side"
    had_it_last = s.players[s.herald_seat].side
    return enemy_of(had_it_last), "the marker is on 0, and it did not have it last round"


def _pass_the_role(s: State, side: int) -> None:
    """A team chooses its first herald. After that, teammates take turns."""
    active = s.active(side)
    waiting = [seat for seat in active if not s.players[seat].was_herald]
    if len(active) == 1:
        _announce(s, active[0], "")
    elif len(waiting) == 1:
        _announce(s, waiting[0], ", as teammates take turns")
    else:
        s.then(ChooseHerald(active[0]))


def appoint(s: State, seat: int) -> None:
    s.herald = seat
    for teammate in s.team(s.players[seat].side):
        s.players[teammate].was_herald = teammate == seat


def _announce(s: State, seat: int, why: str, rule: str = "herald.player") -> None:
    appoint(s, seat)
    s.say(rule, "{who} is the herald{why}.", why=why, seat=seat, marks=(f"player:{seat}",))


class ChooseHerald(Decision[State, int]):
    rule = "herald.player"

    def prompt(self, s: State) -> str:
        return "Your team has the initiative for the first time. Choose its herald."

    def options(self, s: State) -> range:
        return s.seats

    def objection(self, s: State, seat: int) -> Refusal | None:
        if s.players[seat].side != s.players[self.seat].side:
            text = "{player:who}'s team does not have the initiative."
            return refuse("herald.team", text, player=seat)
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
    """The coin icons between the marker and 0."""
    return len([beyond for beyond in s.parts.coins if abs(marker) >= beyond])


def take_toll(s: State, side: int) -> None:
    """The marker returns to 0. The other side pays for each icon crossed, per knight."""
    if s.marker == 0:
        return
    payer = enemy_of(side)
    icons = icons_crossed(s, s.marker)
    knights = s.standing(payer)
    toll = icons * knights
    s.marker = 0
    s.say(
        "herald.toll",
        "The marker returns to 0. "
        "{side} pays {icons:# coin icon} × {knights:# knight} = {ducats:# ducat}.",
        ducats=toll,
        side=s.sides[payer],
        icons=icons,
        knights=knights,
        marks=("marker", f"pool:{payer}"),
    )
    lose_ducats(s, payer, toll, s.herald_seat)
    s.then(step(check_losses))


def _herald_by_tally(s: State) -> None:
    """The individual mode. Of equal tallies, the first from the old herald's left wins."""
    order = s.seat_order() if s.round == 1 else s.declaring_order()
    active = [seat for seat in order if s.players[seat].active]
    best = max(active, key=lambda seat: s.players[seat].tally)
    why = ", as the youngest" if s.round == 1 else f", on a tally of {s.players[best].tally}"
    for player in s.players:
        player.tally = 0
    _announce(s, best, why, "mode.individual-details")
