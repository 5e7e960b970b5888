"""How the computer plays Caylus."""

from .judgement import easy, judge

__all__ = ["easy", "judge"]
