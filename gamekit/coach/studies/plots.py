"""A study's plots. Only this module loads matplotlib."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from .report import nth, sources

SIZE = (4, 2.8)  # inches, at which the letters can be read on a phone
TEAL = "#0a6c68"
INK = "#33261f"
LONGEST_LABEL = 24
MOST_BARS = 20


def _axes(figures: dict[str, Figure], title: str, across: str = "", up: str = "") -> Axes:
    figures[title] = Figure(SIZE, layout="constrained", facecolor="#fffbf0")
    axes = figures[title].subplots()
    figures[title].suptitle(title, fontweight="bold")
    axes.set(xlabel=across, ylabel=up, facecolor="none")
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _reaches(values: Sequence[Sequence[float]]) -> list[list[float]]:
    """From each (value, low, high), how far its error bar goes each way."""
    down = [max(0, value - low) for value, low, _ in values]
    return [down, [max(0, high - value) for value, _, high in values]]


def _plain(text: str) -> str:
    return shorten(text, LONGEST_LABEL, placeholder="…").replace("$", r"\$")


def of_study(study: Any) -> dict[str, Figure]:
    figures: dict[str, Figure] = {}
    wins = [[100 * part for part in estimate] for estimate in study.wins_by_order()]
    places = [nth(order) for order in range(study.players)]
    axes = _axes(
        figures, "Wins by turn order", "Bars: 95% intervals. Dashed: no edge", "% of games"
    )
    axes.bar(places, [value for value, *_ in wins], yerr=_reaches(wins), capsize=4, color=TEAL)
    axes.axhline(sum(value for value, *_ in wins) / study.players, color=INK, linestyle="--")

    scores = [row["score"] for row in study.rows]
    step = (max(scores) - min(scores)) // MOST_BARS + 1
    edges = [edge - 0.5 for edge in range(min(scores), max(scores) + step + 1, step)]
    _axes(figures, "Scores", "Points", "Players").hist(scores, edges, color=TEAL, rwidth=0.9)

    lengths = Counter(row["rounds"] for row in study.rows if row["seat"] == 0)
    axes = _axes(figures, "Length", f"{study.game.guide.round}s", "Games")
    axes.bar(list(lengths), list(lengths.values()), color=TEAL)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))

    points = sources(study)
    axes = _axes(figures, "Where points came from", "Per player")
    axes.barh(range(len(points)), list(points.values()), color=TEAL)
    axes.set_yticks(range(len(points)), map(_plain, points))
    axes.invert_yaxis()
    return figures


def of_comparison(comparison: Any) -> dict[str, Figure]:
    figures: dict[str, Figure] = {}
    *wins, score, _, _ = comparison.rows
    places = [nth(order) for order in range(len(wins))]
    parts = (
        ("Change in wins, by turn order", "Percentage points", wins, places),
        ("Change in the mean score", "Points", [score], [""]),
    )
    for title, unit, rows, labels in parts:
        changes = [(row["difference"], row["low"], row["high"]) for row in rows]
        axes = _axes(figures, title, "Second less first, with 95% intervals", unit)
        values = [value for value, *_ in changes]
        axes.errorbar(labels, values, _reaches(changes), fmt="o", capsize=5, color=TEAL)
        axes.axhline(0, color=INK, linestyle="--")
        axes.margins(x=0.2)
    return figures
