"""Pictures as data: panels of shapes and sprites, which any renderer can draw."""

from . import kit, palette
from .lettering import text_width, wrap
from .panel import WIDTH, Panel
from .seats import Holding, Standing, holdings_panel
from .shapes import Circle, Icon, Picture, Poly, Rect, Text, arrow, faded, hexagon, moved
from .sprites import add_sheet, sprite, sprite_names
from .svg import to_svg

__all__ = [
    "WIDTH", "Circle", "Holding", "Icon", "Panel", "Picture", "Poly", "Rect", "Standing", "Text",
    "add_sheet", "arrow", "faded", "hexagon", "holdings_panel", "kit", "moved", "palette",
    "sprite", "sprite_names", "text_width", "to_svg", "wrap",
]  # fmt: skip
