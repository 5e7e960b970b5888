"""The council track, the piles, and the countdown to the end."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import count
from gamekit.scene import WIDTH, Holding, Panel, Picture, Rect, Text, kit, palette
from gamekit.scene.panel import SIDE

from ..rules.ending import EXTRA_ROUNDS, SHORT_TRIGGER
from ..rules.state import State
from . import art, tallies

TOP = 28
NUMBERED = 19  # the least room for a step's number


class Climber(NamedTuple):
    seat: int | None  # none for the Doge
    name: str
    space: int

    def marker(self, x: float, y: float, size: float) -> Picture:
        if self.seat is None:
            return kit.meeple(art.DOGE, "D", x, y, size)
        return art.assistant(self.seat, x, y, size)


def council(s: State, name: str, width: float, stairs: float) -> Panel:
    """`stairs` is the height of the track."""
    p = Panel(name, "Council and countdown", TOP + stairs, width, role=SIDE, tab="Council")
    p.sign = art.sign("council", 22)
    p.add(*art.sign("council", 20, 17, 14), Text(32, 15, "Council", 15, align="left", serif=True))
    _draw_ranks(p, s)
    _draw_stairs(p, s, stairs)
    _add_piles(p, s)
    if width >= WIDTH:
        _add_countdown(p, s)
    return p


def _draw_ranks(p: Panel, s: State) -> None:
    ranks = s.sizes.ranks
    area = Rect(98, 2, 24 * len(ranks) + 16, 25)
    amounts = " / ".join(map(str, ranks))
    about = f"At the end, the highest on the council score {amounts} VP, in our game."
    p.piece("ranks", area, about, title="Council places", rule="score.council")
    for at, points in enumerate(ranks):
        p.add(*kit.shield(points, area.x + 12 + 24 * at, 15, 21))
    p.stand_in(area.x + area.w - 8, 14)


def _draw_stairs(p: Panel, s: State, height: float) -> None:
    marker = s.sizes.marker
    climbers = [Climber(seat, s.names[seat], s.players[seat].council) for seat in s.seats]
    if s.solo:
        climbers.append(Climber(None, "Doge", s.doge.council))
    pitch = (p.width - 20) / (marker + 2)  # the last step is for all beyond the marker
    every = int(NUMBERED // pitch) + 1
    foot = TOP + height
    standing = []
    for space in range(marker + 2):
        rise = round(15 + (height - 38) * min(space, marker) / marker)
        step = Rect(round(10 + pitch * space, 1), foot - rise, round(pitch, 1), rise, radius=1)
        here = [one for one in climbers if min(one.space, marker + 1) == space]
        _draw_step(p, space, marker, step, here, (marker - space) % every == 0)
        standing.append((step, here))
    for step, here in standing:
        _draw_climbers(p, step, here)


def _draw_step(
    p: Panel, space: int, marker: int, step: Rect, here: list[Climber], is_numbered: bool
) -> None:
    is_end = space == marker
    x = step.x + step.w / 2
    colour = (
        palette.RIBBON if is_end else palette.mix(palette.SAND, "#d9b060", min(1, space / marker))
    )
    about = f"Council space {space}." if space <= marker else "Beyond the end marker."
    about += "".join(f" {one.name} is on {one.space}." for one in here)
    if is_end:
        about += " The end marker lies here."
        p.add(*art.sign("flag", 22, x + 5, step.y - 10))
    p.piece(
        "marker" if is_end else f"step:{space}",
        step._replace(fill=colour, stroke="#b79b5c", width=0.8),
        about,
        fact=("council", here[0].seat or 0) if here else (),
        quiet=not here and not is_end,
        title="The council track",
        rule="end.trigger" if is_end else "communal.council",
    )
    if is_numbered or space > marker:
        text = "+" if space > marker else str(space)
        p.add(Text(x, step.y + step.h - 8, text, 13, palette.ink_on(colour), True))


def _draw_climbers(p: Panel, step: Rect, here: list[Climber]) -> None:
    """They stand on each other's heads, and then side by side."""
    high = max(1, int((step.y - TOP + 2) // 15))
    inwards = 1 if step.x < p.width / 2 else -1
    for at, one in enumerate(here):
        column, level = divmod(at, high)
        x = step.x + step.w / 2 + inwards * 14 * column
        p.put(f"councillor:{one.seat}", one.marker(x, step.y - 9 - 15 * level, 22))


def _pile(key: str, sign: str, name: str, cards: int, rule: str) -> Holding:
    about = f"{count(cards, 'card')} in the {name}."
    return Holding(key, name, cards, art.sign(sign, 18), about, sign, (key, 0), rule)


def _add_piles(p: Panel, s: State) -> None:
    missions = "mission" if len(s.deck) == 1 else "missions"
    piles = {
        missions: _pile("deck", "mission", "mission deck", len(s.deck), "end.trigger"),
        "influence": _pile(
            "influence", "card", "influence deck", len(s.influence), "influence.play"
        ),
    }
    if p.width < WIDTH:
        for at, pile in enumerate(piles.values()):
            tallies.draw(p, pile, Rect(6 + 42 * at, p.height + 2, 42, 22))
        _draw_clock(p, s, Rect(92, p.height + 3, p.width - 98, 20))
    else:
        if s.workshop:
            cards = len(s.admiralty) + bool(s.wanted)
            pile = _pile("admiralty", "anchor", "Admiralty pile", cards, "arsenal.mission")
            piles["Admiralty"] = pile._replace(kind="")
        for at, (word, pile) in enumerate(piles.items()):
            tallies.draw(p, pile, Rect(6 + 118 * at, p.height + 3, 112, 22), word)
    p.height += 26


def _tell_time(p: Panel, s: State, area: Rect) -> None:
    now = f"Round {s.round}" if s.round else "Setup"
    end = f"Round {s.last_round} is the last." if s.last_round else "The end is not triggered."
    fact = ("last_round", 0)
    p.piece("clock", area, f"{now}. {end}", fact=fact, title="The end", rule="end.countdown")


def _draw_clock(p: Panel, s: State, area: Rect) -> None:
    _tell_time(p, s, area)
    x = area.x + area.w / 2
    y = area.y + area.h / 2
    if s.last_round:
        p.add(*kit.pill(f"Round {s.last_round} is the last", x, y, palette.RIBBON))
    elif s.options["short"]:
        p.add(Text(x, y, f"Round {SHORT_TRIGGER} triggers the end", 13, palette.MUTED))
    else:
        p.add(Text(x, y, f"{s.sizes.marker} triggers the end", 13, palette.MUTED))


def _add_countdown(p: Panel, s: State) -> None:
    y = p.height + 15
    _tell_time(p, s, Rect(4, y - 13, 352, 26))
    p.add(Text(10, y, f"Round {s.round}" if s.round else "Setup", 15, align="left", serif=True))
    for at, word in enumerate(("triggered", "1 more", "last round")):
        area = Rect(116 + 80 * at, y - 11, 76, 22, radius=11)
        if s.last_round and s.last_round - s.round == EXTRA_ROUNDS - at:
            p.add(*kit.pill(word, area.x + area.w / 2, y, palette.RIBBON))
        else:
            p.gap(area, word)
    p.height += 32
