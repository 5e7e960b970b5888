"""The table as panels: the canals, the place in play, the players, the council and the rivals."""

from __future__ import annotations

from collections.abc import Callable

from gamekit.core import count
from gamekit.scene import Icon, Panel, Rect, Text, wrap
from gamekit.scene.palette import INK, LINE, MUTED, PAPER, REFUSED, WHITE, mix
from gamekit.scene.shapes import middle

from ..rules.ending import EXTRA_ROUNDS
from ..rules.parts import ARSENAL, WORKSHOP
from ..rules.state import State
from ..rules.vocabulary import DOGE
from . import art
from .canal_panel import about_place, canals, crew_at, draw_queue, lines
from .player_panels import board, cards, figure


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    to_move = s.asked.seat if s.asked else s.mover
    me = to_move if seat is None else seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    rivals = [
        board(s, other, f"rival-{at}", f"{s.names[other]}'s board", False)
        for at, other in enumerate(s.clockwise(me))
        if at
    ]
    return [
        canals(s, me, wide),
        lambda: canals(s, me, False, quarter=True),
        _building(s, me),
        board(s, me, "player", f"{whose} board", True),
        cards(s, me, f"{whose} cards"),
        _workshop(s),
        _council(s),
        _scores(s),
        *rivals,
        _automated(s),
    ]


def _building(s: State, me: int) -> Panel:
    """A close look at where the moving gondola is, or where the last one stopped."""
    route = s.route if s.route.boat else s.wake
    here = route.places[-1] if route.boat else s.whereabouts(s.active(me))
    if not here:
        return Panel("building", "No gondola is out yet", 10, extra=True)
    place = s.place(here)
    p = Panel("building", f"At {place.the}", 0)
    tint = art.KINDS[place.kind]
    rows = [(label, text, wrap(text, 236, 12.5)) for label, text in lines(place)]
    heights = [max(32, 12 + 15 * len(wrapped)) for *_, wrapped in rows]
    bottom = 30 + sum(heights) + 3 * len(rows)
    p.add(Rect(4, bottom - 10, 352, 50, art.WATER))
    p.piece(
        f"place:{here}",
        Rect(4, 3, 352, bottom - 1, tint, mix(tint, INK, 0.3), 1),
        about_place(place),
    )
    p.add(Text(12, 17, place.name, 14, INK, True, "left", 200))
    kind = {"civic": "civic building", "communal": "only if you dock", "special": "no assistants"}
    p.add(Text(330, 17, kind[place.kind], 11, MUTED, align="right"))
    if place.source == "stand-in":
        p.stand_in(342, 17)
    y = 30.0
    for number, ((label, text, wrapped), height) in enumerate(zip(rows, heights, strict=True), 1):
        centre = y + height / 2
        area = Rect(8, y, 344, height, PAPER, radius=5)
        fact = ("assistants", me, here) if place.kind == "civic" else ()
        p.piece(f"space:{here}:{number}", area, f"{label}: {text}.", fact=fact, quiet=True)
        p.add(Text(16, centre, label, 12.5, MUTED, True, "left"))
        left = 34 if place.kind == "civic" else 64
        p.paragraph(left, centre - 7.6 * (len(wrapped) - 1), text, 236, 12.5)
        for at, (seat, name) in enumerate(crew := crew_at(s, here, number)):
            art.assistant(p, 336 - at * min(24, 60 / len(crew)), centre, seat, name, 11)
        y += height + 3
    p.add(Text(12, bottom + 21, "DOCK", 11, INK, True, "left"))
    draw_queue(s, p, here, 56, bottom + 11, 294, 22)
    p.height = bottom + 43
    return p


