"""A handout: one self-contained page that prints on two sides of A4 or Letter."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import Game, count

from ..forms import choice_label
from ..html import Html, h, join
from ..pictures import sprite_sheet
from . import aid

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


def handout(game: Game[Any], players: int, options: Mapping[str, Any]) -> str:
    s = game.empty_table(players, 0, options, {})
    guide = game.guide
    chosen = [
        f"{game.options[name].text}: {choice_label(value)}" for name, value in options.items()
    ]
    key = [entry for entry in game.glossary(s) if entry.icon or entry.is_key][:MOST_IN_KEY]
    panels = list(dict.fromkeys([guide.cover, *(p for part in guide.teach for p in part.panels)]))
    front = {
        "How you win": h("p", guide.teach[0].text),
        "Setup": aid.lines(game, game.checklist(s), chips=False),
        "The turn": [
            aid.lines(game, guide.turn, chips=False),
            aid.pictures(mid_game(game), panels[:1]),
        ],
    }
    back = {
        "Scoring": [
            aid.lines(game, guide.scoring, chips=False),
            aid.pictures(mid_game(game), panels[1:2]),
        ],
        "The usual mistakes": aid.lines(game, guide.mistakes, "ul", chips=False),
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
        h("p", " · ".join([count(players, "player"), *chosen])),
        aid.notice(game),
        h("main", sides),
        aid.credits(game),
        h("p", "Icons: Font Awesome Free, CC BY 4.0."),
    )
    page = h("html", h("head", head), h("body", sprite_sheet(body), body), lang="en")
    return f"<!doctype html>\n{page}\n"
