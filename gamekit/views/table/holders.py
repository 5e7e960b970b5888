"""The seats at a table: your own holdings along its edge, and a card for each rival."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.scene import Holding, Panel, Standing, kit, palette

from ..html import Html, h, join
from ..pictures import small
from ..stage import Stage


def colours(standing: Standing) -> str:
    return f"--seat:{standing.colour};--on-seat:{palette.ink_on(standing.colour)}"


def badge(standing: Standing) -> Html:
    return h("span.avatar", small(kit.meeple(standing.colour, standing.letter, 0, 0, 30)))


def _chip(holding: Holding, stage: Stage, *shown: Html) -> Html:
    marks = stage.marks
    looks = {
        "none": not holding.number and len(shown) > 1,
        "offered": holding.key in marks.offered,
        "chosen": holding.key in marks.chosen,
        "changed": holding.key in marks.changed,
    }
    return h(
        ".".join(["button.holding", *(look for look, is_on in looks.items() if is_on)]),
        shown,
        aria_label=holding.about,
        data_do="touch",
        data_arg=holding.key,
        data_key=holding.key,
    )


def _scores(standing: Standing, seat: int, stage: Stage) -> Html:
    chips = (_chip(score, stage, small(score.picture)) for score in standing.scores)
    return h("span.scores", chips, data_score=seat)


def _holdings(standing: Standing, stage: Stage) -> Html:
    chips = (
        _chip(one, stage, small(one.picture), h("b", one.number), h("small", one.name))
        for one in standing.holdings
    )
    return h("div.holdings", chips) if standing.holdings else Html()


def mine(standing: Standing, seat: int, called: str, stage: Stage, panels: Sequence[Panel]) -> Html:
    who = h("span", h("strong", called), h("small", standing.name if called == "You" else ""))
    return h(
        "section.mine",
        h("div.me", who, _scores(standing, seat, stage)),
        _holdings(standing, stage),
        hand(stage, panels),
        style=colours(standing),
        aria_label=f"What {standing.name} has",
    )


def hand(stage: Stage, panels: Sequence[Panel]) -> Html:
    return h("div.hand", map(stage.frame, panels), tabindex=0) if panels else Html()


def rival(standing: Standing, seat: int, note: str, stage: Stage, panels: Sequence[Panel]) -> Html:
    name = join(h("strong", standing.name), h("small", note))
    return h(
        "section.rival",
        h("header", badge(standing), h("span.who", name), _scores(standing, seat, stage)),
        _holdings(standing, stage),
        map(stage.frame, panels),
        style=colours(standing),
        data_key=seat,
    )
