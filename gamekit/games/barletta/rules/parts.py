"""What is in the box. The numbers here are the source's: all that we made up is in the tables."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gamekit.core import count

from .field import Field

ROUNDS = 6
SHORT_ROUNDS = 2  # in the short game, a house rule
SIDES = ("Italy", "France")
ITALY = 0
FRANCE = 1
POOLS = {1: 13, 2: 24, 3: 33}  # a team's ducats, by knights a side
UPGRADES = ("fight", "initiative", "armour")
DECKS = ("style", "tactics")


def enemy_of(side: int) -> int:
    return FRANCE if side == ITALY else ITALY


class Cube(NamedTuple):
    start: int  # how many each player has at first
    fight: int
    initiative: int
    lower: str  # the colour that it wears down to
    keep: int  # elements that it costs to avoid the downgrade


CUBES = {
    "black": Cube(start=1, fight=5, initiative=0, lower="orange", keep=3),
    "orange": Cube(start=2, fight=3, initiative=0, lower="yellow", keep=2),
    "yellow": Cube(start=3, fight=2, initiative=1, lower="white", keep=1),
    "white": Cube(start=4, fight=1, initiative=2, lower="", keep=0),
}
COLOURS = tuple(CUBES)  # strongest first


class Power(NamedTuple):
    """A knight's power: `amount` more of what it `gives`."""

    id: str
    gives: str
    amount: int

    @property
    def text(self) -> str:
        match self.gives:
            case "style" | "tactics":
                return f"{count(self.amount, f'extra {self.gives} card')} in setup"
            case "attack":
                return f"+{self.amount} fight value as the attacker"
            case "defence":
                return f"+{self.amount} fight value as the defender"
            case "fight" | "initiative":
                return f"+{self.amount} {self.gives} value"
            case "armour":
                return f"+{self.amount} armour"
        return "no power"

    def more(self, of: str) -> int:
        return self.amount if self.gives == of else 0


GIFTS = (*DECKS, "attack", "defence", *UPGRADES)
NO_POWER = Power("none", "", 0)


class Hero(NamedTuple):
    """A knight's card."""

    name: str
    letter: str
    side: int
    health: int
    power: Power
    source: str

    @property
    def first_name(self) -> str:
        return self.name.split()[0]


class Pattern(NamedTuple):
    """Steps and sword, all relative to the facing before the move."""

    steps: tuple[int, ...]
    sword: int


class Style(NamedTuple):
    name: str
    patterns: Mapping[str, Pattern]  # by their steps, as in "FL-F"
    bonus: int
    source: str


# The moments at which a tactics card may be played.
WINDOWS = {
    "step": "when you take a bonus step",
    "lull": "in the lull between moving and fighting",
    "reveal": "when the bids are revealed",
    "hit": "when you have lost a fight",
}


class Tactic(NamedTuple):
    name: str
    effect: str
    amount: int
    colour: str  # of the cubes that it gives
    windows: tuple[str, ...]
    source: str

    @property
    def text(self) -> str:
        notches = "a notch" if self.amount == 1 else f"{self.amount} notches"
        return {
            "step": "Pays for a bonus step.",
            "turn": f"Turn one of your knights {notches}.",
            "heal": f"Heal a knight of yours by up to {self.amount}.",
            "cube": f"{self.colour.capitalize()} cubes +{self.amount}.",
            "taunt": f"An enemy pool loses {self.amount}.",
            "fight": f"Fight value +{self.amount}.",
            "initiative": f"Initiative value +{self.amount}.",
            "shield": f"Take {self.amount} less damage.",
        }[self.effect]

    @property
    def when(self) -> str:
        return ", or ".join(WINDOWS[window] for window in self.windows)


@dataclass(frozen=True, eq=False)
class Parts:
    field: Field
    blocks: int
    track: int  # the spaces on each side of the initiative track
    coins: tuple[int, ...]  # the first space beyond each coin icon
    individual_pool: int
    heroes: Mapping[str, Hero]
    upgrades: Mapping[str, tuple[int, ...]]
    styles: Mapping[str, Style]
    tactics: Mapping[str, Tactic]
    base: str  # the base card's id
    decks: Mapping[str, tuple[str, ...]]

    def deck_of(self, card: str) -> str:
        return "style" if card in self.styles else "tactics"

    def title(self, card: str) -> str:
        return self.styles[card].name if card in self.styles else self.tactics[card].name
