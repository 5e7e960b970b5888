"""The stacks, which are the game's clock, and the two score tracks."""

from __future__ import annotations

from gamekit.core import series
from gamekit.scene import Panel, Rect, Text, kit, palette
from gamekit.scene.palette import CREAM, INK, MUTED, WHITE

from ..rules.parts import ROUNDS
from ..rules.state import State
from . import art

ENDINGS = {"no": "", "this-lap": ", ending", "last-lap": ", last turns"}
ROUNDS_HEIGHT = 46
SCORES_ROW = 58


def round_title(s: State) -> str:
    return "Final score" if s.outcome else f"Round {s.round} of {ROUNDS}{ENDINGS[s.ending]}"


def stack_sizes(s: State, seat: int) -> list[int]:
    left = len(s.players[seat].stacks)
    full = s.stack_size
    return [min(full, max(0, left - full * later)) for later in reversed(range(ROUNDS))]


def about_stacks(s: State, seat: int) -> str:
    return f"Stacks 1, 2 and 3 hold {series(stack_sizes(s, seat))} tiles."


def draw_rounds(p: Panel, s: State, seat: int, room: Rect) -> None:
    """Each round with the player's stack for it, and how often its green points will count."""
    width = room.w / ROUNDS
    is_roomy = width > 160
    for at, size in enumerate(stack_sizes(s, seat)):
        is_on = at + 1 == s.round
        fill = INK if is_on else CREAM
        area = Rect(room.x + width * at, room.y, width - 4, ROUNDS_HEIGHT, fill, palette.LINE, 1, 9)
        p.piece("round", area, f"{round_title(s)}.", fact=("round", 0), rule="round.score")
        y = room.y + ROUNDS_HEIGHT / 2
        p.piece(
            f"stacks:{seat}",
            Rect(area.x + 3, y - 19, 40, 38, CREAM if is_on else ""),
            about_stacks(s, seat),
            fact=("stacks", seat),
            title="Stacks",
            rule="round.trigger",
        )
        p.add(*art.stack(size, art.PLAYERS[seat], area.x + 23, y, 18))
        title = f"Round {at + 1}"
        worth = f"green counts ×{ROUNDS - at}" if is_roomy else f"green ×{ROUNDS - at}"
        if is_on and s.ending != "no" and not s.outcome:
            worth = "last turns" if s.ending == "last-lap" else "ending"
        p.add(
            Text(area.x + 48, y - 9, title, 14, CREAM if is_on else INK, align="left", serif=True)
        )
        p.add(Text(area.x + 48, y + 10, worth, 13, CREAM if is_on else MUTED, align="left"))


def draw_scores(p: Panel, s: State, top: float) -> None:
    longest = max(30, *s.points["green"], *s.points["red"])
    for seat, who in enumerate(s.names):
        y = top + SCORES_ROW * seat
        p.add(Rect(1, y, p.width - 2, SCORES_ROW - 4, CREAM, palette.LINE, 1, 9))
        p.add(*kit.meeple(art.PLAYERS[seat], art.INITIALS[seat], 20, y + 18, 28))
        p.add(Text(37, y + 18, who, 14, INK, align="left", fit=58, serif=True))
        about = f"{who} is to move." if seat == s.mover else f"{who} is waiting."
        p.piece(f"pawn:{seat}", Rect(4, y + 3, 92, 29), about, fact=("mover", 0), quiet=True)
        if seat == s.first and s.revealed:
            p.add(Text(9, y + 42, "start player", 13, MUTED, align="left"))
            about = f"{who} starts every lap."
            p.piece("first", Rect(4, y + 33, 92, 19), about, fact=("first", 0), rule="setup.first")
        for row, track in enumerate(art.TRACKS):
            _draw_track(p, s, seat, track, Rect(100, y + 4 + 24 * row, 254, 22), longest)


def _draw_track(p: Panel, s: State, seat: int, track: str, lane: Rect, longest: int) -> None:
    points = s.points[track][seat]
    colour = art.TRACKS[track]
    lane = lane._replace(fill=palette.pale(colour, 0.85))
    about = f"{s.names[seat]} has {points} {track}."
    p.piece(f"{track}:{seat}", lane, about, fact=(track, seat), rule="round.score")
    width = lane.w * points / longest
    if points:
        p.add(lane._replace(w=width, fill=colour, radius=min(6, width / 2)))
    is_inside = width > 84
    x = lane.x + 7 if is_inside else lane.x + 7 + width
    p.add(Text(x, lane.y + 11, f"{track} {points}", 13, WHITE if is_inside else INK, True, "left"))
