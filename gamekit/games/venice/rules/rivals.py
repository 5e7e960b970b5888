"""The automated rivals: two smugglers with one or two players, and the Doge in a solo game."""

from __future__ import annotations

from gamekit.core import step
from gamekit.core.effects import Effect

from .assistants import advance, cannot_advance
from .ending import check_end, pile_taken_from
from .meetings import moor
from .parts import SMUGGLERS
from .state import SOLO_SEAT, Cause, State
from .tracks import gain
from .vocabulary import DOGE
from .workshop import put_ashore


def shuffle_smugglers(s: State) -> None:
    s.smugglers.decks = {boat: s.shuffled(s.parts.smuggler_decks[boat]) for boat in SMUGGLERS}


def smuggle(s: State, boat: str, rule: str = "smuggler.move") -> None:
    """A smuggler jumps to the building on its next card, docks, and advances an assistant."""
    deck = s.smugglers.decks[boat]
    if not deck:
        deck += s.shuffled(s.parts.smuggler_decks[boat])
        s.say(rule, "The deck of smuggler {boat} is used up, and is reshuffled.", boat=boat)
    tile = deck.pop(0)
    left = s.moored.pop(boat, None)
    path = (f"place:{left}", f"place:{tile}") if left else ()
    text = "Smuggler {boat} draws {place}, and docks there."
    s.say(rule, text, boat=boat, place=s.place(tile).the, marks=(f"boat:{boat}",), path=path)
    if s.round:
        moor(s, boat, tile)
    else:
        s.moored[boat] = tile  # in setup, nobody scores
    if cannot_advance(s, None, tile) is None:
        advance(s, None, tile, rule)


def doge_turn(s: State) -> None:
    doge = s.doge
    if not doge.deck:  # only a position or an owner's own cards can bring this about
        doge.deck = s.shuffled(doge.played)
        doge.played = ()
    number = doge.deck.pop(0)
    doge.played += (number,)
    card = s.parts.doge[number]
    text = "The Doge plays card {card}: {effect}."
    s.say("doge.turn", text, card=number, effect=DOGE.wording(card.effects), marks=("doge",))
    if card.recall and s.workshop:
        s.then(step(recall_figures, number))
    for effect in card.effects:
        _doge_effect(s, effect)
    check_end(s)


def _doge_effect(s: State, effect: Effect) -> None:
    if effect.term == "council":
        s.doge.council += effect.args[0]
    elif effect.term == "points":
        s.doge.points += effect.args[0]
    elif effect.term == "intrigue":
        s.doge.intrigue += effect.args[0]
    elif effect.term == "rivals":
        gain(s, SOLO_SEAT, Cause("The Doge", "doge.turn", ""), "intrigue", effect.args[0])
    elif effect.term == "mission":
        _take_mission(s)
    else:
        shuffle_smugglers(s)


def _take_mission(s: State) -> None:
    if not s.deck:
        s.say("doge.turn", "The deck is empty, so he gets none.", marks=("deck",))
        return
    mission = s.mission(s.deck.pop(0))
    s.doge.missions += (mission.id,)
    text = "It is {mission}, which he scores at the end."
    s.say(
        "doge.turn",
        text,
        card=mission.id.upper(),
        vp=mission.points,
        mission=mission.the,
        marks=("deck",),
    )
    if not s.deck:
        pile_taken_from(s)


def recall_figures(s: State, number: str) -> None:
    if s.admiral is None and s.da_vinci is None:
        return
    text = (
        "Card {card} sends the figures home: the Admiral to the Arsenal, Da Vinci to the Workshop."
    )
    s.say("doge.recall", text, card=number, marks=("admiral", "da-vinci"))
    put_ashore(s, "doge.recall")
    s.admiral = None
    s.da_vinci = None
