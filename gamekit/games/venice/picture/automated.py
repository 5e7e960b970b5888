"""The rivals that play themselves: the smugglers, and the Doge."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Panel, Rect, Text, kit, palette
from gamekit.scene.panel import SIDE

from ..rules.state import State
from ..rules.vocabulary import DOGE
from . import art


def automated(s: State, name: str, width: float) -> Panel:
    title = "The smugglers and the Doge" if s.solo else "The smugglers"
    p = Panel(name, title, 0, width, role=SIDE, tab="Council")
    if s.solo:
        _add_doge(p, s)
    _add_smugglers(p, s)
    return p


def _head(p: Panel, figure: str, name: str) -> None:
    p.add(*art.sign(figure, 40, 28, p.height + 27))
    p.add(Text(56, p.height + 16, name, 15, align="left", serif=True))
    p.stand_in(p.width - 14, p.height + 15)


def _add_smugglers(p: Panel, s: State) -> None:
    intrigue = s.smugglers.intrigue
    decks = " and ".join(str(len(deck)) for deck in s.smugglers.decks.values()) or "No"
    about = (
        f"The smugglers. One rival with {intrigue} intrigue. {decks} cards in their decks. "
        "Their rules are our stand-ins."
    )
    area = Rect(2, p.height + 2, p.width - 4, 52)
    p.piece("smugglers", area, about, fact=("sa_deck", 0), title="Smugglers", rule="smuggler.rival")
    _head(p, "smuggler", "The smugglers")
    y = p.height + 38
    p.add(*art.sign("intrigue", 22, 67, y), Text(82, y, str(intrigue), 15, bold=True, align="left"))
    if s.smugglers.decks:
        p.add(Text(108, y, f"{decks} cards left", 13, palette.MUTED, align="left"))
    p.height += 56


def _add_doge(p: Panel, s: State) -> None:
    doge = s.doge
    top = p.height
    last = "He has played no card yet."
    if doge.played:
        last = f"His last card: {DOGE.wording(s.parts.doge[doge.played[-1]].effects)}."
    _head(p, "doge", "The Doge")
    p.add(*kit.shield(doge.points, p.width - 42, top + 18, 28))
    counts = {"intrigue": doge.intrigue, "council": doge.council, "mission": len(doge.missions)}
    for at, (sign, number) in enumerate(counts.items()):
        x = 67 + 50 * at
        p.add(*art.sign(sign, 22, x, top + 40))
        p.add(Text(x + 15, top + 40, str(number), 15, bold=True, align="left"))
    p.height = round(p.paragraph(10, top + 64, last, p.width - 20, fill=palette.MUTED))
    about = (
        f"The Doge has {doge.points} VP, {doge.intrigue} intrigue, council space {doge.council} "
        f"and {count(len(doge.missions), 'mission')}. {last} His cards are our stand-ins."
    )
    area = Rect(2, top + 2, p.width - 4, p.height - top - 4)
    p.piece("doge", area, about, fact=("doge_deck", 0), title="The Doge", rule="doge.turn")
