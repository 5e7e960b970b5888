"""How Tournay is drawn."""

from .table_art import picture

__all__ = ["picture"]
