"""A painter for a host with no canvas. It sends each panel as SVG, and then only what changes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamekit.scene import Panel
from gamekit.scene.svg import element, symbols_in

MOST_KEPT = 32  # differences, since a whole class needs the same few at the same moment


class Difference(NamedTuple):
    """As JSON, `Picture` in web/types.d.ts. It holds on to the two panels whose ids name it."""

    before: Panel | None
    after: Panel
    json: str
    symbols: Mapping[str, str]


_differences: dict[tuple[int, int], Difference] = {}


def _parts(before: Panel | None, after: Panel) -> list[str | list[int]]:
    """New elements, and runs of old ones as their first place and their number."""
    places = {shape: at for at, shape in enumerate(before.shapes if before else ())}
    parts: list[str | list[int]] = []
    for shape in after.shapes:
        at = places.get(shape)
        last = parts[-1] if parts else ""
        if at is None:
            parts.append(element(shape))
        elif isinstance(last, list) and sum(last) == at:
            last[1] += 1
        else:
            parts.append([at, 1])
    return parts


def _difference(before: Panel | None, after: Panel) -> Difference:
    key = (id(before), id(after))
    if key not in _differences:
        if len(_differences) >= MOST_KEPT:
            del _differences[next(iter(_differences))]
        parts = _parts(before, after)
        picture = {"name": after.name, "size": [after.width, after.height], "parts": parts}
        markup = "".join(part for part in parts if isinstance(part, str))
        _differences[key] = Difference(before, after, json.dumps(picture), symbols_in(markup))
    return _differences[key]


class Sketch:
    """What one browser has been sent. web/sketch.js is the other half."""

    def __init__(self) -> None:
        self._sent: dict[str, Panel] = {}
        self._symbols_sent: set[str] = set()
        self._waiting: list[Difference] = []

    def paint(self, panels: Sequence[Panel]) -> dict[str, str]:
        for panel in panels:
            before = self._sent.get(panel.name)
            self._sent[panel.name] = panel
            if before is None or (before is not panel and before.shapes != panel.shapes):
                self._waiting.append(_difference(before, panel))
        return {panel.name: panel.name for panel in panels}

    def take(self) -> tuple[list[str], dict[str, str]]:
        """The pictures that have changed, each as JSON, and the sprites that they bring."""
        waiting = self._waiting
        self._waiting = []
        symbols = {}
        for difference in waiting:
            for name in difference.symbols.keys() - self._symbols_sent:
                symbols[name] = difference.symbols[name]
        self._symbols_sent.update(symbols)
        return [difference.json for difference in waiting], dict(sorted(symbols.items()))
