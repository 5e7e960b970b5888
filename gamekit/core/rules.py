"""A game's rules as text, read from its rules.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType

from .texts import text_file

SOURCES = {
    "confirmed": "Confirmed by a published source.",
    "unverified": "We could not check this: compare it with your rulebook.",
    "ruling": "Our ruling, where our sources are silent. Your rulebook has the last word.",
    "stand-in": "We made this value up. The printed game may differ.",
}
HOUSE_RULE = "house rule"  # the source of a rule that a table's house rules have reworded
MARKS = {**SOURCES, HOUSE_RULE: "Changed by a house rule: this is not the printed game."}


@dataclass(frozen=True)
class Rule:
    """One rule. `caveat` names a doubtful clause; `playable` is false if no move can show it.

    A rule that a house rule has reworded is still equal to the printed one.
    """

    id: str
    title: str = field(compare=False)
    text: str = field(compare=False)
    source: str = field(compare=False)
    chapter: str = ""
    caveat: str = field(default="", compare=False)
    playable: bool = True

    def __str__(self) -> str:
        return self.id


def read_rules(folder: Path, game: str) -> Mapping[str, Rule]:
    """The rules by id, in the rulebook's order. The file leaves the game's prefix off its ids."""
    rules = {}
    for chapter in tomllib.loads(text_file(folder, "rules.toml").read_text("utf-8"))["chapter"]:
        for fields in chapter["rule"]:
            rule_id = f"{game}.{fields.pop('id')}"
            rules[rule_id] = Rule(rule_id, chapter=chapter["title"], **fields)
    return MappingProxyType(rules)
