"""How the computer plays Tuscany."""

from .habits import easy
from .outlook import EFFORT, judge

__all__ = ["EFFORT", "easy", "judge"]
