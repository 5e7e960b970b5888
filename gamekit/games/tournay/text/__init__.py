"""Tournay in words: its rules, its guide, its search and what each card does."""
