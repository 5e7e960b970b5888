"""How the engine's objects show themselves in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from .events import Event

CELL = 'style="text-align:{};padding:2px 8px"'


def _cell(tag: str, value: object) -> str:
    side = "right" if isinstance(value, int | float) else "left"
    return f"<{tag} {CELL.format(side)}>{escape(str(value))}</{tag}>"


def table_html(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(_cell("th", heading) for heading in headings)
    body = "".join(f"<tr>{''.join(_cell('td', value) for value in row)}</tr>" for row in rows)
    style = "font-size:14px;table-layout:auto;border-collapse:collapse;margin:8px 0"
    return f'<table style="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


class ScoreSheet(list[Event]):
    """Score lines. A notebook shows them as a table, with each player's total."""

    def __init__(self, lines: Iterable[Event], names: Sequence[str]) -> None:
        super().__init__(lines)
        self.names = names

    def _repr_html_(self) -> str:
        rows: list[list[object]] = []
        for line in self:
            points = [line.points if line.seat == seat else "" for seat in range(len(self.names))]
            rows.append([line.text, line.rule.title, *points])
        seats = range(len(self.names))
        totals = [sum(line.points for line in self if line.seat == seat) for seat in seats]
        return table_html(["What for", "Rule", *self.names], [*rows, ["Total", "", *totals]])
