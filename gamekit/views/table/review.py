"""Looking back on a finished game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gamekit.coach import advice
from gamekit.core import Match, count
from gamekit.scene import Circle, Poly, Rect, Text, palette
from gamekit.scene.shapes import Shape
from gamekit.scene.svg import shapes_svg

from ..html import Html, button, fold, h, join, note, sums
from ..pages.answers import rule_list

INKS = (palette.BLUE, palette.ORANGE, palette.PURPLE, palette.BLACK, palette.GREEN)


def chart(names: Sequence[str], rows: Sequence[Sequence[int]]) -> Html:
    """Scores over time, a line to a player, each named where it ends."""
    low = min(0, *map(min, rows))
    high = max(1, *map(max, rows))

    def height(score: int) -> float:
        return 180 - 160 * (score - low) / (high - low)

    shapes: list[Shape] = [Rect(0, 0, 360, 210, palette.PAPER, radius=10)]
    for score in (low, (low + high) // 2, high):
        rule = ((36, height(score)), (255, height(score)))
        shapes += [
            Poly(rule, "", palette.LINE, 1, False),
            Text(30, height(score), str(score), 11, align="right"),
        ]
    shapes += [Text(36, 198, "start", 11, align="left"), Text(255, 198, "end", 11, align="right")]
    label_y = 0.0
    for seat in sorted(range(len(names)), key=lambda seat: -rows[-1][seat]):
        # Most games name their players after colours.
        ink = getattr(palette, names[seat].upper(), INKS[seat % len(INKS)])
        line = tuple(
            (36 + 219 * at / (len(rows) - 1), height(row[seat])) for at, row in enumerate(rows)
        )
        label_y = max(label_y + 14, line[-1][1])
        label = Text(
            264, label_y, f"{names[seat]} {rows[-1][seat]}", 12, palette.INK, True, "left", 92
        )
        shapes += [Poly(line, "", ink, 2.5, False, seat % 2 == 1), Circle(*line[-1], 4, ink), label]
    ends = ", ".join(f"{name} {score}" for name, score in zip(names, rows[-1], strict=True))
    return h("div.chart", Html(shapes_svg(360, 210, shapes, f"Scores over time, ending {ends}.")))


def _slip(slip: advice.Slip, round_name: str, can_retry: bool) -> Html:
    cost = count(round(slip.cost) or 1, "point")
    text = f"You chose “{slip.made}”. We estimate that “{slip.better}” was about {cost} better."
    said = h("p", h("strong", f"{round_name} {max(1, slip.round)}. "), text)
    return note(
        "info", said, button("Try again from here", "retry", slip.move) if can_retry else ""
    )


class Review:
    def __init__(
        self, match: Match, seat: int, refusals: Sequence[str], *, can_retry: bool = True
    ) -> None:
        self.can_retry = can_retry
        self.match = match
        self.seat = seat
        self.refused = [match.game.rule(rule, match.state) for rule in refusals]
        self.slips: list[advice.Slip] | None = None
        self.percent = 0
        self.chart = chart(match.names, advice.score_history(match))

    def prepare(self) -> Iterator[bool]:
        search = advice.slips(self.match, self.seat)
        while True:
            try:
                percent = int(10 * next(search)) * 10
            except StopIteration as stop:
                self.slips = stop.value
                return
            moved = percent != self.percent
            self.percent = percent
            yield moved

    def finish(self, slips: list[advice.Slip]) -> None:
        self.slips = slips

    def _slips(self) -> Html:
        if self.slips is None:
            return h(
                "p", "Going through your decisions…", f" {self.percent}%" if self.percent else ""
            )
        if not self.slips:
            return h("p", "The search found no decision that clearly cost you points.")
        return join(_slip(slip, self.match.game.guide.round, self.can_retry) for slip in self.slips)

    def html(self) -> Html:
        match = self.match
        seat = self.seat
        sources = [
            join(
                h("p.small", f"{track.capitalize()} points") if len(match.game.tracks) > 1 else "",
                sums((rule.title, n, "") for rule, n in advice.points_by_rule(match, seat, track)),
            )
            for track in match.game.tracks
            if advice.points_by_rule(match, seat, track)
        ]
        met = dict.fromkeys(event.rule for event in match.log(seat) if event.seat == seat)
        parts = {
            "Scores over time": self.chart,
            f"Where {match.names[seat]}'s points came from": sources,
            "The decisions that cost most": self._slips(),
            "Rules that you ran into": [
                rule_list(self.refused)
                if self.refused
                else h("p", "No move of yours was refused."),
                fold(f"All {len(met)} rules that your moves fired", rule_list(met), name="met"),
            ],
        }
        sections = (h("section.stack", h("h3", title), part) for title, part in parts.items())
        return h(
            "div.card.plain.review",
            h("h2", f"Review for {match.names[seat]}"),
            h("div.columns", sections),
        )
