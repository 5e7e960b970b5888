"""How Caylus is drawn."""

from .legend import legend
from .panels import picture

__all__ = ["legend", "picture"]
