"""House rules in a game's texts, which `Option` explains to authors."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .guide import ROWS, Guide
from .rules import HOUSE_RULE, SOURCES, Rule
from .words import sentence

NUMBER = re.compile(r"\{(\w+)(:[^{}]*)?\}")  # {bribe} or {bribe:# denier}
EITHER = re.compile(r"\{(\w+)\?([^{}|]*)\|([^{}|]*)\}")  # {short?when it is on|as printed}


@dataclass(frozen=True)
class Wording:
    """Fills in texts for one table: the `values` of all house rules, of which some are `on`."""

    values: Mapping[str, Any]
    on: Collection[str]

    def text(self, template: str) -> str:
        """Braces that name no house rule are left as they are."""
        return EITHER.sub(self._either, NUMBER.sub(self._number, template))

    def _number(self, found: re.Match[str]) -> str:
        if found[1] not in self.values:
            return found[0]
        return sentence(found[0], dict(self.values), (), None)

    def _either(self, found: re.Match[str]) -> str:
        name, when_on, as_printed = found.groups()
        if name not in self.values:
            return found[0]
        return when_on if name in self.on else as_printed

    def rule(self, written: Rule, printed: Rule | None = None) -> Rule:
        """The rule filled in, and marked if it no longer reads as the `printed` one."""
        rule = replace(
            written,
            title=self.text(written.title),
            text=self.text(written.text),
            caveat=self.text(written.caveat),
        )
        if printed is None:
            return rule
        if (rule.title, rule.text, rule.caveat) == (printed.title, printed.text, printed.caveat):
            return printed
        doubt = "" if rule.source == "confirmed" else SOURCES[rule.source]
        return replace(rule, source=HOUSE_RULE, caveat=f"{doubt} {rule.caveat}".strip())

    def guide(self, written: Guide) -> Guide:
        lists: dict[str, Any] = {"tips": [self.text(tip) for tip in written.tips]}
        for name in ROWS:
            lists[name] = [self._row(row) for row in getattr(written, name)]
        return replace(written, **lists)

    def _row(self, row: Any) -> Any:
        return row._make(self.text(part) if isinstance(part, str) else part for part in row)
