"""How Tournay is drawn."""

from .legend import illustrated
from .look import LOOK
from .panels import picture

__all__ = ["LOOK", "illustrated", "picture"]
