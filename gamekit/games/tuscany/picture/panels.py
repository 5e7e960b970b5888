"""The table as panels: your region and board, the display, the scores and the rivals."""

from __future__ import annotations

from gamekit.core import count, is_hidden, series, with_article
from gamekit.scene import Icon, Panel, Poly, Rect, Text, hexagon, palette
from gamekit.scene.palette import GREEN, INK, LINE, MUTED, PAPER, RED, WHITE

from ..rules.parts import BONUSES, HEXAGON, KINDS, ROUNDS, STACK, START_CASTLE, name
from ..rules.paying import Pay
from ..rules.placing import ChooseSpace
from ..rules.region import region_of, ways_to_lay
from ..rules.setup import LayBoard, how_laid
from ..rules.state import State
from ..rules.turn import MakeRoom
from . import art

RADIUS = 25.2


def picture(s: State, seat: int | None, wide: bool) -> list[Panel]:
    asked = s.asked.seat if s.asked else s.mover
    me = asked if seat is None else seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    rivals = [_rival(s, other, at) for at, other in enumerate(s.clockwise(me)) if at]
    return [
        _region(s, me, Panel("region", f"{whose} region", 0)),
        _board(s, me, f"{whose} player board"),
        _display(s),
        _bonuses(s, me),
        _scores(s),
        *rivals,
    ]


def _region(s: State, seat: int, p: Panel) -> Panel:
    player = s.players[seat]
    asked = s.asked
    if not player.layout or is_hidden(player.layout):
        p.height = 44
        secret = "Being arranged in secret" if player.layout else "No board laid yet"
        p.piece(f"region:{seat}", Rect(4, 2, 352, 40, "", LINE, dashed=True), f"{secret}.")
        p.add(Text(180, 22, secret, 13, MUTED))
    else:
        _spaces(s, seat, p)
    if isinstance(asked, LayBoard) and asked.seat == seat and not is_hidden(player.layout):
        _boards_on_offer(s, seat, p)
    return p


def _spaces(s: State, seat: int, p: Panel) -> None:
    player = s.players[seat]
    region = s.region(seat)
    asked = s.asked
    tiles = player.tiles
    if player.castle and not s.revealed:
        tiles = {region.of_kind["castle"][player.castle - 1]: START_CASTLE}
    at = art.spots(region, 3.5, 4, RADIUS)
    p.height = max(y for _, y in at.values()) + RADIUS + 2
    for number, (x, y) in at.items():
        kind = region.kind[number]
        tile = tiles.get(number)
        about = f"Space {number}: {name(tile) if tile else f'empty {kind} space'}"
        about += f", in a zone of {len(region.zone[number])}."
        area = Poly(hexagon(x, y, RADIUS - 1))
        p.piece(f"space:{seat}:{number}", area, about, fact=("tiles", seat, number))
        if tile == HEXAGON:
            p.add(area._replace(fill=art.colour(kind)))
        p.add(
            *art.tile_shapes(tile, x, y, RADIUS)
            if tile
            else art.space_shapes(kind, number, x, y, RADIUS)
        )
    p.add(*art.zone_borders(region, at, RADIUS))
    if isinstance(asked, Pay) and asked.seat == seat:
        p.add(Poly(hexagon(*at[asked.space], RADIUS - 1), "", INK, 3.5))


