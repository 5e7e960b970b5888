"""What lies between the players: the display, the piles and both kinds of bonus."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import count
from gamekit.scene import Panel, Picture, Poly, Rect, Text, faded, hexagon, kit, palette, sprite
from gamekit.scene.palette import CREAM, INK, MUTED

from ..rules.parts import BONUSES, KIND_OF, KINDS, name
from ..rules.placing import ChooseSpace
from ..rules.state import State
from ..rules.turn import MakeRoom
from ..text.glossary import BONUS_RULES, rule_of, what_it_does
from . import art

WOOD = "#8f5d38"
BONUS_WORDS = {
    "cards": "+1 card",
    "storage": "+1 space",
    "marble": "+1 marble",
    "worker": "+1 worker",
    "yield": "+1 yield",
}


def tray(area: Rect, fill: str = CREAM) -> Picture:
    edge = palette.mix(fill, palette.OUTLINE, 0.5)
    return kit.raised(area._replace(fill=fill, stroke=edge, width=1.2, radius=10))


def draw_display(p: Panel, s: State, room: Rect, radius: float, columns: int = 4) -> None:
    """For a wooden ground. In one row of eight, the tiles have no room for their names."""
    width = room.w / columns
    chosen = s.asked.slot if isinstance(s.asked, ChooseSpace | MakeRoom) else 0
    for at, tile in enumerate(s.display):
        row, column = divmod(at, columns)
        slot = at + 1
        x = room.x + width * (column + 0.5)
        y = room.y + room.h * row / 2 + radius * 0.9
        key = f"display:{slot}"
        area = Poly(hexagon(x, y, radius))
        fact = ("display", 0, at)
        if not tile:
            p.piece(key, area, "A gap.", fact=fact, rule="display.refill")
            p.add(art.outline(x, y, radius, palette.SAND))
            continue
        about = f"Tile {slot}: {name(tile)}. {what_it_does(s, tile)}"
        title = name(tile).capitalize()
        p.piece(key, area, about, fact=fact, title=title, rule=rule_of(tile), face=art.face(tile))
        p.put(f"tile:{tile}", art.tile(tile, x, y, radius))
        label = f"{slot} {KIND_OF[tile].capitalize()}" if columns == 4 else str(slot)
        p.add(Text(x, y + radius * 0.9 + 10, label, 13, CREAM, width > 80, fit=width - 2))
        if slot == chosen:
            p.add(*art.chosen(x, y, radius))


def draw_piles(p: Panel, s: State, places: Sequence[Rect]) -> None:
    """The region deck, the yield deck and the reserve."""
    deck, yields, reserve = (place._replace(fill=CREAM) for place in places)

    about = f"The region deck holds {count(len(s.deck), 'card')}."
    p.piece("deck", deck, about, fact=("deck", 0), title="Region deck", rule="draw.count")
    back = art.card_back(deck.x + 19, deck.y + deck.h / 2, 23)
    p.put("card", back, len(s.deck))
    _label(p, deck, "Deck", len(s.deck))

    about = f"The yield deck holds {count(len(s.yields), 'card')}."
    if s.yield_discards:
        about += f" The last gave {s.parts.yields[s.yield_discards[-1]]}."
    p.piece("yields", yields, about, fact=("yields", 0), title="Yield deck", rule="wagon.yield")
    p.add(sprite("tuscany-yield-back", yields.x + 19, yields.y + yields.h / 2, 23))
    _label(p, yields, "Yield", len(s.yields))
    if "stand-in" in s.parts.yield_sources.values():
        p.stand_in(yields.x + yields.w - 9, yields.y + 9)

    about = f"The reserve holds {count(len(s.reserve), 'tile')}."
    rule = "display.five"
    p.piece("reserve", reserve, about, fact=("reserve", 0), title="Reserve", rule=rule)
    for down in (3, -2):
        p.add(
            sprite(
                "tuscany-tile", reserve.x + 19, reserve.y + reserve.h / 2 + down, 30, art.NEUTRAL
            )
        )
    _label(p, reserve, "Reserve", len(s.reserve))


def _label(p: Panel, area: Rect, title: str, size: int) -> None:
    middle = area.y + area.h / 2
    p.add(Text(area.x + 38, middle - 8, title, 13, INK, True, "left"))
    p.add(Text(area.x + 38, middle + 8, f"{size} left", 13, MUTED, align="left"))


def draw_bonus_tiles(p: Panel, s: State, seat: int, room: Rect) -> None:
    """It takes 66 units of height."""
    width = room.w / len(BONUSES)
    for at, (bonus, text) in enumerate(BONUSES.items()):
        x = room.x + width * (at + 0.5)
        left = s.bonus_left(bonus)
        title = f"{bonus.capitalize()} tile"
        p.piece(
            f"bonus:{bonus}",
            Rect(x - width / 2 + 2, room.y, width - 4, 66),
            f"{title}: {text}. {left} left.",
            fact=("bonus", seat),
            title=title,
            rule=BONUS_RULES[bonus],
            face=art.bonus(bonus, 0, 0, 56),
        )
        picture = art.bonus(bonus, x, room.y + 25, 42)
        p.put(f"bonus:{bonus}", picture if left else faded(picture), left)
        p.add(Text(x, room.y + 56, BONUS_WORDS[bonus], 13, INK if left else MUTED, True))


def draw_colour_bonuses(p: Panel, s: State, room: Rect) -> None:
    """What each is worth now. It takes 52 units of height."""
    width = room.w / len(KINDS)
    for at, kind in enumerate(KINDS):
        x = room.x + width * (at + 0.5)
        values = s.parts.colour_bonus[kind][s.colours_taken[kind] :]
        fill = art.COLOURS[kind] if values else palette.SAND
        edge = palette.mix(fill, palette.OUTLINE, 0.4)
        p.piece(
            f"colour:{kind}",
            Rect(x - width / 2 + 2, room.y, width - 4, 52, fill, edge, 1),
            f"Covering every {kind} space now scores {values[0] if values else 'no'} green.",
            fact=("colours_taken", 0, kind),
            title=f"{kind.capitalize()} bonus",
            rule="score.colour",
        )
        ink = palette.ink_on(fill)
        p.add(*art.mark(kind, x, room.y + 17, 23, ink))
        p.add(Text(x, room.y + 40, f"+{values[0]}" if values else "–", 15, ink, True))
