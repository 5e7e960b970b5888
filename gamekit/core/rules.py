"""A game's rules as text, read from its rules.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from .texts import text_file

SOURCES = {
    "confirmed": "Confirmed by a published source.",
    "unverified": "We could not check this: compare it with your rulebook.",
    "ruling": "Our ruling, where our sources are silent. Your rulebook has the last word.",
    "stand-in": "We made this value up. The printed game may differ.",
}


@dataclass(frozen=True)
class Rule:
    """One rule. `caveat` names a doubtful clause; `playable` is false if no move can show it."""

    id: str
    title: str
    text: str
    source: str
    chapter: str = ""
    caveat: str = ""
    playable: bool = True

    def __str__(self) -> str:
        return self.id


def read_rules(folder: Path) -> Mapping[str, Rule]:
    """The rules by id, in the rulebook's order. The file leaves the game's prefix off its ids."""
    rules = {}
    for chapter in tomllib.loads(text_file(folder, "rules.toml").read_text("utf-8"))["chapter"]:
        for fields in chapter["rule"]:
            rule_id = f"{folder.name}.{fields.pop('id')}"
            rules[rule_id] = Rule(rule_id, chapter=chapter["title"], **fields)
    return MappingProxyType(rules)
