"""A game's own words. web/terms.js makes them tappable, and a tap brings one's card."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from gamekit.core import Game, Term
from gamekit.core.rules import HOUSE_RULE
from gamekit.scene.svg import picture_svg

from .html import Html, h, icon, source_mark

OUR_OWN = "house rule"  # which has nothing to do with a game's houses


@cache
def by_form(game: Game[Any]) -> dict[str, Term]:
    """Each way to write a term, in lower case, the longest first."""
    forms = {}
    for term in game.look.terms():
        for form in (term.word, *term.also):
            forms[f"{form.lower()}s"] = term
            forms[form.lower()] = term
    return dict(sorted(forms.items(), key=lambda pair: -len(pair[0])))


@cache
def pattern(game: Game[Any]) -> str:
    """Finds any of them in a text. Python and JavaScript read it alike."""
    forms = (re.sub(r"[^\w -]", r"[\g<0>]", form) for form in by_form(game))
    return rf"\b(?!{OUR_OWN})(?:{'|'.join(forms)})\b(?!-)" if by_form(game) else ""


def terms_in(text: str, game: Game[Any]) -> list[Term]:
    found = re.findall(pattern(game), text, re.IGNORECASE) if pattern(game) else []
    return list(dict.fromkeys(by_form(game)[form.lower()] for form in found))


def term_card(form: str, game: Game[Any], options: Mapping[str, Any] = {}) -> Html:
    term = by_form(game).get(form.lower())
    if term is None:
        return Html()
    title = term.word[:1].upper() + term.word[1:]
    meaning = game.wording(options).text(term.meaning)
    is_printed = meaning == game.wording({}).text(term.meaning)
    has_picture = term.picture and is_printed  # it may show the printed number
    return h(
        "div",
        Html(picture_svg(term.picture)) if has_picture else "",
        h("p", h("strong", title), " ", meaning, "" if is_printed else source_mark(HOUSE_RULE)),
        h("button.button.plain", icon("xmark"), aria_label="Close"),
    )
