"""A handout: one self-contained page that prints on two sides of A4 or Letter."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import Game
from gamekit.core.guide import Guide

from ..html import Html, h, join, note
from ..pictures import sprite_sheet
from . import aid
from .party import party_in_words

STYLE = """
@page { margin: 11mm }
body { font: 10.8pt/1.35 system-ui, sans-serif; color: #2b2622; max-width: 190mm; margin: auto;
  print-color-adjust: exact }
@media screen { body { font-size: 11pt; padding: 12px } }
h1, h2 { font-family: Georgia, serif; margin: 0 0 3pt; break-after: avoid }
h1 { font-size: 17pt } h2 { font-size: 12.5pt; margin-top: 7pt; border-bottom: 1px solid #d5cab5 }
p { margin: 0 0 3pt } ol, ul { margin: 0; padding-left: 16pt } li { margin-bottom: 2pt }
li, figure { break-inside: avoid } .gk-side { columns: 2 80mm; gap: 7mm }
.gk-side + .gk-side { break-before: page }
figure { margin: 5pt 0 0; background: #f3ecdf; border-radius: 6pt; padding: 4pt;
  text-align: center }
figcaption { font-size: 7.5pt; font-weight: 700; text-transform: uppercase }
figure svg { max-width: 100%; height: auto; max-height: 95mm }
.gk-pic svg { width: 1.2em; height: 1.2em; vertical-align: -.2em; overflow: visible }
.gk-portrait svg { width: 17pt; height: 17pt }
.gk-entries { list-style: none; padding: 0 } .gk-entries li { display: flex; gap: 4pt }
.gk-badge { flex: none; width: 15pt; height: 15pt; border-radius: 3pt; display: grid;
  place-items: center } .gk-icon { width: 10pt; height: 10pt; fill: currentColor }
.gk-mark { font-size: 7pt; border: 1px solid #b08a2e; border-radius: 6pt; padding: 0 3pt;
  margin-left: 3pt; white-space: nowrap }
.gk-note { border-left: 3px solid #d9a406; padding-left: 5pt } .gk-credits { margin-top: 6pt }
"""
MOST_IN_KEY = 30


def _stand_ins(guide: Guide) -> Html:
    text = " ".join(line.text for line in guide.stand_ins) or guide.notice
    return note("remark", h("p", text)) if text else Html()


def handout(game: Game[Any], players: int, options: Mapping[str, Any]) -> str:
    s = game.empty_table(players, 0, options, {})
    guide = game.guide_for(s)
    example = mid_game(game, players, **s.options)
    key = [entry for entry in game.glossary(s) if entry.icon or entry.is_key][:MOST_IN_KEY]
    panels = list(dict.fromkeys([guide.cover, *(p for part in guide.teach for p in part.panels)]))
    aim = [part.text for part in guide.teach if part.title == guide.teach[0].title]
    front = {
        "How you win": h("p", " ".join(aim)),
        "Setup": h("ol", aid.marked(game, s, game.checklist(s))),
        "The turn": [h("ol", aid.marked(game, s, guide.turn)), aid.pictures(example, panels[:1])],
    }
    back = {
        "Scoring": [
            h("ol", aid.marked(game, s, guide.scoring)),
            aid.pictures(example, panels[1:2]),
        ],
        aid.TO_REMEMBER: h("ul", aid.marked(game, s, guide.mistakes)),
        "Icon key": join(aid.groups(key).values()),
    }
    sides = (
        h("div.side", ((h("h2", title), part) for title, part in side.items()))
        for side in (front, back)
    )
    head = Html(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{h('title', guide.title)}<style>{STYLE}</style>"
    )
    body = join(
        h("h1", guide.title),
        h("p", party_in_words(game, s, game.options)),
        _stand_ins(guide),
        h("main", sides),
        aid.credits(game, s),
        h("p", "Icons: Font Awesome Free, CC BY 4.0."),
    )
    page = h("html", h("head", head), h("body", sprite_sheet(body), body), lang="en")
    return f"<!doctype html>\n{page}\n"


def handout_file(game: Game[Any], players: int, options: Mapping[str, Any]) -> tuple[str, str, str]:
    """A name, the contents and a type, to download."""
    return f"{game.id}-handout.html", handout(game, players, options), "text/html"
