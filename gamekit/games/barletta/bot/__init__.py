"""How the computer plays Barletta."""

from .judgement import easy, judge

__all__ = ["easy", "judge"]
