"""What is shown in place of the whole table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..html import Html, button, h
from ..layout import card, live
from ..stage import count_among

if TYPE_CHECKING:
    from . import Table


def cover(table: Table) -> Html:
    """While the device changes hands."""
    who = table.match.names[table.match.to_move or 0]
    notice = h(
        "div.card.plain",
        live(h("h2", f"Pass the device to {who}"), table.message),
        button(f"I am {who}", "uncover", look="go", sign="eye"),
        h("div.choices", table.undoing.buttons()),
        table.notices(),
    )
    more = h("nav.tab-row", table.dialogs(), aria_label="More of the table")
    return h("div.tabletop.cover", notice, more)


def close_up(table: Table, focus: Sequence[str]) -> Html:
    """A whole table is too small to read from the back of a room."""
    marks = table.all_marks()
    panels = table.match.scene(table.viewer, focus, True)
    if marks.offered and not count_among(panels, marks.offered):
        whole = table.match.scene(table.viewer, None, True)
        panels += [panel for panel in whole if count_among([panel], marks.offered)]
    stage = table.stage.show(panels, marks)
    when = h("p.kicker", table.when())
    return card(stage, when, table.talk(), table.question(), tools=table.tools())
