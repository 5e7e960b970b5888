"""An island: its building, its name, its spaces and the assistants on them."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import series
from gamekit.scene import Panel, Picture, Poly, Rect, Text, kit, moved, palette, sprite

from ..rules.parts import TOP, WORKSHOP, Place
from ..rules.state import State
from ..text.glossary import about_place, lines, rule_of
from . import art
from .plan import ROOMY, Point, Size

GROUNDS = {"civic": "#efdfb6", "communal": "#f6cdb4", "special": "#d9e2b0"}
BRICK = "#b9694c"
CELL = 32

Crew = tuple[tuple[int | None, str, int], ...]  # each assistant's seat, owner's name and space


def crew_at(s: State, place: str) -> Crew:
    crew: list[tuple[int | None, str, int]] = []
    for seat, player in enumerate(s.players):
        if place in player.assistants:
            crew.append((seat, s.names[seat], player.assistants[place]))
    if place in s.smugglers.assistants:
        crew.append((None, "Smugglers", s.smugglers.assistants[place]))
    return tuple(crew)


def _edge(size: Size, drop: float = 0) -> tuple[Point, ...]:
    half = size.width / 2
    top = size.name - 32
    shoulder = (half - 5, top + 7) if size is ROOMY else (half - 13, top + 10)
    right = [(half - 22, top), shoulder, (half, top + 22)]
    right += [(half, size.foot - 6), (half - 6, size.foot)]
    left = [(-x, y) for x, y in reversed(right)]
    return tuple((x, y + drop) for x, y in (*right, *left))


def outline(size: Size, x: float, y: float) -> Poly:
    """Round the island, its building and its assistants, so that a glow hides none of them."""
    half = size.width / 2 + (2 if size is ROOMY else 9)
    foot = size.foot + (16 if size is ROOMY else 6)
    roof = size.building / 2 - (6 if size is ROOMY else 14)
    shoulder = size.name - (26 if size is ROOMY else 2)
    right = [(roof, 0), (half, shoulder), (half, foot - 8), (half - 8, foot)]
    left = [(-across, down) for across, down in reversed(right)]
    return Poly(tuple((x + across, y + down) for across, down in (*right, *left)))


def ground(size: Size, colour: str) -> Picture:
    return (
        Poly(_edge(size, 6), BRICK, palette.OUTLINE, 1.1),
        Poly(_edge(size), colour, palette.OUTLINE, 1.1),
    )


def dock_only(x: float, y: float) -> Picture:
    """The red gondola of a communal building."""
    return (
        Rect(x - 18, y - 14, 36, 27, palette.PAPER, palette.OUTLINE, 1, 4),
        sprite("venice-gondola", x, y - 7, 31, palette.RED),
        Text(x, y + 5, "dock", 13, palette.RIBBON, True),
    )


def _bare(place: Place, size: Size) -> Picture:
    is_roomy = size is ROOMY
    side = size.width / 2 - 15
    shapes = list(ground(size, GROUNDS[place.kind]))
    if is_roomy and place.kind != "special":
        shapes.append(sprite("venice-houses", side - 8, size.name - 27, 32, "#eeb98a"))
        shapes.append(sprite("common-cypress", 8 - side, size.name - 30, 13))
        shapes.append(sprite("common-cypress", -side - 1, size.name - 24, 10))
    shapes.append(sprite(art.drawing_of(place.id), 0, size.building * 0.39, size.building))
    shapes.append(Text(0, size.name, place.name, 13, bold=True, fit=size.width - 6, serif=is_roomy))
    if place.kind == "communal" and is_roomy:
        shapes += dock_only(2 - side, size.name - 22)
    if place.source == "stand-in":
        shapes += kit.stand_in(size.width / 2 - (7 if is_roomy else 13), size.name - 14)
    return tuple(shapes)


def offers(place: Place, size: float) -> list[tuple[Picture, ...]]:
    """The signs for each of a place's lines."""
    if place.kind == "civic":
        spaces = []
        for effects in place.spaces:
            is_alone = len(art.signs(effects)) == 1
            spaces.append(art.signs(effects, 21 if is_alone else size))
        return spaces
    if place.kind == "communal":
        both = [art.signs(place.effect, 21)]
        if place.extra and place.times:
            both.append(art.signs(place.extra, 18))
        return both
    if place.id == WORKSHOP:
        quick = (art.sign("any", 17), art.sign("arrow", 12), art.sign("contraption", 21))
        return [quick, (art.sign("da-vinci", 22), art.sign("train", 19))]
    return [art.signs(place.effect, 16), (art.sign("admiral", 26), art.sign("mission", 18))]


