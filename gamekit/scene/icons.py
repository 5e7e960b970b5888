"""Font Awesome's free solid icons, as the faicons package ships them."""

from __future__ import annotations

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

LONGEST_ENTRY = 40_000


class Glyph(NamedTuple):
    width: int
    height: int
    path: str


@cache
def _starts() -> tuple[Path, dict[str, int]]:
    """Where each icon's entry begins. Parsing all 3.6 MB would cost each kernel 15 MB."""
    spec = find_spec("faicons")
    assert spec and spec.origin
    file = Path(spec.origin).with_name("icons.json")
    data = file.read_bytes()
    ends = (found.start() for found in re.finditer(rb'": \{"(?:changes|aliases)"', data))
    return file, {data[data.rindex(b'"', 0, at) + 1 : at].decode(): at + 3 for at in ends}


@cache
def glyph(name: str) -> Glyph:
    file, starts = _starts()
    with file.open("rb") as icons:
        icons.seek(starts[name])
        entry, _ = json.JSONDecoder().raw_decode(icons.read(LONGEST_ENTRY).decode("latin-1"))
    solid = entry["svg"]["solid"]
    return Glyph(solid["width"], solid["height"], solid["path"])
