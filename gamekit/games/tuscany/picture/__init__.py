"""How Tuscany is drawn."""

from .box import contents
from .legend import illustrated
from .look import LOOK
from .panels import picture

__all__ = ["LOOK", "contents", "illustrated", "picture"]
