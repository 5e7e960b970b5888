"""Each player's line and knights, and the knights that can be chosen in the setup."""

from __future__ import annotations

from math import ceil

from gamekit.core import count, is_hidden, series
from gamekit.scene import Panel, Rect, Text, faded, palette, wrap
from gamekit.scene.palette import INK, MUTED

from ..rules.parts import DECKS, UPGRADES
from ..rules.setup import camp_of
from ..rules.state import Knight, State
from . import art

LINE_HEIGHT = 24
UPGRADE_RULES = {"fight": "fight.value", "initiative": "fight.initiative", "armour": "fight.armour"}
ROOMY = 300  # a sheet this wide names its numbers


def _cards_held(s: State, seat: int) -> dict[str, int]:
    hand = s.players[seat].hand
    backs = [card[1:] if is_hidden(card) else s.parts.deck_of(card) for card in hand]
    return {deck: backs.count(deck) for deck in DECKS}


def _about_player(s: State, seat: int) -> str:
    player = s.players[seat]
    who = s.names[seat]
    cards = series(f"{held} {deck}" for deck, held in _cards_held(s, seat).items())
    cubes = series(f"{held} {colour}" for colour, held in player.cubes.items())
    title = f"{who}, the herald," if s.herald == seat else who
    about = f"{title} has {cubes} cubes, and {cards} cards."
    if s.looting and not is_hidden(player.loot):
        about += f" Loot: {player.loot}."
    return about if s.teams else f"{about} Initiative tally: {player.tally}."


def draw_line(p: Panel, s: State, seat: int, room: Rect, title: str, fit: float = 104) -> None:
    """After the title: the herald's horn, loot, the tally, and the backs of the cards in hand."""
    player = s.players[seat]
    about = _about_player(s, seat)
    y = room.y + LINE_HEIGHT / 2
    band = room._replace(h=LINE_HEIGHT, fill=palette.pale(art.COLOURS[seat], 0.8))
    p.piece(f"player:{seat}", band, about, fact=("cubes", seat), title=s.names[seat])
    p.add(Text(room.x + 6, y, title, 13, INK, True, "left", fit))
    right = room.x + room.w

    def place(name: str, whose: int, left: float, width: float) -> None:
        area = Rect(left, room.y, width, LINE_HEIGHT)
        p.piece(f"{name}:{seat}", area, about, fact=(name, whose), quiet=True)

    right -= 68
    place("hand", seat, right, 68)
    for at, (deck, held) in enumerate(_cards_held(s, seat).items()):
        back = art.card_back(deck, right + 8 + 34 * at, y, 14)
        p.put(f"back:{deck}", back, held)
        p.add(Text(right + 18 + 34 * at, y, str(held), 13, INK, True, "left"))
    counts = {"loot": ("loot", player.loot)} if s.looting else {}
    if not s.teams:
        counts["tally"] = ("initiative", player.tally)
    for name, (sign, number) in counts.items():
        right -= 40
        place(name, seat, right, 40)
        p.add(*art.sign(sign, right + 9, y, 16))
        p.add(Text(right + 19, y, str(number), 13, INK, True, "left"))
    place("herald", 0, right - 28, 28)
    if s.herald == seat:
        p.put("herald", art.sign("herald", right - 15, y, 21))


def _status(s: State, knight: Knight) -> str:
    if knight.out:
        return "defeated"
    if knight.plan:
        return "secret plan" if is_hidden(knight.plan) else f"will {knight.plan}"
    if knight.intent:
        return f"marks {s.parts.field.wind(knight.cell, knight.intent)}"
    if knight.card:
        return f"{s.parts.title(knight.card)} +{s.style_bonus(knight)}"
    return ""


