"""Pictures as data: panels of simple shapes, which any renderer can draw."""

from . import palette
from .panel import WIDTH, Panel
from .shapes import Circle, Icon, Poly, Rect, Text, arrow, hexagon, text_width, wrap
from .svg import to_svg

__all__ = [
    "WIDTH", "Circle", "Icon", "Panel", "Poly", "Rect", "Text", "arrow", "hexagon", "palette",
    "text_width", "to_svg", "wrap",
]  # fmt: skip
