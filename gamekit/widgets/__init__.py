"""The widgets. They know no game: docs/teaching.md and the authoring notebook show each one."""

from .desk import Desk
from .exercise import Exercise
from .facts import Facts
from .guide import Checklist, Guide
from .home import Contents, Home
from .page import Page
from .practice import Practice
from .quiz import Quiz
from .rulebook import Rulebook
from .scorepad import ScorePad
from .table import Table
from .walkthrough import Walkthrough

__all__ = [
    "Checklist", "Contents", "Desk", "Exercise", "Facts", "Guide", "Home", "Page", "Practice",
    "Quiz", "Rulebook", "ScorePad", "Table", "Walkthrough",
]  # fmt: skip
