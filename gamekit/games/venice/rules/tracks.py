"""Coins, VP, scrolls, intrigue and the council track, with their limits."""

from __future__ import annotations

from .ending import check_end
from .parts import MOST_SCROLLS
from .state import Cause, State
from .vocabulary import TRACKS

FIELDS = {"coin": "coins", "scroll": "scrolls", "intrigue": "intrigue", "council": "council"}
GAINS = {track: f"{{1}}: {{who}} gains {{0:# {noun}}}{{2}}." for track, noun in TRACKS.items()}
GAINS["council"] = "{1}: {who} climbs {0:# council space}{2}."
LOSSES = {track: f"{{1}}: {{who}} loses {{0:# {noun}}}." for track, noun in TRACKS.items()}


def gain(s: State, seat: int, cause: Cause, track: str, amount: int, why: str = "") -> None:
    marks = (f"{track}:{seat}",)
    if track == "vp":
        s.score(seat, amount, cause.rule, GAINS[track], amount, cause.name, why, marks=marks)
        return
    player = s.players[seat]
    setattr(player, FIELDS[track], getattr(player, FIELDS[track]) + amount)
    s.say(cause.rule, GAINS[track], amount, cause.name, why, seat=seat, marks=marks)
    if track == "council":
        check_end(s)
    elif player.scrolls > MOST_SCROLLS:
        text = "The scroll track stops at {0}, so {who} loses the {1} over."
        s.say("supply.limits", text, MOST_SCROLLS, player.scrolls - MOST_SCROLLS, seat=seat)
        player.scrolls = MOST_SCROLLS


def lose(s: State, seat: int, cause: Cause, track: str, amount: int) -> None:
    """Nothing falls below 0."""
    player, marks = s.players[seat], (f"{track}:{seat}",)
    if track == "vp":
        amount = min(amount, s.points["points"][seat])
        s.score(seat, -amount, cause.rule, LOSSES[track], amount, cause.name, marks=marks)
        return
    had = getattr(player, FIELDS[track])
    setattr(player, FIELDS[track], max(0, had - amount))
    text = LOSSES[track] if had else "{1}: {who} has no {2} to lose."
    s.say(cause.rule, text, min(had, amount), cause.name, FIELDS[track], seat=seat, marks=marks)


def gain_per_rival(s: State, seat: int, cause: Cause, track: str, rate: int, kind: str) -> None:
    mine, calmer = s.players[seat].intrigue, kind == "calmer"
    if s.smuggled:
        text = "The smugglers count as one rival, with {0} intrigue."
        s.say("smuggler.rival", text, s.smugglers.intrigue, marks=("smugglers",))
    rivals = sum(theirs < mine if calmer else theirs > mine for theirs in s.rival_intrigue(seat))
    have = "rival has" if rivals == 1 else "rivals have"
    why = f", as {rivals} {have} {'less' if calmer else 'more'} than {mine} intrigue"
    gain(s, seat, cause, track, rate * rivals, why)


def stir_up_rivals(s: State, seat: int, cause: Cause, amount: int) -> None:
    for rival in s.clockwise(seat)[1:]:
        gain(s, rival, cause, "intrigue", amount)
    if s.solo:
        s.doge.intrigue += amount
        s.say(cause.rule, "{1}: the Doge gains {0} intrigue.", amount, cause.name, marks=("doge",))
