"""A player's board and cards."""

from __future__ import annotations

from math import ceil

from gamekit.core import count
from gamekit.scene import Circle, Icon, Panel, Rect, Text
from gamekit.scene.palette import GREEN, INK, LINE, MUTED, PAPER, ink_on, pale

from ..rules.missions import missions_done
from ..rules.parts import (
    ASSISTANTS,
    BOATS,
    BRIDGES,
    MOST_CONTRAPTIONS,
    PERK_SLOTS,
    in_words,
    perk_in_words,
)
from ..rules.state import State
from ..rules.vocabulary import worded
from . import art
from .art import CARD_H, CARD_W

STEP = CARD_W + 8
FIGURES = {
    "admiral": "The Admiral. As a pilot he stops meetings from giving intrigue.",
    "da-vinci": "Da Vinci. His holder may complete a mission from hand one cube or scroll short.",
}
SHORT_TRIGGERS = {
    "civic": "civic dock",
    "elsewhere": "other dock",
    "mission": "mission",
    "stay": "pilot stays",
}


def board(s: State, seat: int, name: str, title: str, cards_shown: bool) -> Panel:
    p = Panel(name, title, 0)
    _tracks(s, seat, p)
    for number, boat in enumerate(BOATS[seat]):
        _gondola(s, seat, p, boat, 4 + 180 * number, 56)
    p.height = 118
    if s.workshop:
        _expansion(s, seat, p, p.height + 18)
        p.height += 38
    player = s.players[seat]
    y = p.height + 11
    bridges = BRIDGES - list(s.bridges.values()).count(seat)
    assistants = ASSISTANTS - len(player.assistants)
    text = f"Spare: {count(assistants, 'assistant')}, {count(bridges, 'bridge')}"
    p.piece(f"spare:{seat}", Rect(4, y - 9, 352, 18), f"{text}.", fact=("assistants", seat))
    p.add(Text(6, y, text, 12, MUTED, align="left"))
    p.height += 22
    if not cards_shown:
        text = f"In hand: {count(len(player.hand), 'mission')}, {count(len(player.cards), 'card')}"
        p.piece(f"hand:{seat}", Rect(4, y + 9, 352, 18), f"{text}.", fact=("hand", seat))
        p.add(
            Text(
                6,
                y + 18,
                f"{text}. Completed: {missions_done(player)}",
                12,
                MUTED,
                align="left",
                fit=348,
            )
        )
        p.height += 18
        if player.perks:
            _perks(s, seat, p)
    return p


def _tracks(s: State, seat: int, p: Panel) -> None:
    player = s.players[seat]
    tracks = (
        ("vp", "points", "VP", s.points["points"][seat]),
        ("coin", "coins", "coins", player.coins),
        ("scroll", "scrolls", f"scrolls /{s.numbers.most_scrolls}", player.scrolls),
        ("intrigue", "intrigue", "intrigue", player.intrigue),
        ("council", "council", "council", player.council),
    )
    for at, (track, fact, word, amount) in enumerate(tracks):
        x = 4 + at * 71.25
        about = f"{s.names[seat]}'s {word.split()[0]}: {amount}."
        p.piece(f"{track}:{seat}", Rect(x, 3, 67, 46, PAPER, LINE), about, fact=(fact, seat))
        p.add(art.sign(track, x + 18, 19, 17), Text(x + 46, 19, str(amount), 17, INK, True, fit=32))
        p.add(Text(x + 33.5, 39, word, 11, MUTED, fit=61))


def _gondola(s: State, seat: int, p: Panel, boat: str, x: float, y: float) -> None:
    colour = art.PLAYERS[seat]
    here = s.whereabouts(boat)
    active = boat == s.players[seat].pilot
    fact = ("cargo" if boat == BOATS[seat][0] else "cargo_2", seat)
    area = Rect(x, y, 172, 60, art.LAGOON, colour if active else "", 2)
    about = f"{boat} carries {in_words(s.cargo[boat])}."
    p.piece(f"boat:{boat}", Rect(x, y, 172, 60), about, fact=fact, quiet=True)
    p.piece(f"cargo:{boat}", area, about, fact=fact)
    p.add(art.hull(x + 3, y + 33, 166, 23, colour))
    where = f"{boat} · {s.place(here).name}" if here else boat
    p.add(Text(x + 86, y + 47, where, 11, ink_on(colour), True, fit=128))
    cubes = art.spread(s.cargo[boat])
    pitch = min(24, 120 / max(s.numbers.most_cubes, len(cubes)))
    for at in range(len(cubes), s.numbers.most_cubes):
        p.add(Rect(x + 13 + at * pitch, y + 13, pitch - 4, 20, "", art.WATER, 1.2, 3))
    for at, cube in enumerate(cubes):
        art.cube(p, x + 23 + at * pitch, y + 23, cube, 22)
    for cube in dict.fromkeys(cubes):
        run = Rect(x + 12 + cubes.index(cube) * pitch, y + 12, cubes.count(cube) * pitch - 2, 22)
        p.piece(f"cubes:{boat}:{cube}", run, about, fact=(*fact, cube), quiet=True)
    if boat == s.admirals_boat():
        figure(p, "admiral", x + 149, y + 20, f"He is the pilot of {boat}.")
    elif active:
        art.figure(p, x + 149, y + 20, "gondolier", 13)
        about = f"The Gondolier is in {boat}, which makes it the active gondola."
        p.piece(f"pilot:{seat}", Circle(x + 149, y + 20, 13), about, fact=("pilot", seat))


