"""The automated rivals: two smugglers with one or two players, and the Doge in a solo game."""

from __future__ import annotations

from gamekit.core import step

from .assistants import advance, cannot_advance
from .ending import check_end, pile_taken_from
from .meetings import moor
from .parts import SMUGGLERS
from .state import Cause, State
from .tracks import gain
from .vocabulary import DOGE
from .workshop import put_ashore


def shuffle_smugglers(s: State) -> None:
    s.smugglers.decks = {boat: s.shuffled(s.parts.tiles) for boat in SMUGGLERS}


def smuggle(s: State, boat: str, rule: str = "smuggler.move") -> None:
    deck = s.smugglers.decks[boat]
    if not deck:
        deck += s.shuffled(s.parts.tiles)
        s.say(rule, "The deck of smuggler {0} is used up, and is reshuffled.", boat)
    tile, left = deck.pop(0), s.moored.pop(boat, None)
    path = (f"place:{left}", f"place:{tile}") if left else ()
    text = "Smuggler {0} draws {1}, and docks there."
    s.say(rule, text, boat, s.place(tile).the, marks=(f"boat:{boat}",), path=path)
    if s.round:
        moor(s, boat, tile)
    else:
        s.moored[boat] = tile  # in setup, nobody scores
    if cannot_advance(s, s.smugglers.assistants, tile) is None:
        advance(s, None, tile, rule)


def doge_turn(s: State) -> None:
    doge = s.doge
    if not doge.deck:  # only a position or an owner's own cards can bring this about
        doge.deck, doge.played = s.shuffled(doge.played), ()
    number = doge.deck.pop(0)
    doge.played += (number,)
    card = s.parts.doge[number]
    text = "The Doge plays card {0}: {1}."
    s.say("doge.turn", text, number, DOGE.wording(card.effects), marks=("doge",))
    if card.recall and s.workshop:
        s.then(step(recall_figures, number))
    for term, args, _ in card.effects:
        if term == "mission":
            _take_mission(s)
        elif term == "reshuffle":
            shuffle_smugglers(s)
        elif term == "rivals":
            gain(s, 0, Cause("The Doge", "doge.turn", ""), "intrigue", args[0])
        else:
            setattr(doge, term, getattr(doge, term) + args[0])
    check_end(s)


def _take_mission(s: State) -> None:
    if not s.deck:
        s.say("doge.turn", "The deck is empty, so he gets none.", marks=("deck",))
        return
    mission = s.mission(s.deck.pop(0))
    s.doge.missions += (mission.id,)
    text = "It is {0}, worth {1} VP to him at the end."
    s.say("doge.turn", text, mission.name, mission.points, marks=("deck",))
    if not s.deck:
        pile_taken_from(s)


def recall_figures(s: State, number: str) -> None:
    if s.admiral is None and s.da_vinci is None:
        return
    text = "Card {0} sends the figures home: the Admiral to the Arsenal, Da Vinci to the Workshop."
    s.say("doge.recall", text, number, marks=("admiral", "da-vinci"))
    put_ashore(s, "doge.recall")
    s.admiral = s.da_vinci = None