def _cells(place: Place, size: Size) -> list[Rect]:
    inside = size.width - 6
    top = size.name + 9
    number = len(lines(place))
    if place.kind == "special" and size is ROOMY:  # the quick effect needs more room
        return [Rect(-inside / 2, top, 85, CELL), Rect(86 - inside / 2, top, inside - 87, CELL)]
    if number == 1 and size is not ROOMY:
        return [Rect(-inside / 2, top, inside - 1, 2 * CELL - 1)]
    columns = max(1, number * size.columns // TOP)
    pitch = inside / columns
    cells = []
    for at in range(number):
        row, column = divmod(at, columns)
        cells.append(Rect(pitch * column - inside / 2, top + CELL * row, pitch - 1, CELL - 1))
    return cells


def _fill(cell: Rect, signs: tuple[Picture, ...], lean: float) -> Picture:
    """A narrow cell has its signs one above the other."""
    x = cell.x + cell.w / 2 + lean
    y = cell.y + cell.h / 2
    if cell.w >= 48 or len(signs) == 1:
        return kit.row(art.at_most(3, signs), x, y)
    upper, lower = art.at_most(2, signs)
    return *moved(upper, x, y - 7.5), *moved(lower, x, y + 7.5)


def _stand(cell: Rect, size: Size, space: int, at: int, number: int) -> Point:
    """Where an assistant stands, clear of the signs. Only the last space can hold several."""
    middle = cell.x + cell.w / 2
    if size is ROOMY:
        return middle + 13 * at - min(13, 6.5 * (number - 1)), cell.y + CELL + 7
    if at:
        return cell.x + cell.w + 4 - 14 * at, cell.y + CELL + 4
    return cell.x + 3 if space % 2 else cell.x + cell.w - 3, cell.y + CELL / 2


@lru_cache(maxsize=40)
def island(place: Place, site: str, size: Size, spot: Point, crew: Crew, me: int) -> Panel:
    p = Panel("", "", 0)
    x, y = spot
    rule = rule_of(place)
    fact = ("layout", 0, int(site) - 1) if site.isdigit() else ()
    p.add(*moved(_bare(place, size), x, y))
    area = outline(size, x, y)
    p.piece(f"place:{place.id}", area, about_place(place), fact=fact, title=place.name, rule=rule)
    cells = [cell._replace(x=cell.x + x, y=cell.y + y) for cell in _cells(place, size)]
    for space, cell in enumerate(cells, 1):
        _draw_space(p, place, size, space, cell, crew, me)
    for space, cell in enumerate(cells, 1):
        seats = [seat for seat, _, stands_on in crew if stands_on == space]
        for at, seat in enumerate(seats):
            stand = _stand(cell, size, space, at, len(seats))
            p.put(f"assistant:{seat}", art.assistant(seat, *stand))
    return p


def _draw_space(
    p: Panel, place: Place, size: Size, space: int, cell: Rect, crew: Crew, me: int
) -> None:
    label, text = lines(place)[space - 1]
    is_civic = place.kind == "civic"
    title = f"{place.name}, space {space}" if is_civic else f"{place.name}: {label.lower()}"
    about = f"{title}. {text}."
    here = {seat: name for seat, name, stands_on in crew if stands_on == space}
    owner = next(iter(here), me)
    drawn = cell._replace(fill=palette.PAPER, stroke=palette.LINE, width=1, radius=5)
    lean = 0
    if here:
        about += f" Assistants here: {series(here.values())}."
        colour = art.SMUGGLER if owner is None else art.COLOURS[owner]
        drawn = drawn._replace(fill=palette.pale(colour, 0.8), stroke=colour, width=1.5)
        if size is not ROOMY:
            lean = 6 if space % 2 else -6
    is_signed = place.kind == "communal" and space == 1 and size is not ROOMY
    if is_signed:
        lean = 19
    fact = ("neutral", 0, place.id) if owner is None else ("assistants", owner, place.id)
    p.piece(
        f"space:{place.id}:{space}",
        drawn,
        about,
        fact=fact if is_civic else (),
        quiet=not here,
        title=title,
        rule=rule_of(place),
    )
    p.add(*_fill(cell, offers(place, 16)[space - 1], lean))
    if is_signed:
        p.add(*dock_only(cell.x + 20, cell.y + cell.h / 2))
