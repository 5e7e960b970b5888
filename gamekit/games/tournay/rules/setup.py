"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import step

from .expansion import leave_out
from .parts import DECKS, EVENT_DECK, PRESTIGE_LEVEL, QUEUE
from .state import State
from .turn import begin_turn
from .vocabulary import COLOURS

ADVANCED_SUPPLY = {2: 5, 3: 6, 4: 7}  # by the number of players


class Share(NamedTuple):
    """What a game starts with. Citizens are counted per colour."""

    citizens: int
    deniers: int
    supply: int


def share(s: State) -> Share:
    if s.options["advanced"]:
        return Share(citizens=1, deniers=9, supply=ADVANCED_SUPPLY[len(s.players)])
    return Share(citizens=2, deniers=6, supply=3)


def setup(s: State) -> None:
    s.then(
        step(add_expansion),
        step(shuffle_decks),
        step(lay_events),
        step(fill_plazas),
        step(fill_supply),
        step(choose_first),
        step(begin_turn),
    )


def add_expansion(s: State) -> None:
    marks = tuple(f"deck:{deck}" for deck, (_, level) in DECKS.items() if level < PRESTIGE_LEVEL)
    if s.is_mixed:
        s.left_out = leave_out(s.parts, s.box, s.dice(), ())
        text = "Each level I and II deck gets three of its six cards with lilies, at random."
        s.say("expansion.mix", text, marks=marks)
    elif s.options["expansion"]:
        text = "In each level I and II deck, expansion cards replace base cards. Each still has 10."
        s.say("expansion.swap", text, marks=marks)


def shuffle_decks(s: State) -> None:
    cards = list(s.box)
    for card in s.left_out:
        cards.remove(card)
    for card in s.shuffled(cards):
        s.decks[s.card(card).deck].append(card)
    text = "Shuffle the nine decks, each with its Town Crier, and lay them face down."
    s.say("setup.table", text, marks=tuple(f"deck:{deck}" for deck in DECKS))
    s.say("info.hidden", "Nobody looks into a deck. Of a hand, rivals see only the backs.")


def lay_events(s: State) -> None:
    s.queue = [s.decks[EVENT_DECK].pop(0) for _ in range(QUEUE)]
    names = tuple(s.card(event).name for event in s.queue)
    marks = tuple(f"event:{slot + 1}" for slot in range(QUEUE))
    text = "Shuffle the events and turn up three, without coins: {events}."
    s.say("setup.table", text, events=names, marks=marks)


def fill_plazas(s: State) -> None:
    citizens, deniers, _ = share(s)
    for player in s.players:
        player.standing = dict.fromkeys(COLOURS, citizens)
        player.deniers = deniers
    marks = tuple(f"citizens:{seat}:{colour}" for seat in s.seats for colour in COLOURS)
    text = (
        "Everyone takes {deniers} deniers, "
        "and puts {citizens:# citizen} of each colour on their plaza, ready."
    )
    s.say("setup.table", text, citizens=citizens, deniers=deniers, marks=marks)


def fill_supply(s: State) -> None:
    citizens = share(s).supply
    s.supply = dict.fromkeys(COLOURS, citizens)
    marks = tuple(f"supply:{colour}" for colour in COLOURS)
    text = "Put {citizens} citizens of each colour in the supply. The rest stay in the box."
    s.say("setup.table", text, citizens=citizens, marks=marks)


def choose_first(s: State) -> None:
    s.first = s.dice().pick(s.seats)
    s.mover = s.first
    s.round = 1
    s.say("setup.start", "{who} takes the start marker, and keeps it all game.", seat=s.first)
