"""How Venice is drawn."""

from .panels import picture

__all__ = ["picture"]