def _boards_on_offer(s: State, seat: int, p: Panel) -> None:
    ways = ways_to_lay(s.players[seat].boards, s.players[seat].layout)
    top = p.height + 8
    columns = 3 if len(ways) == 6 else 4
    width = 356 / columns
    for at, board in enumerate(ways):
        x = 2 + at % columns * width
        y = top + at // columns * 152
        p.piece(
            f"lay:{board}", Rect(x + 3, y, width - 6, 144, PAPER, LINE), f"Lay {how_laid(board)}."
        )
        region = region_of(s.parts.boards, (board,))
        for number, spot in art.spots(region, x + width / 2 - 37.5, y + 5, 15).items():
            p.add(*art.space_shapes(region.kind[number], 0, *spot, 15))
        shift = {"high": "↑ higher", "low": "↓ lower"}.get(board.split("-")[-1], "")
        title = board[:2] + (" turned" if "turned" in board else "")
        p.add(
            Text(x + width / 2, y + 120, title, 12, bold=True),
            Text(x + width / 2, y + 134, shift, 12),
        )
    p.height = top + 152 * -(-len(ways) // columns)


def _storage(s: State, seat: int, p: Panel, y: float, r: float) -> None:
    player = s.players[seat]
    asked = s.asked
    fact = ("storage", seat)
    about = f"Storage: {len(player.storage)} of {count(player.capacity, 'space')} used."
    area = Rect(2, y - r, player.capacity * (2 * r + 4) + 2, 2 * r)
    p.piece(f"storage:{seat}", area, about, fact=fact)
    for at in range(player.capacity):
        x = 5 + r + at * (2 * r + 4)
        p.add(Poly(hexagon(x, y, r), PAPER, MUTED, 1.2, dashed=True))
        for item in player.storage[at : at + 1]:
            about = f"Stored: {with_article(name(item))}. {art.what_it_does(item)}"
            p.piece(f"stored:{seat}:{item}", Poly(hexagon(x, y, r)), about, fact=fact)
            p.add(*art.tile_shapes(item, x, y, r))
            placing = isinstance(asked, Pay) or (isinstance(asked, ChooseSpace) and not asked.slot)
            if placing and (asked.seat, asked.tile) == (seat, item):  # type: ignore[union-attr]
                p.add(Poly(hexagon(x, y, r + 1), "", INK, 3))


def _hand(s: State, seat: int, p: Panel, y: float, w: float) -> None:
    hand = s.players[seat].hand
    h = w * 1.35
    fact = ("hand", seat)
    p.piece(
        f"hand:{seat}",
        Rect(2, y - 3, 356, h + 6),
        f"{count(len(hand), 'card')} in hand.",
        fact=fact,
    )
    groups = [(kind, hand.count(kind)) for kind in (*KINDS, "?") if kind in hand]
    spread = (352 - len(groups) * (w + 4)) / max(1, len(hand) - len(groups))
    x = 5.0
    shift = min(spread, w + 2)
    for kind, cards in groups:
        for at in range(cards):
            art.draw_card(p, kind, x + at * shift, y, w, h, at + 1 < cards and shift < 0.8 * w)
        area = Rect(x, y, w + (cards - 1) * shift, h)
        if kind in KINDS:
            p.piece(f"cards:{seat}:{kind}", area, f"{count(cards, f'{kind} card')}.", fact=fact)
        if cards > 1 and shift < 0.8 * w:
            p.token(x + area.w - 10, y + 10, 9, INK, cards)
        x += area.w + 4
    if not hand:
        p.add(Text(6, y + h / 2, "No cards", 13, MUTED, align="left"))


def _stacks(s: State, seat: int, p: Panel, x: float, y: float) -> None:
    left = len(s.players[seat].stacks)
    sizes = [min(STACK, max(0, left - STACK * later)) for later in reversed(range(ROUNDS))]
    about = f"Stacks 1, 2 and 3 hold {series(sizes)} tiles."
    p.piece(f"stacks:{seat}", Rect(x - 2, y - 19, 116, 38), about, fact=("stacks", seat))
    for at, size in enumerate(sizes):
        fill = art.PLAYERS[seat] if size else PAPER
        middle = x + 18 + at * 38
        p.add(Poly(hexagon(middle, y, 18), fill, WHITE if size else LINE))
        p.add(Text(middle, y, str(size), 15, palette.ink_on(fill), True))


def _supply(s: State, seat: int, p: Panel, y: float) -> None:
    player = s.players[seat]
    x = 6.0
    for fact, icon, colour, text, about in (
        ("workers", "person", "#b5620e", count(player.workers, "worker"), "Each pays half a tile."),
        ("marble", "cube", palette.GREY, f"{player.marble} marble", "Each buys an extra action."),
    ):
        end = p.amount(x, y, icon, colour, text)
        area = Rect(x - 3, y - 17, end - x - 3, 34)
        p.piece(f"{fact}:{seat}", area, f"{text}. {about}", fact=(fact, seat))
        x = end
    owned = player.bonus
    about = f"Bonus tiles: {series(owned) if owned else 'none'}."
    p.piece(f"owned:{seat}", Rect(240, y - 17, 116, 34), about, fact=("bonus", seat))
    for at, bonus in enumerate(owned):
        left = 243 + at * min(28, 85 / max(1, len(owned) - 1))
        p.add(Rect(left, y - 13, 26, 26, palette.BROWN, WHITE, 1, 4))
        p.add(Icon(art.BONUS_ICONS[bonus], left + 13, y, 16, WHITE))
    if not owned:
        p.add(Text(244, y, "no bonus tile", 12, MUTED, align="left"))


def _board(s: State, seat: int, title: str) -> Panel:
    p = Panel("board", title, 236)
    p.heading(4, 8, "Storage")
    _storage(s, seat, p, 46, min(27, 116 / s.players[seat].capacity - 2))
    p.heading(242, 8, "Stacks 1 2 3")
    _stacks(s, seat, p, 242, 46)
    p.heading(4, 87, "Hand")
    _hand(s, seat, p, 100, 40)
    _supply(s, seat, p, 178)
    for x, track, colour in ((4, "green", GREEN), (124, "red", RED)):
        points = s.points[track][seat]
        p.piece(f"{track}:{seat}", Rect(x, 200, 104, 34), f"{points} {track}.", fact=(track, seat))
        p.add(Rect(x + 2, 202, 40, 30, colour, radius=15 if track == "green" else 6))
        p.add(Text(x + 22, 217, str(points), 15, WHITE, True))
        p.add(Text(x + 48, 217, track, 14, INK, True, "left"))
    p.piece("round", Rect(240, 200, 116, 34), _round(s) + ".", fact=("round", 0))
    p.add(Text(244, 217, f"Round {s.round} of 3", 13, MUTED, True, "left"))
    return p


def _round(s: State) -> str:
    ending = {"no": "", "this-lap": ", ending", "last-lap": ", last turns"}[s.ending]
    return "Final score" if s.outcome else f"Round {s.round} of {ROUNDS}{ending}"


def _rival(s: State, seat: int, place: int) -> Panel:
    p = _region(s, seat, Panel(f"rival-{place}", f"{s.names[seat]}'s region and board", 0))
    y = p.height
    _storage(s, seat, p, y + 22, min(20, 116 / s.players[seat].capacity - 2))
    _stacks(s, seat, p, 242, y + 22)
    _hand(s, seat, p, y + 48, 24)
    _supply(s, seat, p, y + 102)
    p.height = y + 122
    return p


def _display(s: State) -> Panel:
    p = Panel("display", "Display", 158)
    asked = s.asked
    chosen = asked.slot if isinstance(asked, ChooseSpace | MakeRoom) else 0
    for at, tile in enumerate(s.display):
        x = 36 + at % 4 * 68
        y = 32 + at // 4 * 78
        about = f"Tile {at + 1}: {name(tile)}. {art.what_it_does(tile)}" if tile else "A gap."
        area = Poly(hexagon(x, y, 31), "", LINE, dashed=True)
        p.piece(f"display:{at + 1}", area, about, fact=("display", 0, at))
        if tile:
            p.add(*art.tile_shapes(tile, x, y, 31))
            p.add(Text(x, y + 38, f"{at + 1} {tile.partition('-')[0]}", 11, INK, fit=62))
        if at + 1 == chosen:
            p.add(Poly(hexagon(x, y, 31), "", INK, 3))
    last = f" The last gave {s.parts.yields[s.yield_discards[-1]]}." if s.yield_discards else ""
    for at, (key, title, size, about) in enumerate((
        ("deck", "deck", len(s.deck), "The region deck holds {} cards."),
        ("yields", "yield", len(s.yields), "The yield deck holds {} cards." + last),
        ("reserve", "reserve", len(s.reserve), "The reserve holds {} tiles."),
    )):  # fmt: skip
        y = 4 + at * 51
        fill = art.CARD_BACK if key == "deck" else PAPER
        p.piece(key, Rect(286, y, 70, 45, fill, LINE), about.format(size), fact=(key, 0))
        p.add(Text(321, y + 15, str(size), 15, palette.ink_on(fill), True))
        p.add(Text(321, y + 33, title, 12, palette.ink_on(fill)))
    return p


def _bonuses(s: State, seat: int) -> Panel:
    p = Panel("bonuses", "Bonus tiles", 152)
    for at, (bonus, text) in enumerate(BONUSES.items()):
        x = 4.0 + at * 71
        left = s.bonus_left(bonus)
        about = f"{bonus.capitalize()} tile: {text}. {left} left."
        area = Rect(x, 4, 66, 66, palette.BROWN if left else LINE)
        p.piece(f"bonus:{bonus}", area, about, fact=("bonus", seat))
        p.add(Icon(art.BONUS_ICONS[bonus], x + 33, 28, 26, WHITE))
        p.add(Text(x + 33, 56, f"+{bonus}", 12, WHITE, True, fit=60))
    p.heading(4, 88, "Green for covering a colour")
    for at, kind in enumerate(KINDS):
        x = 4 + at * 44.3
        fill, icon = art.LOOK[kind][:2]
        values = s.parts.colour_bonus[kind][s.colours_taken[kind] :]
        about = f"Covering every {kind} space now scores {values[0] if values else 'no'} green."
        area = Rect(x, 100, 41, 50, fill if values else PAPER, WHITE)
        p.piece(f"colour:{kind}", area, about, fact=("colours_taken", 0, kind))
        ink = palette.ink_on(area.fill)
        p.add(Icon(icon, x + 20.5, 115, 18, ink))
        p.add(Text(x + 20.5, 138, f"+{values[0]}" if values else "–", 14, ink, True))
    return p


def _scores(s: State) -> Panel:
    p = Panel("scores", _round(s), 56 * len(s.players))
    longest = max(30, *s.points["green"], *s.points["red"])
    for seat, who in enumerate(s.names):
        y = 4 + 56 * seat
        p.add(Icon("chess-pawn", 12, y + 15, 20, art.PLAYERS[seat]))
        p.add(Text(24, y + 15, who, 14, INK, True, "left", 60))
        about = f"{who} is to move." if seat == s.mover else f"{who} is waiting."
        p.piece(f"pawn:{seat}", Rect(2, y + 2, 84, 24), about, fact=("mover", 0), quiet=True)
        if seat == s.first and s.revealed:
            p.add(Text(4, y + 35, "start player", 12, MUTED, align="left", fit=78))
            about = f"{who} starts every lap."
            p.piece("first", Rect(2, y + 26, 84, 20), about, fact=("first", 0))
        for row, (track, colour) in enumerate((("green", GREEN), ("red", RED))):
            points = s.points[track][seat]
            top = y + 24 * row
            lane = Rect(88, top, 268, 22, palette.pale(colour, 0.88), radius=5)
            p.piece(f"{track}:{seat}", lane, f"{who} has {points} {track}.", fact=(track, seat))
            width = lane.w * points / longest
            if points:
                p.add(lane._replace(w=width, fill=colour, radius=min(5, width / 2)))
            x, ink = (95.0, WHITE) if width > 84 else (95 + width, INK)
            p.add(Text(x, top + 11, f"{track} {points}", 13, ink, True, "left"))
    return p
