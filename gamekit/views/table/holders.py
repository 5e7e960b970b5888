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


def _chip(holding: Holding, stage: Stage, *, is_score: bool = False) -> Html:
    """A score's number is in its picture, so it is there again only for screen readers."""
    marks = stage.marks
    looks = {
        "none": not holding.number and not is_score,
        "offered": holding.key in marks.offered,
        "chosen": holding.key in marks.chosen,
        "changed": holding.key in marks.changed,
        "lit": holding.key in marks.lit,
    }
    return h(
        ".".join(["button.holding", *(look for look, is_on in looks.items() if is_on)]),
        small(holding.picture),
        h("span.unseen" if is_score else "b", holding.number),
        " ",
        h("small", holding.name),
        aria_description=holding.about,
        data_do="touch",
        data_arg=holding.key,
        data_key=holding.key,
    )


def leading(standings: Sequence[Standing]) -> list[int]:
    """The seats that are ahead. While all are level, none is."""
    merits = [one.merit or tuple(score.number for score in one.scores[:1]) for one in standings]
    ahead = [seat for seat, merit in enumerate(merits) if merit == max(merits)]
    return ahead if len(ahead) < len(standings) else []


def _lead(seat: int, stage: Stage, called: str = "") -> Html:
    word = "lead" if called == "You" else "leads"
    return h("span.leads", word) if seat in leading(stage.standings) else Html()


def _scores(standing: Standing, seat: int, stage: Stage) -> Html:
    chips = (_chip(score, stage, is_score=True) for score in standing.scores)
    return h("span.scores", chips, data_score=seat)


def score_line(stage: Stage, me: int, called: str) -> Html:
    """For a phone, where the rivals' cards are behind a tab."""
    items = []
    for seat, standing in enumerate(stage.standings):
        numbers = " · ".join(str(score.number) for score in standing.scores)
        name = h("span.named", standing.name)
        if len(stage.standings) > 3:
            name = h("span.named", standing.letter, title=standing.name)
        if seat == me:
            name = h("span.named", called)
        lead = _lead(seat, stage, called if seat == me else "")
        who = h("li", name, h("b", numbers), lead, style=colours(standing))
        if seat != me or seat in leading(stage.standings):
            items.append(who)
    return h("ul.score-line", items, aria_label="Scores")


def _holdings(standing: Standing, stage: Stage) -> Html:
    chips = (_chip(holding, stage) for holding in standing.holdings)
    return h("div.holdings", chips) if standing.holdings else Html()


def mine(standing: Standing, seat: int, called: str, stage: Stage, panels: Sequence[Panel]) -> Html:
    also = [standing.name if called == "You" else "", standing.note]
    who = h(
        "span",
        h("strong", called),
        _lead(seat, stage, called),
        h("small", " · ".join(filter(None, also))),
    )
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
    name = join(h("strong", standing.name), _lead(seat, stage), h("small", note))
    return h(
        "section.rival",
        h("header", badge(standing), h("span.who", name), _scores(standing, seat, stage)),
        _holdings(standing, stage),
        map(stage.frame, panels),
        style=colours(standing),
        data_key=seat,
    )
