"""What is wrong with a teacher's notebook."""

from __future__ import annotations

import contextlib
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.views import Exercise
from gamekit.widgets.headless import run

CANNOT_BE_FAILED = (
    "cannot be failed: every play that we tried meets its goal. "
    "Narrow the goal, or give it a `wrong` line."
)


def exercises_in(path: Path) -> list[Exercise]:
    """Runs the notebook."""
    with contextlib.chdir(path.parent):
        widgets = [widget for cell in run(Path(path.name)) for widget in cell.views]
    return [widget for widget in widgets if isinstance(widget, Exercise)]


def why_unsolvable(exercise: Exercise) -> str:
    try:
        exercise.check()
    except Exception as error:  # a teacher's goal is their own code
        return f"cannot be solved. {_cause(error)}"
    return ""


def why_no_test(exercise: Exercise) -> str:
    """Why an exercise that can be solved still tells nothing of what a learner knows."""
    try:
        return "" if exercise.can_be_failed() else CANNOT_BE_FAILED
    except Exception as error:
        return f"breaks on another play than its solution. {_cause(error)}"


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, GamekitError) else f"Its goal raised {error!r}."
