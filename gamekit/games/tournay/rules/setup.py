"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gamekit.core import Line, step

from .parts import DECKS, EVENT_DECK, QUEUE
from .state import State
from .turn import begin_turn
from .vocabulary import COLOURS

DECK_MARKS = tuple(f"deck:{deck}" for deck in DECKS)


class Share(NamedTuple):
    """What a game starts with. Citizens are counted per colour."""

    citizens: int
    deniers: int
    supply: int


def share(s: State) -> Share:
    return Share(1, 9, 3 + len(s.players)) if s.options["advanced"] else Share(2, 6, 3)


def setup(s: State) -> None:
    steps = (shuffle_decks, lay_events, fill_plazas, fill_supply, choose_first, begin_turn)
    s.then(*map(step, steps))
    if s.options["expansion"]:
        text = "In each level I and II deck, expansion cards replace base cards. Each still has 10."
        s.say("expansion.swap", text, marks=tuple(m for m in DECK_MARKS if m[-1] != "3"))


def shuffle_decks(s: State) -> None:
    for card in s.shuffled(s.box):
        s.decks[s.card(card).deck].append(card)
    text = "Shuffle the nine decks, each with its Town Crier, and lay them face down."
    s.say("setup.table", text, marks=DECK_MARKS)
    s.say("info.hidden", "Nobody looks into a deck. Of a hand, rivals see only the backs.")


def lay_events(s: State) -> None:
    s.queue = [s.decks[EVENT_DECK].pop(0) for _ in range(QUEUE)]
    names = tuple(s.card(event).name for event in s.queue)
    marks = tuple(f"event:{slot + 1}" for slot in range(QUEUE))
    s.say(
        "setup.table",
        "Shuffle the events and turn up three, without coins: {0}.",
        names,
        marks=marks,
    )


def fill_plazas(s: State) -> None:
    citizens, deniers, _ = share(s)
    for player in s.players:
        player.standing, player.deniers = dict.fromkeys(COLOURS, citizens), deniers
    marks = tuple(f"citizens:{seat}:{colour}" for seat in s.seats for colour in COLOURS)
    text = "Everyone takes {1} deniers, and stands {0:# citizen} of each colour on their plaza."
    s.say("setup.table", text, citizens, deniers, marks=marks)


def fill_supply(s: State) -> None:
    s.supply = dict.fromkeys(COLOURS, share(s).supply)
    text = "Put {0} citizens of each colour in the supply. The rest stay in the box."
    s.say("setup.table", text, share(s).supply, marks=tuple(f"supply:{c}" for c in COLOURS))


def choose_first(s: State) -> None:
    s.first = s.mover = s.dice().pick(s.seats)
    s.round = 1
    s.say("setup.start", "{who} takes the start marker, and keeps it all game.", seat=s.first)


def checklist(s: State) -> Iterator[Line]:
    citizens, deniers, supply = share(s)
    if s.options["expansion"]:
        text = (
            "Swap the 18 expansion cards for base cards, as your rulebook lists: 10 cards a deck."
        )
        yield Line("expansion.swap", text)
    else:
        yield Line("expansion.swap", "Leave the 18 expansion cards in the box.")
    for text in (
        "Sort the activity cards by their backs into nine decks of 10, each with its Town Crier.",
        "Shuffle each deck. Lay them face down below the board: a column for each colour, with "
        "level III nearest the board.",
        "Shuffle the 15 events. Turn up 3 in a row above the board, without coins.",
        f"Give each of the {len(s.players)} players a plaza and {deniers} deniers.",
        f"Stand {citizens} yellow, {citizens} white and {citizens} red on each plaza.",
        f"Put {supply} citizens of each colour on the board as the supply, and box the rest.",
        "Keep the deniers and the damage / grey citizen tokens in reach.",
    ):
        yield Line("setup.table", text)
    yield Line("setup.start", "Pick a start player at random. The marker stays with them all game.")
