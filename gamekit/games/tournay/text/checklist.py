"""The setup of a real table, a task at a time."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Task

from ..rules.setup import share
from ..rules.state import State

# The steps of setup that cite "setup.table", in order
DECKS_LAID = 0
EVENTS_LAID = 1
PLAZAS_FILLED = 2
SUPPLY_FILLED = 3


def _lilies(s: State) -> Task:
    cards = ["Activity cards", "Cards with two lilies"]
    if s.is_mixed:
        text = (
            "For each level I and II deck, shuffle its six cards with one lily or two. "
            "Put three in the deck, and box the others unseen."
        )
        return Task("expansion.mix", text, pieces=cards)
    if s.options["expansion"]:
        text = "In each level I and II deck, swap the three cards with one lily for those with two."
        was = "Swap the 18 expansion cards for base cards, as your rulebook lists: 10 cards a deck."
        return Task("expansion.swap", text, pieces=cards, was=[was])
    text = "Find the 18 cards with two lilies at the bottom right. They stay in the box."
    was = "Leave the 18 expansion cards in the box."
    return Task("expansion.swap", text, pieces=cards[1:], was=[was])


def checklist(s: State) -> Iterator[Task]:
    citizens, deniers, supply = share(s)
    rule = "setup.table"
    yield _lilies(s)
    text = "Sort the activity cards by their backs into nine decks of 10, each with its Town Crier."
    yield Task(rule, text, pieces=["Activity cards", "Town Criers"])
    text = (
        "Shuffle each deck. Lay them face down below the board: a column for each colour, with "
        "level III nearest the board."
    )
    yield Task(rule, text, ["decks"], nth=DECKS_LAID)
    text = "Shuffle the 15 events. Turn up 3 in a row above the board, without coins."
    yield Task(rule, text, ["events"], nth=EVENTS_LAID)
    text = f"Give each of the {len(s.players)} players a plaza and {deniers} deniers."
    yield Task(rule, text, pieces=["Plazas", "Coins of 1 denier"])
    text = f"Stand {citizens} yellow, {citizens} white and {citizens} red on each plaza."
    yield Task(rule, text, ["plaza"], lit=["citizens:0:*"], nth=PLAZAS_FILLED)
    text = f"Put {supply} citizens of each colour on the board as the supply, and box the rest."
    yield Task(rule, text, ["decks"], lit=["supply:*"], nth=SUPPLY_FILLED)
    text = "Keep the deniers and the damage / grey citizen tokens in reach."
    money = ["Coins of 1 denier", "Coins of 5 deniers", "Cards of 10 deniers"]
    yield Task(rule, text, pieces=[*money, "Tokens"])
    text = "Pick a start player at random. The marker stays with them all game."
    yield Task("setup.start", text, pieces=["Start marker"])
