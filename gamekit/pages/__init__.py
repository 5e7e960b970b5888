"""Notebooks as pages: what the server and the site builder both start from."""

from pathlib import Path

JUPYTER = Path(__file__).with_name("jupyter")  # our page template and our kernel
