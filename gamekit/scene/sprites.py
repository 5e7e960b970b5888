"""Sprite sheets: SVG files of symbols. A symbol's id begins with its sheet's name."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from .shapes import Sprite

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")

_sheets = {"common": Path(__file__).with_name("sprites.svg")}


class Definition(NamedTuple):
    """A symbol or a gradient, and the ids of the others that it uses."""

    markup: str
    uses: frozenset[str]
    aspect: float  # a symbol's height to its width


def add_sheet(name: str, file: Path) -> None:
    """Say where the symbols "NAME-…" are. The file is read when one is first drawn."""
    _sheets[name] = file


@cache
def _elements(sheet: str) -> dict[str, ElementTree.Element]:
    root = ElementTree.parse(_sheets[sheet]).getroot()
    return {element.attrib["id"]: element for element in root if "id" in element.attrib}


def sprite_names(sheet: str) -> list[str]:
    return [name for name, element in _elements(sheet).items() if "viewBox" in element.attrib]


@cache
def definition(name: str) -> Definition:
    sheet = name.partition("-")[0]
    if sheet not in _sheets or name not in _elements(sheet):
        raise LookupError(f"No sprite sheet has a symbol named {name!r}.")
    element = _elements(sheet)[name]
    uses = set()
    for part in element.iter():
        for link in (part.get("href", ""), part.get("fill", ""), part.get("stroke", "")):
            if link.startswith("url(#") or link == part.get("href"):
                uses.add(link.removeprefix("url(").strip("#)"))
    _, _, width, height = map(float, element.get("viewBox", "0 0 1 1").split())
    markup = ElementTree.tostring(element, encoding="unicode")
    return Definition(markup, frozenset(uses), height / width)


def definitions(wanted: Iterable[str]) -> dict[str, str]:
    """The markup of these symbols and of all that they use, by id."""
    found: dict[str, str] = {}
    waiting = sorted(set(wanted))
    while waiting:
        name = waiting.pop()
        if name not in found:
            found[name] = definition(name).markup
            waiting += sorted(definition(name).uses)
    return found


@lru_cache(maxsize=256)
def sprite(
    name: str,
    x: float,
    y: float,
    width: float,
    colour: str = "",
    *,
    alpha: float = 1,
    flip: bool = False,
    turn: float = 0,
) -> Sprite:
    """A symbol centred on a point. `colour` is its `currentColor`; `turn` is degrees clockwise."""
    height = round(width * definition(name).aspect, 1)
    return Sprite(name, x, y, width, height, colour, alpha, flip, turn)
