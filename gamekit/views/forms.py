"""Controls for the things that people choose: players, options and typed values."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.core import Flag, Game, Number, OneOf
from gamekit.core.errors import unknown
from gamekit.core.kinds import Kind

from .html import Html, h, join, select


def choice_label(choice: Any) -> str:
    if isinstance(choice, bool):
        return "yes" if choice else "no"
    return "usual" if choice is None else str(choice)


def setup_fields(
    game: Game[Any], players: int | None, options: Mapping[str, Any], only: Any = None
) -> Html:
    """Drop-downs that call `do_choose(name, value)`, for the players and the printed options."""
    counts = {count: str(count) for count in game.players}
    return join(
        select("Players", counts, players, "choose", "players")
        if players and len(counts) > 1
        else "",
        (
            select(
                option.text,
                {choice: choice_label(choice) for choice in option.choices},
                options.get(name, option.default),
                "choose",
                name,
            )
            for name, option in game.options.items()
            if not option.house and (only is None or name in only)
        ),
    )


def chosen(game: Game[Any], name: str, text: str) -> Any:
    """The value that one of `setup_fields` sent as text."""
    choices = game.players if name == "players" else game.options[name].choices
    for choice in choices:
        if str(choice) == text:
            return choice
    raise unknown(f"{name} of", text, choices)


def control(kind: Kind, value: Any, s: Any, label: str, do: str, arg: str, **more: Any) -> Html:
    """An input for one value, which calls `do_<do>(arg, value)`."""
    common = {"aria_label": label, "data_do": do, "data_arg": arg, **more}
    if isinstance(kind, Number):
        limits = {"min": kind.low, "max": kind.high, "inputmode": kind.low >= 0 and "numeric"}
        return h("input", type="number", value=str(value), **limits, **common)
    if isinstance(kind, Flag):
        return h("label.tick", h("input", type="checkbox", checked=bool(value), **common))
    if isinstance(kind, OneOf):
        labels = kind.labels(s).items()
        options = (
            h("option", text, value=str(k), selected=str(k) == str(value)) for k, text in labels
        )
        return h("select", options, **common)
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return h("input", type="text", value=text, **common)
