"""The engine that every game runs on. These are the names that a game's own code needs."""

from .agenda import Action, Decision, Preview, Refusal, Step, refuse, step
from .chance import Dice
from .errors import GamekitError, IllegalMove
from .facts import Entries, Fact, Pad, points_fact
from .game import Effort, Game, Option
from .guide import Entry, Line
from .kinds import SEAT, Flag, ListOf, MapOf, Number, OneOf, Words
from .match import Match
from .record import Record
from .secrets import HIDDEN, Chosen, Secret, Shuffled, is_hidden
from .state import PRIVATE, State
from .tables import Column, Rows, Sheet
from .words import count, series, with_article

__all__ = [
    "HIDDEN", "PRIVATE", "SEAT", "Action", "Chosen", "Column", "Decision", "Dice", "Effort",
    "Entries",
    "Entry", "Fact", "Flag", "Game", "GamekitError", "IllegalMove", "Line", "ListOf", "MapOf",
    "Match", "Number", "OneOf", "Option", "Pad", "Preview", "Record", "Refusal", "Rows", "Secret",
    "Sheet", "Shuffled", "State", "Step", "Words", "count", "is_hidden", "points_fact", "refuse",
    "series", "step", "with_article",
]  # fmt: skip
