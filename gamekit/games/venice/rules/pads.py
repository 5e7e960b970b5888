"""The score pad. It works out what the expansion adds, and the arrest.

Our formulas for the base game's scoring are stand-ins, so it asks for those numbers.
"""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import SEAT_OR_NOBODY, Entries, Fact, Number, Pad

from .parts import MOST_CONTRAPTIONS
from .scoring import arrest, name_winner, score_workshop
from .state import State


def _fields(s: State, entries: Entries) -> Iterator[Fact]:
    yield Fact("points", "VP on the track, before any final scoring", Number(), each=True)
    yield Fact("intrigue", "Intrigue, before any final scoring", Number(0, 99), each=True)
    if s.workshop:
        yield Fact("da_vinci", "Who holds Da Vinci?", SEAT_OR_NOBODY)
        yield Fact("admiral", "Who holds the Admiral, aboard or not?", SEAT_OR_NOBODY)
        yield Fact("contraptions", "Unused contraptions", Number(0, MOST_CONTRAPTIONS), each=True)
    label = "VP from your base game's final scoring (council and all the rest)"
    yield Fact("base", label, Number(), each=True)
    label = "Intrigue that your base game's final scoring removes (for scrolls, say)"
    yield Fact("removed", label, Number(0, 99), each=True)
    if s.smuggled:
        label = "Intrigue that the smugglers count as for the arrest: see your rulebook"
        ours = s.numbers.smuggler_intrigue
        yield Fact("smugglers", label, Number(0, 99), default=ours, source="stand-in")
    if s.solo:
        yield Fact("doge_points", "The Doge's final VP, by your rulebook", Number())
        yield Fact("doge_intrigue", "The Doge's intrigue", Number(0, 99))
    else:
        yield Fact("coins", "Coins, only to break a tie", Number(), each=True, source="ruling")


def _score(s: State, entries: Entries) -> None:
    s.da_vinci = entries.get("da_vinci")
    s.admiral = entries.get("admiral")
    s.smugglers.intrigue = entries.get("smugglers", 0)
    s.doge.points = entries.get("doge_points", 0)
    s.doge.intrigue = entries.get("doge_intrigue", 0)
    for seat, player in enumerate(s.players):
        if not s.solo:
            player.coins = entries["coins"][seat]
        if s.workshop:
            player.contraptions = entries["contraptions"][seat]
        player.intrigue = entries["intrigue"][seat]
        on_track = entries["points"][seat]
        s.score(seat, on_track, "score.winner", "{who} has {vp} VP.", vp=on_track)
        score_workshop(s, seat)
        base = entries["base"][seat]
        text = "{who} adds {vp} VP from the base game's scoring."
        s.score(seat, base, "score.winner", text, vp=base)
        player.intrigue = max(0, player.intrigue - entries["removed"][seat])
        text = "{who} ends with {intrigue} intrigue."
        s.say("score.arrest", text, intrigue=player.intrigue, seat=seat)
    arrest(s)
    name_winner(s)


PADS = (
    Pad(
        "end",
        "Final score",
        _fields,
        _score,
        options=("workshop", "figure_points"),
        tie_breaks=("intrigue", "coins"),
    ),
)
