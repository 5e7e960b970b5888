"""A fight: the two contenders, their bids, and the arithmetic line by line."""

from __future__ import annotations

from math import ceil, sqrt

from gamekit.core import count, is_hidden, series
from gamekit.scene import Icon, Panel, Poly, Rect, Text, hexagon, palette
from gamekit.scene.palette import CREAM, INK, LINE, MUTED, PAPER, RED, WHITE

from ..rules import sums
from ..rules.aftermath import Split, beaten
from ..rules.cards import cube_key
from ..rules.field import ZONES
from ..rules.fight import ChooseBid, in_words
from ..rules.parts import CUBES
from ..rules.state import BID_LIMIT, Contender, Fight, State
from . import art

Row = tuple[str, str, str]  # what it is, then the attacker's entry and the defender's

NAMES_HEIGHT = 30
PORTRAITS_HEIGHT = 112
BIDS_HEIGHT = 36
SPLIT_SIZE = 44
TOTALS = ("Fight value", "Initiative")


def _bid_of(s: State, fight: Fight, contender: Contender) -> tuple[str, ...] | None:
    """None while it is secret."""
    bid = contender.bid if fight.revealed else s.players[contender.seat].bid
    return None if is_hidden(bid) else bid or ()


def terms(s: State, fight: Fight) -> list[Row]:
    """What each brings besides cubes."""
    attack, defence = (sums.fight_terms(s, contender) for contender in fight.pair)

    def entry(number: int) -> str:
        return f"+ {number}" if number else "–"

    counted = [term for term in attack if term != "cubes" and (attack[term] or defence[term])]
    return [(term.capitalize(), entry(attack[term]), entry(defence[term])) for term in counted]


def working(s: State, fight: Fight, seat: int) -> list[Row]:
    """Until the sums start, it ends with the values so far."""
    if any(label == "Fight value" for label, _, _ in fight.rows):
        return list(fight.rows)
    values = []
    for contender in fight.pair:
        bid = _bid_of(s, fight, contender)
        known = sums.fight_value(s, contender) - sums.bid_value(contender.bid)
        is_open = bid is not None and (fight.revealed or contender.seat == seat or bid)
        values.append(str(known + sums.bid_value(bid or ())) if is_open else f"{known} + ?")
    return [*fight.rows, ("Fight value", values[0], values[1])]


def add_piece(p: Panel, fight: Fight, rows: list[Row], area: Rect) -> None:
    attacker, defender = fight.pair
    told = [f"{attacker.name} attacks {defender.name}"]
    if fight.revealed:
        told += [f"{each.name} bid {series(in_words(each.bid))}" for each in fight.pair]
    for label, first, second in rows:
        told.append(f"{label}: {first or '–'} and {second or '–'}")
    p.piece("fight", area, ". ".join(told) + ".", title="The fight", rule="fight.value")


def _columns(room: Rect) -> tuple[float, float]:
    return room.x + room.w * 0.18, room.x + room.w * 0.82


def draw_contenders(p: Panel, s: State, fight: Fight, room: Rect) -> None:
    """Their names, under their pictures if the room is high enough."""
    width = room.w / 2 - 3
    for column, contender in enumerate(fight.pair):
        knight = s.knights[contender.knight]
        colour = art.COLOURS[contender.seat]
        left = room.x + column * (width + 6)
        x = left + width / 2
        top = room.y + room.h - NAMES_HEIGHT
        if room.h >= PORTRAITS_HEIGHT:
            p.add(Rect(left, room.y, width, room.h - 6, palette.pale(colour, 0.75)))
            inwards = -1 if column else 1
            p.add(*art.rider(knight.id, colour, x + 28 * inwards, room.y + 42, 90, 3 * column))
            for at, (sign, number) in enumerate(
                (("health", knight.life), ("armour", knight.protection))
            ):
                place = x - 64 * inwards - 10
                y = room.y + 28 + 26 * at
                p.add(
                    *art.sign(sign, place, y),
                    Text(place + 12, y, str(number), 15, INK, True, "left"),
                )
        p.add(Rect(left, top, width, NAMES_HEIGHT - 4, colour))
        words = f"{contender.name} {'defends' if column else 'attacks'}"
        p.add(Text(x, top + 13, words, 14, WHITE, fit=width - 8, serif=True))


def draw_bids(p: Panel, s: State, fight: Fight, seat: int, room: Rect) -> None:
    y = room.y + BIDS_HEIGHT / 2 - 1
    p.add(Text(room.x + room.w / 2, y, "Cubes", 13, MUTED))
    for x, contender in zip(_columns(room), fight.pair, strict=True):
        bid = _bid_of(s, fight, contender)
        if not fight.revealed and not bid and contender.seat != seat:
            p.add(
                Rect(x - 56, y - 13, 112, 26, palette.NIGHT), Text(x, y, "secret", 13, CREAM, True)
            )
            continue
        for at in range(BID_LIMIT):
            place = x + 29 * (at - 1.5)
            if bid and at < len(bid):
                kind = f"cube:{contender.seat}:{bid[at]}"
                p.put(kind, art.cube(bid[at], place, y, 27))
            else:
                p.add(Rect(place - 11, y - 11, 22, 22, "", LINE, 1.3, 4, dashed=True))


