"""House rules on screen: where they are chosen, and the mark that says that they are on."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from gamekit.core import Game

from .forms import choice_label
from .html import Html, fold, h, select

TITLE = "House rules"
NOT_PRINTED = "not the printed game"


def _mark() -> Html:
    return h("span.mark", NOT_PRINTED)


def in_words(game: Game[Any], options: Mapping[str, Any]) -> list[str]:
    """A phrase for each house rule that is on."""
    phrases = []
    for name, value in game.house_rules_on(options).items():
        option = game.options[name]
        if value is True:
            phrases.append(option.text)
        else:
            printed = choice_label(option.default)
            phrases.append(f"{option.text}: {choice_label(value)} (printed: {printed})")
    return phrases


def chip(game: Game[Any], options: Mapping[str, Any]) -> Html:
    """One line that opens to the house rules that are on. Nothing, for the printed game."""
    phrases = in_words(game, options)
    if not phrases:
        return Html()
    title = h("summary", h("span", TITLE, _mark()))
    body = h("div", (h("p", phrase) for phrase in phrases))
    return h("details.rule", title, body, data_key="house-rules-on")


def fields(
    game: Game[Any], options: Mapping[str, Any], only: Collection[str] | None = None
) -> Html:
    """A fold of drop-downs that call `do_choose(name, value)`."""
    offered = [name for name in game.house_rules if only is None or name in only]
    if not offered:
        return Html()
    on = game.house_rules_on(options)
    menus = []
    for name in offered:
        option = game.options[name]
        labels = {choice: choice_label(choice) for choice in option.choices}
        labels[option.default] += " (as printed)"
        label = [option.text, _mark() if name in on else ""]
        menus.append(select(label, labels, on.get(name, option.default), "choose", name))
    summary = h("span", TITLE, _mark() if on else "")
    return fold(summary, h("div.fields", menus), name="house-rules")
