"""How the computer plays Tournay."""

from .habits import easy, horizon, judge

__all__ = ["easy", "horizon", "judge"]
