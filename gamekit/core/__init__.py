"""The engine that every game runs on. These are the names that a game's own code needs."""

from .agenda import Action, Decision, Preview, Refusal, Step, refuse, step
from .box import Content, Task
from .chance import Dice
from .errors import GamekitError, IllegalMove
from .facts import (
    Entries,
    Fact,
    Pad,
    Phase,
    left_to_settle,
    phase_fact,
    pile_fact,
    points_fact,
    start_from,
)
from .game import Edition, Effort, Game, Option
from .guide import Entry, Line, Teach
from .kinds import SEAT, SEAT_OR_NOBODY, Flag, ListOf, MapOf, Number, OneOf, Words, matching
from .look import Look, Phases, Term
from .match import Match
from .record import Record
from .secrets import HIDDEN, Chosen, Secret, Shuffled, is_hidden
from .state import PRIVATE, State, leaders
from .tables import Column, Rows, Sheet
from .words import count, series, with_article

__all__ = [
    "HIDDEN", "PRIVATE", "SEAT", "SEAT_OR_NOBODY", "Action", "Chosen", "Column", "Content",
    "Decision", "Dice", "Edition", "Effort", "Entries", "Entry", "Fact", "Flag", "Game",
    "GamekitError", "IllegalMove", "Line", "ListOf", "Look", "MapOf", "Match", "Number", "OneOf",
    "Option", "Pad", "Phase", "Phases", "Preview", "Record", "Refusal", "Rows", "Secret", "Sheet",
    "Shuffled", "State", "Step", "Task", "Teach", "Term", "Words", "count", "is_hidden", "leaders",
    "left_to_settle", "matching", "phase_fact", "pile_fact", "points_fact", "refuse", "series",
    "start_from", "step", "with_article",
]  # fmt: skip
