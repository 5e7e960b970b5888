"""The rules of Tournay."""