def _workshop(s: State) -> Panel:
    p = Panel("workshop", "Workshop and Arsenal", 134, extra=not s.workshop)
    tint = art.KINDS["special"]
    for place, area in ((WORKSHOP, Rect(4, 3, 122, 128)), (ARSENAL, Rect(132, 3, 224, 128))):
        area = area._replace(fill=tint, stroke=mix(tint, INK, 0.3), width=1)
        p.piece(f"home:{place}", area, about_place(s.place(place)), quiet=True)
        p.add(Text(area.x + 8, 17, s.place(place).name, 13, INK, True, "left"))
    for name, word, holder, x in (
        ("da-vinci", "Da Vinci", s.da_vinci, 25),
        ("admiral", "Admiral", s.admiral, 153),
    ):
        if holder is None and s.workshop:
            figure(p, name, x, 49, "Nobody holds him.")
        elif holder is not None:
            art.assistant(p, x, 49, holder, s.names[holder], 11)
        p.add(Text(x + 18, 42, word, 12, INK, True, "left"))
        where = "is here" if holder is None else f"with {s.names[holder]}"
        p.add(Text(x + 18, 57, where, 11, MUTED, align="left", fit=64))
    spare = count(s.spare_contraptions, "contraption")
    p.piece("contraptions", Rect(8, 76, 114, 50), f"The Workshop has {spare}.")
    art.figure(p, 25, 92, "contraption", 12)
    p.add(Text(43, 92, f"× {s.spare_contraptions}", 14, INK, True, "left"))
    p.add(Text(12, 116, "contraptions", 11, MUTED, align="left"))
    left = len(s.admiralty) + bool(s.wanted)
    about = f"The Admiralty pile has {count(left, 'mission')}."
    p.piece("admiralty", Rect(136, 76, 98, 50), about, fact=("admiralty", 0))
    p.add(art.sign("mission", 153, 92, 20), Text(171, 92, f"× {left}", 14, INK, True, "left"))
    p.add(Text(140, 116, "Admiralty pile", 11, MUTED, align="left"))
    area = Rect(239, 29, art.CARD_W, art.CARD_H)
    if s.wanted:
        art.mission_card(p, s, s.wanted, area.x, area.y, struck=True)
        p.piece(
            f"mission:{s.wanted}", area, art.about_mission(s, s.wanted, True), fact=("admiralty", 0)
        )
    elif s.admiralty:
        p.add(area._replace(fill=art.ADMIRAL), Icon("map", *middle(area), 34, WHITE))
    else:
        p.add(area._replace(fill="#ffffff60"))
        p.gap(area, "No mission")
    return p


