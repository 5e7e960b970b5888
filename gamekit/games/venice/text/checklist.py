"""The setup of a real table. It leaves to the rulebook every number that we made up."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Task, Teach, count

from ..rules.parts import (
    ASSISTANTS,
    BRIDGES,
    CONTRAPTIONS_PER_PLAYER,
    MISSIONS_DEALT,
    MISSIONS_KEPT,
)
from ..rules.setup import SCROLLS, deck_size
from ..rules.state import State

BEFORE = "Before you choose"
CHOOSING_MISSIONS = Teach(
    BEFORE,
    "A mission asks you to bring certain cubes to one building, and pays points and coins. You "
    "will keep two of three: choose those whose cubes are easy to get near their building.",
    ["missions"],
    ["mission:*"],
)
CHOOSING_A_DOCK = Teach(
    BEFORE,
    "Where you moor, you place an assistant and take what the first space shows. Later "
    "he works whenever you sail past. So start at buildings that give cubes for your missions.",
    ["building"],
)


def checklist(s: State) -> Iterator[Task]:
    if s.workshop:
        yield from _workshop(s)
    yield from _board(s)
    yield from _missions(s)
    yield from _players(s)
    yield Task(
        "setup.boats",
        "Moor one gondola each in turn order, then the second in reverse. Each time, place an "
        "assistant there, activate it, and move it to space 2.",
        ["canals"],
        choice=[CHOOSING_A_DOCK],
    )
    if s.smuggled:
        rivals = "the smugglers and the Doge" if s.solo else "the smugglers"
        text = f"Set up {rivals} as your rulebook says: ours are stand-ins."
        yield Task("smuggler.setup", text, ["automated"])


def _workshop(s: State) -> Iterator[Task]:
    rule = "setup.workshop"
    text = "Use the expansion's board, on the side with a card space at the top right."
    yield Task(rule, text, pieces=["Expansion board"])
    yield Task(rule, "Stand the Admiral on the Arsenal.", ["workshop"], lit=["admiral"], nth=0)
    supply = CONTRAPTIONS_PER_PLAYER * len(s.players)
    text = f"Put Da Vinci and {supply} contraptions on the Workshop."
    yield Task(rule, text, ["workshop"], lit=["da-vinci", "contraptions"], nth=0)


def _board(s: State) -> Iterator[Task]:
    rule = "setup.board"
    deal = "Deal the 12 building tiles to the sites."
    naming = f"{deal} On the expansion's board, a tile's name goes beside space 1."
    yield Task(rule, naming if s.workshop else deal, ["canals"], was=[naming])
    text = (
        "Put the end marker on the council track, where your rulebook says for this many players."
    )
    yield Task(rule, text, ["council"], lit=["marker"])
    text = "Shuffle the influence cards, and pick a first player at random."
    yield Task(rule, text, ["council"], lit=["influence"])


def _missions(s: State) -> Iterator[Task]:
    if s.workshop:
        guess = " (our guess: the expansion gives no solo number)" if s.solo else ""
        text = f"Shuffle the missions, and count off {deck_size(s)} as the deck{guess}."
        yield Task("setup.workshop", text, ["council"], ["deck"], after="setup.missions", nth=0)
        pile = count(len(s.players), "mission")
        text = f"From the rest, put {pile} at the Arsenal, the top one face up."
        yield Task("setup.workshop", text, ["workshop"], lit=["admiralty", "mission:*"])
    else:
        text = "Shuffle the missions. Count off the deck as your rulebook says."
        yield Task("setup.missions", text, ["council"], lit=["deck"], nth=0)
    yield Task(
        "setup.missions",
        f"Each player draws {MISSIONS_DEALT} from the deck, keeps {MISSIONS_KEPT} "
        "and puts 1 underneath.",
        ["missions"],
        lit=["mission:*"],
        choice=[CHOOSING_MISSIONS],
    )


def _players(s: State) -> Iterator[Task]:
    rule = "setup.player"
    text = (
        f"Everyone takes a board, 2 gondolas, a Gondolier, {ASSISTANTS} assistants "
        f"and {BRIDGES} bridges."
    )
    pieces = ["Player board", "Gondolas", "Gondolier", "Assistants", "Bridges"]
    yield Task(rule, text, pieces=pieces)
    coins = s.options["start_coins"]
    later = ""
    if s.options["late_coins"] and not s.solo:
        later = f" All but the first get {count(s.options['late_coins'], 'more coin')}."
    was = [f"Everyone starts with {coins} coins, 1 scroll, no intrigue and a favour card.{later}"]
    text = f"Everyone starts with {coins} coins, {SCROLLS} scroll and no intrigue.{later}"
    yield Task(rule, text, ["players"], lit=["coin:*", "scroll:*", "intrigue:*"], was=was)
    if s.numbers.favour_cards:
        text = "We also deal everyone a favour card: your rulebook may do so in first games only."
        yield Task(rule, text, ["missions"], lit=["card:favour"], was=was)
