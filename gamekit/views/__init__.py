"""What people see and use, with no Jupyter in it: a message goes in, and a frame comes out.

`gamekit.widgets` has each of these under the same name, for a notebook.
"""

from .bench import Bench
from .box.checklist import Checklist
from .box.guide import Guide
from .box.scorepad import ScorePad
from .desk import Desk
from .lesson.exercise import Exercise
from .lesson.practice import Practice
from .lesson.quiz import Quiz
from .lesson.spotlight import Spotlight
from .lesson.walkthrough import Walkthrough
from .pages.bar import Page
from .pages.facts import Facts
from .pages.home import Contents, Home
from .pages.rulebook import Rulebook
from .table import Table

__all__ = [
    "Bench", "Checklist", "Contents", "Desk", "Exercise", "Facts", "Guide", "Home", "Page",
    "Practice", "Quiz", "Rulebook", "ScorePad", "Spotlight", "Table", "Walkthrough",
]  # fmt: skip
