"""The score pad. It works out what the expansion adds, and the arrest.

Our formulas for the base game's scoring are stand-ins, so it asks for those numbers.
"""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import SEAT_OR_NOBODY, Entries, Fact, Number, Pad

from .parts import MOST_CONTRAPTIONS
from .scoring import arrest, name_winner, score_workshop
from .state import SMUGGLERS_INTRIGUE, State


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
        yield Fact("smugglers", label, Number(0, 99), default=SMUGGLERS_INTRIGUE, source="stand-in")
    if s.solo:
        yield Fact("doge_points", "The Doge's final VP, by your rulebook", Number())
        yield Fact("doge_intrigue", "The Doge's intrigue", Number(0, 99))
    else:
        yield Fact("coins", "Coins, only to break a tie", Number(), each=True, source="ruling")


def _score(s: State, entries: Entries) -> None:
    s.da_vinci, s.admiral = entries.get("da_vinci"), entries.get("admiral")
    s.smugglers.intrigue = entries.get("smugglers", 0)
    s.doge.points, s.doge.intrigue = entries.get("doge_points", 0), entries.get("doge_intrigue", 0)
    for seat, player in enumerate(s.players):
        typed = {name: value[seat] for name, value in entries.items() if isinstance(value, list)}
        player.intrigue, player.coins = typed["intrigue"], typed.get("coins", 0)
        player.contraptions = typed.get("contraptions", 0)
        s.score(seat, typed["points"], "score.winner", "{who} has {0} VP.", typed["points"])
        score_workshop(s, seat)
        text = "{who} adds {0} VP from the base game's scoring."
        s.score(seat, typed["base"], "score.winner", text, typed["base"])
        player.intrigue = max(0, player.intrigue - typed["removed"])
        s.say("score.arrest", "{who} ends with {0} intrigue.", player.intrigue, seat=seat)
    arrest(s)
    name_winner(s)


PADS = (
    Pad(
        "end",
        "Final score",
        _fields,
        _score,
        options=("workshop",),
        tie_breaks=("intrigue", "coins"),
    ),
)
