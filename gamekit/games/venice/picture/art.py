"""Venice's small pieces, and the signs that say what a space or a card does."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path

from gamekit.core.effects import Effect, Effects
from gamekit.scene import Panel, Picture, add_sheet, kit, palette, sprite, sprite_names

from ..rules.parts import OWNER, Cubes
from ..rules.vocabulary import CUBES

add_sheet("venice", Path(__file__).with_name("sprites.svg"))

COLOURS = (palette.RED, palette.BLUE, palette.GREEN, palette.YELLOW, palette.PURPLE)
INITIALS = "RBGYP"
SMUGGLER = "#4d4a47"
DOGE = "#8c6a12"
SHALLOWS = "#cfe9ec"
SPRITES = {
    "coin": "common-coin-face",
    "vp": "common-points",
    "scroll": "common-scroll",
    "card": "common-card",
    "completed": "common-tick",
    "arrow": "common-arrow",
    "intrigue": "venice-mask",
    "contraption": "venice-wing",
}
STANDING = ("gondolier", "admiral")  # figures that are taller than they are wide


def colour_of(boat: str) -> str:
    return COLOURS[OWNER[boat]] if boat in OWNER else SMUGGLER


@lru_cache(maxsize=256)
def sign(name: str, size: float = 18, x: float = 0, y: float = 0) -> Picture:
    """A cube, a figure or a symbol, whose longer side is about `size`."""
    width = round(size * 0.7) if name in STANDING else size
    colour = palette.RIBBON if name == "bridge" else palette.INK
    return (sprite(SPRITES.get(name, f"venice-{name}"), x, y, width, colour),)


@cache
def _drawn() -> frozenset[str]:
    return frozenset(sprite_names("venice"))


def drawing_of(component: str, otherwise: str = "venice-houses") -> str:
    """An owner's table may have a building or a card that we have not drawn."""
    wanted = f"venice-{component}"
    return wanted if wanted in _drawn() else otherwise


def assistant(seat: int | None, x: float, y: float, size: float = 24) -> Picture:
    """With no seat, it is the smugglers'."""
    if seat is None:
        return kit.meeple(SMUGGLER, "S", x, y, size)
    return kit.meeple(COLOURS[seat], INITIALS[seat], x, y, size)


def spread(cubes: Cubes) -> list[str]:
    """Each cube by its name."""
    names = []
    for name, number in zip(CUBES, cubes, strict=True):
        names += [name] * number
    return names


def _amount(name: str, text: str, size: float) -> Picture:
    if not text:
        return sign(name, size)
    return kit.row([sign(name, min(size, 17)), kit.words(text)], 0, 0, gap=0)


def _gain(name: str, number: int, size: float) -> Picture:
    if name == "coin":
        return kit.coin(number, 0, 0, size + 1)
    if name == "vp":
        return kit.shield(number, 0, 0, size)
    if name in ("intrigue", "rivals"):
        return _amount(name, f"+{number}", size)
    return _amount(name, "" if number == 1 else str(number), size)


def _sign_of(effect: Effect, size: float) -> Picture:
    term, args, _ = effect
    if term in ("gain", "load"):
        return _gain(args[0], args[1], size)
    if term == "lose":
        return _amount(args[0], f"−{args[1]}", size)
    if term == "per":
        return _amount(args[0], "+?", size)
    if term in ("pick", "rivals", "card"):
        return _gain("any" if term == "pick" else term, args[0], size)
    return sign(term, size + 6 if term == "bridge" else size)


@lru_cache(maxsize=256)
def signs(effects: Effects, size: float = 17) -> tuple[Picture, ...]:
    """One for each effect. A price comes first, with a minus."""
    if effects[0].term == "trade":
        number, price, gains = effects[0].args
        return _amount(price, f"−{number}", size), *signs(gains, size)
    return tuple(_sign_of(effect, size) for effect in effects)


def at_most(room: int, pictures: tuple[Picture, ...]) -> tuple[Picture, ...]:
    """Dots stand for the signs that have no room. A tap on the piece tells all."""
    if len(pictures) <= room:
        return pictures
    return *pictures[: room - 1], kit.words("…")


def include(p: Panel, part: Panel) -> None:
    """Lay a part that was drawn earlier, and kept, on a panel."""
    p.shapes += part.shapes
    p.pieces += part.pieces
    p.things += part.things
