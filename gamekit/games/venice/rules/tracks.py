"""Coins, VP, scrolls, intrigue and the council track, with their limits."""

from __future__ import annotations

from gamekit.core import count

from .ending import check_end
from .state import Cause, Player, State
from .vocabulary import TRACKS

FIELDS = {"coin": "coins", "scroll": "scrolls", "intrigue": "intrigue", "council": "council"}


def _amount(track: str) -> str:
    """The part of a template that reads "2 coins" or "1 council space"."""
    return "{amount:# " + TRACKS[track] + "}"


def gain(s: State, seat: int, cause: Cause, track: str, amount: int, why: str = "") -> None:
    verb = "climbs " if track == "council" else "gains "
    text = "{cause}: {who} " + verb + _amount(track) + "{why}."
    marks = (f"{track}:{seat}",)
    if track == "vp":
        s.score(
            seat, amount, cause.rule, text, amount=amount, cause=cause.name, why=why, marks=marks
        )
        return
    change(s.players[seat], track, amount)
    s.say(cause.rule, text, amount=amount, cause=cause.name, why=why, seat=seat, marks=marks)
    if track == "council":
        check_end(s)
    if track == "scroll":
        _lose_excess_scrolls(s, seat)


def held(player: Player, track: str) -> int:
    amount: int = getattr(player, FIELDS[track])
    return amount


def change(player: Player, track: str, amount: int) -> None:
    setattr(player, FIELDS[track], held(player, track) + amount)


def _lose_excess_scrolls(s: State, seat: int) -> None:
    player = s.players[seat]
    limit = s.numbers.most_scrolls
    if player.scrolls > limit:
        text = "The scroll track stops at {limit}, so {who} loses the {excess} over."
        s.say("supply.limits", text, limit=limit, excess=player.scrolls - limit, seat=seat)
        player.scrolls = limit


def lose(s: State, seat: int, cause: Cause, track: str, amount: int) -> None:
    """Nothing falls below 0."""
    text = "{cause}: {who} loses " + _amount(track) + "."
    marks = (f"{track}:{seat}",)
    if track == "vp":
        lost = min(amount, s.points["points"][seat])
        s.score(seat, -lost, cause.rule, text, amount=lost, cause=cause.name, marks=marks)
        return
    player = s.players[seat]
    lost = min(amount, held(player, track))
    change(player, track, -lost)
    if not lost:
        text = "{cause}: {who} has no {what} to lose."
    s.say(
        cause.rule, text, amount=lost, cause=cause.name, what=FIELDS[track], seat=seat, marks=marks
    )


def gain_per_rival(s: State, seat: int, cause: Cause, track: str, rate: int, kind: str) -> None:
    """Gain once for each rival who has less intrigue (is calmer), or who has more."""
    if s.smuggled:
        text = "The smugglers count as one rival, with {intrigue} intrigue."
        s.say("smuggler.rival", text, intrigue=s.smugglers.intrigue, marks=("smugglers",))
    mine = s.players[seat].intrigue
    if kind == "calmer":
        rivals = sum(theirs < mine for theirs in s.rival_intrigue(seat))
        compared = "less"
    else:
        rivals = sum(theirs > mine for theirs in s.rival_intrigue(seat))
        compared = "more"
    why = f", as {count(rivals, 'rival has|rivals have')} {compared} intrigue"
    gain(s, seat, cause, track, rate * rivals, why)


def stir_up_rivals(s: State, seat: int, cause: Cause, amount: int) -> None:
    """Each rival gains intrigue, which no scroll prevents."""
    for rival in s.clockwise(seat)[1:]:
        gain(s, rival, cause, "intrigue", amount)
    if s.solo:
        s.doge.intrigue += amount
        text = "{cause}: the Doge gains {amount} intrigue."
        s.say(cause.rule, text, amount=amount, cause=cause.name, marks=("doge",))