def figure(p: Panel, name: str, x: float, y: float, where: str) -> None:
    art.figure(p, x, y, name, 13)
    p.piece(name, Circle(x, y, 16), f"{FIGURES[name]} {where}", fact=(name.replace("-", "_"), 0))


def _expansion(s: State, seat: int, p: Panel, y: float) -> None:
    who = s.names[seat]
    held = s.players[seat].contraptions
    about = f"{who} holds {count(held, 'contraption')}. Each is one flight, or 2 VP at the end."
    p.piece(
        f"contraptions:{seat}",
        Rect(4, y - 16, 152, 32, PAPER, LINE),
        about,
        fact=("contraptions", seat),
    )
    p.add(Text(64, y, "contraptions", 11, MUTED, align="left", fit=88))
    for at in range(MOST_CONTRAPTIONS):
        if at < held:
            art.figure(p, 20 + 26 * at, y, "contraption", 12)
        else:
            p.add(Circle(20 + 26 * at, y, 10.5, "", LINE, 1.2, dashed=True))
    if s.da_vinci == seat:
        figure(p, "da-vinci", 176, y, f"{who} holds him.")
        p.add(Text(193, y, "Da Vinci", 12, INK, True, "left", 58))
    if s.admiral == seat:
        if s.aboard:
            art.figure(p, 270, y, "gondolier", 13)
        else:
            figure(p, "admiral", 270, y, f"He is on {who}'s board, where he protects nobody.")
        p.add(Text(287, y - 6, "Gondolier" if s.aboard else "Admiral", 12, INK, True, "left", 70))
        p.add(Text(287, y + 8, "ashore", 11, MUTED, align="left"))


def cards(s: State, seat: int, title: str) -> Panel:
    p = Panel("missions", title, 0)
    player = s.players[seat]
    for held, heading in ((player.drawn, "Drawn"), (player.hand, "In hand")):
        if held and player.drawn:
            p.heading(4, p.height + 9, heading)
            p.height += 17
        for at, card in enumerate(held):
            area = Rect(4 + at % 3 * STEP, p.height + 3 + at // 3 * (CARD_H + 10), CARD_W, CARD_H)
            art.mission_card(p, s, card, area.x, area.y)
            about = art.about_mission(s, card)
            lights = (f"place:{s.mission(card).to}",)
            p.piece(f"mission:{card}", area, about, fact=("hand", seat), lights=lights)
        p.height += (CARD_H + 10) * ceil(len(held) / 3)
    if not p.height:
        p.piece(f"hand:{seat}", Rect(4, 3, 352, 28), "No missions in hand.", fact=("hand", seat))
        p.gap(Rect(4, 3, 352, 28), "No missions in hand")
        p.height = 36
    text = f"Perks · {count(missions_done(player), 'mission')} completed"
    about = f"{s.names[seat]} has completed {count(missions_done(player), 'mission')}."
    p.piece(f"completed:{seat}", Rect(2, p.height, 356, 18), about, fact=("completed", seat))
    p.heading(4, p.height + 9, text)
    p.height += 18
    _perks(s, seat, p)
    _influence(s, seat, p)
    return p


def _perks(s: State, seat: int, p: Panel) -> None:
    perks = s.players[seat].perks
    y = p.height + 3
    for at in range(PERK_SLOTS):
        area = Rect(4 + at * STEP, y, CARD_W, 32)
        if at >= len(perks):
            p.piece(
                f"slot:{seat}:{at}", area, "An empty perk slot.", fact=("perks", seat), quiet=True
            )
            p.gap(area, "empty slot")
            continue
        m = s.mission(perks[at])
        about = f"Perk of {m.the}: {perk_in_words(m)}"
        p.piece(f"perk:{m.id}", area._replace(fill=PAPER, stroke=LINE), about, fact=("perks", seat))
        p.add(Text(area.x + 6, y + 10, s.place(m.to).name, 11, INK, True, "left", 70))
        p.add(Text(area.x + 6, y + 23, SHORT_TRIGGERS[m.trigger], 11, MUTED, align="left", fit=70))
        art.draw_glyphs(p, area.x + 93, y + 16, 32, art.glyphs(m.perk))
    p.height += 40


def _influence(s: State, seat: int, p: Panel) -> None:
    held = s.players[seat].cards
    if not held:
        return
    p.heading(4, p.height + 9, "Influence cards")
    for at, card in enumerate(kinds := dict.fromkeys(held)):
        (name, effects, source) = s.parts.influence[card]
        (row, column) = divmod(at, 3)
        x = 4 + column * STEP
        y = p.height + 21 + 42 * row
        copies = held.count(card)
        about = f"{name}: {worded(effects)}." + (
            " This card is our stand-in." if source == "stand-in" else ""
        )
        area = Rect(x, y, CARD_W, 36, pale(GREEN, 0.82), pale(GREEN, 0.4))
        p.piece(f"card:{card}", area, about, fact=("cards", seat))
        p.add(
            Text(
                x + 7,
                y + 18,
                name + (f" ×{copies}" if copies > 1 else ""),
                12,
                INK,
                True,
                "left",
                66,
            )
        )
        art.draw_glyphs(p, x + 92, y + 18, 34, art.glyphs(effects))
        if source == "stand-in":
            p.add(
                Circle(x + CARD_W - 1, y + 1, 4.5, art.COIN),
                Icon("asterisk", x + CARD_W - 1, y + 1, 6),
            )
    p.height += 21 + 42 * -(-len(kinds) // 3)
