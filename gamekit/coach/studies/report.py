"""A study in words and tables, for a terminal and for a notebook."""

from __future__ import annotations

import io
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib.util import find_spec
from typing import Any, NamedTuple

from gamekit.core.display import table_html

from .estimates import mean

MOST_SOURCES = 8  # of points
ENDINGS = {1: "st", 2: "nd", 3: "rd"}
GRID = "display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,320px),420px));gap:8px"


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def nth(order: int) -> str:
    return f"{order + 1}{ENDINGS.get(order + 1, 'th')}"


def sources(study: Any) -> dict[str, float]:
    """The points that a player had from each rule, on average. The smallest are put together."""
    ranked = sorted(study.points_by_rule.items(), key=lambda item: -abs(item[1]))
    found = {study.game.rule(rule).title: points for rule, points in ranked[:MOST_SOURCES]}
    if ranked[MOST_SOURCES:]:
        found["All other rules"] = sum(points for _, points in ranked[MOST_SOURCES:])
    return {title: points / len(study.rows) for title, points in found.items()}


def _wins(study: Any) -> Iterator[list[object]]:
    for order, wins in enumerate(study.wins_by_order()):
        score = mean([row["score"] for row in study.rows if row["order"] == order])
        interval = f"{wins.low:.0%} to {wins.high:.0%}"
        yield [nth(order), f"{wins.value:.0%}", interval, round(score.value, 1)]


def tables_of(study: Any) -> list[Table]:
    spans = []
    names = {"score": "Score", "rounds": f"{study.game.guide.round}s", "decisions": "Decisions"}
    for column, name in names.items():
        values = [row[column] for row in study.rows]
        spans.append([name, min(values), round(mean(values).value, 1), max(values)])
    points = [[title, round(points, 1)] for title, points in sources(study).items()]
    tables = [
        Table(["To play", "Wins", "95% interval", "Mean score"], list(_wins(study))),
        Table(["In a game", "Least", "Mean", "Most"], spans),
        Table(["Points came from", "Per player"], points),
    ]
    return tables if points else tables[:-1]


def differences(rows: Sequence[Mapping[str, Any]]) -> list[Table]:
    """A difference whose interval holds 0 may be chance."""
    lines = []
    for row in rows:
        change = f"{row['difference']:+.1f} ({row['low']:+.1f} to {row['high']:+.1f})"
        verdict = "may be chance" if row["low"] <= 0 <= row["high"] else "clear"
        means = [round(row["first"], 1), round(row["second"], 1)]
        lines.append([row["measure"], *means, f"{change}: {verdict}"])
    return [Table(["Measure", "First", "Second", "Difference, with 95% interval"], lines)]


def as_text(title: str, tables: Sequence[Table], footnote: str) -> str:
    lines = [title]
    for headings, rows in tables:
        cells = [list(map(str, row)) for row in (headings, *rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines.append("")
        lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    return "\n".join([*lines, "", footnote])


def _picture(title: str, figure: Any) -> str:
    file = io.BytesIO()
    figure.savefig(file, format="svg", metadata={"Date": None})
    source = f"data:image/svg+xml;base64,{b64encode(file.getvalue()).decode()}"
    words = escape(f"{title}: its figures are in the tables")
    return f'<img src="{source}" alt="{words}" style="width:100%;margin:0;border-radius:8px">'


def as_html(title: str, plotted: Any, tables: Sequence[Table], footnote: str) -> str:
    """A static site has no matplotlib, and shows the tables alone."""
    figures = plotted.plots() if find_spec("matplotlib") else {}
    pictures = "".join(_picture(name, figure) for name, figure in figures.items())
    shown = "".join(f"<div>{table_html(*table)}</div>" for table in tables)
    return (
        f"<p><strong>{escape(title)}</strong></p>"
        f'<div style="{GRID}">{pictures}</div>'
        f'<div style="display:flex;flex-wrap:wrap;gap:0 24px">{shown}</div>'
        f"<p><em>{escape(footnote)}</em></p>"
    )