def draw_rows(p: Panel, rows: list[Row], room: Rect) -> None:
    height = min(24, room.h / max(1, len(rows)))
    for at, (label, *entries) in enumerate(rows):
        y = room.y + height * (at + 0.5)
        is_total = label in TOTALS
        ink = RED if label == "Damage" else INK
        if is_total:
            fill = palette.NIGHT if label == TOTALS[0] else palette.SAND
            p.add(Rect(room.x, y - height / 2 + 1, room.w, height - 2, fill))
            ink = palette.ink_on(fill)
        p.add(
            Text(room.x + room.w / 2, y, label, 13, ink if is_total else MUTED, is_total, fit=110)
        )
        for x, entry in zip(_columns(room), entries, strict=True):
            p.add(Text(x, y, entry, 14, ink, True, fit=room.w * 0.34))


def is_bidding(s: State, seat: int) -> bool:
    return isinstance(s.asked, ChooseBid) and s.asked.seat == seat


def split_asked(s: State, seat: int) -> Split | None:
    return s.asked if isinstance(s.asked, Split) and s.asked.seat == seat else None


def splits_height(s: State, asked: Split, width: float) -> float:
    return 22 + ceil(len(asked.options(s)[:-1]) / (width // SPLIT_SIZE)) * (SPLIT_SIZE + 2)


def draw_splits(p: Panel, s: State, asked: Split, room: Rect) -> None:
    """Every way to split the damage, as tiles to tap."""
    p.heading(room.x + 2, room.y + 10, "Wounds and ducats")
    life = beaten(s).life
    for at, wounds in enumerate(asked.options(s)[:-1]):
        row, column = divmod(at, int(room.w // SPLIT_SIZE))
        x = room.x + SPLIT_SIZE * column + 2
        y = room.y + 22 + (SPLIT_SIZE + 2) * row
        ducats = asked.damage - wounds
        about = f"{count(wounds, 'wound')} and {count(ducats, 'ducat')}."
        is_fatal = wounds >= life
        fill = palette.pale(RED, 0.8) if is_fatal else PAPER
        p.piece(
            f"split:{wounds}", Rect(x, y, 40, 41, fill, LINE), about, quiet=True, rule="fight.split"
        )
        p.add(Icon("skull" if is_fatal else "heart-crack", x + 12, y + 12, 13, RED))
        p.add(*art.sign("ducat", x + 12, y + 29, 15))
        p.add(Text(x + 28, y + 12, str(wounds), 13, INK, True), Text(x + 28, y + 29, str(ducats)))


def about_cubes(s: State, seat: int, colour: str) -> str:
    cube = CUBES[colour]
    spare = count(s.players[seat].spare(colour), f"{colour} cube")
    return f"{spare}: fight {cube.fight}, initiative {cube.initiative} each."


def draw_cubes(p: Panel, s: State, seat: int, room: Rect) -> None:
    """The cubes that are not in the bid, with what each adds to initiative."""
    width = room.w / len(CUBES)
    for at, (colour, cube) in enumerate(CUBES.items()):
        area = Rect(room.x + width * at + 2, room.y, width - 4, room.h, PAPER, LINE)
        key = cube_key(seat, colour)
        title = f"{colour.capitalize()} cubes"
        about = about_cubes(s, seat, colour)
        p.piece(key, area, about, fact=("cubes", seat, colour), title=title, rule="fight.bid")
        x = area.x + area.w / 2
        spare = s.players[seat].spare(colour)
        p.put(key, art.cube(colour, x - 12, room.y + 19, 29), spare)
        p.add(Text(x + 5, room.y + 19, f"×{spare}", 15, INK if spare else MUTED, True, "left"))
        y = room.y + room.h - 12
        p.add(Text(x - 12, y, colour, 13, MUTED), *art.sign("initiative", x + 17, y, 13))
        p.add(Text(x + 28, y, str(cube.initiative), 13, INK, True))


def draw_zones(p: Panel, x: float, y: float, radius: float) -> None:
    """What an attacker adds, by where he stands."""
    p.add(Poly(hexagon(x, y, radius, False), palette.SAND, WHITE))
    p.add(*art.rider("charles", art.COLOURS[1], x, y - 3, radius * 1.5, 3))
    for way, zone in enumerate(ZONES):
        across, down = art.towards(x, y, way + 3, radius * sqrt(3))
        bonus = sums.POSITION[zone]
        fill = palette.pale(RED, 0.95 - bonus / 15) if bonus else "#c3dcf5"
        area = Poly(hexagon(across, down, radius, False), fill, WHITE)
        about = f"An attacker on a {zone} hex adds {bonus}."
        p.piece(f"zone:{way}", area, about, title=zone.capitalize(), rule="fight.position")
        p.add(Text(across, down - 8, zone, 13, INK, True), Text(across, down + 9, f"+{bonus}", 14))
    p.add(*art.pointer(x, y, 3, radius, art.COLOURS[1]))
