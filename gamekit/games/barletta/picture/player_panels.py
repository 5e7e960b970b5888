"""The panels beside the field: your hand, the fight's arithmetic, and every knight's sheet."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import count, is_hidden, series
from gamekit.scene import Icon, Panel, Rect, Text, palette
from gamekit.scene.palette import INK, LINE, MUTED, PAPER, RED, WHITE

from ..rules import sums
from ..rules.aftermath import Split, beaten
from ..rules.fight import in_words
from ..rules.parts import CUBES, DECKS, UPGRADES, Parts, Tactic
from ..rules.state import Contender, Fight, Knight, State
from ..text.glossary import style_text, tactic_text
from . import art

CARD_W = 86
CARD_H = 104
RIGHT = 51  # from the middle of a column of the fight sheet to where its numbers end
WHEN = {"step": "bonus step", "lull": "in the lull", "reveal": "open bids", "hit": "when hit"}


def _when(tactic: Tactic) -> str:
    first, *others = tactic.windows
    return "/".join(tactic.windows) if others else WHEN[first]


def _card(parts: Parts, p: Panel, card: str, box: Rect, knight: Knight | None, copies: int) -> None:
    x, y, w, h = box[:4]
    face = parts.styles.get(card) or parts.tactics[card]
    p.add(Text(x + w / 2, y + 12, face.name, 12, INK, True, fit=w - 6))
    if face.source == "stand-in":
        p.stand_in(x + w - 10, y + h - 11)
    if copies > 1:
        p.token(x + w - 3, y + 2, 8, INK, copies)
    if tactic := parts.tactics.get(card):
        p.add(Icon(art.EFFECT_ICONS[tactic.effect], x + w / 2, y + 29, 14, palette.PURPLE))
        p.paragraph(x + w / 2, y + 46, tactic.text, w - 4, 11, align="center")
        p.add(Text(x + 5, y + h - 11, _when(tactic), 11, palette.PURPLE, False, "left", 62))
        return
    style = parts.styles[card]
    patterns = tuple(style.patterns.values())
    if knight and knight.intent:
        way = parts.field.way_to(knight.cell, knight.facing, knight.intent)
        patterns = tuple(each for each in patterns if each.steps[0] == way) or patterns
    facing, colour = (knight.facing, art.COLOURS[knight.side]) if knight else (0, art.COLOURS[0])
    p.add(*art.paths(Rect(x + 4, y + 21, w - 8, h - 40), patterns, facing, colour))
    p.add(
        Icon("hand-fist", x + 12, y + h - 11, 12),
        Text(x + 21, y + h - 11, f"+{style.bonus}", 12, INK, True, "left"),
    )


def _cards(
    parts: Parts, p: Panel, cards: list[str], top: float, seat: int, knight: Knight | None
) -> None:
    kinds = sorted(dict.fromkeys(cards), key=parts.deck_of)
    for at, card in enumerate(kinds):
        x = 3 + at % 4 * (CARD_W + 3)
        y = top + at // 4 * (CARD_H + 6)
        style = parts.styles.get(card)
        text = style_text(style) if style else tactic_text(parts.tactics[card])
        box = Rect(x, y, CARD_W, CARD_H, PAPER if style else "#f1e9f8", LINE)
        key, fact = (f"style:{card}", ()) if p.extra else (f"card:{seat}:{card}", ("hand", seat))
        p.piece(key, box, f"{parts.title(card)}: {text}", fact=fact)
        _card(parts, p, card, box, knight, cards.count(card))
        p.height = y + CARD_H + 4


@lru_cache(maxsize=4)
def draw_styles(parts: Parts) -> Panel:
    p = Panel("styles", "Style cards, for a knight facing east", 0, extra=True)
    _cards(parts, p, list(parts.styles), 4, 0, None)
    return p


def draw_hand(s: State, seat: int, whose: str) -> Panel:
    p = Panel("hand", f"{whose} cubes and cards", 0)
    player = s.players[seat]
    for at, (colour, c) in enumerate(CUBES.items()):
        x = 3 + at * 61
        spare = player.spare(colour)
        about = (
            f"{count(spare, f'{colour} cube')}: fight {c.fight}, initiative {c.initiative} each."
        )
        p.piece(
            f"cube:{seat}:{colour}",
            Rect(x, 3, 58, 58, PAPER, LINE),
            about,
            fact=("cubes", seat, colour),
        )
        p.add(
            *art.cube(x + 17, 22, 24, colour), Text(x + 43, 22, f"×{spare}", 13, INK, True, fit=26)
        )
        p.add(Icon("hand-fist", x + 10, 48, 11, MUTED), Text(x + 22, 48, str(c.fight), 12))
        p.add(Icon("bolt", x + 38, 48, 11, MUTED), Text(x + 49, 48, str(c.initiative), 12))
    for at, (deck, fill) in enumerate(zip(DECKS, (palette.BROWN, palette.PURPLE), strict=True)):
        x = 251 + at * 54
        size = len(s.decks[deck])
        gone = s.discards[deck]
        about = f"The {deck} deck holds {size}. Discarded: {series(map(s.parts.title, gone))}."
        p.piece(f"deck:{deck}", Rect(x, 3, 51, 58, fill), about, fact=(f"{deck}_deck", 0))
        p.add(
            Text(x + 25.5, 23, str(size), 15, WHITE, True),
            Text(x + 25.5, 45, deck, 12, WHITE, fit=46),
        )
    mine = [s.knights[name] for name in player.runs if s.knights[name].cell]
    knight = next(
        (k for k in mine if k.id == getattr(s.asked, "knight", "")), mine[0] if mine else None
    )
    _cards(s.parts, p, [s.parts.base, *player.hand], 72, seat, knight)
    if knight:
        text = f"Paths as {knight.name} faces now. Red arrow: the sword."
        p.add(Text(4, p.height + 8, text, 11, MUTED, align="left", fit=352))
        p.height += 18
    return p


def _bid(s: State, fight: Fight, c: Contender, p: Panel, x: float, y: float) -> None:
    bid = c.bid if fight.revealed else s.players[c.seat].bid
    if not bid or is_hidden(bid):
        empty = "none" if fight.revealed else "no cubes yet"
        text = "secret" if is_hidden(bid) else empty
        p.add(Text(x + RIGHT, y, text, 12, MUTED, align="right"))
        return
    for at, colour in enumerate(bid):
        p.add(*art.cube(x - 47 + at * 19, y, 18, colour))
    p.add(Text(x + RIGHT, y, str(sum(CUBES[c].fight for c in bid)), 13, align="right"))


def _splits(s: State, asked: Split, p: Panel) -> None:
    """Every way to split the damage, as tiles to tap."""
    p.heading(4, p.height + 9, "Wounds and ducats")
    top = p.height + 21
    life = beaten(s).life
    for at, wounds in enumerate(asked.options(s)[:-1]):
        x = 3 + at % 8 * 44.5
        y = top + at // 8 * 48
        ducats = asked.damage - wounds
        about = f"{count(wounds, 'wound')} and {count(ducats, 'ducat')}."
        fill = palette.pale(RED, 0.85) if wounds >= life else PAPER
        p.piece(f"split:{wounds}", Rect(x, y, 42, 44, fill, LINE), about, quiet=True)
        p.add(Icon("skull" if wounds >= life else "heart-crack", x + 11, y + 13, 13, RED))
        p.add(Icon("coins", x + 11, y + 31, 13, art.COIN))
        p.add(Text(x + 29, y + 13, str(wounds), 13, INK, True), Text(x + 29, y + 31, str(ducats)))
        p.height = y + 48


def draw_fight(s: State, seat: int) -> Panel:
    shown = s.fight or s.last_fight
    p = Panel("fight", "The last fight" if shown and not s.fight else "The fight", 40)
    if not shown:
        p.piece("fight", Rect(2, 2, 356, 36, "", LINE, dashed=True), "No fight yet.")
        p.add(Text(180, 20, "No fight yet", 13, MUTED))
        return p
    left, right = (sums.fight_terms(c) for c in shown.pair)
    rows = [
        (term.capitalize(), *(f"+ {n}" if n else "–" for n in (left[term], right[term])))
        for term in left
        if term != "cubes" and (left[term] or right[term])
    ] + shown.rows
    p.height = 70 + 21 * len(rows)
    bids = [f"{c.name} bid {series(in_words(c.bid))}" for c in shown.pair if shown.revealed]
    told = [f"{shown.pair[0].name} attacks {shown.pair[1].name}", *bids]
    told += [f"{label}: {first or '–'} and {second or '–'}" for label, first, second in rows]
    p.piece("fight", Rect(2, 2, 356, p.height - 4, PAPER, LINE), ". ".join(told) + ".")
    p.add(Text(10, 51, "Cubes", 12, MUTED, align="left"))
    for x, c, role in zip((176, 296), shown.pair, (" attacks", ""), strict=True):
        p.add(Rect(x - 58, 7, 116, 26, art.COLOURS[s.players[c.seat].side]))
        p.add(Text(x, 20, c.name + role, 12, WHITE, True, fit=110))
        _bid(s, shown, c, p, x, 51)
    for at, (label, *cells) in enumerate(rows):
        y = 74 + 21 * at
        total = label in ("Fight value", "Initiative")
        if total:
            p.add(Rect(6, y - 10, 348, 20, "#efe6d2", radius=4))
        p.add(Text(10, y, label, 12, INK if total else MUTED, total, "left", 108))
        for x, text in zip((176, 296), cells, strict=True):
            ink = RED if label == "Damage" else INK
            p.add(Text(x + RIGHT, y, text, 13, ink, total, "right", 110))
    if isinstance(s.asked, Split) and s.asked.seat == seat:
        _splits(s, s.asked, p)
    return p


def draw_knights(s: State) -> Panel:
    p = Panel("knights", "Players and knights", 0)
    y = 2.0
    for seat in sorted(s.seats, key=lambda seat: s.players[seat].side):
        player = s.players[seat]
        height = 30 + 46 * len(player.runs)
        p.add(Rect(2, y, 356, height, PAPER, LINE))
        _player(s, seat, p, y + 15)
        for at, name in enumerate(player.runs):
            _sheet(s, s.knights[name], p, y + 28 + 46 * at)
        y += height + 5
    p.height = y
    return p


def _player(s: State, seat: int, p: Panel, y: float) -> None:
    player = s.players[seat]
    who = s.names[seat]
    backs = [card[1:] if is_hidden(card) else s.parts.deck_of(card) for card in player.hand]
    cards = [f"{backs.count(deck)} {deck}" for deck in DECKS]
    cubes = series(f"{held} {colour}" for colour, held in player.cubes.items())
    title = f"{who}, the herald," if s.herald == seat else who
    about = f"{title} has {cubes} cubes, and {series(cards)} cards."
    if s.looting and not is_hidden(player.loot):
        about += f" Loot: {player.loot}."
    about += "" if s.teams else f" Initiative tally: {player.tally}."
    fill = palette.pale(art.COLOURS[player.side], 0.8)
    p.piece(f"player:{seat}", Rect(3, y - 14, 354, 27, fill, radius=5), about, fact=("cubes", seat))
    p.add(Text(9, y, who, 13, INK, True, "left", 48))
    parts = {"herald": (58, 20), "hand": (244, 112)}
    parts |= {"loot": (166, 36)} if s.looting else {}
    parts |= {} if s.teams else {"tally": (202, 40)}
    for name, (x, width) in parts.items():
        fact = (name, 0 if name == "herald" else seat)
        p.piece(f"{name}:{seat}", Rect(x, y - 14, width, 27), about, fact=fact, quiet=True)
    if s.herald == seat:
        p.add(Icon("bullhorn", 68, y, 15))
    for at, (colour, held) in enumerate(player.cubes.items()):
        p.add(*art.cube(90 + 21 * at, y, 19, colour, str(held)))
    if s.looting:
        p.add(
            Icon("sack-dollar", 175, y, 13, art.COIN),
            Text(184, y, str(player.loot), 12, INK, True, "left"),
        )
    if not s.teams:
        p.add(Icon("bolt", 210, y, 12), Text(218, y, str(player.tally), 12, INK, True, "left"))
    p.add(Text(352, y, ", ".join(cards), 12, MUTED, align="right", fit=108))


def _status(s: State, k: Knight) -> str:
    if k.out:
        return "defeated"
    if k.plan:
        return f"{k.intent}: {'secret' if is_hidden(k.plan) else k.plan}"
    if k.intent:
        return f"marks {k.intent}"
    if k.card:
        bonus = f"+{s.parts.styles[k.card].bonus}" if k.completed else "+0"
        return f"{s.parts.title(k.card)} {bonus}"
    return ""


def _sheet(s: State, k: Knight, p: Panel, y: float) -> None:
    hero = s.parts.heroes[k.id]
    status = _status(s, k)
    about = f"{hero.name}: {k.life} of {k.health} health, and {k.gift.text}."
    about += f" {status.capitalize()}." if status else ""
    p.piece(f"sheet:{k.id}", Rect(4, y + 1, 214, 44), about, fact=("wounds", 0, k.id))
    p.add(*art.disc(s, k, 22, y + 23), *(art.action_token(33, y + 35) if k.token else ()))
    p.add(Text(43, y + 13, k.name, 13, INK, True, "left", 80))
    p.add(
        Text(
            214,
            y + 13,
            status or (k.power if k.gift.gives else ""),
            12,
            INK if status else MUTED,
            False,
            "right",
            88,
        )
    )
    width = 126 / k.health
    for at in range(k.health):
        p.add(
            Rect(
                43 + at * width,
                y + 27,
                width - 1.5,
                11,
                RED if at < k.life else "#e2d8c3",
                radius=2,
            )
        )
    p.add(
        Icon("heart", 181, y + 32, 13, RED), Text(191, y + 32, str(k.life), 13, INK, True, "left")
    )
    for at, (deck, value) in enumerate(
        zip(UPGRADES, (k.fight, k.initiative, k.protection), strict=True)
    ):
        x = 221 + 45 * at
        about = f"{k.name} has {deck} {value}"
        worn = k.armour_tokens if deck == "armour" else 0
        about += f", after {count(worn, 'armour token')}." if worn else "."
        if s.upgrades:
            about += f" The {deck} deck holds {len(s.upgrades[deck])}."
        p.piece(f"{deck}:{k.id}", Rect(x, y + 3, 42, 40, "#f3ecdf"), about, fact=(deck, 0, k.id))
        p.add(Icon(art.UPGRADE_ICONS[deck], x + 12, y + 15, 14, INK if value else LINE))
        p.add(Text(x + 30, y + 15, str(value), 14, INK, True))
        p.add(Text(x + 21, y + 34, "init." if deck == "initiative" else deck, 11, MUTED, fit=39))
