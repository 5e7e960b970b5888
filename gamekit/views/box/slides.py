"""The steps of the setup, the teach and the first round: each a picture and a few words."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase
from math import ceil
from typing import Any, NamedTuple

from gamekit.coach.examples import mid_game
from gamekit.coach.first_round import rehearse
from gamekit.core import Content, Entry, Game, State, Task, Teach
from gamekit.core.frame import Frame, Moment
from gamekit.scene import WIDTH, Panel, Rect, moved

TRAY_COLUMNS = 3
TRAY_ROW = 116  # units of panel


class Slide(NamedTuple):
    """It shows `pieces` from the box, or else `panels` of the table as `seat` sees it."""

    title: str
    text: str
    table: Moment
    panels: Sequence[str] = ()
    lit: Sequence[str] = ()
    pieces: Sequence[Content | Entry] = ()
    seat: int = 0
    example: str = ""
    task: Task | None = None  # what it asks people to do

    def draw(self, wide: bool) -> list[Panel]:
        if self.pieces:
            return [_tray(self.pieces)]
        return self.table.scene(self.seat, self.panels, wide)

    def pointed_at(self, panels: Sequence[Panel]) -> set[str]:
        """The keys of the pieces that it speaks of."""
        keys = (piece.key for panel in panels for piece in panel.pieces)
        return {key for key in keys if any(fnmatchcase(key, wanted) for wanted in self.lit)}


def _tray(contents: Sequence[Content | Entry]) -> Panel:
    """Pieces from the box in rows, each above its name."""
    p = Panel("pieces", "From the box", ceil(len(contents) / TRAY_COLUMNS) * TRAY_ROW + 6)
    width = WIDTH / min(len(contents), TRAY_COLUMNS)
    for at, content in enumerate(contents):
        row, column = divmod(at, TRAY_COLUMNS)
        cell = Rect(column * width, row * TRAY_ROW + 4, width, TRAY_ROW)
        middle = cell.x + width / 2
        p.add(*moved(content.picture, middle, cell.y + 40))
        p.paragraph(middle, cell.y + 88, content.name, width - 8, bold=True, align="center")
        about = f"{content.name}. {content.text}"
        p.piece(content.name, cell, about, title=content.name, face=content.picture)
    return p


def tasks(game: Game[Any], s: State) -> list[Task]:
    """A line of the checklist that says nothing of its picture gets the panel on the cover."""
    return [
        line if isinstance(line, Task) else Task(line.rule, line.text, [game.guide.cover])
        for line in game.checklist(s)
    ]


def _frames_citing(game: Game[Any], rule: str, frames: Sequence[Frame]) -> list[Frame]:
    cited = game.rule(rule)
    return [frame for frame in frames if any(event.rule == cited for event in frame.events)]


def _named(game: Game[Any], s: State, names: Sequence[str]) -> list[Content | Entry]:
    if not names:
        return []
    pieces: dict[str, Content | Entry] = {content.name: content for content in game.contents(s)}
    if not pieces.keys() >= set(names):
        pieces |= {entry.name: entry for entry in game.glossary(s)}
    return [pieces[name] for name in names]


def _paragraph(game: Game[Any], s: State, table: Moment, part: Teach) -> Slide:
    return Slide(part.title, part.text, table, part.panels, part.lit, _named(game, s, part.pieces))


def setup(game: Game[Any], s: State, wanted: Sequence[Task]) -> list[Slide]:
    frames = rehearse(game, len(s.seats), **s.options).setup
    table: Moment = frames[0] if frames else mid_game(game, len(s.seats), **s.options)
    slides = []
    for task in wanted:
        if citing := _frames_citing(game, task.after or task.rule, frames):
            table = citing[task.nth]
        slides += [_paragraph(game, s, table, part) for part in task.choice]
        pieces = _named(game, s, task.pieces)
        slides.append(Slide("Set up", task.text, table, task.panels, task.lit, pieces, task=task))
    return slides


def teach(game: Game[Any], s: State) -> list[Slide]:
    table = mid_game(game, len(s.seats), **s.options)
    return [_paragraph(game, s, table, part) for part in game.guide_for(s).teach]


def first_round(game: Game[Any], s: State) -> list[Slide]:
    slides = []
    for cue, text, table, event in rehearse(game, len(s.seats), **s.options).first_round:
        slide = Slide("Play along", text, table, cue.panels)
        if event:
            slide = slide._replace(lit=event.marks, seat=event.seat or 0, example=event.text)
        slides.append(slide)
    return slides