def draw_sheet(p: Panel, s: State, knight: Knight, room: Rect) -> None:
    """His picture, what he is doing, his health and his upgrades."""
    hero = s.parts.heroes[knight.id]
    status = _status(s, knight)
    about = f"{hero.name}: {knight.life} of {knight.health} health"
    about += f", and {knight.gift.text}." if knight.gift.gives else "."
    about += f" {status.capitalize()}." if status else ""
    fact = ("wounds", 0, knight.id)
    p.piece(f"sheet:{knight.id}", room, about, fact=fact, title=hero.name, rule="fight.defeat")
    size = room.h * 1.08
    figure = art.rider(
        knight.id, art.COLOURS[knight.seat], room.x + size / 2, room.y + room.h / 2, size
    )
    p.add(*(faded(figure) if knight.out else figure))
    if knight.token:
        p.add(*art.sign("token", room.x + 8, room.y + 9, 16))
    left = room.x + size + 5
    right = room.x + room.w
    is_roomy = room.w >= ROOMY
    if is_roomy and not status and knight.gift.gives:
        status = knight.gift.text
    name = Text(left, room.y + 11, knight.name, 14, align="left", fit=90, serif=True)
    room_left = right - left - min(90, name.natural_width) - 8
    p.add(name, Text(right - 2, room.y + 11, status, 13, MUTED, align="right", fit=room_left))
    width = (right - left) / 4
    cells = [Rect(left + width * at, room.y + 23, width - 3, room.h - 25) for at in range(4)]
    _draw_number(p, cells[0], "health", knight.life, is_roomy)
    values = (knight.fight, knight.initiative, knight.protection)
    for deck, value, cell in zip(UPGRADES, values, cells[1:], strict=True):
        p.piece(
            f"{deck}:{knight.id}",
            cell._replace(fill=palette.SAND),
            _about_upgrade(s, knight, deck, value),
            fact=(deck, 0, knight.id),
            title=deck.capitalize(),
            rule=UPGRADE_RULES[deck],
        )
        _draw_number(p, cell, deck, value, is_roomy)


def _about_upgrade(s: State, knight: Knight, deck: str, value: int) -> str:
    about = f"{knight.name} has {deck} {value}"
    worn = knight.armour_tokens if deck == "armour" else 0
    about += f", after {count(worn, 'armour token')}." if worn else "."
    return f"{about} The {deck} deck holds {len(s.upgrades[deck])}." if s.upgrades else about


def _draw_number(p: Panel, cell: Rect, name: str, value: int, is_named: bool) -> None:
    x = cell.x + cell.w / 2
    y = cell.y + cell.h / 2 - (7 if is_named else 0)
    p.add(*art.sign(name, x - 9, y, 17), Text(x + 2, y, str(value), 15, INK, True, "left"))
    if is_named:
        p.add(Text(x, y + 16, name, 13, MUTED))


def heroes_on_offer(s: State, seat: int) -> list[str]:
    free = [name for name in s.parts.heroes if name not in s.knights]
    return [name for name in free if not s.teams or s.parts.heroes[name].side == camp_of(s, seat)]


def draw_heroes(p: Panel, s: State, seat: int, room: Rect) -> None:
    """Their cards, three to a row."""
    names = heroes_on_offer(s, seat)
    width = room.w / 3
    height = min(200, room.h / ceil(len(names) / 3))
    for at, name in enumerate(names):
        hero = s.parts.heroes[name]
        row, column = divmod(at, 3)
        card = Rect(room.x + width * column + 4, room.y + height * row, width - 8, height - 8)
        power = hero.power.text if s.options["powers"] == "on" else ""
        about = f"{hero.name}: {hero.health} health"
        about += f", and {power}." if power else "."
        p.add(*art.tray(card, palette.PAPER))
        p.piece(f"hero:{name}", card, about, title=hero.name, rule="setup.sides")
        x = card.x + card.w / 2
        size = min(card.w - 10, (card.h - 76) * 1.1)
        top = card.y + size * 0.9 + 14
        p.add(*art.rider(name, art.COLOURS[seat], x, card.y + size * 0.45 + 4, size))
        p.add(Text(x, top, hero.first_name, 15, fit=card.w - 6, serif=True))
        p.add(*art.sign("health", x - 9, top + 18, 15))
        p.add(Text(x + 1, top + 18, str(hero.health), 13, INK, True, "left"))
        for line, words in enumerate(wrap(power, card.w - 16, 13)):
            p.add(Text(x, top + 35 + 15 * line, words, 13, MUTED))
        if hero.source == "stand-in":
            p.stand_in(card.x + card.w - 10, card.y + 10)
