"""What a player has that needs only a sign and a count."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Holding, Panel, Rect, Text, faded, moved, palette

from ..rules.missions import missions_done
from ..rules.parts import ASSISTANTS, BRIDGES
from ..rules.state import State
from . import art


def _tally(
    sign: str, seat: int, fact: str, name: str, number: int, about: str, rule: str
) -> Holding:
    picture = art.sign(sign, 18)
    return Holding(f"{fact}:{seat}", name, number, picture, about, sign, (fact, seat), rule)


def missions(s: State, seat: int) -> Holding:
    player = s.players[seat]
    held = len(player.hand) + len(player.drawn)
    about = f"{s.names[seat]} holds {count(held, 'mission')}."
    return _tally("mission", seat, "hand", "missions", held, about, "info.hidden")


def influence(s: State, seat: int) -> Holding:
    held = len(s.players[seat].cards)
    about = f"{s.names[seat]} holds {count(held, 'influence card')}."
    return _tally("card", seat, "cards", "influence cards", held, about, "influence.play")


def completed(s: State, seat: int) -> Holding:
    done = missions_done(s.players[seat])
    about = f"{s.names[seat]} has completed {count(done, 'mission')}."
    tally = _tally("completed", seat, "completed", "completed", done, about, "mission.tax")
    return tally._replace(kind="mission")


def contraptions(s: State, seat: int) -> Holding:
    held = s.players[seat].contraptions
    about = f"{s.names[seat]} holds {count(held, 'contraption')}. "
    about += f"Each is one flight, or {s.figure_points} VP at the end."
    name = "contraptions"
    return _tally("contraption", seat, name, name, held, about, "contraption.fly")


def spare(s: State, seat: int) -> Holding:
    assistants = ASSISTANTS - len(s.players[seat].assistants)
    bridges = BRIDGES - list(s.bridges.values()).count(seat)
    about = f"Spare: {count(assistants, 'assistant')}, {count(bridges, 'bridge')}."
    picture = art.assistant(seat, 0, 0, 22)
    kind = f"assistant:{seat}"
    fact = ("assistants", seat)
    rule = "assistant.advance"
    return Holding(f"spare:{seat}", "spare pieces", assistants, picture, about, kind, fact, rule)


def draw(p: Panel, tally: Holding, area: Rect, word: str = "") -> None:
    """Its picture, its count and perhaps a word, from the left."""
    y = area.y + area.h / 2
    inset = min(13, area.w * 0.3)
    picture = moved(tally.picture, area.x + inset, y)
    p.add(*(picture if tally.number else faded(picture)))
    if tally.kind:
        p.put(tally.kind, picture, tally.number, drawn=True)
    text = f"{tally.number} {word}".strip()
    ink = palette.INK if tally.number else palette.MUTED
    p.add(Text(area.x + 1.5 * inset + 6, y, text, 13, ink, True, "left"))
    p.pieces.append(tally.as_piece(area))
