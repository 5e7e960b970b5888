"""How the computer plays Tournay."""

from .habits import easy
from .judgement import horizon, judge

__all__ = ["easy", "horizon", "judge"]
