"""How the computer plays Venice."""

from .outlook import judge
from .thumb import easy

__all__ = ["easy", "judge"]
