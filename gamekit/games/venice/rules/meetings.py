"""Other gondolas: passing them, and docking behind them."""

from __future__ import annotations

from gamekit.core import Decision, step

from .parts import OWNER, SMUGGLERS
from .state import State


def moor(s: State, boat: str, place: str) -> None:
    """Join the end of a dock's queue. Each gondola there scores for all those behind it."""
    ahead = s.queue(place)
    s.moored[boat] = place
    for berth, other in enumerate(ahead):
        if other in SMUGGLERS:
            continue
        seat = OWNER[other]
        behind = len(ahead) - berth
        text = "{boat} has {behind:# gondola} behind it: {who} gains {behind} VP."
        marks = (f"boat:{other}", f"vp:{seat}")
        s.score(seat, behind, "meet.dock", text, behind=behind, boat=other, marks=marks)


def meet(s: State, boat: str, other: str) -> None:
    """A passing gondola meets a rival's or a smuggler's."""
    mover = OWNER[boat]
    admirals = s.admirals_boat()
    marks = (f"boat:{boat}", f"boat:{other}")
    if admirals in (boat, other):
        text = "{boat} meets {other}. The Admiral is in {admirals}, so nobody gains intrigue."
        s.say("admiral.meeting", text, boat=boat, other=other, admirals=admirals, marks=marks)
    elif other in SMUGGLERS:
        text = "{boat} meets the smugglers' {other}, and only {who} pays for it."
        s.say("smuggler.meet", text, boat=boat, other=other, seat=mover, marks=marks)
        s.then(step(_pay_for, mover, "smuggler.meet"))
    else:
        rival = OWNER[other]
        text = "{boat} meets {other}, and both {payers:who} pay for it."
        s.say("meet.pass", text, boat=boat, other=other, payers=(mover, rival), marks=marks)
        s.then(step(_pay_for, mover, "meet.pass"), step(_pay_for, rival, "meet.pass"))


def _pay_for(s: State, seat: int, rule: str) -> None:
    if s.players[seat].scrolls:
        s.then(Meeting(seat, rule))
    else:
        s.players[seat].intrigue += 1
        text = "{who} has no scroll, and gains 1 intrigue."
        s.say(rule, text, seat=seat, marks=(f"intrigue:{seat}",))


class Meeting(Decision[State, str]):
    kind: str  # the rule: a meeting with a rival, or with a smuggler
    rule = "meet.pass"
    verb = "meet"

    def prompt(self, s: State) -> str:
        where = s.place(s.route.here).the
        return f"A meeting at {where}: lose 1 scroll, or gain 1 intrigue."

    def options(self, s: State) -> tuple[str, ...]:
        return "scroll", "intrigue"

    def apply(self, s: State, choice: str) -> None:
        if choice == "scroll":
            s.players[self.seat].scrolls -= 1
            text = "{who} gives up 1 scroll."
        else:
            s.players[self.seat].intrigue += 1
            text = "{who} gains 1 intrigue."
        s.say(self.kind, text, seat=self.seat, marks=(f"{choice}:{self.seat}",))

    def label(self, s: State, choice: str) -> str:
        return "Lose 1 scroll" if choice == "scroll" else "Gain 1 intrigue"

    def target(self, s: State, choice: str) -> str:
        return f"{choice}:{self.seat}"
