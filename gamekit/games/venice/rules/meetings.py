"""Other gondolas: passing them, and docking behind them."""

from __future__ import annotations

from gamekit.core import Decision, step

from .parts import OWNER
from .state import State


def moor(s: State, boat: str, place: str) -> None:
    """Join the end of a dock's queue. Each gondola there scores for all those behind it."""
    ahead = s.queue(place)
    s.moored[boat] = place
    for at, other in enumerate(ahead):
        if other in OWNER:
            behind, seat = len(ahead) - at, OWNER[other]
            text = "{1} has {0:# gondola} behind it: {who} gains {0} VP."
            marks = (f"boat:{other}", f"vp:{seat}")
            s.score(seat, behind, "meet.dock", text, behind, other, marks=marks)


def meet(s: State, boat: str, other: str) -> None:
    """A passing gondola meets a rival's or a smuggler's."""
    marks = (f"boat:{boat}", f"boat:{other}")
    if s.admirals_boat() in (boat, other):
        text = "{0} meets {1}. The Admiral is in {2}, so nobody gains intrigue."
        s.say("admiral.meeting", text, boat, other, s.admirals_boat(), marks=marks)
    elif other in OWNER:
        text = "{0} meets {1}, and both {2:who} pay for it."
        s.say("meet.pass", text, boat, other, (OWNER[boat], OWNER[other]), marks=marks)
        s.then(*[step(_pay_for, OWNER[one], "meet.pass") for one in (boat, other)])
    else:
        text = "{0} meets the smugglers' {1}, and only {who} pays for it."
        s.say("smuggler.meet", text, boat, other, seat=OWNER[boat], marks=marks)
        s.then(step(_pay_for, OWNER[boat], "smuggler.meet"))


def _pay_for(s: State, seat: int, rule: str) -> None:
    if s.players[seat].scrolls:
        s.then(Meeting(seat, rule))
    else:
        s.players[seat].intrigue += 1
        text = "{who} has no scroll, and gains 1 intrigue."
        s.say(rule, text, seat=seat, marks=(f"intrigue:{seat}",))


class Meeting(Decision[State, str]):
    kind: str
    rule, verb = "meet.pass", "meet"

    def prompt(self, s: State) -> str:
        where = s.place(s.route.places[-1]).the
        return f"A meeting at {where}: lose 1 scroll, or gain 1 intrigue."

    def options(self, s: State) -> tuple[str, ...]:
        return "scroll", "intrigue"

    def apply(self, s: State, choice: str) -> None:
        if choice == "scroll":
            s.players[self.seat].scrolls -= 1
        else:
            s.players[self.seat].intrigue += 1
        text = "{who} gives up 1 scroll." if choice == "scroll" else "{who} gains 1 intrigue."
        s.say(self.kind, text, seat=self.seat, marks=(f"{choice}:{self.seat}",))

    def label(self, s: State, choice: str) -> str:
        return "Lose 1 scroll" if choice == "scroll" else "Gain 1 intrigue"

    def target(self, s: State, choice: str) -> str:
        return f"{choice}:{self.seat}"
