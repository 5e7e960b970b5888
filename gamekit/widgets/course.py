"""Hubs that were set up from version 0.1's jupyterhub_config.py import this."""

from gamekit.views.notebooks import NOTEBOOKS

__all__ = ["NOTEBOOKS"]