def _council(s: State) -> Panel:
    p = Panel("council", "Council and countdown", 0)
    marker = s.sizes.marker
    climbers: list[tuple[int | None, str, int]] = [
        (seat, s.names[seat], s.players[seat].council) for seat in s.seats
    ]
    climbers += [(None, "Doge", s.doge.council)] * s.solo
    spaces = marker + 2  # from 0 to the marker, and one for all beyond it
    across = -(-spaces // -(-spaces // 9))
    w = 352 / across
    for space in range(spaces):
        x = 4 + space % across * w
        y = 3 + space // across * 40
        here = [one for one in climbers if min(one[2], marker + 1) == space]
        about = f"Council space {space}." if space <= marker else "Beyond the end marker."
        about += "".join(f" {name} is on {at}." for _, name, at in here)
        about += " The end marker lies here." if space == marker else ""
        key = "marker" if space == marker else f"step:{space}"
        area = Rect(
            x, y, w - 3, 37, art.KINDS["communal"] if space == marker else PAPER, LINE, 1, 4
        )
        fact = ("council", here[0][0] or 0) if here else ()
        p.piece(key, area, about, fact=fact, quiet=not here and space != marker)
        p.add(
            Text(x + 4, y + 9, f"{space}{('+' if space > marker else '')}", 11, MUTED, True, "left")
        )
        if space == marker:
            p.add(Icon("flag-checkered", x + w - 12, y + 9, 12, art.STOP))
        apart = min(15, (w - 19) / max(1, len(here[:3]) - 1))
        for at, (seat, name, _) in enumerate(here):  # a fourth and a fifth stand on the others
            column, row = (at, 0) if at < 3 else (5 - at, 1)
            art.assistant(p, x + 8 + column * apart, y + 27 - 16 * row, seat, name)
    y = 3 + -(-spaces // across) * 40
    ranks = " / ".join(map(str, s.sizes.ranks))
    p.piece(
        "ranks", Rect(4, y, 352, 20), f"The highest on the council score {ranks} VP, in our game."
    )
    p.stand_in(12, y + 10)
    p.add(Text(23, y + 10, f"The top places get {ranks} VP at the end", 12, MUTED, align="left"))
    _clock(s, p, y + 24)
    return p


def _clock(s: State, p: Panel, y: float) -> None:
    piles = [
        ("deck", "mission", "mission" + ("s" if len(s.deck) != 1 else ""), len(s.deck), "deck")
    ]
    piles += [
        ("admiralty", "admiral", "Admiralty", len(s.admiralty) + bool(s.wanted), "admiralty")
    ] * s.workshop
    piles += [("influence", "card", "influence", len(s.influence), "influence")]
    for at, (key, name, word, size, fact) in enumerate(piles):
        x = 4 + at * 120
        about = f"{count(size, 'card')} in the {word.removesuffix('s')} pile."
        p.piece(key, Rect(x, y, 112, 30, PAPER, LINE), about, fact=(fact, 0))
        p.add(art.sign(name, x + 13, y + 15, 15), Text(x + 34, y + 15, str(size), 14, INK, True))
        p.add(Text(x + 48, y + 15, word, 11, MUTED, align="left", fit=60))
    y += 36
    text = f"Round {s.round}" if s.round else "Setup"
    about = f"{text}. " + (
        f"Round {s.last_round} is the last." if s.last_round else "The end is not triggered."
    )
    p.piece("clock", Rect(4, y, 352, 30), about, fact=("last_round", 0))
    p.add(Text(8, y + 15, text, 14, INK, True, "left"))
    for at, word in enumerate(("triggered", "1 more", "last round")):
        x = 124 + at * 78
        now = s.last_round and s.last_round - s.round == EXTRA_ROUNDS - at
        p.add(Rect(x, y + 3, 75, 24, art.STOP if now else "", LINE, 1.2, 12, not now))
        p.add(Text(x + 37.5, y + 15, word, 11, WHITE if now else MUTED, bool(now), fit=67))
    p.height = y + 33


def _scores(s: State) -> Panel:
    """Everyone at a glance, for the lessons on scoring."""
    columns = ("vp", "intrigue", "scroll", "coin", "council")
    p = Panel("scores", "Standings", 26 + 32 * len(s.players), extra=not s.outcome)
    for at, name in enumerate(columns):
        word = {"vp": "VP", "scroll": "scrolls", "coin": "coins"}.get(name, name)
        p.add(Text(150 + 46 * at, 12, word, 10.5, MUTED, fit=43))
    for seat, (who, player) in enumerate(zip(s.names, s.players, strict=True)):
        y = 40 + 32 * seat
        p.add(Rect(4, y - 14, 352, 28, PAPER))
        held = (["da-vinci"] if s.da_vinci == seat else []) + (
            ["admiral"] if s.admiral == seat else []
        )
        held += ["contraption"] * player.contraptions
        if seat in s.arrested:
            p.add(Icon("handcuffs", 18, y, 18, REFUSED))
        else:
            art.assistant(p, 18, y, seat, who, 9)
        p.add(Text(31, y, who, 12.5, REFUSED if seat in s.arrested else INK, True, "left", 46))
        for at, name in enumerate(held):
            art.figure(p, 88 + at * min(19, 36 / max(1, len(held) - 1)), y, name, 9)
        amounts = (
            s.points["points"][seat],
            player.intrigue,
            player.scrolls,
            player.coins,
            player.council,
        )
        facts = ("points", "intrigue", "scrolls", "coins", "council")
        for at, (name, amount, fact) in enumerate(zip(columns, amounts, facts, strict=True)):
            about = f"{who}'s {fact}: {amount}." + (
                f" {who} is arrested." if not at and seat in s.arrested else ""
            )
            p.piece(f"{name}:{seat}", Rect(132 + 46 * at, y - 12, 36, 24), about, fact=(fact, seat))
            p.add(Text(150 + 46 * at, y, str(amount), 14, INK if at else art.VP, True))
    return p


def _automated(s: State) -> Panel:
    title = "The smugglers and the Doge" if s.solo else "The smugglers"
    p = Panel("automated", title, 50, extra=not s.smuggled)
    decks = " and ".join(str(len(deck)) for deck in s.smugglers.decks.values()) or "No"
    texts = (
        f"One rival with {s.smugglers.intrigue} intrigue",
        f"{decks} cards in their decks",
    )
    about = f"The smugglers. {texts[0]}. {texts[1]}. Their rules are our stand-ins."
    p.piece("smugglers", Rect(4, 3, 352, 44, PAPER, LINE), about, fact=("sa_deck", 0))
    art.figure(p, 26, 25, "smugglers", 14)
    p.add(
        Text(48, 17, texts[0], 12.5, INK, True, "left"),
        Text(48, 34, texts[1], 12, MUTED, align="left"),
    )
    p.stand_in(342, 17)
    if not s.solo:
        return p
    doge = s.doge
    last = "He has played no card yet."
    if doge.played:
        last = f"Card {doge.played[-1]}: {DOGE.wording(s.parts.doge[doge.played[-1]].effects)}."
    amounts = {"vp": doge.points, "intrigue": doge.intrigue, "council": doge.council}
    about = (
        f"The Doge has {doge.points} VP, {doge.intrigue} intrigue, council space {doge.council} "
    )
    about += f"and {count(len(doge.missions), 'mission')}. {last} His cards are our stand-ins."
    p.piece("doge", Rect(4, 53, 352, 56, PAPER, LINE), about, fact=("doge_deck", 0))
    art.figure(p, 26, 81, "doge", 14)
    x = 46.0
    for name, amount in (*amounts.items(), ("mission", len(doge.missions))):
        x = p.amount(x, 70, *art.SIGNS[name], amount) + 6
    p.add(Text(48, 94, last, 12, MUTED, align="left", fit=300))
    p.stand_in(342, 67)
    p.height = 112
    return p
